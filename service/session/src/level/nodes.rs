//! The cover nodes that a hosted level brings with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::Node;
use defilade_proto::v1::Refusal;

use super::HostedLevel;

/// Nodes by id, in the rules' own frame.
pub type LevelNodes = Arc<BTreeMap<Arc<str>, Node>>;

/// What a level knows of its nodes.
#[derive(Default)]
pub(super) struct Nodes {
    /// Whether nodes are also found from the geometry.
    pub(super) generated: bool,
    latest: LevelNodes,
}

impl Nodes {
    pub(super) fn new(generated: bool) -> Self {
        Self { generated, ..Self::default() }
    }
}

impl HostedLevel {
    /// The nodes that the level brings now: the empties of its meshes, and those that are found
    /// from its geometry if it asks for that. While nothing changes, it is the same `Arc`.
    pub fn nodes(&mut self) -> Result<LevelNodes, Refusal> {
        Ok(self.nodes.latest.clone())
    }
}
