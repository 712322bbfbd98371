//! Where a body would stand at a wall, and what kind of cover it would have there.

use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::CoverSettings;
use defilade_gameplay::probe::{Cast, Hit, Pending, Probes, Purpose};
use defilade_gameplay::sense::{Face, Flank, Look, Move, SKIN_M, Tolerances, Wall};
use defilade_gameplay::space::{DVec3, UP, cos_deg, right_of};

use super::settings::NodeSettings;
use crate::World;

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
}

/// A body with these settings that tries out the walls of a level. It feels them as an actor does.
#[derive(Clone, Copy)]
pub(super) struct Scout<'a> {
    world: &'a World,
    pub(super) body: &'a BodySettings,
    pub(super) cover: &'a CoverSettings,
    pub(super) tolerances: Tolerances,
}

impl<'a> Scout<'a> {
    pub(super) fn new(world: &'a World, NodeSettings { body, cover }: &'a NodeSettings) -> Self {
        Self { world, body, cover, tolerances: cover.tolerances(body.capsule(), body) }
    }

    /// Runs something that needs probes, which a world answers at once.
    pub(super) fn sense<T>(
        &self,
        ask: impl FnOnce(&Tolerances, &mut dyn Probes) -> Result<T, Pending>,
    ) -> T {
        ask(&self.tolerances, &mut { self.world }).expect("a world leaves no probe pending")
    }

    pub(super) fn ray(&self, from: DVec3, direction: DVec3, length_m: f64) -> Option<Hit> {
        self.world.cast(Cast::ray(Purpose::Cover, from, direction, length_m))
    }

    /// The walkable floor under `feet`, within a step or a slope's rise.
    pub(super) fn floor(&self, feet: DVec3) -> Option<DVec3> {
        let span_m = self.body.step_height_m + self.body.radius_m / 2.0;
        let floor = self.ray(feet + UP * span_m, -UP, 2.0 * span_m)?;
        let is_walkable = floor.normal.z >= cos_deg(self.body.max_slope_deg + 0.5);
        (is_walkable && !floor.started_inside).then_some(floor.point)
    }

    /// Where a body at about `feet` would stand at a face.
    pub(super) fn stance(&self, face: &Face, feet: DVec3) -> Option<Stance> {
        let feet = face.across_from(feet) + face.normal * (self.body.radius_m + GAP_M);
        Some(Stance { feet: self.floor(feet)?, forward: -face.normal })
    }

    /// The cover that an actor would have at about a stance, with the stance that it would take.
    pub(super) fn take_cover(&self, rough: Stance) -> Option<(Wall, Stance)> {
        let point = rough.feet + rough.forward * (self.body.radius_m + GAP_M);
        let (face, at) = (
            Face::expected(point, -rough.forward),
            Move { feet: rough.feet, dt: 0.0, lead_m: 0.0 },
        );
        let wall = self.sense(|tolerances, probes| Wall::find(face, at, tolerances, probes));
        let wall = wall.and_then(|wall| wall.judged(rough.feet)).ok()?;
        let stance = self.stance(&wall.face, rough.feet)?;
        let is_near = wall.face.clearance_m(rough.feet) <= self.cover.enter_distance_m;
        (is_near && wall.past_end_m() == 0.0).then_some((wall, stance))
    }

    /// Whether the cover button would take the wall in front of a stance, and leave the body there.
    /// It feels the wall from afar, so on a rough one it can come to another result.
    pub(super) fn button_takes(&self, stance: &Stance) -> bool {
        let (Stance { feet, forward }, reach_m) = (*stance, self.cover.enter_distance_m);
        let agrees = |look: Look| {
            let surveyed =
                self.sense(|tolerances, probes| match look.sight(tolerances, probes)? {
                    Ok(sight) => Wall::survey(&sight, tolerances, probes),
                    Err(flaw) => Ok(Err(flaw)),
                });
            surveyed.ok().map(|(Wall { face, flanks, .. }, _)| {
                let goal = face.point + face.normal * (self.body.radius_m + GAP_M);
                let hides = |it: &Flank| !it.ends || it.wall_m >= self.body.radius_m - SKIN_M;
                (goal - feet).dot(right_of(forward)).abs() <= SKIN_M && flanks.iter().all(hides)
            })
        };
        let eyes = feet + UP * (self.tolerances.standing_m - self.body.eye_drop_m);
        let crosshair = Look::aimed(feet, Cast::ray(Purpose::Cover, eyes, forward, reach_m));
        agrees(Look::level(feet, forward, reach_m, &self.tolerances)) == Some(true)
            && agrees(crosshair) != Some(false)
    }

    /// The kind of cover that a wall gives, if it stops a shot at all.
    pub(super) fn class(&self, wall: &Wall) -> Option<WallClass> {
        let (top_m, standing_m) = (wall.height.top_m, self.cover.muzzle_height_stand_m);
        match wall.height.low {
            true => (self.cover.muzzle_height_crouch_m..standing_m)
                .contains(&top_m)
                .then_some(WallClass::Low),
            false => (top_m >= standing_m).then_some(WallClass::High),
        }
    }
}
