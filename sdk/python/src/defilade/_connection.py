"""The gRPC channel, and the streams on it."""

import queue
import re
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import grpc

from . import _errors, v1
from ._errors import BadConfiguration, ConnectFailed, Error, LinkLost
from .v1.service_pb2_grpc import DefiladeServiceStub

DEFAULT_ENDPOINT = "http://127.0.0.1:9460"

_ENDPOINT = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[\w.-]+|\[[\da-fA-F:.]+\])(?::(?P<port>\d+))?/*"
)
_RETRY_PAUSE_S = 0.05
_OPTIONS = [
    ("grpc.enable_http_proxy", 0),
    # The view of a session holds all its shapes, which took many messages to send.
    ("grpc.max_receive_message_length", 256 << 20),
    ("grpc.keepalive_time_ms", 2_000),
    ("grpc.keepalive_timeout_ms", 4_000),
    ("grpc.http2.ping_timeout_ms", 4_000),
    ("grpc.http2.max_pings_without_data", 0),
    # A restarted sidecar is back in moments, and gRPC would wait for seconds.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 250),
    ("grpc.use_local_subchannel_pool", 1),
]


class Connection:
    """A channel whose calls all carry the token."""

    def __init__(self, endpoint: str, token: str | None, ca_file: Path | None) -> None:
        token = (token or "").strip()
        if not (token.isascii() and token.isprintable()):
            raise BadConfiguration("a token must be printable ASCII")
        self._endpoint = endpoint
        self._metadata = (("authorization", f"Bearer {token}"),) if token else ()
        self._channel = _channel(endpoint, ca_file)
        self._stub = DefiladeServiceStub(self._channel)  # type: ignore[no-untyped-call]

    def wait_until_up(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        check: Any = self._channel.unary_unary("/grpc.health.v1.Health/Check")
        while True:
            try:
                check(b"", timeout=max(until - time.monotonic(), 1.0))
                return
            except grpc.RpcError as status:
                silent = grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED
                if status.code() not in silent:
                    return
                if time.monotonic() >= until:
                    why = f"cannot connect to {self._endpoint}: {status.details()}"
                    raise ConnectFailed(why) from None
            time.sleep(_RETRY_PAUSE_S)

    def call(self, method: str, request: object) -> Any:
        """Gives the reply, or the stream of replies."""
        try:
            return getattr(self._stub, method)(request, metadata=self._metadata)
        except grpc.RpcError as status:
            raise _errors.of_call(status) from None
        except ValueError:
            # This is how gRPC reports a channel that was closed.
            raise Error("the client is closed") from None

    def close(self) -> None:
        self._channel.close()


class Stream:
    """Both directions of one Play stream. Only `receive` can wait."""

    def __init__(self, connection: Connection, first: v1.PlayRequest) -> None:
        self._requests: queue.SimpleQueue[v1.PlayRequest | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[v1.PlayResponse | Error] = queue.SimpleQueue()
        self.send(first)
        self._call = connection.call("Play", iter(self._requests.get, None))
        arguments = self._call, self._replies
        threading.Thread(target=_read, args=arguments, daemon=True).start()

    def send(self, request: v1.PlayRequest) -> None:
        self._requests.put(request)

    def receive(self, seconds: float) -> v1.PlayResponse | None:
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            return None
        if isinstance(reply, Error):
            self._replies.put(reply)
            raise reply
        return reply

    def finish(self) -> None:
        """Ends the stream once what was sent has gone out."""
        self._requests.put(None)

    def cancel(self) -> None:
        self.finish()
        self._call.cancel()

    def __del__(self) -> None:
        self.finish()


def _read(
    call: Iterator[v1.PlayResponse],
    replies: queue.SimpleQueue[v1.PlayResponse | Error],
) -> None:
    try:
        for reply in call:
            replies.put(reply)
        replies.put(LinkLost("the stream ended"))
    except grpc.RpcError as status:
        replies.put(_errors.of_stream(status))


def _channel(endpoint: str, ca_file: Path | None) -> grpc.Channel:
    if endpoint.startswith("unix:") and endpoint != "unix:":
        # The authority would be the escaped path, which is no valid host.
        authority = ("grpc.default_authority", "localhost")
        return grpc.insecure_channel(endpoint, [*_OPTIONS, authority])
    parts = _ENDPOINT.fullmatch(endpoint)
    if parts is None or int(parts["port"] or 0) > 65535:
        raise BadConfiguration(
            f"`{endpoint}` is not an endpoint: write `http://HOST:PORT`, "
            "`https://HOST:PORT`, `HOST:PORT` or `unix:PATH`"
        )
    is_secure = parts["scheme"] == "https"
    target = f"dns:///{parts['host']}:{parts['port'] or (443 if is_secure else 80)}"
    if not is_secure:
        return grpc.insecure_channel(target, _OPTIONS)
    try:
        roots = ca_file.read_bytes() if ca_file else None
    except OSError as error:
        raise BadConfiguration(f"cannot read {ca_file}: {error.strerror}") from None
    return grpc.secure_channel(target, grpc.ssl_channel_credentials(roots), _OPTIONS)
