"""The least of a service that `defilade run` plays scenarios on.

An engine's bridge fills in `play`.
"""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import takewhile

import defilade
import grpc
from defilade import v1

from .scripted import scripted_service


class RunnerService:
    def __init__(self) -> None:
        # The uploaded level files, by their hashes.
        self.files: dict[str, bytes] = {}

    @abstractmethod
    def play(
        self, opening: v1.Open, ticks: Iterator[v1.Tick]
    ) -> Iterator[v1.PlayResponse]:
        """Gives `opened`, and then a result for each tick."""

    def GetLevel(
        self, request: v1.GetLevelRequest, context: grpc.ServicerContext
    ) -> v1.GetLevelResponse:
        context.abort(grpc.StatusCode.NOT_FOUND, "every file has to be uploaded")

    def UploadLevel(
        self, chunks: Iterator[v1.UploadLevelRequest], _: grpc.ServicerContext
    ) -> v1.UploadLevelResponse:
        file = b"".join(part.chunk for part in chunks)
        self.files[defilade.level_hash(file)] = file
        return v1.UploadLevelResponse(level={"hash": defilade.level_hash(file)})

    def Play(
        self, requests: Iterator[v1.PlayRequest], context: grpc.ServicerContext
    ) -> Iterator[v1.PlayResponse]:
        first = next(requests)
        if not first.HasField("open"):
            context.abort(grpc.StatusCode.UNIMPLEMENTED, "the bridge cannot resume")
        ticks = takewhile(lambda request: request.HasField("tick"), requests)
        yield from self.play(first.open, (request.tick for request in ticks))
        yield v1.PlayResponse(closed={"reason": v1.CLOSE_REASON_HOST})


def serving(service: RunnerService) -> AbstractContextManager[str]:
    """Gives the endpoint for the runner."""
    return scripted_service(
        GetLevel=service.GetLevel, UploadLevel=service.UploadLevel, Play=service.Play
    )


def object_number(shape_id: str) -> int:
    """FNV-1a, as the service numbers the shapes that it hosts."""
    number = 0xCBF29CE484222325
    for byte in shape_id.encode():
        number = (number ^ byte) * 0x100000001B3 % 2**64
    return number
