//! A session's nodes, and who holds which.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::event::{AiEvent, Emit, Release};
use super::node::{Node, NodeId};
use crate::presence::ActorId;
use crate::saved::{InvalidState, ascends, ensure};

/// The nodes of a session. An actor holds at most one, and a node has at most one holder.
#[derive(Clone, Debug, Default)]
pub struct Nodes {
    /// In the order of their ids. A removed node leaves a gap, until half of the list is gaps.
    nodes: Arc<Vec<(NodeId, Option<Node>)>>,
    gaps: usize,
    held: BTreeMap<ActorId, NodeId>,
    last_id: u32,
}

impl Nodes {
    /// Rebuilds a table from what [`Self::iter`], [`Self::reservations`] and [`Self::last_id`]
    /// returned, and checks that they are consistent.
    pub fn restore(
        nodes: Vec<(NodeId, Node)>,
        held: BTreeMap<ActorId, NodeId>,
        last_id: NodeId,
    ) -> Result<Self, InvalidState> {
        let ids = || [NodeId(0)].into_iter().chain(nodes.iter().map(|(id, _)| *id));
        let is_in_order = ascends(ids()) && ids().all(|id| id <= last_id);
        ensure(is_in_order, "nodes", "their numbers must rise, up to the last one")?;
        let nodes = Arc::new(nodes.into_iter().map(|(id, node)| (id, Some(node))).collect());
        let table = Self { nodes, gaps: 0, held, last_id: last_id.0 };
        let is_valid = |(actor, id)| table.get(id).is_some() && table.holder(id) == Some(actor);
        ensure(table.reservations().all(is_valid), "reservations", "each needs a node of its own")?;
        Ok(table)
    }

    /// The id that was given out last.
    pub fn last_id(&self) -> NodeId {
        NodeId(self.last_id)
    }

    /// Adds a node, unless the ids have run out.
    pub fn add(&mut self, node: Node) -> Option<NodeId> {
        self.last_id = self.last_id.checked_add(1)?;
        Arc::make_mut(&mut self.nodes).push((NodeId(self.last_id), Some(node)));
        Some(NodeId(self.last_id))
    }

    /// Removes a node. Returns the actor that held it, with the event for that actor.
    pub fn remove(&mut self, id: NodeId) -> Option<(ActorId, AiEvent)> {
        let index = self.index_of(id)?;
        let nodes = Arc::make_mut(&mut self.nodes);
        nodes[index].1.take()?;
        self.gaps += 1;
        if 2 * self.gaps > nodes.len() {
            nodes.retain(|(_, node)| node.is_some());
            self.gaps = 0;
        }
        let holder = self.holder(id)?;
        self.held.remove(&holder);
        Some((holder, AiEvent::Released(id, Release::Removed)))
    }

    /// A node, while it exists.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes[self.index_of(id)?].1.as_ref()
    }

    /// All nodes, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes.iter().filter_map(|(id, node)| Some((*id, node.as_ref()?)))
    }

    /// The nodes that are held, each with its holder.
    pub fn reservations(&self) -> impl Iterator<Item = (ActorId, NodeId)> {
        self.held.iter().map(|(actor, id)| (*actor, *id))
    }

    /// The actor that holds a node.
    pub fn holder(&self, id: NodeId) -> Option<ActorId> {
        self.reservations().find_map(|(actor, held)| (held == id).then_some(actor))
    }

    /// The node that an actor holds.
    pub fn held_by(&self, actor: ActorId) -> Option<NodeId> {
        self.held.get(&actor).copied()
    }

    /// Gives an actor a node in place of any other. If it is held, the error is its holder.
    pub fn reserve(&mut self, id: NodeId, actor: ActorId, emit: Emit) -> Result<(), ActorId> {
        match self.holder(id) {
            Some(holder) if holder == actor => {}
            Some(holder) => return Err(holder),
            None => {
                self.release(actor, Release::Moved, emit);
                self.held.insert(actor, id);
                emit(AiEvent::Reserved(id));
            }
        }
        Ok(())
    }

    /// Frees the node that an actor holds, if any.
    pub fn release(&mut self, actor: ActorId, why: Release, emit: Emit) {
        if let Some(id) = self.held.remove(&actor) {
            emit(AiEvent::Released(id, why));
        }
    }

    fn index_of(&self, id: NodeId) -> Option<usize> {
        self.nodes.binary_search_by_key(&id, |(id, _)| *id).ok()
    }
}
