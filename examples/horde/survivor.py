"""A stand-in for a player. A real game sends its players' inputs in place of these."""

import math
from collections.abc import Iterable

from defilade import v1

KNIFE_M = 1.5
GRENADE_M = 7, 16
REVIVE_M = 1.0
CHEST_M = 1.2
LOB = 0.1
"""How much higher a throw is aimed, for each metre that it must go."""


def play(
    own: v1.ActorOutput,
    post: v1.Vec3,
    mates: Iterable[v1.ActorOutput],
    enemies: Iterable[v1.ActorOutput],
    time: float,
) -> v1.Input:
    """Revives a downed mate if there is one, and otherwise fights from its post."""
    downed = nearest(own, (mate for mate in mates if mate.state.downed_left))
    enemy = nearest(own, enemies)
    goal, reach = (downed.position, REVIVE_M) if downed else (post, 0.3)
    is_there = distance(own.position, goal) <= reach
    move = v1.Vec3() if is_there else toward(own.position, goal)
    wish = v1.Input(handle=own.handle, move=move)
    wish.buttons.interact = wish.buttons.crouch = bool(downed) and is_there
    if enemy and not downed:
        away, feet = distance(own.position, enemy.position), enemy.position
        wish.look_at.CopyFrom(v1.Vec3(x=feet.x, y=feet.y, z=feet.z + CHEST_M))
        wish.buttons.melee = away < KNIFE_M
        # It stands up for one second in two, and fires while its crosshair is on someone.
        beat = time + own.handle
        wish.buttons.aim = beat % 2 < 1
        wish.buttons.crouch = not wish.buttons.aim
        wish.buttons.fire = wish.buttons.aim and own.weapon.feel.hostile
        # Every sixth second it holds a grenade. Letting go throws it.
        in_range = GRENADE_M[0] < away < GRENADE_M[1]
        wish.buttons.throw = in_range and beat % 6 < 0.5
        if wish.buttons.throw or own.weapon.throw_arc:
            wish.look_at.z += away * LOB
    return wish


def nearest(
    own: v1.ActorOutput, others: Iterable[v1.ActorOutput]
) -> v1.ActorOutput | None:
    return min(others, key=lambda it: distance(own.position, it.position), default=None)


def distance(one: v1.Vec3, other: v1.Vec3) -> float:
    return math.hypot(other.x - one.x, other.y - one.y)


def toward(start: v1.Vec3, goal: v1.Vec3) -> v1.Vec3:
    length = distance(start, goal)
    return v1.Vec3(x=(goal.x - start.x) / length, y=(goal.y - start.y) / length)
