//! Throwing a grenade at one who stays hidden, and running from one.

use super::{Action, Mind, Motive, Proposal};
use crate::ai::errand::{Gait, Trip};
use crate::ai::friends::{blast_endangers, throw_endangers};
use crate::ai::path::{Path, SHORTFALL_M};
use crate::ai::situation::BotSituation;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, FORWARD, UP, flat, heading, turned};
use crate::weapon::ModeSettings;

/// It holds a grenade for this long, which a player can see, and keeps its aim a little longer.
pub(in crate::ai) const WIND_UP_S: f64 = 0.5;
const THROW_S: f64 = WIND_UP_S + 0.3;

/// A flight is tested in chords of this length of time.
const CHORD_S: f64 = 0.25;

/// Throws are tried at these distances past the target, to clear its cover.
const OVERSHOOTS_M: [f64; 3] = [0.0, 1.0, 2.0];

/// A throw is worth it if the target is within this share of the blast's radius.
const WORTHWHILE: f64 = 0.65;

/// A grenade rolls on by up to this much, so a bot keeps this far beyond its blast. It runs twice as
/// far, and comes no nearer from three times as far.
const MARGIN_M: f64 = 1.5;

/// The ways that it may run, from straight away from the grenade.
const ESCAPES_DEG: [f64; 7] = [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0];

/// Goes on with a throw that has begun, since a grenade that is let go half way would fly anywhere.
pub(super) fn finish_throw(mind: &Mind, _: &mut dyn Probes) -> Proposal {
    Ok(mind.ongoing(Motive::Throwing, THROW_S))
}

/// Throws at a target that has stayed hidden, unless a squad-mate has just done so.
pub(super) fn throw(mind: &Mind, probes: &mut dyn Probes) -> Proposal {
    let now = mind.now;
    let target =
        mind.hidden_target(now.settings.throw_after_s).filter(|_| mind.may_start(Motive::Throwing));
    let Some((target, mode)) = target.map(|it| it.threat).zip(now.grenade) else { return Ok(None) };
    if now.squad().any(|(_, role)| role.has_thrown) {
        return Ok(None);
    }
    let hand = now.muzzle_at(now.feet(), Posture::Standing);
    let way = heading(target.position - hand).unwrap_or(FORWARD);
    let goals = OVERSHOOTS_M.map(|overshoot_m| target.position + way * overshoot_m);
    let throws = goals.into_iter().flat_map(|goal| launches(hand, goal, mode)).flatten();
    let head = target.aim_point(now);
    let tried = all_answered(throws.map(|direction| {
        let Some(end) = flight_end(hand, direction, mode, now, probes)? else { return Ok(None) };
        let is_worthwhile = end.distance(head) <= WORTHWHILE * mode.splash_radius_m
            && !blast_endangers(end, mode.splash_radius_m + MARGIN_M, now)
            && !probes.is_blocked(Cast::line(Purpose::Bullet, end, head))?;
        Ok(is_worthwhile.then_some((end.distance(head), direction)))
    }))?;
    let best = tried.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.map(|(_, direction)| Action::Throw(direction)))
}

/// The directions of the flat throw and of the lob that reach `goal`, if it is in reach.
fn launches(hand: DVec3, goal: DVec3, mode: &ModeSettings) -> [Option<DVec3>; 2] {
    let (offset, gravity) = (goal - hand, mode.projectile_gravity_m_s2);
    let (across_m, speed_squared) =
        (flat(offset).length(), mode.projectile_speed_m_s * mode.projectile_speed_m_s);
    let fall = gravity * (gravity * across_m * across_m + 2.0 * offset.z * speed_squared);
    let root = (speed_squared * speed_squared - fall).sqrt();
    let lofted = |root: f64| (flat(offset) * gravity + UP * (speed_squared + root)).try_normalize();
    if gravity == 0.0 { [offset.try_normalize(), None] } else { [lofted(-root), lofted(root)] }
}

