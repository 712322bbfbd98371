//! The parts of a fight that belong to no single actor: projectiles, and damage yet to be applied.

use std::collections::VecDeque;

use defilade_gameplay::actor::Context;
use defilade_gameplay::hitbox::Zone;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::{Pending, Probes};
use defilade_gameplay::saved::{self, InvalidState, each};
use defilade_gameplay::weapon::{Arsenal, Flight, Projectile, Scene, WeaponEvent, WeaponId};
use defilade_proto::v1::{self, event::Kind};
use serde::{Deserialize, Serialize};

use crate::labels::Labels;
use crate::outbox::Outbox;
use crate::roster::Roster;
use crate::traces::{ProbeRequester, Traces};
use crate::wire::{self, weapon_number};

/// The most projectiles in the air at once. Launching one more ends the oldest.
const MOST_PROJECTILES: usize = 1024;

/// Damage that is to be applied to an actor.
#[derive(Clone)]
pub(crate) struct Damage {
    pub(crate) instigator: ActorId,
    pub(crate) target: ActorId,
    pub(crate) amount: f64,
    pub(crate) weapon: Option<WeaponId>,
    pub(crate) zone: Option<Zone>,
}

impl Damage {
    fn of(instigator: ActorId, event: &WeaponEvent) -> Option<Self> {
        let WeaponEvent::Hurt { weapon, target, amount, zone } = *event else { return None };
        Some(Self { instigator, target, amount, weapon: Some(weapon), zone })
    }

    /// Takes the target's health, unless the target is dead or gone by now.
    pub(crate) fn apply(self, roster: &mut Roster, cx: &Context, outbox: &mut Outbox) {
        let Self { instigator, target, amount, weapon, zone } = self;
        let Some(index) = roster.index_of(target) else { return };
        let state = &mut roster.members_mut()[index].actor.state;
        if state.is_alive() {
            let (weapon, zone) = (weapon.map_or(0, weapon_number), wire::zone(zone));
            outbox.push(
                instigator,
                Kind::Damage(v1::Damage { target: target.0, amount, weapon, zone }),
            );
            let events = &mut outbox.state_events(target, cx);
            state.damage(amount, cx, events).expect("the amount has been checked");
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Combat {
    /// Damage waits until all shots of the tick are fired, so that two actors can kill each other.
    #[serde(skip)]
    pending_damage: Vec<Damage>,
    /// Oldest first.
    #[serde(deserialize_with = "saved::list::<MOST_PROJECTILES, _, _, _>")]
    projectiles: VecDeque<Projectile>,
}

impl Combat {
    pub(crate) fn projectile_count(&self) -> usize {
        self.projectiles.len()
    }

    /// Queues the damage or adds the projectile that a weapon event announces. If an old projectile
    /// had to make room, returns its shooter and the event of its end.
    pub(crate) fn handle_event(
        &mut self,
        actor: ActorId,
        event: &WeaponEvent,
    ) -> Option<(ActorId, WeaponEvent)> {
        self.pending_damage.extend(Damage::of(actor, event));
        let WeaponEvent::Launched(new) = event else { return None };
        let is_full = self.projectiles.len() == MOST_PROJECTILES;
        self.projectiles.push_back(new.clone());
        let projectile = self.projectiles.pop_front_if(|_| is_full)?;
        Some((projectile.shooter(), WeaponEvent::Landed { projectile, struck: None }))
    }

    /// Requests the casts of this tick's flights, so that an engine answers them in its first
    /// round.
    pub(crate) fn ask_ahead(&self, cx: &Context, probes: &mut dyn Probes) {
        for projectile in &self.projectiles {
            projectile.ask_ahead(cx.now_s, cx.tuning.weapons(), probes);
        }
    }

    /// Moves each projectile up to the present. One that waits for a probe stays where it is.
    pub(crate) fn fly_projectiles(
        &mut self,
        scene: Scene,
        traces: &mut Traces,
        requester: ProbeRequester,
        cx: &Context,
        labels: &Labels,
        outbox: &mut Outbox,
    ) -> Result<(), Pending> {
        let (arsenal, mut answered) = (cx.tuning.weapons(), Ok(()));
        self.projectiles.retain_mut(|projectile| {
            let shooter = projectile.shooter();
            let flight = traces.run(requester, outbox, |probes, outbox| {
                projectile.fly(cx.now_s, arsenal, scene, probes, &mut |event| {
                    self.pending_damage.extend(Damage::of(shooter, &event));
                    outbox.weapon_events(shooter, arsenal, labels)(event);
                })
            });
            answered = answered.and(flight.map(drop));
            flight != Ok(Flight::Ended)
        });
        answered
    }

    /// Applies the damage of all shots and projectiles of this tick.
    pub(crate) fn apply_damage(&mut self, roster: &mut Roster, cx: &Context, outbox: &mut Outbox) {
        for damage in self.pending_damage.drain(..) {
            damage.apply(roster, cx, outbox);
        }
    }

    /// Checks a value that was read from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        each("projectiles", &self.projectiles, |projectile| projectile.validate(arsenal))
    }
}
