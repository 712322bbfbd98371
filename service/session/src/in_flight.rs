//! A tick that has begun, and how far each actor has come in it.
//!
//! With engine traces, an actor's stage can stop at an unanswered probe. A stage that stops changes
//! nothing, so it simply runs again when the answers have come.

use defilade_gameplay::actor::{ActorTick, Context, Reach};
use defilade_gameplay::cover::CoverEvent;
use defilade_gameplay::probe::Pending;
use defilade_gameplay::weapon::Pickup;
use defilade_proto::v1::ProbeBatch;
use defilade_world::nav::Walker;

use crate::combat::Combat;
use crate::engine_probes::{EngineProbes, Unanswered};
use crate::labels::Labels;
use crate::navigation::{Navigation, Paths};
use crate::nodes::NodeRegistry;
use crate::outbox::{NO_ACTOR, Outbox};
use crate::presences::Presences;
use crate::roster::{Member, Roster};
use crate::traces::{ProbeRequester, Traces};
use crate::wire;

/// The most rounds of probes in one tick. Work that needs more waits for the next tick.
pub(crate) const MAX_ROUNDS: u32 = 8;

/// What an actor has to do next in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ActorStage {
    /// Answering the host's `rank_nodes` command, if there is one.
    RankNodes,
    /// A bot decides its input.
    Think,
    /// Cover decides how the body is to move.
    Steer,
    /// Waiting for all bodies to move, since shots need every body in its new place.
    AwaitMovement,
    Shoot,
    /// Finding the pickups and the downed team-mates that it can get at.
    Reach,
    Done,
}

/// The parts of a session that the actors' stages use.
pub(crate) struct StageParts<'a> {
    pub(crate) cx: Context<'a>,
    pub(crate) labels: &'a Labels,
    pub(crate) presences: &'a Presences,
    pub(crate) roster: &'a mut Roster,
    pub(crate) traces: &'a mut Traces,
    pub(crate) navigation: Option<&'a Navigation>,
    pub(crate) nodes: &'a mut NodeRegistry,
    pub(crate) combat: &'a mut Combat,
    pub(crate) pickups: &'a [Pickup],
}

pub(crate) struct TickInFlight {
    dt: f64,
    /// Whether the host wants all probes of this tick listed in the reply.
    return_probes: bool,
    pub(crate) outbox: Outbox,
    /// In the roster's order.
    stages: Vec<ActorStage>,
    /// The same, for the actors that have finished their stages.
    pub(crate) reaches: Vec<Option<Reach>>,
    have_bodies_moved: bool,
}

impl TickInFlight {
    pub(crate) fn new(dt: f64, return_probes: bool, roster: &Roster, outbox: Outbox) -> Self {
        let stages = vec![ActorStage::RankNodes; roster.members().len()];
        let reaches = vec![None; stages.len()];
        Self { dt, return_probes, outbox, stages, reaches, have_bodies_moved: false }
    }

    pub(crate) fn dt(&self) -> f64 {
        self.dt
    }

    pub(crate) fn have_bodies_moved(&self) -> bool {
        self.have_bodies_moved
    }

    /// Lets the actors that were waiting for the movement go on to shoot.
    pub(crate) fn finish_movement(&mut self) {
        self.have_bodies_moved = true;
        for stage in self.stages.iter_mut().filter(|stage| **stage == ActorStage::AwaitMovement) {
            *stage = ActorStage::Shoot;
        }
    }

    /// The batch of all open probes, unless the tick has used up its rounds.
    pub(crate) fn next_round(&mut self, engine: &EngineProbes) -> Option<ProbeBatch> {
        let Outbox { result, space, .. } = &mut self.outbox;
        (result.probe_rounds < MAX_ROUNDS).then(|| {
            result.probe_rounds += 1;
            let probes = engine.open(*space);
            let retunes =
                if result.probe_rounds == 1 { result.retunes.clone() } else { Vec::new() };
            ProbeBatch { tick: result.tick, round: result.probe_rounds, probes, retunes }
        })
    }

    /// Takes every actor as far as it can go. One that waits for a probe does not hold up the
    /// others, so that all their probes share a round.
    pub(crate) fn run_actors(&mut self, mut parts: StageParts) -> Result<(), Pending> {
        let mut answered = Ok(());
        for index in 0..self.stages.len() {
            answered = answered.and(self.run_actor(index, &mut parts, Unanswered::Wait));
        }
        answered
    }

    /// Deals with the actors whose cover has not decided when the rounds are used up.
    ///
    /// Their casts go out again in the first round of the next tick, which then gets further. If that
    /// tick falls short too, as when the body has moved, cover decides on the answers that it has.
    /// Otherwise an actor could stand frozen at one spot for ever.
    pub(crate) fn defer_or_force_cover(&mut self, mut parts: StageParts) {
        for index in 0..self.stages.len() {
            let Traces::Engine { probes, .. } = parts.traces else { return };
            let casts = &mut parts.roster.members_mut()[index].deferred_casts;
            let was_deferred = !std::mem::take(casts).is_empty();
            if self.stages[index] > ActorStage::Steer {
                continue;
            }
            if !was_deferred || self.stages[index] < ActorStage::Steer {
                *casts = probes.casts_of(index);
                continue;
            }
            let decided = self.run_actor(index, &mut parts, Unanswered::Guess);
            debug_assert!(decided.is_ok());
        }
    }

