from defilade.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class NotificationSubject(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    NOTIFICATION_SUBJECT_UNSPECIFIED: _ClassVar[NotificationSubject]
    NOTIFICATION_SUBJECT_AMMO: _ClassVar[NotificationSubject]
    NOTIFICATION_SUBJECT_WEAPON: _ClassVar[NotificationSubject]
    NOTIFICATION_SUBJECT_CUSTOM: _ClassVar[NotificationSubject]

class Trigger(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TRIGGER_UNSPECIFIED: _ClassVar[Trigger]
    TRIGGER_PRIMARY: _ClassVar[Trigger]
    TRIGGER_SECONDARY: _ClassVar[Trigger]

class WeaponSlot(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WEAPON_SLOT_UNSPECIFIED: _ClassVar[WeaponSlot]
    WEAPON_SLOT_HANDS: _ClassVar[WeaponSlot]
    WEAPON_SLOT_THROW: _ClassVar[WeaponSlot]
    WEAPON_SLOT_MELEE: _ClassVar[WeaponSlot]

class HitZone(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HIT_ZONE_UNSPECIFIED: _ClassVar[HitZone]
    HIT_ZONE_HEAD: _ClassVar[HitZone]
    HIT_ZONE_BODY: _ClassVar[HitZone]
    HIT_ZONE_LEGS: _ClassVar[HitZone]
NOTIFICATION_SUBJECT_UNSPECIFIED: NotificationSubject
NOTIFICATION_SUBJECT_AMMO: NotificationSubject
NOTIFICATION_SUBJECT_WEAPON: NotificationSubject
NOTIFICATION_SUBJECT_CUSTOM: NotificationSubject
TRIGGER_UNSPECIFIED: Trigger
TRIGGER_PRIMARY: Trigger
TRIGGER_SECONDARY: Trigger
WEAPON_SLOT_UNSPECIFIED: WeaponSlot
WEAPON_SLOT_HANDS: WeaponSlot
WEAPON_SLOT_THROW: WeaponSlot
WEAPON_SLOT_MELEE: WeaponSlot
HIT_ZONE_UNSPECIFIED: HitZone
HIT_ZONE_HEAD: HitZone
HIT_ZONE_BODY: HitZone
HIT_ZONE_LEGS: HitZone

class WeaponOutput(_message.Message):
    __slots__ = ("equipped", "ammo", "carried", "magazine", "reserve", "reload_left", "prompt", "notification", "recoil_pitch", "recoil_yaw", "feel", "claims", "throw_arc")
    EQUIPPED_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    CARRIED_FIELD_NUMBER: _ClassVar[int]
    MAGAZINE_FIELD_NUMBER: _ClassVar[int]
    RESERVE_FIELD_NUMBER: _ClassVar[int]
    RELOAD_LEFT_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    NOTIFICATION_FIELD_NUMBER: _ClassVar[int]
    RECOIL_PITCH_FIELD_NUMBER: _ClassVar[int]
    RECOIL_YAW_FIELD_NUMBER: _ClassVar[int]
    FEEL_FIELD_NUMBER: _ClassVar[int]
    CLAIMS_FIELD_NUMBER: _ClassVar[int]
    THROW_ARC_FIELD_NUMBER: _ClassVar[int]
    equipped: int
    ammo: int
    carried: _containers.RepeatedCompositeFieldContainer[CarriedWeapon]
    magazine: int
    reserve: int
    reload_left: float
    prompt: int
    notification: Notification
    recoil_pitch: float
    recoil_yaw: float
    feel: WeaponFeel
    claims: ClaimTerms
    throw_arc: _containers.RepeatedCompositeFieldContainer[_common_pb2.Vec3]
    def __init__(self, equipped: _Optional[int] = ..., ammo: _Optional[int] = ..., carried: _Optional[_Iterable[_Union[CarriedWeapon, _Mapping]]] = ..., magazine: _Optional[int] = ..., reserve: _Optional[int] = ..., reload_left: _Optional[float] = ..., prompt: _Optional[int] = ..., notification: _Optional[_Union[Notification, _Mapping]] = ..., recoil_pitch: _Optional[float] = ..., recoil_yaw: _Optional[float] = ..., feel: _Optional[_Union[WeaponFeel, _Mapping]] = ..., claims: _Optional[_Union[ClaimTerms, _Mapping]] = ..., throw_arc: _Optional[_Iterable[_Union[_common_pb2.Vec3, _Mapping]]] = ...) -> None: ...

class CarriedWeapon(_message.Message):
    __slots__ = ("weapon", "ammo", "max_ammo", "magazine")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    MAX_AMMO_FIELD_NUMBER: _ClassVar[int]
    MAGAZINE_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    ammo: int
    max_ammo: int
    magazine: int
    def __init__(self, weapon: _Optional[int] = ..., ammo: _Optional[int] = ..., max_ammo: _Optional[int] = ..., magazine: _Optional[int] = ...) -> None: ...

class WeaponFeel(_message.Message):
    __slots__ = ("recoil_magnitude", "kickback", "lateral_shift", "spread", "aim_alpha", "sway_right", "sway_up", "lag_pitch", "lag_yaw", "obstructed", "obstruction_alpha", "hostile", "left_hand_first_person", "left_hand_third_person", "left_hand_position", "secondary_spread", "secondary_hostile")
    RECOIL_MAGNITUDE_FIELD_NUMBER: _ClassVar[int]
    KICKBACK_FIELD_NUMBER: _ClassVar[int]
    LATERAL_SHIFT_FIELD_NUMBER: _ClassVar[int]
    SPREAD_FIELD_NUMBER: _ClassVar[int]
    AIM_ALPHA_FIELD_NUMBER: _ClassVar[int]
    SWAY_RIGHT_FIELD_NUMBER: _ClassVar[int]
    SWAY_UP_FIELD_NUMBER: _ClassVar[int]
    LAG_PITCH_FIELD_NUMBER: _ClassVar[int]
    LAG_YAW_FIELD_NUMBER: _ClassVar[int]
    OBSTRUCTED_FIELD_NUMBER: _ClassVar[int]
    OBSTRUCTION_ALPHA_FIELD_NUMBER: _ClassVar[int]
    HOSTILE_FIELD_NUMBER: _ClassVar[int]
    LEFT_HAND_FIRST_PERSON_FIELD_NUMBER: _ClassVar[int]
    LEFT_HAND_THIRD_PERSON_FIELD_NUMBER: _ClassVar[int]
    LEFT_HAND_POSITION_FIELD_NUMBER: _ClassVar[int]
    SECONDARY_SPREAD_FIELD_NUMBER: _ClassVar[int]
    SECONDARY_HOSTILE_FIELD_NUMBER: _ClassVar[int]
    recoil_magnitude: float
    kickback: float
    lateral_shift: float
    spread: float
    aim_alpha: float
    sway_right: float
    sway_up: float
    lag_pitch: float
    lag_yaw: float
    obstructed: bool
    obstruction_alpha: float
    hostile: bool
    left_hand_first_person: float
    left_hand_third_person: float
    left_hand_position: _common_pb2.Vec3
    secondary_spread: float
    secondary_hostile: bool
    def __init__(self, recoil_magnitude: _Optional[float] = ..., kickback: _Optional[float] = ..., lateral_shift: _Optional[float] = ..., spread: _Optional[float] = ..., aim_alpha: _Optional[float] = ..., sway_right: _Optional[float] = ..., sway_up: _Optional[float] = ..., lag_pitch: _Optional[float] = ..., lag_yaw: _Optional[float] = ..., obstructed: bool = ..., obstruction_alpha: _Optional[float] = ..., hostile: bool = ..., left_hand_first_person: _Optional[float] = ..., left_hand_third_person: _Optional[float] = ..., left_hand_position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., secondary_spread: _Optional[float] = ..., secondary_hostile: bool = ...) -> None: ...

class ClaimTerms(_message.Message):
    __slots__ = ("last_shot_id", "max_unvalidated_shots", "validation_interval")
    LAST_SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    MAX_UNVALIDATED_SHOTS_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_INTERVAL_FIELD_NUMBER: _ClassVar[int]
    last_shot_id: int
    max_unvalidated_shots: int
    validation_interval: float
    def __init__(self, last_shot_id: _Optional[int] = ..., max_unvalidated_shots: _Optional[int] = ..., validation_interval: _Optional[float] = ...) -> None: ...

class Notification(_message.Message):
    __slots__ = ("subject", "weapon", "seconds")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    subject: NotificationSubject
    weapon: int
    seconds: float
    def __init__(self, subject: _Optional[_Union[NotificationSubject, str]] = ..., weapon: _Optional[int] = ..., seconds: _Optional[float] = ...) -> None: ...

class HitBoxes(_message.Message):
    __slots__ = ("boxes",)
    BOXES_FIELD_NUMBER: _ClassVar[int]
    boxes: _containers.RepeatedCompositeFieldContainer[HitBox]
    def __init__(self, boxes: _Optional[_Iterable[_Union[HitBox, _Mapping]]] = ...) -> None: ...

class HitBox(_message.Message):
    __slots__ = ("start", "end", "radius", "zone")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    start: _common_pb2.Vec3
    end: _common_pb2.Vec3
    radius: float
    zone: HitZone
    def __init__(self, start: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., end: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., radius: _Optional[float] = ..., zone: _Optional[_Union[HitZone, str]] = ...) -> None: ...

class WeaponDescription(_message.Message):
    __slots__ = ("weapon", "settings")
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    weapon: int
    settings: _containers.RepeatedCompositeFieldContainer[WeaponSetting]
    def __init__(self, weapon: _Optional[int] = ..., settings: _Optional[_Iterable[_Union[WeaponSetting, _Mapping]]] = ...) -> None: ...

class WeaponSetting(_message.Message):
    __slots__ = ("key", "text", "number", "on")
    KEY_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    key: str
    text: str
    number: float
    on: bool
    def __init__(self, key: _Optional[str] = ..., text: _Optional[str] = ..., number: _Optional[float] = ..., on: bool = ...) -> None: ...

class Pickup(_message.Message):
    __slots__ = ("pickup", "weapon", "ammo", "position")
    PICKUP_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AMMO_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    pickup: int
    weapon: int
    ammo: int
    position: _common_pb2.Vec3
    def __init__(self, pickup: _Optional[int] = ..., weapon: _Optional[int] = ..., ammo: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...
