//! Walking with `move_and_slide`, and what that lacks. One thing is steps, which bots' paths lead over.
//! The other is a ride on moving ground that is made before the tick, and not after it.

use defilade_gameplay::body::BodySettings;
use godot::classes::{
    CharacterBody3D, KinematicCollision3D, PhysicsRayQueryParameters3D, PhysicsServer3D,
};
use godot::prelude::*;

use crate::convert::flat;

/// The top of a step is looked for this far beyond its edge, and this far under the contact.
const TREAD_M: f32 = 0.03;
/// The ground that carries a body is looked for this far above and below its feet.
const GROUND_REACH_M: f32 = 0.15;
/// A step that is this much higher than the setting is still climbed.
const STEP_TOLERANCE_M: f32 = 0.005;

/// What a body stands on.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Air,
    Floor,
    /// The round bottom of the capsule rests on the edge of a step of this height. Godot takes that
    /// for a wall.
    Edge(f32),
    /// A vault moves it, through the air.
    Guided,
}

pub(super) struct Walker {
    footing: Footing,
    /// The velocity of the ground. In the air it is that of the last ground, with any pushes since, and
    /// the body steers relative to it.
    carried_at: Vector3,
    ray: Gd<PhysicsRayQueryParameters3D>,
}

/// The steps that a body can take from where it stands.
struct Steps {
    /// The height of the highest, in the world.
    highest: f32,
    /// The least upward part of the normal of a tread.
    least_up: f32,
    ray: Gd<PhysicsRayQueryParameters3D>,
}

impl Walker {
    pub(super) fn new(body: &Gd<CharacterBody3D>) -> Self {
        let mut ray = PhysicsRayQueryParameters3D::new_gd();
        ray.set_hit_from_inside(true);
        ray.set_exclude(&array![body.get_rid()]);
        Self { footing: Footing::Air, carried_at: Vector3::ZERO, ray }
    }

    pub(super) fn is_grounded(&self) -> bool {
        matches!(self.footing, Footing::Floor | Footing::Edge(_))
    }

    /// Looks for the floor under a body that was put down.
    pub(super) fn settle(&mut self, body: &mut Gd<CharacterBody3D>) {
        let velocity = body.get_velocity();
        body.set_platform_floor_layers(0);
        // Only a move makes Godot forget the floor of the last place.
        body.set_velocity(Vector3::ZERO);
        body.move_and_slide();
        body.apply_floor_snap();
        body.set_velocity(velocity);
        self.footing = if body.is_on_floor() { Footing::Floor } else { Footing::Air };
        self.carried_at = Vector3::ZERO;
    }

    /// Carries the body along with its ground, which has moved since the last frame. `move_and_slide`
    /// would do that only after the tick, which would then see the body a frame behind its walls.
    pub(super) fn ride(&mut self, body: &mut Gd<CharacterBody3D>, feet: Vector3, dt: f32) {
        if self.is_grounded() {
            self.carried_at = self.ground_velocity(body, feet).unwrap_or(self.carried_at);
            if self.carried_at != Vector3::ZERO {
                let position = body.get_global_position() + self.carried_at * dt;
                body.set_global_position(position);
            }
        }
    }

    fn ground_velocity(&mut self, body: &Gd<CharacterBody3D>, feet: Vector3) -> Option<Vector3> {
        let reach = Vector3::UP * GROUND_REACH_M;
        let found = cast(&mut self.ray, body, feet + reach, feet - reach)?;
        let ground = PhysicsServer3D::singleton().body_get_direct_state(found.at("rid").to())?;
        Some(ground.get_velocity_at_local_position(feet - ground.get_transform().origin))
    }

    /// A push that lifts the body, or that finds it in the air, is not braked away.
    pub(super) fn push(&mut self, body: &mut Gd<CharacterBody3D>, push: Vector3) {
        let mut velocity = body.get_velocity() + push;
        if self.is_grounded() && push.y > 0.0 {
            (self.footing, velocity) = (Footing::Air, velocity + self.carried_at);
        }
        if !self.is_grounded() {
            self.carried_at += flat(push);
        }
        body.set_velocity(velocity);
    }

    /// A vault is played as an animation would be, without gravity or collisions.
    pub(super) fn guide(&mut self, body: &mut Gd<CharacterBody3D>, velocity: Vector3, dt: f32) {
        let position = body.get_global_position() + velocity * dt;
        body.set_global_position(position);
        body.set_velocity(velocity);
        self.footing = Footing::Guided;
    }

    pub(super) fn walk(
        &mut self,
        body: &mut Gd<CharacterBody3D>,
        feet: Vector3,
        (wanted, jumps): (Vector3, bool),
        settings: &BodySettings,
        dt: f32,
    ) {
        let (step, slope) =
            (settings.step_height_m as f32, settings.max_slope_deg.to_radians() as f32);
        body.set_floor_snap_length(step);
        body.set_floor_max_angle(slope);
        body.set_floor_constant_speed_enabled(true);
        if self.footing == Footing::Guided {
            self.end_vault(body, feet);
        }
        let (was_grounded, before) = (self.is_grounded(), body.get_velocity());
        let wanted = if was_grounded { wanted } else { wanted + flat(self.carried_at) };
        let walk = flat(before).move_toward(wanted, settings.acceleration_m_s2 as f32 * dt);
        let rise = match was_grounded {
            true if jumps => settings.jump_speed_m_s as f32,
            true => 0.0,
            false => before.y - settings.gravity_m_s2 as f32 * dt,
        };
        let level = if let Footing::Edge(level) = self.footing { level } else { feet.y };
        let start = body.get_global_position();
        body.set_velocity(walk + Vector3::UP * rise);
        body.move_and_slide();
        self.footing =
            if body.is_on_floor() && rise <= 0.0 { Footing::Floor } else { Footing::Air };

        if was_grounded && rise == 0.0 && (body.is_on_wall() || self.footing == Footing::Air) {
            let highest = level + step + STEP_TOLERANCE_M;
            let mut steps = Steps { highest, least_up: slope.cos(), ray: self.ray.clone() };
            if steps.is_one_in_the_way(body, walk) {
                self.step_up(body, start, walk, &mut steps, highest - feet.y);
            } else if self.footing == Footing::Air {
                self.step_down(body, &mut steps, step);
            }
        }
        // On the ground, the velocity is relative to that.
        let velocity = body.get_velocity();
        let velocity = match (was_grounded, self.is_grounded()) {
            (true, true) => flat(velocity),
            (true, false) => velocity + self.carried_at,
            (false, true) => self.land(body, feet + body.get_global_position() - start, velocity),
            (false, false) => velocity,
        };
        body.set_velocity(velocity);
    }

