//! Taking cover without the button: by moving into a wall, or by crouching in front of one.

use super::kind::CoverKind;
use super::reason::{Reason, figures};
use super::sense::{Plan, Sensor, waist_m};
use super::situation::{CoverResult, Situation};
use super::target::wall_ahead;
use super::wall::{Face, Wall};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, UP};
use crate::time::reached;

/// The furthest that a wall is looked for along the move input, however shallow the approach.
const FURTHEST_M: f64 = 3.0;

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
    if !(settings.enabled && settings.soft_enabled) {
        // Skip the probes, since the answer is the same whatever is ahead.
        return Ok(Some(Err(Reason::Disabled)));
    }
    // Crouching takes the wall in front even while the actor moves along it, but not while it moves
    // away.
    let not_away = -settings.enter_input_dot.min(settings.exit_input_dot);
    // Both tries run before either answer is read, so that they share their rounds.
    let moved = moving
        .map_or(Ok(None), |way| try_toward(way, settings.enter_input_dot, cooling_s, now, probes));
    let crouched = match just_crouched {
        true => try_toward(now.camera.heading, not_away, cooling_s, now, probes)?,
        false => None,
    };
    Ok(match (moved?, crouched) {
        (Some(Ok(wall)), _) | (_, Some(Ok(wall))) => Some(Ok(wall)),
        (moved, crouched) => moved.or(crouched),
    })
}

/// Tries the wall that lies along `direction`. Any move input has to point into it by `least_dot`.
fn try_toward(
    direction: DVec3,
    least_dot: f64,
    cooling_s: f64,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<Option<Result<Wall, Reason>>, Pending> {
    let settings = now.settings;
    let length_m = (settings.enter_distance_m / settings.enter_input_dot.max(0.01))
        .min(FURTHEST_M)
        .max(1.5 * settings.enter_distance_m);
    let face = match wall_ahead(now, direction, length_m, probes)? {
        Ok(face) => face,
        // Actors walk up stairs and slopes all the time, which should not be reported as refused
        // cover.
        Err(Reason::NoWall | Reason::TooSlanted(_) | Reason::Blocked) => return Ok(None),
        Err(reason) => return Ok(Some(Err(reason))),
    };
    let reach_m = entry_reach_m(now);
    let distance_m = face.distance_m(now.body.position, now.body);
    let directness = direction.dot(-face.normal);
    let refusal = if distance_m > reach_m + 1e-6 {
        Some(Reason::TooFar(figures(distance_m, reach_m)))
    } else if directness < settings.enter_input_dot {
        Some(Reason::NotTowardWall(figures(directness, settings.enter_input_dot)))
    } else if !reached(cooling_s, settings.cooldown_s) {
        Some(Reason::Cooldown(figures(cooling_s, settings.cooldown_s)))
    } else {
        now.entry_restriction(CoverKind::Soft)
    };
    if let Some(reason) = refusal {
        return Ok(Some(Err(reason)));
    }
    let waist = now.body.position + UP * waist_m(now);
    let expected = Face { point: face.across_from(waist), ..face };
    enter(Sensor::new(now, now.body.position, expected, reach_m), least_dot, now, probes).map(Some)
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

fn enter(
    sensor: Sensor,
    least_dot: f64,
    now: &Situation,
    probes: &mut dyn Probes,
) -> CoverResult<Wall> {
    Ok(sensor.wall(Plan::STILL, probes)?.and_then(|wall| {
        let directness = intent(now.input.movement).map(|way| way.dot(-wall.face.normal));
        match directness.filter(|directness| *directness < least_dot) {
            Some(directness) => Err(Reason::NotTowardWall(figures(directness, least_dot))),
            None if now.lacks_crouch(wall.height.low) => Err(Reason::NeedsCrouch),
            None => Ok(wall),
        }
    }))
}
