"""A Play stream that outlives its connection, and the service at the other end."""

import enum
import time
from dataclasses import dataclass

from . import v1
from ._connection import Connection, Stream
from ._errors import Error, LinkLost, ProtocolError, Refused, SessionClosed
from ._tail import Tail, position_after

_FIRST_PAUSE_S = 0.005
_LONGEST_PAUSE_S = 0.25
_LONGEST_WAIT_S = 1.0
# A service without a store cannot count the faults of a tick itself.
_MOST_FAULTS = 3
_PASSING = v1.CLOSE_REASON_SHUTDOWN, v1.CLOSE_REASON_FAULT, v1.CLOSE_REASON_UNAVAILABLE
_CLOSE = v1.PlayRequest(close=v1.Close())


@dataclass(frozen=True)
class ResumePolicy:
    """How hard a session tries to outlive its connection."""

    timeout: float = 60.0
    """The seconds that it tries before a call raises `LinkLost`."""
    tail_bytes: int = 16 << 20
    """The most that it keeps of what it has sent, while the service's store fails."""


class _Phase(enum.Enum):
    UP = enum.auto()
    DOWN = enum.auto()
    RESUMING = enum.auto()
    CATCHING_UP = enum.auto()


@dataclass
class _Outage:
    """The time from a lost link to the next new reply."""

    since: float
    pause_s: float = 0.0
    faults: int = 0


