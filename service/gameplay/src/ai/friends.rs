//! Whom a bot's own shots and blasts would endanger.

use super::situation::BotSituation;
use crate::hitbox::Volume;
use crate::presence::Presence;
use crate::probe::{Cast, Purpose};
use crate::space::{DVec3, flat};
use crate::weapon::FireType;

/// A round may stray this far from the line. It goes to what the eyes aim at, and the bot or its friend
/// may take a stair before it leaves.
const STRAY_M: f64 = 0.4;

/// A friend is also in danger where it will be within this time.
const FORESIGHT_S: f64 = 0.1;

/// A throw keeps this far from a friend.
const THROW_CLEARANCE_M: f64 = 1.0;

/// Whether a shot from `muzzle` at `point` could hurt a team-mate or the bot itself, if it misses too.
pub(super) fn shot_endangers(muzzle: DVec3, point: DVec3, now: &BotSituation) -> bool {
    let gun = now.weapon.and_then(|(_, weapon)| Some((weapon, weapon.main_mode()?)));
    let blast_m = gun.map_or(0.0, |(_, mode)| mode.splash_radius_m);
    if !now.combat_settings.friendly_fire {
        return blast_endangers(point, blast_m, now);
    }
    let speed_m_s = flat(now.me.body.velocity).length();
    let cone_deg = gun.map_or(0.0, |(it, mode)| it.spread.cone_deg(mode, speed_m_s, 1.0, true));
    let line = Cast::line(Purpose::Bullet, muzzle, point);
    let reach_m = gun.map_or(now.settings.sight_range_m, |(_, mode)| mode.range_m);
    let (ray, widening) = (Cast { length_m: reach_m, ..line }, libm::tan(cone_deg.to_radians()));
    let flying = gun.map(|(_, mode)| mode).filter(|mode| mode.fire_type == FireType::Projectile);
    let is_in_the_cone = |friend: &Presence| {
        let offset = friend.body.position - muzzle;
        let (ahead_m, radius_m) = (offset.dot(ray.direction), friend.body.capsule.radius_m);
        let flight_s = flying.map_or(0.0, |mode| ahead_m.max(0.0) / mode.projectile_speed_m_s);
        let moved_m = friend.body.velocity.length() * (now.dt + FORESIGHT_S + flight_s);
        // A rocket that misses bursts on the floor before its target, or on a wall behind it.
        let burst_m = if 2.0 * ahead_m > line.length_m { blast_m } else { 0.0 };
        let width_m = offset.length() * widening + STRAY_M + speed_m_s * now.dt + moved_m + burst_m;
        // One that is behind the bot is safe, unless it stands so near that the muzzle is inside it.
        flat(offset).dot(flat(ray.direction)) > -(radius_m + moved_m + speed_m_s * now.dt + 0.1)
            && is_on(&ray.with_radius(width_m), friend)
    };
    let mut friends = now.others_around(muzzle, reach_m).filter(|it| !now.me.is_enemy_of(it));
    blast_endangers(point, blast_m, now) || friends.any(is_in_the_cone)
}

/// Whether a team-mate could be on this part of a throw by the time that it is made.
pub(super) fn throw_endangers(chord: Cast, now: &BotSituation) -> bool {
    let reach_m = chord.length_m + THROW_CLEARANCE_M + now.body_settings.sprint_speed_m_s;
    let mut near = now.others_around(chord.origin, reach_m);
    let is_near = |it: &Presence| {
        is_on(&chord.with_radius(THROW_CLEARANCE_M + it.body.velocity.length()), it)
    };
    now.combat_settings.friendly_fire && near.any(|it| !now.me.is_enemy_of(it) && is_near(it))
}

/// One who crouches can stand up at once, so it counts as standing.
fn is_on(cast: &Cast, friend: &Presence) -> bool {
    let height_m = friend.body.capsule.standing_height_m;
    Volume { height_m, boxes: None, ..friend.volume() }.hit(cast).is_some()
}

/// Whether a blast of the bot's could hurt a team-mate or the bot itself.
pub(super) fn blast_endangers(centre: DVec3, radius_m: f64, now: &BotSituation) -> bool {
    let is_reached = |it: &Presence| {
        it.volume().nearest_to(centre).is_some_and(|nearest| nearest.distance_m < radius_m)
    };
    let friends = || now.others_around(centre, radius_m).filter(|it| !now.me.is_enemy_of(it));
    radius_m > 0.0
        && ((now.combat_settings.self_damage && is_reached(now.me))
            || (now.combat_settings.friendly_fire && friends().any(is_reached)))
}
