from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import event_pb2 as _event_pb2
from defilade.v1 import input_pb2 as _input_pb2
from defilade.v1 import level_pb2 as _level_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ActorChannel(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTOR_CHANNEL_UNSPECIFIED: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_X: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_Y: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_Z: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_FACING_X: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_FACING_Y: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_FACING_Z: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_LOOK_X: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_LOOK_Y: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_LOOK_Z: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_FLAGS: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_STATE: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_LOWER: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_COVER_PHASE: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_AIM_POSE: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_BLIND_FIRE: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_NORMAL_X: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_NORMAL_Y: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_NORMAL_Z: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_OVERLAY: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_WEAPON: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_HEALTH: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_SHIELD: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_AMMO: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_MAGAZINE: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_TELEPORTS: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_RADIUS: _ClassVar[ActorChannel]
    ACTOR_CHANNEL_HEIGHT: _ClassVar[ActorChannel]

class ActorFlag(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTOR_FLAG_UNSPECIFIED: _ClassVar[ActorFlag]
    ACTOR_FLAG_LOCATED: _ClassVar[ActorFlag]
    ACTOR_FLAG_DEAD: _ClassVar[ActorFlag]
    ACTOR_FLAG_DOWNED: _ClassVar[ActorFlag]
    ACTOR_FLAG_BOT: _ClassVar[ActorFlag]
    ACTOR_FLAG_CROUCHED: _ClassVar[ActorFlag]
    ACTOR_FLAG_GROUNDED: _ClassVar[ActorFlag]
    ACTOR_FLAG_AIMING: _ClassVar[ActorFlag]
    ACTOR_FLAG_STICKY_COVER: _ClassVar[ActorFlag]
    ACTOR_FLAG_LOW_COVER: _ClassVar[ActorFlag]
    ACTOR_FLAG_EDGE_LEFT: _ClassVar[ActorFlag]
    ACTOR_FLAG_EDGE_RIGHT: _ClassVar[ActorFlag]

class JoinEndReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    JOIN_END_REASON_UNSPECIFIED: _ClassVar[JoinEndReason]
    JOIN_END_REASON_LEFT: _ClassVar[JoinEndReason]
    JOIN_END_REASON_LINK_LOST: _ClassVar[JoinEndReason]
    JOIN_END_REASON_BAD_TICKET: _ClassVar[JoinEndReason]
    JOIN_END_REASON_WRONG_SESSION: _ClassVar[JoinEndReason]
    JOIN_END_REASON_WRONG_ACTOR: _ClassVar[JoinEndReason]
    JOIN_END_REASON_EXPIRED: _ClassVar[JoinEndReason]
    JOIN_END_REASON_REVOKED: _ClassVar[JoinEndReason]
    JOIN_END_REASON_REPLACED: _ClassVar[JoinEndReason]
    JOIN_END_REASON_BAD_MESSAGE: _ClassVar[JoinEndReason]
    JOIN_END_REASON_TOO_FREQUENT: _ClassVar[JoinEndReason]
    JOIN_END_REASON_MATCH_OVER: _ClassVar[JoinEndReason]
    JOIN_END_REASON_UNAVAILABLE: _ClassVar[JoinEndReason]
ACTOR_CHANNEL_UNSPECIFIED: ActorChannel
ACTOR_CHANNEL_X: ActorChannel
ACTOR_CHANNEL_Y: ActorChannel
ACTOR_CHANNEL_Z: ActorChannel
ACTOR_CHANNEL_FACING_X: ActorChannel
ACTOR_CHANNEL_FACING_Y: ActorChannel
ACTOR_CHANNEL_FACING_Z: ActorChannel
ACTOR_CHANNEL_LOOK_X: ActorChannel
ACTOR_CHANNEL_LOOK_Y: ActorChannel
ACTOR_CHANNEL_LOOK_Z: ActorChannel
ACTOR_CHANNEL_FLAGS: ActorChannel
ACTOR_CHANNEL_STATE: ActorChannel
ACTOR_CHANNEL_LOWER: ActorChannel
ACTOR_CHANNEL_COVER_PHASE: ActorChannel
ACTOR_CHANNEL_AIM_POSE: ActorChannel
ACTOR_CHANNEL_BLIND_FIRE: ActorChannel
ACTOR_CHANNEL_NORMAL_X: ActorChannel
ACTOR_CHANNEL_NORMAL_Y: ActorChannel
ACTOR_CHANNEL_NORMAL_Z: ActorChannel
ACTOR_CHANNEL_OVERLAY: ActorChannel
ACTOR_CHANNEL_WEAPON: ActorChannel
ACTOR_CHANNEL_HEALTH: ActorChannel
ACTOR_CHANNEL_SHIELD: ActorChannel
ACTOR_CHANNEL_AMMO: ActorChannel
ACTOR_CHANNEL_MAGAZINE: ActorChannel
ACTOR_CHANNEL_TELEPORTS: ActorChannel
ACTOR_CHANNEL_RADIUS: ActorChannel
ACTOR_CHANNEL_HEIGHT: ActorChannel
ACTOR_FLAG_UNSPECIFIED: ActorFlag
ACTOR_FLAG_LOCATED: ActorFlag
ACTOR_FLAG_DEAD: ActorFlag
ACTOR_FLAG_DOWNED: ActorFlag
ACTOR_FLAG_BOT: ActorFlag
ACTOR_FLAG_CROUCHED: ActorFlag
ACTOR_FLAG_GROUNDED: ActorFlag
ACTOR_FLAG_AIMING: ActorFlag
ACTOR_FLAG_STICKY_COVER: ActorFlag
ACTOR_FLAG_LOW_COVER: ActorFlag
ACTOR_FLAG_EDGE_LEFT: ActorFlag
ACTOR_FLAG_EDGE_RIGHT: ActorFlag
JOIN_END_REASON_UNSPECIFIED: JoinEndReason
JOIN_END_REASON_LEFT: JoinEndReason
JOIN_END_REASON_LINK_LOST: JoinEndReason
JOIN_END_REASON_BAD_TICKET: JoinEndReason
JOIN_END_REASON_WRONG_SESSION: JoinEndReason
JOIN_END_REASON_WRONG_ACTOR: JoinEndReason
JOIN_END_REASON_EXPIRED: JoinEndReason
JOIN_END_REASON_REVOKED: JoinEndReason
JOIN_END_REASON_REPLACED: JoinEndReason
JOIN_END_REASON_BAD_MESSAGE: JoinEndReason
JOIN_END_REASON_TOO_FREQUENT: JoinEndReason
JOIN_END_REASON_MATCH_OVER: JoinEndReason
JOIN_END_REASON_UNAVAILABLE: JoinEndReason

class Multiplayer(_message.Message):
    __slots__ = ("tick_rate", "reveal_enemies", "camera_reach", "hearing_range")
    TICK_RATE_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ENEMIES_FIELD_NUMBER: _ClassVar[int]
    CAMERA_REACH_FIELD_NUMBER: _ClassVar[int]
    HEARING_RANGE_FIELD_NUMBER: _ClassVar[int]
    tick_rate: int
    reveal_enemies: bool
    camera_reach: float
    hearing_range: float
    def __init__(self, tick_rate: _Optional[int] = ..., reveal_enemies: bool = ..., camera_reach: _Optional[float] = ..., hearing_range: _Optional[float] = ...) -> None: ...

class JoinRequest(_message.Message):
    __slots__ = ("hello", "input", "leave", "seen_step")
    HELLO_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    SEEN_STEP_FIELD_NUMBER: _ClassVar[int]
    hello: Hello
    input: PlayerInput
    leave: Leave
    seen_step: int
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., input: _Optional[_Union[PlayerInput, _Mapping]] = ..., leave: _Optional[_Union[Leave, _Mapping]] = ..., seen_step: _Optional[int] = ...) -> None: ...

class Hello(_message.Message):
    __slots__ = ("ticket", "session_id", "actor", "rules_version", "meshes", "without_meshes")
    TICKET_FIELD_NUMBER: _ClassVar[int]
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    RULES_VERSION_FIELD_NUMBER: _ClassVar[int]
    MESHES_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_MESHES_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    session_id: str
    actor: str
    rules_version: int
    meshes: _containers.RepeatedScalarFieldContainer[str]
    without_meshes: bool
    def __init__(self, ticket: _Optional[str] = ..., session_id: _Optional[str] = ..., actor: _Optional[str] = ..., rules_version: _Optional[int] = ..., meshes: _Optional[_Iterable[str]] = ..., without_meshes: bool = ...) -> None: ...

class Leave(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Controls(_message.Message):
    __slots__ = ("move", "look", "cursor", "camera_offset", "shoulder", "first_person", "buttons", "presses", "equip")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    CAMERA_OFFSET_FIELD_NUMBER: _ClassVar[int]
    SHOULDER_FIELD_NUMBER: _ClassVar[int]
    FIRST_PERSON_FIELD_NUMBER: _ClassVar[int]
    BUTTONS_FIELD_NUMBER: _ClassVar[int]
    PRESSES_FIELD_NUMBER: _ClassVar[int]
    EQUIP_FIELD_NUMBER: _ClassVar[int]
    move: _common_pb2.Vec3
    look: _common_pb2.Vec3
    cursor: _common_pb2.Vec3
    camera_offset: _common_pb2.Vec3
    shoulder: _input_pb2.Side
    first_person: bool
    buttons: _input_pb2.Buttons
    presses: _input_pb2.Presses
    equip: int
    def __init__(self, move: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., look: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., cursor: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., camera_offset: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., shoulder: _Optional[_Union[_input_pb2.Side, str]] = ..., first_person: bool = ..., buttons: _Optional[_Union[_input_pb2.Buttons, _Mapping]] = ..., presses: _Optional[_Union[_input_pb2.Presses, _Mapping]] = ..., equip: _Optional[int] = ...) -> None: ...

class PlayerInput(_message.Message):
    __slots__ = ("step", "controls", "claims", "digest", "corrections", "seen_target_distance")
    STEP_FIELD_NUMBER: _ClassVar[int]
    CONTROLS_FIELD_NUMBER: _ClassVar[int]
    CLAIMS_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    CORRECTIONS_FIELD_NUMBER: _ClassVar[int]
    SEEN_TARGET_DISTANCE_FIELD_NUMBER: _ClassVar[int]
    step: int
    controls: Controls
    claims: _containers.RepeatedCompositeFieldContainer[PlayerClaim]
    digest: int
    corrections: int
    seen_target_distance: float
    def __init__(self, step: _Optional[int] = ..., controls: _Optional[_Union[Controls, _Mapping]] = ..., claims: _Optional[_Iterable[_Union[PlayerClaim, _Mapping]]] = ..., digest: _Optional[int] = ..., corrections: _Optional[int] = ..., seen_target_distance: _Optional[float] = ...) -> None: ...

class PlayerClaim(_message.Message):
    __slots__ = ("shot_id", "weapon", "trigger", "fired_time", "seen_time", "origin", "pellets", "feet", "aimed_at")
    SHOT_ID_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    FIRED_TIME_FIELD_NUMBER: _ClassVar[int]
    SEEN_TIME_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    PELLETS_FIELD_NUMBER: _ClassVar[int]
    FEET_FIELD_NUMBER: _ClassVar[int]
    AIMED_AT_FIELD_NUMBER: _ClassVar[int]
    shot_id: int
    weapon: int
    trigger: _weapon_pb2.Trigger
    fired_time: float
    seen_time: float
    origin: _common_pb2.Vec3
    pellets: _containers.RepeatedCompositeFieldContainer[PlayerPellet]
    feet: _common_pb2.Vec3
    aimed_at: _common_pb2.Vec3
    def __init__(self, shot_id: _Optional[int] = ..., weapon: _Optional[int] = ..., trigger: _Optional[_Union[_weapon_pb2.Trigger, str]] = ..., fired_time: _Optional[float] = ..., seen_time: _Optional[float] = ..., origin: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., pellets: _Optional[_Iterable[_Union[PlayerPellet, _Mapping]]] = ..., feet: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., aimed_at: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class PlayerPellet(_message.Message):
    __slots__ = ("direction", "target")
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    direction: _common_pb2.Vec3
    target: int
    def __init__(self, direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., target: _Optional[int] = ...) -> None: ...

class JoinResponse(_message.Message):
    __slots__ = ("mesh", "update", "ended")
    MESH_FIELD_NUMBER: _ClassVar[int]
    UPDATE_FIELD_NUMBER: _ClassVar[int]
    ENDED_FIELD_NUMBER: _ClassVar[int]
    mesh: MeshPart
    update: PlayerUpdate
    ended: JoinEnded
    def __init__(self, mesh: _Optional[_Union[MeshPart, _Mapping]] = ..., update: _Optional[_Union[PlayerUpdate, _Mapping]] = ..., ended: _Optional[_Union[JoinEnded, _Mapping]] = ...) -> None: ...

class MeshPart(_message.Message):
    __slots__ = ("hash", "vertices", "indices", "last", "format")
    HASH_FIELD_NUMBER: _ClassVar[int]
    VERTICES_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    hash: str
    vertices: _containers.RepeatedScalarFieldContainer[float]
    indices: _containers.RepeatedScalarFieldContainer[int]
    last: bool
    format: _level_pb2.MeshFormat
    def __init__(self, hash: _Optional[str] = ..., vertices: _Optional[_Iterable[float]] = ..., indices: _Optional[_Iterable[int]] = ..., last: bool = ..., format: _Optional[_Union[_level_pb2.MeshFormat, str]] = ...) -> None: ...

class PlayerUpdate(_message.Message):
    __slots__ = ("step", "time", "changes", "shots", "events", "tightest_input", "input_slack", "participants", "despawned", "names", "bulletin", "correction", "tuning", "baseline")
    STEP_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    SHOTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    TIGHTEST_INPUT_FIELD_NUMBER: _ClassVar[int]
    INPUT_SLACK_FIELD_NUMBER: _ClassVar[int]
    PARTICIPANTS_FIELD_NUMBER: _ClassVar[int]
    DESPAWNED_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    BULLETIN_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    TUNING_FIELD_NUMBER: _ClassVar[int]
    BASELINE_FIELD_NUMBER: _ClassVar[int]
    step: int
    time: float
    changes: _containers.RepeatedScalarFieldContainer[int]
    shots: _containers.RepeatedCompositeFieldContainer[PackedShot]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    tightest_input: int
    input_slack: int
    participants: _containers.RepeatedCompositeFieldContainer[Participant]
    despawned: _containers.RepeatedScalarFieldContainer[int]
    names: _containers.RepeatedCompositeFieldContainer[_common_pb2.Name]
    bulletin: Bulletin
    correction: bytes
    tuning: bytes
    baseline: PlayerBaseline
    def __init__(self, step: _Optional[int] = ..., time: _Optional[float] = ..., changes: _Optional[_Iterable[int]] = ..., shots: _Optional[_Iterable[_Union[PackedShot, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., tightest_input: _Optional[int] = ..., input_slack: _Optional[int] = ..., participants: _Optional[_Iterable[_Union[Participant, _Mapping]]] = ..., despawned: _Optional[_Iterable[int]] = ..., names: _Optional[_Iterable[_Union[_common_pb2.Name, _Mapping]]] = ..., bulletin: _Optional[_Union[Bulletin, _Mapping]] = ..., correction: _Optional[bytes] = ..., tuning: _Optional[bytes] = ..., baseline: _Optional[_Union[PlayerBaseline, _Mapping]] = ...) -> None: ...

class PlayerBaseline(_message.Message):
    __slots__ = ("session_id", "handle", "coordinates", "multiplayer", "level", "weapons", "pickups", "predicts", "world")
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    COORDINATES_FIELD_NUMBER: _ClassVar[int]
    MULTIPLAYER_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    WEAPONS_FIELD_NUMBER: _ClassVar[int]
    PICKUPS_FIELD_NUMBER: _ClassVar[int]
    PREDICTS_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    handle: int
    coordinates: _common_pb2.Coordinates
    multiplayer: Multiplayer
    level: _level_pb2.Level
    weapons: _containers.RepeatedCompositeFieldContainer[_weapon_pb2.WeaponDescription]
    pickups: _containers.RepeatedCompositeFieldContainer[_weapon_pb2.Pickup]
    predicts: bool
    world: bytes
    def __init__(self, session_id: _Optional[str] = ..., handle: _Optional[int] = ..., coordinates: _Optional[_Union[_common_pb2.Coordinates, str]] = ..., multiplayer: _Optional[_Union[Multiplayer, _Mapping]] = ..., level: _Optional[_Union[_level_pb2.Level, _Mapping]] = ..., weapons: _Optional[_Iterable[_Union[_weapon_pb2.WeaponDescription, _Mapping]]] = ..., pickups: _Optional[_Iterable[_Union[_weapon_pb2.Pickup, _Mapping]]] = ..., predicts: bool = ..., world: _Optional[bytes] = ...) -> None: ...

class Participant(_message.Message):
    __slots__ = ("handle", "id", "team")
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    handle: int
    id: str
    team: str
    def __init__(self, handle: _Optional[int] = ..., id: _Optional[str] = ..., team: _Optional[str] = ...) -> None: ...

class Bulletin(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class PackedShot(_message.Message):
    __slots__ = ("actor", "weapon", "secondary", "ends")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    SECONDARY_FIELD_NUMBER: _ClassVar[int]
    ENDS_FIELD_NUMBER: _ClassVar[int]
    actor: int
    weapon: int
    secondary: bool
    ends: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, actor: _Optional[int] = ..., weapon: _Optional[int] = ..., secondary: bool = ..., ends: _Optional[_Iterable[int]] = ...) -> None: ...

class JoinEnded(_message.Message):
    __slots__ = ("reason", "message", "may_retry")
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    MAY_RETRY_FIELD_NUMBER: _ClassVar[int]
    reason: JoinEndReason
    message: str
    may_retry: bool
    def __init__(self, reason: _Optional[_Union[JoinEndReason, str]] = ..., message: _Optional[str] = ..., may_retry: bool = ...) -> None: ...
