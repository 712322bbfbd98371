"""What a host has sent since the last durable tick."""

from collections import deque
from typing import NamedTuple

from . import v1

_DONE = 2**32
_BYTES_OF_AN_ENTRY = 200


class Position(NamedTuple):
    """How far a session has come."""

    tick: int
    # The round whose answers it waits for, or _DONE.
    round: int

    @property
    def next_tick(self) -> int:
        """The tick that the next message belongs to."""
        return self.tick + (self.round == _DONE)


# Before a session's first reply.
NOWHERE = Position(-1, _DONE)


def position_after(reply: v1.PlayResponse) -> Position | None:
    """None for a reply that leaves the session where it was."""
    match reply.WhichOneof("kind"):
        case "opened":
            return Position(reply.opened.tick, _DONE)
        case "result":
            return Position(reply.result.tick, _DONE)
        case "probes":
            return Position(reply.probes.tick, reply.probes.round)
    return None


class _Sent(NamedTuple):
    wire: bytes
    retunes: list[str]
    led_to: Position

    @property
    def size(self) -> int:
        return _BYTES_OF_AN_ENTRY + len(self.wire) + sum(map(len, self.retunes))

    def again(self) -> v1.PlayRequest:
        request = v1.PlayRequest.FromString(self.wire)
        if not request.HasField("tick"):
            return request
        retunes = [v1.Tuning(text=text) for text in self.retunes]
        return v1.PlayRequest(repeat=v1.Repeat(tick=request.tick, retunes=retunes))


class Tail:
    def __init__(self) -> None:
        self.digest = 0
        self._start = NOWHERE
        self._sent: deque[_Sent] = deque()
        self._size = 0

    @property
    def end(self) -> Position:
        return self._sent[-1].led_to if self._sent else self._start

    def push(self, wire: bytes | None, reply: v1.PlayResponse) -> None:
        """Keeps an encoded request, unless its reply says that it changed nothing."""
        led_to = position_after(reply)
        if led_to is None:
            return
        self.digest = reply.digest
        if wire is None:
            self._start = led_to
            return
        retunes = reply.result.retunes or reply.probes.retunes
        self._sent.append(_Sent(wire, [retune.text for retune in retunes], led_to))
        self._size += self._sent[-1].size

    def forget(self, durable_tick: int, most_bytes: int) -> bool:
        """Drops what is durable or does not fit, and tells whether there was any."""
        before = len(self._sent)
        while self._sent and (
            self._sent[0].led_to.tick <= durable_tick or self._size > most_bytes
        ):
            oldest = self._sent.popleft()
            self._size -= oldest.size
            self._start = oldest.led_to
        return len(self._sent) < before

    def since(self, position: Position) -> list[v1.PlayRequest] | None:
        """The messages that lead from `position` to the end, if it has them all."""
        if position < self._start:
            return None
        return [sent.again() for sent in self._sent if sent.led_to > position]
