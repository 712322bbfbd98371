//! The commands of weapons and damage.

use defilade_gameplay::actor::Actor;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::state::Action;
use defilade_gameplay::weapon::{Inventory, NotCarried, WeaponId};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Refusal, RefusalCode, give_weapon};

use super::Done;
use crate::outbox::{NOBODY, Outbox};
use crate::session::Session;
use crate::wire::{invalid, unexpected, unknown, weapon_number};

/// Damage on its way to an actor.
pub(crate) struct Blow {
    pub(crate) instigator: ActorId,
    pub(crate) target: ActorId,
    pub(crate) amount: f64,
    pub(crate) weapon: Option<WeaponId>,
}

impl Session {
    /// Hurts an actor, unless it is dead by now.
    pub(crate) fn strike(&mut self, blow: Blow, outbox: &mut Outbox) {
        let Blow { instigator, target, amount, weapon } = blow;
        let Some(index) = self.roster.index_of(target) else { return };
        let (state, cx) = (&mut self.roster.members[index].actor.state, self.rules.context());
        if state.is_alive() {
            let weapon = weapon.map_or(0, weapon_number);
            outbox.push(instigator, Kind::Damage(v1::Damage { target: target.0, amount, weapon }));
            let events = &mut outbox.state_events(target, &cx);
            state.damage(amount, &cx, events).expect("a blow's amount has been checked");
        }
    }

    pub(super) fn apply_damage(&mut self, command: &v1::ApplyDamage, outbox: &mut Outbox) -> Done {
        let target = self.roster.handle("actor", &command.actor)?;
        let instigator = match command.instigator.as_str() {
            "" => NOBODY,
            id => self.roster.handle("instigator", id)?,
        };
        if !(0.0..f64::INFINITY).contains(&command.amount) {
            return Err(invalid("amount", command.amount, "it must be finite and at least 0"));
        }
        self.strike(Blow { instigator, target, amount: command.amount, weapon: None }, outbox);
        Ok(None)
    }

    pub(super) fn weapon(&self, field: &str, name: &str) -> Result<WeaponId, Refusal> {
        self.rules.limits.check_text(field, name)?;
        self.rules.tuning.weapons().find(name).map_err(|rule| unknown(field, name, rule))
    }

    pub(super) fn give_weapon(&mut self, command: &v1::GiveWeapon) -> Done {
        let weapon = self.weapon("weapon", &command.weapon)?;
        let ammo = command.load.map(|give_weapon::Load::Ammo(ammo)| ammo);
        inventory(self.roster.actor(&command.actor)?)?.give(
            weapon,
            ammo,
            self.rules.tuning.weapons(),
        );
        Ok(None)
    }

    pub(super) fn drop_weapon(&mut self, command: &v1::DropWeapon, outbox: &mut Outbox) -> Done {
        let weapon = self.weapon("weapon", &command.weapon)?;
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.rules.context());
        let refuse = |NotCarried| not_carried(&command.weapon);
        if inventory(actor)?.in_hand().is_some_and(|held| held.weapon == weapon) {
            actor.equip(None, &cx, &mut outbox.state_events(actor.id, &cx)).map_err(refuse)?;
        }
        inventory(actor)?.remove(weapon).map(|()| None).map_err(refuse)
    }

    pub(super) fn equip(&mut self, command: &v1::Equip, outbox: &mut Outbox) -> Done {
        let name = Some(command.weapon.as_str()).filter(|name| !name.is_empty());
        let weapon = name.map(|name| self.weapon("weapon", name)).transpose()?;
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.rules.context());
        inventory(actor)?;
        if !actor.state.permits(Action::EQUIP, &cx) {
            let rule = actor.state.check(Action::EQUIP, &cx).reason;
            return Err(Refusal::new(RefusalCode::NotPermitted, "actor", &command.actor, rule));
        }
        let equipped = actor.equip(weapon, &cx, &mut outbox.state_events(actor.id, &cx));
        equipped.map_err(|NotCarried| not_carried(&command.weapon))?;
        actor.state.action_done(Action::EQUIP, &cx);
        Ok(None)
    }
}

fn inventory(actor: &mut Actor) -> Result<&mut Inventory, Refusal> {
    let rule = "the engine keeps this actor's weapons; spawn it with `weapons` to change that";
    actor.inventory.as_mut().ok_or_else(|| unexpected("actor", rule))
}

fn not_carried(weapon: &str) -> Refusal {
    unknown("weapon", weapon, "the actor does not carry it")
}
