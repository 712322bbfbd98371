//! What claims are checked against: the shot ids that an actor has used, the times of its rounds,
//! and when it could fire which weapon.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::claim::Claim;
use super::event::Rejection;
use super::id::{ModeId, WeaponId};
use super::settings::{FireMode, ModeSettings};
use crate::saved::{self, InvalidState, ensure, ensure_at_most};
use crate::time::reached;

/// The most claims of one actor that one tick checks.
pub const MOST_WAITING_CLAIMS: usize = 128;

/// The most pellets in those claims.
pub const MOST_WAITING_PELLETS: usize = 512;

/// A slot is kept for this long. No valid claim was fired longer ago.
const MEMORY_S: f64 = 2.0;

/// A hard limit on the slots, above what the fastest weapon fires in `MEMORY_S`. It is needed
/// because the slot of a slow burst can keep later ones from expiring.
const MOST_SLOTS: usize = 4096;

/// The most changes of the usable weapon that are remembered.
const MOST_WEAPON_CHANGES: usize = 256;

/// A shot id may be at most this far ahead of the highest so far, so that a client cannot use up
/// all ids at once.
const MOST_ID_LEAD: u64 = 1 << 32;

/// The id of a rejected claim is remembered only if it is no further ahead than this.
const MOST_REJECTED_ID_LEAD: u64 = 32;

/// The actor has as many claims waiting as it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyClaims;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ClaimLog {
    #[serde(deserialize_with = "saved::list::<MOST_WAITING_CLAIMS, _, _, _>")]
    pub(super) waiting: VecDeque<Claim>,
    highest_id: u64,
    /// Bit `n` is set if the id `highest_id - n` has been claimed.
    claimed_ids: u128,
    /// In the order of their times. No two overlap.
    #[serde(deserialize_with = "saved::list::<MOST_SLOTS, _, _, _>")]
    slots: VecDeque<Slot>,
    /// Each entry is a time, and the weapon that the actor could fire from then on. Oldest first.
    #[serde(deserialize_with = "saved::list::<MOST_WEAPON_CHANGES, _, _, _>")]
    #[serde(rename = "grips")]
    usable_weapons: VecDeque<(f64, Option<WeaponId>)>,
}

/// The span of time that a round occupies, in which its shooter cannot fire another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slot {
    mode: ModeId,
    start_s: f64,
    end_s: f64,
    /// Until this time, the round counts toward the size of a burst.
    cycle_end_s: f64,
}

impl ClaimLog {
    pub(super) fn submit(&mut self, claim: Claim) -> Result<(), TooManyClaims> {
        let pellets: usize = self.waiting.iter().map(|claim| claim.pellets.len()).sum();
        if self.waiting.len() == MOST_WAITING_CLAIMS
            || pellets + claim.pellets.len() > MOST_WAITING_PELLETS
        {
            return Err(TooManyClaims);
        }
        self.waiting.push_back(claim);
        Ok(())
    }

    pub(super) fn highest_id(&self) -> u64 {
        self.highest_id
    }

    pub(super) fn check_new(&self, shot_id: u64) -> Result<(), Rejection> {
        let is_new = match self.highest_id.checked_sub(shot_id) {
            Some(behind) => behind < u128::BITS.into() && self.claimed_ids >> behind & 1 == 0,
            None => shot_id - self.highest_id <= MOST_ID_LEAD,
        };
        if is_new {
            Ok(())
        } else {
            Err(Rejection::Duplicate { shot_id, highest: self.highest_id })
        }
    }

    /// Records the id of a rejected claim. One far ahead is ignored, since it would make the
    /// client's next real ids look too old.
    pub(super) fn record_rejected_id(&mut self, shot_id: u64) {
        if shot_id.saturating_sub(self.highest_id) <= MOST_REJECTED_ID_LEAD {
            self.record_id(shot_id);
        }
    }

    pub(super) fn record_id(&mut self, shot_id: u64) {
        let shifted = |bits: u128, by: u64| if by < u128::BITS.into() { bits << by } else { 0 };
        let highest = self.highest_id.max(shot_id);
        self.claimed_ids =
            shifted(self.claimed_ids, highest - self.highest_id) | shifted(1, highest - shot_id);
        self.highest_id = highest;
    }

    /// Records which weapon, if any, the actor can fire from `from_s` on.
    pub(super) fn record_usable_weapon(&mut self, from_s: f64, weapon: Option<WeaponId>) {
        if self.usable_weapons.back().is_none_or(|(_, last)| *last != weapon) {
            if self.usable_weapons.len() == MOST_WEAPON_CHANGES {
                self.usable_weapons.pop_front();
            }
            self.usable_weapons.push_back((self.not_before_last_change_s(from_s), weapon));
        }
    }

    /// `time_s`, or the time of the last change of usable weapon if that is later.
    pub(super) fn not_before_last_change_s(&self, time_s: f64) -> f64 {
        self.usable_weapons.back().map_or(time_s, |(from_s, _)| from_s.max(time_s))
    }

