from defilade.v1 import common_pb2 as _common_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Respawn(_message.Message):
    __slots__ = ("actor", "position", "look")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    actor: str
    position: _common_pb2.Vec3
    look: _common_pb2.Vec3
    def __init__(self, actor: _Optional[str] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., look: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class Explode(_message.Message):
    __slots__ = ("position", "radius", "damage", "instigator")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    DAMAGE_FIELD_NUMBER: _ClassVar[int]
    INSTIGATOR_FIELD_NUMBER: _ClassVar[int]
    position: _common_pb2.Vec3
    radius: float
    damage: float
    instigator: str
    def __init__(self, position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., radius: _Optional[float] = ..., damage: _Optional[float] = ..., instigator: _Optional[str] = ...) -> None: ...

class Push(_message.Message):
    __slots__ = ("actor", "velocity")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    actor: str
    velocity: _common_pb2.Vec3
    def __init__(self, actor: _Optional[str] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class LifeChanged(_message.Message):
    __slots__ = ("target", "weapon")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    target: int
    weapon: int
    def __init__(self, target: _Optional[int] = ..., weapon: _Optional[int] = ...) -> None: ...

class Respawned(_message.Message):
    __slots__ = ("position", "look")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    position: _common_pb2.Vec3
    look: _common_pb2.Vec3
    def __init__(self, position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., look: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class Exploded(_message.Message):
    __slots__ = ("position", "radius", "weapon", "damage")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    DAMAGE_FIELD_NUMBER: _ClassVar[int]
    position: _common_pb2.Vec3
    radius: float
    weapon: int
    damage: float
    def __init__(self, position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., radius: _Optional[float] = ..., weapon: _Optional[int] = ..., damage: _Optional[float] = ...) -> None: ...

class ShapeDamage(_message.Message):
    __slots__ = ("id", "amount", "health", "weapon")
    ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    HEALTH_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    id: str
    amount: float
    health: float
    weapon: int
    def __init__(self, id: _Optional[str] = ..., amount: _Optional[float] = ..., health: _Optional[float] = ..., weapon: _Optional[int] = ...) -> None: ...
