from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import input_pb2 as _input_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CoverNodeType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COVER_NODE_TYPE_UNSPECIFIED: _ClassVar[CoverNodeType]
    COVER_NODE_TYPE_CROUCH_AND_PEEK: _ClassVar[CoverNodeType]
    COVER_NODE_TYPE_CROUCH_ONCE: _ClassVar[CoverNodeType]
    COVER_NODE_TYPE_STAND: _ClassVar[CoverNodeType]

class NodeObjection(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    NODE_OBJECTION_UNSPECIFIED: _ClassVar[NodeObjection]
    NODE_OBJECTION_LAYER: _ClassVar[NodeObjection]
    NODE_OBJECTION_OCCUPIED: _ClassVar[NodeObjection]
    NODE_OBJECTION_BEHIND_THREAT: _ClassVar[NodeObjection]
    NODE_OBJECTION_THREAT_TOO_CLOSE: _ClassVar[NodeObjection]
    NODE_OBJECTION_ENEMY_NODE_TOO_CLOSE: _ClassVar[NodeObjection]
    NODE_OBJECTION_OUTSIDE_ANGLE_LIMIT: _ClassVar[NodeObjection]
    NODE_OBJECTION_TOO_FAR: _ClassVar[NodeObjection]
    NODE_OBJECTION_UNREACHABLE: _ClassVar[NodeObjection]
    NODE_OBJECTION_COVER_GONE: _ClassVar[NodeObjection]
    NODE_OBJECTION_VIEW_BLOCKED: _ClassVar[NodeObjection]
    NODE_OBJECTION_GIVEN_UP: _ClassVar[NodeObjection]
    NODE_OBJECTION_OUTSIDE_ORDER: _ClassVar[NodeObjection]

class ReleaseReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RELEASE_REASON_UNSPECIFIED: _ClassVar[ReleaseReason]
    RELEASE_REASON_MOVED: _ClassVar[ReleaseReason]
    RELEASE_REASON_FLANKED: _ClassVar[ReleaseReason]
    RELEASE_REASON_THREAT_TOO_CLOSE: _ClassVar[ReleaseReason]
    RELEASE_REASON_COVER_GONE: _ClassVar[ReleaseReason]
    RELEASE_REASON_VIEW_BLOCKED: _ClassVar[ReleaseReason]
    RELEASE_REASON_UNREACHABLE: _ClassVar[ReleaseReason]
    RELEASE_REASON_NO_THREAT: _ClassVar[ReleaseReason]
    RELEASE_REASON_DIED: _ClassVar[ReleaseReason]
    RELEASE_REASON_REMOVED: _ClassVar[ReleaseReason]
    RELEASE_REASON_COMMAND: _ClassVar[ReleaseReason]
COVER_NODE_TYPE_UNSPECIFIED: CoverNodeType
COVER_NODE_TYPE_CROUCH_AND_PEEK: CoverNodeType
COVER_NODE_TYPE_CROUCH_ONCE: CoverNodeType
COVER_NODE_TYPE_STAND: CoverNodeType
NODE_OBJECTION_UNSPECIFIED: NodeObjection
NODE_OBJECTION_LAYER: NodeObjection
NODE_OBJECTION_OCCUPIED: NodeObjection
NODE_OBJECTION_BEHIND_THREAT: NodeObjection
NODE_OBJECTION_THREAT_TOO_CLOSE: NodeObjection
NODE_OBJECTION_ENEMY_NODE_TOO_CLOSE: NodeObjection
NODE_OBJECTION_OUTSIDE_ANGLE_LIMIT: NodeObjection
NODE_OBJECTION_TOO_FAR: NodeObjection
NODE_OBJECTION_UNREACHABLE: NodeObjection
NODE_OBJECTION_COVER_GONE: NodeObjection
NODE_OBJECTION_VIEW_BLOCKED: NodeObjection
NODE_OBJECTION_GIVEN_UP: NodeObjection
NODE_OBJECTION_OUTSIDE_ORDER: NodeObjection
RELEASE_REASON_UNSPECIFIED: ReleaseReason
RELEASE_REASON_MOVED: ReleaseReason
RELEASE_REASON_FLANKED: ReleaseReason
RELEASE_REASON_THREAT_TOO_CLOSE: ReleaseReason
RELEASE_REASON_COVER_GONE: ReleaseReason
RELEASE_REASON_VIEW_BLOCKED: ReleaseReason
RELEASE_REASON_UNREACHABLE: ReleaseReason
RELEASE_REASON_NO_THREAT: ReleaseReason
RELEASE_REASON_DIED: ReleaseReason
RELEASE_REASON_REMOVED: ReleaseReason
RELEASE_REASON_COMMAND: ReleaseReason

class CoverNode(_message.Message):
    __slots__ = ("id", "position", "forward", "type", "angle_limit", "layer", "edge", "height", "get_line_of_sight_position")
    ID_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    FORWARD_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    ANGLE_LIMIT_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    EDGE_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    GET_LINE_OF_SIGHT_POSITION_FIELD_NUMBER: _ClassVar[int]
    id: str
    position: _common_pb2.Vec3
    forward: _common_pb2.Vec3
    type: CoverNodeType
    angle_limit: float
    layer: int
    edge: _input_pb2.Side
    height: float
    get_line_of_sight_position: bool
    def __init__(self, id: _Optional[str] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., forward: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., type: _Optional[_Union[CoverNodeType, str]] = ..., angle_limit: _Optional[float] = ..., layer: _Optional[int] = ..., edge: _Optional[_Union[_input_pb2.Side, str]] = ..., height: _Optional[float] = ..., get_line_of_sight_position: bool = ...) -> None: ...

class NodeStatus(_message.Message):
    __slots__ = ("node", "description", "holder")
    NODE_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    node: int
    description: CoverNode
    holder: int
    def __init__(self, node: _Optional[int] = ..., description: _Optional[_Union[CoverNode, _Mapping]] = ..., holder: _Optional[int] = ...) -> None: ...

class RemoveCoverNode(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class ReserveNode(_message.Message):
    __slots__ = ("actor", "node")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    actor: str
    node: str
    def __init__(self, actor: _Optional[str] = ..., node: _Optional[str] = ...) -> None: ...

class ReleaseNode(_message.Message):
    __slots__ = ("actor",)
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    actor: str
    def __init__(self, actor: _Optional[str] = ...) -> None: ...

class RankNodes(_message.Message):
    __slots__ = ("actor", "threats", "layers", "nearest")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    THREATS_FIELD_NUMBER: _ClassVar[int]
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    NEAREST_FIELD_NUMBER: _ClassVar[int]
    actor: str
    threats: _containers.RepeatedCompositeFieldContainer[Threat]
    layers: _containers.RepeatedScalarFieldContainer[int]
    nearest: int
    def __init__(self, actor: _Optional[str] = ..., threats: _Optional[_Iterable[_Union[Threat, _Mapping]]] = ..., layers: _Optional[_Iterable[int]] = ..., nearest: _Optional[int] = ...) -> None: ...

class Threat(_message.Message):
    __slots__ = ("actor", "position", "facing")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    FACING_FIELD_NUMBER: _ClassVar[int]
    actor: str
    position: _common_pb2.Vec3
    facing: _common_pb2.Vec3
    def __init__(self, actor: _Optional[str] = ..., position: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., facing: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ...) -> None: ...

class NodesRanked(_message.Message):
    __slots__ = ("node", "passed", "passed_over")
    NODE_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    PASSED_OVER_FIELD_NUMBER: _ClassVar[int]
    node: int
    passed: _containers.RepeatedCompositeFieldContainer[NodeRating]
    passed_over: _containers.RepeatedCompositeFieldContainer[NodePassedOver]
    def __init__(self, node: _Optional[int] = ..., passed: _Optional[_Iterable[_Union[NodeRating, _Mapping]]] = ..., passed_over: _Optional[_Iterable[_Union[NodePassedOver, _Mapping]]] = ...) -> None: ...

class NodeRating(_message.Message):
    __slots__ = ("node", "description", "protection", "has_view", "path_length")
    NODE_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    PROTECTION_FIELD_NUMBER: _ClassVar[int]
    HAS_VIEW_FIELD_NUMBER: _ClassVar[int]
    PATH_LENGTH_FIELD_NUMBER: _ClassVar[int]
    node: int
    description: CoverNode
    protection: float
    has_view: bool
    path_length: float
    def __init__(self, node: _Optional[int] = ..., description: _Optional[_Union[CoverNode, _Mapping]] = ..., protection: _Optional[float] = ..., has_view: bool = ..., path_length: _Optional[float] = ...) -> None: ...

class NodePassedOver(_message.Message):
    __slots__ = ("node", "reason", "reason_value", "reason_limit", "holder")
    NODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REASON_VALUE_FIELD_NUMBER: _ClassVar[int]
    REASON_LIMIT_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    node: int
    reason: NodeObjection
    reason_value: float
    reason_limit: float
    holder: int
    def __init__(self, node: _Optional[int] = ..., reason: _Optional[_Union[NodeObjection, str]] = ..., reason_value: _Optional[float] = ..., reason_limit: _Optional[float] = ..., holder: _Optional[int] = ...) -> None: ...

class NodeRemoved(_message.Message):
    __slots__ = ("node",)
    NODE_FIELD_NUMBER: _ClassVar[int]
    node: int
    def __init__(self, node: _Optional[int] = ...) -> None: ...

class NodeReserved(_message.Message):
    __slots__ = ("node",)
    NODE_FIELD_NUMBER: _ClassVar[int]
    node: int
    def __init__(self, node: _Optional[int] = ...) -> None: ...

class NodeReleased(_message.Message):
    __slots__ = ("node", "reason")
    NODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    node: int
    reason: ReleaseReason
    def __init__(self, node: _Optional[int] = ..., reason: _Optional[_Union[ReleaseReason, str]] = ...) -> None: ...
