from defilade.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Purpose(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PURPOSE_UNSPECIFIED: _ClassVar[Purpose]
    PURPOSE_COVER: _ClassVar[Purpose]
    PURPOSE_BULLET: _ClassVar[Purpose]
    PURPOSE_SIGHT: _ClassVar[Purpose]
PURPOSE_UNSPECIFIED: Purpose
PURPOSE_COVER: Purpose
PURPOSE_BULLET: Purpose
PURPOSE_SIGHT: Purpose

class Probe(_message.Message):
    __slots__ = ("actor", "cast", "path")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    CAST_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    actor: int
    cast: Cast
    path: PathQuery
    def __init__(self, actor: _Optional[int] = ..., cast: _Optional[_Union[Cast, _Mapping]] = ..., path: _Optional[_Union[PathQuery, _Mapping]] = ...) -> None: ...

class Cast(_message.Message):
    __slots__ = ("purpose", "origin", "direction", "length", "radius", "seconds_ago")
    PURPOSE_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    SECONDS_AGO_FIELD_NUMBER: _ClassVar[int]
    purpose: Purpose
    origin: _common_pb2.Vec3
    direction: _common_pb2.Vec3
    length: float
    radius: float
    seconds_ago: float
    def __init__(self, purpose: _Optional[_Union[Purpose, str]] = ..., origin: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., direction: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., length: _Optional[float] = ..., radius: _Optional[float] = ..., seconds_ago: _Optional[float] = ...) -> None: ...

class PathQuery(_message.Message):
    __slots__ = ("start", "goal", "radius", "height")
    START_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    start: _common_pb2.Vec3
    goal: _common_pb2.Vec3
    radius: float
    height: float
    def __init__(self, start: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., goal: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., radius: _Optional[float] = ..., height: _Optional[float] = ...) -> None: ...

class Answer(_message.Message):
    __slots__ = ("hit", "path")
    HIT_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    hit: Hit
    path: Path
    def __init__(self, hit: _Optional[_Union[Hit, _Mapping]] = ..., path: _Optional[_Union[Path, _Mapping]] = ...) -> None: ...

class Hit(_message.Message):
    __slots__ = ("distance", "point", "normal", "object", "velocity", "no_cover", "started_inside")
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    POINT_FIELD_NUMBER: _ClassVar[int]
    NORMAL_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    NO_COVER_FIELD_NUMBER: _ClassVar[int]
    STARTED_INSIDE_FIELD_NUMBER: _ClassVar[int]
    distance: float
    point: _common_pb2.Vec3
    normal: _common_pb2.Vec3
    object: int
    velocity: _common_pb2.Vec3
    no_cover: bool
    started_inside: bool
    def __init__(self, distance: _Optional[float] = ..., point: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., normal: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., object: _Optional[int] = ..., velocity: _Optional[_Union[_common_pb2.Vec3, _Mapping]] = ..., no_cover: bool = ..., started_inside: bool = ...) -> None: ...

class Path(_message.Message):
    __slots__ = ("points",)
    POINTS_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedCompositeFieldContainer[_common_pb2.Vec3]
    def __init__(self, points: _Optional[_Iterable[_Union[_common_pb2.Vec3, _Mapping]]] = ...) -> None: ...

class ProbeBatch(_message.Message):
    __slots__ = ("tick", "round", "probes", "retunes")
    TICK_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    PROBES_FIELD_NUMBER: _ClassVar[int]
    RETUNES_FIELD_NUMBER: _ClassVar[int]
    tick: int
    round: int
    probes: _containers.RepeatedCompositeFieldContainer[Probe]
    retunes: _containers.RepeatedCompositeFieldContainer[_common_pb2.Tuning]
    def __init__(self, tick: _Optional[int] = ..., round: _Optional[int] = ..., probes: _Optional[_Iterable[_Union[Probe, _Mapping]]] = ..., retunes: _Optional[_Iterable[_Union[_common_pb2.Tuning, _Mapping]]] = ...) -> None: ...

class AnswerBatch(_message.Message):
    __slots__ = ("answers",)
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    answers: _containers.RepeatedCompositeFieldContainer[Answer]
    def __init__(self, answers: _Optional[_Iterable[_Union[Answer, _Mapping]]] = ...) -> None: ...

class ProbeRecord(_message.Message):
    __slots__ = ("probe", "answer")
    PROBE_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    probe: Probe
    answer: Answer
    def __init__(self, probe: _Optional[_Union[Probe, _Mapping]] = ..., answer: _Optional[_Union[Answer, _Mapping]] = ...) -> None: ...
