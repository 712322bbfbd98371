from defilade.v1 import ai_pb2 as _ai_pb2
from defilade.v1 import combat_pb2 as _combat_pb2
from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import cover_pb2 as _cover_pb2
from defilade.v1 import input_pb2 as _input_pb2
from defilade.v1 import level_pb2 as _level_pb2
from defilade.v1 import node_pb2 as _node_pb2
from defilade.v1 import query_pb2 as _query_pb2
from defilade.v1 import state_pb2 as _state_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from defilade.v1 import weapon_event_pb2 as _weapon_event_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Event(_message.Message):
    __slots__ = ("tick", "index", "actor", "spawned", "despawned", "shape_added", "shape_moved", "shape_removed", "log", "respawned", "query_answered", "shape_damaged", "shape_broken", "cover_entered", "cover_left", "corner_turned", "vault_ready", "aim_pose_changed", "swat_turn_started", "state_changed", "state_change_requested", "state_change_denied", "overlay_changed", "flag_registered", "flag_expired", "force_pushed", "force_popped", "vital_signal_changed", "heart_rate_changed", "injury_changed", "action_checked", "transition_checked", "shot_fired", "impact", "damage", "shot_confirmed", "shot_rejected", "fire_refused", "equipped_changed", "carried_changed", "ammo_changed", "reload_started", "reload_finished", "reload_cancelled", "cue", "projectile_spawned", "projectile_landed", "pickup_spawned", "pickup_removed", "pickup_taken", "prompt_changed", "notification_shown", "notification_dismissed", "weapon_defined", "projectile_bounced", "exploded", "killed", "downed", "revived", "node_added", "node_removed", "node_reserved", "node_released", "nodes_ranked", "activity_changed", "target_changed", "order_ended")
    TICK_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SPAWNED_FIELD_NUMBER: _ClassVar[int]
    DESPAWNED_FIELD_NUMBER: _ClassVar[int]
    SHAPE_ADDED_FIELD_NUMBER: _ClassVar[int]
    SHAPE_MOVED_FIELD_NUMBER: _ClassVar[int]
    SHAPE_REMOVED_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    RESPAWNED_FIELD_NUMBER: _ClassVar[int]
    QUERY_ANSWERED_FIELD_NUMBER: _ClassVar[int]
    SHAPE_DAMAGED_FIELD_NUMBER: _ClassVar[int]
    SHAPE_BROKEN_FIELD_NUMBER: _ClassVar[int]
    COVER_ENTERED_FIELD_NUMBER: _ClassVar[int]
    COVER_LEFT_FIELD_NUMBER: _ClassVar[int]
    CORNER_TURNED_FIELD_NUMBER: _ClassVar[int]
    VAULT_READY_FIELD_NUMBER: _ClassVar[int]
    AIM_POSE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    SWAT_TURN_STARTED_FIELD_NUMBER: _ClassVar[int]
    STATE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    STATE_CHANGE_REQUESTED_FIELD_NUMBER: _ClassVar[int]
    STATE_CHANGE_DENIED_FIELD_NUMBER: _ClassVar[int]
    OVERLAY_CHANGED_FIELD_NUMBER: _ClassVar[int]
    FLAG_REGISTERED_FIELD_NUMBER: _ClassVar[int]
    FLAG_EXPIRED_FIELD_NUMBER: _ClassVar[int]
    FORCE_PUSHED_FIELD_NUMBER: _ClassVar[int]
    FORCE_POPPED_FIELD_NUMBER: _ClassVar[int]
    VITAL_SIGNAL_CHANGED_FIELD_NUMBER: _ClassVar[int]
    HEART_RATE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    INJURY_CHANGED_FIELD_NUMBER: _ClassVar[int]
    ACTION_CHECKED_FIELD_NUMBER: _ClassVar[int]
    TRANSITION_CHECKED_FIELD_NUMBER: _ClassVar[int]
    SHOT_FIRED_FIELD_NUMBER: _ClassVar[int]
    IMPACT_FIELD_NUMBER: _ClassVar[int]
    DAMAGE_FIELD_NUMBER: _ClassVar[int]
    SHOT_CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    SHOT_REJECTED_FIELD_NUMBER: _ClassVar[int]
    FIRE_REFUSED_FIELD_NUMBER: _ClassVar[int]
    EQUIPPED_CHANGED_FIELD_NUMBER: _ClassVar[int]
    CARRIED_CHANGED_FIELD_NUMBER: _ClassVar[int]
    AMMO_CHANGED_FIELD_NUMBER: _ClassVar[int]
    RELOAD_STARTED_FIELD_NUMBER: _ClassVar[int]
    RELOAD_FINISHED_FIELD_NUMBER: _ClassVar[int]
    RELOAD_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    CUE_FIELD_NUMBER: _ClassVar[int]
    PROJECTILE_SPAWNED_FIELD_NUMBER: _ClassVar[int]
    PROJECTILE_LANDED_FIELD_NUMBER: _ClassVar[int]
    PICKUP_SPAWNED_FIELD_NUMBER: _ClassVar[int]
    PICKUP_REMOVED_FIELD_NUMBER: _ClassVar[int]
    PICKUP_TAKEN_FIELD_NUMBER: _ClassVar[int]
    PROMPT_CHANGED_FIELD_NUMBER: _ClassVar[int]
    NOTIFICATION_SHOWN_FIELD_NUMBER: _ClassVar[int]
    NOTIFICATION_DISMISSED_FIELD_NUMBER: _ClassVar[int]
    WEAPON_DEFINED_FIELD_NUMBER: _ClassVar[int]
    PROJECTILE_BOUNCED_FIELD_NUMBER: _ClassVar[int]
    EXPLODED_FIELD_NUMBER: _ClassVar[int]
    KILLED_FIELD_NUMBER: _ClassVar[int]
    DOWNED_FIELD_NUMBER: _ClassVar[int]
    REVIVED_FIELD_NUMBER: _ClassVar[int]
    NODE_ADDED_FIELD_NUMBER: _ClassVar[int]
    NODE_REMOVED_FIELD_NUMBER: _ClassVar[int]
    NODE_RESERVED_FIELD_NUMBER: _ClassVar[int]
    NODE_RELEASED_FIELD_NUMBER: _ClassVar[int]
    NODES_RANKED_FIELD_NUMBER: _ClassVar[int]
    ACTIVITY_CHANGED_FIELD_NUMBER: _ClassVar[int]
    TARGET_CHANGED_FIELD_NUMBER: _ClassVar[int]
    ORDER_ENDED_FIELD_NUMBER: _ClassVar[int]
    tick: int
    index: int
    actor: int
    spawned: Spawned
    despawned: Despawned
    shape_added: _level_pb2.Shape
    shape_moved: _level_pb2.MoveShape
    shape_removed: _level_pb2.RemoveShape
    log: Log
    respawned: _combat_pb2.Respawned
    query_answered: _query_pb2.QueryAnswer
    shape_damaged: _combat_pb2.ShapeDamage
    shape_broken: _combat_pb2.ShapeDamage
    cover_entered: CoverEntered
    cover_left: CoverLeft
    corner_turned: CornerTurned
    vault_ready: VaultReady
    aim_pose_changed: AimPoseChanged
    swat_turn_started: SwatTurnStarted
    state_changed: StateChanged
    state_change_requested: StateChangeRequested
    state_change_denied: StateChangeDenied
    overlay_changed: OverlayChanged
    flag_registered: FlagRegistered
    flag_expired: FlagExpired
    force_pushed: ForcePushed
    force_popped: ForcePopped
    vital_signal_changed: VitalSignalChanged
    heart_rate_changed: HeartRateChanged
    injury_changed: InjuryChanged
    action_checked: ActionChecked
    transition_checked: TransitionChecked
    shot_fired: _weapon_event_pb2.ShotFired
    impact: _weapon_event_pb2.Impact
    damage: _weapon_event_pb2.Damage
    shot_confirmed: _weapon_event_pb2.ShotConfirmed
    shot_rejected: _weapon_event_pb2.ShotRejected
    fire_refused: _weapon_event_pb2.FireRefused
    equipped_changed: _weapon_event_pb2.EquippedChanged
    carried_changed: _weapon_event_pb2.CarriedChanged
    ammo_changed: _weapon_pb2.CarriedWeapon
    reload_started: _weapon_event_pb2.Reload
    reload_finished: _weapon_event_pb2.Reload
    reload_cancelled: _weapon_event_pb2.Reload
    cue: _weapon_event_pb2.Cue
    projectile_spawned: _weapon_event_pb2.ProjectileSpawned
    projectile_landed: _weapon_event_pb2.ProjectileLanded
    pickup_spawned: _weapon_pb2.Pickup
    pickup_removed: _weapon_pb2.Pickup
    pickup_taken: _weapon_event_pb2.PickupTaken
    prompt_changed: _weapon_event_pb2.PromptChanged
    notification_shown: _weapon_event_pb2.NotificationShown
    notification_dismissed: _weapon_event_pb2.NotificationDismissed
    weapon_defined: _weapon_pb2.WeaponDescription
    projectile_bounced: _weapon_event_pb2.ProjectileBounced
    exploded: _combat_pb2.Exploded
    killed: _combat_pb2.LifeChanged
    downed: _combat_pb2.LifeChanged
    revived: _combat_pb2.LifeChanged
    node_added: _node_pb2.NodeStatus
    node_removed: _node_pb2.NodeRemoved
    node_reserved: _node_pb2.NodeReserved
    node_released: _node_pb2.NodeReleased
    nodes_ranked: _node_pb2.NodesRanked
    activity_changed: _ai_pb2.ActivityChanged
    target_changed: _ai_pb2.TargetChanged
    order_ended: _ai_pb2.OrderEnded
    def __init__(self, tick: _Optional[int] = ..., index: _Optional[int] = ..., actor: _Optional[int] = ..., spawned: _Optional[_Union[Spawned, _Mapping]] = ..., despawned: _Optional[_Union[Despawned, _Mapping]] = ..., shape_added: _Optional[_Union[_level_pb2.Shape, _Mapping]] = ..., shape_moved: _Optional[_Union[_level_pb2.MoveShape, _Mapping]] = ..., shape_removed: _Optional[_Union[_level_pb2.RemoveShape, _Mapping]] = ..., log: _Optional[_Union[Log, _Mapping]] = ..., respawned: _Optional[_Union[_combat_pb2.Respawned, _Mapping]] = ..., query_answered: _Optional[_Union[_query_pb2.QueryAnswer, _Mapping]] = ..., shape_damaged: _Optional[_Union[_combat_pb2.ShapeDamage, _Mapping]] = ..., shape_broken: _Optional[_Union[_combat_pb2.ShapeDamage, _Mapping]] = ..., cover_entered: _Optional[_Union[CoverEntered, _Mapping]] = ..., cover_left: _Optional[_Union[CoverLeft, _Mapping]] = ..., corner_turned: _Optional[_Union[CornerTurned, _Mapping]] = ..., vault_ready: _Optional[_Union[VaultReady, _Mapping]] = ..., aim_pose_changed: _Optional[_Union[AimPoseChanged, _Mapping]] = ..., swat_turn_started: _Optional[_Union[SwatTurnStarted, _Mapping]] = ..., state_changed: _Optional[_Union[StateChanged, _Mapping]] = ..., state_change_requested: _Optional[_Union[StateChangeRequested, _Mapping]] = ..., state_change_denied: _Optional[_Union[StateChangeDenied, _Mapping]] = ..., overlay_changed: _Optional[_Union[OverlayChanged, _Mapping]] = ..., flag_registered: _Optional[_Union[FlagRegistered, _Mapping]] = ..., flag_expired: _Optional[_Union[FlagExpired, _Mapping]] = ..., force_pushed: _Optional[_Union[ForcePushed, _Mapping]] = ..., force_popped: _Optional[_Union[ForcePopped, _Mapping]] = ..., vital_signal_changed: _Optional[_Union[VitalSignalChanged, _Mapping]] = ..., heart_rate_changed: _Optional[_Union[HeartRateChanged, _Mapping]] = ..., injury_changed: _Optional[_Union[InjuryChanged, _Mapping]] = ..., action_checked: _Optional[_Union[ActionChecked, _Mapping]] = ..., transition_checked: _Optional[_Union[TransitionChecked, _Mapping]] = ..., shot_fired: _Optional[_Union[_weapon_event_pb2.ShotFired, _Mapping]] = ..., impact: _Optional[_Union[_weapon_event_pb2.Impact, _Mapping]] = ..., damage: _Optional[_Union[_weapon_event_pb2.Damage, _Mapping]] = ..., shot_confirmed: _Optional[_Union[_weapon_event_pb2.ShotConfirmed, _Mapping]] = ..., shot_rejected: _Optional[_Union[_weapon_event_pb2.ShotRejected, _Mapping]] = ..., fire_refused: _Optional[_Union[_weapon_event_pb2.FireRefused, _Mapping]] = ..., equipped_changed: _Optional[_Union[_weapon_event_pb2.EquippedChanged, _Mapping]] = ..., carried_changed: _Optional[_Union[_weapon_event_pb2.CarriedChanged, _Mapping]] = ..., ammo_changed: _Optional[_Union[_weapon_pb2.CarriedWeapon, _Mapping]] = ..., reload_started: _Optional[_Union[_weapon_event_pb2.Reload, _Mapping]] = ..., reload_finished: _Optional[_Union[_weapon_event_pb2.Reload, _Mapping]] = ..., reload_cancelled: _Optional[_Union[_weapon_event_pb2.Reload, _Mapping]] = ..., cue: _Optional[_Union[_weapon_event_pb2.Cue, _Mapping]] = ..., projectile_spawned: _Optional[_Union[_weapon_event_pb2.ProjectileSpawned, _Mapping]] = ..., projectile_landed: _Optional[_Union[_weapon_event_pb2.ProjectileLanded, _Mapping]] = ..., pickup_spawned: _Optional[_Union[_weapon_pb2.Pickup, _Mapping]] = ..., pickup_removed: _Optional[_Union[_weapon_pb2.Pickup, _Mapping]] = ..., pickup_taken: _Optional[_Union[_weapon_event_pb2.PickupTaken, _Mapping]] = ..., prompt_changed: _Optional[_Union[_weapon_event_pb2.PromptChanged, _Mapping]] = ..., notification_shown: _Optional[_Union[_weapon_event_pb2.NotificationShown, _Mapping]] = ..., notification_dismissed: _Optional[_Union[_weapon_event_pb2.NotificationDismissed, _Mapping]] = ..., weapon_defined: _Optional[_Union[_weapon_pb2.WeaponDescription, _Mapping]] = ..., projectile_bounced: _Optional[_Union[_weapon_event_pb2.ProjectileBounced, _Mapping]] = ..., exploded: _Optional[_Union[_combat_pb2.Exploded, _Mapping]] = ..., killed: _Optional[_Union[_combat_pb2.LifeChanged, _Mapping]] = ..., downed: _Optional[_Union[_combat_pb2.LifeChanged, _Mapping]] = ..., revived: _Optional[_Union[_combat_pb2.LifeChanged, _Mapping]] = ..., node_added: _Optional[_Union[_node_pb2.NodeStatus, _Mapping]] = ..., node_removed: _Optional[_Union[_node_pb2.NodeRemoved, _Mapping]] = ..., node_reserved: _Optional[_Union[_node_pb2.NodeReserved, _Mapping]] = ..., node_released: _Optional[_Union[_node_pb2.NodeReleased, _Mapping]] = ..., nodes_ranked: _Optional[_Union[_node_pb2.NodesRanked, _Mapping]] = ..., activity_changed: _Optional[_Union[_ai_pb2.ActivityChanged, _Mapping]] = ..., target_changed: _Optional[_Union[_ai_pb2.TargetChanged, _Mapping]] = ..., order_ended: _Optional[_Union[_ai_pb2.OrderEnded, _Mapping]] = ...) -> None: ...

