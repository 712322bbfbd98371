//! The hosted body: an upright capsule that walks, falls and rides.
//!
//! A move keeps no state besides the [`Body`]. There is no skin width: the capsule rests directly
//! on what it touches.

mod air;
mod bodies;
mod footing;
mod nearby;
mod ride;
mod walk;
mod walls;

use defilade_gameplay::body::{Body, BodySettings, Drive, Posture};
use defilade_gameplay::space::{UP, cos_deg, flat};
use glam::DVec3;

use self::footing::Footing;
use self::nearby::Nearby;
use self::walls::Walls;
use crate::World;
use crate::cast_cache::LocalPieces;
use crate::piece::{Capsule, OVERLAP_M};

/// A slope this much over the limit still counts as at it.
const SLOPE_TOLERANCE_DEG: f64 = 0.05;

/// The most substeps that one move is split into. Beyond that, substeps get longer but are still
/// swept, so nothing tunnels.
const MAX_SUBSTEPS: f64 = 256.0;

impl World {
    /// Applies the motion of shapes to a body: it rides on what it stands on, and is pushed by what
    /// runs into it. Call it once after each [`World::advance`], so that the body's casts see the
    /// body and the shapes at the same moment.
    pub fn carry(&self, body: &Body, settings: &BodySettings) -> Body {
        if self.moved().next().is_none() {
            return *body;
        }
        let mut mover = Mover::new(self, None, body, settings);
        mover.follow_moving_shapes(body);
        Body { position: mover.feet, ..*body }
    }

    /// The body with `velocity` added to its own. An upward push lifts it off the ground, whose
    /// velocity it keeps.
    pub fn push(&self, body: &Body, velocity: DVec3, settings: &BodySettings) -> Body {
        let mut pushed = *body;
        pushed.velocity = (body.velocity + velocity).clamp_length_max(Body::FASTEST_PUSH_M_S);
        if body.grounded && velocity.z > 0.0 {
            let carried_at = Mover::new(self, None, body, settings).ground_velocity();
            pushed.velocity += carried_at;
            (pushed.grounded, pushed.launch_velocity) = (false, flat(carried_at));
        }
        // A body in the air steers relative to this, so it does not brake the push away.
        if !pushed.grounded {
            pushed.launch_velocity =
                (pushed.launch_velocity + flat(velocity)).clamp_length_max(Body::FASTEST_PUSH_M_S);
        }
        pushed
    }

