from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Side(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIDE_UNSPECIFIED: _ClassVar[Side]
    SIDE_LEFT: _ClassVar[Side]
    SIDE_RIGHT: _ClassVar[Side]
SIDE_UNSPECIFIED: Side
SIDE_LEFT: Side
SIDE_RIGHT: Side

class Input(_message.Message):
    __slots__ = ("actor", "handle", "sequence", "move", "look", "look_at", "cursor", "camera", "camera_at_eyes", "shoulder", "first_person", "buttons", "presses", "body", "reported_cover", "hit_boxes", "seen_target_distance")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    LOOK_AT_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    CAMERA_AT_EYES_FIELD_NUMBER: _ClassVar[int]
    SHOULDER_FIELD_NUMBER: _ClassVar[int]
    FIRST_PERSON_FIELD_NUMBER: _ClassVar[int]
    BUTTONS_FIELD_NUMBER: _ClassVar[int]
    PRESSES_FIELD_NUMBER: _ClassVar[int]
    BODY_FIELD_NUMBER: _ClassVar[int]
    REPORTED_COVER_FIELD_NUMBER: _ClassVar[int]
    HIT_BOXES_FIELD_NUMBER: _ClassVar[int]
    SEEN_TARGET_DISTANCE_FIELD_NUMBER: _ClassVar[int]
    actor: str
    handle: int
    sequence: int
    move: _common_pb2.Vec3
    look: _common_pb2.Vec3
    look_at: _common_pb2.Vec3
    cursor: _common_pb2.Vec3
    camera: _common_pb2.Vec3
    camera_at_eyes: bool
    shoulder: Side
    first_person: bool
    buttons: Buttons
    presses: Presses
    body: Body
    reported_cover: int
    hit_boxes: _weapon_pb2.HitBoxes
    seen_target_distance: float
    def __init__(self, actor: _Optional[str] = ..., handle: _Optional[int] = ..., sequence: _Optional[int] = ..., move: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., look: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., look_at: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., cursor: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., camera: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., camera_at_eyes: bool = ..., shoulder: _Optional[_Union[Side, str]] = ..., first_person: bool = ..., buttons: _Optional[_Union[Buttons, _Mapping]] = ..., presses: _Optional[_Union[Presses, _Mapping]] = ..., body: _Optional[_Union[Body, _Mapping]] = ..., reported_cover: _Optional[int] = ..., hit_boxes: _Optional[_Union[_weapon_pb2.HitBoxes, _Mapping]] = ..., seen_target_distance: _Optional[float] = ...) -> None: ...

class Buttons(_message.Message):
    __slots__ = ("cover", "crouch", "sprint", "jump", "aim", "fire", "alt_fire", "reload", "interact", "throw", "melee")
    COVER_FIELD_NUMBER: _ClassVar[int]
    CROUCH_FIELD_NUMBER: _ClassVar[int]
    SPRINT_FIELD_NUMBER: _ClassVar[int]
    JUMP_FIELD_NUMBER: _ClassVar[int]
    AIM_FIELD_NUMBER: _ClassVar[int]
    FIRE_FIELD_NUMBER: _ClassVar[int]
    ALT_FIRE_FIELD_NUMBER: _ClassVar[int]
    RELOAD_FIELD_NUMBER: _ClassVar[int]
    INTERACT_FIELD_NUMBER: _ClassVar[int]
    THROW_FIELD_NUMBER: _ClassVar[int]
    MELEE_FIELD_NUMBER: _ClassVar[int]
    cover: bool
    crouch: bool
    sprint: bool
    jump: bool
    aim: bool
    fire: bool
    alt_fire: bool
    reload: bool
    interact: bool
    throw: bool
    melee: bool
    def __init__(self, cover: bool = ..., crouch: bool = ..., sprint: bool = ..., jump: bool = ..., aim: bool = ..., fire: bool = ..., alt_fire: bool = ..., reload: bool = ..., interact: bool = ..., throw: bool = ..., melee: bool = ...) -> None: ...

class Presses(_message.Message):
    __slots__ = ("cover", "jump", "fire", "alt_fire", "reload", "interact", "throw", "melee")
    COVER_FIELD_NUMBER: _ClassVar[int]
    JUMP_FIELD_NUMBER: _ClassVar[int]
    FIRE_FIELD_NUMBER: _ClassVar[int]
    ALT_FIRE_FIELD_NUMBER: _ClassVar[int]
    RELOAD_FIELD_NUMBER: _ClassVar[int]
    INTERACT_FIELD_NUMBER: _ClassVar[int]
    THROW_FIELD_NUMBER: _ClassVar[int]
    MELEE_FIELD_NUMBER: _ClassVar[int]
    cover: int
    jump: int
    fire: int
    alt_fire: int
    reload: int
    interact: int
    throw: int
    melee: int
    def __init__(self, cover: _Optional[int] = ..., jump: _Optional[int] = ..., fire: _Optional[int] = ..., alt_fire: _Optional[int] = ..., reload: _Optional[int] = ..., interact: _Optional[int] = ..., throw: _Optional[int] = ..., melee: _Optional[int] = ...) -> None: ...

class Body(_message.Message):
    __slots__ = ("position", "velocity", "facing", "grounded", "crouched", "teleported", "capsule", "muzzle", "before_move")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    FACING_FIELD_NUMBER: _ClassVar[int]
    GROUNDED_FIELD_NUMBER: _ClassVar[int]
    CROUCHED_FIELD_NUMBER: _ClassVar[int]
    TELEPORTED_FIELD_NUMBER: _ClassVar[int]
    CAPSULE_FIELD_NUMBER: _ClassVar[int]
    MUZZLE_FIELD_NUMBER: _ClassVar[int]
    BEFORE_MOVE_FIELD_NUMBER: _ClassVar[int]
    position: _common_pb2.Vec3
    velocity: _common_pb2.Vec3
    facing: _common_pb2.Vec3
    grounded: bool
    crouched: bool
    teleported: bool
    capsule: Capsule
    muzzle: _common_pb2.Vec3
    before_move: bool
    def __init__(self, position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., facing: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., grounded: bool = ..., crouched: bool = ..., teleported: bool = ..., capsule: _Optional[_Union[Capsule, _Mapping]] = ..., muzzle: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., before_move: bool = ...) -> None: ...

class Capsule(_message.Message):
    __slots__ = ("radius", "standing_height", "crouched_height")
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    STANDING_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    CROUCHED_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    radius: float
    standing_height: float
    crouched_height: float
    def __init__(self, radius: _Optional[float] = ..., standing_height: _Optional[float] = ..., crouched_height: _Optional[float] = ...) -> None: ...
