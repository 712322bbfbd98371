"""A scenario's messages as the add-on's dictionaries, and back.

The add-on is always in Godot's axes and in metres. The protos' comments say which
values are lengths.
"""

import base64
import json
import re
import subprocess
import sys
import tempfile
from functools import cache
from typing import Any, NamedTuple, cast

from defilade import v1
from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.message import Message

from .engine import ROOT

# For each system: its unit, and Godot's X, Y and Z as a sign and one of its own axes.
SYSTEMS = {
    v1.COORDINATES_UNREAL: (0.01, [(1, 1), (1, 2), (-1, 0)]),
    v1.COORDINATES_UNITY: (1.0, [(1, 0), (1, 1), (-1, 2)]),
    v1.COORDINATES_GODOT: (1.0, [(1, 0), (1, 1), (1, 2)]),
    v1.COORDINATES_Z_UP: (1.0, [(1, 0), (1, 2), (-1, 1)]),
}
# Numbers from here on are free in every name table.
FIRST_NUMBER = 128


class Vector3(NamedTuple):
    x: float
    y: float
    z: float


def to_text(value: object) -> str:
    """The value as Godot's `str_to_var` reads it."""
    match value:
        case Vector3(x, y, z):
            return f"Vector3({x}, {y}, {z})"
        case dict():
            items = (f"{json.dumps(key)}: {to_text(it)}" for key, it in value.items())
            return "{" + ", ".join(items) + "}"
        case list():
            return "[" + ", ".join(map(to_text, value)) + "]"
        case bytes():
            return f"PackedByteArray({', '.join(map(str, value))})"
    return json.dumps(value)


def from_text(text: str) -> Any:
    """What Godot's `var_to_str` wrote. A vector becomes a list."""
    text = re.sub(r"Vector3\(([^)]*)\)", r"[\1]", text)
    text = re.sub(r"PackedByteArray\(([^)]*)\)", lambda it: it[1] or '""', text)
    return json.loads(text, strict=False)


class Converter:
    """It gives each name one number, in all tables alike."""

    def __init__(self, coordinates: v1.Coordinates) -> None:
        self.unit_m, self._axes = SYSTEMS[coordinates or v1.COORDINATES_UNREAL]
        # The scenario's number for each collider's instance id.
        self.objects: dict[int, int] = {}
        self._numbers: dict[str, int] = {}
        self._new_names: list[v1.Name] = []

    def number(self, name: str) -> int:
        if name and name not in self._numbers:
            number = self._numbers[name] = FIRST_NUMBER + len(self._numbers)
            for table in v1.NameTable.keys()[1:]:
                self._new_names.append(v1.Name(table=table, number=number, text=name))
        return self._numbers.get(name, 0)

    def take_names(self) -> list[v1.Name]:
        names, self._new_names = self._new_names, []
        return names

    def vector(self, wire: v1.Vec3, scale: float = 1) -> Vector3:
        given = wire.x, wire.y, wire.z
        return Vector3(*(sign * given[axis] * scale for sign, axis in self._axes))

    def dictionary(self, message: Message) -> dict[str, Any]:
        return {
            field.name: [self._value(it, field) for it in value]
            if field.is_repeated
            else self._value(value, field)
            for field, value in message.ListFields()
        }

    def _value(self, value: Any, field: FieldDescriptor) -> Any:
        scale = self.unit_m if field.full_name in _lengths() else 1
        if isinstance(value, v1.Vec3):
            # A size has no sign.
            vector = self.vector(value, scale)
            return Vector3(*map(abs, vector)) if field.name == "size" else vector
        if isinstance(value, Message):
            return self.dictionary(value)
        if field.enum_type:
            return _words(field.enum_type)[value]
        return value * scale if isinstance(value, float) else value

    def fill(self, message: Message, given: dict[str, Any]) -> None:
        """Sets the fields of a message from one of the add-on's dictionaries."""
        fields = message.DESCRIPTOR.fields_by_name
        for key, value in given.items():
            field = cast(FieldDescriptor, fields[key])
            is_length = field.full_name in _lengths() or (
                key in ("reason_value", "reason_limit")
                and f"reason {given['reason']}" in _lengths()
            )
            scale = 1 / self.unit_m if is_length else 1
            if field.message_type and field.is_repeated:
                for item in value:
                    self._fill_part(getattr(message, key).add(), item, scale)
            elif field.message_type:
                self._fill_part(getattr(message, key), value, scale)
            elif field.is_repeated:
                getattr(message, key).extend(self._scalar(it, field) for it in value)
            elif isinstance(value, float):
                setattr(message, key, value * scale)
            else:
                setattr(message, key, self._scalar(value, field))

    def _fill_part(self, part: Message, value: Any, scale: float) -> None:
        part.SetInParent()
        if isinstance(part, v1.Vec3):
            for (sign, axis), number in zip(self._axes, value, strict=True):
                setattr(part, "xyz"[axis], sign * number * scale)
        else:
            self.fill(part, value)

    def _scalar(self, value: Any, field: FieldDescriptor) -> Any:
        if field.enum_type:
            known = (n for n, it in _words(field.enum_type).items() if it == value)
            number = max(known, default=None)
            return self.number(value) if number is None else number
        if field.name == "permitted":
            return sum(1 << self.number(it) for it in value).to_bytes(128, "little")
        if field.type == field.TYPE_BYTES:
            return base64.b64decode(value)
        if field.name == "object":
            return self.objects.get(value, 0)
        return (
            self.number(value)
            if field.type == field.TYPE_UINT32 and isinstance(value, str)
            else value
        )


@cache
def _words(values: EnumDescriptor) -> dict[int, str]:
    prefix = values.values[0].name.removesuffix("UNSPECIFIED")
    words = {it.number: it.name.removeprefix(prefix).lower() for it in values.values}
    return words | {0: "none"}


@cache
def _lengths() -> set[str]:
    """The fields that are in session units, and the cover's reasons whose figures are."""
    with tempfile.NamedTemporaryFile() as out:
        flags = ["--include_imports", "--include_source_info", "-o", out.name]
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT}/proto"]
        subprocess.run([*protoc, *flags, "defilade/v1/service.proto"], check=True)
        files = FileDescriptorSet.FromString(out.read()).file
    # Their comments refer to those of other fields.
    names = {"defilade.v1.HitBox.end"}
    for file in files:
        for place in file.source_code_info.location:
            if not re.search(r"session\s+units", place.leading_comments):
                continue
            match list(place.path):
                case [4, message, 2, field]:
                    kind = file.message_type[message]
                    names.add(f"defilade.v1.{kind.name}.{kind.field[field].name}")
                case [5, enum, 2, value] if file.enum_type[enum].name == "CoverReason":
                    name = file.enum_type[enum].value[value].name
                    names.add(f"reason {name.removeprefix('COVER_REASON_').lower()}")
    return names
