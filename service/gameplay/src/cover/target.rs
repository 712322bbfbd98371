//! Finding cover to go to: under the crosshair, or straight ahead.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::{Reason, figures};
use super::sense::{Sensor, floor_below, floor_room_m, waist_m};
use super::situation::{CoverResult, Situation};
use super::wall::Face;
use crate::input::View;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, flat};

/// The crosshair can be on a wall this far above the floor at its foot.
const HIGHEST_AIM_M: f64 = 4.0;

/// Wall in line with the one in use counts as different cover from this distance on.
const OWN_COVER_M: f64 = 1.5;

/// Cover that an actor can go to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Target {
    /// The wall, at the point that was aimed at.
    pub(super) face: Face,
    /// Where the feet will be.
    pub(super) stand: DVec3,
}

impl Target {
    fn distance_m(&self, now: &Situation) -> f64 {
        flat(self.face.point - now.body.position).length()
    }

    /// Whether the target is close enough, and level enough, for a slide. Otherwise it needs a run.
    pub(super) fn is_within_reach(&self, now: &Situation) -> bool {
        let distance_m = self.distance_m(now);
        let rise_m = (self.stand.z - now.body.position.z).abs();
        distance_m <= now.settings.sticky_reach_m + 1e-6
            && rise_m <= now.body_settings.step_height_m + distance_m
    }

    /// Whether the floor goes all the way there without a drop.
    pub(super) fn has_floor_all_the_way(
        &self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let (feet, way) = (now.body.position, flat(self.stand - now.body.position));
        // Stop short of the goal, or the last floor samples would lie inside the wall.
        let length_m = way.length() - now.body.capsule.radius_m / 2.0;
        Ok(length_m <= 0.0
            || floor_room_m(now, feet, way.normalize(), length_m, probes)? >= length_m)
    }

    /// Where the target is expected after `dt`.
    pub(super) fn after(self, dt: f64) -> Self {
        Self { face: self.face.after(dt), stand: self.stand + self.face.velocity * dt }
    }
}

/// The cover that the button takes, other than `own`, which the actor is at.
pub(super) fn find(
    now: &Situation,
    own: Option<&Face>,
    probes: &mut dyn Probes,
) -> CoverResult<Target> {
    // Both searches run before either answer is read, so that they share their rounds.
    let aimed = TargetSearch::Crosshair.finish(now, own, probes);
    let ahead = TargetSearch::Ahead.finish(now, own, probes);
    Ok(match (aimed?, ahead?) {
        (Ok(aimed), Ok(ahead)) => {
            let is_in_the_way = ahead.distance_m(now) < aimed.distance_m(now) - 0.2;
            let beats_aimed = is_in_the_way || !aimed.is_within_reach(now);
            Ok(if ahead.is_within_reach(now) && beats_aimed { ahead } else { aimed })
        }
        (Ok(target), Err(_)) | (Err(_), Ok(target)) => Ok(target),
        // If the crosshair is on no wall at all, the reason for refusing the wall ahead is more
        // useful.
        (Err(Reason::NoWall), Err(reason)) | (Err(reason), Err(_)) => Err(reason),
    })
}

/// The first wall at waist height along a horizontal direction.
pub(super) fn wall_ahead(
    now: &Situation,
    direction: DVec3,
    length_m: f64,
    probes: &mut dyn Probes,
) -> CoverResult<Face> {
    let radius_m = now.trace_radius_m();
    let ray = Cast::ray(Purpose::Cover, now.body.at_height(waist_m(now)), direction, length_m);
    let sphere = Cast { origin: ray.origin + UP * radius_m, ..ray.with_radius(radius_m) };
    let knee = Cast { origin: now.body.at_height(now.body_settings.step_height_m), ..ray };
    probes.ask_ahead(knee);
    let [exact, wide] = probes.cast_all([ray, sphere])?;
    // Prefer the ray, which gives the face's true normal. Use the sphere's hit where the ray
    // slipped through a seam, but not where the sphere only brushed a corner.
    let slipped_past = |wide: &Face| {
        exact.is_none_or(|exact| wide.clearance_m(exact.point) < -2.0 * radius_m)
            && wide.normal.dot(-direction) > 0.9
    };
    let wide = wide.and_then(|hit| Face::of(&hit, now.settings).ok()).filter(slipped_past);
    Ok(match (wide, exact) {
        (Some(face), _) => Ok(face),
        (None, Some(hit)) => Face::of(&hit, now.settings),
        // A wall at knee height will be refused as too low, which tells the player more than "no
        // wall".
        (None, None) => {
            let kerb = probes.cast(knee)?.and_then(|hit| Face::of(&hit, now.settings).ok());
            kerb.ok_or(Reason::NoWall)
        }
    })
}

/// The state of a search for cover, named by the step that comes next. Each step takes one round of
/// probes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum TargetSearch {
    Crosshair,
    Ahead,
    /// Is there a floor at the foot of this wall?
    Floor(Face),
    /// Is the wall high enough above that floor?
    Height(Target),
    Found(Target),
}

