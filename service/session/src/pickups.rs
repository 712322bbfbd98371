//! The weapons that lie in the level, who takes them, and the notifications that follow.

use defilade_gameplay::actor::{Actor, Context, Reach};
use defilade_gameplay::saved::{self, InvalidState, ascends, ensure};
use defilade_gameplay::state::Action;
use defilade_gameplay::weapon::{
    Arsenal, Notice, NoticeSubject, Pickup, PickupId, WeaponId, WeaponSlot,
};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Name, NameTable, Refusal, RefusalCode};
use serde::{Deserialize, Serialize};

use crate::environment::Limits;
use crate::labels::Labels;
use crate::outbox::{NO_ACTOR, Outbox};
use crate::roster::Roster;
use crate::wire::{self, invalid_state, unknown, weapon_number};

/// The limit on pickups. It is low because each is tested against every actor in every tick.
const MOST_PICKUPS: usize = 1024;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Pickups {
    /// Oldest first.
    #[serde(deserialize_with = "saved::list::<MOST_PICKUPS, _, _, _>")]
    #[serde(rename = "lying")]
    in_level: Vec<Pickup>,
    /// Their ids, in the same order.
    #[serde(deserialize_with = "saved::list::<MOST_PICKUPS, _, _, _>")]
    ids: Vec<String>,
    last_number: u32,
}

impl Pickups {
    /// Oldest first.
    pub(crate) fn all(&self) -> &[Pickup] {
        &self.in_level
    }

    /// Checks that a pickup with this id can be added.
    pub(crate) fn check_room(&self, field: &str, id: &str, limits: &Limits) -> Result<(), Refusal> {
        limits.check_id(field, id)?;
        if self.ids.iter().any(|known| known == id) {
            return Err(Refusal::new(
                RefusalCode::Duplicate,
                field,
                id,
                "a pickup has this id already",
            ));
        }
        if self.in_level.len() == MOST_PICKUPS || self.last_number == u32::MAX {
            let rule = format!("a session has at most {MOST_PICKUPS} pickups");
            return Err(Refusal::new(RefusalCode::Limit, field, id, rule));
        }
        Ok(())
    }

    /// The number of the next pickup that is added.
    pub(crate) fn next_id(&self) -> PickupId {
        PickupId(self.last_number + 1)
    }

    /// Adds a pickup, which has the [next id](Self::next_id). Call [`Self::check_room`] first.
    pub(crate) fn add(&mut self, id: &str, pickup: Pickup, outbox: &mut Outbox) {
        self.last_number = pickup.id.0;
        self.in_level.push(pickup);
        self.ids.push(id.to_owned());
        outbox.result.names.push(name(&pickup, id));
        outbox.push(NO_ACTOR, Kind::PickupSpawned(wire::pickup(&pickup, outbox.space)));
    }

    /// Takes the cost of a round from a pickup, if that is still there.
    pub(crate) fn spend(&mut self, id: PickupId, cost: u32) {
        if let Some(pickup) = self.in_level.iter_mut().find(|pickup| pickup.id == id) {
            pickup.ammo = pickup.ammo.saturating_sub(cost);
            pickup.magazine = pickup.magazine.map(|loaded| loaded.saturating_sub(cost));
        }
    }

    pub(crate) fn remove_by_id(&mut self, id: &str) -> Result<Pickup, Refusal> {
        let index = self.ids.iter().position(|known| known == id);
        index
            .map(|index| self.remove(index))
            .ok_or_else(|| unknown("id", id, "no pickup has this id"))
    }

    fn remove(&mut self, index: usize) -> Pickup {
        self.ids.remove(index);
        self.in_level.remove(index)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.in_level.iter().zip(&self.ids).map(|(pickup, id)| name(pickup, id))
    }

    /// Checks pickups that were read from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal, limits: &Limits) -> Result<(), InvalidState> {
        ensure(self.ids.len() == self.in_level.len(), "ids", "each pickup has one")?;
        self.ids.iter().try_for_each(|id| limits.check_id("ids", id)).map_err(invalid_state)?;
        let numbers = || self.in_level.iter().map(|pickup| pickup.id.0);
        let is_in_order = ascends(numbers()) && numbers().all(|it| it <= self.last_number);
        ensure(is_in_order, "lying", "their numbers must rise, up to the last one")?;
        arsenal.validate_ids("lying", self.in_level.iter().map(|pickup| pickup.weapon))
    }
}

fn name(pickup: &Pickup, id: &str) -> Name {
    wire::name(NameTable::Pickups, pickup.id.0, id)
}

