//! Choosing a target, aiming at it, and pulling the trigger.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::perception::Contact;
use super::situation::BotSituation;
use crate::body::Posture;
use crate::input::{Button, Input, Trigger, View};
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Purpose};
use crate::random::RandomStream;
use crate::space::{DVec3, FORWARD, UP, heading, right_of};
use crate::weapon::FireType;

/// The aim error moves from one random offset to the next in this time.
const WANDER_S: f64 = 0.25;

/// A target that appears this close to where the bot was already aiming counts as expected.
const EXPECTED_M: f64 = 1.5;

/// The longest that it takes to stand up or step out, and then to look for targets once.
const EMERGING_S: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Targeting {
    pub(super) target: Option<Contact>,
    /// Since when the target has been in sight and in range.
    pub(super) sighted_s: Option<f64>,
    /// Whether the target came into sight where the bot was already aiming.
    was_expected: bool,
}

impl Targeting {
    pub(super) fn target_id(&self) -> Option<ActorId> {
        self.target.map(|target| target.id)
    }

    /// Keeps the present target while it can be hit. Otherwise it takes the nearest enemy that can
    /// be hit, or failing that the nearest of all.
    pub(super) fn choose(&mut self, contacts: &[Contact], now: &BotSituation) {
        let can_hit = |contact: &&Contact| {
            contact.exposed.is_some()
                && contact.threat.position.distance(now.feet()) <= now.range_m()
        };
        let last = contacts.iter().find(|contact| Some(contact.id) == self.target_id());
        let kept = last.filter(can_hit);
        let sighted = kept.or_else(|| contacts.iter().find(can_hit));
        let since_s = kept.and(self.sighted_s).unwrap_or(now.now_s);
        if let Some(sensed) = sighted.filter(|_| kept.and(self.sighted_s).is_none()) {
            let miss_m = |aimed: Contact| aimed.threat.position.distance(sensed.threat.position);
            self.was_expected = self.target.is_some_and(|aimed| miss_m(aimed) <= EXPECTED_M);
        }
        self.sighted_s = sighted.map(|_| since_s);
        self.target = sighted.or(contacts.first()).copied();
    }

    /// Points the view at the target, or at where it would stand up.
    pub(super) fn watch(&self, input: &mut Input, now: &BotSituation) {
        let Some(target) = self.target else { return };
        let point = match target.exposed.zip(now.actor(target.id)) {
            Some((part, actor)) => add_aim_error(lead_target(part.of(actor), actor, now), now),
            None => now.muzzle_at(target.threat.position, Posture::Standing),
        };
        input.view = View::Cursor(point);
    }

    /// Aims where [`Self::watch`] pointed the view, and fires once the reaction time has passed.
    ///
    /// `emerged_s` is when the bot came out of hiding. It chose that moment itself, so it needs no
    /// reaction time for a target that is where it expected.
    pub(super) fn attack(&self, emerged_s: Option<f64>, input: &mut Input, now: &BotSituation) {
        input.aim = true;
        let has_reacted = |since_s: f64| {
            let is_ambush = emerged_s.is_some_and(|emerged_s| since_s <= emerged_s + EMERGING_S);
            (is_ambush && self.was_expected) || now.is_past(since_s + now.settings.reaction_s)
        };
        let View::Cursor(point) = input.view else { return };
        if self.sighted_s.is_some_and(has_reacted) && !endangers_friend(point, now) {
            // A new press in every tick also keeps a single-shot weapon firing.
            let pulled = Button { held: true, presses: 1 };
            match now.weapon {
                Some((_, it)) if it.mode(Trigger::Primary).is_none() => input.alt_fire = pulled,
                _ => input.fire = pulled,
            }
        }
    }
}

/// Presses reload when the magazine is empty, or when it is half empty and the bot has time.
pub(super) fn reload(has_time: bool, input: &mut Input, now: &BotSituation) {
    let Some((carried, weapon)) = now.weapon else { return };
    let Some(loaded) = carried.magazine.filter(|loaded| *loaded < carried.ammo) else { return };
    let is_empty = weapon.main_mode().is_some_and(|mode| loaded < mode.ammo_cost);
    let is_low = 2 * loaded <= weapon.settings.magazine_size;
    input.reload.presses = u32::from(is_empty || (is_low && has_time));
}

/// Where to aim a projectile so that it meets `point` of a moving actor.
fn lead_target(point: DVec3, actor: &Presence, now: &BotSituation) -> DVec3 {
    let mode = now.weapon.and_then(|(_, weapon)| weapon.main_mode());
    let Some(mode) = mode.filter(|mode| mode.fire_type == FireType::Projectile) else {
        return point;
    };
    let flight_s = point.distance(now.muzzle()) / mode.projectile_speed_m_s;
    let drop_m = mode.projectile_gravity_m_s2 * flight_s * flight_s / 2.0;
    point + actor.body.velocity * flight_s + UP * drop_m
}

fn add_aim_error(point: DVec3, now: &BotSituation) -> DVec3 {
    let line = point - now.muzzle();
    let right = right_of(heading(line).unwrap_or(FORWARD));
    let up = right.cross(line).normalize_or(UP);
    let offset = |period: f64| {
        let sample = |index| now.rng.sample(RandomStream::Aim, period as u64, index);
        let (sin, cos) = libm::sincos(TAU * sample(0));
        (right * cos + up * sin) * sample(1).sqrt()
    };
    let period = now.now_s / WANDER_S;
    let reach_m = line.length() * libm::tan(now.settings.aim_error_deg.to_radians());
    point + offset(period).lerp(offset(period + 1.0), period.fract()) * reach_m
}

/// Whether a shot at `point` would hurt a team-mate. It cannot without friendly fire.
fn endangers_friend(point: DVec3, now: &BotSituation) -> bool {
    let line = Cast::line(Purpose::Bullet, now.muzzle(), point);
    let is_hit = |other: &Presence| other.volume().hit(&line).is_some();
    now.friendly_fire && now.others().any(|other| !now.me.is_enemy_of(other) && is_hit(other))
}
