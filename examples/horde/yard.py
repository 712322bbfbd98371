"""The level, in metres with Z up: a walled yard with a fort of crates in its middle."""

from defilade import v1

CRATE_HEALTH = 250
GATES = [v1.Vec3(x=18), v1.Vec3(y=18), v1.Vec3(x=-18), v1.Vec3(y=-18)]
CORNERS = [v1.Vec3(x=x, y=y) for x, y in [(14, 14), (-14, 14), (-14, -14), (14, -14)]]


def block(
    name: str, at: tuple[float, float], size: tuple[float, float, float]
) -> v1.Shape:
    """A box that stands on the ground."""
    (x, y), (length, width, height) = at, size
    center = v1.Vec3(x=x, y=y, z=height / 2)
    box = v1.Box(center=center, size=v1.Vec3(x=length, y=width, z=height))
    return v1.Shape(id=name, box=box)


def crates() -> list[v1.Shape]:
    """The fort: two crates on each side, which shots and blasts wear down."""
    places = [(x, y) for x in (-3.0, 3.0) for y in (-0.6, 0.6)]
    places += [(y, x) for x, y in places]
    shapes = [block(f"crate_{n}", at, (1.2, 1.2, 1.25)) for n, at in enumerate(places)]
    for shape in shapes:
        shape.health = CRATE_HEALTH
    return shapes


def level() -> v1.Level:
    ground = v1.Box(min=v1.Vec3(x=-22, y=-22, z=-1), max=v1.Vec3(x=22, y=22))
    shapes = [v1.Shape(id="ground", box=ground), *crates()]
    # Each side has the yard's wall, a screen before its gate, and two barricades.
    side: list[tuple[float, ...]] = [
        (22, 0, 0.5, 44, 4),
        (15, 0, 0.5, 8, 3),
        (10, 4, 0.5, 3, 1.1),
        (8, -5, 0.5, 2.5, 1.1),
    ]
    for turn in range(4):
        shapes += [
            block(f"wall_{turn}_{n}", (x, y), (length, width, height))
            for n, (x, y, length, width, height) in enumerate(side)
        ]
        side = [(-y, x, width, length, height) for x, y, length, width, height in side]
    return v1.Level(shapes=shapes, generate_cover_nodes=True)