/// About where a throw will burst. It is `None` if it may hit a friend.
fn flight_end(
    hand: DVec3,
    direction: DVec3,
    mode: &ModeSettings,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Option<DVec3>, Pending> {
    let most_s = if mode.fuse_s > 0.0 { mode.fuse_s.min(4.0) } else { 4.0 };
    let at = |chord: u32| {
        let time_s = (f64::from(chord) * CHORD_S).min(most_s);
        hand + direction * mode.projectile_speed_m_s * time_s
            - UP * mode.projectile_gravity_m_s2 * time_s * time_s / 2.0
    };
    let count = (most_s / CHORD_S).ceil() as u32;
    // The sphere allows for a hand that is not quite where this has it.
    let chords =
        (0..count).map(|it| Cast::line(Purpose::Bullet, at(it), at(it + 1)).with_radius(0.1));
    for (cast, chord) in chords.map(|cast| (cast, probes.declare(cast))).collect::<Vec<_>>() {
        if throw_endangers(cast, now) {
            return Ok(None);
        }
        if let Some(hit) = chord.read(probes)? {
            let velocity = cast.direction * cast.length_m / CHORD_S;
            return Ok(Some(hit.point + hit.normal * 0.1 + roll(velocity, hit.normal, mode)));
        }
    }
    Ok(Some(at(count)))
}

/// How far a grenade goes on after it has met a surface: the sum of its bounces on level ground.
fn roll(velocity: DVec3, normal: DVec3, mode: &ModeSettings) -> DVec3 {
    if mode.fuse_s == 0.0 || mode.projectile_gravity_m_s2 == 0.0 {
        return DVec3::ZERO;
    }
    let bounced = velocity.reflect(normal) * mode.bounce;
    let hop_s = 2.0 * bounced.z.abs() / mode.projectile_gravity_m_s2;
    flat(bounced) * (hop_s / (1.0 - mode.bounce * mode.bounce).max(0.1)).min(mode.fuse_s)
}

/// Runs out of the blast of a grenade that could hurt it, or keeps out of it.
pub(super) fn evade(mind: &Mind, probes: &mut dyn Probes) -> Proposal {
    let now = mind.now;
    let Some((centre, radius_m)) = nearest_danger(now).filter(|_| !mind.is_posted) else {
        return Ok(None);
    };
    let is_safe = |place: DVec3| place.distance(centre) > radius_m + MARGIN_M;
    let ongoing = mind.ongoing(Motive::Evading, f64::INFINITY);
    if matches!(ongoing, Some(Action::Go(trip)) if is_safe(trip.goal) || !mind.may_plan) {
        return Ok(ongoing);
    }
    if is_safe(now.feet()) {
        return Ok(Some(Action::Stand));
    }
    if !mind.perception.is_look_due(now) {
        return Ok(ongoing);
    }
    let away = heading(now.feet() - centre).unwrap_or(-now.me.heading);
    let paths = all_answered(ESCAPES_DEG.into_iter().map(|angle_deg| {
        let goal =
            centre.with_z(now.feet().z) + turned(away, angle_deg) * (radius_m + 2.0 * MARGIN_M);
        Path::find(goal, now, probes)
    }))?;
    // A way that ends in the blast is as bad as one that is much longer.
    let cost =
        |path: &Path| path.length_m + 5.0 * (radius_m - path.end(now).distance(centre)).max(0.0);
    let best = paths.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
    Ok(best.map(|path| Action::Go(Trip::to(path.end(now), SHORTFALL_M, Gait::Sprinting))))
}

/// Where the nearest grenade that the bot has had time to notice will burst, and how far that reaches.
fn nearest_danger(now: &BotSituation) -> Option<(DVec3, f64)> {
    let noticed = now.battlefield.grenades.iter().filter(|grenade| {
        // Any bot is warned of its own team's.
        let is_teams = now.actor(grenade.thrower()).is_some_and(|it| !now.me.is_enemy_of(it));
        let is_seen = now.settings.squad && now.is_past(grenade.thrown_s + now.settings.reaction_s);
        grenade.can_hurt(now.me) && (is_teams || is_seen)
    });
    let blasts = noticed.map(|it| (it.expected_at(now.feet().z, now.now_s), it.radius_m));
    let gap_m = |(centre, radius_m): &(DVec3, f64)| centre.distance(now.feet()) - radius_m;
    blasts.filter(|it| gap_m(it) < 3.0 * MARGIN_M).min_by(|a, b| gap_m(a).total_cmp(&gap_m(b)))
}
