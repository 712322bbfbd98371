"""The keyboard and the mouse, as the player's input."""

from collections import Counter

from defilade import v1
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonThrower,
    GraphicsWindow,
    ModifierButtons,
    Quat,
    Vec3,
    WindowProperties,
)

from .axes import to_wire

_BUTTONS = {
    "q": "cover",
    "c": "crouch",
    "shift": "sprint",
    "space": "jump",
    "mouse3": "aim",
    "mouse1": "fire",
    "r": "reload",
}
_DEGREES_PER_PIXEL = 0.12
_STEEPEST_DEG = 70


class Controls:
    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._heading = self._pitch = 0.0
        self._is_centred = False
        # A tap can begin and end between two frames, so presses are counted.
        self._presses: Counter[str] = Counter()
        for key, button in _BUTTONS.items():
            if button in v1.Presses.DESCRIPTOR.fields_by_name:
                base.accept(key, self._presses.update, [[button]])
        base.accept("escape", base.userExit)
        # Otherwise a key that is pressed while sprinting would be "shift-q".
        thrower = base.dataRoot.find("**/+ButtonThrower").node()
        assert isinstance(thrower, ButtonThrower) and isinstance(
            base.win, GraphicsWindow
        )
        thrower.set_modifier_buttons(ModifierButtons())
        self._window = base.win
        self._window.request_properties(WindowProperties(cursor_hidden=True))

    def read(self) -> v1.Input:
        self._turn()
        is_down = self._base.mouseWatcherNode.is_button_down
        camera, level = Quat(), Quat()
        camera.set_hpr((self._heading, self._pitch, 0))
        level.set_hpr((self._heading, 0, 0))
        stick = Vec3(is_down("d") - is_down("a"), is_down("w") - is_down("s"), 0)
        entry = v1.Input(
            move=to_wire(level.xform(stick)),
            look=to_wire(camera.get_forward()),
            buttons={button: is_down(key) for key, button in _BUTTONS.items()},
            presses=dict(self._presses),
        )
        self._presses.clear()
        return entry

    def _turn(self) -> None:
        window = self._window
        x, y = window.get_x_size() // 2, window.get_y_size() // 2
        pointer = window.get_pointer(0)
        if self._is_centred and pointer.in_window:
            self._heading -= (pointer.x - x) * _DEGREES_PER_PIXEL
            pitch = self._pitch - (pointer.y - y) * _DEGREES_PER_PIXEL
            self._pitch = min(max(pitch, -_STEEPEST_DEG), _STEEPEST_DEG)
        has_focus = window.get_properties().foreground
        self._is_centred = bool(has_focus) and window.move_pointer(0, x, y)
