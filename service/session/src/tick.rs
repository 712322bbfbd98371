//! The stages of a tick, in their order:
//!
//! 1. Inputs are taken, navigation that is due takes effect, and then commands run.
//! 2. Shapes move, with the hosted bodies that stand on them.
//! 3. Each bot decides its input, and then cover decides how each body is to move.
//! 4. Hosted bodies move.
//! 5. Shots are traced, claims are checked, and projectiles fly.
//! 6. Damage is applied, cover breaks, the downed are helped, pickups are taken, and vitals and states are updated.
//!
//! With engine traces, stages 3 and 5 can stop to wait for the engine's answers.
//! [`Session::answer`] then resumes the tick.

use defilade_gameplay::probe::Pending;
use defilade_gameplay::state::GamePhase;
use defilade_gameplay::time::TimeSpan;
use defilade_proto::v1::{AnswerBatch, ProbeBatch, Refusal, Tick, TickResult, Tuning};

use crate::clock::MAX_DT_S;
use crate::commands::{self, CommandRunner, QueryCounts};
use crate::engine_probes::Unanswered;
use crate::in_flight::{StageParts, TickInFlight};
use crate::movement;
use crate::navigation::{Navigation, Paths};
use crate::outbox::Outbox;
use crate::retunes::Retuner;
use crate::session::Session;
use crate::traces::Traces;
use crate::wire::{invalid, unexpected};

/// The shortest tick that covers any time, in seconds.
const MIN_DT_S: f64 = 1e-6;

/// How far a tick has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It waits for the engine to answer these.
    Probes(ProbeBatch),
    /// It is done.
    Done(TickResult),
}

/// A message from the host that starts or continues a tick.
#[derive(Clone, Debug)]
pub enum Step {
    /// A new tick.
    Tick(Tick),
    /// A tick that was played before, with the retunes that came before it then. Those that are
    /// queued now go on waiting.
    Repeat(Tick, Vec<Tuning>),
    /// The engine's answers, for the tick in flight.
    Answers(AnswerBatch),
}

/// A part of a tick, for a caller that times them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Applying changes of the tuning.
    Retunes,
    /// Taking inputs and running commands.
    Commands,
    /// Moving shapes, and following them with paths and nodes.
    Level,
    /// Bots and cover.
    Cover,
    /// Moving hosted bodies.
    Movement,
    /// Shots, projectiles, damage and states.
    Combat,
    /// Making the reply.
    Reply,
}

/// Is told each time that some work of a stage has ended.
type Lap<'a> = &'a mut dyn FnMut(Stage);

impl Session {
    /// Begins a tick. A refusal means that nothing of it was taken.
    pub fn tick(&mut self, tick: Tick) -> Result<Progress, Refusal> {
        self.step(Step::Tick(tick), &mut |_| {})
    }

    /// See [`Step::Repeat`].
    pub fn repeat(&mut self, tick: Tick, retunes: Vec<Tuning>) -> Result<Progress, Refusal> {
        self.step(Step::Repeat(tick, retunes), &mut |_| {})
    }

    /// Resumes the tick in flight with the engine's answers. After a refusal, the tick still waits
    /// for the same answers.
    pub fn answer(&mut self, answers: AnswerBatch) -> Result<Progress, Refusal> {
        self.step(Step::Answers(answers), &mut |_| {})
    }

    /// Plays any step. `lap` is called as each stage ends, except for the reply.
    pub fn step(&mut self, step: Step, lap: Lap) -> Result<Progress, Refusal> {
        let (tick, retunes) = match step {
            Step::Tick(tick) => (tick, None),
            Step::Repeat(tick, retunes) => (tick, Some(retunes)),
            Step::Answers(answers) => return self.take_answers(&answers, lap),
        };
        self.check_can_begin(&tick)?;
        let retunes = retunes.unwrap_or_else(|| self.retunes.take());
        Ok(self.begin(tick, retunes, lap))
    }

    fn take_answers(&mut self, answers: &AnswerBatch, lap: Lap) -> Result<Progress, Refusal> {
        let (Traces::Engine { probes, .. }, Some(mut tick)) =
            (&mut self.traces, self.in_flight.take())
        else {
            return Err(unexpected("answers", "no probes were asked"));
        };
        match probes.fill(answers, self.space, &mut tick.outbox.result.refusals) {
            Ok(()) => Ok(self.resume(tick, lap)),
            Err(refusal) => {
                self.in_flight = Some(tick);
                Err(refusal)
            }
        }
    }

