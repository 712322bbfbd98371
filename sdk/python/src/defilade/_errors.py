"""What can go wrong in a call."""

from typing import Any

import grpc

from . import v1

_REFUSAL_TRAILER = "defilade-refusal-bin"
_CLOSE_REASONS = {
    v1.CLOSE_REASON_HOST: "its host closed it",
    v1.CLOSE_REASON_ADMIN: "someone called CloseSession",
    v1.CLOSE_REASON_EXPIRED: (
        "it expired, as its host was away for longer than the service's "
        "--keep-lost-session"
    ),
    v1.CLOSE_REASON_SHUTDOWN: "the service is stopping",
    v1.CLOSE_REASON_FAULT: "the service met a fault of its own",
    v1.CLOSE_REASON_SUPERSEDED: "another host has taken it over",
    v1.CLOSE_REASON_SESSION_LOST: "it is lost, and cannot be resumed",
    v1.CLOSE_REASON_QUARANTINED: "one of its ticks brought it down three times",
    v1.CLOSE_REASON_UNAVAILABLE: "the service cannot resume it just now",
}


class Error(Exception):
    """The base of all that this package raises."""


class BadConfiguration(Error):
    """The endpoint, the token or the CA file cannot be used."""


class ConnectFailed(Error):
    """Nothing answered at the endpoint in time."""


class Unauthenticated(Error):
    """The token is missing or wrong."""


class Denied(Error):
    """The token does not allow this call."""


class LinkLost(Error):
    """A stream broke, and could not be resumed in time. The next call tries again."""


class ProbesUnanswered(Error):
    """A tick waits for its probes, and `Session.answer` is not set."""


class ProtocolError(Error):
    """The service sent something that the protocol does not allow here."""


class Refused(Error):
    """The service refused a message whole. Nothing changed, and a session goes on."""

    def __init__(self, refusal: v1.Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code
        self.field = refusal.field
        self.value = refusal.value
        self.rule = refusal.rule

    def __str__(self) -> str:
        subject = " = ".join(part for part in (self.field, self.value) if part)
        return f"{subject}: {self.rule}" if subject else self.rule


class SessionClosed(Error):
    """The session is over."""

    def __init__(self, reason: v1.CloseReason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        why = _CLOSE_REASONS.get(self.reason, f"the reason is {self.reason}")
        return f"the session is closed: {why}"


class CallFailed(Error):
    """A call failed for a reason other than a refusal."""

    def __init__(self, code: grpc.StatusCode, details: str) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return f"the call failed ({self.code.name}): {self.details}"


def of_call(status: grpc.RpcError) -> Error:
    trailers: Any = status.trailing_metadata()
    for key, value in trailers or ():
        if key == _REFUSAL_TRAILER:
            return Refused(v1.Refusal.FromString(value))
    details = status.details() or ""
    if status.code() == grpc.StatusCode.UNAUTHENTICATED:
        return Unauthenticated(details)
    if status.code() == grpc.StatusCode.PERMISSION_DENIED:
        return Denied(details)
    return CallFailed(status.code(), details)


def of_stream(status: grpc.RpcError) -> Error:
    """The same for a stream, where a failure that may pass is a lost link."""
    error = of_call(status)
    if isinstance(error, CallFailed) and error.code != grpc.StatusCode.UNIMPLEMENTED:
        return LinkLost(error.details)
    return error


def instead_of(expected: str, reply: v1.PlayResponse) -> Error:
    if reply.HasField("refusal"):
        return Refused(reply.refusal)
    if reply.HasField("closed"):
        return SessionClosed(reply.closed.reason)
    return ProtocolError(f"the service did not send {expected}")
