//! A session: opening it. Its tick is in [`crate::tick`], and its retunes in [`crate::retunes`].

use std::sync::Arc;

use defilade_gameplay::presence::Crowd;
use defilade_gameplay::tuning::{OwnKeys, Tuning};
use defilade_gameplay::weapon::{Arsenal, History};
use defilade_proto::v1::{self, Capability, Name, Open, Opened, Peer, ProbeRecord, Refusal};
use defilade_world::Coordinates;

use crate::combat::Aftermath;
use crate::engine_probes::EngineProbes;
use crate::environment::{Environment, Limits};
use crate::level::HostedLevel;
use crate::names::{Announced, Labels};
use crate::nodes::NodeBook;
use crate::outbox::Outbox;
use crate::pickups::Pickups;
use crate::roster::Roster;
use crate::rulebook::{self, Rulebook};
use crate::snapshot::StoredSnapshot;
use crate::tick::InFlight;
use crate::traces::Traces;
use crate::wire::{self, Space, choice, unexpected};

/// One match: a level, a tuning and actors.
pub struct Session {
    pub(crate) id: String,
    pub(crate) client: Option<Peer>,
    pub(crate) seed: u64,
    pub(crate) space: Space,
    pub(crate) rules: Rulebook,
    pub(crate) roster: Roster,
    pub(crate) traces: Traces,
    pub(crate) labels: Labels,
    pub(crate) announced: Announced,
    /// The number and the end time of the latest finished tick.
    pub(crate) finished: (u64, f64),
    /// The tick that waits for the engine's answers.
    pub(crate) in_flight: Option<InFlight>,
    /// The changes of tuning from elsewhere, which wait for the next tick.
    pub(crate) retunes: Vec<v1::Tuning>,
    /// What they would make of the tuning, to check the next one against.
    pub(crate) retuned: Option<Arc<Tuning>>,
    /// How the actors see one another in the present stage, in the roster's order.
    pub(crate) presences: Crowd,
    /// How they saw one another a moment ago.
    pub(crate) history: History,
    pub(crate) aftermath: Aftermath,
    pub(crate) pickups: Pickups,
    pub(crate) nodes: NodeBook,
    /// The kinds of weapon as the host last heard of them.
    pub(crate) described: Arsenal,
    /// While someone watches the probes: those of the latest tick.
    pub(crate) observed: Option<Vec<ProbeRecord>>,
}

impl Session {
    /// Starts a session, or refuses all of `open`.
    pub fn open(open: Open, environment: &Environment) -> Result<(Self, Opened), Refusal> {
        environment.limits.check_id("session_id", &open.session_id)?;
        let open = Open { client: checked_client(open.client, &environment.limits)?, ..open };
        let (session, names) = match open.snapshot.is_empty() {
            true => Self::start(open, environment)?,
            false => Self::start_from_snapshot(open, environment)?,
        };
        let opened = Opened {
            session_id: session.id.clone(),
            service: Some(service()),
            names,
            actors: session.outputs(),
            weapons: wire::weapon_descriptions(session.rules.tuning.weapons()),
            warnings: Vec::new(),
            tick: session.finished.0,
        };
        Ok((session, opened))
    }

    fn start_from_snapshot(
        open: Open,
        environment: &Environment,
    ) -> Result<(Self, Vec<Name>), Refusal> {
        let settled = [
            ("coordinates", open.coordinates != 0),
            ("traces", open.traces != 0),
            ("seed", open.seed != 0),
            ("level", open.level.is_some()),
            ("tuning", open.tuning.is_some()),
            ("actors", !open.actors.is_empty()),
        ];
        if let Some((field, _)) = settled.into_iter().find(|(_, is_given)| *is_given) {
            return Err(unexpected(field, "the snapshot has its own; leave this out"));
        }
        let stored = StoredSnapshot::read(&open.snapshot)?;
        let session = stored.restore_as((open.session_id, open.client), environment)?;
        let names = session.names();
        Ok((session, names))
    }

