"""The crosshair, the health bar, and what the rules say of the player."""

from typing import Literal

from defilade import Frame, v1
from direct.gui.OnscreenText import OnscreenText
from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, NodePath, TextNode

from .arena import BOTS, PLAYER, PLAYER_HEALTH

_KEYS = (
    "WASD move    Q cover (hold to run there)    C crouch    Shift sprint    "
    "Space vault\nRight button aim    Left button fire    R reload    Esc quit"
)
_WHITE, _RED, _GREEN = (1, 1, 1, 1), (1, 0.25, 0.2, 1), (0.4, 1, 0.6, 1)


class Hud:
    def __init__(self, base: ShowBase) -> None:
        _text(base.a2dTopLeft, 0.05, -0.07, 0.042, TextNode.A_left).text = _KEYS
        self._foes = _text(base.a2dTopRight, -0.05, -0.09, 0.06, TextNode.A_right)
        self._cover = _text(base.a2dBottomLeft, 0.06, 0.15, 0.06, TextNode.A_left)
        self._ammo = _text(base.a2dBottomRight, -0.06, 0.07, 0.1, TextNode.A_right)
        _card(base.a2dBottomLeft, 0.055, 0.665, 0.065, 0.105).set_color(0, 0, 0, 1)
        self._health = _card(base.a2dBottomLeft, 0, 0.6, 0.07, 0.1)
        self._health.set_x(0.06)
        self._crosshair = base.aspect2d.attach_new_node("crosshair")
        for roll in 0, 90, 180, 270:
            _card(self._crosshair, 0.012, 0.036, -0.003, 0.003).set_r(roll)

    def show(self, frame: Frame) -> None:
        player = frame.actors[PLAYER]
        weapon = player.weapon
        colour = _GREEN if player.cover.target.aimed else _WHITE
        self._crosshair.set_color(*(_RED if weapon.feel.hostile else colour))
        self._health.set_sx(max(player.health / PLAYER_HEALTH, 0.001))
        self._health.set_color(*(_RED if player.state.injured else _WHITE))
        rounds = f"{weapon.magazine} / {weapon.reserve}"
        self._ammo.text = "reloading" if weapon.reload_left else rounds
        standing = sum(frame.actors[name].health > 0 for name in BOTS)
        self._foes.text = f"{standing} of {len(BOTS)} bots standing"
        self._cover.text = (
            "waiting for the service" if frame.is_stale else describe(player)
        )


def describe(actor: v1.ActorOutput) -> str:
    cover = actor.cover
    if actor.health <= 0:
        return "down"
    if cover.phase != v1.COVER_PHASE_COVER:
        return {
            v1.COVER_PHASE_RUNNING: "running to cover",
            v1.COVER_PHASE_SLIDING: "sliding into cover",
        }.get(cover.phase, "in the open")
    words = ["low cover" if cover.low else "high cover"]
    if cover.edge_left or cover.edge_right:
        words.append(f"at the {'left' if cover.edge_left else 'right'} edge")
    if cover.aim_pose > v1.AIM_POSE_NONE:
        pose = v1.AimPose.Name(cover.aim_pose).removeprefix("AIM_POSE_")
        words.append(f"aiming {pose.lower().replace('_', ' ')}")
    if cover.blind_fire > v1.BLIND_FIRE_NONE:
        words.append("firing blind")
    return ", ".join(words)


def _text(
    parent: NodePath, x: float, y: float, size: float, align: Literal[0, 1]
) -> OnscreenText:
    return OnscreenText(
        parent=parent,
        pos=(x, y),
        scale=size,
        align=align,
        fg=_WHITE,
        shadow=(0, 0, 0, 0.8),
        mayChange=True,
    )


def _card(
    parent: NodePath, left: float, right: float, low: float, high: float
) -> NodePath:
    cards = CardMaker("card")
    cards.set_frame(left, right, low, high)
    return parent.attach_new_node(cards.generate())
