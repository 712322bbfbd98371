"""Between a session's coordinates and Panda3D's, which are metres with Z up."""

from defilade import v1
from panda3d.core import LVecBase3f, Mat3, Vec3

# Each row is where one of the session's axes points in Panda3D.
_TURNS = {
    v1.COORDINATES_Z_UP: Mat3(1, 0, 0, 0, 1, 0, 0, 0, 1),
    v1.COORDINATES_UNREAL: Mat3(0, 1, 0, 1, 0, 0, 0, 0, 1),
    v1.COORDINATES_UNITY: Mat3(1, 0, 0, 0, 0, 1, 0, 1, 0),
    v1.COORDINATES_GODOT: Mat3(1, 0, 0, 0, 0, 1, 0, -1, 0),
}


def from_wire(vector: v1.Vec3) -> Vec3:
    return Vec3(vector.x, vector.y, vector.z)


def to_wire(vector: LVecBase3f) -> v1.Vec3:
    return v1.Vec3(x=vector.x, y=vector.y, z=vector.z)


class Axes:
    """The game itself uses `Z_UP`. The others let it play levels made for other engines."""

    def __init__(self, coordinates: v1.Coordinates) -> None:
        coordinates = coordinates or v1.COORDINATES_UNREAL
        self.unit_m = 0.01 if coordinates == v1.COORDINATES_UNREAL else 1.0
        self.turn = _TURNS[coordinates]
        self._turn_back = Mat3()
        self._turn_back.transpose_from(self.turn)

    def direction(self, vector: v1.Vec3) -> Vec3:
        return Vec3(self.turn.xform(from_wire(vector)))

    def point(self, vector: v1.Vec3) -> Vec3:
        return self.direction(vector) * self.unit_m

    def wire_direction(self, vector: LVecBase3f) -> v1.Vec3:
        return to_wire(self._turn_back.xform(vector))

    def wire_point(self, vector: LVecBase3f) -> v1.Vec3:
        return self.wire_direction(vector / self.unit_m)
