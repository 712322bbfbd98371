"""Lets `defilade run` play and judge scenarios on Bullet.

To the runner, the bridge is a service that hosts the level and moves the bodies. It
leaves both to the example's engine, which is the host of a session on the real service.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import defilade
import grpc
from defilade import v1
from defilade.v1 import service_pb2_grpc
from skirmish.character import Character
from skirmish.engine import LONGEST_STEP_S, Engine

from .scenery import Scenery


@contextmanager
def bridge(client: defilade.Client) -> Iterator[str]:
    """Gives the endpoint for the runner."""
    server = grpc.server(ThreadPoolExecutor(2))
    service_pb2_grpc.add_DefiladeServiceServicer_to_server(_Bridge(client), server)  # type: ignore[no-untyped-call]
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.stop(None)


class _Bridge(service_pb2_grpc.DefiladeServiceServicer):
    def __init__(self, client: defilade.Client) -> None:
        self._client = client
        self._files: dict[str, bytes] = {}

    def GetLevel(
        self, request: v1.GetLevelRequest, context: grpc.ServicerContext
    ) -> v1.GetLevelResponse:
        context.abort(grpc.StatusCode.NOT_FOUND, "every file has to be uploaded")

    def UploadLevel(
        self, chunks: Iterator[v1.UploadLevelRequest], _: grpc.ServicerContext
    ) -> v1.UploadLevelResponse:
        file = b"".join(part.chunk for part in chunks)
        self._files[defilade.level_hash(file)] = file
        return v1.UploadLevelResponse(level={"hash": defilade.level_hash(file)})

    def Play(
        self, requests: Iterator[v1.PlayRequest], context: grpc.ServicerContext
    ) -> Iterator[v1.PlayResponse]:
        first = next(requests)
        if not first.HasField("open"):
            context.abort(grpc.StatusCode.UNIMPLEMENTED, "the bridge cannot resume")
        opening, scenery = first.open, Scenery(first.open, self._files)
        opening.ClearField("level")
        opening.traces = v1.TRACES_ENGINE
        for actor in opening.actors:
            actor.movement = v1.MOVEMENT_MODE_ENGINE
        with self._client.open(opening, answer=scenery.answer, resume=None) as session:
            engine = Engine(session, scenery)
            yield v1.PlayResponse(opened=session.opened)
            while (request := next(requests)).HasField("tick"):
                yield v1.PlayResponse(
                    result=_play(request.tick, session, engine, scenery)
                )
        yield v1.PlayResponse(closed={"reason": v1.CLOSE_REASON_HOST})


class _Scripted(Character):
    """A body that the scenario places itself. Bullet only answers its casts."""

    def __init__(self, body: v1.Body) -> None:
        self._body = body

    def report(self) -> v1.Body:
        return self._body

    def obey(self, cover: v1.CoverOutput, dt: float) -> None:
        pass

    def settle(self, dt: float) -> None:
        pass

    def remove(self) -> None:
        pass


def _play(
    tick: v1.Tick, session: defilade.Session, engine: Engine, scenery: Scenery
) -> v1.TickResult:
    is_done = [scenery.obey(command) for command in tick.commands]
    scenery.advance(min(tick.dt, LONGEST_STEP_S))
    rest = [it for it, done in zip(tick.commands, is_done, strict=True) if not done]
    for command in rest:
        if command.HasField("spawn"):
            command.spawn.movement = v1.MOVEMENT_MODE_ENGINE
        if command.HasField("teleport"):
            handle = session.names.number(v1.NAME_TABLE_ACTORS, command.teleport.actor)
            feet = scenery.axes.point(command.teleport.position)
            engine.characters[handle or 0].teleport(feet)
    for given in (it for it in tick.inputs if it.HasField("body")):
        named = session.names.number(v1.NAME_TABLE_ACTORS, given.actor)
        handle = given.handle if named is None else named
        engine.characters[handle].remove()
        engine.characters[handle] = _Scripted(given.body)
    result = engine.frame(v1.Tick(dt=tick.dt, inputs=tick.inputs, commands=rest)).result
    for index in (index for index, done in enumerate(is_done) if done):
        result.results.insert(index, v1.CommandResult())
    # The runner judges each body where its move has left it.
    for actor in result.actors:
        body = engine.characters[actor.handle].report()
        for name in "position", "velocity", "facing":
            getattr(actor, name).CopyFrom(getattr(body, name))
        actor.grounded, actor.crouched = body.grounded, body.crouched
    return result
