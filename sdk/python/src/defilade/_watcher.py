"""A spectator's end of a session."""

from collections.abc import Iterator
from typing import Self

import grpc

from . import v1
from ._connection import Replies
from ._errors import LinkLost, of_stream
from ._names import Names


class Watcher:
    """Iterates over a baseline, then updates, and last `closed`.

    One that reads too slowly gets a gap and a new baseline.
    """

    def __init__(self, call: Replies) -> None:
        """Use `Client.watch`."""
        self.names = Names()
        """The name tables, as of the latest message."""
        self._call = call
        self._is_over = False
        # Reading the baseline now makes a refusal come from `Client.watch`.
        self._first: v1.WatchResponse | None = self._read()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> v1.WatchResponse:
        if self._is_over:
            raise StopIteration
        message, self._first = self._first or self._read(), None
        self.names.learn(message.baseline.names or message.update.names)
        if message.HasField("closed"):
            self.close()
        return message

    def close(self) -> None:
        """Stops watching."""
        self._is_over = True
        self._call.cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> v1.WatchResponse:
        messages: Iterator[v1.WatchResponse] = self._call
        try:
            for message in messages:
                # A newer service may send kinds that this client does not know.
                if message.WhichOneof("kind"):
                    return message
        except grpc.RpcError as status:
            raise of_stream(status) from None
        raise LinkLost("the stream ended")
