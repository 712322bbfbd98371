//! The part of a snapshot that changes from tick to tick.

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::presence::Crowd;
use defilade_gameplay::saved::{LATEST_S, Unsound, ensure};
use defilade_gameplay::state::{GamePhase, LaterTags, TagTable};
use defilade_gameplay::tuning::{OwnKeys, Tuning};
use defilade_gameplay::weapon::History;
use defilade_proto::v1::Peer;
use defilade_world::{Coordinates, Mesh};
use serde::{Deserialize, Serialize};

use crate::combat::Aftermath;
use crate::engine_probes::EngineProbes;
use crate::environment::Environment;
use crate::level::SavedLevel;
use crate::names::{Announced, Labels};
use crate::nodes::{NodeBook, NodeUse, SavedNodes};
use crate::pickups::Pickups;
use crate::roster::{Roster, SavedRoster};
use crate::rulebook::Rulebook;
use crate::session::Session;
use crate::traces::Traces;
use crate::wire::Space;

/// No session gets this far, and counting on from here cannot overflow.
const LAST_TICK: u64 = 1 << 60;

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    seed: u64,
    coordinates: Coordinates,
    now_s: f64,
    phase: GamePhase,
    tags: TagTable,
    #[serde(default, skip_serializing_if = "LaterTags::is_empty")]
    later_tags: LaterTags,
    labels: Labels,
    /// Unless the engine keeps it.
    level: Option<SavedLevel>,
    roster: SavedRoster,
    history: History,
    aftermath: Aftermath,
    pickups: Pickups,
    nodes: NodeUse,
}

/// The rest of a snapshot.
pub(super) struct Setting {
    pub(super) id: String,
    pub(super) client: Option<Peer>,
    pub(super) tick: u64,
    pub(super) meshes: BTreeMap<String, Arc<Mesh>>,
    pub(super) tuning: Arc<Tuning>,
    pub(super) own_keys: Arc<OwnKeys>,
    pub(super) nodes: SavedNodes,
}

impl State {
    pub(super) fn of(session: &Session) -> Self {
        // Each field is named, so that a new one has to be given its place.
        let Session {
            seed,
            space,
            rules,
            roster,
            traces,
            labels,
            history,
            aftermath,
            pickups,
            nodes,
            // In the envelope.
            id: _,
            client: _,
            finished: _,
            // Not yet a part of the game.
            retunes: _,
            retuned: _,
            observed: _,
            // Of no use between ticks, or up to date with the rest by then.
            in_flight: _,
            presences: _,
            announced: _,
            described: _,
        } = session;
        let Rulebook { tags, phase, now_s, tuning: _, packed_tuning: _, own_keys: _, limits: _ } =
            rules;
        Self {
            seed: *seed,
            coordinates: space.0,
            now_s: *now_s,
            phase: *phase,
            tags: tags.clone(),
            later_tags: tags.later(),
            labels: labels.clone(),
            level: match traces {
                Traces::Hosted(level) => Some(level.save()),
                Traces::Engine(_) => None,
            },
            roster: roster.save(),
            history: history.clone(),
            aftermath: aftermath.clone(),
            pickups: pickups.clone(),
            nodes: nodes.usage(),
        }
    }

    pub(super) fn restore(
        self,
        setting: Setting,
        environment: &Environment,
    ) -> Result<Session, Unsound> {
        let Self {
            seed,
            coordinates,
            now_s,
            phase,
            mut tags,
            labels,
            history,
            aftermath,
            pickups,
            ..
        } = self;
        let Setting { id, client, tick, meshes, tuning, own_keys, nodes } = setting;
        let (limits, space, arsenal) = (environment.limits, Space(coordinates), tuning.weapons());
        ensure(tick <= LAST_TICK, "tick", "it is out of range")?;
        ensure((0.0..=LATEST_S).contains(&now_s), "now_s", "it is out of range")?;
        tags.restore_later(&self.later_tags).map_err(|error| Unsound::new("later_tags", error))?;
        labels.validate(arsenal).map_err(|fault| fault.within("labels"))?;
        history.validate(limits.max_actors)?;
        aftermath.validate(arsenal).map_err(|fault| fault.within("aftermath"))?;
        pickups.validate(arsenal, &limits).map_err(|fault| fault.within("pickups"))?;

        let rules =
            Rulebook { own_keys, tags, phase, now_s, ..Rulebook::new(tuning.clone(), limits) };
        let roster = Roster::restore(self.roster, &rules, self.level.is_some());
        let roster = roster.map_err(|fault| fault.within("roster"))?;
        let nodes = NodeBook::restore(nodes, self.nodes, &roster, &limits);
        let nodes = nodes.map_err(|fault| fault.within("nodes"))?;
        let traces = match self.level {
            Some(saved) => {
                let level = saved.restore(space, &meshes, environment);
                let mut level = level.map_err(|fault| fault.within("level"))?;
                level.retune(&tuning);
                Traces::Hosted(Box::new(level))
            }
            None => Traces::Engine(EngineProbes::new(client.as_ref())),
        };
        let mut announced = Announced::default();
        announced.catch_up(&rules.context(), &labels, &mut Vec::new());
        Ok(Session {
            id,
            client,
            seed,
            space,
            rules,
            roster,
            traces,
            labels,
            announced,
            finished: (tick, now_s),
            in_flight: None,
            retunes: Vec::new(),
            retuned: None,
            presences: Crowd::default(),
            history,
            aftermath,
            pickups,
            nodes,
            described: arsenal.clone(),
            observed: None,
        })
    }
}
