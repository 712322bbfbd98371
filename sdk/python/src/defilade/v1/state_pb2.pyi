from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class StateCause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STATE_CAUSE_UNSPECIFIED: _ClassVar[StateCause]
    STATE_CAUSE_DERIVED: _ClassVar[StateCause]
    STATE_CAUSE_REQUESTED: _ClassVar[StateCause]
    STATE_CAUSE_FORCED: _ClassVar[StateCause]
    STATE_CAUSE_RESTORED: _ClassVar[StateCause]
    STATE_CAUSE_RESPAWNED: _ClassVar[StateCause]

class FreeLook(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FREE_LOOK_UNSPECIFIED: _ClassVar[FreeLook]
    FREE_LOOK_FREE: _ClassVar[FreeLook]
    FREE_LOOK_HEAD_ONLY: _ClassVar[FreeLook]
    FREE_LOOK_LIMITED: _ClassVar[FreeLook]
    FREE_LOOK_FIXED: _ClassVar[FreeLook]
    FREE_LOOK_LOCKED: _ClassVar[FreeLook]
    FREE_LOOK_GROUND_VIEW: _ClassVar[FreeLook]
    FREE_LOOK_JERKY: _ClassVar[FreeLook]
    FREE_LOOK_FREE_CAMERA: _ClassVar[FreeLook]

class GamePhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GAME_PHASE_UNSPECIFIED: _ClassVar[GamePhase]
    GAME_PHASE_IN_GAME: _ClassVar[GamePhase]
    GAME_PHASE_MAIN_MENU: _ClassVar[GamePhase]
    GAME_PHASE_LOADING: _ClassVar[GamePhase]
    GAME_PHASE_PAUSED: _ClassVar[GamePhase]
    GAME_PHASE_CUTSCENE: _ClassVar[GamePhase]

class State(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STATE_UNSPECIFIED: _ClassVar[State]
    STATE_IDLE: _ClassVar[State]
    STATE_WALKING: _ClassVar[State]
    STATE_JOGGING: _ClassVar[State]
    STATE_SPRINTING: _ClassVar[State]
    STATE_CROUCHING: _ClassVar[State]
    STATE_CRAWLING: _ClassVar[State]
    STATE_SITTING: _ClassVar[State]
    STATE_VAULTING: _ClassVar[State]
    STATE_CLIMBING: _ClassVar[State]
    STATE_SLIDING: _ClassVar[State]
    STATE_INTERACTING: _ClassVar[State]
    STATE_INSPECTING: _ClassVar[State]
    STATE_IN_INVENTORY: _ClassVar[State]
    STATE_IN_JOURNAL: _ClassVar[State]
    STATE_IN_PAUSE_MENU: _ClassVar[State]
    STATE_IN_DIALOGUE: _ClassVar[State]
    STATE_IN_CUTSCENE: _ClassVar[State]
    STATE_SWING_MELEE: _ClassVar[State]
    STATE_AIMING_FIREARM: _ClassVar[State]
    STATE_FIRING_FIREARM: _ClassVar[State]
    STATE_RELOADING: _ClassVar[State]
    STATE_DEPLOYING_SHIELD: _ClassVar[State]
    STATE_HIDING: _ClassVar[State]
    STATE_PEEKING: _ClassVar[State]
    STATE_GRABBING_OBJECT: _ClassVar[State]
    STATE_USING_OBJECT: _ClassVar[State]
    STATE_DEAD: _ClassVar[State]
    STATE_IN_VOID_SPACE: _ClassVar[State]
    STATE_IN_PUZZLE: _ClassVar[State]
    STATE_IN_TRIAL_SCENARIO: _ClassVar[State]
    STATE_IN_MAIN_MENU: _ClassVar[State]
    STATE_LOADING: _ClassVar[State]
    STATE_DRAGGING_CORPSE: _ClassVar[State]
    STATE_HOLDING_BREATH: _ClassVar[State]
    STATE_INJURED: _ClassVar[State]
    STATE_STAGGERED: _ClassVar[State]
    STATE_KNOCKED_DOWN: _ClassVar[State]
    STATE_EXHAUSTED: _ClassVar[State]
    STATE_PANICKED: _ClassVar[State]
    STATE_PUSHING_OBJECT: _ClassVar[State]
    STATE_AIMING_THROWABLE: _ClassVar[State]
    STATE_THROWING_ITEM: _ClassVar[State]
    STATE_USING_CONSUMABLE: _ClassVar[State]
    STATE_IN_PHOTO_MODE: _ClassVar[State]
    STATE_CUSTOM_ACTION: _ClassVar[State]

class Overlay(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OVERLAY_UNSPECIFIED: _ClassVar[Overlay]
    OVERLAY_EMPTY: _ClassVar[Overlay]
    OVERLAY_FLASHLIGHT: _ClassVar[Overlay]
    OVERLAY_MELEE_ONE_HANDED: _ClassVar[Overlay]
    OVERLAY_MELEE_TWO_HANDED: _ClassVar[Overlay]
    OVERLAY_PISTOL: _ClassVar[Overlay]
    OVERLAY_SHOTGUN: _ClassVar[Overlay]
    OVERLAY_RIFLE: _ClassVar[Overlay]
    OVERLAY_SHIELD: _ClassVar[Overlay]
    OVERLAY_SHIELD_AND_MELEE: _ClassVar[Overlay]
    OVERLAY_SHIELD_AND_PISTOL: _ClassVar[Overlay]
    OVERLAY_DUAL_WIELD: _ClassVar[Overlay]
    OVERLAY_INSPECT: _ClassVar[Overlay]
    OVERLAY_DUAL_HAND_FLASHLIGHT_MELEE: _ClassVar[Overlay]
    OVERLAY_INJURED: _ClassVar[Overlay]
    OVERLAY_THROWABLE: _ClassVar[Overlay]
    OVERLAY_CONSUMABLE: _ClassVar[Overlay]
    OVERLAY_TWO_HANDED_HEAVY: _ClassVar[Overlay]
    OVERLAY_EMPTY_HANDS_RAISED: _ClassVar[Overlay]

class PermissionResult(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PERMISSION_RESULT_UNSPECIFIED: _ClassVar[PermissionResult]
    PERMISSION_RESULT_PERMITTED: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_CURRENT_STATE: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_GAME_PHASE: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_DEAD: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_STAMINA: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_EQUIPMENT: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_COOLDOWN: _ClassVar[PermissionResult]
    PERMISSION_RESULT_BLOCKED_CUSTOM: _ClassVar[PermissionResult]

class VitalSignal(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VITAL_SIGNAL_UNSPECIFIED: _ClassVar[VitalSignal]
    VITAL_SIGNAL_NORMAL: _ClassVar[VitalSignal]
    VITAL_SIGNAL_ELEVATED: _ClassVar[VitalSignal]
    VITAL_SIGNAL_HIGH: _ClassVar[VitalSignal]
    VITAL_SIGNAL_CRITICAL: _ClassVar[VitalSignal]
    VITAL_SIGNAL_ERRATIC: _ClassVar[VitalSignal]
STATE_CAUSE_UNSPECIFIED: StateCause
STATE_CAUSE_DERIVED: StateCause
STATE_CAUSE_REQUESTED: StateCause
STATE_CAUSE_FORCED: StateCause
STATE_CAUSE_RESTORED: StateCause
STATE_CAUSE_RESPAWNED: StateCause
FREE_LOOK_UNSPECIFIED: FreeLook
FREE_LOOK_FREE: FreeLook
FREE_LOOK_HEAD_ONLY: FreeLook
FREE_LOOK_LIMITED: FreeLook
FREE_LOOK_FIXED: FreeLook
FREE_LOOK_LOCKED: FreeLook
FREE_LOOK_GROUND_VIEW: FreeLook
FREE_LOOK_JERKY: FreeLook
FREE_LOOK_FREE_CAMERA: FreeLook
GAME_PHASE_UNSPECIFIED: GamePhase
GAME_PHASE_IN_GAME: GamePhase
GAME_PHASE_MAIN_MENU: GamePhase
GAME_PHASE_LOADING: GamePhase
GAME_PHASE_PAUSED: GamePhase
GAME_PHASE_CUTSCENE: GamePhase
STATE_UNSPECIFIED: State
STATE_IDLE: State
STATE_WALKING: State
STATE_JOGGING: State
STATE_SPRINTING: State
STATE_CROUCHING: State
STATE_CRAWLING: State
STATE_SITTING: State
STATE_VAULTING: State
STATE_CLIMBING: State
STATE_SLIDING: State
STATE_INTERACTING: State
STATE_INSPECTING: State
STATE_IN_INVENTORY: State
STATE_IN_JOURNAL: State
STATE_IN_PAUSE_MENU: State
STATE_IN_DIALOGUE: State
STATE_IN_CUTSCENE: State
STATE_SWING_MELEE: State
STATE_AIMING_FIREARM: State
STATE_FIRING_FIREARM: State
STATE_RELOADING: State
STATE_DEPLOYING_SHIELD: State
STATE_HIDING: State
STATE_PEEKING: State
STATE_GRABBING_OBJECT: State
STATE_USING_OBJECT: State
STATE_DEAD: State
STATE_IN_VOID_SPACE: State
STATE_IN_PUZZLE: State
STATE_IN_TRIAL_SCENARIO: State
STATE_IN_MAIN_MENU: State
STATE_LOADING: State
STATE_DRAGGING_CORPSE: State
STATE_HOLDING_BREATH: State
STATE_INJURED: State
STATE_STAGGERED: State
STATE_KNOCKED_DOWN: State
STATE_EXHAUSTED: State
STATE_PANICKED: State
STATE_PUSHING_OBJECT: State
STATE_AIMING_THROWABLE: State
STATE_THROWING_ITEM: State
STATE_USING_CONSUMABLE: State
STATE_IN_PHOTO_MODE: State
STATE_CUSTOM_ACTION: State
OVERLAY_UNSPECIFIED: Overlay
OVERLAY_EMPTY: Overlay
OVERLAY_FLASHLIGHT: Overlay
OVERLAY_MELEE_ONE_HANDED: Overlay
OVERLAY_MELEE_TWO_HANDED: Overlay
OVERLAY_PISTOL: Overlay
OVERLAY_SHOTGUN: Overlay
OVERLAY_RIFLE: Overlay
OVERLAY_SHIELD: Overlay
OVERLAY_SHIELD_AND_MELEE: Overlay
OVERLAY_SHIELD_AND_PISTOL: Overlay
OVERLAY_DUAL_WIELD: Overlay
OVERLAY_INSPECT: Overlay
OVERLAY_DUAL_HAND_FLASHLIGHT_MELEE: Overlay
OVERLAY_INJURED: Overlay
OVERLAY_THROWABLE: Overlay
OVERLAY_CONSUMABLE: Overlay
OVERLAY_TWO_HANDED_HEAVY: Overlay
OVERLAY_EMPTY_HANDS_RAISED: Overlay
PERMISSION_RESULT_UNSPECIFIED: PermissionResult
PERMISSION_RESULT_PERMITTED: PermissionResult
PERMISSION_RESULT_BLOCKED_CURRENT_STATE: PermissionResult
PERMISSION_RESULT_BLOCKED_GAME_PHASE: PermissionResult
PERMISSION_RESULT_BLOCKED_DEAD: PermissionResult
PERMISSION_RESULT_BLOCKED_STAMINA: PermissionResult
PERMISSION_RESULT_BLOCKED_EQUIPMENT: PermissionResult
PERMISSION_RESULT_BLOCKED_COOLDOWN: PermissionResult
PERMISSION_RESULT_BLOCKED_CUSTOM: PermissionResult
VITAL_SIGNAL_UNSPECIFIED: VitalSignal
VITAL_SIGNAL_NORMAL: VitalSignal
VITAL_SIGNAL_ELEVATED: VitalSignal
VITAL_SIGNAL_HIGH: VitalSignal
VITAL_SIGNAL_CRITICAL: VitalSignal
VITAL_SIGNAL_ERRATIC: VitalSignal

class StateOutput(_message.Message):
    __slots__ = ("current", "previous", "overlay", "force_depth", "tags", "permitted", "movement", "heart_rate", "vital_signal", "injured", "in_combat", "in_action", "action_intensity", "movement_blocked", "movement_restricted", "dead", "downed_left", "revive_progress", "reviver")
    CURRENT_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_FIELD_NUMBER: _ClassVar[int]
    OVERLAY_FIELD_NUMBER: _ClassVar[int]
    FORCE_DEPTH_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    PERMITTED_FIELD_NUMBER: _ClassVar[int]
    MOVEMENT_FIELD_NUMBER: _ClassVar[int]
    HEART_RATE_FIELD_NUMBER: _ClassVar[int]
    VITAL_SIGNAL_FIELD_NUMBER: _ClassVar[int]
    INJURED_FIELD_NUMBER: _ClassVar[int]
    IN_COMBAT_FIELD_NUMBER: _ClassVar[int]
    IN_ACTION_FIELD_NUMBER: _ClassVar[int]
    ACTION_INTENSITY_FIELD_NUMBER: _ClassVar[int]
    MOVEMENT_BLOCKED_FIELD_NUMBER: _ClassVar[int]
    MOVEMENT_RESTRICTED_FIELD_NUMBER: _ClassVar[int]
    DEAD_FIELD_NUMBER: _ClassVar[int]
    DOWNED_LEFT_FIELD_NUMBER: _ClassVar[int]
    REVIVE_PROGRESS_FIELD_NUMBER: _ClassVar[int]
    REVIVER_FIELD_NUMBER: _ClassVar[int]
    current: State
    previous: State
    overlay: Overlay
    force_depth: int
    tags: _containers.RepeatedScalarFieldContainer[int]
    permitted: bytes
    movement: MovementPermissions
    heart_rate: float
    vital_signal: VitalSignal
    injured: bool
    in_combat: bool
    in_action: bool
    action_intensity: float
    movement_blocked: bool
    movement_restricted: bool
    dead: bool
    downed_left: float
    revive_progress: float
    reviver: int
    def __init__(self, current: _Optional[_Union[State, str]] = ..., previous: _Optional[_Union[State, str]] = ..., overlay: _Optional[_Union[Overlay, str]] = ..., force_depth: _Optional[int] = ..., tags: _Optional[_Iterable[int]] = ..., permitted: _Optional[bytes] = ..., movement: _Optional[_Union[MovementPermissions, _Mapping]] = ..., heart_rate: _Optional[float] = ..., vital_signal: _Optional[_Union[VitalSignal, str]] = ..., injured: bool = ..., in_combat: bool = ..., in_action: bool = ..., action_intensity: _Optional[float] = ..., movement_blocked: bool = ..., movement_restricted: bool = ..., dead: bool = ..., downed_left: _Optional[float] = ..., revive_progress: _Optional[float] = ..., reviver: _Optional[int] = ...) -> None: ...

class StateDetail(_message.Message):
    __slots__ = ("force_stack", "history", "flags", "stamina", "stress", "fear", "transitioning", "queue")
    FORCE_STACK_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    STAMINA_FIELD_NUMBER: _ClassVar[int]
    STRESS_FIELD_NUMBER: _ClassVar[int]
    FEAR_FIELD_NUMBER: _ClassVar[int]
    TRANSITIONING_FIELD_NUMBER: _ClassVar[int]
    QUEUE_FIELD_NUMBER: _ClassVar[int]
    force_stack: _containers.RepeatedScalarFieldContainer[State]
    history: _containers.RepeatedCompositeFieldContainer[PastTransition]
    flags: _containers.RepeatedCompositeFieldContainer[Flag]
    stamina: float
    stress: float
    fear: bool
    transitioning: bool
    queue: _containers.RepeatedCompositeFieldContainer[QueuedRequest]
    def __init__(self, force_stack: _Optional[_Iterable[_Union[State, str]]] = ..., history: _Optional[_Iterable[_Union[PastTransition, _Mapping]]] = ..., flags: _Optional[_Iterable[_Union[Flag, _Mapping]]] = ..., stamina: _Optional[float] = ..., stress: _Optional[float] = ..., fear: bool = ..., transitioning: bool = ..., queue: _Optional[_Iterable[_Union[QueuedRequest, _Mapping]]] = ...) -> None: ...

class PastTransition(_message.Message):
    __slots__ = ("to", "cause", "time")
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    to: State
    cause: StateCause
    time: float
    def __init__(self, to: _Optional[_Union[State, str]] = ..., cause: _Optional[_Union[StateCause, str]] = ..., time: _Optional[float] = ..., **kwargs) -> None: ...

class Flag(_message.Message):
    __slots__ = ("tag", "seconds")
    TAG_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    tag: str
    seconds: float
    def __init__(self, tag: _Optional[str] = ..., seconds: _Optional[float] = ...) -> None: ...

class QueuedRequest(_message.Message):
    __slots__ = ("state", "requester", "priority", "reason", "seconds")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REQUESTER_FIELD_NUMBER: _ClassVar[int]
    PRIORITY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    state: State
    requester: str
    priority: int
    reason: str
    seconds: float
    def __init__(self, state: _Optional[_Union[State, str]] = ..., requester: _Optional[str] = ..., priority: _Optional[int] = ..., reason: _Optional[str] = ..., seconds: _Optional[float] = ...) -> None: ...

class MovementPermissions(_message.Message):
    __slots__ = ("walk", "sprint", "jump", "crouch", "speed_multiplier", "must_crouch", "free_look")
    WALK_FIELD_NUMBER: _ClassVar[int]
    SPRINT_FIELD_NUMBER: _ClassVar[int]
    JUMP_FIELD_NUMBER: _ClassVar[int]
    CROUCH_FIELD_NUMBER: _ClassVar[int]
    SPEED_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    MUST_CROUCH_FIELD_NUMBER: _ClassVar[int]
    FREE_LOOK_FIELD_NUMBER: _ClassVar[int]
    walk: bool
    sprint: bool
    jump: bool
    crouch: bool
    speed_multiplier: float
    must_crouch: bool
    free_look: FreeLook
    def __init__(self, walk: bool = ..., sprint: bool = ..., jump: bool = ..., crouch: bool = ..., speed_multiplier: _Optional[float] = ..., must_crouch: bool = ..., free_look: _Optional[_Union[FreeLook, str]] = ...) -> None: ...

class Permission(_message.Message):
    __slots__ = ("result", "reason")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    result: PermissionResult
    reason: str
    def __init__(self, result: _Optional[_Union[PermissionResult, str]] = ..., reason: _Optional[str] = ...) -> None: ...
