//! Nodes as YAML, in the words of a scenario's `level.cover_nodes`.

use defilade_document::escape;
use defilade_gameplay::ai::Node;
use defilade_gameplay::setting::Choice;
use defilade_gameplay::space::Side;
use defilade_world::Coordinates;
use glam::DVec3;

use super::rounded;
use crate::output::Kind;

/// A node of the level.
pub(super) struct Listed {
    pub(super) id: String,
    pub(super) node: Node,
    /// It was found from the geometry, and not placed by a designer.
    pub(super) generated: bool,
}

const HEADING: &str = "# For the `level` of a scenario";

pub(super) const KIND: Kind =
    Kind { name: "list of nodes", matches: |start| start.starts_with(HEADING.as_bytes()) };

/// The generated nodes. Those that a designer has placed follow as comments, since their ids are
/// taken.
pub(super) fn yaml(nodes: &[Listed], coordinates: Coordinates) -> String {
    let items = |generated: bool| {
        let chosen = nodes.iter().filter(move |listed| listed.generated == generated);
        chosen.map(move |listed| item(&listed.id, &listed.node, coordinates))
    };
    let mut lines = vec![
        format!("{HEADING} with `coordinates: {}`.", coordinates.name()),
        "generate_cover_nodes: false".to_owned(),
        format!("cover_nodes:{}", if items(true).next().is_none() { " []" } else { "" }),
    ];
    lines.extend(items(true).map(|item| format!("  - {item}")));
    if items(false).next().is_some() {
        lines.push("# The level has these already:".to_owned());
        lines.extend(items(false).map(|item| format!("# - {item}")));
    }
    lines.join("\n")
}

fn item(id: &str, node: &Node, coordinates: Coordinates) -> String {
    let is_plain = id.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
    let id = if is_plain { id.to_owned() } else { escape(serde_json::Value::from(id)) };
    let mut fields = vec![
        format!("id: {id}"),
        format!("position: {}", vector(coordinates.point_out(node.position))),
        format!("forward: {}", vector(coordinates.direction_out(node.forward))),
        format!("type: {}", node.kind.name()),
    ];
    let side = |side| if side == Side::Left { "left" } else { "right" };
    fields.extend(node.edge.map(|edge| format!("edge: {}", side(edge))));
    let height = node.height_m.map(|height_m| coordinates.length_out(height_m));
    fields.extend(height.map(|height| format!("height: {}", number(height))));
    if node.angle_limit_deg != Node::ANGLE_LIMIT_DEG {
        fields.push(format!("angle_limit: {}", number(node.angle_limit_deg)));
    }
    if node.layer != 0 {
        fields.push(format!("layer: {}", node.layer));
    }
    format!("{{{}}}", fields.join(", "))
}

fn vector(vector: DVec3) -> String {
    format!("[{}]", vector.to_array().map(number).join(", "))
}

fn number(number: f64) -> String {
    rounded(number, 4)
}
