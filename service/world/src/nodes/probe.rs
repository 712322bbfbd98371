//! The casts that tell what kind of cover is in front of a place.

use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::CoverSettings;
const RECESS_M: f64 = 0.15;
use defilade_gameplay::probe::{Cast, Hit, Purpose};
use defilade_gameplay::space::{DVec3, UP, cos_deg, flat, heading};

use crate::World;

/// Taller walls are all the same to an actor.
pub(super) const TALLEST_M: f64 = defilade_gameplay::sense::TALLEST_M;

/// The room between a wall and the capsule at a node.
const GAP_M: f64 = 0.02;

/// The kind of cover that a wall gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallClass {
    /// It stops a crouched shot, and a standing one passes over.
    Low,
    /// It stops a standing shot.
    High,
}

/// The position and direction of a body that stands facing a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub(super) feet: DVec3,
    pub(super) forward: DVec3,
    /// How far the wall leans away for each metre that it rises.
    lean: f64,
}

impl Stance {
    pub(super) fn moved(self, shift: DVec3) -> Self {
        Self { feet: self.feet + shift, ..self }
    }
}

/// Casts against a level on behalf of a body with these settings.
#[derive(Clone, Copy)]
pub(super) struct CoverProbe<'a> {
    pub(super) world: &'a World,
    pub(super) body: &'a BodySettings,
    pub(super) cover: &'a CoverSettings,
}

impl CoverProbe<'_> {
    /// The height at which an actor probes for walls.
    pub(super) fn waist_m(&self) -> f64 {
        self.cover.min_height_m - 0.005
    }

    /// The height that a wall of this class must reach.
    pub(super) fn least_height_m(&self, class: WallClass) -> f64 {
        let high_m = self.body.standing_height_m / 2.0 + self.cover.high_above_center_m;
        match class {
            WallClass::Low => self.cover.muzzle_height_crouch_m,
            WallClass::High => self.cover.muzzle_height_stand_m.max(high_m),
        }
    }

    pub(super) fn ray(&self, from: DVec3, direction: DVec3, length_m: f64) -> Option<Hit> {
        self.world.cast(Cast::ray(Purpose::Cover, from, direction, length_m))
    }

    /// The stance at the first wall that lies within `reach_m` of `feet` along `direction`.
    pub(super) fn approach(&self, feet: DVec3, direction: DVec3, reach_m: f64) -> Option<Stance> {
        let waist = UP * self.waist_m();
        let hit = self.ray(feet + waist, direction, reach_m)?;
        let spread = flat(hit.normal).length();
        if hit.started_inside || hit.no_cover || spread < cos_deg(self.cover.max_lean_deg) {
            return None;
        }
        let (forward, lean) = (-heading(hit.normal)?, hit.normal.z / spread);
        let stance = Stance { feet: hit.point - waist, forward, lean };
        self.grounded(stance.moved(-forward * self.distance_m(&stance, self.waist_m())))
    }

    /// The same stance on the floor that is under it, within a step or a slope's rise.
    pub(super) fn grounded(&self, stance: Stance) -> Option<Stance> {
        let span_m = self.body.step_height_m + self.body.radius_m / 2.0;
        let floor = self.ray(stance.feet + UP * span_m, -UP, 2.0 * span_m)?;
        let is_walkable = floor.normal.z >= cos_deg(self.body.max_slope_deg + 0.5);
        (is_walkable && !floor.started_inside).then_some(Stance { feet: floor.point, ..stance })
    }

    /// The expected distance from the capsule's axis to the wall, at a height. A leaning wall
    /// touches the capsule at its top or its bottom.
    pub(super) fn distance_m(&self, stance: &Stance, height_m: f64) -> f64 {
        let (radius_m, lean) = (self.body.radius_m, stance.lean);
        let touch_m = if lean >= 0.0 { radius_m } else { self.body.standing_height_m - radius_m };
        radius_m * (1.0 + lean * lean).sqrt() + GAP_M + lean * (height_m - touch_m)
    }

    /// Whether the wall is there at a height.
    pub(super) fn is_walled(&self, stance: &Stance, height_m: f64) -> bool {
        let length_m = self.distance_m(stance, height_m).max(0.0) + RECESS_M;
        let hit = self.ray(stance.feet + UP * height_m, stance.forward, length_m);
        hit.is_some_and(|hit| !hit.no_cover && !hit.started_inside)
    }

    /// The kind of cover that the wall in front of a stance gives, if any.
    pub(super) fn class(&self, stance: &Stance) -> Option<WallClass> {
        let is_walled = |height_m| self.is_walled(stance, height_m);
        if !is_walled(self.waist_m()) || !is_walled(self.least_height_m(WallClass::Low)) {
            return None;
        }
        if !is_walled(self.cover.muzzle_height_stand_m) {
            return Some(WallClass::Low);
        }
        is_walled(self.least_height_m(WallClass::High)).then_some(WallClass::High)
    }

    /// How far the wall rises above the feet.
    pub(super) fn top_m(&self, stance: &Stance, class: WallClass) -> f64 {
        const INCREMENT_M: f64 = 0.25;
        let mut solid_m = self.least_height_m(class);
        while solid_m < TALLEST_M && self.is_walled(stance, solid_m + INCREMENT_M) {
            solid_m += INCREMENT_M;
        }
        let is_walled = |height_m| self.is_walled(stance, height_m);
        bisect(solid_m, solid_m + INCREMENT_M, is_walled).min(TALLEST_M)
    }

    /// Whether a standing body has room. What is lower than a step does not count.
    pub(super) fn has_room(&self, feet: DVec3) -> bool {
        let radius_m = self.body.radius_m;
        let low_m = radius_m + self.body.step_height_m / 2.0;
        let length_m = (self.body.standing_height_m - radius_m - low_m).max(0.0);
        let sweep = Cast::ray(Purpose::Cover, feet + UP * low_m, UP, length_m);
        self.world.cast(sweep.with_radius(radius_m)).is_none()
    }
}

/// Bisects between a value for which `holds` is true and one for which it is false. Returns the
/// last value found true.
pub(super) fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..7 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}
