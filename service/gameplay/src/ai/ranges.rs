//! The distances at which a bot fights.

use super::situation::BotSituation;
use crate::hitbox::Zone;
use crate::weapon::{FireType, ModeSettings, Weapon};

/// A weapon works as far as its aimed cone is no wider than this, to each side.
const WIDEST_CONE_M: f64 = 0.6;

/// It also has to keep this share of its damage.
const LEAST_DAMAGE: f64 = 0.5;

/// A bot that closes in goes to this share of that range, so that one step back does not undo it.
const MARGIN: f64 = 0.85;

/// A bot with a preferred range keeps within this share of it, to either side.
const LEEWAY: f64 = 0.3;

/// The distances to a target that suit a bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranges {
    /// It backs away from a target that is nearer.
    pub(super) near_m: f64,
    /// When it has to close in, it goes this near.
    pub(super) wanted_m: f64,
    /// It holds its fire beyond this, and closes in.
    pub(super) far_m: f64,
}

impl Ranges {
    /// Every distance that a weapon reaches. Without a weapon, the engine's is taken to reach all.
    pub fn of_reach(weapon: Option<&Weapon>) -> Self {
        let reach_m = weapon.and_then(Weapon::main_mode).map_or(f64::INFINITY, |it| it.range_m);
        Self { near_m: 0.0, wanted_m: reach_m, far_m: reach_m }
    }

    /// The distances at which its weapon works.
    pub(super) fn working(now: &BotSituation) -> Self {
        let gun_m = now.weapon.and_then(|(_, it)| Some(working_m(it, it.main_mode()?)));
        let far_m = if now.has_ammo() { gun_m } else { now.melee.map(|mode| mode.range_m) };
        let far_m = far_m.unwrap_or(f64::INFINITY);
        Self { near_m: 0.0, wanted_m: MARGIN * far_m, far_m }
    }

    /// Those of them that are about its preferred range.
    pub(super) fn preferred(now: &BotSituation) -> Self {
        let (working, preferred_m) = (Self::working(now), now.settings.preferred_range_m);
        if preferred_m == 0.0 || !now.has_ammo() {
            return working;
        }
        let reach_m = now.ranges.far_m;
        let wanted_m = preferred_m.min(MARGIN * reach_m);
        let far_m = (wanted_m * (1.0 + LEEWAY)).min(reach_m);
        Self { near_m: wanted_m * (1.0 - LEEWAY), wanted_m, far_m }
    }

    /// How far a distance is from those that suit the bot.
    pub(super) fn miss_m(&self, distance_m: f64) -> f64 {
        (self.near_m - distance_m).max(distance_m - self.far_m).max(0.0)
    }
}

fn working_m(weapon: &Weapon, mode: &ModeSettings) -> f64 {
    let cone = libm::tan(weapon.spread.cone_deg(mode, 0.0, 0.0, true).to_radians());
    let spread_m = (WIDEST_CONE_M + mode.splash_radius_m / 2.0) / cone;
    let flight_m = match mode.fire_type {
        FireType::Projectile => {
            mode.projectile_speed_m_s * mode.projectile_speed_m_s
                / mode.projectile_gravity_m_s2
                / 2.0
        }
        _ => f64::INFINITY,
    };
    let end_m = if mode.falloff_end_m > 0.0 { mode.falloff_end_m } else { mode.range_m };
    let is_too_weak = mode.damage_at(mode.range_m, Zone::Body) < LEAST_DAMAGE * mode.damage;
    let falloff_m = match is_too_weak {
        true => {
            let share = (1.0 - LEAST_DAMAGE) / (1.0 - mode.falloff_multiplier);
            mode.falloff_start_m + share * (end_m - mode.falloff_start_m)
        }
        false => f64::INFINITY,
    };
    mode.range_m.min(spread_m).min(flight_m).min(falloff_m)
}
