//! The rounds of an actor whose buttons fire them.

use super::{Arms, ShotMode};
use crate::input::{Button, Trigger};
use crate::presence::Crowd;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;
use crate::weapon::cadence::Volley;
use crate::weapon::carried::Carried;
use crate::weapon::event::{Rejection, WeaponEvent};
use crate::weapon::history::Scene;
use crate::weapon::id::ModeId;
use crate::weapon::settings::WeaponSlot;
use crate::weapon::shot::Shooter;

/// A button that fires.
type Control = (WeaponSlot, Trigger);

const THROW: Control = (WeaponSlot::Throw, Trigger::Primary);
const MELEE: Control = (WeaponSlot::Melee, Trigger::Primary);

/// A blow or a throw goes before the triggers.
const CONTROLS: [Control; 4] =
    [MELEE, THROW, (WeaponSlot::Hands, Trigger::Primary), (WeaponSlot::Hands, Trigger::Secondary)];

impl Arms {
    /// The arc of the throw that it holds ready, or nothing if it holds none.
    pub(super) fn aim_throw(
        &self,
        shooter: &Shooter,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Vec<DVec3>, Pending> {
        self.ready_throw(shooter)
            .map_or(Ok(Vec::new()), |id| shooter.throw_arc(id, everyone, probes))
    }

    fn ready_throw(&self, shooter: &Shooter) -> Option<ModeId> {
        if !(shooter.input.throw.held && shooter.may_aim_throw) || self.shots == ShotMode::Off {
            return None;
        }
        let held = self.inventory.in_slot(WeaponSlot::Throw, shooter.arsenal)?;
        let mode = shooter.arsenal.get(held.weapon).mode(Trigger::Primary)?;
        (held.ready() >= mode.ammo_cost)
            .then_some(ModeId { weapon: held.weapon, trigger: Trigger::Primary })
    }

    /// A control as a trigger. That of a throw is pressed when its button is let go, and also when it
    /// goes down with nothing to throw, so that the player is told at once.
    fn button(&self, (slot, trigger): Control, shooter: &Shooter) -> Button {
        let (input, throw) = (shooter.input, shooter.input.throw);
        let is_pressed = match slot {
            WeaponSlot::Hands => return input.trigger(trigger),
            WeaponSlot::Melee => input.melee.pressed(),
            WeaponSlot::Throw if self.is_aiming_throw() => !throw.held || throw.pressed(),
            WeaponSlot::Throw => throw.pressed() && self.ready_throw(shooter).is_none(),
        };
        Button { held: false, presses: is_pressed.into() }
    }

    /// The weapon of a slot, if the actor may use that now.
    fn usable(&self, slot: WeaponSlot, shooter: &Shooter) -> Option<Carried> {
        let in_slot = |is_permitted: bool| {
            self.inventory.in_slot(slot, shooter.arsenal).filter(|_| is_permitted)
        };
        match slot {
            WeaponSlot::Hands => self
                .inventory
                .in_hand()
                .filter(|_| shooter.may_fire && self.ready_throw(shooter).is_none()),
            WeaponSlot::Throw => in_slot(shooter.may_throw),
            WeaponSlot::Melee => in_slot(shooter.may_melee),
        }
    }

    /// The rounds that the buttons fire in this tick, or the reason why a pulled trigger fires none.
    pub(super) fn volley<'a>(
        &self,
        shooter: &Shooter<'a>,
    ) -> Result<Option<Volley<'a>>, Rejection> {
        if self.shots != ShotMode::Simulated {
            return Ok(None);
        }
        let mut controls = CONTROLS.map(|control| (control, self.button(control, shooter)));
        // A fresh press goes before a trigger that is only held.
        controls.sort_by_key(|(_, button)| !button.pressed());
        let mut outcome = Ok(None);
        for (control, button) in controls {
            let is_used = control.0 == WeaponSlot::Hands || button.pressed();
            let Some(held) = is_used.then(|| self.usable(control.0, shooter)).flatten() else {
                continue;
            };
            let kind = shooter.arsenal.get(held.weapon);
            if let Some(volley) = self.cadence.volley(control, button, held, kind, shooter.span) {
                match volley.next_s() {
                    Ok(_) => return Ok(Some(volley)),
                    Err(rejection) => outcome = outcome.and(Err(rejection)),
                }
            }
        }
        outcome
    }

    /// Fires the rounds that the buttons ask for. It changes nothing unless the stage's other probes
    /// are `answered`, because the whole stage will then run again.
    pub(super) fn pull_triggers(
        &mut self,
        shooter: &Shooter,
        scene: Scene,
        answered: Result<(), Pending>,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let mut volley = match self.volley(shooter) {
            Ok(Some(volley)) => volley,
            none => {
                answered?;
                let refusals = self.refusals(shooter, None).collect();
                if !matches!(none, Err(Rejection::FireRate { .. })) {
                    self.cadence.end_burst();
                }
                return Ok(refusals);
            }
        };
        let mut events = shooter.fire(&mut volley, scene.everyone, probes)?;
        answered?;
        let rounds = volley.cadence.last_shot_id.wrapping_sub(self.cadence.last_shot_id) as u32;
        self.cadence = volley.cadence;
        let cost = rounds * volley.mode.ammo_cost;
        self.inventory.spend(volley.id.weapon, cost, &mut |event| events.push(event));
        events.extend(self.refusals(shooter, Some((volley.slot, volley.id.trigger))));
        Ok(events)
    }

    /// A refusal for each control that was pressed, except the one that has `fired`.
    fn refusals(
        &self,
        shooter: &Shooter,
        fired: Option<Control>,
    ) -> impl Iterator<Item = WeaponEvent> {
        let reason = move |(slot, trigger): Control| {
            let held = self.usable(slot, shooter)?;
            let (id, mode) = (
                ModeId { weapon: held.weapon, trigger },
                shooter.arsenal.get(held.weapon).mode(trigger)?,
            );
            Some(self.cadence.refusal((id, slot), shooter.span.start_s, held.ready(), mode))
        };
        let refused = CONTROLS
            .into_iter()
            .filter(move |it| fired != Some(*it) && self.button(*it, shooter).pressed());
        refused.map(move |it| {
            WeaponEvent::Refused(it.0, it.1, reason(it).unwrap_or(Rejection::NotPermitted))
        })
    }
}
