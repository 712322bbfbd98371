//! The order of a tick: inputs and commands; AI and cover; movement; shots and projectiles;
//! damage; pickups; the state.
//!
//! With engine traces a tick can stop at any actor's stage, and goes on from there when the
//! answers have come. Each stage either commits whole or changes nothing, so it can run again.

use defilade_gameplay::actor::ActorTick;
use defilade_gameplay::cover::CoverEvent;
use defilade_gameplay::probe::Pending;
use defilade_proto::v1::{
    AnswerBatch, Input, ProbeBatch, Refusal, Tick, TickResult, Tuning, event,
};

use crate::outbox::{NOBODY, Outbox};
use crate::roster::Member;
use crate::session::Session;
use crate::traces::Traces;
use crate::wire::{self, invalid, unexpected};

/// The longest tick, in seconds. A longer one is a hitch, and is cut to this.
pub const MAX_DT_S: f64 = 0.25;

/// The shortest tick that covers any time, in seconds.
const MIN_DT_S: f64 = 1e-6;

/// What is still open after this many rounds waits for the next tick.
pub(crate) const MAX_ROUNDS: u32 = 8;

/// How far a tick has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It waits for the engine to answer these.
    Probes(ProbeBatch),
    /// It is done.
    Done(TickResult),
}

/// What an actor has to do next in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Advise,
    Think,
    Steer,
    /// Waiting for the others, since shots need every body in its new place.
    Move,
    Shoot,
    Done,
}

/// A tick that has begun.
pub(crate) struct InFlight {
    dt: f64,
    return_probes: bool,
    outbox: Outbox,
    /// In the roster's order.
    stages: Vec<Stage>,
    /// The bodies are in their new places.
    has_moved: bool,
}

impl Session {
    /// Begins a tick. A refusal means that nothing of it was taken.
    pub fn tick(&mut self, tick: Tick) -> Result<Progress, Refusal> {
        self.check_turn(&tick)?;
        let retunes = std::mem::take(&mut self.retunes);
        self.retuned = None;
        Ok(self.begin(tick, retunes))
    }

    /// Begins a tick that was played before, after the retunes that came before it then. Those that
    /// are queued now go on waiting.
    pub fn repeat(&mut self, tick: Tick, retunes: Vec<Tuning>) -> Result<Progress, Refusal> {
        self.check_turn(&tick)?;
        Ok(self.begin(tick, retunes))
    }

    fn check_turn(&self, tick: &Tick) -> Result<(), Refusal> {
        if self.in_flight.is_some() {
            return Err(unexpected("tick", "the last tick still waits for answers to its probes"));
        }
        if tick.dt != 0.0 && !(MIN_DT_S..f64::INFINITY).contains(&tick.dt) {
            let rule = format!("it must be 0, or finite and at least {MIN_DT_S}");
            return Err(invalid("dt", tick.dt, rule));
        }
        Ok(())
    }

    fn begin(&mut self, tick: Tick, retunes: Vec<Tuning>) -> Progress {
        let dt = tick.dt.min(MAX_DT_S);
        let mut outbox = Outbox::new(self.finished.0 + 1, self.space);
        outbox.observed = self.observed.take();
        outbox.result.hitch = tick.dt > MAX_DT_S;
        for change in &retunes {
            if let Err(refusal) = self.apply_retune(change) {
                outbox.result.refusals.push(refusal.within("retunes"));
            }
        }
        outbox.result.retunes = retunes;

        // Commands see the bodies as they are now, and inputs reach those who take over in this tick.
        let taken_over = self.roster.taken_over_by(&tick.commands);
        let mut for_newcomers = Vec::new();
        for (index, input) in tick.inputs.iter().enumerate() {
            match self.roster.addressee(input) {
                Some(member) if !taken_over.contains(&member) => {
                    self.take_input(index, input, &mut outbox)
                }
                _ => for_newcomers.push((index, input)),
            }
        }
        self.follow_level_nodes(&mut outbox);
        self.run_commands(&tick.commands, dt, &mut outbox);
        for (index, input) in for_newcomers {
            self.take_input(index, input, &mut outbox);
        }
        if dt == 0.0 {
            return Progress::Done(self.reply(outbox));
        }

        self.rules.now_s += dt;
        self.move_shapes(dt);
        self.follow_level_nodes(&mut outbox);
        self.roster.members.iter_mut().for_each(|member| member.actor.watch_for_respawn());
        let actors = self.roster.members.iter().map(|member| member.actor.id);
        let stages = vec![Stage::Advise; actors.len()];
        if let Traces::Engine(engine) = &mut self.traces {
            engine.reset(actors);
        }
        self.ask_ahead_for_projectiles();
        self.look_around();
        let return_probes = tick.return_probes;
        self.carry_on(InFlight { dt, return_probes, outbox, stages, has_moved: false })
    }