    fn check_can_begin(&self, tick: &Tick) -> Result<(), Refusal> {
        if self.in_flight.is_some() {
            return Err(unexpected("tick", "the last tick still waits for answers to its probes"));
        }
        if tick.dt != 0.0 && !(MIN_DT_S..f64::INFINITY).contains(&tick.dt) {
            let rule = format!("it must be 0, or finite and at least {MIN_DT_S}");
            return Err(invalid("dt", tick.dt, rule));
        }
        self.globals.multiplayer.as_ref().map_or(Ok(()), |it| it.terms.check_dt(tick.dt))
    }

    /// Runs the stages that need no probes, and then goes on with the others.
    fn begin(&mut self, tick: Tick, retunes: Vec<Tuning>, lap: Lap) -> Progress {
        let dt = tick.dt.min(MAX_DT_S);
        let dt = self.globals.multiplayer.as_ref().map_or(dt, |it| it.terms.whole_steps_s(dt));
        let mut outbox = Outbox::new(self.globals.clock.finished_tick() + 1, self.space);
        outbox.observed = self.observed.take();
        outbox.result.hitch = tick.dt > MAX_DT_S;
        if !retunes.is_empty() {
            self.apply_retunes(retunes, &mut outbox);
            lap(Stage::Retunes);
        }

        // Stage 1. Commands see the bodies where the engine has just reported them. An input for an
        // actor that this tick's commands spawn or take over has to wait until then.
        let late_inputs = self.roster.take_early_inputs(&tick, &mut outbox);
        lap(Stage::Commands);
        self.take_navigation_change();
        self.follow_level_nodes(&mut outbox);
        lap(Stage::Level);
        self.command_runner().run_all(&tick.commands, dt, &mut outbox);
        self.roster.take_late_inputs(&late_inputs, &tick, &mut outbox);
        lap(Stage::Commands);
        if dt == 0.0 {
            return Progress::Done(self.reply(outbox));
        }
        self.globals.clock.advance(dt);
        if self.globals.phase == GamePhase::Paused {
            self.pause_weapons(dt);
        }

        // Stage 2.
        self.move_shapes(dt);
        self.follow_level_nodes(&mut outbox);
        lap(Stage::Level);

        self.prepare_actor_stages(dt);
        self.resume(TickInFlight::new(dt, tick.return_probes, &self.roster, outbox), lap)
    }

    /// Runs the remaining stages, until the tick ends or has to wait for the engine.
    fn resume(&mut self, mut tick: TickInFlight, lap: Lap) -> Progress {
        if !tick.have_bodies_moved() {
            // Stage 3.
            let decided = tick.run_actors(self.stage_parts());
            let batch = self.probes_to_ask(decided, &mut tick);
            lap(Stage::Cover);
            if let Some(batch) = batch {
                self.in_flight = Some(tick);
                return Progress::Probes(batch);
            }

            tick.defer_or_force_cover(self.stage_parts());

            // Stage 4.
            self.move_bodies(tick.dt());
            tick.finish_movement();
            lap(Stage::Movement);
        }

        // Stage 5.
        let fired = tick.run_actors(self.stage_parts());
        let flown = tick.fly_projectiles(self.stage_parts());
        if let Some(batch) = self.probes_to_ask(fired.and(flown), &mut tick) {
            lap(Stage::Combat);
            self.in_flight = Some(tick);
            return Progress::Probes(batch);
        }

        // Stage 6.
        let cx = self.globals.context();
        self.combat.apply_damage(&mut self.roster, &cx, &mut tick.outbox);
        if let Traces::Hosted(level) = &mut self.traces {
            level.wear_down(&mut tick.outbox.result);
        }
        if cx.phase != GamePhase::Paused {
            tick.revive(&mut self.roster, &cx);
        }
        self.combat
            .spent_from_pickups
            .drain(..)
            .for_each(|(id, cost)| self.pickups.spend(id, cost));
        self.pickups.update(
            &mut self.roster,
            &mut tick.reaches,
            &cx,
            &self.labels,
            &mut tick.outbox,
        );
        tick.update_states(&mut self.roster, &cx);
        lap(Stage::Combat);
        Progress::Done(self.reply(tick.outbox))
    }

    fn pause_weapons(&mut self, dt: f64) {
        let end_s = self.globals.clock.now_s();
        let all = self.roster.actors_mut().filter_map(|actor| actor.arms.as_mut());
        all.for_each(|arms| arms.pause(TimeSpan { start_s: end_s - dt, end_s }));
        self.combat.pause(dt);
    }

    fn apply_retunes(&mut self, retunes: Vec<Tuning>, outbox: &mut Outbox) {
        let Self { globals, labels, traces, navigation, roster, .. } = self;
        let mut retuner = Retuner { globals, labels, traces, navigation, roster };
        for change in &retunes {
            if let Err(refusal) = retuner.apply(change) {
                outbox.result.refusals.push(refusal.within("retunes"));
            }
        }
        outbox.result.retunes = retunes;
    }

