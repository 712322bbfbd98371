//! Choosing a target, aiming at it, and pulling the trigger.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::contact::{Contact, EXPECTED_M};
use super::friends::shot_endangers;
use super::perception::Perception;
use super::situation::BotSituation;
use crate::body::Posture;
use crate::input::{Button, Input, Trigger, View};
use crate::presence::{ActorId, Presence};
use crate::random::RandomStream;
use crate::space::{DVec3, FORWARD, UP, heading, right_of, turned};
use crate::weapon::FireType;

/// The aim error moves from one random offset to the next in this time.
const WANDER_S: f64 = 0.25;

/// The longest that it takes to stand up or step out, and then to look for targets once.
const EMERGING_S: f64 = 0.8;

/// One who shows again at the same place takes this share of the reaction time.
const FAMILIAR: f64 = 0.3;

/// A squad calls out its targets. So one that shows where it was expected, or that a squad-mate has a
/// shot at, takes this share of the reaction time.
const CALLED_OUT: f64 = 0.5;

/// The first rounds at a new target go this far beside it, beyond where its aim may wander.
const FIRST_MISS_M: f64 = 0.9;

/// Another enemy must have done this many times the damage of the present target, to take its place.
const LOYALTY: f64 = 1.5;

/// In points of damage: how much the target of an assault counts, and that of a squad-mate.
const QUARRY_WEIGHT: f64 = 30.0;
const FOCUS_WEIGHT: f64 = 5.0;

/// Covering fire comes in bursts: this long, in each such time.
const BURST_S: f64 = 0.4;
const BURST_PERIOD_S: f64 = 0.9;

