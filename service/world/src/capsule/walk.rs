//! One substep on the ground: along slopes and walls, and up and down steps.

use defilade_gameplay::space::{UP, flat, heading};
use glam::DVec3;

use super::Mover;
use super::footing::{Footing, TOUCH_M, gradient};
use super::walls::{MAX_TURNS, Walls};
use crate::piece::Contact;

/// Where a substep ended, and what it hit.
struct Substep {
    feet: DVec3,
    footing: Option<Footing>,
    walls: Walls,
}

impl Mover<'_> {
    /// Walks for `dt`. Returns the new footing, unless the ground has ended.
    pub(super) fn walk(&mut self, footing: Footing, wanted: DVec3, dt: f64) -> Option<Footing> {
        if wanted == DVec3::ZERO && self.velocity == DVec3::ZERO {
            return Some(footing);
        }
        // The target velocity is first projected along the touched walls, so that the speed settles
        // exactly instead of being clipped in every substep.
        let mut walls = self.touched_walls(footing, wanted);
        self.clip_velocity(&walls);
        let shift = self.accelerate(walls.allow(wanted), dt);
        if shift == DVec3::ZERO {
            return Some(footing);
        }

        let (start, touched) = (self.feet, walls);
        let edge_z = self.move_horizontally(shift, footing, &mut walls);
        let blocked = self.feet;
        let gain_m = |substep: &Substep| (substep.feet - blocked).dot(shift);
        let stepped = edge_z.and_then(|edge_z| {
            let high =
                self.step_up(start, shift, footing, touched, footing.level_m + self.step_m());
            // Under a lintel, there may be room only for a capsule that just clears the step.
            let is_held_up = high.as_ref().is_none_or(|high| high.walls.len() > touched.len());
            let low =
                is_held_up.then(|| self.step_up(start, shift, footing, touched, edge_z + TOUCH_M));
            let tried = [low.flatten(), high].into_iter().flatten();
            tried.max_by(|a, b| gain_m(a).total_cmp(&gain_m(b)))
        });
        let substep = stepped.filter(|substep| gain_m(substep) > 0.0).unwrap_or_else(|| {
            self.feet = blocked;
            let footing = self.snap_to_ground(start, shift, footing);
            Substep { feet: self.feet, footing, walls }
        });
        self.feet = substep.feet;
        self.clip_velocity(&substep.walls);
        substep.footing
    }

    /// Moves by the horizontal `shift`, following ground up and down, and adding all else that it
    /// meets to `walls`. If one of those is a step, returns the height at which it was touched.
    pub(super) fn move_horizontally(
        &mut self,
        mut shift: DVec3,
        mut footing: Footing,
        walls: &mut Walls,
    ) -> Option<f64> {
        let mut edge_z = None;
        for _ in 0..MAX_TURNS {
            let way = walls.allow(shift);
            let stop = self.advance(way.with_z(way.dot(footing.gradient)));
            let Some((share, contact)) = stop else { break };
            shift *= 1.0 - share;
            if self.is_ground(&contact, footing.level_m) {
                footing.gradient = gradient(contact.normal);
            } else {
                edge_z = edge_z
                    .or_else(|| self.is_step(&contact, footing.level_m).then_some(contact.point.z));
                walls.add(wall_normal(&contact, footing).unwrap_or(-way.normalize()));
            }
        }
        edge_z
    }

    fn touched_walls(&mut self, footing: Footing, wanted: DVec3) -> Walls {
        let mut walls = Walls::facing(wanted);
        for touch in self.touches() {
            if touch.normal.z < self.min_ground_z
                && !self.is_step(&touch, footing.level_m)
                && let Some(normal) = wall_normal(&touch, footing)
            {
                walls.add(normal);
            }
        }
        walls
    }

    /// Tries the substep again with the feet lifted to `lifted_z`, and then lowers it.
    fn step_up(
        &mut self,
        start: DVec3,
        shift: DVec3,
        from: Footing,
        mut walls: Walls,
        lifted_z: f64,
    ) -> Option<Substep> {
        self.feet = start;
        self.advance(UP * (lifted_z - start.z));
        let lifted = self.feet;
        for _ in 0..3 {
            self.feet = lifted;
            self.move_horizontally(shift, Footing { gradient: DVec3::ZERO, ..from }, &mut walls);
            if flat(self.feet - start).length() < 1e-9 {
                return None;
            }
            let (_, landing) =
                self.advance(UP * (self.lowest_z(start, shift, from) - self.feet.z))?;
            if let footing @ Some(_) = self.footing(Some(from.level_m)) {
                return Some(Substep { feet: self.feet, footing, walls });
            }
            // The lifted capsule got over something that it may not climb, so that is a wall too.
            walls.add(heading(landing.normal)?);
        }
        None
    }

    /// Snaps down to the ground after a substep from `start`. If none is in reach, the capsule
    /// stays where it is.
    fn snap_to_ground(&mut self, start: DVec3, shift: DVec3, from: Footing) -> Option<Footing> {
        let (end, lowest_z) = (self.feet, self.lowest_z(start, shift, from));
        let landing = self.advance(UP * (lowest_z - end.z).min(0.0)).map(|(_, landing)| landing);
        let footing = landing.or_else(|| self.land_on_ramp(shift, lowest_z)).and_then(|landing| {
            let landed = self.feet;
            // A body that is perched already would gain speed if it slid down in every substep.
            let was_perched = from.gradient == DVec3::ZERO && start.z > from.level_m + TOUCH_M;
            let footing = self.footing(Some(from.level_m));
            let footing = footing.or_else(|| was_perched.then(|| self.perch())?).or_else(|| {
                // A leaning wall beside the ground is in the way down; follow it, if that is short.
                let down = (-UP).reject_from_normalized(landing.normal).try_normalize()?;
                let length_m = (self.feet.z - lowest_z).max(0.0) / -down.z;
                self.advance(down * length_m.min(shift.length() / flat(down).length()))?;
                self.footing(Some(from.level_m))
            });
            footing.or_else(|| {
                self.feet = landed;
                self.perch()
            })
        });
        if footing.is_none() {
            self.feet = end;
        }
        footing
    }

    /// Goes on down from `lowest_z` to a ramp that begins within a step. A capsule comes off an edge
    /// only a radius past it, and there the ramp is lower.
    fn land_on_ramp(&mut self, shift: DVec3, lowest_z: f64) -> Option<Contact> {
        let (_, landing) = self.advance(UP * -self.radius_m * self.max_gradient())?;
        let to_edge = -heading(shift)? * self.radius_m;
        let is_ramp = landing.normal.z >= self.min_ground_z
            && self.feet.z + gradient(landing.normal).dot(to_edge) >= lowest_z;
        is_ramp.then_some(landing)
    }

    /// How low the feet may go in a substep from `start`: down one step, or down the steepest
    /// walkable slope.
    fn lowest_z(&self, start: DVec3, shift: DVec3, from: Footing) -> f64 {
        let down_slope = start.z - shift.length() * self.max_gradient() - TOUCH_M;
        down_slope.min(from.level_m - self.step_m())
    }
}

/// The horizontal normal of the line where a wall meets the ground that the body walks on.
fn wall_normal(contact: &Contact, footing: Footing) -> Option<DVec3> {
    heading(flat(contact.normal) + footing.gradient * contact.normal.z)
}
