//! What has changed in the nodes that a level brings.

use std::sync::Arc;

use defilade_gameplay::ai::Node;
use defilade_proto::v1::{CoverNode, Refusal};

use super::{HostedLevel, LevelNodes};

/// A node that is altered is removed, and then added.
pub(crate) enum NodeChange<'a> {
    Removed(&'a Arc<str>),
    Added(&'a Arc<str>, &'a Node),
}

pub(crate) fn node_changes<'a>(
    earlier: &'a LevelNodes,
    latest: &'a LevelNodes,
) -> impl Iterator<Item = NodeChange<'a>> {
    let only_in = move |these: &'a LevelNodes, others: &'a LevelNodes| {
        let these = (!Arc::ptr_eq(these, others)).then(|| these.iter()).into_iter().flatten();
        these.filter(move |(id, node)| others.get(*id) != Some(node))
    };
    let removed = only_in(earlier, latest).map(|(id, _)| NodeChange::Removed(id));
    removed.chain(only_in(latest, earlier).map(|(id, node)| NodeChange::Added(id, node)))
}

impl HostedLevel {
    /// Checks a node that is in this level's coordinates, and gives it in the rules' own frame.
    pub fn read_node(&self, node: &CoverNode) -> Result<Node, Refusal> {
        self.space.cover_node_in(node)
    }
}