    /// The body after `dt` seconds of `drive`.
    pub fn move_capsule(
        &self,
        body: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> Body {
        self.move_capsule_among(&[], body, drive, settings, dt)
    }

    /// As [`Self::move_capsule`], with `others` in the way. Those within [`reach_m`] are enough.
    pub fn move_capsule_among(
        &self,
        others: &[Body],
        body: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> Body {
        self.move_capsule_with(None, others, body, drive, settings, dt)
    }

    /// As [`Self::move_capsule_among`], and faster if `local_pieces` has what is around the body.
    pub(crate) fn move_capsule_with(
        &self,
        local_pieces: Option<&mut LocalPieces>,
        others: &[Body],
        body: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> Body {
        let mut mover = Mover::new(self, local_pieces, body, settings);
        let may_ride = body.grounded && self.moved().next().is_some();
        let carried_at = if may_ride { mover.ground_velocity() } else { DVec3::ZERO };
        let height_m = |posture| body.capsule.height_m(posture);
        let crouched = drive.crouch
            || !mover.has_room(height_m(Posture::Standing), height_m(Posture::Crouched));
        mover.height_m = height_m(Posture::crouched_if(crouched));
        mover.push_out();

        let (was_grounded, grounded) = match drive.guided {
            true => (false, mover.guide(drive.velocity, dt)),
            false => {
                mover.others = others;
                (body.grounded, mover.run(body, drive, dt))
            }
        };
        // The velocity is relative to the ground, so it changes when the ground does.
        let change = match (was_grounded, grounded) {
            (true, false) => carried_at,
            (false, true) => -flat(mover.ground_velocity()),
            _ => DVec3::ZERO,
        };
        mover.velocity += change;
        let launch_velocity = match (was_grounded, grounded || drive.guided) {
            (_, true) => DVec3::ZERO,
            (true, false) => flat(carried_at),
            (false, false) => body.launch_velocity,
        };
        // A guided move already includes the ground's next move. From now on the ground carries the
        // body, so that part is taken back.
        if drive.guided {
            mover.feet += change * dt;
        }
        let Mover { feet: position, velocity, .. } = mover;
        Body {
            position,
            velocity,
            launch_velocity,
            facing: drive.facing,
            grounded,
            crouched,
            ..*body
        }
    }
}

/// How far from its axis a body can come to touch something in `dt` seconds of `drive`.
pub fn reach_m(body: &Body, drive: &Drive, dt: f64) -> f64 {
    let speed_m_s =
        body.velocity.length().max(drive.velocity.length()) + body.launch_velocity.length();
    body.capsule.radius_m + speed_m_s * dt
}

/// A capsule in the middle of a move.
struct Mover<'a> {
    world: &'a World,
    settings: &'a BodySettings,
    nearby: Nearby<'a>,
    /// The bodies that it cannot walk through.
    others: &'a [Body],
    feet: DVec3,
    velocity: DVec3,
    radius_m: f64,
    height_m: f64,
    /// The smallest Z that the normal of walkable ground can have.
    min_ground_z: f64,
}

impl<'a> Mover<'a> {
    fn new(
        world: &'a World,
        local_pieces: Option<&'a mut LocalPieces>,
        body: &Body,
        settings: &'a BodySettings,
    ) -> Self {
        Self {
            world,
            settings,
            nearby: Nearby::new(world, local_pieces, settings.step_height_m),
            others: &[],
            feet: body.position,
            velocity: body.velocity,
            radius_m: body.capsule.radius_m,
            height_m: body.height_m(),
            min_ground_z: cos_deg(settings.max_slope_deg + SLOPE_TOLERANCE_DEG),
        }
    }

    fn capsule(&self) -> Capsule {
        self.capsule_of_height(self.height_m)
    }

    fn capsule_of_height(&self, height_m: f64) -> Capsule {
        let radius_m = self.radius_m;
        Capsule { low: self.feet + UP * radius_m, axis_m: height_m - 2.0 * radius_m, radius_m }
    }

    /// Whether there is room to stand up. Pieces that the crouched capsule already overlaps are
    /// ignored.
    fn has_room(&mut self, standing_m: f64, crouched_m: f64) -> bool {
        let (standing, crouched) =
            (self.capsule_of_height(standing_m), self.capsule_of_height(crouched_m));
        let above = Capsule {
            low: crouched.high(),
            axis_m: (standing_m - crouched_m).max(0.0),
            ..standing
        };
        self.nearby.gather_around(standing.bounds());
        !self.nearby.pieces(above).any(|piece| {
            piece.contact(above).gap_m < -OVERLAP_M && piece.contact(crouched).gap_m >= -OVERLAP_M
        })
    }

    /// Pushes the capsule out of what it overlaps, as far as it can go without entering anything
    /// else.
    fn push_out(&mut self) {
        for _ in 0..8 {
            let (capsule, before) = (self.capsule(), self.feet);
            let overlaps = self.nearby.contacts(capsule, -OVERLAP_M).map(|(_, contact)| contact);
            let Some(deepest) = overlaps.min_by(|a, b| a.gap_m.total_cmp(&b.gap_m)) else { return };
            // Pushing straight up out of a slope keeps the body's horizontal position.
            let is_ground = deepest.normal.z >= self.min_ground_z;
            let way = if is_ground { UP / deepest.normal.z } else { deepest.normal };
            self.slide(way * -deepest.gap_m);
            if self.feet.distance(before) < OVERLAP_M {
                return;
            }
        }
    }

    /// Moves at exactly `velocity`, without gravity or acceleration. Returns whether the body ends
    /// on the ground.
    fn guide(&mut self, velocity: DVec3, dt: f64) -> bool {
        self.velocity = self.slide(velocity * dt).allow(velocity);
        self.velocity.z <= 0.0 && self.footing(None).is_some()
    }

    /// Walks or falls for `dt`. Returns whether the body ends on the ground.
    fn run(&mut self, body: &Body, drive: &Drive, dt: f64) -> bool {
        let was_grounded = body.grounded;
        let mut footing = if was_grounded { self.find_ground() } else { None };
        let mut grounded = was_grounded;
        if was_grounded && drive.jump && self.settings.jump_speed_m_s > 0.0 {
            (footing, grounded) = (None, false);
            self.velocity.z = self.settings.jump_speed_m_s;
        } else if footing.is_some() {
            self.velocity.z = 0.0;
        }

        // Substeps of at most half a radius find the same steps and edges at any tick rate.
        // A body in the air steers relative to the ground that it left.
        let wanted = flat(drive.velocity) + body.launch_velocity;
        let reach_m = self.velocity.length().max(wanted.length()) * dt;
        let substeps = (2.0 * reach_m / self.radius_m).ceil().clamp(1.0, MAX_SUBSTEPS);
        for _ in 0..if dt > 0.0 { substeps as u32 } else { 0 } {
            (footing, grounded) = match footing {
                Some(footing) => {
                    let footing = self.walk(footing, wanted, dt / substeps);
                    (footing, footing.is_some())
                }
                None => self.move_in_air(wanted, dt / substeps),
            };
        }
        grounded
    }

    /// Brings the horizontal velocity toward `wanted`. Returns the exact distance covered.
    fn accelerate(&mut self, wanted: DVec3, dt: f64) -> DVec3 {
        let from = flat(self.velocity);
        let ramp_s = from.distance(wanted) / self.settings.acceleration_m_s2;
        let (to, ramp_s) = if ramp_s <= dt * (1.0 + 1e-9) {
            (wanted, ramp_s.min(dt))
        } else {
            (from.lerp(wanted, dt / ramp_s), dt)
        };
        self.velocity = to.with_z(self.velocity.z);
        (from + to) * (ramp_s / 2.0) + to * (dt - ramp_s)
    }

    /// Removes the part of the horizontal velocity that points into `walls`.
    fn clip_velocity(&mut self, walls: &Walls) {
        self.velocity = walls.allow(flat(self.velocity)).with_z(self.velocity.z);
    }

    /// Finds the ground under a body, snapping down to it from up to 2 cm above.
    fn find_ground(&mut self) -> Option<Footing> {
        self.footing(None).or_else(|| self.perch()).or_else(|| {
            let start = self.feet;
            let footing = self.advance(UP * -0.02).and_then(|_| self.footing(None));
            if footing.is_none() {
                self.feet = start;
            }
            footing
        })
    }
}
