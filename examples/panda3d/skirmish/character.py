"""A body that Bullet's character controller moves as the cover output says."""

from defilade import v1
from panda3d import bullet
from panda3d.core import BitMask32, Point3, Vec3

from .physics import Physics

# These match the tuning's `body` section.
RADIUS_M = 0.3
STANDING_HEIGHT_M = 1.72
CROUCHED_HEIGHT_M = 1.2
STEP_HEIGHT_M = 0.35
ACCELERATION_M_S2 = 20.0
GRAVITY_M_S2 = 9.8
JUMP_SPEED_M_S = 4.2


class Character:
    def __init__(self, physics: Physics, output: v1.ActorOutput) -> None:
        self.handle = output.handle
        self.facing = physics.axes.direction(output.facing)
        self.velocity = Vec3()
        self.is_crouched = False
        self._physics = physics
        # The controller has no inertia of its own.
        self._walk = Vec3()
        self._is_guided = False
        self._is_teleported = False
        self._build(physics.axes.point(output.position))

    @property
    def height_m(self) -> float:
        return CROUCHED_HEIGHT_M if self.is_crouched else STANDING_HEIGHT_M

    @property
    def feet(self) -> Vec3:
        return Vec3(self._path.get_pos()) - Vec3.up() * self.height_m / 2

    def teleport(self, feet: Vec3) -> None:
        self.remove()
        self._build(feet)
        self.velocity, self._walk, self._is_teleported = Vec3(), Vec3(), True

    def report(self) -> v1.Body:
        """The body for the next tick's input."""
        axes = self._physics.axes
        is_teleported, self._is_teleported = self._is_teleported, False
        return v1.Body(
            position=axes.wire_point(self.feet),
            velocity=axes.wire_point(self.velocity),
            facing=axes.wire_direction(self.facing),
            grounded=self._controller.is_on_ground() and not self._is_guided,
            crouched=self.is_crouched,
            teleported=is_teleported,
            before_move=True,
        )

    def obey(self, cover: v1.CoverOutput, dt: float) -> None:
        """Sets up the move that the next physics step makes."""
        axes = self._physics.axes
        if cover.crouch != self.is_crouched and (cover.crouch or self._can_stand()):
            # A controller's capsule cannot be changed, so it gets a new controller.
            feet, self.is_crouched = self.feet, cover.crouch
            self.remove()
            self._build(feet)
        facing = cover.animation.smoothed_facing
        self.facing = axes.direction(facing if facing.ByteSize() else cover.facing)
        self._start, wanted = self.feet, axes.point(cover.desired_velocity)
        self._is_guided = cover.guided
        self._guided_end = self._start + wanted * dt
        if cover.jump:
            self._controller.do_jump()
        change = Vec3(wanted.xy, 0) - self._walk
        change *= min(1, ACCELERATION_M_S2 * dt / max(change.length(), 1e-9))
        self._walk += change
        self._controller.set_linear_movement(self._walk, False)

    def settle(self, dt: float) -> None:
        """Takes in what the physics step did."""
        if self._is_guided:
            # A vault is played as an animation would be, without collisions.
            self.remove()
            self._build(self._guided_end)
        self.velocity = (self.feet - self._start) / dt

    def remove(self) -> None:
        self._physics.world.remove(self._controller)
        self._path.remove_node()

    def _build(self, feet: Vec3) -> None:
        capsule = bullet.BulletCapsuleShape(RADIUS_M, self.height_m - 2 * RADIUS_M)
        self._controller = bullet.BulletCharacterControllerNode(capsule, STEP_HEIGHT_M)
        self._controller.gravity = GRAVITY_M_S2
        self._controller.set_jump_speed(JUMP_SPEED_M_S)
        self._path = self._physics.root.attach_new_node(self._controller)
        self._path.set_pos(feet + Vec3.up() * self.height_m / 2)
        # With a bit each, characters meet the level and not one another.
        self._path.set_collide_mask(BitMask32.bit(1 + self.handle % 31))
        self._physics.world.attach(self._controller)

    def _can_stand(self) -> bool:
        head, raised = (
            Point3(self.feet + Vec3.up() * (height_m - RADIUS_M))
            for height_m in (CROUCHED_HEIGHT_M, STANDING_HEIGHT_M)
        )
        return not self._physics.sweep(head, raised, RADIUS_M * 0.8).has_hit()
