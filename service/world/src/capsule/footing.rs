//! What a body can stand on, and what it can step onto.
//!
//! The capsule's round base touches the edge of a step with a steep normal, just as it touches a
//! steep slope. A few rays around the contact tell the two apart.

use defilade_gameplay::probe::{Cast, Hit, Purpose};
use defilade_gameplay::space::{UP, flat, heading};
use glam::DVec3;

use super::Mover;
use crate::piece::{Contact, OVERLAP_M};

/// A surface nearer than this is touched.
pub(super) const TOUCH_M: f64 = 1e-4;

/// A step this much over the limit still counts as at it.
const STEP_TOLERANCE_M: f64 = 1e-3;

/// How far in front of a contact the rays start, to be clear of its surface.
const STANDOFF_M: f64 = 0.01;

/// The ground that a body stands on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    /// The height of the touched point, from which steps are measured.
    pub(super) level_m: f64,
    /// The rise for each metre along X and Y. Zero on the edge of a step.
    pub(super) gradient: DVec3,
}

/// The rise for each metre along X and Y of a surface that faces up.
pub(super) fn gradient(normal: DVec3) -> DVec3 {
    flat(normal) / -normal.z
}

impl Mover<'_> {
    /// The highest step, with its tolerance.
    pub(super) fn step_m(&self) -> f64 {
        self.settings.step_height_m + STEP_TOLERANCE_M
    }

    /// The rise for each metre of the steepest walkable slope.
    pub(super) fn max_gradient(&self) -> f64 {
        (1.0 - self.min_ground_z * self.min_ground_z).sqrt() / self.min_ground_z
    }

    /// Where the capsule touches the level. Next to a seam it also nearly touches the edge of the
    /// neighbouring piece, with a slanted normal; such edges are left out.
    pub(super) fn touches(&mut self) -> Vec<Contact> {
        let contacts = self.nearby.contacts(self.capsule(), TOUCH_M).map(|(_, contact)| contact);
        let mut touches: Vec<_> = contacts.collect();
        touches.sort_by(|a, b| a.gap_m.total_cmp(&b.gap_m));
        for index in (1..touches.len()).rev() {
            let point = touches[index].point;
            let hides = |nearer: &Contact| nearer.normal.dot(point - nearer.point) < OVERLAP_M;
            if touches[..index].iter().any(hides) {
                touches.remove(index);
            }
        }
        touches
    }

    /// The touched point that is most nearly under the body.
    pub(super) fn lowest_touch(&mut self) -> Option<Contact> {
        let below = self.touches().into_iter().filter(|touch| touch.normal.z > 0.0);
        below.max_by(|a, b| a.normal.z.total_cmp(&b.normal.z))
    }

    /// The footing at the body's position. If the body came from the height `from_m`, the footing
    /// must be at most a step above that.
    pub(super) fn footing(&mut self, from_m: Option<f64>) -> Option<Footing> {
        let touch = self.lowest_touch()?;
        let level_m = touch.point.z;
        let from_m = from_m.unwrap_or(level_m);
        if self.is_ground(&touch, from_m) {
            return Some(Footing { level_m, gradient: gradient(touch.normal) });
        }
        let on_step = self.is_step(&touch, from_m) && self.has_ground_below(&touch);
        on_step.then_some(Footing { level_m, gradient: DVec3::ZERO })
    }

    /// The footing of a body that has walked onto something steep, such as a sloping plinth, and is
    /// still within a step of the ground under its axis.
    pub(super) fn perch(&mut self) -> Option<Footing> {
        self.lowest_touch()?;
        let ground = self.ray(self.feet + UP * STANDOFF_M, -UP, self.step_m() + STANDOFF_M)?;
        let footing = Footing { level_m: ground.point.z, gradient: DVec3::ZERO };
        (ground.normal.z >= self.min_ground_z).then_some(footing)
    }

    /// Whether a body that stands at the height `from_m` can walk over a contact without stepping
    /// up.
    pub(super) fn is_ground(&self, contact: &Contact, from_m: f64) -> bool {
        // A wide capsule could roll over an edge that is higher than a step. So a contact above
        // step height counts only if ground leads up to it, as on a slope.
        contact.normal.z >= self.min_ground_z
            && (contact.point.z <= from_m + self.step_m() || self.has_ground_before(contact))
    }

    /// Whether the obstacle at a contact ends within a step above the level `from_m`.
    pub(super) fn is_step(&self, contact: &Contact, from_m: f64) -> bool {
        let top_m = from_m + self.step_m();
        let Some(inward) = heading(-contact.normal) else { return false };
        if contact.point.z > top_m || contact.normal.z < -TOUCH_M {
            return false;
        }
        let start = contact.point.with_z(top_m) - inward * STANDOFF_M;
        // The nearest probe finds a flat tread. The deeper ones reach past a bevelled edge.
        for depth_m in [0.25, 0.5, 1.0].map(|share| STANDOFF_M + share * self.radius_m) {
            if self.ray(start, inward, depth_m).is_some() {
                return false;
            }
            let tread = self.ray(start + inward * depth_m, -UP, top_m - contact.point.z + TOUCH_M);
            let rises = |hit: Hit| hit.normal.z < self.min_ground_z && hit.normal.dot(inward) < 0.0;
            if !tread.is_some_and(rises) {
                return true;
            }
        }
        false
    }

    /// Whether an edge is that of a step, and not of a drop.
    fn has_ground_below(&self, edge: &Contact) -> bool {
        let under_axis = self.feet.with_z(edge.point.z);
        self.ray(under_axis, -UP, self.step_m()).is_some() || self.has_ground_before(edge)
    }

    fn has_ground_before(&self, contact: &Contact) -> bool {
        let outward = heading(contact.normal).unwrap_or_default();
        let start = contact.point + (outward + UP) * STANDOFF_M;
        let slack_m = if contact.normal.z >= self.min_ground_z { self.max_gradient() } else { 0.0 };
        self.ray(start, -UP, self.step_m() + STANDOFF_M * (1.0 + slack_m)).is_some()
    }

    fn ray(&self, origin: DVec3, direction: DVec3, length_m: f64) -> Option<Hit> {
        self.world.cast(Cast::ray(Purpose::Cover, origin, direction, length_m))
    }
}
