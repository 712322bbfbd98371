//! Taking cover without the button: by moving into a wall, or by crouching in front of one.

use super::reason::{Reason, figures};
use super::sense::{Plan, Sensor, waist_m};
use super::situation::{Situation, Verdict};
use super::target::wall_ahead;
use super::wall::{Face, Wall};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::space::UP;
use crate::time::reached;

/// However flat the approach, a wall further along the way than this is not being moved into.
const FURTHEST_M: f64 = 3.0;

/// What came of looking for soft cover; `None` if the actor did not try for any.
pub(super) fn attempt(
    now: &Situation,
    just_crouched: bool,
    cooling_s: f64,
    probes: &mut dyn Probes,
) -> Result<Option<Result<Wall, Reason>>, Pending> {
    let settings = now.settings;
    let moving = intent(now.input.movement);
    let direction = moving.or(just_crouched.then_some(now.camera.heading));
    let Some(direction) = direction.filter(|_| now.takes_soft_cover) else { return Ok(None) };
    if !(settings.enabled && settings.soft_enabled) {
        // Not worth a probe: whatever is ahead, the answer is the same.
        return Ok(Some(Err(Reason::Disabled)));
    }
    let length_m = (settings.enter_distance_m / settings.enter_input_dot.max(0.01))
        .min(FURTHEST_M)
        .max(1.5 * settings.enter_distance_m);
    let face = match wall_ahead(now, direction, length_m, probes)? {
        Ok(face) => face,
        // Stairs and slopes are met all the time, and walking on them is no attempt.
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
        now.entry_bar(false)
    };
    if let Some(reason) = refusal {
        return Ok(Some(Err(reason)));
    }
    let waist = now.body.position + UP * waist_m(now);
    let expected = Face { point: face.across_from(waist), ..face };
    enter(Sensor::new(now, now.body.position, expected, reach_m), now, probes).map(Some)
}

/// How near a wall must be for soft cover to start.
pub(super) fn entry_reach_m(now: &Situation) -> f64 {
    let enter_m = now.settings.enter_distance_m;
    if now.settings.move_into_cover { enter_m } else { enter_m.min(now.hold_distance_m(false)) }
}

fn enter(sensor: Sensor, now: &Situation, probes: &mut dyn Probes) -> Verdict<Wall> {
    Ok(sensor.wall(Plan::STILL, probes)?.and_then(|wall| {
        let directness = intent(now.input.movement).map(|way| way.dot(-wall.face.normal));
        let limit = now.settings.enter_input_dot;
        match directness.filter(|directness| *directness < limit) {
            Some(directness) => Err(Reason::NotTowardWall(figures(directness, limit))),
            None if now.lacks_crouch(wall.height.low) => Err(Reason::NeedsCrouch),
            None => Ok(wall),
        }
    }))
}
