"""The match that every driver plays: the Panda3D example's, recorded once.

With engine traces, Bullet answers the probes and moves the bodies of the recording.
"""

from dataclasses import dataclass, field
from itertools import count

import defilade
from defilade import v1
from skirmish import arena, script
from skirmish.arena import BOTS, PLAYER
from skirmish.engine import Engine

from .driver import Failure

DT_S = 1 / 32
TICKS_AFTER_MERGE = 90
LONGEST_TICKS = 600
# A wedge that bots' stray rounds can hit, so that the match needs an upload.
MESH = b"v -12 17 0\nv 12 17 0\nv 12 18 3\nv -12 18 3\nf 1 2 3 4\n"
RAW_MOVE = v1.Vec3(x=-1)
REFUSED_COMMAND = v1.Command(despawn=v1.Despawn(actor="nobody"))
# By the ticks since the merge. The blast is wide enough to kill a bot wherever that hides.
_BLAST = v1.Explode(position=v1.Vec3(z=30), radius=50, damage=5000, instigator=PLAYER)
KIT_COMMANDS = {
    80: [v1.Command(explode=_BLAST)],
    85: [v1.Command(respawn=v1.Respawn(actor=BOTS[0]))],
}


@dataclass
class Match:
    opening: v1.Open
    ticks: list[v1.Tick] = field(default_factory=list)
    # The index of the tick that is two, when the one before it misses its deadline.
    merged: int = 0
    answers: dict[bytes, v1.Answer] = field(default_factory=dict)

    def answer(self, probe: v1.Probe) -> v1.Answer:
        """The level never changes, so a probe always has the same answer."""
        if (answer := self.answers.get(probe.SerializeToString())) is None:
            raise Failure(f"the recorded match never asked this:\n{probe}")
        return answer

    def halves(self) -> tuple[v1.Tick, v1.Tick]:
        """Two ticks that merge into `ticks[merged]`."""
        whole = self.ticks[self.merged]
        first = v1.Tick(dt=whole.dt / 2, commands=whole.commands[:1])
        second = v1.Tick(dt=whole.dt / 2, commands=whole.commands[1:])
        second.inputs.extend(whole.inputs)
        look_at = whole.inputs[0].look_at
        presses = {"reload": 1, "throw": 1}
        first.inputs.add(actor=PLAYER, move=RAW_MOVE, look_at=look_at, presses=presses)
        second.inputs[0].ClearField("look_at")
        second.inputs[0].presses.reload = second.inputs[0].presses.throw = 0
        if second.inputs[-1].body.teleported:
            first.inputs.append(second.inputs[-1])
            first.inputs[-1].body.position.x += 1
            second.inputs[-1].body.teleported = False
        return first, second


def record(client: defilade.Client, traces: v1.Traces) -> Match:
    match, physics = Match(_opening(client, traces)), arena.build()

    def answer(probe: v1.Probe) -> v1.Answer:
        key = probe.SerializeToString()
        return match.answers.setdefault(key, physics.answer(probe) or v1.Answer())

    with client.open(match.opening, answer=answer) as session:
        engine = Engine(session, physics) if traces == v1.TRACES_ENGINE else None
        player = script.play()
        entry, has_fired = next(player), False
        for index in count():
            entry.actor, entry.sequence = PLAYER, index + 1
            tick = v1.Tick(dt=DT_S, inputs=[entry])
            if index == 5:
                tick.commands.extend([_flag("Early"), REFUSED_COMMAND, _flag("Late")])
            if has_fired and not match.merged:
                tick.commands.append(_flag("Missed"))
                match.merged = index + 1
            elif index and index == match.merged:
                _make_worth_merging(tick, engine)
            elif match.merged:
                tick.commands.extend(KIT_COMMANDS.get(index - match.merged, []))
            frame = engine.frame(tick) if engine else session.tick(tick)
            match.ticks.append(tick)
            if match.merged and index == match.merged + TICKS_AFTER_MERGE:
                break
            if index == LONGEST_TICKS:
                raise Failure("the scripted player never fired")
            shots = (event for event in frame.events if event.HasField("shot_fired"))
            has_fired |= frame.actors[PLAYER].handle in (shot.actor for shot in shots)
            entry = player.send(frame)
    return match


def _make_worth_merging(tick: v1.Tick, engine: Engine | None) -> None:
    """Gives a tick all that a merge must not lose."""
    tick.commands.extend([_flag("First"), REFUSED_COMMAND, _flag("Second")])
    tick.inputs[0].move.SetInParent()
    tick.inputs[0].presses.reload = tick.inputs[0].presses.interact = 1
    tick.inputs[0].presses.throw = 1
    if engine:
        bot = [*engine.characters.values()][-1]
        bot.teleport(bot.feet)


def _flag(name: str) -> v1.Command:
    return v1.Command(set_flag=v1.SetFlag(actor=BOTS[0], tag=f"Flag.{name}"))


def _opening(client: defilade.Client, traces: v1.Traces) -> v1.Open:
    opening = arena.opening(seed=8)
    opening.traces = traces
    player = next(actor for actor in opening.actors if actor.id == PLAYER)
    player.weapons.names.append("grenade")
    if traces == v1.TRACES_HOSTED:
        opening.level.shapes.extend(arena.shapes())
        opening.level.mesh.hash = client.upload_level(MESH).hash
        opening.level.mesh.coordinates = v1.COORDINATES_Z_UP
        for actor in opening.actors:
            actor.movement = v1.MOVEMENT_MODE_HOSTED
    return opening
