"""Lets `defilade run` play and judge scenarios on Bullet.

To the runner, the bridge is a service that hosts the level and moves the bodies. It
leaves both to the example's engine, which is the host of a session on the real service.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager

import defilade
from defilade import v1
from skirmish.character import Character
from skirmish.engine import LONGEST_STEP_S, Engine

from ..runner_service import RunnerService, serving
from .scenery import Scenery


def bridge(client: defilade.Client) -> AbstractContextManager[str]:
    """Gives the endpoint for the runner."""
    return serving(_Bridge(client))


class _Bridge(RunnerService):
    def __init__(self, client: defilade.Client) -> None:
        super().__init__()
        self._client = client

    def play(
        self, opening: v1.Open, ticks: Iterator[v1.Tick]
    ) -> Iterator[v1.PlayResponse]:
        scenery = Scenery(opening, self.files)
        opening.ClearField("level")
        opening.traces = v1.TRACES_ENGINE
        for actor in opening.actors:
            actor.movement = v1.MOVEMENT_MODE_ENGINE
        with self._client.open(opening, answer=scenery.answer, resume=None) as session:
            engine = Engine(session, scenery)
            yield v1.PlayResponse(opened=session.opened)
            for tick in ticks:
                yield v1.PlayResponse(result=_play(tick, session, engine, scenery))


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