    /// Goes on with the tick in flight. After a refusal it still waits for the same answers.
    pub fn answer(&mut self, answers: AnswerBatch) -> Result<Progress, Refusal> {
        let (Traces::Engine(engine), Some(mut tick)) = (&mut self.traces, self.in_flight.take())
        else {
            return Err(unexpected("answers", "no probes were asked"));
        };
        match engine.fill(&answers, self.space, &mut tick.outbox.result.refusals) {
            Ok(()) => Ok(self.carry_on(tick)),
            Err(refusal) => {
                self.in_flight = Some(tick);
                Err(refusal)
            }
        }
    }

    fn take_input(&mut self, index: usize, input: &Input, outbox: &mut Outbox) {
        if let Err(refusal) = self.roster.take_input(input, self.space) {
            outbox.result.refusals.push(refusal.within(format_args!("inputs[{index}]")));
        }
    }

    /// Runs every stage that can run, and then either asks the engine or ends the tick.
    fn carry_on(&mut self, mut tick: InFlight) -> Progress {
        loop {
            let mut is_blocked = false;
            for index in 0..tick.stages.len() {
                is_blocked |= self.run_stages(index, &mut tick).is_err();
            }
            if tick.has_moved {
                is_blocked |= self.fly_projectiles(tick.return_probes, &mut tick.outbox).is_err();
            }
            if is_blocked && let Some(batch) = self.next_round(&mut tick.outbox.result) {
                self.in_flight = Some(tick);
                return Progress::Probes(batch);
            }
            if tick.has_moved {
                return Progress::Done(self.finish(tick));
            }
            self.move_bodies(&mut tick);
        }
    }

    fn next_round(&self, result: &mut TickResult) -> Option<ProbeBatch> {
        let Traces::Engine(engine) = &self.traces else { return None };
        (result.probe_rounds < MAX_ROUNDS).then(|| {
            result.probe_rounds += 1;
            let probes = engine.open(self.space);
            let retunes =
                if result.probe_rounds == 1 { result.retunes.clone() } else { Vec::new() };
            ProbeBatch { tick: result.tick, round: result.probe_rounds, probes, retunes }
        })
    }

    /// Takes one actor as far as it can go.
    fn run_stages(&mut self, index: usize, tick: &mut InFlight) -> Result<(), Pending> {
        let InFlight { dt, return_probes, outbox, stages, .. } = tick;
        let (cx, dt, stage) = (&self.rules.context(), *dt, &mut stages[index]);
        let Member { actor, question, .. } = &mut self.roster.members[index];
        let (everyone, nodes) = (&self.presences, &mut self.nodes);
        let (id, me, cover) = (actor.id, &everyone[index], &actor.profile(cx).cover);
        let record = *return_probes || cover.debug || (cover.aim_debug && actor.input.aim);
        let turn = ActorTick { me, everyone, dt, cx };

        if *stage == Stage::Advise {
            if let Some(question) = question {
                self.traces.run((index, id), record, outbox, |probes, outbox| {
                    let verdicts = actor.rank_nodes(question, turn, &nodes.table, probes)?;
                    outbox.push(id, wire::nodes_ranked(&verdicts, nodes, outbox.space));
                    Ok(())
                })?;
            }
            (*question, *stage) = (None, Stage::Think);
        }
        if *stage == Stage::Think {
            self.traces.run((index, id), record, outbox, |probes, outbox| {
                let emit = &mut outbox.ai_events(id);
                let thought = actor.think(turn, &mut nodes.table, probes, emit);
                thought.inspect_err(|_| actor.ask_ahead_for_cover(turn, probes))
            })?;
            *stage = Stage::Steer;
        }
        if *stage == Stage::Steer {
            self.traces.run((index, id), record, outbox, |probes, outbox| {
                if !probes.answers_at_once() {
                    actor.ask_ahead_for_shots(turn, probes);
                }
                actor.steer(turn, probes, &mut |event| {
                    outbox.cover_events(id)(event);
                    if let (CoverEvent::AimPoseChanged { from, to }, true) =
                        (event, cover.aim_debug)
                    {
                        outbox.push(id, wire::aim_log(from, to));
                    }
                })
            })?;
            *stage = Stage::Move;
        }
        if *stage == Stage::Shoot {
            let arsenal = cx.tuning.weapons();
            self.traces.run((index, id), record, outbox, |probes, outbox| {
                actor.shoot(turn, &self.history, probes, &mut |event| {
                    let ousted = self.aftermath.note(id, &event);
                    for (actor, event) in ousted.into_iter().chain([(id, event)]) {
                        outbox.weapon_events(actor, arsenal, &self.labels)(event);
                    }
                })
            })?;
            *stage = Stage::Done;
        }
        Ok(())
    }

