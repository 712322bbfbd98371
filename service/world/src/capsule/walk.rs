//! One stride on the ground: along slopes and walls, up and down steps.

use defilade_gameplay::space::{UP, flat, heading};
use glam::DVec3;

use super::Mover;
use super::footing::{Footing, TOUCH_M, gradient};
use super::walls::{MAX_TURNS, Walls};
use crate::piece::Contact;

/// Where a stride ended, and what it met.
struct Stride {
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
        // Aiming along the touched walls, and not into them, lets the speed settle exactly.
        let mut walls = self.touched_walls(footing, wanted);
        self.brake_at(&walls);
        let shift = self.accelerate(walls.allow(wanted), dt);
        if shift == DVec3::ZERO {
            return Some(footing);
        }

        let (start, touched) = (self.feet, walls);
        let met_step = self.cross(shift, footing, &mut walls);
        let blocked = self.feet;
        let gain_m = |stride: &Stride| (stride.feet - blocked).dot(shift);
        let stepped = if met_step { self.step_up(start, shift, footing, touched) } else { None };
        let stride = stepped.filter(|stride| gain_m(stride) > 0.0).unwrap_or_else(|| {
            self.feet = blocked;
            let footing = self.settle(start, shift, footing);
            Stride { feet: self.feet, footing, walls }
        });
        self.feet = stride.feet;
        self.brake_at(&stride.walls);
        stride.footing
    }

    /// Moves by the horizontal `shift`, following ground up and down, and adding all else that it
    /// meets to `walls`. Returns whether one of those is a step.
    pub(super) fn cross(
        &mut self,
        mut shift: DVec3,
        mut footing: Footing,
        walls: &mut Walls,
    ) -> bool {
        let mut met_step = false;
        for _ in 0..MAX_TURNS {
            let way = walls.allow(shift);
            let stop = self.advance(way.with_z(way.dot(footing.gradient)));
            let Some((share, contact)) = stop else { break };
            shift *= 1.0 - share;
            if self.is_ground(&contact, footing.level_m) {
                footing.gradient = gradient(contact.normal);
            } else {
                met_step = met_step || self.is_step(&contact, footing.level_m);
                walls.add(wall_normal(&contact, footing).unwrap_or(-way.normalize()));
            }
        }
        met_step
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

    /// Tries the stride from a step's height, and comes down again.
    fn step_up(
        &mut self,
        start: DVec3,
        shift: DVec3,
        from: Footing,
        mut walls: Walls,
    ) -> Option<Stride> {
        self.feet = start;
        self.advance(UP * (from.level_m + self.step_m() - start.z));
        let lifted = self.feet;
        for _ in 0..3 {
            self.feet = lifted;
            self.cross(shift, Footing { gradient: DVec3::ZERO, ..from }, &mut walls);
            if flat(self.feet - start).length() < 1e-9 {
                return None;
            }
            let (_, landing) =
                self.advance(UP * (self.lowest_z(start, shift, from) - self.feet.z))?;
            if let footing @ Some(_) = self.footing(Some(from.level_m)) {
                return Some(Stride { feet: self.feet, footing, walls });
            }
            // The lifted capsule got over something that it may not climb, so that is a wall too.
            walls.add(heading(landing.normal)?);
        }
        None
    }

    /// Comes down onto the ground after a stride from `start`, or stays if there is none in reach.
    fn settle(&mut self, start: DVec3, shift: DVec3, from: Footing) -> Option<Footing> {
        let (end, lowest_z) = (self.feet, self.lowest_z(start, shift, from));
        let footing = self.advance(UP * (lowest_z - end.z).min(0.0)).and_then(|(_, landing)| {
            self.footing(Some(from.level_m)).or_else(|| {
                // A leaning wall beside the ground is in the way down; follow it, if that is short.
                let down = (-UP).reject_from_normalized(landing.normal).try_normalize()?;
                let length_m = (self.feet.z - lowest_z) / -down.z;
                self.advance(down * length_m.min(shift.length() / flat(down).length()))?;
                self.footing(Some(from.level_m))
            })
        });
        if footing.is_none() {
            self.feet = end;
        }
        footing
    }

    /// How low the feet may go in a stride from `start`: down one step, or the steepest slope.
    fn lowest_z(&self, start: DVec3, shift: DVec3, from: Footing) -> f64 {
        let down_slope = start.z - shift.length() * self.max_gradient() - TOUCH_M;
        down_slope.min(from.level_m - self.step_m())
    }
}

/// The horizontal normal of the line where a wall meets the ground that the body walks on.
fn wall_normal(contact: &Contact, footing: Footing) -> Option<DVec3> {
    heading(flat(contact.normal) + footing.gradient * contact.normal.z)
}