    /// The velocity of a body that has come down, relative to its new ground.
    fn land(&mut self, body: &Gd<CharacterBody3D>, feet: Vector3, velocity: Vector3) -> Vector3 {
        self.carried_at = self.ground_velocity(body, feet).unwrap_or_default();
        flat(velocity - self.carried_at)
    }

    fn end_vault(&mut self, body: &mut Gd<CharacterBody3D>, feet: Vector3) {
        let (velocity, carried_at) = (body.get_velocity(), self.carried_at);
        self.settle(body);
        self.carried_at = carried_at;
        let velocity = match self.is_grounded() {
            true => self.land(body, feet, velocity),
            false => Vector3 { y: velocity.y.min(0.0), ..velocity },
        };
        body.set_velocity(velocity);
    }

    fn step_down(&mut self, body: &mut Gd<CharacterBody3D>, steps: &mut Steps, depth: f32) {
        let beside = body.get_global_position();
        self.footing = steps.descend(body, depth);
        if self.footing == Footing::Air {
            body.set_global_position(beside);
        }
    }

    /// Makes the move again with the body lifted, and lowers it. If it does not come down on
    /// something that it can stand on, the first move holds.
    fn step_up(
        &mut self,
        body: &mut Gd<CharacterBody3D>,
        start: Vector3,
        walk: Vector3,
        steps: &mut Steps,
        lift: f32,
    ) {
        let (blocked, blocked_velocity) = (body.get_global_position(), body.get_velocity());
        body.set_global_position(start);
        body.move_and_collide(Vector3::UP * lift);
        let snap_length = body.get_floor_snap_length();
        body.set_floor_snap_length(0.0);
        body.set_velocity(walk);
        body.move_and_slide();
        body.set_floor_snap_length(snap_length);
        match steps.descend(body, lift + snap_length) {
            Footing::Air => {
                body.set_global_position(blocked);
                body.set_velocity(blocked_velocity);
            }
            footing => self.footing = footing,
        }
    }
}

impl Steps {
    fn is_one_in_the_way(&mut self, body: &mut Gd<CharacterBody3D>, walk: Vector3) -> bool {
        (0..body.get_slide_collision_count()).any(|index| {
            let Some(collision) = body.get_slide_collision(index) else { return false };
            (0..collision.get_collision_count()).any(|contact| {
                let normal = collision.get_normal_ex().collision_index(contact).done();
                let point = collision.get_position_ex().collision_index(contact).done();
                normal.y < self.least_up
                    && normal.dot(walk) < 0.0
                    && self.is_edge(body, point, normal)
            })
        })
    }

    /// Lowers the body by at most `depth`, and says what it comes to rest on.
    fn descend(&mut self, body: &mut Gd<CharacterBody3D>, depth: f32) -> Footing {
        let from = body.get_global_position();
        let landing: Option<Gd<KinematicCollision3D>> =
            body.move_and_collide_ex(Vector3::DOWN * depth).test_only(true).done();
        let Some(landing) = landing else { return Footing::Air };
        let (point, normal) = (landing.get_position(), landing.get_normal());
        body.set_global_position(from + Vector3::UP * landing.get_travel().y);
        if point.y > self.highest {
            Footing::Air
        } else if normal.y >= self.least_up {
            body.apply_floor_snap();
            Footing::Floor
        } else if self.is_edge(body, point, normal) {
            Footing::Edge(point.y)
        } else {
            Footing::Air
        }
    }

    /// Whether there is a tread to stand on just beyond a contact.
    fn is_edge(&mut self, body: &Gd<CharacterBody3D>, point: Vector3, normal: Vector3) -> bool {
        let beyond = point - flat(normal).normalized_or_zero() * TREAD_M;
        let (above, below) =
            (Vector3 { y: self.highest, ..beyond }, beyond + Vector3::DOWN * TREAD_M);
        let tread = (point.y <= self.highest).then(|| cast(&mut self.ray, body, above, below));
        tread.flatten().is_some_and(|it| it.at("normal").to::<Vector3>().y >= self.least_up)
    }
}

/// What a ray meets of all that the body collides with.
fn cast(
    ray: &mut Gd<PhysicsRayQueryParameters3D>,
    body: &Gd<CharacterBody3D>,
    from: Vector3,
    to: Vector3,
) -> Option<VarDictionary> {
    ray.set_from(from);
    ray.set_to(to);
    ray.set_collision_mask(body.get_collision_mask());
    let found = body.get_world_3d()?.get_direct_space_state()?.intersect_ray(&*ray);
    (!found.is_empty()).then_some(found)
}
