//! Cover nodes: the places that bots fight from.

use serde::{Deserialize, Serialize};

use crate::saved;
use crate::setting::choices;
use crate::space::{DVec3, Side};

const LAYER_COUNT: usize = Node::LAYERS as usize;

choices! {
    /// What a bot does at a node.
    pub enum NodeKind {
        /// It hides crouched and attacks, several times over.
        CrouchAndPeek = "crouch_and_peek",
        /// It hides crouched once, and attacks once.
        CrouchOnce = "crouch_once",
        /// It never crouches.
        Stand = "stand",
    }
}

/// Identifies a node for as long as its session lasts. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub u32);

/// A place behind cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Where the feet go.
    pub position: DVec3,
    /// The horizontal unit vector that points over the cover, at the threat.
    pub forward: DVec3,
    /// What a bot does there.
    pub kind: NodeKind,
    /// The full width of the sector about `forward` that all threats must be in.
    pub angle_limit_deg: f64,
    /// Below [`Node::LAYERS`]. A bot takes only the nodes of its own layers.
    #[serde(deserialize_with = "saved::index::<LAYER_COUNT, _, _>")]
    pub layer: u8,
    /// At high cover, the end of the wall that a bot attacks round.
    pub edge: Option<Side>,
    /// How far the cover rises above the feet, if that is known.
    pub height_m: Option<f64>,
    /// Overrides the bot's setting of the same name while it is at this node.
    pub get_line_of_sight_position: Option<bool>,
}

impl Node {
    /// The angle limit of a node that names none.
    pub const ANGLE_LIMIT_DEG: f64 = 180.0;

    /// How many layers there are.
    pub const LAYERS: u8 = 32;

    /// A node of layer 0, with the usual angle limit.
    pub fn new(position: DVec3, forward: DVec3, kind: NodeKind) -> Self {
        Self {
            position,
            forward,
            kind,
            angle_limit_deg: Self::ANGLE_LIMIT_DEG,
            layer: 0,
            edge: None,
            height_m: None,
            get_line_of_sight_position: None,
        }
    }
}

/// A set of layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layers(pub u32);

impl Layers {
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// Whether a node is in one of them.
    pub fn contains(self, node: &Node) -> bool {
        self.0 >> node.layer & 1 == 1
    }
}
