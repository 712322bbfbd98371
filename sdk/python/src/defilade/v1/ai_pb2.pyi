from defilade.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AiActivity(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    AI_ACTIVITY_UNSPECIFIED: _ClassVar[AiActivity]
    AI_ACTIVITY_IDLE: _ClassVar[AiActivity]
    AI_ACTIVITY_MOVING: _ClassVar[AiActivity]
    AI_ACTIVITY_HIDING: _ClassVar[AiActivity]
    AI_ACTIVITY_ATTACKING: _ClassVar[AiActivity]
AI_ACTIVITY_UNSPECIFIED: AiActivity
AI_ACTIVITY_IDLE: AiActivity
AI_ACTIVITY_MOVING: AiActivity
AI_ACTIVITY_HIDING: AiActivity
AI_ACTIVITY_ATTACKING: AiActivity

class Ai(_message.Message):
    __slots__ = ("targets", "layers")
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    targets: _containers.RepeatedScalarFieldContainer[str]
    layers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, targets: _Optional[_Iterable[str]] = ..., layers: _Optional[_Iterable[int]] = ...) -> None: ...

class AiOutput(_message.Message):
    __slots__ = ("activity", "target", "look", "node", "path", "aiming", "firing")
    ACTIVITY_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    AIMING_FIELD_NUMBER: _ClassVar[int]
    FIRING_FIELD_NUMBER: _ClassVar[int]
    activity: AiActivity
    target: int
    look: _common_pb2.Vec3
    node: int
    path: _containers.RepeatedCompositeFieldContainer[_common_pb2.Vec3]
    aiming: bool
    firing: bool
    def __init__(self, activity: _Optional[_Union[AiActivity, str]] = ..., target: _Optional[int] = ..., look: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., node: _Optional[int] = ..., path: _Optional[_Iterable[_Union[_common_pb2.Vec3, _Mapping]]] = ..., aiming: bool = ..., firing: bool = ...) -> None: ...

class ActivityChanged(_message.Message):
    __slots__ = ("to",)
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    to: AiActivity
    def __init__(self, to: _Optional[_Union[AiActivity, str]] = ..., **kwargs) -> None: ...

class TargetChanged(_message.Message):
    __slots__ = ("target",)
    TARGET_FIELD_NUMBER: _ClassVar[int]
    target: int
    def __init__(self, target: _Optional[int] = ...) -> None: ...
