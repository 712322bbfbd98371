from defilade.v1 import ai_pb2 as _ai_pb2
from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import cover_pb2 as _cover_pb2
from defilade.v1 import state_pb2 as _state_pb2
from defilade.v1 import weapon_pb2 as _weapon_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ActorOutput(_message.Message):
    __slots__ = ("handle", "sequence", "position", "velocity", "facing", "crouched", "grounded", "health", "cover", "state", "weapon", "ai", "deferred", "unchanged", "shield")
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    FACING_FIELD_NUMBER: _ClassVar[int]
    CROUCHED_FIELD_NUMBER: _ClassVar[int]
    GROUNDED_FIELD_NUMBER: _ClassVar[int]
    HEALTH_FIELD_NUMBER: _ClassVar[int]
    COVER_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    WEAPON_FIELD_NUMBER: _ClassVar[int]
    AI_FIELD_NUMBER: _ClassVar[int]
    DEFERRED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    SHIELD_FIELD_NUMBER: _ClassVar[int]
    handle: int
    sequence: int
    position: _common_pb2.Vec3
    velocity: _common_pb2.Vec3
    facing: _common_pb2.Vec3
    crouched: bool
    grounded: bool
    health: float
    cover: _cover_pb2.CoverOutput
    state: _state_pb2.StateOutput
    weapon: _weapon_pb2.WeaponOutput
    ai: _ai_pb2.AiOutput
    deferred: bool
    unchanged: int
    shield: float
    def __init__(self, handle: _Optional[int] = ..., sequence: _Optional[int] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., facing: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., crouched: bool = ..., grounded: bool = ..., health: _Optional[float] = ..., cover: _Optional[_Union[_cover_pb2.CoverOutput, _Mapping]] = ..., state: _Optional[_Union[_state_pb2.StateOutput, _Mapping]] = ..., weapon: _Optional[_Union[_weapon_pb2.WeaponOutput, _Mapping]] = ..., ai: _Optional[_Union[_ai_pb2.AiOutput, _Mapping]] = ..., deferred: bool = ..., unchanged: _Optional[int] = ..., shield: _Optional[float] = ...) -> None: ...