impl TargetSearch {
    fn finish(
        mut self,
        now: &Situation,
        own: Option<&Face>,
        probes: &mut dyn Probes,
    ) -> CoverResult<Target> {
        loop {
            self = match self.step(now, own, probes)? {
                Ok(Self::Found(target)) => return Ok(Ok(target)),
                Ok(next) => next,
                Err(reason) => return Ok(Err(reason)),
            };
        }
    }

    fn step(
        self,
        now: &Situation,
        own: Option<&Face>,
        probes: &mut dyn Probes,
    ) -> CoverResult<Self> {
        let range_m = now.settings.run_range_m.max(now.settings.sticky_reach_m);
        // Cast beyond the range, so that a wall that is too far can be reported with its distance.
        let length_m = 1.5 * range_m;
        let sighted = |face: Face| {
            let distance_m = flat(face.point - now.body.position).length();
            if own.is_some_and(|own| is_same_cover(own, &face, distance_m, now)) {
                Err(Reason::NoWall)
            } else if distance_m > range_m + 1e-6 {
                Err(Reason::TooFar(figures(distance_m, range_m)))
            } else {
                Ok(Self::Floor(face))
            }
        };
        Ok(match self {
            Self::Crosshair => under_crosshair(now, length_m, probes)?.and_then(sighted),
            Self::Ahead => wall_ahead(now, now.camera.heading, length_m, probes)?.and_then(sighted),
            Self::Floor(face) => target_on_floor(face, now, probes)?.map(Self::Height),
            Self::Height(target) => confirm(target, now, probes)?.map(Self::Found),
            Self::Found(_) => Ok(self),
        })
    }
}

fn is_same_cover(own: &Face, other: &Face, distance_m: f64, now: &Situation) -> bool {
    let in_plane = (-now.settings.aim_cover_depth_m..=0.1).contains(&own.clearance_m(other.point));
    in_plane && own.normal.dot(other.normal) > 0.0 && distance_m <= OWN_COVER_M
}

fn under_crosshair(now: &Situation, length_m: f64, probes: &mut dyn Probes) -> CoverResult<Face> {
    let camera = now.camera;
    let ray = match now.input.view {
        View::Cursor(point) => Cast::line(Purpose::Cover, camera.position, point + camera.forward),
        _ => Cast::ray(Purpose::Cover, camera.beyond(now.body), camera.forward, length_m),
    };
    let is_level = |normal: DVec3| normal.z.abs() > 0.95;
    Ok(match probes.cast(ray)? {
        Some(hit) if !is_level(hit.normal) => Face::of(&hit, now.settings),
        _ => Err(Reason::NoWall),
    })
}

fn target_on_floor(face: Face, now: &Situation, probes: &mut dyn Probes) -> CoverResult<Target> {
    let out_m = now.body.capsule.radius_m + face.lean.max(0.0) * now.body.height_m();
    let above = face.point + face.normal * out_m + UP * 0.3;
    let floor = floor_below(above, HIGHEST_AIM_M, probes)?.ok_or(Reason::Ledge);
    Ok(floor.map(|floor| Target { face, stand: stand_at(&face, floor, now) }))
}

fn confirm(target: Target, now: &Situation, probes: &mut dyn Probes) -> CoverResult<Target> {
    let sensed =
        Sensor::new(now, target.stand, target.face, now.hold_distance_m(CoverKind::Sticky))
            .face(probes)?;
    Ok(sensed.map(|sensed| Target {
        face: Face { point: sensed.across_from(target.face.point), ..sensed },
        stand: stand_at(&sensed, target.stand, now),
    }))
}

/// The place across from `feet` at which sticky cover holds a body.
pub(super) fn stand_at(face: &Face, feet: DVec3, now: &Situation) -> DVec3 {
    feet - face.normal * (face.distance_m(feet, now.body) - now.wall_distance_m(CoverKind::Sticky))
}

/// Keeps track of the cover under the crosshair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Marker {
    search: TargetSearch,
    pub(super) aimed: Option<Face>,
}

impl Marker {
    pub(super) const NONE: Self = Self { search: TargetSearch::Crosshair, aimed: None };

    /// Looks for cover under the crosshair. With engine traces, an actor in cover should cost only
    /// one round a tick, so there the search takes one step in each tick.
    pub(super) fn updated(
        self,
        now: &Situation,
        own: Option<&Face>,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        if !now.shows_target || now.restriction(CoverKind::Sticky).is_some() {
            return Ok(Self::NONE);
        }
        let outcome = if own.is_some() && !probes.answers_at_once() {
            self.search.step(now, own, probes)?
        } else {
            TargetSearch::Crosshair.finish(now, own, probes)?.map(TargetSearch::Found)
        };
        Ok(match outcome {
            Ok(TargetSearch::Found(target)) => Self { aimed: Some(target.face), ..Self::NONE },
            Ok(search) => Self { search, ..self },
            Err(_) => Self::NONE,
        })
    }
}
