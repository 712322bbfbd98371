//! The part of a fight that no single actor holds: projectiles, everyone's past, and damage.

use std::collections::VecDeque;

use defilade_gameplay::hitbox::Zone;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::Pending;
use defilade_gameplay::saved::{self, Unsound, each};
use defilade_gameplay::time::TimeSpan;
use defilade_gameplay::weapon::{Arsenal, Projectile, Scene, ShotMode, WeaponEvent, WeaponId};
use defilade_proto::v1::{self, event::Kind};
use serde::{Deserialize, Serialize};

use crate::outbox::{NOBODY, Outbox};
use crate::session::Session;
use crate::tick::MAX_DT_S;
use crate::traces::Traces;
use crate::wire::{self, weapon_number};

/// The most projectiles in the air. One more ends the oldest.
const MOST_PROJECTILES: usize = 1024;

/// Damage on its way to an actor.
#[derive(Clone)]
pub(crate) struct Blow {
    pub(crate) instigator: ActorId,
    pub(crate) target: ActorId,
    pub(crate) amount: f64,
    pub(crate) weapon: Option<WeaponId>,
    pub(crate) zone: Option<Zone>,
}

/// What shots have set going.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Aftermath {
    /// They land when all of the tick's shots are fired, so that two actors can kill each other.
    #[serde(skip)]
    pub(crate) blows: Vec<Blow>,
    /// Oldest first.
    #[serde(deserialize_with = "saved::list::<MOST_PROJECTILES, _, _, _>")]
    projectiles: VecDeque<Projectile>,
}

impl Aftermath {
    pub(crate) fn projectile_count(&self) -> usize {
        self.projectiles.len()
    }

    /// Follows up on an event. Returns the end of a projectile, if one had to make room.
    pub(crate) fn note(
        &mut self,
        actor: ActorId,
        event: &WeaponEvent,
    ) -> Option<(ActorId, WeaponEvent)> {
        self.blows.extend(Blow::of(actor, event));
        let WeaponEvent::Launched(new) = event else { return None };
        let is_full = self.projectiles.len() == MOST_PROJECTILES;
        self.projectiles.push_back(new.clone());
        let projectile = self.projectiles.pop_front_if(|_| is_full)?;
        Some((projectile.shooter(), WeaponEvent::Landed { projectile, struck: None }))
    }

    /// Checks one that comes from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), Unsound> {
        each("projectiles", &self.projectiles, |projectile| projectile.validate(arsenal))
    }
}

impl Blow {
    fn of(instigator: ActorId, event: &WeaponEvent) -> Option<Self> {
        let WeaponEvent::Hurt { weapon, target, amount, zone } = *event else { return None };
        Some(Self { instigator, target, amount, weapon: Some(weapon), zone })
    }
}

impl Session {
    /// Notes where everyone is, for as long as some actor's claims can ask. A session without
    /// claims keeps no past.
    pub(crate) fn remember(&mut self, dt: f64) {
        let (cx, mut oldest_claim_s) = (self.rules.context(), None::<f64>);
        for actor in self.roster.members.iter_mut().map(|member| &mut member.actor) {
            if actor.arms.as_ref().is_some_and(|arms| arms.shots() == ShotMode::Claimed) {
                actor.note_permission(dt, &cx);
                let age_s = actor.profile(&cx).combat.max_claim_age_s;
                oldest_claim_s = Some(oldest_claim_s.map_or(age_s, |oldest_s| oldest_s.max(age_s)));
            }
        }
        match oldest_claim_s {
            // A claim can wait a tick to be judged.
            Some(age_s) => {
                let span = TimeSpan { start_s: cx.now_s - dt, end_s: cx.now_s };
                self.history.record(&self.presences, span, age_s + MAX_DT_S)
            }
            None => self.history.clear(),
        }
    }

    /// Has the engine sweep the projectiles' way in the tick's first round.
    pub(crate) fn ask_ahead_for_projectiles(&mut self) {
        let Traces::Engine(engine) = &mut self.traces else { return };
        let (sheet, arsenal) =
            (engine.sheet(self.roster.members.len()), self.rules.tuning.weapons());
        for projectile in &self.aftermath.projectiles {
            projectile.ask_ahead(self.rules.now_s, arsenal, sheet);
        }
    }

    /// Brings each projectile up to now. One that waits for a probe stays where it is.
    pub(crate) fn fly_projectiles(
        &mut self,
        record: bool,
        outbox: &mut Outbox,
    ) -> Result<(), Pending> {
        let (arsenal, now_s) = (self.rules.tuning.weapons(), self.rules.now_s);
        let Aftermath { blows, projectiles } = &mut self.aftermath;
        let (asker, mut answered) = ((self.roster.members.len(), NOBODY), Ok(()));
        let scene = Scene { everyone: &self.presences, history: &self.history };
        projectiles.retain_mut(|projectile| {
            let (shooter, mut is_flying) = (projectile.shooter(), true);
            let flown = self.traces.run(asker, record, outbox, |probes, outbox| {
                let flight = projectile.fly(now_s, arsenal, scene, probes, &mut |event| {
                    blows.extend(Blow::of(shooter, &event));
                    outbox.weapon_events(shooter, arsenal, &self.labels)(event);
                })?;
                is_flying = flight == defilade_gameplay::weapon::Flight::InAir;
                Ok(())
            });
            answered = answered.and(flown);
            is_flying
        });
        answered
    }

    /// Deals the tick's damage.
    pub(crate) fn land_blows(&mut self, outbox: &mut Outbox) {
        for blow in std::mem::take(&mut self.aftermath.blows) {
            self.strike(blow, outbox);
        }
    }

    /// Hurts an actor, unless it is dead by now.
    pub(crate) fn strike(&mut self, blow: Blow, outbox: &mut Outbox) {
        let Blow { instigator, target, amount, weapon, zone } = blow;
        let Some(index) = self.roster.index_of(target) else { return };
        let (state, cx) = (&mut self.roster.members[index].actor.state, self.rules.context());
        if state.is_alive() {
            let (weapon, zone) = (weapon.map_or(0, weapon_number), wire::zone(zone));
            outbox.push(
                instigator,
                Kind::Damage(v1::Damage { target: target.0, amount, weapon, zone }),
            );
            let events = &mut outbox.state_events(target, &cx);
            state.damage(amount, &cx, events).expect("a blow's amount has been checked");
        }
    }
}
