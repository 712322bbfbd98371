//! Going round a target that stays hidden, by a way that keeps out of the enemy's line of fire.

use super::{Action, Mind, Motive, Proposal, obey};
use crate::ai::contact::Threat;
use crate::ai::errand::{Gait, Trip};
use crate::ai::path::{Path, SHORTFALL_M};
use crate::ai::score::Drawbacks;
use crate::ai::situation::BotSituation;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, FORWARD, heading, turned};

/// A flank is given up after this long.
const LONGEST_S: f64 = 15.0;

/// The places that are tried lie round the target, at these angles from where the bot is now.
const ANGLES_DEG: [f64; 6] = [95.0, -95.0, 120.0, -120.0, 150.0, -150.0];

/// They are this far from it, or nearer for a bot that has to be.
const RADII_M: [f64; 2] = [10.0, 6.0];

/// Ways are found to this many of those that have a line of fire.
const MOST_TRIED: usize = 4;

/// A way is tested for lines of fire at this spacing, and against this many of the nearest threats.
const SAMPLE_M: f64 = 3.0;
const MOST_WATCHING: usize = 2;

/// A longer way is no flank.
const LONGEST_M: f64 = 60.0;

/// Goes round, if at least as many of the squad stay behind.
pub(super) fn flank(mind: &Mind, probes: &mut dyn Probes) -> Proposal {
    let (now, targeting) = (mind.now, mind.targeting);
    if let Some(action) = mind.ongoing(Motive::Flanking, LONGEST_S) {
        return Ok(Some(action)
            .filter(|_| targeting.target.is_some() && !targeting.has_shot() && !mind.is_posted));
    }
    let is_free = now.settings.get_line_of_sight_position
        && now.may_walk
        && now.has_ammo()
        && !mind.is_posted
        && obey::area(mind).is_none();
    let target = mind.hidden_target(now.settings.flank_after_s);
    let Some(target) = target.filter(|_| is_free && mind.may_start(Motive::Flanking)) else {
        return Ok(None);
    };
    let flanking = now.squad().filter(|(_, role)| role.motive == Motive::Flanking).count();
    if 2 * flanking >= now.squad().count() {
        return Ok(None);
    }
    let places = places(target.threat, now, probes)?;
    let trips = places.into_iter().take(MOST_TRIED).flat_map(|goal| {
        let direct = Trip::to(goal, SHORTFALL_M, Gait::Sprinting);
        [direct, Trip { via: Some(wide_of(target.threat.position, goal, now)), ..direct }]
    });
    let rated = all_answered(trips.map(|trip| {
        let drawbacks = drawbacks(&trip, target.threat, mind, probes)?;
        Ok(drawbacks.map(|it| (it.cost(now.settings), trip)))
    }))?;
    let best = rated.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.map(|(_, trip)| Action::Go(trip)))
}

/// The places round a target that have a line of fire.
fn places(
    target: Threat,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Vec<DVec3>, Pending> {
    let front = heading(now.feet() - target.position).unwrap_or(FORWARD);
    let scale = (now.ranges.wanted_m / RADII_M[0]).min(1.0).max(now.ranges.near_m / RADII_M[1]);
    let all = ANGLES_DEG.into_iter().flat_map(|angle_deg| {
        RADII_M.map(|radius_m| target.position + turned(front, angle_deg) * radius_m * scale)
    });
    let with_view = all_answered(all.map(|place| {
        let muzzle = now.muzzle_at(place, Posture::Standing);
        let is_blocked =
            probes.is_blocked(Cast::line(Purpose::Sight, muzzle, target.aim_point(now)))?;
        Ok((!is_blocked).then_some(place))
    }))?;
    Ok(with_view.into_iter().flatten().collect())
}

/// A place half way round from the bot to `goal`, well away from the target.
fn wide_of(target: DVec3, goal: DVec3, now: &BotSituation) -> DVec3 {
    let [from, to] = [now.feet(), goal].map(|it| it - target);
    let between = heading(from.normalize_or_zero() + to.normalize_or_zero()).unwrap_or(FORWARD);
    (target + between * from.length().max(to.length() * 1.5)).with_z(now.feet().z)
}

/// `None` if the trip cannot be made.
fn drawbacks(
    trip: &Trip,
    target: Threat,
    mind: &Mind,
    probes: &mut dyn Probes,
) -> Result<Option<Drawbacks>, Pending> {
    let now = mind.now;
    let first = Path::find(trip.via.unwrap_or(trip.goal), now, probes);
    let second = trip.via.map(|via| Path::between(via, trip.goal, now, probes)).transpose()?;
    let Some(first) = Some(first?).filter(|it| it.arrives) else { return Ok(None) };
    let path = second.into_iter().fold(first, Path::then);
    if !path.arrives || path.length_m > LONGEST_M {
        return Ok(None);
    }
    let watching = || mind.perception.threats().take(MOST_WATCHING).map(|it| it.standing(now));
    let exposures = all_answered(path.samples(SAMPLE_M, now).into_iter().map(|feet| {
        let chest = now.muzzle_at(feet, Posture::Crouched);
        let lines =
            watching().map(|muzzle| probes.is_blocked(Cast::line(Purpose::Sight, muzzle, chest)));
        Ok(all_answered(lines)?.contains(&false))
    }))?;
    Ok(Some(Drawbacks {
        path_m: path.length_m,
        exposed_path_m: SAMPLE_M * exposures.into_iter().filter(|it| *it).count() as f64,
        range_miss_m: now.ranges.miss_m(trip.goal.distance(target.position)),
        ..Drawbacks::default()
    }))
}
