//! A session's nodes in a snapshot.

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::{Node, NodeId, Nodes};
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::saved::{InvalidState, ensure, ensure_at_most};
use serde::{Deserialize, Serialize};

use super::{Entry, NodeRegistry};
use crate::environment::Limits;
use crate::packed::PartCache;
use crate::roster::Roster;

/// The nodes themselves, which change only when one is added or removed.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedNodes {
    /// In the order of their numbers.
    entries: Vec<SavedNode>,
    last_number: NodeId,
    /// The level's nodes that the session does not have: the host removed them or took their ids,
    /// or there was no room.
    passed_over: BTreeMap<Arc<str>, Node>,
}

#[derive(Serialize, Deserialize)]
struct SavedNode {
    number: NodeId,
    id: Arc<str>,
    is_from_level: bool,
    node: Node,
}

/// The part of the nodes' state that changes during play.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedReservations {
    reservations: BTreeMap<ActorId, NodeId>,
    #[serde(rename = "has_complained")]
    has_reported_failure: bool,
}

impl NodeRegistry {
    pub(super) fn save(&self) -> SavedNodes {
        let entries =
            self.table.iter().zip(self.entries.values()).map(|((number, node), entry)| SavedNode {
                number,
                id: entry.id.clone(),
                is_from_level: entry.is_from_level,
                node: *node,
            });
        let passed_over = self.followed.iter().filter(|(id, _)| self.number_in_level(id).is_none());
        SavedNodes {
            entries: entries.collect(),
            last_number: self.table.last_id(),
            passed_over: passed_over.map(|(id, node)| (id.clone(), *node)).collect(),
        }
    }

    pub(crate) fn save_reservations(&self) -> SavedReservations {
        SavedReservations {
            reservations: self.table.reservations().collect(),
            has_reported_failure: self.has_reported_failure,
        }
    }

    pub(crate) fn restore(
        SavedNodes { entries: saved, last_number, passed_over }: SavedNodes,
        SavedReservations { reservations, has_reported_failure }: SavedReservations,
        roster: &Roster,
        limits: &Limits,
    ) -> Result<Self, InvalidState> {
        ensure_at_most(saved.len(), limits.max_nodes, "entries")?;
        ensure_at_most(passed_over.len(), limits.max_nodes, "passed_over")?;
        let are_here = reservations.keys().all(|holder| roster.index_of(*holder).is_some());
        ensure(are_here, "reservations", "one of them is of no actor")?;
        let nodes = saved.iter().map(|entry| (entry.number, entry.node)).collect();
        let table = Nodes::restore(nodes, reservations, last_number)?;
        let (mut numbers, mut entries, mut followed) =
            (BTreeMap::new(), BTreeMap::new(), passed_over);
        for SavedNode { number, id, is_from_level, node } in saved {
            ensure(numbers.insert(id.clone(), number).is_none(), "entries", "two have one id")?;
            followed.extend(is_from_level.then(|| (id.clone(), node)));
            entries.insert(number, Entry { id, is_from_level });
        }
        let (numbers, entries, followed) = (numbers.into(), entries.into(), followed.into());
        Ok(Self {
            table,
            numbers,
            entries,
            followed,
            has_reported_failure,
            packed: PartCache::default(),
        })
    }
}
