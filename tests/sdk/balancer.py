"""A TCP balancer on loopback that picks backends in the order that a test gives."""

import socket
import threading
from collections import Counter
from contextlib import suppress
from typing import Self
from urllib.parse import urlsplit


class Balancer:
    """Backends are URLs. Its own `endpoint` has the scheme of the first."""

    def __init__(self, *order: str) -> None:
        self.accepted: Counter[str] = Counter()
        """How many connections each backend has been given."""
        self._order = list(order)
        self._lock = threading.Lock()
        self._clients: dict[socket.socket, str] = {}
        self._listener = socket.create_server(("127.0.0.1", 0))
        port = self._listener.getsockname()[1]
        self.endpoint = f"{urlsplit(order[0]).scheme}://127.0.0.1:{port}"
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def route(self, *order: str) -> None:
        """The next connections go to these in turn, and all later ones to the last.

        With none, connections are closed at once.
        """
        with self._lock:
            self._order = list(order)

    def connections_to(self, backend: str) -> int:
        """How many of its connections the clients have not closed."""
        with self._lock:
            return list(self._clients.values()).count(backend)

    def cut(self) -> None:
        """Breaks every connection."""
        with self._lock:
            for client in self._clients:
                _shut_down(client, socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        _shut_down(self._listener, socket.SHUT_RDWR)
        self._acceptor.join()
        self._listener.close()
        self.cut()

    def _accept(self) -> None:
        while True:
            try:
                client, _ = self._listener.accept()
            except OSError:
                return
            with self._lock:
                if not self._order:
                    client.close()
                    continue
                backend = self._order.pop(0) if self._order[1:] else self._order[0]
                self._clients[client] = backend
                self.accepted[backend] += 1
            arguments = client, backend
            threading.Thread(target=self._relay, args=arguments, daemon=True).start()

    def _relay(self, client: socket.socket, backend: str) -> None:
        address = "127.0.0.1", urlsplit(backend).port
        with suppress(OSError), socket.create_connection(address) as server:
            threading.Thread(target=_copy, args=(server, client), daemon=True).start()
            _copy(client, server)
        with self._lock:
            del self._clients[client]
            client.close()


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 16):
            sink.sendall(data)
    _shut_down(sink, socket.SHUT_WR)


def _shut_down(connection: socket.socket, how: int) -> None:
    with suppress(OSError):
        connection.shutdown(how)
