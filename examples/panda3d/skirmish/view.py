"""The window: the figures, the camera over the shoulder, and the effects."""

from pathlib import Path

from defilade import Frame, v1
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    Filename,
    NodePath,
    Point3,
    Vec3,
    load_prc_file_data,
)

from . import stage
from .arena import PLAYER
from .axes import from_wire, to_wire
from .engine import Engine
from .figure import Figure
from .hud import Hud
from .physics import Physics

_SETTINGS = """
window-title Skirmish
win-size 1280 720
framebuffer-multisample true
multisamples 4
audio-library-name null
text-pixels-per-unit 80
"""
_BLUE, _RED, _FLASH = (0.2, 0.42, 0.85), (0.85, 0.2, 0.16), (1, 0.9, 0.5)
_EFFECT_S = 0.07
_CAMERA_PER_S = 9


class View:
    def __init__(self, engine: Engine, physics: Physics) -> None:
        load_prc_file_data("", _SETTINGS)
        self.base = ShowBase()
        self.base.disable_mouse()
        self.base.set_background_color(*stage.SKY, 1)
        self.base.camLens.set_near_far(0.1, 200)
        self._engine, self._physics, self._scene = engine, physics, self.base.render
        self._scene.set_antialias(AntialiasAttrib.M_multisample)
        stage.build(self._scene)
        self._hud = Hud(self.base)
        self._marker = self._glowing((0.16, 0.16, 0.16), (0.4, 1, 0.6))
        self._figures: dict[int, Figure] = {}
        self._effects: list[tuple[float, NodePath]] = []
        self._clock_s = 0.0
        # To the right of the feet, behind them, and above them.
        self._boom = Vec3(0.7, 3, 1.9)

    def place_camera(self, frame: Frame, entry: v1.Input, dt: float) -> None:
        """Follows the player, and adds the camera's position to its input."""
        player = frame.actors[PLAYER]
        feet, camera = self._engine.characters[player.handle].feet, self.base.camera
        if entry.HasField("look_at"):
            camera.look_at(Point3(from_wire(entry.look_at)))
        elif entry.HasField("look"):
            camera.look_at(camera.get_pos() + from_wire(entry.look))
        side = player.cover.camera.edge_side or 1
        height_m = 1.4 if player.cover.camera.low_cover and player.crouched else 1.9
        wanted = Vec3(0.7 * side, 2.2 if entry.buttons.aim else 3, height_m)
        self._boom += (wanted - self._boom) * min(1, _CAMERA_PER_S * dt)
        turn, pivot = camera.get_quat(), Point3(feet + Vec3.up() * self._boom.z)
        boom = turn.get_right() * self._boom.x - turn.get_forward() * self._boom.y
        blocked = self._physics.sweep(pivot, pivot + boom, 0.15)
        camera.set_pos(
            pivot + boom * (blocked.hit_fraction if blocked.has_hit() else 1)
        )
        if entry.HasField("look_at"):
            camera.look_at(Point3(from_wire(entry.look_at)))
        self.base.camLens.set_min_fov(38 + 5 * self._boom.y)
        entry.camera.CopyFrom(to_wire(camera.get_pos()))
        entry.shoulder = v1.SIDE_RIGHT if side > 0 else v1.SIDE_LEFT

    def show(self, frame: Frame, is_aiming: bool, dt: float) -> None:
        self._clock_s += dt
        self._pose_figures(frame, is_aiming, dt)
        moved_muzzles = {
            actor.handle: Point3(from_wire(actor.cover.muzzle))
            for actor in frame.actors.values()
            if actor.cover.HasField("muzzle")
        }
        for event in frame.events:
            if event.HasField("impact") and event.actor in self._figures:
                drawn = self._figures[event.actor].muzzle
                self._draw_shot(moved_muzzles.get(event.actor, drawn), event.impact)
        while self._effects and self._effects[0][0] < self._clock_s:
            self._effects.pop(0)[1].remove_node()
        target = frame.actors[PLAYER].cover.target
        self._marker.set_pos(from_wire(target.point))
        self._marker.set_scale(0.16 if target.show_marker else 0.001)
        self._marker.set_hpr(self._clock_s * 120, 45, 45)
        self._hud.show(frame)

    def draw(self) -> None:
        self.base.task_mgr.step()

    def save(self, file: Path) -> None:
        # The first frame only opens the window.
        self.draw()
        self.draw()
        if not self.base.win.save_screenshot(Filename.from_os_specific(str(file))):
            raise OSError(f"cannot write {file}")

    def _pose_figures(self, frame: Frame, is_aiming: bool, dt: float) -> None:
        for handle in self._figures.keys() - self._engine.characters.keys():
            self._figures.pop(handle).root.remove_node()
        for name, actor in frame.actors.items():
            if actor.handle not in self._figures:
                colour = _BLUE if name == PLAYER else _RED
                self._figures[actor.handle] = Figure(self._scene, colour)
            aim = from_wire(actor.ai.look) if actor.ai.aiming else None
            if name == PLAYER and is_aiming:
                aim = Vec3(self.base.camera.get_quat().get_forward())
            body = self._engine.characters[actor.handle]
            self._figures[actor.handle].pose(body, actor, aim, dt)

    def _draw_shot(self, muzzle: Point3, impact: v1.Impact) -> None:
        end = Point3(from_wire(impact.point))
        tracer = self._glowing((0.012, (end - muzzle).length(), 0.012), _FLASH)
        tracer.set_pos((muzzle + end) / 2)
        tracer.look_at(end)
        spark = self._glowing((0.12, 0.12, 0.12), _RED if impact.target else _FLASH)
        spark.set_pos_hpr(end, (45, 45, 0))
        self._effects += [(self._clock_s + _EFFECT_S, it) for it in (tracer, spark)]

    def _glowing(self, size: stage.Triple, colour: stage.Triple) -> NodePath:
        return stage.glow(stage.box(self._scene, (0, 0, 0), size, colour))
