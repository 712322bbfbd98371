//! Whoever answers a session's probes, behind one interface.

use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::space::DVec3;
use defilade_proto::v1::{Answer, ProbeRecord, Refusal};

use crate::engine_probes::EngineProbes;
use crate::level::HostedLevel;
use crate::outbox::Outbox;
use crate::wire::{Query, Space, unexpected};

pub(crate) enum Traces {
    Hosted(Box<HostedLevel>),
    Engine(EngineProbes),
}

impl Traces {
    pub(crate) fn level(&mut self) -> Result<&mut HostedLevel, Refusal> {
        match self {
            Self::Hosted(level) => Ok(level),
            Self::Engine(_) => {
                Err(unexpected("", "with engine traces, the engine keeps the level"))
            }
        }
    }

    /// Runs a stage of the actor at `index` of the roster. With `record`, the probes that a
    /// finished stage read go into the reply.
    pub(crate) fn run(
        &mut self,
        (index, actor): (usize, ActorId),
        record: bool,
        outbox: &mut Outbox,
        stage: impl FnOnce(&mut dyn Probes, &mut Outbox) -> Result<(), Pending>,
    ) -> Result<(), Pending> {
        let probes: &mut dyn Probes = match self {
            Self::Hosted(level) => &mut level.probes(index),
            Self::Engine(engine) => engine.sheet(index),
        };
        if !record && outbox.observed.is_none() {
            return stage(probes, outbox);
        }
        let mut recorder = Recorder { probes, actor, space: outbox.space, records: Vec::new() };
        stage(&mut recorder, outbox)?;
        if record {
            outbox.result.probes.extend_from_slice(&recorder.records);
        }
        outbox.observed.iter_mut().for_each(|all| all.append(&mut recorder.records));
        Ok(())
    }
}

struct Recorder<'a> {
    probes: &'a mut dyn Probes,
    actor: ActorId,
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

    fn answers_at_once(&self) -> bool {
        self.probes.answers_at_once()
    }

    fn ask_ahead(&mut self, cast: Cast) {
        self.probes.ask_ahead(cast);
    }

    fn path(&mut self, from: DVec3, to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        let path = self.probes.path(from, to)?;
        self.note(&Query::Path { from, to }, self.space.path_answer(path.as_deref()));
        Ok(path)
    }
}
