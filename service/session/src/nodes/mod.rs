//! A session's cover nodes by their ids: the host's own, and those that its level brings.

mod saved;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::{Node, NodeId, Nodes, Release};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Name, NameTable, Refusal, RefusalCode};

pub(crate) use self::saved::{SavedNodes, SavedReservations};
use crate::environment::Limits;
use crate::level::{LevelNodes, NodeChange, node_changes};
use crate::outbox::{NO_ACTOR, Outbox};
use crate::packed::{Packed, PartCache};
use crate::roster::Roster;
use crate::wire::{self, Space, unknown_id};

/// The session's cover nodes. A clone is cheap, because it shares everything but the reservations.
#[derive(Clone, Default)]
pub(crate) struct NodeRegistry {
    pub(crate) table: Nodes,
    numbers: Arc<BTreeMap<Arc<str>, NodeId>>,
    entries: Arc<BTreeMap<NodeId, Entry>>,
    /// The level's nodes as of the last `follow`, to compare the next ones with.
    followed: LevelNodes,
    /// Whether the level has failed to provide its nodes, and the host has been told why.
    has_reported_failure: bool,
    /// The nodes as snapshots hold them.
    packed: PartCache,
}

#[derive(Clone)]
struct Entry {
    id: Arc<str>,
    is_from_level: bool,
}

impl NodeRegistry {
    /// Adds a node of the host's.
    pub(crate) fn add(
        &mut self,
        node: &v1::CoverNode,
        limits: &Limits,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        limits.check_id("id", &node.id)?;
        let entry = Entry { id: node.id.as_str().into(), is_from_level: false };
        self.insert(entry, outbox.space.cover_node_in(node)?, limits, outbox)
    }

    pub(crate) fn remove(&mut self, number: NodeId, outbox: &mut Outbox) {
        let Some(entry) = Arc::make_mut(&mut self.entries).remove(&number) else { return };
        Arc::make_mut(&mut self.numbers).remove(&entry.id);
        self.packed = PartCache::default();
        if let Some((holder, event)) = self.table.remove(number) {
            outbox.ai_events(holder)(event);
        }
        outbox.push(NO_ACTOR, Kind::NodeRemoved(v1::NodeRemoved { node: number.0 }));
    }

    /// The node that `field` names.
    pub(crate) fn find(&self, field: &str, id: &str) -> Result<NodeId, Refusal> {
        let known = || self.numbers.keys().map(|id| &**id);
        let number = self.numbers.get(id).copied();
        number.ok_or_else(|| unknown_id(field, "node", id, known()))
    }

    /// Applies the changes in the level's nodes. If the host has a node with the same id, the
    /// host's stays. While the level keeps failing, only the first failure is returned.
    pub(crate) fn follow(
        &mut self,
        latest: Result<LevelNodes, Refusal>,
        limits: &Limits,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let is_first_failure = !std::mem::replace(&mut self.has_reported_failure, latest.is_err());
        let latest = match latest {
            Ok(latest) => latest,
            Err(refusal) => return if is_first_failure { Err(refusal) } else { Ok(()) },
        };
        let earlier = std::mem::replace(&mut self.followed, latest.clone());
        if !Arc::ptr_eq(&earlier, &latest) {
            self.packed = PartCache::default();
        }
        let mut outcome = Ok(());
        for change in node_changes(&earlier, &latest) {
            match change {
                NodeChange::Removed(id) => {
                    if let Some(number) = self.number_in_level(id) {
                        self.remove(number, outbox);
                    }
                }
                NodeChange::Added(id, _) if self.numbers.contains_key(id) => {}
                NodeChange::Added(id, node) => {
                    let entry = Entry { id: id.clone(), is_from_level: true };
                    outcome = outcome.and(self.insert(entry, *node, limits, outbox));
                }
            }
        }
        outcome
    }

    pub(crate) fn release_nodes_of_dead(&mut self, roster: &Roster, outbox: &mut Outbox) {
        let is_dead = |holder| {
            roster.index_of(holder).is_some_and(|it| !roster.members()[it].actor.state.is_alive())
        };
        let holders = self.table.reservations().map(|(holder, _)| holder);
        for holder in holders.filter(|holder| is_dead(*holder)).collect::<Vec<_>>() {
            self.table.release(holder, Release::Died, &mut outbox.ai_events(holder));
        }
    }

    pub(crate) fn describe(&self, number: NodeId, space: Space) -> Option<v1::CoverNode> {
        Some(space.cover_node(&self.entries.get(&number)?.id, self.table.get(number)?))
    }

    pub(crate) fn statuses(&self, space: Space) -> impl Iterator<Item = v1::NodeStatus> {
        self.entries.keys().map(move |number| self.status(*number, space))
    }

    /// The nodes that the host added.
    pub(crate) fn authored(&self, space: Space) -> impl Iterator<Item = v1::CoverNode> {
        let own = self.entries.iter().filter(|(_, entry)| !entry.is_from_level);
        own.filter_map(move |(number, _)| self.describe(*number, space))
    }

    /// The nodes as snapshots hold them. They are encoded again only after one comes or goes.
    pub(crate) fn packed(&self) -> &Packed {
        self.packed.get_or_init(|| Packed::of(&self.save()))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.entries.iter().map(|(number, entry)| name(*number, &entry.id))
    }

    /// The number of a node that the level brought.
    fn number_in_level(&self, id: &str) -> Option<NodeId> {
        self.numbers.get(id).copied().filter(|number| self.entries[number].is_from_level)
    }

    fn status(&self, number: NodeId, space: Space) -> v1::NodeStatus {
        v1::NodeStatus {
            node: number.0,
            description: self.describe(number, space),
            holder: wire::handle(self.table.holder(number)),
        }
    }

    fn insert(
        &mut self,
        entry: Entry,
        node: Node,
        limits: &Limits,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let refuse = |code, rule: String| Refusal::new(code, "id", &entry.id, rule);
        if self.numbers.contains_key(&entry.id) {
            return Err(refuse(RefusalCode::Duplicate, "a node has this id already".to_owned()));
        }
        let has_room = self.entries.len() < limits.max_nodes;
        let number = has_room.then(|| self.table.add(node)).flatten().ok_or_else(|| {
            let rule = format!("a session has at most {} cover nodes", limits.max_nodes);
            refuse(RefusalCode::Limit, rule)
        })?;
        self.packed = PartCache::default();
        outbox.result.names.push(name(number, &entry.id));
        Arc::make_mut(&mut self.numbers).insert(entry.id.clone(), number);
        Arc::make_mut(&mut self.entries).insert(number, entry);
        outbox.push(NO_ACTOR, Kind::NodeAdded(self.status(number, outbox.space)));
        Ok(())
    }
}

fn name(number: NodeId, id: &str) -> Name {
    wire::name(NameTable::Nodes, number.0, id)
}
