//! A match to play in a test. Unless a test says otherwise, it is in `z_up`: metres, X right,
//! Y forward and Z up.

mod levels;
mod messages;
mod twin;

use std::sync::{Arc, LazyLock};

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{
    self, ActorOutput, AnswerBatch, Command, Event, Input, MovementMode, Name, NameTable, Open,
    Refusal, Shape, Spawn, Tick, TickResult, Traces,
};
use defilade_scenario::Engine;
use defilade_session::{Environment, Limits, Navigation, Progress, Session};
use defilade_world::{SurveyCache, World};
use glam::DVec3;

use self::levels::MeshStore;
pub(crate) use self::levels::RealLevel;
pub(crate) use self::messages::*;
pub(crate) use self::twin::Twin;

/// How much of the work the test does, in the place of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The session holds the level and moves the bodies.
    Hosted,
    /// The session holds the level, and the test moves the bodies.
    Moved,
    /// The test moves the bodies and answers the probes.
    Engine,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Hosted, Self::Moved, Self::Engine];

    /// Leaves it to the session to move an actor, if this mode does and the spawn does not say.
    fn apply(self, spawn: &mut Spawn) {
        if self == Self::Hosted && spawn.movement() == MovementMode::Unspecified {
            spawn.set_movement(MovementMode::Hosted);
        }
    }
}

/// A match before it starts.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) open: Open,
    pub(crate) limits: Limits,
    meshes: MeshStore,
    detour: Vec<DVec3>,
    restore_period: Option<u64>,
}

impl Setup {
    /// No level and no actors.
    pub(crate) fn empty() -> Self {
        let coordinates = v1::Coordinates::ZUp.into();
        let open = Open { session_id: "test".into(), coordinates, seed: 1, ..Open::default() };
        Self {
            open,
            limits: Limits::default(),
            meshes: MeshStore::default(),
            detour: Vec::new(),
            restore_period: None,
        }
    }

    /// A floor 200 m across, with its top at zero.
    pub(crate) fn on_floor() -> Self {
        Self::empty().shapes([block("floor", [-100.0, -100.0, -1.0], [100.0, 100.0, 0.0])])
    }

    pub(crate) fn in_level(level: &RealLevel) -> Self {
        let mut setup = Self { meshes: level.meshes(), ..Self::empty() };
        setup.open.level = Some(level.describe());
        setup
    }

    pub(crate) fn shapes(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.open.level.get_or_insert_default().shapes.extend(shapes);
        self
    }

    pub(crate) fn actors(mut self, actors: impl IntoIterator<Item = Spawn>) -> Self {
        self.open.actors.extend(actors);
        self
    }

    pub(crate) fn tuning(mut self, text: &str) -> Self {
        self.open.tuning = Some(tuning(text));
        self
    }

    /// Makes an OBJ file available under `hash`.
    pub(crate) fn mesh(mut self, hash: &str, file: &str) -> Self {
        self.meshes.add(hash, file.as_bytes());
        self
    }

    /// Has a [`Twin`] check each tick.
    pub(crate) fn restored_every(self, ticks: u64) -> Self {
        Self { restore_period: Some(ticks), ..self }
    }

    pub(crate) fn seed(mut self, seed: u64) -> Self {
        self.open.seed = seed;
        self
    }

    pub(crate) fn environment(&self) -> Environment {
        let (meshes, limits) = (Arc::new(self.meshes.clone()), self.limits);
        static SURVEY_CACHE: LazyLock<Arc<SurveyCache>> = LazyLock::new(Arc::default);
        Environment { meshes, survey_cache: SURVEY_CACHE.clone(), tuning: Arc::default(), limits }
    }

    /// An engine that answers probes leads each path by these corners, whatever the level.
    pub(crate) fn detour(self, corners: &[DVec3]) -> Self {
        Self { detour: corners.to_vec(), ..self }
    }

    /// The level is too large for a navmesh, and an engine knows no paths.
    pub(crate) fn without_paths(mut self) -> Self {
        self.limits.max_navmesh_tiles = 0;
        self
    }

    pub(crate) fn start(&self, mode: Mode) -> Match {
        self.try_start(mode).unwrap_or_else(|refusal| panic!("{refusal}"))
    }

    pub(crate) fn try_start(&self, mode: Mode) -> Result<Match, Refusal> {
        let mut open = self.open.clone();
        open.actors.iter_mut().for_each(|spawn| mode.apply(spawn));
        if mode == Mode::Engine {
            open.set_traces(Traces::Engine);
        }
        let mut sent = match mode {
            Mode::Engine => Engine::open_for_service(open.clone()),
            Mode::Hosted | Mode::Moved => open.clone(),
        };
        if self.limits.max_navmesh_tiles == 0 {
            sent.client.clone_from(&open.client);
        }
        let environment = self.environment();
        let (session, opened) = Session::open(sent, &environment)?;
        let mut engine = Engine::new(&open, &environment)?;
        engine.start(&open, &opened.actors)?;
        let detour = self.detour.clone();
        let twin = self.restore_period.map(|period| Twin::new(environment, period));
        Ok(Match {
            session,
            mode,
            engine,
            twin,
            detour,
            names: opened.names,
            outputs: opened.actors,
            probes_asked: 0,
        })
    }
}

/// A session, and the engine around it.
pub(crate) struct Match {
    pub(crate) session: Session,
    /// Every entry of the name tables that has been sent, in order.
    pub(crate) names: Vec<Name>,
    /// How many probes the engine has been asked.
    pub(crate) probes_asked: usize,
    mode: Mode,
    engine: Engine,
    twin: Option<Twin>,
    detour: Vec<DVec3>,
    outputs: Vec<ActorOutput>,
}

