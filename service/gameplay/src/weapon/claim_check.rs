//! Validating a claim. The client is not trusted, so every part of the claim is checked.

use super::claim::Claim;
use super::claim_log::{ClaimLog, Slot};
use super::event::{Rejection, WeaponEvent};
use super::history::Scene;
use super::id::ModeId;
use super::inventory::Inventory;
use super::pattern::Pattern;
use super::round::{Line, Round};
use super::settings::{FireType, WeaponSlot};
use super::shot::Shooter;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;
use crate::time::reached;

/// The tolerance on spread, for directions that a client has rounded to send them.
const SPREAD_SLACK_DEG: f64 = 0.1;

/// A claim whose round counts as fired. It costs ammo and time even if its pellets are rejected.
pub(super) struct Accepted {
    pub(super) round: Round,
    pub(super) used_from: WeaponSlot,
    pub(super) slot: Slot,
    /// The events of its pellets.
    pub(super) events: Vec<WeaponEvent>,
}

/// The answer to a check that needs probes.
pub(super) type Checked<T> = Result<Result<T, Rejection>, Pending>;

/// A claim, with everything that it is checked against.
pub(super) struct ClaimCheck<'a> {
    pub(super) claim: &'a Claim,
    pub(super) shooter: &'a Shooter<'a>,
    pub(super) scene: Scene<'a>,
    pub(super) claim_log: &'a ClaimLog,
}