    /// Shapes move first, with the bodies that ride them, so that cover senses one moment.
    fn move_shapes(&mut self, dt: f64) {
        let Traces::Hosted(level) = &mut self.traces else { return };
        level.advance(dt);
        let cx = self.rules.context();
        for member in self.roster.members.iter_mut().filter(|member| member.hosted_movement) {
            let actor = &mut member.actor;
            actor.body = level.world().carry(&actor.body, &actor.profile(&cx).body);
        }
        level.follow(self.roster.members.iter().map(|member| member.actor.body.position));
    }

    fn follow_level_nodes(&mut self, outbox: &mut Outbox) {
        if let Traces::Hosted(level) = &mut self.traces
            && let Err(refusal) = self.nodes.follow(level, &self.rules.limits, outbox)
        {
            outbox.result.refusals.push(refusal.within("level"));
        }
    }

    fn move_bodies(&mut self, tick: &mut InFlight) {
        if let Traces::Hosted(level) = &mut self.traces {
            let cx = self.rules.context();
            for member in self.roster.members.iter_mut().filter(|member| member.hosted_movement) {
                let actor = &mut member.actor;
                let (drive, settings) = (&actor.cover.output().drive, &actor.profile(&cx).body);
                actor.body = level.world().move_capsule(&actor.body, drive, settings, tick.dt);
            }
            self.look_around();
        }
        self.remember(tick.dt);
        tick.has_moved = true;
        for stage in tick.stages.iter_mut().filter(|stage| **stage == Stage::Move) {
            *stage = Stage::Shoot;
        }
    }

    fn look_around(&mut self) {
        self.presences.refill(self.roster.members.iter().map(|member| member.actor.presence()));
    }

    fn finish(&mut self, tick: InFlight) -> TickResult {
        let InFlight { dt, mut outbox, stages, .. } = tick;
        self.land_blows(&mut outbox);
        self.offer_pickups(&mut outbox);
        let cx = self.rules.context();
        for (member, stage) in self.roster.members.iter_mut().zip(stages) {
            member.deferred = stage != Stage::Done;
            if member.deferred {
                member.actor.defer_shots(dt);
            } else {
                member.sequence_done = member.sequence;
            }
            let actor = &mut member.actor;
            actor.fall_out_of_cover(&cx, &mut outbox.cover_events(actor.id));
            actor.settle(dt, &cx, &mut outbox.state_events(actor.id, &cx));
        }
        self.reply(outbox)
    }

    fn reply(&mut self, mut outbox: Outbox) -> TickResult {
        self.nodes.free_those_of_the_dead(&self.roster, &mut outbox);
        let arsenal = self.rules.tuning.weapons();
        for weapon in arsenal.changed_since(&self.described) {
            outbox.push(
                NOBODY,
                event::Kind::WeaponDefined(wire::weapon_description(weapon, arsenal)),
            );
        }
        self.described.clone_from(arsenal);
        for actor in self.roster.members.iter_mut().map(|member| &mut member.actor) {
            if let Some(arms) = &mut actor.arms {
                arms.inventory.tell_of_refits(&mut outbox.weapon_events(
                    actor.id,
                    arsenal,
                    &self.labels,
                ));
            }
        }
        self.save_actors(&mut outbox);
        self.observed = outbox.observed;
        let mut result = outbox.result;
        self.finished = (result.tick, self.rules.now_s);
        self.announced.catch_up(&self.rules.context(), &self.labels, &mut result.names);
        self.forget_unused_names();
        TickResult { time: self.rules.now_s, actors: self.outputs(), ..result }
    }
}