    /// Puts navigation into effect that has become due, and has the paths through it found again.
    fn take_navigation_change(&mut self) {
        let Some(change) = self.navigation.as_mut().and_then(Navigation::take_due_change) else {
            return;
        };
        for actor in self.roster.actors_mut() {
            actor.doubt_paths(&|from, to| change.touches(from, to));
        }
    }

    fn move_shapes(&mut self, dt: f64) {
        match &mut self.traces {
            Traces::Hosted(level) => {
                movement::move_shapes(level, &mut self.roster, dt, &self.globals.context());
            }
            Traces::Engine { level, .. } => level.iter_mut().for_each(|level| level.advance(dt)),
        }
        if let Some((navigation, level)) = self.navigation.as_mut().zip(self.traces.level()) {
            navigation.advance(dt, level, self.globals.tuning(), self.roster.profiles());
        }
    }

    fn follow_level_nodes(&mut self, outbox: &mut Outbox) {
        if let Some((navigation, level)) = self.navigation.as_ref().zip(self.traces.level_mut())
            && let Err(refusal) =
                self.nodes.follow(navigation.nodes(level), &self.globals.limits, outbox)
        {
            outbox.result.refusals.push(refusal.within("level"));
        }
    }

    fn prepare_actor_stages(&mut self, dt: f64) {
        self.roster.actors_mut().for_each(|actor| actor.detect_respawn());
        if let Traces::Engine { probes: engine, .. } = &mut self.traces {
            let members = self.roster.members();
            engine.reset(members.iter().map(|it| (it.actor.id, it.deferred_casts.as_slice())));
            let mut probes = engine.of(members.len(), Paths::none(), Unanswered::Wait);
            self.combat.ask_ahead(&self.globals.context(), &mut probes);
        }
        self.presences.refresh(&self.roster);
        self.presences.gather_signs(&self.roster, &self.combat, dt, &self.globals.context());
    }

    /// The probes to send to the engine, if a stage waits for some and the tick has a round left.
    fn probes_to_ask(
        &self,
        stage: Result<(), Pending>,
        tick: &mut TickInFlight,
    ) -> Option<ProbeBatch> {
        match (stage, &self.traces) {
            (Err(Pending), Traces::Engine { probes, .. }) => tick.next_round(probes),
            _ => None,
        }
    }

    fn move_bodies(&mut self, dt: f64) {
        let cx = self.globals.context();
        if let Traces::Hosted(level) = &mut self.traces {
            movement::move_bodies(level, &mut self.roster, self.presences.current(), dt, &cx);
            self.presences.refresh(&self.roster);
        }
        self.presences.record_history(&mut self.roster, dt, &cx);
    }

    /// Ends the tick. A tick with a `dt` of zero comes here straight after its commands.
    fn reply(&mut self, mut outbox: Outbox) -> TickResult {
        let arsenal = self.globals.tuning().weapons();
        self.nodes.release_nodes_of_dead(&self.roster, &mut outbox);
        self.announcer.announce_weapons(arsenal, &mut outbox);
        self.roster.emit_refits(arsenal, &self.labels, &mut outbox);
        commands::fill_in_saved_actors(&self.roster, &self.globals, &mut outbox);
        self.observed = outbox.observed;
        let mut result = outbox.result;
        self.globals.clock.finish_tick();
        self.announcer.announce_names(&self.globals.context(), &self.labels, &mut result.names);
        self.forget_unused_names();
        TickResult { time: self.globals.clock.now_s(), actors: self.outputs(), ..result }
    }

    /// Keeps the name tables of a long match from growing for ever. This is safe only once the
    /// host has been told of all their entries.
    fn forget_unused_names(&mut self) {
        let members = || self.roster.members().iter();
        self.globals.tags.forget_unused(members().flat_map(|it| it.actor.state.flag_tags()));
        self.labels.forget_unused(members().flat_map(|it| it.mode_labels));
    }

    pub(crate) fn command_runner(&mut self) -> CommandRunner<'_> {
        let Self {
            seed,
            space,
            globals,
            roster,
            traces,
            navigation,
            labels,
            pickups,
            nodes,
            combat,
            ..
        } = self;
        CommandRunner {
            seed: *seed,
            space: *space,
            globals,
            roster,
            traces,
            navigation,
            labels,
            pickups,
            nodes,
            combat,
            queries: QueryCounts::default(),
        }
    }

    fn stage_parts(&mut self) -> StageParts<'_> {
        let Self { globals, labels, presences, roster, traces, nodes, combat, .. } = self;
        let navigation = self.navigation.as_ref();
        StageParts {
            cx: globals.context(),
            labels,
            presences,
            roster,
            traces,
            navigation,
            nodes,
            combat,
            pickups: self.pickups.all(),
        }
    }
}
