//! The order of a tick: inputs and commands; AI and cover; movement; shots; damage; the state.
//!
//! With engine traces a tick can stop at any actor's stage, and goes on from there when the
//! answers have come. Each stage either commits whole or changes nothing, so it can run again.

use defilade_gameplay::cover::CoverEvent;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::Pending;
use defilade_gameplay::weapon::{Struck, WeaponEvent};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::input::Who;
use defilade_proto::v1::{AnswerBatch, Input, ProbeBatch, Refusal, Tick, TickResult};

use crate::commands::Blow;
use crate::outbox::Outbox;
use crate::session::Session;
use crate::traces::Traces;
use crate::wire::{self, invalid, unexpected};

/// The longest tick, in seconds. A longer one is a hitch, and is cut to this.
pub const MAX_DT_S: f64 = 0.25;

/// The shortest tick that covers any time, in seconds.
const MIN_DT_S: f64 = 1e-6;

/// What is still open after this many rounds waits for the next tick.
const MAX_ROUNDS: u32 = 8;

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
    record_probes: bool,
    outbox: Outbox,
    /// In the roster's order.
    stages: Vec<Stage>,
    blows: Vec<Blow>,
}

impl Session {
    /// Begins a tick. A refusal means that nothing of it was taken.
    pub fn tick(&mut self, tick: Tick) -> Result<Progress, Refusal> {
        if self.in_flight.is_some() {
            return Err(unexpected("tick", "the last tick still waits for answers to its probes"));
        }
        if tick.dt != 0.0 && !(MIN_DT_S..f64::INFINITY).contains(&tick.dt) {
            return Err(invalid(
                "dt",
                tick.dt,
                format!("it must be 0, or finite and at least {MIN_DT_S}"),
            ));
        }
        let dt = tick.dt.min(MAX_DT_S);
        let mut outbox = Outbox::new(self.finished.0 + 1, self.space);
        outbox.result.hitch = tick.dt > MAX_DT_S;
        outbox.result.retunes = std::mem::take(&mut self.retunes);

        // Commands see the bodies as they are now, and inputs reach the actors that commands spawn.
        let mut for_newcomers = Vec::new();
        for (index, input) in tick.inputs.iter().enumerate() {
            match self.roster.addressee(input) {
                Some(_) if !respawns(&tick, input) => self.take_input(index, input, &mut outbox),
                _ => for_newcomers.push((index, input)),
            }
        }
        self.run_commands(&tick.commands, &mut outbox);
        for (index, input) in for_newcomers {
            self.take_input(index, input, &mut outbox);
        }
        if dt == 0.0 {
            return Ok(Progress::Done(self.reply(outbox)));
        }

        self.rules.now_s += dt;
        self.move_shapes(dt);
        let actors = self.roster.members.iter().map(|member| member.actor.id);
        let stages = vec![Stage::Think; actors.len()];
        if let Traces::Engine(engine) = &mut self.traces {
            engine.reset(actors);
        }
        self.look_around();
        let record_probes = tick.record_probes;
        Ok(self.carry_on(InFlight { dt, record_probes, outbox, stages, blows: Vec::new() }))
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
            if is_blocked && let Some(batch) = self.next_round(&mut tick.outbox.result) {
                self.in_flight = Some(tick);
                return Progress::Probes(batch);
            }
            if tick.stages.iter().all(|stage| *stage != Stage::Move) {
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
            ProbeBatch { tick: result.tick, round: result.probe_rounds, probes }
        })
    }

    /// Takes one actor as far as it can go.
    fn run_stages(&mut self, index: usize, tick: &mut InFlight) -> Result<(), Pending> {
        let InFlight { dt, record_probes, outbox, stages, blows } = tick;
        let (cx, dt, stage) = (&self.rules.context(), *dt, &mut stages[index]);
        let (actor, everyone) = (&mut self.roster.members[index].actor, self.presences.as_slice());
        let (id, me, cover) = (actor.id, &everyone[index], &actor.profile(cx).cover);
        let record = *record_probes || cover.debug || (cover.aim_debug && actor.input.aim);

        if *stage == Stage::Think {
            self.traces.run((index, id), record, outbox, |probes, _| {
                actor.think(me, everyone, cx, probes)
            })?;
            *stage = Stage::Steer;
        }
        if *stage == Stage::Steer {
            self.traces.run((index, id), record, outbox, |probes, outbox| {
                if !probes.answers_at_once() {
                    actor.ask_ahead_for_shots(me, dt, cx, probes);
                }
                actor.steer(dt, cx, probes, &mut |event| {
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
            self.traces.run((index, id), record, outbox, |probes, outbox| {
                actor.shoot((me, everyone), dt, cx, probes, &mut |event| {
                    outbox.push(id, wire::weapon_event(event, outbox.space));
                    blows.extend(blow(id, event));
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
        for stage in tick.stages.iter_mut().filter(|stage| **stage == Stage::Move) {
            *stage = Stage::Shoot;
        }
    }

    fn look_around(&mut self) {
        self.presences.clear();
        self.presences.extend(self.roster.members.iter().map(|member| member.actor.presence()));
    }

    fn finish(&mut self, tick: InFlight) -> TickResult {
        let InFlight { dt, mut outbox, stages, blows, .. } = tick;
        for blow in blows {
            self.strike(blow, &mut outbox);
        }
        let cx = self.rules.context();
        for (member, stage) in self.roster.members.iter_mut().zip(stages) {
            member.deferred = stage != Stage::Done;
            if !member.deferred {
                member.sequence_done = member.sequence;
            }
            let actor = &mut member.actor;
            actor.fall_out_of_cover(&cx, &mut outbox.cover_events(actor.id));
            actor.settle(dt, &cx, &mut outbox.state_events(actor.id, &cx));
        }
        let result = self.reply(outbox);
        if let Some(tuning) = self.next_tuning.take() {
            self.adopt(tuning);
        }
        result
    }

    fn reply(&mut self, outbox: Outbox) -> TickResult {
        let mut result = outbox.result;
        self.finished = (result.tick, self.rules.now_s);
        self.announced.catch_up(&self.rules.context(), &self.labels, &mut result.names);
        TickResult { time: self.rules.now_s, actors: self.outputs(), ..result }
    }
}

/// Whether an input names an id that this tick gives to a new actor.
fn respawns(tick: &Tick, input: &Input) -> bool {
    let Some(Who::Actor(id)) = &input.who else { return false };
    let mut kinds = tick.commands.iter().filter_map(|command| command.kind.as_ref());
    kinds.any(|kind| matches!(kind, Kind::Despawn(despawn) if despawn.actor == *id))
        && kinds.any(|kind| matches!(kind, Kind::Spawn(spawn) if spawn.id == *id))
}

fn blow(instigator: ActorId, event: WeaponEvent) -> Option<Blow> {
    let WeaponEvent::Hit { weapon, impact, damage } = event else { return None };
    let Struck::Actor(target) = impact.struck else { return None };
    Some(Blow { instigator, target, amount: damage, weapon: Some(weapon) })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use defilade_proto::v1;

    use super::*;
    use crate::{Environment, Limits, Meshes};

    struct NoMeshes;

    impl Meshes for NoMeshes {
        fn get(&self, _hash: &str) -> Option<Arc<defilade_world::Mesh>> {
            None
        }
    }

    /// Plays a tick in which every probe misses, as if its first round were round `first`.
    fn play(session: &mut Session, inputs: Vec<Input>, first: u32) -> (TickResult, bool) {
        let mut progress = session.tick(Tick { dt: 0.1, inputs, ..Tick::default() }).unwrap();
        session.in_flight.as_mut().unwrap().outbox.result.probe_rounds = first;
        while let Progress::Probes(batch) = progress {
            let answers = vec![v1::Answer::default(); batch.probes.len()];
            progress = session.answer(AnswerBatch { answers }).unwrap();
        }
        let Progress::Done(result) = progress else { unreachable!() };
        let is_shot = |event: &v1::Event| matches!(event.kind, Some(v1::event::Kind::ShotFired(_)));
        let fired = result.events.iter().any(is_shot);
        (result, fired)
    }

    // No play needs so many rounds, so the count is given a head start.
    #[test]
    fn a_shot_that_the_last_round_leaves_open_is_fired_in_the_next_tick() {
        let weapons = Some(v1::Loadout { names: vec!["pistol".into()] });
        let actors = vec![v1::Spawn { id: "hero".into(), weapons, ..Default::default() }];
        let (session_id, traces) = ("test".into(), v1::Traces::Engine.into());
        let open = v1::Open { session_id, traces, actors, ..Default::default() };
        let (meshes, limits) = (Arc::new(NoMeshes), Limits::default());
        let environment = Environment { meshes, tuning: Arc::default(), limits };
        let (mut session, _) = Session::open(open, &environment).unwrap();
        let presses = Some(v1::Presses { fire: 1, ..Default::default() });
        let tap = Input { who: Some(Who::Handle(1)), sequence: 3, presses, ..Input::default() };

        let (capped, fired) = play(&mut session, vec![tap], MAX_ROUNDS);
        assert_eq!(capped.probe_rounds, MAX_ROUNDS);
        assert_eq!((capped.actors[0].deferred, capped.actors[0].sequence, fired), (true, 0, false));

        let (next, fired) = play(&mut session, Vec::new(), 1);
        assert_eq!((next.actors[0].deferred, next.actors[0].sequence, fired), (false, 3, true));
    }
}
