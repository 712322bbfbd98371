//! What an actor carries, and when it may fire.

use super::definition::{Arsenal, FireMode, ModeSettings, Trigger, WeaponId};
use crate::input::Input;
use crate::time::reached;

/// A weapon that an actor carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    /// Which kind.
    pub weapon: WeaponId,
    /// The rounds that it has left.
    pub ammo: u32,
}

/// The actor does not carry that weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotCarried;

/// The rounds that one tick fires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Burst<'a> {
    pub(super) weapon: WeaponId,
    pub(super) trigger: Trigger,
    pub(super) mode: &'a ModeSettings,
    pub(super) rounds: u32,
    next_due_s: f64,
}

/// An actor's weapons.
#[derive(Clone, Debug, PartialEq)]
pub struct Inventory {
    carried: Vec<Carried>,
    equipped: Option<WeaponId>,
    /// When the next round may leave. It belongs to the actor, so that no swap resets it.
    next_due_s: f64,
}

impl Default for Inventory {
    fn default() -> Self {
        Self { carried: Vec::new(), equipped: None, next_due_s: f64::NEG_INFINITY }
    }
}

impl Inventory {
    /// The weapon in hand.
    pub fn in_hand(&self) -> Option<Carried> {
        self.carried.iter().copied().find(|carried| Some(carried.weapon) == self.equipped)
    }

    /// All weapons: the one in hand, and then the others in the order in which they were got.
    pub fn carried(&self) -> impl Iterator<Item = Carried> {
        let stowed = self.carried.iter().filter(|carried| Some(carried.weapon) != self.equipped);
        self.in_hand().into_iter().chain(stowed.copied())
    }

    /// Adds a weapon, or ammo for one that is carried. Without `ammo`, it is filled up.
    pub fn give(&mut self, weapon: WeaponId, ammo: Option<u32>, arsenal: &Arsenal) {
        let index = self.index_of(weapon).unwrap_or_else(|NotCarried| {
            self.carried.push(Carried { weapon, ammo: 0 });
            self.carried.len() - 1
        });
        let held = &mut self.carried[index].ammo;
        *held = held.saturating_add(ammo.unwrap_or(u32::MAX)).min(arsenal.get(weapon).max_ammo());
    }

    /// Takes a weapon away. If it was in hand, the hands are left empty.
    pub fn remove(&mut self, weapon: WeaponId) -> Result<(), NotCarried> {
        self.carried.remove(self.index_of(weapon)?);
        self.equipped = self.equipped.filter(|equipped| *equipped != weapon);
        Ok(())
    }

    /// Puts a weapon in hand, or none.
    pub fn equip(&mut self, weapon: Option<WeaponId>) -> Result<(), NotCarried> {
        weapon.map(|weapon| self.index_of(weapon)).transpose()?;
        self.equipped = weapon;
        Ok(())
    }

    /// Throws away the ammo that a new tuning leaves no room for.
    pub fn fit_to(&mut self, arsenal: &Arsenal) {
        for Carried { weapon, ammo } in &mut self.carried {
            *ammo = (*ammo).min(arsenal.get(*weapon).max_ammo());
        }
    }

    /// Whether a round has been fired whose successor is not yet overdue.
    pub fn is_firing(&self, now_s: f64) -> bool {
        reached(self.next_due_s, now_s)
    }

    fn index_of(&self, weapon: WeaponId) -> Result<usize, NotCarried> {
        self.carried.iter().position(|carried| carried.weapon == weapon).ok_or(NotCarried)
    }

    /// The rounds that the triggers fire from `start_s` up to, but not at, `end_s`.
    pub(super) fn burst<'a>(
        &self,
        input: &Input,
        (start_s, end_s): (f64, f64),
        arsenal: &'a Arsenal,
    ) -> Option<Burst<'a>> {
        let Carried { weapon, ammo } = self.in_hand()?;
        let triggers = [(Trigger::Primary, input.fire), (Trigger::Secondary, input.alt_fire)];
        triggers.into_iter().find_map(|(trigger, button)| {
            let mode = arsenal.get(weapon).mode(trigger)?;
            let is_automatic = button.held && mode.fire_mode == FireMode::FullAuto;
            let wanted = if is_automatic { u32::MAX } else { button.presses };
            let most = wanted.min(ammo.checked_div(mode.ammo_cost).unwrap_or(u32::MAX));
            let (mut rounds, mut next_due_s) = (0, self.next_due_s.max(start_s));
            while rounds < most && !reached(next_due_s, end_s) {
                rounds += 1;
                next_due_s += 60.0 / mode.rounds_per_minute;
            }
            (rounds > 0).then_some(Burst { weapon, trigger, mode, rounds, next_due_s })
        })
    }

    pub(super) fn spend(&mut self, burst: &Burst) {
        self.next_due_s = burst.next_due_s;
        if let Ok(index) = self.index_of(burst.weapon) {
            self.carried[index].ammo -= burst.rounds * burst.mode.ammo_cost;
        }
    }
}
