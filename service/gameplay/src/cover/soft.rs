//! Taking cover without the button: by moving into a wall, or by crouching in front of one.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::{Figures, LimitSetting, Reason, figures};
use super::situation::{CoverResult, Situation};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::sense::{Face, Look, Wall};
use crate::space::{DVec3, Side, flat, right_of};
use crate::time::reached;

/// The furthest that a wall is looked for along the move input, however shallow the approach.
const FURTHEST_M: f64 = 3.0;

/// The least cosine that counts as moving toward a wall at all.
const LEAST_DOT: f64 = 0.005;

/// A move input within about 15 degrees of an earlier one is the same push.
pub(super) const STEADY_INPUT: f64 = 0.966;

/// The longest that a [`Departure`] lasts, for a body that is held up.
const DEPARTURE_S: f64 = 0.5;

/// An actor has just walked out of soft cover. The same push takes no other until the body has gone
/// a little way, since cover would flicker where walls are close together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Departure {
    from: DVec3,
    push: DVec3,
    since_s: f64,
}

impl Departure {
    /// The departure of an actor that has lost its wall for this reason, if it walked away.
    pub(super) fn of(reason: Reason, now: &Situation) -> Option<Self> {
        let is_own = matches!(
            reason,
            Reason::PulledAway(_) | Reason::WallEnded | Reason::TooFar(_) | Reason::NeedsCrouch
        );
        let push = intent(now.input.movement).filter(|_| is_own)?;
        Some(Self { from: now.body.position, push, since_s: 0.0 })
    }

    /// The departure a tick later, unless it is over.
    pub(super) fn continued(self, now: &Situation) -> Option<Self> {
        let since_s = self.since_s + now.dt;
        let goes_on = intent(now.input.movement)
            .is_some_and(|it| it.dot(self.push) >= STEADY_INPUT)
            && now.body.position.distance(self.from) < now.tolerances.steady_m()
            && !reached(since_s, DEPARTURE_S);
        goes_on.then_some(Self { since_s, ..self })
    }
}

/// Tries to take soft cover. Returns `None` if the actor's input does not ask for any.
pub(super) fn attempt(
    now: &Situation,
    just_crouched: bool,
    cooling_s: f64,
    probes: &mut dyn Probes,
) -> Result<Option<Result<Wall, Reason>>, Pending> {
    let settings = now.settings;
    let moving = intent(now.input.movement);
    if !now.takes_soft_cover || (moving.is_none() && !just_crouched) {
        return Ok(None);
    }
    if let Some(reason) = now.switched_off(CoverKind::Soft) {
        // Skip the probes, since the answer is the same whatever is ahead.
        return Ok(Some(Err(reason)));
    }
    // Crouching takes the wall in front even while the actor moves along it, but not while it moves
    // away.
    let not_away = -settings.enter_input_dot.min(settings.exit_input_dot);
    // A wall that is met at a very shallow angle is too far along the move input to be seen.
    let is_shallow = settings.enter_input_dot * FURTHEST_M < settings.enter_distance_m;
    let sideways =
        |side: Side| moving.filter(|_| is_shallow).map(|way| right_of(way) * side.sign());
    let tries = [
        (moving, Try::Ahead(settings.enter_input_dot)),
        (just_crouched.then_some(now.camera.heading), Try::Ahead(not_away)),
        (sideways(Side::Left), Try::Beside),
        (sideways(Side::Right), Try::Beside),
    ];
    // All tries run before any answer is read, so that they share their rounds.
    let results = tries.map(|(direction, kind)| {
        direction.map_or(Ok(None), |direction| try_toward(direction, kind, cooling_s, now, probes))
    });
    let mut refusal = None;
    for result in results {
        match result? {
            Some(Ok(wall)) => return Ok(Some(Ok(wall))),
            refused => refusal = refusal.or(refused),
        }
    }
    Ok(refusal)
}

/// Where a wall is looked for.
#[derive(Clone, Copy)]
enum Try {
    /// Along the move input or the camera. A move input has to point into it by this cosine.
    Ahead(f64),
    /// At right angles to the move input.
    Beside,
}

