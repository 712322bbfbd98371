from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Coordinates(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COORDINATES_UNSPECIFIED: _ClassVar[Coordinates]
    COORDINATES_UNREAL: _ClassVar[Coordinates]
    COORDINATES_UNITY: _ClassVar[Coordinates]
    COORDINATES_GODOT: _ClassVar[Coordinates]
    COORDINATES_Z_UP: _ClassVar[Coordinates]

class RefusalCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REFUSAL_CODE_UNSPECIFIED: _ClassVar[RefusalCode]
    REFUSAL_CODE_INVALID: _ClassVar[RefusalCode]
    REFUSAL_CODE_UNKNOWN: _ClassVar[RefusalCode]
    REFUSAL_CODE_DUPLICATE: _ClassVar[RefusalCode]
    REFUSAL_CODE_LIMIT: _ClassVar[RefusalCode]
    REFUSAL_CODE_UNEXPECTED: _ClassVar[RefusalCode]
    REFUSAL_CODE_NOT_PERMITTED: _ClassVar[RefusalCode]

class NameTable(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    NAME_TABLE_UNSPECIFIED: _ClassVar[NameTable]
    NAME_TABLE_ACTORS: _ClassVar[NameTable]
    NAME_TABLE_ACTIONS: _ClassVar[NameTable]
    NAME_TABLE_STATES: _ClassVar[NameTable]
    NAME_TABLE_OVERLAYS: _ClassVar[NameTable]
    NAME_TABLE_TAGS: _ClassVar[NameTable]
    NAME_TABLE_WEAPONS: _ClassVar[NameTable]
    NAME_TABLE_LABELS: _ClassVar[NameTable]
    NAME_TABLE_PICKUPS: _ClassVar[NameTable]
    NAME_TABLE_NODES: _ClassVar[NameTable]

class Capability(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CAPABILITY_UNSPECIFIED: _ClassVar[Capability]
    CAPABILITY_HOSTED_TRACES: _ClassVar[Capability]
    CAPABILITY_ENGINE_TRACES: _ClassVar[Capability]
    CAPABILITY_HOSTED_MOVEMENT: _ClassVar[Capability]
    CAPABILITY_PATH_PROBES: _ClassVar[Capability]
COORDINATES_UNSPECIFIED: Coordinates
COORDINATES_UNREAL: Coordinates
COORDINATES_UNITY: Coordinates
COORDINATES_GODOT: Coordinates
COORDINATES_Z_UP: Coordinates
REFUSAL_CODE_UNSPECIFIED: RefusalCode
REFUSAL_CODE_INVALID: RefusalCode
REFUSAL_CODE_UNKNOWN: RefusalCode
REFUSAL_CODE_DUPLICATE: RefusalCode
REFUSAL_CODE_LIMIT: RefusalCode
REFUSAL_CODE_UNEXPECTED: RefusalCode
REFUSAL_CODE_NOT_PERMITTED: RefusalCode
NAME_TABLE_UNSPECIFIED: NameTable
NAME_TABLE_ACTORS: NameTable
NAME_TABLE_ACTIONS: NameTable
NAME_TABLE_STATES: NameTable
NAME_TABLE_OVERLAYS: NameTable
NAME_TABLE_TAGS: NameTable
NAME_TABLE_WEAPONS: NameTable
NAME_TABLE_LABELS: NameTable
NAME_TABLE_PICKUPS: NameTable
NAME_TABLE_NODES: NameTable
CAPABILITY_UNSPECIFIED: Capability
CAPABILITY_HOSTED_TRACES: Capability
CAPABILITY_ENGINE_TRACES: Capability
CAPABILITY_HOSTED_MOVEMENT: Capability
CAPABILITY_PATH_PROBES: Capability

class Vec3(_message.Message):
    __slots__ = ("x", "y", "z")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    z: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ...) -> None: ...

class Refusal(_message.Message):
    __slots__ = ("code", "field", "value", "rule")
    CODE_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    RULE_FIELD_NUMBER: _ClassVar[int]
    code: RefusalCode
    field: str
    value: str
    rule: str
    def __init__(self, code: _Optional[_Union[RefusalCode, str]] = ..., field: _Optional[str] = ..., value: _Optional[str] = ..., rule: _Optional[str] = ...) -> None: ...

class Name(_message.Message):
    __slots__ = ("table", "number", "text")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    table: NameTable
    number: int
    text: str
    def __init__(self, table: _Optional[_Union[NameTable, str]] = ..., number: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class Tuning(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class Peer(_message.Message):
    __slots__ = ("name", "version", "capabilities")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    CAPABILITIES_FIELD_NUMBER: _ClassVar[int]
    name: str
    version: str
    capabilities: _containers.RepeatedScalarFieldContainer[Capability]
    def __init__(self, name: _Optional[str] = ..., version: _Optional[str] = ..., capabilities: _Optional[_Iterable[_Union[Capability, str]]] = ...) -> None: ...