    fn run_actor(
        &mut self,
        index: usize,
        parts: &mut StageParts,
        unanswered: Unanswered,
    ) -> Result<(), Pending> {
        let StageParts {
            cx,
            labels,
            presences,
            roster,
            traces,
            navigation,
            nodes,
            combat,
            pickups,
        } = parts;
        let (outbox, stage) = (&mut self.outbox, &mut self.stages[index]);
        let Member { actor, node_query, .. } = &mut roster.members_mut()[index];
        let (id, everyone, cover) = (actor.id, presences.current(), &actor.profile(cx).cover);
        let tick = ActorTick { me: &everyone[index], everyone, dt: self.dt, cx };
        let return_probes =
            self.return_probes || cover.debug || (cover.aim_debug && actor.input.aim);
        let paths = Paths {
            navigation: *navigation,
            walker: Walker::of(actor.body.capsule, &actor.profile(cx).body),
        };
        let requester = ProbeRequester { index, actor: id, return_probes, paths, unanswered };

        if *stage == ActorStage::RankNodes {
            if let Some(query) = node_query {
                traces.run(requester, outbox, |probes, outbox| {
                    let (ranked, space) = (
                        actor.rank_nodes(
                            query,
                            tick,
                            presences.battlefield(),
                            &nodes.table,
                            probes,
                        )?,
                        outbox.space,
                    );
                    outbox.push(
                        id,
                        wire::nodes_ranked(&ranked, |node| nodes.describe(node, space), space),
                    );
                    Ok(())
                })?;
            }
            (*node_query, *stage) = (None, ActorStage::Think);
        }
        if *stage == ActorStage::Think {
            traces.run(requester, outbox, |probes, outbox| {
                let thought = actor.think(
                    tick,
                    presences.battlefield(),
                    &mut nodes.table,
                    probes,
                    &mut outbox.ai_events(id),
                );
                thought.inspect_err(|_| actor.ask_ahead_for_cover(tick, probes))
            })?;
            *stage = ActorStage::Steer;
        }
        if *stage == ActorStage::Steer {
            traces.run(requester, outbox, |probes, outbox| {
                if probes.may_wait() {
                    actor.ask_ahead_for_shots(tick, probes);
                    let _asked = actor.reach(tick, pickups, probes);
                }
                actor.steer(tick, probes, &mut |event| {
                    outbox.cover_events(id)(event);
                    if cover.aim_debug
                        && let CoverEvent::AimPoseChanged { from, to } = event
                    {
                        outbox.push(id, wire::aim_log(from, to));
                    }
                })
            })?;
            *stage = ActorStage::AwaitMovement;
        }
        if *stage == ActorStage::Shoot {
            traces.run(requester, outbox, |probes, outbox| {
                actor.shoot(tick, presences.history(), probes, &mut |event| {
                    let evicted = combat.handle_event(id, &event);
                    for (actor, event) in evicted.into_iter().chain([(id, event)]) {
                        outbox.weapon_events(actor, cx.tuning.weapons(), labels)(event);
                    }
                })
            })?;
            *stage = ActorStage::Reach;
        }
        if *stage == ActorStage::Reach {
            let reach =
                traces.run(requester, outbox, |probes, _| actor.reach(tick, pickups, probes))?;
            (self.reaches[index], *stage) = (Some(reach), ActorStage::Done);
        }
        Ok(())
    }

    pub(crate) fn fly_projectiles(&mut self, parts: StageParts) -> Result<(), Pending> {
        let StageParts { cx, labels, presences, traces, combat, .. } = parts;
        let requester = ProbeRequester {
            index: self.stages.len(),
            actor: NO_ACTOR,
            return_probes: self.return_probes,
            paths: Paths::none(),
            unanswered: Unanswered::Wait,
        };
        combat.fly_projectiles(presences.scene(), traces, requester, &cx, labels, &mut self.outbox)
    }

    /// Lets those who are downed be helped by their team-mates. Several do it no faster than one.
    pub(crate) fn revive(&mut self, roster: &mut Roster, cx: &Context) {
        for index in 0..self.reaches.len() {
            let members = roster.members();
            let Some(downed) = members[index].actor.state.downed() else { continue };
            let id = members[index].actor.id;
            let helps = |(member, reach): &(&Member, &Option<Reach>)| {
                // One that ran out of rounds is taken to go on as it did.
                let went_on = downed.help.is_some_and(|(helper, _)| helper == member.actor.id);
                member.actor.state.is_up()
                    && reach.as_ref().map_or(went_on, |it| it.revives == Some(id))
            };
            let helper = members.iter().zip(&self.reaches).find(helps).map(|it| it.0.actor.id);
            let events = &mut self.outbox.state_events(id, cx);
            roster.members_mut()[index].actor.state.receive_help(helper, self.dt, cx, events);
        }
    }

    /// Updates each actor's vitals and derived state. An actor that has not finished its stages,
    /// because the rounds ran out, is marked as deferred and catches up in the next tick.
    pub(crate) fn update_states(&mut self, roster: &mut Roster, cx: &Context) {
        for (member, stage) in roster.members_mut().iter_mut().zip(&self.stages) {
            member.deferred = *stage != ActorStage::Done;
            if *stage < ActorStage::Reach {
                member.actor.defer_shots(self.dt);
            } else if !member.deferred {
                member.sequence_done = member.sequence;
            }
            let actor = &mut member.actor;
            actor.leave_cover_if_forbidden(cx, &mut self.outbox.cover_events(actor.id));
            actor.update_state(self.dt, cx, &mut self.outbox.state_events(actor.id, cx));
        }
    }
}