    fn start(open: Open, environment: &Environment) -> Result<(Self, Vec<Name>), Refusal> {
        let limits = environment.limits;
        let space = Space::read("coordinates", open.coordinates, Coordinates::Unreal)?;
        let (mut tuning, mut own_keys) = (environment.tuning.clone(), OwnKeys::default());
        if let Some(change) = &open.tuning {
            let root;
            (tuning, root) =
                rulebook::changed(&tuning, change).map_err(|refusal| refusal.within("tuning"))?;
            own_keys.add(&root, &tuning);
        }
        let (arsenal, mut labels) = (tuning.weapons().clone(), Labels::default());
        labels.learn_cues(&arsenal, arsenal.ids());
        let mut session = Self {
            traces: traces(&open, space, environment)?,
            id: open.session_id,
            client: open.client,
            seed: open.seed,
            space,
            rules: Rulebook { own_keys: Arc::new(own_keys), ..Rulebook::new(tuning, limits) },
            roster: Roster::default(),
            labels,
            announced: Announced::default(),
            finished: (0, 0.0),
            in_flight: None,
            retunes: Vec::new(),
            retuned: None,
            presences: Crowd::default(),
            history: History::default(),
            aftermath: Aftermath::default(),
            pickups: Pickups::default(),
            nodes: NodeBook::default(),
            described: arsenal,
            observed: None,
        };
        if let Traces::Hosted(level) = &mut session.traces {
            level.retune(&session.rules.tuning);
        }
        // The first actors and nodes are a part of the opening state, so their events are not sent.
        let mut outbox = Outbox::new(0, space);
        session.spawn_all(&open.actors, &mut outbox)?;
        let nodes = open.level.iter().flat_map(|level| &level.cover_nodes);
        for (index, node) in nodes.enumerate() {
            let added = session.nodes.add(node, &limits, &mut outbox);
            added.map_err(|refusal| refusal.within(format_args!("level.cover_nodes[{index}]")))?;
        }
        let mut names = outbox.result.names;
        session.announced.catch_up(&session.rules.context(), &session.labels, &mut names);
        Ok((session, names))
    }

    /// Bakes the navmesh and the nodes that a tick would otherwise wait for, maybe for seconds. It
    /// changes no result. Returns what the session has to do without, for `Opened.warnings`.
    pub fn prepare(&mut self) -> Vec<Refusal> {
        let Traces::Hosted(level) = &mut self.traces else { return Vec::new() };
        level.navmesh().and_then(|_| level.nodes()).err().into_iter().collect()
    }

    /// Has the coming ticks note their probes for [`Self::take_probes`], or not. No reply changes.
    pub fn observe_probes(&mut self, is_on: bool) {
        self.observed = is_on.then(Vec::new);
    }

    /// The probes of the latest tick, if it was observed.
    pub fn take_probes(&mut self) -> Vec<ProbeRecord> {
        self.observed.take().unwrap_or_default()
    }
}

fn traces(open: &Open, space: Space, environment: &Environment) -> Result<Traces, Refusal> {
    let level = open.level.clone().unwrap_or_default();
    if choice::<v1::Traces>("traces", open.traces)? != v1::Traces::Engine {
        let level =
            HostedLevel::new(&level, space.0, environment.meshes.clone(), &environment.limits);
        let level = level.map_err(|refusal| refusal.within("level"))?;
        return Ok(Traces::Hosted(Box::new(level.with_bakery(environment.bakery.clone()))));
    }
    if (v1::Level { cover_nodes: Vec::new(), ..level }) != v1::Level::default() {
        let rule = "with engine traces, the engine keeps all of the level but `cover_nodes`";
        return Err(unexpected("level", rule));
    }
    Ok(Traces::Engine(EngineProbes::new(open.client.as_ref())))
}

/// A client with its texts checked, and only the capabilities that this service knows.
pub(crate) fn checked_client(
    client: Option<Peer>,
    limits: &Limits,
) -> Result<Option<Peer>, Refusal> {
    let Some(client) = client else { return Ok(None) };
    limits.check_text("client.name", &client.name)?;
    limits.check_text("client.version", &client.version)?;
    let mut capabilities: Vec<i32> = client.capabilities().map(i32::from).collect();
    capabilities.sort_unstable();
    capabilities.dedup();
    Ok(Some(Peer { capabilities, ..client }))
}

fn service() -> Peer {
    let capabilities =
        [Capability::HostedTraces, Capability::EngineTraces, Capability::HostedMovement];
    Peer {
        name: "defilade".to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        capabilities: capabilities.map(i32::from).into(),
    }
}
