"""A soldier as it is drawn, posed from its actor's output."""

import math

from defilade import v1
from panda3d.core import NodePath, Point3, Vec3

from .character import Character
from .stage import Triple, box

_CLOTH = (0.2, 0.22, 0.25)
_METAL = (0.1, 0.1, 0.11)
_SKIN = (0.87, 0.66, 0.52)
_BONE_M = 0.44
_BLEND_PER_S = 12


class Figure:
    def __init__(self, scene: NodePath, colour: Triple) -> None:
        self.root = scene.attach_new_node("figure")
        self._hips = _joint(self.root, 0, 0, 0)
        self._legs = [self._leg(side * 0.11) for side in (-1, 1)]
        self._chest = _joint(self._hips, 0, 0, 0)
        box(self._chest, (0, 0, 0.06), (0.36, 0.22, 0.16), _CLOTH)
        box(self._chest, (0, 0, 0.35), (0.42, 0.26, 0.44), colour)
        box(self._chest, (0, -0.18, 0.36), (0.28, 0.12, 0.32), _CLOTH)
        box(self._chest, (0, 0.01, 0.68), (0.19, 0.2, 0.22), _SKIN)
        box(self._chest, (0, 0, 0.78), (0.24, 0.26, 0.12), colour)
        self._arms = _joint(self._chest, 0, 0, 0.5)
        box(self._arms, (0.25, 0.12, -0.04), (0.11, 0.38, 0.12), colour)
        box(self._arms, (-0.06, 0.27, -0.04), (0.11, 0.56, 0.12), colour).set_h(-38)
        box(self._arms, (0.17, 0.42, 0.03), (0.06, 0.52, 0.11), _METAL)
        box(self._arms, (0.17, 0.8, 0.05), (0.03, 0.3, 0.03), _METAL)
        self._muzzle = _joint(self._arms, 0.17, 0.95, 0.05)
        self._crouch = self._aim = self._fall = self._stride = 0.0

    @property
    def muzzle(self) -> Point3:
        return Point3(self._muzzle.get_pos(self.root.get_parent()))

    def pose(
        self, body: Character, actor: v1.ActorOutput, aim: Vec3 | None, dt: float
    ) -> None:
        blend = min(1, _BLEND_PER_S * dt)
        self._crouch += (body.is_crouched - self._crouch) * blend
        self._aim += ((aim is not None) - self._aim) * blend
        self._fall += ((actor.health <= 0) - self._fall) * blend / 2
        speed = body.velocity.xy.length()
        self._stride += speed * dt * 3.2
        heading = math.degrees(math.atan2(-body.facing.x, body.facing.y))
        self.root.set_pos(body.feet + Vec3.up() * 0.2 * self._fall)
        self.root.set_hpr(heading, 88 * self._fall, 0)

        # `lower` brings the head under the top of the wall.
        hips_m = max(0.3, 0.87 - 0.45 * self._crouch - actor.cover.lower)
        bend = math.degrees(math.acos(hips_m / (2 * _BONE_M)))
        self._hips.set_z(hips_m)
        for side, (thigh, shin) in zip((-1, 1), self._legs, strict=True):
            swing = side * math.sin(self._stride) * min(speed * 12, 35)
            thigh.set_p(bend + swing)
            shin.set_p(-2 * bend - max(0, -swing))
        stoop = 25 * self._crouch
        self._chest.set_p(-stoop)
        pitch = math.degrees(math.asin(aim.normalized().z)) if aim else 0
        self._arms.set_p(stoop + pitch * self._aim - 40 * (1 - self._aim))

    def _leg(self, x: float) -> tuple[NodePath, NodePath]:
        thigh = _joint(self._hips, x, 0, 0)
        box(thigh, (0, 0, -_BONE_M / 2), (0.16, 0.18, _BONE_M + 0.06), _CLOTH)
        shin = _joint(thigh, 0, 0, -_BONE_M)
        box(shin, (0, 0, -_BONE_M / 2), (0.13, 0.15, _BONE_M), _CLOTH)
        box(shin, (0, 0.05, 0.05 - _BONE_M), (0.14, 0.27, 0.1), _METAL)
        return thigh, shin


def _joint(parent: NodePath, x: float, y: float, z: float) -> NodePath:
    joint = parent.attach_new_node("joint")
    joint.set_pos(x, y, z)
    return joint
