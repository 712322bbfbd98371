//! Steering a bot around other bodies.

use super::route::Leg;
use super::situation::BotSituation;
use crate::presence::Presence;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, FORWARD, UP, flat, heading, right_of, turned};

/// The gap that a bot leaves between its body and another.
const CLEARANCE_M: f64 = 0.1;

/// A body up to this far ahead counts as being in the way.
const LOOK_AHEAD_M: f64 = 1.5;

/// The share of its speed that a bot puts into stepping aside.
const AVOIDANCE_SHARE: f64 = 0.6;

/// The share of its speed at which it can stop within `STEP_M`.
const CAREFUL_SHARE: f64 = 0.5;

/// Before stepping aside, a bot checks this far for walls and for a floor.
const STEP_M: f64 = 0.6;

/// A step aside at a run carries on for about this long.
const DRIFT_S: f64 = 0.25;

/// Directions this far apart spread evenly round a circle, however many there are.
pub(super) const GOLDEN_ANGLE_DEG: f64 = 137.5;

/// The unit vector along which to step aside, if somebody is in the way and there is room.
/// `walking` is `None` for a bot that stands still.
pub(super) fn avoidance_direction(
    walking: Option<Leg>,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Option<DVec3>, Pending> {
    let reach_m = now.radius_m() + CLEARANCE_M + if walking.is_some() { LOOK_AHEAD_M } else { 0.0 };
    let others = now.others_around(now.feet(), reach_m);
    let ways =
        others.filter_map(|other| Some((other.id, direction_away_from(other, walking, now)?)));
    let Some((_, aside)) = ways.min_by_key(|(id, _)| *id) else { return Ok(None) };
    let standing = [aside, right_of(aside), -right_of(aside)];
    let options = if walking.is_some() { &standing[..1] } else { &standing[..] };
    for option in options {
        room_probes(*option, now).into_iter().for_each(|cast| probes.ask_ahead(cast));
    }
    let drift = walking.map(|leg| drift_probe(aside, leg, now));
    drift.into_iter().for_each(|cast| probes.ask_ahead(cast));
    for option in options {
        if let [None, Some(_floor)] = probes.cast_all(room_probes(*option, now))?
            && drift.map_or(Ok(true), |cast| probes.is_blocked(cast))?
        {
            return Ok(Some(*option));
        }
    }
    Ok(None)
}

/// The move input of a bot on moving ground, where no path holds. It goes slowly toward `goal`, for as
/// long as there is a floor ahead.
pub(super) fn careful_step(
    goal: DVec3,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<DVec3, Pending> {
    let Some(way) = heading(goal - now.feet()) else { return Ok(DVec3::ZERO) };
    let has_room = matches!(probes.cast_all(room_probes(way, now))?, [None, Some(_floor)]);
    Ok(if has_room { way * CAREFUL_SHARE } else { DVec3::ZERO })
}

/// Adds a step aside to a move input.
pub(super) fn with_avoidance(movement: DVec3, aside: Option<DVec3>) -> DVec3 {
    let Some(aside) = aside else { return movement };
    (movement + aside * AVOIDANCE_SHARE * movement.length().max(AVOIDANCE_SHARE))
        .clamp_length_max(1.0)
}

fn direction_away_from(
    other: &Presence,
    walking: Option<Leg>,
    now: &BotSituation,
) -> Option<DVec3> {
    let offset = other.body.position - now.feet();
    let room_m = other.body.capsule.radius_m + now.radius_m() + CLEARANCE_M;
    if offset.length_squared() > (room_m + LOOK_AHEAD_M) * (room_m + LOOK_AHEAD_M)
        || offset.z.abs() > now.me.body.height_m()
    {
        return None;
    }
    let Some(Leg { along, remaining_m }) = walking else {
        let anywhere = || turned(FORWARD, GOLDEN_ANGLE_DEG * f64::from(now.me.id.0));
        return (flat(offset).length() < room_m).then(|| heading(-offset).unwrap_or_else(anywhere));
    };
    let (ahead_m, across_m) = (offset.dot(along), offset.dot(right_of(along)));
    let is_in_the_way = (0.0..remaining_m.min(LOOK_AHEAD_M)).contains(&ahead_m);
    // Two bots that meet head on both keep to their right, so that they do not mirror each other.
    let side = if across_m > 0.01 { -1.0 } else { 1.0 };
    (is_in_the_way && across_m.abs() < room_m).then(|| right_of(along) * side)
}

/// Two casts that test a step in this direction: one for a wall, and one for a floor.
fn room_probes(direction: DVec3, now: &BotSituation) -> [Cast; 2] {
    let step_m = now.body_settings.step_height_m + 0.05;
    let wall = Cast::ray(Purpose::Cover, now.feet() + UP * step_m, direction, STEP_M);
    [wall, Cast::ray(Purpose::Cover, wall.at(STEP_M), -UP, 2.0 * step_m)]
}

/// A cast for the floor where a step aside ends, since the body runs on meanwhile. It allows for stairs.
fn drift_probe(aside: DVec3, leg: Leg, now: &BotSituation) -> Cast {
    let ahead_m = (flat(now.me.body.velocity).length() * DRIFT_S).min(leg.remaining_m);
    let rise_m = now.body_settings.step_height_m + 0.05 + ahead_m;
    let end = now.feet() + leg.along * ahead_m + aside * STEP_M;
    Cast::ray(Purpose::Cover, end + UP * rise_m, -UP, 2.0 * rise_m)
}
