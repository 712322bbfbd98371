"""The arena as it is drawn. Everything is made of boxes."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from panda3d.core import (
    CardMaker,
    DirectionalLight,
    NodePath,
    Shader,
    Vec2,
    Vec3,
)

from . import arena

Triple: TypeAlias = tuple[float, float, float]

SKY = (0.66, 0.78, 0.9)
_TO_SUN = Vec3(0.55, -0.45, 0.7).normalized()
# A colour, and the size of a tile.
_MATERIALS = {
    "paving": ((0.6, 0.57, 0.52), Vec2(2, 2)),
    "concrete": ((0.78, 0.77, 0.74), Vec2(1.25, 3)),
    "plaster": ((0.9, 0.8, 0.62), Vec2(1.2, 0.6)),
    "brick": ((0.66, 0.4, 0.31), Vec2(0.6, 0.25)),
    "wood": ((0.7, 0.5, 0.27), Vec2(4, 0.23)),
    "steel": ((0.2, 0.48, 0.5), Vec2(0.3, 9)),
}


def build(scene: NodePath) -> None:
    sun = DirectionalLight("sun")
    sun.set_shadow_caster(True, 2048, 2048)
    sun.get_lens().set_film_size(48, 48)
    sun.get_lens().set_near_far(10, 80)
    lamp = scene.attach_new_node(sun)
    lamp.set_pos(_TO_SUN * 40)
    lamp.look_at(0, 0, 0)
    scene.set_light(lamp)
    source = Path(__file__).with_name("surface")
    vertex, fragment = (source.with_suffix(it).read_text() for it in (".vert", ".frag"))
    scene.set_shader(Shader.make(Shader.SL_GLSL, vertex, fragment))
    scene.set_shader_inputs(to_sun=_TO_SUN, haze=Vec3(*SKY), tile=Vec2())
    side_m = arena.GROUND_SIZE_M
    _block(scene, "paving", (0, 0, -0.5), (side_m, side_m, 1))
    for _, material, x, y, size in arena.BLOCKS:
        _block(scene, material, (x, y, size[2] / 2), size)


def box(parent: NodePath, centre: Triple, size: Triple, colour: Triple) -> NodePath:
    path = _cube().copy_to(parent)
    path.set_pos(*centre)
    path.set_scale(*size)
    path.set_color_scale(*colour, 1)
    return path


def glow(path: NodePath) -> NodePath:
    """Makes something show its own colour, whatever the light."""
    path.set_shader_off(1)
    path.set_light_off(1)
    return path


def _block(scene: NodePath, material: str, centre: Triple, size: Triple) -> None:
    colour, tile = _MATERIALS[material]
    box(scene, centre, size, colour).set_shader_input("tile", tile)


@cache
def _cube() -> NodePath:
    cube, cards = NodePath("cube"), CardMaker("face")
    cards.set_frame(-0.5, 0.5, -0.5, 0.5)
    cards.set_has_normals(True)
    for heading, pitch in (0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90):
        face = cube.attach_new_node(cards.generate())
        face.set_hpr(heading, pitch, 0)
        face.set_y(face, -0.5)
    cube.flatten_strong()
    return cube
