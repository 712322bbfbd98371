from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ShotReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SHOT_REASON_UNSPECIFIED: _ClassVar[ShotReason]
    SHOT_REASON_DUPLICATE: _ClassVar[ShotReason]
    SHOT_REASON_NOT_PERMITTED: _ClassVar[ShotReason]
    SHOT_REASON_NO_AMMO: _ClassVar[ShotReason]
    SHOT_REASON_TOO_OLD: _ClassVar[ShotReason]
    SHOT_REASON_FIRE_RATE: _ClassVar[ShotReason]
    SHOT_REASON_BAD_ORIGIN: _ClassVar[ShotReason]
    SHOT_REASON_BAD_SPREAD: _ClassVar[ShotReason]
    SHOT_REASON_OCCLUDED: _ClassVar[ShotReason]
    SHOT_REASON_NO_HIT: _ClassVar[ShotReason]

class CueMoment(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CUE_MOMENT_UNSPECIFIED: _ClassVar[CueMoment]
    CUE_MOMENT_FIRE: _ClassVar[CueMoment]
    CUE_MOMENT_STOP_FIRE: _ClassVar[CueMoment]
    CUE_MOMENT_EQUIP: _ClassVar[CueMoment]
    CUE_MOMENT_IMPACT: _ClassVar[CueMoment]
SHOT_REASON_UNSPECIFIED: ShotReason
SHOT_REASON_DUPLICATE: ShotReason
SHOT_REASON_NOT_PERMITTED: ShotReason
SHOT_REASON_NO_AMMO: ShotReason
SHOT_REASON_TOO_OLD: ShotReason
SHOT_REASON_FIRE_RATE: ShotReason
SHOT_REASON_BAD_ORIGIN: ShotReason
SHOT_REASON_BAD_SPREAD: ShotReason
SHOT_REASON_OCCLUDED: ShotReason
SHOT_REASON_NO_HIT: ShotReason
CUE_MOMENT_UNSPECIFIED: CueMoment
CUE_MOMENT_FIRE: CueMoment
CUE_MOMENT_STOP_FIRE: CueMoment
CUE_MOMENT_EQUIP: CueMoment
CUE_MOMENT_IMPACT: CueMoment

class ShotFired(_message.Message):
    __slots__ = ("weapon", "trigger", "origin", "direction", "shot_id", "fired_time", "spread", "rewind")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    FIRED_TIME_FIELD_NUMBER: _ClassVar[int]
    SPREAD_FIELD_NUMBER: _ClassVar[int]
    REWIND_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    trigger: _weapon_pb2.Trigger
    origin: _common_pb2.Vec3
    direction: _common_pb2.Vec3
    shot_id: int
    fired_time: float
    spread: float
    rewind: float
    def __init__(self, weapon: _Optional[int] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., origin: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., shot_id: _Optional[int] = ..., fired_time: _Optional[float] = ..., spread: _Optional[float] = ..., rewind: _Optional[float] = ...) -> None: ...

class Impact(_message.Message):
    __slots__ = ("weapon", "point", "normal", "target", "object", "shot_id", "zone", "trigger", "damage")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    POINT_FIELD_NUMBER: _ClassVar[int]
    NORMAL_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    DAMAGE_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    point: _common_pb2.Vec3
    normal: _common_pb2.Vec3
    target: int
    object: int
    shot_id: int
    zone: _weapon_pb2.HitZone
    trigger: _weapon_pb2.Trigger
    damage: float
    def __init__(self, weapon: _Optional[int] = ..., point: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., normal: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., target: _Optional[int] = ..., object: _Optional[int] = ..., shot_id: _Optional[int] = ..., zone: _Optional[_Union[_weapon_pb2.HitZone, str]] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., damage: _Optional[float] = ...) -> None: ...

class Damage(_message.Message):
    __slots__ = ("target", "amount", "weapon", "zone")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    target: int
    amount: float
    weapon: int
    zone: _weapon_pb2.HitZone
    def __init__(self, target: _Optional[int] = ..., amount: _Optional[float] = ..., weapon: _Optional[int] = ..., zone: _Optional[_Union[_weapon_pb2.HitZone, str]] = ...) -> None: ...

class ShotConfirmed(_message.Message):
    __slots__ = ("shot_id", "pellet", "target", "point")
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    PELLET_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    POINT_FIELD_NUMBER: _ClassVar[int]
    shot_id: int
    pellet: int
    target: int
    point: _common_pb2.Vec3
    def __init__(self, shot_id: _Optional[int] = ..., pellet: _Optional[int] = ..., target: _Optional[int] = ..., point: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class ShotRejected(_message.Message):
    __slots__ = ("shot_id", "reason", "reason_value", "reason_limit", "pellet", "target")
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REASON_VALUE_FIELD_NUMBER: _ClassVar[int]
    REASON_LIMIT_FIELD_NUMBER: _ClassVar[int]
    PELLET_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    shot_id: int
    reason: ShotReason
    reason_value: float
    reason_limit: float
    pellet: int
    target: int
    def __init__(self, shot_id: _Optional[int] = ..., reason: _Optional[_Union[ShotReason, str]] = ..., reason_value: _Optional[float] = ..., reason_limit: _Optional[float] = ..., pellet: _Optional[int] = ..., target: _Optional[int] = ...) -> None: ...

class FireRefused(_message.Message):
    __slots__ = ("reason", "reason_value", "reason_limit", "trigger", "slot")
    REASON_FIELD_NUMBER: _ClassVar[int]
    REASON_VALUE_FIELD_NUMBER: _ClassVar[int]
    REASON_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    reason: ShotReason
    reason_value: float
    reason_limit: float
    trigger: _weapon_pb2.Trigger
    slot: _weapon_pb2.WeaponSlot
    def __init__(self, reason: _Optional[_Union[ShotReason, str]] = ..., reason_value: _Optional[float] = ..., reason_limit: _Optional[float] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., slot: _Optional[_Union[_weapon_pb2.WeaponSlot, str]] = ...) -> None: ...

class EquippedChanged(_message.Message):
    __slots__ = ("weapon", "previous")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    previous: int
    def __init__(self, weapon: _Optional[int] = ..., previous: _Optional[int] = ...) -> None: ...

class CarriedChanged(_message.Message):
    __slots__ = ("weapon", "carried")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    CARRIED_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    carried: bool
    def __init__(self, weapon: _Optional[int] = ..., carried: bool = ...) -> None: ...

class Reload(_message.Message):
    __slots__ = ("weapon", "seconds")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    seconds: float
    def __init__(self, weapon: _Optional[int] = ..., seconds: _Optional[float] = ...) -> None: ...

class Cue(_message.Message):
    __slots__ = ("moment", "tag", "weapon", "position", "direction", "predicted", "trigger")
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    PREDICTED_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    moment: CueMoment
    tag: int
    weapon: int
    position: _common_pb2.Vec3
    direction: _common_pb2.Vec3
    predicted: bool
    trigger: _weapon_pb2.Trigger
    def __init__(self, moment: _Optional[_Union[CueMoment, str]] = ..., tag: _Optional[int] = ..., weapon: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., predicted: bool = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ...) -> None: ...

class ProjectileSpawned(_message.Message):
    __slots__ = ("weapon", "trigger", "shot_id", "pellet", "position", "velocity", "gravity", "fired_time", "fuse")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    PELLET_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    GRAVITY_FIELD_NUMBER: _ClassVar[int]
    FIRED_TIME_FIELD_NUMBER: _ClassVar[int]
    FUSE_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    trigger: _weapon_pb2.Trigger
    shot_id: int
    pellet: int
    position: _common_pb2.Vec3
    velocity: _common_pb2.Vec3
    gravity: float
    fired_time: float
    fuse: float
    def __init__(self, weapon: _Optional[int] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., shot_id: _Optional[int] = ..., pellet: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., gravity: _Optional[float] = ..., fired_time: _Optional[float] = ..., fuse: _Optional[float] = ...) -> None: ...

class ProjectileBounced(_message.Message):
    __slots__ = ("weapon", "shot_id", "pellet", "position", "velocity", "time", "resting")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    PELLET_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    RESTING_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    shot_id: int
    pellet: int
    position: _common_pb2.Vec3
    velocity: _common_pb2.Vec3
    time: float
    resting: bool
    def __init__(self, weapon: _Optional[int] = ..., shot_id: _Optional[int] = ..., pellet: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., time: _Optional[float] = ..., resting: bool = ...) -> None: ...

class ProjectileLanded(_message.Message):
    __slots__ = ("weapon", "shot_id", "pellet", "position", "target", "expired")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    PELLET_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    EXPIRED_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    shot_id: int
    pellet: int
    position: _common_pb2.Vec3
    target: int
    expired: bool
    def __init__(self, weapon: _Optional[int] = ..., shot_id: _Optional[int] = ..., pellet: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., target: _Optional[int] = ..., expired: bool = ...) -> None: ...

class PickupTaken(_message.Message):
    __slots__ = ("pickup", "weapon", "ammo", "new_weapon")
    PICKUP_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    NEW_WEAPON_FIELD_NUMBER: _ClassVar[int]
    pickup: int
    weapon: int
    ammo: int
    new_weapon: bool
    def __init__(self, pickup: _Optional[int] = ..., weapon: _Optional[int] = ..., ammo: _Optional[int] = ..., new_weapon: bool = ...) -> None: ...

class PromptChanged(_message.Message):
    __slots__ = ("pickup", "weapon")
    PICKUP_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    pickup: int
    weapon: int
    def __init__(self, pickup: _Optional[int] = ..., weapon: _Optional[int] = ...) -> None: ...

class NotificationShown(_message.Message):
    __slots__ = ("subject", "weapon", "seconds", "message", "sub_message", "icon", "sound")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    SUB_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    ICON_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    subject: _weapon_pb2.NotificationSubject
    weapon: int
    seconds: float
    message: str
    sub_message: str
    icon: str
    sound: str
    def __init__(self, subject: _Optional[_Union[_weapon_pb2.NotificationSubject, str]] = ..., weapon: _Optional[int] = ..., seconds: _Optional[float] = ..., message: _Optional[str] = ..., sub_message: _Optional[str] = ..., icon: _Optional[str] = ..., sound: _Optional[str] = ...) -> None: ...

class NotificationDismissed(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
