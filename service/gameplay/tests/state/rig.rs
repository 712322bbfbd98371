//! One actor with as much of a session as it needs.

use defilade_gameplay::state::*;
use defilade_gameplay::tuning::Tuning;

#[derive(Clone, Default)]
pub(crate) struct Shared {
    pub(crate) tuning: Tuning,
    pub(crate) tags: TagTable,
    pub(crate) phase: GamePhase,
    pub(crate) now_s: f64,
    pub(crate) limits: Limits,
}

impl Shared {
    fn cx(&self) -> StateContext<'_> {
        let Self { phase, now_s, limits, .. } = *self;
        StateContext {
            rules: self.tuning.rules(),
            profiles: &self.tuning,
            tags: &self.tags,
            phase,
            now_s,
            limits,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Rig {
    pub(crate) shared: Shared,
    pub(crate) actor: StateManager,
    pub(crate) activity: Activity,
    pub(crate) events: Vec<StateEvent>,
    pub(crate) dt_s: f64,
}

impl Rig {
    pub(crate) fn new(tuning: &str) -> Self {
        Self::spawn(tuning, Spawn::default())
    }

    pub(crate) fn spawn(tuning: &str, spawn: Spawn) -> Self {
        let shared = Shared { tuning: Tuning::from_text(tuning).unwrap(), ..Shared::default() };
        let actor = StateManager::new(spawn, &shared.cx());
        let activity = Activity { armed: spawn.armed, ..Activity::default() };
        Self { shared, actor, activity, events: Vec::new(), dt_s: 1.0 / 60.0 }
    }

    pub(crate) fn forced(state: State) -> Self {
        let mut rig = Self::new("");
        rig.force(state);
        rig
    }

    pub(crate) fn cx(&self) -> StateContext<'_> {
        self.shared.cx()
    }

    pub(crate) fn with<T>(
        &mut self,
        call: impl FnOnce(&mut StateManager, &StateContext, Events) -> T,
    ) -> T {
        call(&mut self.actor, &self.shared.cx(), &mut |event| self.events.push(event))
    }

    pub(crate) fn retune(&mut self, text: &str) {
        self.shared.tuning.apply(&defilade_document::parse(text).unwrap()).unwrap();
    }

    /// Plays at least one tick, and returns the state after the last.
    pub(crate) fn run(&mut self, seconds: f64) -> State {
        let (dt_s, activity) = (self.dt_s, self.activity);
        for _ in 0..(seconds / dt_s).round().max(1.0) as u32 {
            self.shared.now_s += dt_s;
            self.with(|actor, cx, events| actor.tick(dt_s, activity, cx, events));
        }
        self.actor.current()
    }

    pub(crate) fn send(&mut self, request: Request) -> PermissionResult {
        self.with(|actor, cx, events| actor.request(request, cx, events)).unwrap().result
    }

    pub(crate) fn request(&mut self, state: State) -> PermissionResult {
        self.send(request(state))
    }

    pub(crate) fn force(&mut self, state: State) {
        self.with(|actor, cx, events| actor.force(state, "test", cx, events)).unwrap();
    }

    pub(crate) fn restore(&mut self) -> State {
        self.with(|actor, cx, events| actor.restore(cx, events));
        self.actor.current()
    }

    pub(crate) fn report(&mut self, change: impl FnOnce(&mut VitalsReport)) {
        let mut report = VitalsReport::default();
        change(&mut report);
        self.with(|actor, cx, events| actor.set_vitals(report, cx, events)).unwrap();
    }

    pub(crate) fn set_health(&mut self, health: f64) {
        self.report(|report| report.health = Some(health));
    }

    pub(crate) fn set_flag(
        &mut self,
        name: &str,
        duration_s: Option<f64>,
    ) -> Result<(), StateError> {
        let tag = self.shared.tags.intern(name)?;
        self.with(|actor, cx, events| actor.set_flag(tag, duration_s, cx, events))
    }

    pub(crate) fn clear_flag(&mut self, name: &str) {
        let tag = self.shared.tags.intern(name).unwrap();
        self.with(|actor, cx, events| actor.clear_flag(tag, cx, events));
    }

    pub(crate) fn check(&self, action: Action) -> PermissionResult {
        self.actor.check(action, &self.cx()).result
    }

    pub(crate) fn movement(&self) -> Movement {
        self.actor.movement(&self.cx())
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&StateEvent) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }
}

pub(crate) fn request(state: State) -> Request {
    Request::new(state, "System.Test")
}

/// The names of the built-in states in which something holds.
pub(crate) fn states_where(holds: impl Fn(&StateManager, &StateContext) -> bool) -> String {
    let states = State::BUILT_IN.iter().zip(0..).filter(|&(_, number)| {
        let rig = Rig::forced(State::from_number(number));
        holds(&rig.actor, &rig.cx())
    });
    states.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
