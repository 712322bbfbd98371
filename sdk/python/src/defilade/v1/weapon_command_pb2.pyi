from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GiveWeapon(_message.Message):
    __slots__ = ("actor", "weapon", "ammo")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    actor: str
    weapon: str
    ammo: int
    def __init__(self, actor: _Optional[str] = ..., weapon: _Optional[str] = ..., ammo: _Optional[int] = ...) -> None: ...

class DropWeapon(_message.Message):
    __slots__ = ("actor", "weapon", "pickup")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    PICKUP_FIELD_NUMBER: _ClassVar[int]
    actor: str
    weapon: str
    pickup: str
    def __init__(self, actor: _Optional[str] = ..., weapon: _Optional[str] = ..., pickup: _Optional[str] = ...) -> None: ...

class Equip(_message.Message):
    __slots__ = ("actor", "weapon")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    actor: str
    weapon: str
    def __init__(self, actor: _Optional[str] = ..., weapon: _Optional[str] = ...) -> None: ...

class SpawnPickup(_message.Message):
    __slots__ = ("id", "weapon", "ammo", "position")
    ID_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    id: str
    weapon: str
    ammo: int
    position: _common_pb2.Vec3
    def __init__(self, id: _Optional[str] = ..., weapon: _Optional[str] = ..., ammo: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class RemovePickup(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class Notify(_message.Message):
    __slots__ = ("actor", "message", "sub_message", "weapon", "icon", "sound", "seconds")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    SUB_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    ICON_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    actor: str
    message: str
    sub_message: str
    weapon: str
    icon: str
    sound: str
    seconds: float
    def __init__(self, actor: _Optional[str] = ..., message: _Optional[str] = ..., sub_message: _Optional[str] = ..., weapon: _Optional[str] = ..., icon: _Optional[str] = ..., sound: _Optional[str] = ..., seconds: _Optional[float] = ...) -> None: ...

class SetLeftHand(_message.Message):
    __slots__ = ("actor", "weight", "position")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    actor: str
    weight: float
    position: _common_pb2.Vec3
    def __init__(self, actor: _Optional[str] = ..., weight: _Optional[float] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class ClearLeftHand(_message.Message):
    __slots__ = ("actor",)
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    actor: str
    def __init__(self, actor: _Optional[str] = ...) -> None: ...

class ClaimShot(_message.Message):
    __slots__ = ("actor", "shot_id", "weapon", "trigger", "fired_time", "seconds_ago", "seen_time", "origin", "pellets", "direction", "target")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    FIRED_TIME_FIELD_NUMBER: _ClassVar[int]
    SECONDS_AGO_FIELD_NUMBER: _ClassVar[int]
    SEEN_TIME_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    PELLETS_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    actor: str
    shot_id: int
    weapon: str
    trigger: _weapon_pb2.Trigger
    fired_time: float
    seconds_ago: float
    seen_time: float
    origin: _common_pb2.Vec3
    pellets: _containers.RepeatedCompositeFieldContainer[ClaimedPellet]
    direction: _common_pb2.Vec3
    target: str
    def __init__(self, actor: _Optional[str] = ..., shot_id: _Optional[int] = ..., weapon: _Optional[str] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., fired_time: _Optional[float] = ..., seconds_ago: _Optional[float] = ..., seen_time: _Optional[float] = ..., origin: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., pellets: _Optional[_Iterable[_Union[ClaimedPellet, _Mapping]]] = ..., direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., target: _Optional[str] = ...) -> None: ...

class ClaimedPellet(_message.Message):
    __slots__ = ("direction", "target")
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    direction: _common_pb2.Vec3
    target: str
    def __init__(self, direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., target: _Optional[str] = ...) -> None: ...
