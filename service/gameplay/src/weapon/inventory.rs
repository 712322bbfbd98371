//! What an actor carries: its weapons, their ammo, and the reload of the one in hand.

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::carried::Carried;
use super::event::{Emit, ReloadStep, WeaponEvent};
use super::id::WeaponId;
use super::pickup::Pickup;
use super::settings::WeaponSlot;
use crate::input::Trigger;
use crate::saved::{InvalidState, ensure, ensure_at_most};
use crate::time::reached;

/// The actor does not carry that weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotCarried;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Hands {
    #[default]
    Empty,
    Holding(WeaponId),
    Reloading {
        weapon: WeaponId,
        done_s: f64,
    },
}

/// An actor's weapons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inventory {
    carried: Vec<Carried>,
    /// The weapons whose ammo a retune has changed, and for which no event has been emitted yet.
    #[serde(skip)]
    refitted: Vec<WeaponId>,
    hands: Hands,
}

impl Inventory {
    /// The kind of weapon in hand.
    pub fn equipped(&self) -> Option<WeaponId> {
        match self.hands {
            Hands::Empty => None,
            Hands::Holding(weapon) | Hands::Reloading { weapon, .. } => Some(weapon),
        }
    }

    /// The weapon in hand.
    pub fn in_hand(&self) -> Option<Carried> {
        self.get(self.equipped()?)
    }

    /// The carried weapon of a kind.
    pub fn get(&self, weapon: WeaponId) -> Option<Carried> {
        self.carried.iter().copied().find(|carried| carried.weapon == weapon)
    }

    /// All weapons: the one in hand, and then the others in the order in which they were got.
    pub fn carried(&self) -> impl Iterator<Item = Carried> {
        let stowed = self.carried.iter().filter(|carried| Some(carried.weapon) != self.equipped());
        self.in_hand().into_iter().chain(stowed.copied())
    }

    /// The carried weapon of a slot. Of several, it is the first that has ammo for a round.
    pub fn in_slot(&self, slot: WeaponSlot, arsenal: &Arsenal) -> Option<Carried> {
        let mut all =
            self.carried.iter().copied().filter(|it| arsenal.get(it.weapon).settings.slot == slot);
        let is_loaded = |it: &Carried| {
            arsenal.get(it.weapon).main_mode().is_some_and(|mode| it.ammo >= mode.ammo_cost)
        };
        // It is not in hand, so it is never reloaded, and all its ammo is ready.
        all.clone().find(is_loaded).or(all.next()).map(|it| Carried { magazine: None, ..it })
    }

    /// The rounds a second of the fastest mode that it carries.
    pub(super) fn most_rounds_per_s(&self, arsenal: &Arsenal) -> f64 {
        let weapons = self.carried().map(|it| arsenal.get(it.weapon));
        let modes =
            weapons.flat_map(|it| [Trigger::Primary, Trigger::Secondary].map(|by| it.mode(by)));
        modes.flatten().map(|mode| 1.0 / mode.interval_s()).fold(0.0, f64::max)
    }

    /// When the reload that is under way ends.
    pub fn reload_done_s(&self) -> Option<f64> {
        if let Hands::Reloading { done_s, .. } = self.hands { Some(done_s) } else { None }
    }

    /// Adds a loaded weapon, or ammo to the reserve of one that is carried. Without `ammo`, it is
    /// filled up. Returns how much ammo fitted.
    pub fn give(
        &mut self,
        weapon: WeaponId,
        ammo: Option<u32>,
        arsenal: &Arsenal,
        emit: Emit,
    ) -> u32 {
        self.add(weapon, ammo, None, arsenal, emit)
    }

    /// As [`Self::give`], for a pickup. A new weapon has the magazine that it was dropped with.
    pub fn take(&mut self, pickup: &Pickup, arsenal: &Arsenal, emit: Emit) -> u32 {
        self.add(pickup.weapon, Some(pickup.ammo), pickup.magazine, arsenal, emit)
    }

    /// Ends any reload, and fills every weapon and its magazine.
    pub(super) fn refill(&mut self, arsenal: &Arsenal, emit: Emit) {
        self.cancel_reload(emit);
        for held in self.carried.clone() {
            let kind = arsenal.get(held.weapon);
            self.set(Carried { ammo: kind.max_ammo(), ..held }.loaded(kind), emit);
        }
    }

    fn add(
        &mut self,
        weapon: WeaponId,
        ammo: Option<u32>,
        magazine: Option<u32>,
        arsenal: &Arsenal,
        emit: Emit,
    ) -> u32 {
        let (kind, held) = (arsenal.get(weapon), self.get(weapon));
        let room = kind.max_ammo().saturating_sub(held.map_or(0, |held| held.ammo));
        let added = ammo.unwrap_or(room).min(room);
        if let Some(held) = held {
            self.set(Carried { ammo: held.ammo + added, ..held }, emit);
        } else {
            let full = Carried { weapon, ammo: added, magazine: None }.loaded(kind);
            let magazine = full.magazine.map(|most| most.min(magazine.unwrap_or(most)));
            let new = Carried { magazine, ..full };
            self.carried.push(new);
            emit(WeaponEvent::Gained(weapon));
            emit(WeaponEvent::Ammo(new));
        }
        added
    }

