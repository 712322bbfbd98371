"""The gRPC channels of one client: the newest, and older ones that still have calls."""

import re
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import grpc

from ._errors import BadConfiguration, Error
from .v1.service_pb2_grpc import DefiladeServiceStub

_ENDPOINT = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[\w.-]+|\[[\da-fA-F:.]+\])(?::(?P<port>\d+))?/*"
)
_OPTIONS = [
    ("grpc.enable_http_proxy", 0),
    # A snapshot, or the view of a session, is one message however large the session is.
    ("grpc.max_receive_message_length", -1),
    ("grpc.keepalive_time_ms", 2_000),
    ("grpc.keepalive_timeout_ms", 4_000),
    ("grpc.http2.ping_timeout_ms", 4_000),
    ("grpc.http2.max_pings_without_data", 0),
    # Despite its name, this limits the handshake, during which there are no pings.
    ("grpc.min_reconnect_backoff_ms", 6_000),
    # A restarted sidecar is back in moments, and gRPC would wait for seconds.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 250),
    # Otherwise a new channel would share the socket and the back-off of an old one.
    ("grpc.use_local_subchannel_pool", 1),
]


class Channel:
    """One connection to the endpoint, and the number of calls that use it."""

    def __init__(self, channel: grpc.Channel) -> None:
        self.grpc = channel
        self.stub = DefiladeServiceStub(channel)  # type: ignore[no-untyped-call]
        self.calls = 0


class Channels:
    """Gives each call the newest channel, and closes an older one after its last call.

    A TCP balancer chooses a replica for each connection, so only a new channel can
    reach another replica. Threads can share this.
    """

    def __init__(self, endpoint: str, ca_file: Path | None) -> None:
        self._dial = _dialer(endpoint, ca_file)
        self._lock = threading.Lock()
        self._newest: Channel | None = None
        self._open: set[Channel] = set()
        self._is_closed = False

    def acquire(self) -> Channel:
        """The channel for one call, which must `release` it when it is over."""
        with self._lock:
            if self._is_closed:
                raise Error("the client is closed")
            if self._newest is None:
                self._newest = Channel(self._dial())
                self._open.add(self._newest)
            self._newest.calls += 1
            return self._newest

    def release(self, channel: Channel) -> None:
        with self._lock:
            channel.calls -= 1
            self._close_if_unused(channel)

    def retire(self, channel: Channel) -> None:
        """Keeps later calls off this channel. Those that are on it go on.

        Sessions that fail together all retire the same channel, and so share the next.
        """
        with self._lock:
            if channel is self._newest:
                self._newest = None
                self._close_if_unused(channel)

    def close(self) -> None:
        with self._lock:
            self._is_closed, self._newest = True, None
            channels, self._open = self._open, set()
        for channel in channels:
            channel.grpc.close()

    def _close_if_unused(self, channel: Channel) -> None:
        if channel.calls == 0 and channel is not self._newest and channel in self._open:
            self._open.remove(channel)
            # Closing waits for the channel's own thread, on which streams are released.
            threading.Thread(target=channel.grpc.close, daemon=True).start()


def _dialer(endpoint: str, ca_file: Path | None) -> Callable[[], grpc.Channel]:
    if endpoint.startswith("unix:") and endpoint != "unix:":
        # The authority would be the escaped path, which is no valid host.
        authority = ("grpc.default_authority", "localhost")
        return partial(grpc.insecure_channel, endpoint, [*_OPTIONS, authority])
    parts = _ENDPOINT.fullmatch(endpoint)
    if parts is None or int(parts["port"] or 0) > 65535:
        raise BadConfiguration(
            f"`{endpoint}` is not an endpoint: write `http://HOST:PORT`, "
            "`https://HOST:PORT`, `HOST:PORT` or `unix:PATH`"
        )
    is_secure = parts["scheme"] == "https"
    target = f"dns:///{parts['host']}:{parts['port'] or (443 if is_secure else 80)}"
    if not is_secure:
        return partial(grpc.insecure_channel, target, _OPTIONS)
    try:
        roots = ca_file.read_bytes() if ca_file else None
    except OSError as error:
        raise BadConfiguration(f"cannot read {ca_file}: {error.strerror}") from None
    credentials = grpc.ssl_channel_credentials(roots)
    return partial(grpc.secure_channel, target, credentials, _OPTIONS)
