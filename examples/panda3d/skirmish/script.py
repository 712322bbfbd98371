"""A scripted player, who takes cover, turns a corner, aims over a wall and shoots."""

from collections.abc import Generator
from typing import TypeAlias

from defilade import Frame, v1

from .arena import BOTS, PLAYER

# It gives the player's input for a tick, and is sent that tick's frame.
Script: TypeAlias = Generator[v1.Input, Frame, None]

_NORTH, _EAST = v1.Vec3(y=1), v1.Vec3(x=1)
_STILL = v1.Vec3()
_HEAD_M = 1.45


def play() -> Script:
    frame = yield v1.Input(look=_NORTH, presses=v1.Presses(cover=1))
    while frame.actors[PLAYER].cover.phase != v1.COVER_PHASE_COVER:
        frame = yield v1.Input()
    while not any(event.HasField("corner_turned") for event in frame.events):
        frame = yield v1.Input(move=_EAST)
    # Holding the button in cover runs to the cover under the crosshair.
    barrier = v1.Vec3(x=1, y=-3.25, z=0.6)
    run = v1.Input(move=_STILL, look_at=barrier, buttons=v1.Buttons(cover=True))
    while not _is_at_low_cover(frame.actors[PLAYER].cover):
        frame = yield run
    while True:
        foes = [frame.actors[name] for name in BOTS]
        foe = min(foes, key=lambda it: (it.health <= 0, it.crouched))
        frame = yield _shoot(frame.actors[PLAYER], foe)


def _is_at_low_cover(cover: v1.CoverOutput) -> bool:
    return cover.phase == v1.COVER_PHASE_COVER and cover.low


def _shoot(player: v1.ActorOutput, foe: v1.ActorOutput) -> v1.Input:
    head = v1.Vec3(x=foe.position.x, y=foe.position.y, z=foe.position.z + _HEAD_M)
    is_up = player.cover.aim_pose == v1.AIM_POSE_OVER and not player.crouched
    buttons = v1.Buttons(aim=True, fire=is_up and not foe.crouched)
    return v1.Input(look_at=head, buttons=buttons)
