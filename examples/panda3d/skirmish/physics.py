"""The level as Bullet holds it, and Bullet's answers to the service's probes."""

from defilade import v1
from panda3d import bullet
from panda3d.core import BitMask32, NodePath, Point3, TransformState, Vec3

from .axes import Axes

# Only the level has this bit, so probes pass through characters.
LEVEL_ONLY = BitMask32.bit(0)


class Physics:
    """Bullet's margins are left as they come, and its hits are passed on untouched."""

    def __init__(self, axes: Axes) -> None:
        self.axes = axes
        self.world = bullet.BulletWorld()
        self.root = NodePath("physics")

    def add(self, name: str, solid: bullet.BulletShape, hit: v1.Hit) -> NodePath:
        """Adds an obstacle. `hit` has what is true of every hit on it."""
        node = bullet.BulletRigidBodyNode(name)
        node.add_shape(solid)
        node.set_python_tag("hit", hit)
        self.world.attach(node)
        return self.root.attach_new_node(node)

    def add_shape(self, shape: v1.Shape, number: int) -> NodePath:
        """Adds a box or a cylinder as the object with this number."""
        axes = self.axes
        solid: bullet.BulletShape
        if shape.HasField("box"):
            box = shape.box
            centre, size = axes.point(box.center), axes.point(box.size)
            if box.HasField("min"):
                low, high = axes.point(box.min), axes.point(box.max)
                centre, size = (low + high) / 2, high - low
            solid = bullet.BulletBoxShape(Vec3(*map(abs, size)) / 2)
            forward, up = box.forward, box.up
        elif shape.HasField("cylinder"):
            height = shape.cylinder.height * axes.unit_m
            axis = axes.direction(shape.cylinder.up)
            axis = axis.normalized() if axis.length() else Vec3.up()
            centre = axes.point(shape.cylinder.base) + axis * height / 2
            across = axis.cross(Vec3.up() if abs(axis.z) < 0.5 else Vec3.right())
            forward, up = axes.wire_direction(across), axes.wire_direction(axis)
            radius = shape.cylinder.radius * axes.unit_m
            solid = bullet.BulletCylinderShape(radius, height)
        else:
            raise ValueError(f"{shape.id} is neither a box nor a cylinder")
        hit = v1.Hit(object=number, no_cover=shape.no_cover, velocity=shape.velocity)
        obstacle = self.add(shape.id, solid, hit)
        self.place(obstacle, centre, forward, up)
        return obstacle

    def place(
        self, obstacle: NodePath, at: Vec3, forward: v1.Vec3, up: v1.Vec3
    ) -> None:
        obstacle.set_pos(at)
        ahead, above = self.axes.direction(forward), self.axes.direction(up)
        if ahead.length() or above.length():
            ahead = ahead if ahead.length() else Vec3.forward()
            above = above if above.length() else Vec3.up()
            obstacle.heads_up(obstacle.get_pos() + ahead, above)
        # Otherwise Bullet looks for it at its old place until the next step.
        self.world.remove(obstacle.node())
        self.world.attach(obstacle.node())

    def answer(self, probe: v1.Probe) -> v1.Answer | None:
        """The SDK's probe callback."""
        cast, axes = probe.cast, self.axes
        start = Point3(axes.point(cast.origin))
        end = start + axes.direction(cast.direction) * (cast.length * axes.unit_m)
        found = self.sweep(start, end, cast.radius * axes.unit_m)
        if not found.has_hit():
            return None
        answer = v1.Answer(hit=found.node.get_python_tag("hit"))
        answer.hit.distance = found.hit_fraction * cast.length
        answer.hit.point.CopyFrom(axes.wire_point(found.hit_pos))
        answer.hit.normal.CopyFrom(axes.wire_direction(found.hit_normal))
        return answer

    def sweep(
        self, start: Point3, end: Point3, radius_m: float
    ) -> bullet.BulletClosestHitRayResult | bullet.BulletClosestHitSweepResult:
        if radius_m == 0:
            return self.world.ray_test_closest(start, end, LEVEL_ONLY)
        ball = bullet.BulletSphereShape(radius_m)
        ends = TransformState.make_pos(start), TransformState.make_pos(end)
        return self.world.sweep_test_closest(ball, *ends, LEVEL_ONLY)

    def step(self, dt: float) -> None:
        self.world.do_physics(dt, 1, dt)
