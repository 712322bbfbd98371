//! What a member of a squad does for the others: reviving, and keeping enemies down.

use super::{Action, Mind, Motive, Proposal, obey};
use crate::ai::battlefield::Mark;
use crate::ai::contact::Contact;
use crate::ai::errand::{Gait, Trip};
use crate::ai::path::is_within;
use crate::body::Posture;
use crate::cover::CoverPhase;
use crate::probe::{Cast, Probes, Purpose};
use crate::weapon::FireType;

/// It goes to a downed team-mate from this far off, and tries for this long.
const RESCUE_M: f64 = 25.0;
const RESCUE_S: f64 = 20.0;

/// It does not, while it can fire at an enemy this near.
const DANGER_M: f64 = 12.0;

/// It goes to this share of its reach, and stays up to the second.
const APPROACH: f64 = 0.6;
const STAY: f64 = 0.9;

/// Gets the nearest downed team-mate up, unless a squad-mate sees to that.
pub(super) fn revive(mind: &Mind, _: &mut dyn Probes) -> Proposal {
    let (now, ongoing) = (mind.now, mind.ongoing(Motive::Reviving, RESCUE_S));
    if mind.is_posted || (ongoing.is_none() && !mind.may_start(Motive::Reviving)) {
        return Ok(None);
    }
    let area = obey::area(mind);
    let distance_m = |it: &Mark<()>| it.position.distance(now.feet());
    let downed = now.mates(&now.battlefield.downed, RESCUE_M);
    let downed = downed.filter(|it| area.is_none_or(|area| area.contains(it.position)));
    let nearest =
        downed.min_by(|a, b| distance_m(a).total_cmp(&distance_m(b)).then(a.id.cmp(&b.id)));
    let Some(place) = nearest.map(|it| it.position) else { return Ok(None) };
    let is_threatened = mind.targeting.has_shot()
        && mind.targeting.target.is_some_and(|it| it.distance_m(now) < DANGER_M || it.harm > 0.0);
    let is_taken = || now.squad().any(|(_, role)| role.motive == Motive::Reviving);
    if (is_threatened && ongoing != Some(Action::Interact)) || (ongoing.is_none() && is_taken()) {
        return Ok(None);
    }
    let share = if ongoing == Some(Action::Interact) { STAY } else { APPROACH };
    Ok(Some(match is_within(share * now.revive_reach_m, now.feet(), place) {
        true => Action::Interact,
        false => Action::Go(Trip { goal_moves: true, ..Trip::to(place, 0.0, Gait::Sprinting) }),
    }))
}

/// Fires from where it is at a target that has no cover, so that this cannot fire at the others in peace.
pub(super) fn pin_down(mind: &Mind, _: &mut dyn Probes) -> Proposal {
    let now = mind.now;
    let target = mind.targeting.target.filter(|_| now.settings.squad && mind.targeting.has_shot());
    // Its cover is no use against one who has come round it.
    let is_flanked = mind.has_flanked || mind.intent.motive == Some(Motive::Flanking);
    let is_in_the_open =
        |it: &Contact| is_flanked || now.actor(it.id).is_some_and(|actor| !actor.in_cover);
    let is_caught =
        target.is_some_and(|it| is_in_the_open(&it) && it.distance_m(now) >= now.ranges.near_m);
    let is_free = now.has_ammo() && !mind.is_posted && obey::area(mind).is_none();
    Ok((is_caught && is_free && now.cover.phase == CoverPhase::Normal).then_some(Action::Stand))
}

/// Keeps a hidden target down while a squad-mate goes round it or revives someone.
pub(super) fn give_covering_fire(mind: &Mind, probes: &mut dyn Probes) -> Proposal {
    let now = mind.now;
    let ongoing = mind.ongoing(Motive::CoveringFire, f64::INFINITY);
    let target = mind.hidden_target(0.0).filter(|_| now.settings.squad && now.has_ammo());
    let Some(target) = target.filter(|_| obey::area(mind).is_none()) else { return Ok(None) };
    if !mind.may_plan {
        return Ok(ongoing);
    }
    let mode = now.weapon.and_then(|(_, weapon)| weapon.main_mode());
    let is_needed =
        now.squad().any(|(_, it)| matches!(it.motive, Motive::Flanking | Motive::Reviving));
    if !is_needed || mode.is_some_and(|it| it.fire_type != FireType::Hitscan) {
        return Ok(None);
    }
    let muzzle = now.muzzle_at(now.feet(), Posture::Standing);
    let line = Cast::line(Purpose::Bullet, muzzle, target.threat.standing(now));
    Ok((line.length_m <= now.ranges.far_m && !probes.is_blocked(line)?).then_some(Action::Suppress))
}
