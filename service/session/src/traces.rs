//! The source of a session's probe answers: its hosted level, or the engine.

use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::space::DVec3;
use defilade_proto::v1::{Answer, ProbeRecord, Refusal, Shape};
use defilade_world::nav::Walker;

use crate::engine_probes::{EngineProbes, Unanswered};
use crate::hosted_probes::HostedProbes;
use crate::level::HostedLevel;
use crate::navigation::Paths;
use crate::outbox::Outbox;
use crate::wire::{Query, Space, unexpected};

pub(crate) enum Traces {
    Hosted(Box<HostedLevel>),
    Engine {
        probes: EngineProbes,
        /// A copy of the engine's level that is only for navigation, if it has given one.
        level: Option<Box<HostedLevel>>,
    },
}

/// Whose stage is asking for probes.
#[derive(Clone, Copy)]
pub(crate) struct ProbeRequester<'a> {
    /// The actor's index in the roster. Projectiles use the index after the last actor.
    pub(crate) index: usize,
    pub(crate) actor: ActorId,
    /// Whether the probes that the stage reads are listed in the reply.
    pub(crate) return_probes: bool,
    pub(crate) paths: Paths<'a>,
    pub(crate) unanswered: Unanswered,
}

impl Traces {
    /// The level that the session has, whether or not it answers the casts.
    pub(crate) fn level(&self) -> Option<&HostedLevel> {
        match self {
            Self::Hosted(level) => Some(level),
            Self::Engine { level, .. } => level.as_deref(),
        }
    }

    pub(crate) fn level_mut(&mut self) -> Option<&mut HostedLevel> {
        match self {
            Self::Hosted(level) => Some(level),
            Self::Engine { level, .. } => level.as_deref_mut(),
        }
    }

    /// The level that a command is to change.
    pub(crate) fn level_to_edit(&mut self) -> Result<&mut HostedLevel, Refusal> {
        let rule = "with engine traces, the engine keeps the level, unless `open` has a copy of it";
        self.level_mut().ok_or_else(|| unexpected("", rule))
    }

    /// Refuses shapes that can break, unless the session's own casts can hit them.
    pub(crate) fn check_shapes<'a>(
        &self,
        shapes: impl IntoIterator<Item = &'a Shape>,
    ) -> Result<(), Refusal> {
        let rule = "a shape that breaks needs hosted traces; wear down your own by `impact` and `exploded`";
        match self {
            Self::Engine { .. } if shapes.into_iter().any(|it| it.health != 0.0) => {
                Err(unexpected("health", rule))
            }
            _ => Ok(()),
        }
    }

    /// Runs a stage with the probes of `requester`. The probes of a stage that finishes are
    /// recorded if the reply or a watcher wants them.
    pub(crate) fn run<T>(
        &mut self,
        requester: ProbeRequester,
        outbox: &mut Outbox,
        stage: impl FnOnce(&mut dyn Probes, &mut Outbox) -> Result<T, Pending>,
    ) -> Result<T, Pending> {
        let ProbeRequester { index, actor, return_probes, paths, unanswered } = requester;
        let probes: &mut dyn Probes = match self {
            Self::Hosted(level) => &mut HostedProbes::new(level, index, paths),
            Self::Engine { probes, .. } => &mut probes.of(index, paths, unanswered),
        };
        if !return_probes && outbox.observed.is_none() {
            return stage(probes, outbox);
        }
        let walker = paths.walker;
        let mut recorder =
            Recorder { probes, actor, walker, space: outbox.space, records: Vec::new() };
        let outcome = stage(&mut recorder, outbox)?;
        if return_probes {
            outbox.result.probes.extend_from_slice(&recorder.records);
        }
        outbox.observed.iter_mut().for_each(|all| all.append(&mut recorder.records));
        Ok(outcome)
    }
}

struct Recorder<'a> {
    probes: &'a mut dyn Probes,
    actor: ActorId,
    walker: Walker,
    space: Space,
    records: Vec<ProbeRecord>,
}

impl Recorder<'_> {
    fn note(&mut self, query: &Query, answer: Answer) {
        let probe = self.space.probe(self.actor.0, query);
        self.records.push(ProbeRecord { probe: Some(probe), answer: Some(answer) });
    }
}

impl Probes for Recorder<'_> {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        self.cast_past(cast, 0.0)
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        let hit = self.probes.cast_past(cast, ago_s)?;
        self.note(&Query::Cast(cast, ago_s), self.space.hit_answer(hit));
        Ok(hit)
    }

    fn ask_ahead(&mut self, cast: Cast) {
        self.probes.ask_ahead(cast);
    }

    fn may_wait(&self) -> bool {
        self.probes.may_wait()
    }

    fn path(&mut self, from: DVec3, to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        let path = self.probes.path(from, to)?;
        self.note(
            &Query::Path { from, to, walker: self.walker },
            self.space.path_answer(path.as_deref()),
        );
        Ok(path)
    }
}