/// A new press in every tick also keeps a single-shot weapon firing.
const PULLED: Button = Button { held: true, presses: 1 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Targeting {
    pub(super) target: Option<Contact>,
    /// Since when the target has been in sight and in range.
    pub(super) sighted_s: Option<f64>,
    /// Whether the target came into sight where the bot was already aiming.
    was_expected: bool,
    /// Whether it came into sight where it had shown before.
    #[serde(default)]
    was_familiar: bool,
    /// Whether a squad-mate had a shot at it while the bot was still reacting.
    #[serde(default)]
    was_called_out: bool,
    /// A shot at the target could hurt a friend.
    #[serde(default)]
    pub(super) is_blocked_by_friend: bool,
    /// For how long the bot has been out of hiding without a sight of anyone.
    #[serde(default)]
    pub(super) unseen_s: f64,
}

impl Targeting {
    pub(super) fn target_id(&self) -> Option<ActorId> {
        self.target.map(|target| target.id)
    }

    /// Whether it can fire at its target.
    pub(super) fn has_shot(&self) -> bool {
        self.sighted_s.is_some() && !self.is_blocked_by_friend
    }

    /// Takes the enemy that matters most among those that it can hit, or failing that among all. Of
    /// equals, it keeps the present target while that can be hit, and otherwise takes the nearest.
    pub(super) fn choose(&mut self, perception: &Perception, is_hiding: bool, now: &BotSituation) {
        let can_hit =
            |it: &&Contact| it.exposed.is_some() && it.distance_m(now) <= now.ranges.far_m;
        let is_blocked = |contact: &Contact| {
            let aimed = contact.exposed.zip(now.actor(contact.id));
            aimed.is_some_and(|(part, actor)| shot_endangers(now.muzzle(), part.of(actor), now))
        };
        let weight = |contact: &Contact| {
            contact.harm + if perception.quarry == Some(contact.id) { QUARRY_WEIGHT } else { 0.0 }
        };
        let focus = now.squad_target;
        let in_sight = perception.contacts().iter().filter(can_hit).map(|contact| {
            let weight =
                weight(contact) + if focus == Some(contact.id) { FOCUS_WEIGHT } else { 0.0 };
            let is_kept = self.sighted_s.is_some() && self.target_id() == Some(contact.id);
            let weight = if is_kept { LOYALTY * weight + FOCUS_WEIGHT } else { weight };
            ((!is_blocked(contact), weight), contact)
        });
        let best = first_greatest(in_sight);
        let sighted = best.map(|(_, contact)| contact);
        let kept_s = self.sighted_s.filter(|_| sighted.map(|it| it.id) == self.target_id());
        if let Some(sensed) = sighted.filter(|_| kept_s.is_none()) {
            let miss_m = |aimed: Contact| aimed.threat.position.distance(sensed.threat.position);
            self.was_expected = self.target.is_some_and(|aimed| miss_m(aimed) <= EXPECTED_M);
            (self.was_familiar, self.was_called_out) = (sensed.is_familiar(now), false);
        }
        // The squad is asked only once, in the tick from which its call would make a difference.
        let call_s = kept_s.map(|since_s| since_s + CALLED_OUT * now.settings.reaction_s);
        if call_s.is_some_and(|call_s| now.is_past(call_s) && !now.is_past(call_s + now.dt)) {
            let target = self.target_id();
            self.was_called_out = now.squad().any(|(_, role)| role.target == target);
        }
        self.sighted_s = sighted.map(|_| kept_s.unwrap_or(now.now_s));
        self.is_blocked_by_friend = best.is_some_and(|((is_clear, _), _)| !is_clear);
        let known = || first_greatest(perception.contacts().iter().map(|it| (weight(it), it)));
        self.target = sighted.or_else(|| Some(known()?.1)).copied();
        self.unseen_s = match self.target {
            Some(target) if target.exposed.is_none() && is_hiding => self.unseen_s,
            Some(target) if target.exposed.is_none() => self.unseen_s + now.dt,
            _ => 0.0,
        };
    }

    /// Points the view at the target, or at where it would stand up.
    pub(super) fn watch(&self, input: &mut Input, now: &BotSituation) {
        let Some(target) = self.target else { return };
        let point = match target.exposed.zip(now.actor(target.id)) {
            Some((part, actor)) => add_aim_error(lead_target(part.of(actor), actor, now), now),
            None => target.threat.standing(now),
        };
        input.view = View::Cursor(point);
    }

    /// Aims where [`Self::watch`] pointed the view, and fires once the reaction time has passed.
    ///
    /// `emerged_s` is when the bot came out of hiding. It chose that moment itself, so it needs no
    /// reaction time for a target that is where it expected.
    pub(super) fn attack(&self, emerged_s: Option<f64>, input: &mut Input, now: &BotSituation) {
        input.aim = now.has_ammo();
        let View::Cursor(point) = input.view else { return };
        let Some(since_s) = self.sighted_s else {
            let is_in_a_burst = now.now_s % BURST_PERIOD_S < BURST_S;
            if now.gives_covering_fire && is_in_a_burst {
                fire_at(add_aim_error(point, now), input, now);
            }
            return;
        };
        let is_ambush = emerged_s.is_some_and(|emerged_s| since_s <= emerged_s + EMERGING_S);
        let share = match () {
            () if self.was_expected && is_ambush => 0.0,
            () if self.was_familiar => FAMILIAR,
            () if self.was_called_out || (self.was_expected && now.settings.squad) => CALLED_OUT,
            () => 1.0,
        };
        let opens_fire_s = since_s + share * now.settings.reaction_s;
        if !now.is_past(opens_fire_s) {
            return;
        }
        let target = self.target.and_then(|it| now.actor(it.id));
        let gap_m = || target?.volume().nearest_to(now.muzzle()).map(|it| it.distance_m);
        if now.melee.is_some_and(|blow| gap_m().is_some_and(|gap_m| gap_m < blow.range_m)) {
            input.melee.presses = 1;
            return fire_at(point, input, now);
        }
        // Its aim settles from its first shot at a target, and again from each surprise.
        let has_its_range = self.was_familiar
            || (is_ambush && self.target.is_some_and(|it| it.is_where_it_showed()));
        let first_shot_s = self.target.and_then(|it| it.first_shot_s).unwrap_or(now.now_s);
        let settles_from_s =
            if has_its_range { first_shot_s } else { first_shot_s.max(opens_fire_s) };
        let left_s = settles_from_s + now.settings.aim_settle_s - now.now_s;
        let widest_m = FIRST_MISS_M + aim_error_m(point, now);
        let miss_m = if left_s > 0.0 { widest_m * left_s / now.settings.aim_settle_s } else { 0.0 };
        let side = if now.rng.sample(RandomStream::FirstMiss, since_s as u64, 0) < 0.5 {
            90.0
        } else {
            -90.0
        };
        fire_at(point + turned(input.heading(&now.me.body), side) * miss_m, input, now);
    }
}

/// The first of those with the greatest key.
fn first_greatest<K: PartialOrd, T>(all: impl Iterator<Item = (K, T)>) -> Option<(K, T)> {
    all.reduce(|best, it| if it.0 > best.0 { it } else { best })
}

fn fire_at(point: DVec3, input: &mut Input, now: &BotSituation) {
    input.view = View::Cursor(point);
    // One who crouches may be standing by the time that the round leaves.
    let risen = now.me.body.crouched.then(|| now.muzzle_at(now.feet(), Posture::Standing));
    let mut muzzles = [now.muzzle()].into_iter().chain(risen);
    if now.has_ammo() && !muzzles.any(|muzzle| shot_endangers(muzzle, point, now)) {
        match now.weapon {
            Some((_, it)) if it.mode(Trigger::Primary).is_none() => input.alt_fire = PULLED,
            _ => input.fire = PULLED,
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
    point + offset(period).lerp(offset(period + 1.0), period.fract()) * aim_error_m(point, now)
}

/// How far from `point` the aim may wander.
fn aim_error_m(point: DVec3, now: &BotSituation) -> f64 {
    let is_shaken = now.is_suppressed && !now.me.in_cover;
    let factor = if is_shaken { now.settings.suppressed_aim_multiplier } else { 1.0 };
    factor * point.distance(now.muzzle()) * libm::tan(now.settings.aim_error_deg.to_radians())
}
