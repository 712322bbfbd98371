//! The reply to a tick, while it is being built.

use defilade_gameplay::actor::{Actor, Context};
use defilade_gameplay::ai::AiEvent;
use defilade_gameplay::cover::CoverEvent;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::state::StateEvent;
use defilade_gameplay::weapon::{Arsenal, NotCarried, WeaponEvent, WeaponId};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{Event, ProbeRecord, TickResult};

use crate::labels::Labels;
use crate::wire::{self, Space};

/// The actor id of an event that concerns no actor.
pub(crate) const NO_ACTOR: ActorId = ActorId(0);

pub(crate) struct Outbox {
    pub(crate) result: TickResult,
    pub(crate) space: Space,
    /// The actors to save when the tick ends, each with the index of its command.
    pub(crate) saves: Vec<(usize, ActorId)>,
    /// Every probe of the tick so far. It is `None` unless a watcher wants them.
    pub(crate) observed: Option<Vec<ProbeRecord>>,
}

impl Outbox {
    pub(crate) fn new(tick: u64, space: Space) -> Self {
        Self {
            result: TickResult { tick, ..TickResult::default() },
            space,
            saves: Vec::new(),
            observed: None,
        }
    }

    pub(crate) fn push(&mut self, actor: ActorId, kind: Kind) {
        let TickResult { tick, events, .. } = &mut self.result;
        events.push(Event {
            tick: *tick,
            index: events.len() as u32,
            actor: actor.0,
            kind: Some(kind),
        });
    }

    pub(crate) fn ai_events(&mut self, actor: ActorId) -> impl FnMut(AiEvent) {
        move |event| self.push(actor, wire::ai_event(event))
    }

    pub(crate) fn cover_events(&mut self, actor: ActorId) -> impl FnMut(CoverEvent) {
        move |event| self.push(actor, wire::cover_event(event, self.space))
    }

    pub(crate) fn weapon_events(
        &mut self,
        actor: ActorId,
        arsenal: &Arsenal,
        labels: &Labels,
    ) -> impl FnMut(WeaponEvent) {
        move |event| {
            let own = wire::weapon_event(&event, arsenal, self.space);
            for kind in own.into_iter().chain(wire::cue(&event, labels, self.space)) {
                self.push(actor, kind);
            }
        }
    }

    /// Puts a carried weapon in an actor's hand, or none, with all the events of that.
    pub(crate) fn equip(
        &mut self,
        actor: &mut Actor,
        weapon: Option<WeaponId>,
        cx: &Context,
        labels: &Labels,
    ) -> Result<(), NotCarried> {
        actor.equip(weapon, cx, &mut self.weapon_events(actor.id, cx.tuning.weapons(), labels))?;
        actor.apply_weapon_overlay(cx, &mut self.state_events(actor.id, cx));
        Ok(())
    }

    pub(crate) fn state_events(&mut self, actor: ActorId, cx: &Context) -> impl FnMut(StateEvent) {
        move |event| {
            let (actor, kind) = wire::state_event(actor, event, cx);
            self.push(actor, kind)
        }
    }
}
