"""The level and those who fight in it. Metres, with X east, Y north and Z up."""

from typing import NamedTuple

from defilade import v1

from .axes import Axes
from .physics import Physics

PLAYER = "player"


class Block(NamedTuple):
    """A box that stands on the ground, by the middle of its base."""

    name: str
    material: str
    x: float
    y: float
    size: tuple[float, float, float]


BLOCKS = [
    Block("hut", "plaster", -3.5, -7, (3, 2.4, 2.6)),
    Block("barrier", "concrete", 1.5, -3, (5, 0.5, 1.1)),
    Block("west-crate", "wood", -6.5, 0, (1.6, 1.2, 1.15)),
    Block("east-crate", "wood", 7.5, -1, (1.6, 1.2, 1.15)),
    Block("container", "steel", 9, 6, (2.4, 6, 2.6)),
    Block("west-line", "concrete", -4.5, 8, (3.5, 0.5, 1.1)),
    Block("east-line", "concrete", 3, 9, (3.5, 0.5, 1.1)),
    Block("far-crate", "wood", -0.8, 13, (1.6, 1.2, 1.15)),
    Block("tower", "plaster", -9, 13, (3, 3, 5)),
    Block("north-wall", "brick", 0, 18.25, (27, 0.5, 3.2)),
    Block("south-wall", "brick", 0, -16.25, (27, 0.5, 3.2)),
    Block("west-wall", "brick", -13.25, 1, (0.5, 34, 3.2)),
    Block("east-wall", "brick", 13.25, 1, (0.5, 34, 3.2)),
]
GROUND_SIZE_M = 40

_STARTS = {PLAYER: (-3.5, -10), "ash": (-4.5, 11), "birch": (3.5, 12), "cedar": (0, 16)}
BOTS = [name for name in _STARTS if name != PLAYER]
_NODE_GAP_M = 0.45
PLAYER_HEALTH = 400
_TUNING = f"""
cover:
  blind_fire: true
  sprint_vault: true
  sticky_to_sides: true
  swat_turn: true
weapons:
  rifle:
    magazine_size: 30
    reload_s: 1.5
    primary:
      fire_mode: full_auto
      max_ammo: 600
      spread_deg: 0.6
      head_multiplier: 2
profiles:
  {PLAYER}:
    state:
      max_health: {PLAYER_HEALTH}
"""


def shapes() -> list[v1.Shape]:
    ground = v1.Box(center={"z": -0.5}, size=_vector(GROUND_SIZE_M, GROUND_SIZE_M, 1))
    return [v1.Shape(id="ground", box=ground)] + [
        v1.Shape(
            id=name, box=v1.Box(center=_vector(x, y, h / 2), size=_vector(w, d, h))
        )
        for name, _, x, y, (w, d, h) in BLOCKS
    ]


def build() -> Physics:
    physics = Physics(Axes(v1.COORDINATES_Z_UP))
    for number, shape in enumerate(shapes(), start=1):
        physics.add_shape(shape, number)
    return physics


def spawn(name: str) -> v1.Spawn:
    is_player = name == PLAYER
    return v1.Spawn(
        id=name,
        position=_vector(*_STARTS[name], 0),
        look=v1.Vec3(y=1 if is_player else -1),
        team="blue" if is_player else "red",
        weapons=v1.Loadout(names=["rifle"]),
        profile=PLAYER if is_player else "",
        ai=None if is_player else v1.Ai(),
        cover_target=is_player,
    )


def opening(seed: int) -> v1.Open:
    """With engine traces, the service hears of no geometry: only where bots can hide."""
    return v1.Open(
        coordinates=v1.COORDINATES_Z_UP,
        traces=v1.TRACES_ENGINE,
        seed=seed,
        level=v1.Level(cover_nodes=_nodes()),
        tuning=v1.Tuning(text=_TUNING),
        actors=[spawn(name) for name in _STARTS],
    )


def _nodes() -> list[v1.CoverNode]:
    """One behind each low block in the bots' half, facing south."""
    return [
        v1.CoverNode(
            id=name,
            position=_vector(x, y + depth / 2 + _NODE_GAP_M, 0),
            forward=v1.Vec3(y=-1),
            height=height,
        )
        for name, _, x, y, (_, depth, height) in BLOCKS
        if y > 5 and height < 1.4
    ]


def _vector(x: float, y: float, z: float) -> v1.Vec3:
    return v1.Vec3(x=x, y=y, z=z)