impl ClaimCheck<'_> {
    pub(super) fn shot_id(&self) -> u64 {
        self.claim.shot_id.unwrap_or(self.claim_log.highest_id().saturating_add(1))
    }

    /// Runs the checks in their order. The casts of an honest claim share one round.
    pub(super) fn run(&self, inventory: &Inventory, probes: &mut dyn Probes) -> Checked<Accepted> {
        let (id, used_from, slot) = match self.check_against_log(inventory) {
            Ok(found) => found,
            Err(rejection) => return Ok(Err(rejection)),
        };
        let weapon_slot = self.shooter.arsenal.get(id.weapon).settings.slot;
        let hand = self.hand_past_cover(weapon_slot == WeaponSlot::Throw);
        let blind_deg =
            if weapon_slot == WeaponSlot::Hands { self.shooter.blind_fire_spread_deg } else { 0.0 };
        // One who has just stopped firing blind may hold its weapon near to where it did then.
        let hand = hand.filter(|_| self.check_spread(id, blind_deg).is_ok());
        let added_deg = hand.map_or(0.0, |_| blind_deg);
        let aim = self.check_id_of_pattern(inventory).and(self.check_spread(id, added_deg));
        let round = self.round(id, aim.ok(), added_deg);
        let origin = self.check_origin(round.line.direction, hand, round.rewind_s, probes);
        let pellets = aim.map(|_| self.trace_all(&round, hand.is_none(), probes));
        match origin?.and(pellets) {
            Ok(events) => Ok(Ok(Accepted { round, used_from, slot, events: events? })),
            Err(rejection) => Ok(Err(rejection)),
        }
    }

    fn check_against_log(
        &self,
        inventory: &Inventory,
    ) -> Result<(ModeId, WeaponSlot, Slot), Rejection> {
        let (claim, log, Shooter { settings, arsenal, .. }) =
            (self.claim, self.claim_log, self.shooter);
        log.check_new(self.shot_id())?;

        let in_hand = log.usable_weapon_at(claim.fired_s);
        let weapon = claim.weapon.or(in_hand).ok_or(Rejection::NotPermitted)?;
        let carried = inventory.get(weapon).or(log.dropped_after(weapon, claim.fired_s));
        let weapon_slot = arsenal.get(weapon).settings.slot;
        let used_from = match weapon_slot {
            _ if in_hand == Some(weapon) => WeaponSlot::Hands,
            slot if carried.is_some() && log.could_use(slot, claim.fired_s) => slot,
            _ => return Err(Rejection::NotPermitted),
        };
        let id = ModeId { weapon, trigger: claim.trigger };
        let mode = arsenal.get(weapon).mode(id.trigger).ok_or(Rejection::NotPermitted)?;

        let carried = carried.filter(|_| !log.was_empty(weapon, claim.fired_s));
        let ready = carried
            .map_or(0, |it| if used_from == WeaponSlot::Hands { it.ready() } else { it.ammo });
        if ready < mode.ammo_cost {
            return Err(Rejection::NoAmmo { ready, cost: mode.ammo_cost });
        }
        let limit_s = settings.max_claim_age_s;
        for age_s in [claim.seen_s, claim.fired_s].map(|time_s| claim.received_s - time_s) {
            if !reached(limit_s, age_s) || !reached(age_s, -settings.clock_slack_s) {
                return Err(Rejection::TooOld { age_s, limit_s });
            }
        }
        let slot = log.find_slot((id, weapon_slot), mode, claim.fired_s, settings.rate_slack_s)?;
        Ok((id, used_from, slot))
    }

    pub(super) fn now_s(&self) -> f64 {
        self.shooter.span.end_s
    }

    /// The time to which the world is rewound for something that happened at `time_s`. It is the
    /// present if rewinding is off.
    pub(super) fn rewound_s(&self, time_s: f64) -> f64 {
        if self.shooter.settings.rewind { time_s.min(self.now_s()) } else { self.now_s() }
    }

    /// The time to which the world is rewound for the pellets. What arrives at once uses what the
    /// shooter saw, which cannot be later than when it fired.
    pub(super) fn traced_s(&self, id: ModeId) -> f64 {
        let Claim { fired_s, seen_s, .. } = *self.claim;
        self.rewound_s(match self.shooter.arsenal.mode(id).fire_type {
            FireType::Hitscan | FireType::Melee => seen_s.min(fired_s),
            FireType::Projectile => fired_s,
        })
    }

    fn round(&self, id: ModeId, aim: Option<DVec3>, added_deg: f64) -> Round {
        let (claim, arsenal) = (self.claim, self.shooter.arsenal);
        let [_, widest_deg] = arsenal.get(id.weapon).spread.cone_range_deg(arsenal.mode(id));
        Round {
            shot_id: self.shot_id(),
            mode: id,
            time_s: claim.fired_s.min(self.now_s()),
            rewind_s: self.now_s() - self.traced_s(id),
            line: Line {
                origin: claim.origin,
                direction: aim.unwrap_or(claim.pellets[0].direction),
            },
            spread_deg: widest_deg + added_deg,
        }
    }

    fn check_id_of_pattern(&self, inventory: &Inventory) -> Result<(), Rejection> {
        if self.claim.pellets.len() == 1 {
            return Ok(());
        }
        let most_per_s = inventory.most_rounds_per_s(self.shooter.arsenal);
        self.claim_log.check_earned(self.shot_id(), self.claim.fired_s, most_per_s)
    }

    /// Checks that the pellets are the round's pattern, at a spread that the mode can have with
    /// `added_deg` more. Returns the aim that they lie round.
    fn check_spread(&self, id: ModeId, added_deg: f64) -> Result<DVec3, Rejection> {
        let (pellets, Shooter { arsenal, rng, .. }) = (&self.claim.pellets, *self.shooter);
        let mode = arsenal.mode(id);
        if pellets.len() > mode.pellets as usize {
            return Err(Rejection::TooManyPellets { pellets: pellets.len(), most: mode.pellets });
        }
        if let [only] = &pellets[..] {
            return Ok(only.direction);
        }
        let directions: Vec<_> = pellets.iter().map(|pellet| pellet.direction).collect();
        let pattern = Pattern { rng, shot_id: self.shot_id() };
        let [least_deg, most_deg] = arsenal.get(id.weapon).spread.cone_range_deg(mode);
        let fit = pattern.fit(&directions);
        let spread_deg = fit.spread_deg.max(least_deg + added_deg).min(most_deg + added_deg);
        let angle_deg = pattern.worst_deg(&directions, fit, spread_deg);
        match angle_deg <= SPREAD_SLACK_DEG {
            true => Ok(fit.aim),
            false => Err(Rejection::OffPattern { angle_deg, limit_deg: SPREAD_SLACK_DEG }),
        }
    }
}