impl Match {
    /// Plays a tick. In the result, a body that the test moves is where its move has left it.
    pub(crate) fn tick(
        &mut self,
        dt: f64,
        inputs: impl IntoIterator<Item = Input>,
        commands: impl IntoIterator<Item = Kind>,
    ) -> TickResult {
        let commands = commands.into_iter().map(|kind| Command { kind: Some(kind) }).collect();
        let tick = Tick { dt, inputs: inputs.into_iter().collect(), commands, ..Tick::default() };
        self.send(tick).unwrap_or_else(|refusal| panic!("{refusal}"))
    }

    /// Changes an actor's input, in no time.
    #[track_caller]
    pub(crate) fn input(&mut self, input: Input) {
        assert_eq!(self.tick(0.0, [input], []).refusals, []);
    }

    /// Runs a command that must be carried out, in no time.
    #[track_caller]
    pub(crate) fn command(&mut self, command: Kind) -> TickResult {
        let result = self.tick(0.0, [], [command]);
        assert_eq!(refusal(&result.results[0]), None);
        result
    }

    /// Lets time pass with the inputs as they are, and returns what happened.
    pub(crate) fn play(&mut self, seconds: f64, hz: f64) -> Vec<Event> {
        let ticks = (seconds * hz).round().max(1.0) as u32;
        (0..ticks).flat_map(|_| self.tick(1.0 / hz, [], []).events).collect()
    }

    /// As [`Self::tick`], for a whole message.
    pub(crate) fn send(&mut self, mut tick: Tick) -> Result<TickResult, Refusal> {
        for command in &mut tick.commands {
            if let Some(Kind::Spawn(spawn)) = &mut command.kind {
                self.mode.apply(spawn);
            }
        }
        let pending = self.engine.begin_tick(&mut tick).unwrap();
        let mut result = self.run(tick)?;
        self.engine.end_tick(pending, &mut result).unwrap();
        self.names.extend(result.names.iter().cloned());
        self.outputs.clone_from(&result.actors);
        Ok(result)
    }

    fn run(&mut self, tick: Tick) -> Result<TickResult, Refusal> {
        if let Some(twin) = &mut self.twin {
            let answer = |batch: &_| answers(batch, &self.engine, &self.detour);
            return twin.play(&mut self.session, tick, answer);
        }
        let mut progress = self.session.tick(tick)?;
        loop {
            progress = match progress {
                Progress::Done(result) => return Ok(result),
                Progress::Probes(batch) => {
                    self.probes_asked += batch.probes.len();
                    self.session.answer(self.answers(&batch))?
                }
            };
        }
    }

    /// The true answers to a batch of probes.
    pub(crate) fn answers(&self, batch: &v1::ProbeBatch) -> AnswerBatch {
        answers(batch, &self.engine, &self.detour)
    }

    /// An actor's latest output.
    #[track_caller]
    pub(crate) fn actor(&self, id: &str) -> &ActorOutput {
        let handle = self.number(NameTable::Actors, id);
        self.outputs.iter().find(|output| output.handle == handle).expect("the actor is gone")
    }

    /// The number of a name. For an actor id that was used again, it is the latest handle.
    #[track_caller]
    pub(crate) fn number(&self, table: NameTable, text: &str) -> u32 {
        let name = self.names.iter().rfind(|name| name.table() == table && name.text == text);
        name.unwrap_or_else(|| panic!("{table:?} has no `{text}`")).number
    }

    /// The name of a number.
    #[track_caller]
    pub(crate) fn text(&self, table: NameTable, number: u32) -> &str {
        let name = self.names.iter().find(|name| name.table() == table && name.number == number);
        &name.unwrap_or_else(|| panic!("{table:?} has no {number}")).text
    }

    /// Those of `places` that lie on the level's largest piece of walkable ground.
    pub(crate) fn on_largest_island(&self, places: Vec<DVec3>) -> Vec<DVec3> {
        let navmesh = self.engine.navigation().navmesh(|_, _| {}).unwrap();
        let area_m2 = |place: &DVec3| {
            let spot = navmesh.nearest(*place).filter(|spot| spot.point.distance(*place) < 0.3);
            spot.map_or(0.0, |spot| navmesh.island_area_m2(spot.island))
        };
        let largest_m2 = places.iter().map(area_m2).fold(0.0, f64::max);
        places.into_iter().filter(|place| area_m2(place) == largest_m2).collect()
    }

    /// The engine's own navigation.
    pub(crate) fn navigation(&self) -> &Navigation {
        self.engine.navigation()
    }

    /// The level as it is now.
    pub(crate) fn world(&self) -> &World {
        self.engine.level().world()
    }
}

fn answers(batch: &v1::ProbeBatch, engine: &Engine, detour: &[DVec3]) -> AnswerBatch {
    let answers = batch.probes.iter().map(|probe| match probe.query {
        Some(v1::probe::Query::Path(way)) if !detour.is_empty() => {
            let corners = detour.iter().map(|corner| wire(*corner));
            let points = [way.start].into_iter().chain(corners).chain([way.goal]).flatten();
            let path = v1::Path { points: points.collect() };
            v1::Answer { found: Some(v1::answer::Found::Path(path)) }
        }
        _ => engine.answer(probe),
    });
    AnswerBatch { answers: answers.collect() }
}