/// Tries the wall that lies along `direction`.
fn try_toward(
    direction: DVec3,
    kind: Try,
    cooling_s: f64,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<Option<Result<Wall, Reason>>, Pending> {
    let (settings, feet, reach_m) = (now.settings, now.body.position, entry_reach_m(now));
    let (length_m, way, least_dot) = match kind {
        Try::Ahead(least_dot) => {
            let length_m = settings.enter_distance_m / settings.enter_input_dot.max(0.01);
            (length_m.min(FURTHEST_M).max(1.5 * settings.enter_distance_m), direction, least_dot)
        }
        // A move straight along a wall does not take it, whatever the settings.
        Try::Beside => {
            (reach_m, now.input.movement.normalize(), settings.enter_input_dot.max(LEAST_DOT))
        }
    };
    let look = Look::level(feet, direction, length_m, &now.tolerances);
    let sight = match now.explained(look.sight(&now.tolerances, probes))? {
        Ok(sight) => sight,
        Err(Reason::NoWall | Reason::Blocked) => return Ok(None),
        Err(reason) => return Ok(Some(Err(reason))),
    };
    let (distance_m, directness) = (sight.face.clearance_m(feet), way.dot(-sight.face.normal));
    let least_directness = settings.enter_input_dot.max(least_dot);
    let refusal = if distance_m > reach_m + 1e-6 {
        Some(too_far_to_enter(distance_m, now))
    } else if directness < least_directness {
        Some(not_toward_wall(directness, least_directness, now))
    } else if !reached(cooling_s, settings.cooldown_s) {
        Some(Reason::Cooldown(figures(cooling_s, settings.cooldown_s)))
    } else {
        // A skip that would not end cover may still be the start of a fall.
        now.entry_restriction(CoverKind::Soft).or((!now.body.grounded).then_some(Reason::Airborne))
    };
    // Actors walk up stairs and slopes all the time, which should not be reported as refused cover.
    Ok(match refusal {
        Some(_) if sight.is_slanted(&now.tolerances) => None,
        Some(reason) => Some(Err(reason)),
        None => match enter(sight.face, least_dot, now, probes)? {
            Err(Reason::TooSlanted(_) | Reason::Blocked) => None,
            entered => Some(entered),
        },
    })
}

/// How near a wall must be for soft cover to start.
pub(super) fn entry_reach_m(now: &Situation) -> f64 {
    let enter_m = now.settings.enter_distance_m;
    if now.settings.move_into_cover {
        enter_m
    } else {
        enter_m.min(now.hold_distance_m(CoverKind::Soft))
    }
}

fn too_far_to_enter(distance_m: f64, now: &Situation) -> Reason {
    let reach_m = entry_reach_m(now);
    let setting = match reach_m < now.settings.enter_distance_m {
        true => LimitSetting::HoldDistance,
        false => LimitSetting::EnterDistance,
    };
    Reason::TooFar(figures(distance_m, reach_m).set_by(setting))
}

fn not_toward_wall(directness: f64, least_dot: f64, now: &Situation) -> Reason {
    let setting =
        (least_dot == now.settings.enter_input_dot).then_some(LimitSetting::EnterInputDot);
    Reason::NotTowardWall(Figures { setting, ..figures(directness, least_dot) })
}

fn enter(
    face: Face,
    least_dot: f64,
    now: &Situation,
    probes: &mut dyn Probes,
) -> CoverResult<Wall> {
    let (feet, reach_m) = (now.body.position, entry_reach_m(now));
    // Cover that the body's speed would end at once is not taken, since it would only flicker.
    let velocity = flat(now.body.velocity);
    let braking_m = now.stopping_distance_m(velocity.length()).min(now.tolerances.steady_m());
    let ahead = velocity.normalize_or_zero() * braking_m;
    let floor = now.floor_under(ahead, probes);
    let taken = now.explained(Wall::take(face, feet, reach_m, &now.tolerances, probes))?;
    let has_floor = floor?.is_some();
    Ok(taken.and_then(|wall| {
        let later = wall.read_from(feet + ahead);
        let later = later.as_ref().unwrap_or(&wall);
        let distance_m = wall.face.clearance_m(feet).max(later.face.clearance_m(feet + ahead));
        let directness = intent(now.input.movement).map(|way| way.dot(-wall.face.normal));
        // The cover would be lost further on, so the two limits differ and it cannot flicker.
        let lost_past_m = now.settings.trace_radius_m;
        let passes_end = later.past_end_m() > lost_past_m && !now.settings.stop_at_edges;
        if wall.past_end_m() > lost_past_m / 2.0 || passes_end {
            Err(Reason::WallEnded)
        } else if distance_m > reach_m + 1e-6 {
            Err(too_far_to_enter(distance_m, now))
        } else if let Some(directness) = directness.filter(|directness| *directness < least_dot) {
            Err(not_toward_wall(directness, least_dot, now))
        } else if !has_floor {
            Err(Reason::Ledge)
        } else if now.lacks_crouch(wall.height.low || later.height.low) {
            Err(Reason::NeedsCrouch)
        } else {
            Ok(wall)
        }
    }))
}
