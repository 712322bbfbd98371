from defilade.v1 import common_pb2 as _common_pb2
from defilade.v1 import probe_pb2 as _probe_pb2
from defilade.v1 import session_pb2 as _session_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Resume(_message.Message):
    __slots__ = ("session_id", "resume_token", "epoch", "answered_epoch", "awaited_tick", "open", "changes_only")
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    RESUME_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_EPOCH_FIELD_NUMBER: _ClassVar[int]
    AWAITED_TICK_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    CHANGES_ONLY_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    resume_token: str
    epoch: int
    answered_epoch: int
    awaited_tick: int
    open: _session_pb2.Open
    changes_only: bool
    def __init__(self, session_id: _Optional[str] = ..., resume_token: _Optional[str] = ..., epoch: _Optional[int] = ..., answered_epoch: _Optional[int] = ..., awaited_tick: _Optional[int] = ..., open: _Optional[_Union[_session_pb2.Open, _Mapping]] = ..., changes_only: bool = ...) -> None: ...

class Resumed(_message.Message):
    __slots__ = ("opened", "result", "probes", "epoch", "view")
    OPENED_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    PROBES_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    opened: _session_pb2.Opened
    result: _session_pb2.TickResult
    probes: _probe_pb2.ProbeBatch
    epoch: int
    view: _session_pb2.SessionView
    def __init__(self, opened: _Optional[_Union[_session_pb2.Opened, _Mapping]] = ..., result: _Optional[_Union[_session_pb2.TickResult, _Mapping]] = ..., probes: _Optional[_Union[_probe_pb2.ProbeBatch, _Mapping]] = ..., epoch: _Optional[int] = ..., view: _Optional[_Union[_session_pb2.SessionView, _Mapping]] = ...) -> None: ...

class Repeat(_message.Message):
    __slots__ = ("tick", "retunes")
    TICK_FIELD_NUMBER: _ClassVar[int]
    RETUNES_FIELD_NUMBER: _ClassVar[int]
    tick: _session_pb2.Tick
    retunes: _containers.RepeatedCompositeFieldContainer[_common_pb2.Tuning]
    def __init__(self, tick: _Optional[_Union[_session_pb2.Tick, _Mapping]] = ..., retunes: _Optional[_Iterable[_Union[_common_pb2.Tuning, _Mapping]]] = ...) -> None: ...
