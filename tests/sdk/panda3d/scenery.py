"""A scenario's level in Bullet: meshes, hulls, and shapes that come, move and go."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import cast

from defilade import v1
from panda3d import bullet
from panda3d.core import Filename, GeomNode, Loader, Mat4, NodePath, Point3, Vec3
from skirmish.axes import Axes
from skirmish.physics import Physics

from ..runner_service import object_number


class Scenery(Physics):
    def __init__(self, opening: v1.Open, files: Mapping[str, bytes]) -> None:
        super().__init__(Axes(opening.coordinates))
        self._files = files
        self._obstacles: dict[str, NodePath] = {}
        if opening.level.HasField("mesh"):
            self._add_mesh("level", opening.level.mesh, v1.Hit())
        for shape in opening.level.shapes:
            self._add(shape)

    def obey(self, command: v1.Command) -> bool:
        """Carries out a command, if it is one that changes the level."""
        match command.WhichOneof("kind"):
            case "add_shape":
                self._add(command.add_shape)
            case "move_shape":
                self._move(command.move_shape)
            case "remove_shape":
                obstacle = self._obstacles.pop(command.remove_shape.id)
                self.world.remove(obstacle.node())
                obstacle.remove_node()
            case _:
                return False
        return True

    def advance(self, dt: float) -> None:
        for obstacle in self._obstacles.values():
            velocity = self.axes.point(_hit(obstacle).velocity)
            if velocity.length():
                at = Vec3(obstacle.get_pos()) + velocity * dt
                self.place(obstacle, at, v1.Vec3(), v1.Vec3())

    def _add(self, shape: v1.Shape) -> None:
        number = object_number(shape.id)
        hit = v1.Hit(object=number, no_cover=shape.no_cover, velocity=shape.velocity)
        if shape.HasField("mesh"):
            obstacle = self._add_mesh(shape.id, shape.mesh, hit)
        elif shape.HasField("hull"):
            hull = bullet.BulletConvexHullShape()
            for point in shape.hull.points:
                hull.add_point(Point3(self.axes.point(point)))
            obstacle = self._place(self.add(shape.id, hull, hit), shape.hull)
        else:
            obstacle = self.add_shape(shape, number)
        self._obstacles[shape.id] = obstacle

    def _add_mesh(self, name: str, mesh: v1.Mesh, hit: v1.Hit) -> NodePath:
        own = Axes(mesh.coordinates or v1.COORDINATES_GODOT)
        to_panda = Mat4(own.turn) * Mat4.scale_mat(own.unit_m * (mesh.scale or 1))
        model = _read(self._files[mesh.hash])
        model.set_mat(model.get_mat() * to_panda)
        triangles = bullet.BulletTriangleMesh()
        for part in model.find_all_matches("**/+GeomNode"):
            node = part.node()
            assert isinstance(node, GeomNode)
            for geom in node.get_geoms():
                triangles.add_geom(geom, False, part.get_net_transform())
        solid = bullet.BulletTriangleMeshShape(triangles, dynamic=False)
        return self._place(self.add(name, solid, hit), mesh)

    def _place(self, obstacle: NodePath, place: v1.Hull | v1.Mesh) -> NodePath:
        self.place(obstacle, self.axes.point(place.position), place.forward, place.up)
        return obstacle

    def _move(self, move: v1.MoveShape) -> None:
        obstacle = self._obstacles[move.id]
        at = Vec3(obstacle.get_pos())
        if move.HasField("position"):
            at = self.axes.point(move.position)
            body = obstacle.node()
            assert isinstance(body, bullet.BulletBodyNode)
            if isinstance(solid := body.get_shape(0), bullet.BulletCylinderShape):
                at.z += solid.get_half_extents_with_margin().z
        self.place(obstacle, at, move.forward, move.up)
        if move.HasField("velocity"):
            _hit(obstacle).velocity.CopyFrom(move.velocity)


def _hit(obstacle: NodePath) -> v1.Hit:
    return cast(v1.Hit, obstacle.get_python_tag("hit"))


def _read(file: bytes) -> NodePath:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "level.glb" if file.startswith(b"glTF") else "level.obj")
        path.write_bytes(file)
        name = Filename.from_os_specific(str(path))
        return NodePath(Loader.get_global_ptr().load_sync(name))