    /// Takes away a weapon that is not in hand, with its ammo.
    pub fn remove(&mut self, weapon: WeaponId, emit: Emit) -> Result<Carried, NotCarried> {
        let stowed = self.get(weapon).filter(|_| self.equipped() != Some(weapon));
        let removed = stowed.ok_or(NotCarried)?;
        self.carried.retain(|carried| carried.weapon != weapon);
        emit(WeaponEvent::Lost(weapon));
        Ok(removed)
    }

    /// Discards the ammo that no longer fits after a retune.
    pub fn fit_to(&mut self, arsenal: &Arsenal) {
        for carried in &mut self.carried {
            let (kind, ready) = (arsenal.get(carried.weapon), carried.ready());
            let full = Carried { ammo: carried.ammo.min(kind.max_ammo()), ..*carried }.loaded(kind);
            let fitted = Carried { magazine: full.magazine.map(|most| most.min(ready)), ..full };
            if std::mem::replace(carried, fitted) != fitted
                && !self.refitted.contains(&fitted.weapon)
            {
                self.refitted.push(fitted.weapon);
            }
        }
    }

    /// Emits the changes that [`Self::fit_to`] made. It is a separate step because a retune can
    /// happen where no events can be emitted.
    pub fn emit_refits(&mut self, emit: Emit) {
        let refitted = std::mem::take(&mut self.refitted).into_iter();
        refitted.filter_map(|weapon| self.get(weapon)).map(WeaponEvent::Ammo).for_each(emit);
    }

    /// Puts another weapon in hand, or none.
    pub(super) fn equip(&mut self, weapon: Option<WeaponId>, emit: Emit) -> Result<(), NotCarried> {
        weapon.map(|weapon| self.get(weapon).ok_or(NotCarried)).transpose()?;
        self.cancel_reload(emit);
        self.hands = weapon.map_or(Hands::Empty, Hands::Holding);
        Ok(())
    }

    /// Takes `cost` from the magazine and from the total. The caller has checked that there is
    /// enough.
    pub(super) fn spend(&mut self, weapon: WeaponId, cost: u32, emit: Emit) {
        if let Some(held) = self.get(weapon) {
            self.set(held.less(cost), emit);
        }
    }

    /// Begins a reload, if that would put anything into the magazine.
    pub(super) fn start_reload(&mut self, now_s: f64, arsenal: &Arsenal, emit: Emit) {
        let (Hands::Holding(weapon), Some(held)) = (self.hands, self.in_hand()) else { return };
        let kind = arsenal.get(weapon);
        if held.loaded(kind) != held {
            self.hands = Hands::Reloading { weapon, done_s: now_s + kind.settings.reload_s };
            emit(WeaponEvent::Reload(weapon, ReloadStep::Started(kind.settings.reload_s)));
        }
    }

    /// Ends the reload if its time is up. No ammo moves before then.
    pub(super) fn finish_reload(&mut self, now_s: f64, arsenal: &Arsenal, emit: Emit) {
        if let (Hands::Reloading { weapon, done_s }, Some(held)) = (self.hands, self.in_hand())
            && reached(now_s, done_s)
        {
            self.hands = Hands::Holding(weapon);
            self.set(held.loaded(arsenal.get(weapon)), emit);
            emit(WeaponEvent::Reload(weapon, ReloadStep::Finished));
        }
    }

    pub(super) fn cancel_reload(&mut self, emit: Emit) {
        if let Hands::Reloading { weapon, .. } = self.hands {
            self.hands = Hands::Holding(weapon);
            emit(WeaponEvent::Reload(weapon, ReloadStep::Cancelled));
        }
    }

    fn set(&mut self, next: Carried, emit: Emit) {
        let slot = self.carried.iter_mut().find(|carried| carried.weapon == next.weapon);
        if let Some(slot) = slot.filter(|slot| **slot != next) {
            *slot = next;
            emit(WeaponEvent::Ammo(next));
        }
    }

    pub(super) fn postpone(&mut self, by_s: f64) {
        if let Hands::Reloading { done_s, .. } = &mut self.hands {
            *done_s += by_s;
        }
    }

    pub(super) fn weapons_mut(&mut self) -> impl Iterator<Item = &mut WeaponId> {
        let in_hand = match &mut self.hands {
            Hands::Empty => None,
            Hands::Holding(weapon) | Hands::Reloading { weapon, .. } => Some(weapon),
        };
        self.carried.iter_mut().map(|carried| &mut carried.weapon).chain(in_hand)
    }

    pub(super) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        ensure_at_most(self.carried.len(), arsenal.all().len(), "carried")?;
        arsenal.validate_ids("carried", self.carried.iter().map(|carried| carried.weapon))?;
        let fit = self.carried.iter().all(|carried| carried.ready() <= carried.ammo);
        ensure(fit, "carried", "a magazine holds no more than the weapon's ammo")?;
        ensure(self.equipped().is_none() || self.in_hand().is_some(), "hands", "it is not carried")
    }
}