impl Pickups {
    /// Hands out the pickups that are taken in this tick, and updates prompts and notifications.
    /// `reaches` has an entry for each actor, unless the tick ran out of rounds for it.
    pub(crate) fn update(
        &mut self,
        roster: &mut Roster,
        reaches: &mut [Option<Reach>],
        cx: &Context,
        labels: &Labels,
        outbox: &mut Outbox,
    ) {
        if !self.in_level.is_empty() {
            self.hand_out(roster, reaches, cx, labels, outbox);
        }
        for (actor, reach) in roster.actors_mut().zip(reaches) {
            if let Some(reach) = reach {
                reach.keep_pickups(&self.in_level);
                self.update_prompt(actor, reach, cx, outbox);
            }
            if actor.notice.take_if(|notice| notice.is_over(cx.now_s)).is_some() {
                outbox.push(actor.id, Kind::NotificationDismissed(v1::NotificationDismissed {}));
            }
        }
    }

    /// Gives each pickup to the nearest actor that would take it.
    fn hand_out(
        &mut self,
        roster: &mut Roster,
        reaches: &[Option<Reach>],
        cx: &Context,
        labels: &Labels,
        outbox: &mut Outbox,
    ) {
        // Which pickup each press accepts is settled first. Otherwise an actor that loses its
        // pickup to a nearer one would be handed the next, which it was never prompted for.
        let wishes = roster.members().iter().zip(reaches).map(|(member, reach)| {
            reach.as_ref().map(|reach| (reach, member.actor.accepted(reach, cx)))
        });
        let wishes: Vec<_> = wishes.collect();
        let mut index = 0;
        while let Some(pickup) = self.in_level.get(index) {
            let takers = roster
                .actors_mut()
                .zip(&wishes)
                .filter_map(|(actor, wish)| Some((actor.would_take(pickup, (*wish)?, cx)?, actor)));
            match takers.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, actor)) => take(actor, self.remove(index), cx, labels, outbox),
                None => index += 1,
            }
        }
    }

    fn update_prompt(&self, actor: &mut Actor, reach: &Reach, cx: &Context, outbox: &mut Outbox) {
        actor.input.interact.presses = 0;
        let prompt = actor.prompt(reach, cx);
        let Some(arms) = &mut actor.arms else { return };
        if std::mem::replace(&mut arms.prompt, prompt) != prompt {
            let pickup = self.in_level.iter().find(|pickup| Some(pickup.id) == prompt);
            let (pickup, weapon) = pickup.map_or((0, 0), |it| (it.id.0, weapon_number(it.weapon)));
            outbox.push(actor.id, Kind::PromptChanged(v1::PromptChanged { pickup, weapon }));
        }
    }
}

fn take(actor: &mut Actor, pickup: Pickup, cx: &Context, labels: &Labels, outbox: &mut Outbox) {
    let Some(arms) = &mut actor.arms else { return };
    let (weapon, arsenal, inventory) = (pickup.weapon, cx.tuning.weapons(), &mut arms.inventory);
    let (new_weapon, is_empty_handed) =
        (inventory.get(weapon).is_none(), inventory.equipped().is_none());
    let ammo =
        inventory.take(&pickup, arsenal, &mut outbox.weapon_events(actor.id, arsenal, labels));
    let taken =
        v1::PickupTaken { pickup: pickup.id.0, weapon: weapon_number(weapon), ammo, new_weapon };
    outbox.push(actor.id, Kind::PickupTaken(taken));
    if new_weapon {
        actor.input.interact.presses = 0;
        actor.state.action_done(Action::INTERACT, cx);
        let is_for_hands = arsenal.get(weapon).settings.slot == WeaponSlot::Hands;
        if is_empty_handed && is_for_hands && actor.state.permits(Action::EQUIP, cx) {
            outbox.equip(actor, Some(weapon), cx, labels).expect("it was just given");
        }
    }
    let subject = if new_weapon { NoticeSubject::Weapon } else { NoticeSubject::Ammo };
    let sound = arsenal.get(weapon).settings.pickup_sound.clone();
    let notification = v1::NotificationShown { sound, ..Default::default() };
    show_notice(actor, subject, Some(weapon), notification, cx, outbox);
}

/// Shows a notification in place of any other. Its empty fields are filled in from the tuning.
pub(crate) fn show_notice(
    actor: &mut Actor,
    subject: NoticeSubject,
    weapon: Option<WeaponId>,
    mut notification: v1::NotificationShown,
    cx: &Context,
    outbox: &mut Outbox,
) {
    if notification.seconds == 0.0 {
        notification.seconds = actor.profile(cx).combat.notification_s;
    }
    if let Some(kind) = weapon.map(|weapon| cx.tuning.weapons().get(weapon)) {
        for (text, default) in [
            (&mut notification.sub_message, kind.display_name()),
            (&mut notification.icon, &kind.settings.icon),
        ] {
            if text.is_empty() {
                default.clone_into(text);
            }
        }
    }
    (notification.subject, notification.weapon) =
        (wire::subject(subject), weapon.map_or(0, weapon_number));
    actor.notice = Some(Notice { subject, weapon, until_s: cx.now_s + notification.seconds });
    outbox.push(actor.id, Kind::NotificationShown(notification));
}