class Spawned(_message.Message):
    __slots__ = ("team",)
    TEAM_FIELD_NUMBER: _ClassVar[int]
    team: str
    def __init__(self, team: _Optional[str] = ...) -> None: ...

class Despawned(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Log(_message.Message):
    __slots__ = ("warning", "message")
    WARNING_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    warning: bool
    message: str
    def __init__(self, warning: bool = ..., message: _Optional[str] = ...) -> None: ...

class CoverEntered(_message.Message):
    __slots__ = ("sticky", "low")
    STICKY_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    sticky: bool
    low: bool
    def __init__(self, sticky: bool = ..., low: bool = ...) -> None: ...

class CoverLeft(_message.Message):
    __slots__ = ("reason", "reason_value", "reason_limit")
    REASON_FIELD_NUMBER: _ClassVar[int]
    REASON_VALUE_FIELD_NUMBER: _ClassVar[int]
    REASON_LIMIT_FIELD_NUMBER: _ClassVar[int]
    reason: _cover_pb2.CoverReason
    reason_value: float
    reason_limit: float
    def __init__(self, reason: _Optional[_Union[_cover_pb2.CoverReason, str]] = ..., reason_value: _Optional[float] = ..., reason_limit: _Optional[float] = ...) -> None: ...

class CornerTurned(_message.Message):
    __slots__ = ("side", "inside")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    INSIDE_FIELD_NUMBER: _ClassVar[int]
    side: _input_pb2.Side
    inside: bool
    def __init__(self, side: _Optional[_Union[_input_pb2.Side, str]] = ..., inside: bool = ...) -> None: ...

class VaultReady(_message.Message):
    __slots__ = ("top", "landing", "from_sprint")
    TOP_FIELD_NUMBER: _ClassVar[int]
    LANDING_FIELD_NUMBER: _ClassVar[int]
    FROM_SPRINT_FIELD_NUMBER: _ClassVar[int]
    top: _common_pb2.Vec3
    landing: _common_pb2.Vec3
    from_sprint: bool
    def __init__(self, top: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., landing: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., from_sprint: bool = ...) -> None: ...

class SwatTurnStarted(_message.Message):
    __slots__ = ("side", "goal")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    side: _input_pb2.Side
    goal: _common_pb2.Vec3
    def __init__(self, side: _Optional[_Union[_input_pb2.Side, str]] = ..., goal: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class AimPoseChanged(_message.Message):
    __slots__ = ("to",)
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    to: _cover_pb2.AimPose
    def __init__(self, to: _Optional[_Union[_cover_pb2.AimPose, str]] = ..., **kwargs) -> None: ...

class StateChanged(_message.Message):
    __slots__ = ("to", "cause")
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    to: _state_pb2.State
    cause: _state_pb2.StateCause
    def __init__(self, to: _Optional[_Union[_state_pb2.State, str]] = ..., cause: _Optional[_Union[_state_pb2.StateCause, str]] = ..., **kwargs) -> None: ...

class StateChangeRequested(_message.Message):
    __slots__ = ("state", "requester", "priority", "reason")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REQUESTER_FIELD_NUMBER: _ClassVar[int]
    PRIORITY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.State
    requester: str
    priority: int
    reason: str
    def __init__(self, state: _Optional[_Union[_state_pb2.State, str]] = ..., requester: _Optional[str] = ..., priority: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class StateChangeDenied(_message.Message):
    __slots__ = ("state", "requester", "priority", "result", "reason", "request_reason")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REQUESTER_FIELD_NUMBER: _ClassVar[int]
    PRIORITY_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REQUEST_REASON_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.State
    requester: str
    priority: int
    result: _state_pb2.PermissionResult
    reason: str
    request_reason: str
    def __init__(self, state: _Optional[_Union[_state_pb2.State, str]] = ..., requester: _Optional[str] = ..., priority: _Optional[int] = ..., result: _Optional[_Union[_state_pb2.PermissionResult, str]] = ..., reason: _Optional[str] = ..., request_reason: _Optional[str] = ...) -> None: ...

class OverlayChanged(_message.Message):
    __slots__ = ("to",)
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    to: _state_pb2.Overlay
    def __init__(self, to: _Optional[_Union[_state_pb2.Overlay, str]] = ..., **kwargs) -> None: ...

class FlagRegistered(_message.Message):
    __slots__ = ("tag", "seconds")
    TAG_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    tag: str
    seconds: float
    def __init__(self, tag: _Optional[str] = ..., seconds: _Optional[float] = ...) -> None: ...

class FlagExpired(_message.Message):
    __slots__ = ("tag",)
    TAG_FIELD_NUMBER: _ClassVar[int]
    tag: str
    def __init__(self, tag: _Optional[str] = ...) -> None: ...

class ForcePushed(_message.Message):
    __slots__ = ("state", "previous", "reason")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.State
    previous: _state_pb2.State
    reason: str
    def __init__(self, state: _Optional[_Union[_state_pb2.State, str]] = ..., previous: _Optional[_Union[_state_pb2.State, str]] = ..., reason: _Optional[str] = ...) -> None: ...

class ForcePopped(_message.Message):
    __slots__ = ("state",)
    STATE_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.State
    def __init__(self, state: _Optional[_Union[_state_pb2.State, str]] = ...) -> None: ...

class VitalSignalChanged(_message.Message):
    __slots__ = ("to",)
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    to: _state_pb2.VitalSignal
    def __init__(self, to: _Optional[_Union[_state_pb2.VitalSignal, str]] = ..., **kwargs) -> None: ...

class HeartRateChanged(_message.Message):
    __slots__ = ("bpm",)
    BPM_FIELD_NUMBER: _ClassVar[int]
    bpm: float
    def __init__(self, bpm: _Optional[float] = ...) -> None: ...

class InjuryChanged(_message.Message):
    __slots__ = ("injured", "health_ratio")
    INJURED_FIELD_NUMBER: _ClassVar[int]
    HEALTH_RATIO_FIELD_NUMBER: _ClassVar[int]
    injured: bool
    health_ratio: float
    def __init__(self, injured: bool = ..., health_ratio: _Optional[float] = ...) -> None: ...

class TransitionChecked(_message.Message):
    __slots__ = ("state", "result", "reason")
    STATE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.State
    result: _state_pb2.PermissionResult
    reason: str
    def __init__(self, state: _Optional[_Union[_state_pb2.State, str]] = ..., result: _Optional[_Union[_state_pb2.PermissionResult, str]] = ..., reason: _Optional[str] = ...) -> None: ...

class ActionChecked(_message.Message):
    __slots__ = ("action", "result", "reason")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    action: str
    result: _state_pb2.PermissionResult
    reason: str
    def __init__(self, action: _Optional[str] = ..., result: _Optional[_Union[_state_pb2.PermissionResult, str]] = ..., reason: _Optional[str] = ...) -> None: ...