    /// The weapon that the actor could fire at a moment.
    pub(super) fn usable_weapon_at(&self, time_s: f64) -> Option<WeaponId> {
        let later = self.usable_weapons.partition_point(|(from_s, _)| !reached(*from_s, time_s));
        self.usable_weapons.get(later.saturating_sub(1))?.1
    }

    /// Finds a free slot for a round, which enforces the fire rate in whatever order claims arrive.
    /// A round that is early by up to `slack_s` gets the slot at which it was due, so that slack
    /// cannot accumulate.
    pub(super) fn find_slot(
        &self,
        id: ModeId,
        mode: &ModeSettings,
        fired_s: f64,
        slack_s: f64,
    ) -> Result<Slot, Rejection> {
        let too_near = |other: &Slot, least_s: f64| {
            Err(Rejection::FireRate { gap_s: (fired_s - other.start_s).abs(), least_s })
        };
        // Find the first slot that does not end early enough. The new round has to fit in before
        // it.
        let latest_s = fired_s + slack_s.min(mode.interval_s() / 2.0);
        let next = self.slots.partition_point(|slot| {
            reached(latest_s, slot.end_s) && reached(fired_s, slot.start_s.midpoint(slot.end_s))
        });
        let (earlier, later) = (self.slots.range(..next).rev(), self.slots.range(next..));
        let (rounds, is_same) = (mode.burst_rounds as usize, |other: &&Slot| other.mode == id);
        let is_burst = mode.fire_mode == FireMode::Burst;
        let first = is_burst.then(|| earlier.clone().filter(is_same).nth(rounds - 1)).flatten();
        let cycle_end_s = first.map(|first| first.cycle_end_s);
        let cycle_end_s = cycle_end_s.filter(|end_s| reached(latest_s, *end_s));
        let last_end_s = earlier.clone().next().map(|last| last.end_s);
        let start_s = last_end_s.into_iter().chain(cycle_end_s).fold(fired_s, f64::max);
        let end_s = start_s + mode.interval_s();
        if let Some(other) = later.clone().next().filter(|other| !reached(other.start_s, end_s)) {
            let first_s = if other.start_s <= fired_s {
                other.end_s - other.start_s
            } else {
                mode.interval_s()
            };
            return too_near(other, first_s);
        }
        if !is_burst {
            return Ok(Slot { mode: id, start_s, end_s, cycle_end_s: end_s });
        }
        // However the rounds of a burst are spaced, one cycle must never hold more than
        // `burst_rounds`.
        let cycle_s = f64::from(mode.burst_rounds) * mode.interval_s() + mode.burst_pause_s;
        let slot = Slot { mode: id, start_s, end_s, cycle_end_s: start_s + cycle_s };
        let mut run: Vec<&Slot> = earlier.filter(is_same).take(rounds).collect();
        run.reverse();
        run.extend([&slot].into_iter().chain(later.filter(is_same).take(rounds)));
        let spans_s = run.windows(rounds + 1).map(|run| run[rounds].start_s - run[0].start_s);
        match spans_s.reduce(f64::min).filter(|span_s| !reached(*span_s, cycle_s)) {
            Some(gap_s) => Err(Rejection::FireRate { gap_s, least_s: cycle_s }),
            None => Ok(slot),
        }
    }

    pub(super) fn reserve(&mut self, slot: Slot, now_s: f64) {
        let is_old = |slot: &Slot| slot.cycle_end_s < now_s - MEMORY_S;
        while self.slots.len() >= MOST_SLOTS || self.slots.front().is_some_and(is_old) {
            self.slots.pop_front();
        }
        let place = self.slots.partition_point(|other| other.start_s < slot.start_s);
        self.slots.insert(place, slot);
    }

    /// Shifts all times by `by_s`, for an actor that is loaded. Waiting claims are dropped, because
    /// they refer to the actors and the history of another session.
    pub(super) fn postpone(&mut self, by_s: f64) {
        self.waiting.clear();
        let slots = self.slots.iter_mut();
        let slots = slots.flat_map(|it| [&mut it.start_s, &mut it.end_s, &mut it.cycle_end_s]);
        let usable_weapons = self.usable_weapons.iter_mut().map(|(since_s, _)| since_s);
        slots.chain(usable_weapons).for_each(|moment_s| *moment_s += by_s);
    }

    pub(super) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        let pellets = self.waiting.iter().map(|claim| claim.pellets.len()).sum();
        ensure_at_most(pellets, MOST_WAITING_PELLETS, "waiting.pellets")?;
        let have_pellets = self.waiting.iter().all(|claim| !claim.pellets.is_empty());
        ensure(have_pellets, "waiting", "a claim has at least one pellet")?;
        arsenal.validate_ids("waiting", self.waiting.iter().filter_map(|claim| claim.weapon))?;
        arsenal.validate_ids("grips", self.usable_weapons.iter().filter_map(|(_, weapon)| *weapon))
    }
}