class Link:
    """It advances only in `receive`. Without a policy, a lost link is the end."""

    def __init__(
        self,
        connection: Connection,
        policy: ResumePolicy | None,
        session_id: str,
        token: str,
        opening: v1.Open | None,
    ) -> None:
        """Sends `opening`, or without one asks for another host's session."""
        self.token = token
        self.is_durable = False
        # What a takeover found.
        self.view: v1.SessionView | None = None
        self._connection = connection
        self._policy = policy
        self._session_id = session_id
        # Until a checkpoint makes it needless.
        self._opening = opening
        self._epoch = 0 if opening is None else 1
        self._answered_epoch = 0
        self._tail = Tail()
        # The encoded message that has had no reply yet.
        self._awaited: bytes | None = None
        self._is_closing = False
        self._outage: _Outage | None = None
        self._retry_at = 0.0
        self._replies_to_skip = 0
        if opening is None:
            self._attempt()
        else:
            self._phase = _Phase.UP
            self._stream = Stream(connection, v1.PlayRequest(open=opening))

    def send(self, request: v1.PlayRequest) -> None:
        """The last message must have had its reply, unless this one is `Close`."""
        if request.HasField("close"):
            self._is_closing = True
        elif self._policy:
            self._awaited = request.SerializeToString()
        if self._phase in (_Phase.UP, _Phase.CATCHING_UP):
            self._stream.send(request)

    def wait(self) -> v1.PlayResponse:
        while (reply := self.receive(float("inf"))) is None:
            pass
        return reply

    def receive(self, until: float) -> v1.PlayResponse | None:
        """The next reply that the host has not had, or None once `until` has come."""
        while True:
            if self._phase is _Phase.DOWN:
                if pause_s := _seconds_until(min(until, self._retry_at)):
                    time.sleep(pause_s)
                if time.monotonic() < self._retry_at:
                    return None
                self._attempt()
            try:
                reply = self._stream.receive(_seconds_until(until))
                if reply is None:
                    if time.monotonic() >= until:
                        return None
                elif (news := self._hear(reply)) is not None:
                    return news
            except Error as error:
                self._suffer(error)

    def hang_up(self) -> None:
        self._stream.finish()

    def _attempt(self) -> None:
        # A takeover learns its epoch from the service.
        self._epoch += self._epoch > 0
        resume = v1.Resume(
            session_id=self._session_id,
            resume_token=self.token,
            epoch=self._epoch,
            answered_epoch=self._answered_epoch,
            awaited_tick=0 if self._awaited is None else self._tail.end.next_tick,
            open=self._opening,
        )
        self._stream = Stream(self._connection, v1.PlayRequest(resume=resume))
        self._phase = _Phase.RESUMING

    def _hear(self, reply: v1.PlayResponse) -> v1.PlayResponse | None:
        """None for a reply that only serves to resume."""
        kind = reply.WhichOneof("kind")
        if kind is None:
            raise ProtocolError("the service did not send a known kind of reply")
        self.is_durable = not reply.not_durable
        if self._policy is None:
            return reply
        news: v1.PlayResponse | None = reply
        if kind == "closed":
            if reply.closed.reason in _PASSING:
                raise SessionClosed(reply.closed.reason)
        elif kind == "resumed" and self._phase is _Phase.RESUMING:
            news = self._catch_up(reply)
        elif self._phase is _Phase.CATCHING_UP:
            news = self._skip(reply)
        if news is not None:
            self._answered_epoch, self._outage = self._epoch, None
            self._tail.push(self._awaited, news)
            self._awaited = None
            if self._tail.forget(reply.durable_tick, self._policy.tail_bytes):
                self._opening = None
        return news

    def _catch_up(self, reply: v1.PlayResponse) -> v1.PlayResponse | None:
        """Sends what the session has not had, or else gives the awaited reply."""
        resumed = reply.resumed
        kind = resumed.WhichOneof("last")
        last = v1.PlayResponse(digest=reply.digest)
        if kind is not None:
            getattr(last, kind).CopyFrom(getattr(resumed, kind))
        position = position_after(last)
        if position is None:
            raise ProtocolError("the service did not send the session's last reply")
        self.view = resumed.view if resumed.HasField("view") else None
        self._epoch = self._answered_epoch = resumed.epoch
        self._phase = _Phase.UP
        is_ahead = position > self._tail.end
        if not is_ahead:
            missed = self._tail.since(position)
            if missed is None or (not missed and reply.digest != self._tail.digest):
                return self._lose()
            if missed:
                self._phase, self._replies_to_skip = _Phase.CATCHING_UP, len(missed)
            if self._awaited is not None:
                missed.append(v1.PlayRequest.FromString(self._awaited))
            for request in missed:
                self._stream.send(request)
        if self._is_closing:
            self._stream.send(_CLOSE)
        return last if is_ahead else None

    def _skip(self, reply: v1.PlayResponse) -> v1.PlayResponse | None:
        self._replies_to_skip -= 1
        if self._replies_to_skip == 0:
            if reply.digest != self._tail.digest:
                return self._lose()
            self._phase = _Phase.UP
        return None

    def _lose(self) -> v1.PlayResponse:
        """What the service has is not the match that the host knows."""
        self._stream.send(_CLOSE)
        return v1.PlayResponse(closed=v1.Closed(reason=v1.CLOSE_REASON_SESSION_LOST))

    def _suffer(self, error: Error) -> None:
        """Plans the next attempt, and raises if the caller has to hear of the error."""
        if self._policy is None:
            raise error
        self._stream.cancel()
        now, was_up = time.monotonic(), self._phase is _Phase.UP
        outage = self._outage = self._outage or _Outage(now)
        self._phase, self._retry_at = _Phase.DOWN, now + outage.pause_s
        outage.pause_s = min(max(outage.pause_s * 2, _FIRST_PAUSE_S), _LONGEST_PAUSE_S)
        is_fault = (
            isinstance(error, SessionClosed) and error.reason == v1.CLOSE_REASON_FAULT
        )
        if isinstance(error, Refused) and was_up:
            # The message was too large to be read, and that ended the stream.
            self._awaited = None
        elif isinstance(error, SessionClosed | LinkLost | Refused) and not (
            is_fault and outage.faults == _MOST_FAULTS
        ):
            if now - outage.since < self._policy.timeout:
                outage.faults += is_fault
                return
            error = LinkLost(str(error))
        self._outage = None
        raise error


def _seconds_until(moment: float) -> float:
    return min(max(moment - time.monotonic(), 0.0), _LONGEST_WAIT_S)
