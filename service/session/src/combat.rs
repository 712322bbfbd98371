//! The parts of a fight that belong to no single actor: projectiles, blasts, and damage yet to be
//! applied.

use std::collections::VecDeque;

use defilade_gameplay::actor::{Actor, Context};
use defilade_gameplay::hitbox::Zone;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::{Pending, Probes};
use defilade_gameplay::saved::{self, InvalidState, each, ensure};
use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::state::Credit;
use defilade_gameplay::weapon::{
    Arsenal, Blast, BlastScene, Flight, FlightEnd, LiveGrenade, PickupId, Projectile, Scene,
    WeaponEvent, WeaponId,
};
use defilade_proto::v1::{self, Refusal, RefusalCode, event::Kind};
use serde::{Deserialize, Serialize};

use crate::labels::Labels;
use crate::outbox::{NO_ACTOR, Outbox};
use crate::roster::Roster;
use crate::traces::{ProbeRequester, Traces};
use crate::wire::{self, weapon_number};

/// The most projectiles in the air at once. Launching one more ends the oldest.
const MOST_PROJECTILES: usize = 1024;

/// The most blasts of commands that can wait for a tick.
const MOST_BLASTS: usize = 64;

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
        Some(Self { instigator, target, amount, weapon, zone })
    }

    /// Takes the target's health, unless the target is dead or gone by now.
    pub(crate) fn apply(self, roster: &mut Roster, cx: &Context, outbox: &mut Outbox) {
        let Self { instigator, target, amount, weapon, zone } = self;
        let Some(index) = roster.index_of(target) else { return };
        let is_bot = roster.members()[index].actor.bot.is_some();
        let attacker = roster.index_of(instigator).filter(|_| is_bot && instigator != target);
        let attacker = attacker.map(|it| roster.members()[it].actor.presence());
        let attacker = attacker.filter(|it| weapon.is_none() || !it.has_jumped);
        let Actor { state, bot, .. } = &mut roster.members_mut()[index].actor;
        if let Some((bot, attacker)) = bot.as_mut().zip(attacker) {
            bot.feel(&attacker, amount, cx.now_s);
        }
        if state.can_be_hurt() {
            let credit = Credit {
                actor: Some(instigator).filter(|it| *it != NO_ACTOR),
                weapon: weapon.map(|it| it.index() as u32),
            };
            let (weapon, zone) = (weapon.map_or(0, weapon_number), wire::zone(zone));
            outbox.push(
                instigator,
                Kind::Damage(v1::Damage { target: target.0, amount, weapon, zone }),
            );
            let events = &mut outbox.state_events(target, cx);
            state.damage(amount, credit, cx, events).expect("the amount has been checked");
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
    /// Those of commands, which go off with the next shots.
    #[serde(default, deserialize_with = "saved::list::<MOST_BLASTS, _, _, _>")]
    blasts: Vec<Blast>,
    /// What late claims have cost of the ammo that lies in the level.
    #[serde(skip)]
    pub(crate) spent_from_pickups: Vec<(PickupId, u32)>,
}

impl Combat {
    pub(crate) fn projectile_count(&self) -> usize {
        self.projectiles.len()
    }

    pub(crate) fn grenades(&self, arsenal: &Arsenal) -> impl Iterator<Item = LiveGrenade> {
        self.projectiles.iter().filter_map(|projectile| projectile.as_grenade(arsenal))
    }

    pub(crate) fn add_blast(&mut self, blast: Blast) -> Result<(), Refusal> {
        if self.blasts.len() == MOST_BLASTS {
            let rule = format!("at most {MOST_BLASTS} blasts can wait for a tick");
            return Err(Refusal::new(RefusalCode::Limit, "", "", rule));
        }
        self.blasts.push(blast);
        Ok(())
    }

    /// Lets a tick of a pause go by, in which nothing flies and no fuse burns.
    pub(crate) fn pause(&mut self, dt: f64) {
        self.projectiles.iter_mut().for_each(|projectile| projectile.postpone(dt));
    }

    /// Queues the damage or adds the projectile that a weapon event announces. If an old projectile
    /// had to make room, returns its shooter and the event of its end.
    pub(crate) fn handle_event(
        &mut self,
        actor: ActorId,
        event: &WeaponEvent,
    ) -> Option<(ActorId, WeaponEvent)> {
        self.pending_damage.extend(Damage::of(actor, event));
        if let WeaponEvent::SpentFromPickup(pickup, cost) = *event {
            self.spent_from_pickups.push((pickup, cost));
        }
        let WeaponEvent::Launched(new) = event else { return None };
        let is_full = self.projectiles.len() == MOST_PROJECTILES;
        self.projectiles.push_back(new.clone());
        let projectile = self.projectiles.pop_front_if(|_| is_full)?;
        Some((projectile.shooter(), WeaponEvent::Landed { projectile, end: FlightEnd::Expired }))
    }

    /// Requests the casts of this tick's flights, so that an engine answers them in its first
    /// round.
    pub(crate) fn ask_ahead(&self, cx: &Context, probes: &mut dyn Probes) {
        for projectile in &self.projectiles {
            projectile.ask_ahead(cx.now_s, cx.tuning.weapons(), probes);
        }
    }

    /// Moves each projectile up to the present, and sets off the blasts of commands. One that waits for
    /// a probe stays as it is.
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
        let step_m = cx.tuning.profile(ProfileId::default()).body.step_height_m;
        let at = BlastScene { scene, now_s: cx.now_s, step_m };
        self.blasts.retain(|blast| {
            let events =
                traces.run(requester, outbox, |probes, _| blast.go_off(cx.now_s, None, at, probes));
            let Ok(events) = events.inspect_err(|it| answered = Err(*it)) else { return true };
            for event in events {
                self.pending_damage.extend(Damage::of(blast.instigator(), &event));
                outbox.weapon_events(blast.instigator(), arsenal, labels)(event);
            }
            false
        });
        self.projectiles.retain_mut(|projectile| {
            let shooter = projectile.shooter();
            let flight = traces.run(requester, outbox, |probes, outbox| {
                projectile.fly(arsenal, at, probes, &mut |event| {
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
        each("blasts", &self.blasts, |blast| {
            let is_sound = blast.radius_m > 0.0 && (0.0..f64::INFINITY).contains(&blast.damage);
            ensure(is_sound && blast.weapon.is_none(), "", "it is out of range")
        })?;
        each("projectiles", &self.projectiles, |projectile| projectile.validate(arsenal))
    }
}
