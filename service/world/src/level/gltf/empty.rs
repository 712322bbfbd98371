//! The empties that a designer has named as cover nodes.

use std::collections::BTreeMap;

use defilade_document::{same_name, unknown_name};
use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::setting::Choice;
use defilade_gameplay::space::{DVec3, Side};
use glam::DAffine3;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::scene::PlacedNode;
use super::schema;
use crate::LevelError;
use crate::level::Empty;
use crate::level::excerpt;
use crate::level::triangles::MAX_COORDINATE;

const KEYS: [&str; 4] = ["type", "angle_limit", "layer", "edge"];

/// The options in a node's `extras`. Unknown keys are ignored, because other tools store their own
/// data there.
#[derive(Deserialize)]
struct Extras<'a> {
    #[serde(borrow, rename = "type")]
    kind: Option<&'a RawValue>,
    #[serde(borrow)]
    angle_limit: Option<&'a RawValue>,
    #[serde(borrow)]
    layer: Option<&'a RawValue>,
    #[serde(borrow)]
    edge: Option<&'a RawValue>,
}

/// Reads the cover nodes among a scene's empties, which are keyed by their node index.
pub(super) fn read(scene: &BTreeMap<u32, PlacedNode>) -> Result<Vec<Empty>, LevelError> {
    let mut uses = BTreeMap::<String, usize>::new();
    let mut empties = Vec::new();
    for PlacedNode { node, transform } in scene.values() {
        let name = node.name.map(text).unwrap_or_default();
        if !is_cover_node_name(&name) {
            continue;
        }
        let mut empty = read_one(&name, node.extras, *transform)
            .map_err(|problem| LevelError::CoverNode { name: excerpt(&name), problem })?;
        // glTF allows duplicate names, so a repeated name gets a suffix.
        while let Some(count) = uses.get_mut(&empty.name) {
            *count += 1;
            empty.name = format!("{}#{count}", empty.name);
        }
        uses.insert(empty.name.clone(), 1);
        empties.push(empty);
    }
    Ok(empties)
}

/// The JSON of the name and the options of a cover node. For any other node it is empty.
pub(super) fn used_strings<'a>(node: &schema::Node<'a>) -> Vec<&'a str> {
    let Some(name) =
        node.name.filter(|name| node.mesh.is_none() && is_cover_node_name(&text(name)))
    else {
        return Vec::new();
    };
    let extras = node.extras.and_then(|extras| serde_json::from_str::<Extras>(extras.get()).ok());
    let options = extras.into_iter().flat_map(|it| [it.kind, it.angle_limit, it.layer, it.edge]);
    [name].into_iter().chain(options.flatten()).map(RawValue::get).collect()
}

/// Whether a name marks a cover node, as `CoverNode.001` and `cover_node gate` do. `CoverNodes`
/// does not, because it is a likely name for their parent.
fn is_cover_node_name(name: &str) -> bool {
    fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    }
    after(name, "cover")
        .and_then(|rest| after(rest.trim_start_matches([' ', '_', '-']), "node"))
        .is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

fn read_one(name: &str, extras: Option<&RawValue>, transform: DAffine3) -> Result<Empty, String> {
    let mut columns = transform.to_cols_array().into_iter();
    if !columns.all(|number| number.abs() <= MAX_COORDINATE) {
        return Err(format!("its transform must hold numbers within {MAX_COORDINATE:e} of 0"));
    }
    let mut node = Node::new(DVec3::ZERO, DVec3::ZERO, NodeKind::CrouchAndPeek);
    let mut words = Vec::new();
    // Blender appends a number such as `.001` to the name of a copy. It must not be read as part of
    // the last option.
    let (name, copy) = split_copy_number(name);
    for word in name.split_whitespace() {
        match word.split_once('=') {
            Some((key, value)) => set(&mut node, key, value)?,
            None => words.push(word),
        }
    }
    if let Some(extras) = extras.filter(|extras| extras.get().starts_with('{')) {
        let Extras { kind, angle_limit, layer, edge } = serde_json::from_str(extras.get())
            .map_err(|error| format!("its extras cannot be read: {error}"))?;
        for (key, value) in KEYS.into_iter().zip([kind, angle_limit, layer, edge]) {
            value.map_or(Ok(()), |value| set(&mut node, key, &text(value)))?;
        }
    }
    Ok(Empty { name: words.join(" ") + copy, transform, node })
}

fn split_copy_number(name: &str) -> (&str, &str) {
    let is_number = |end: &str| end.len() == 3 && end.bytes().all(|byte| byte.is_ascii_digit());
    match name.rsplit_once('.') {
        Some((start, end)) if is_number(end) => name.split_at(start.len()),
        _ => (name, ""),
    }
}

fn set(node: &mut Node, key: &str, value: &str) -> Result<(), String> {
    let key = KEYS[choose("option", key, &KEYS)?];
    let number = value.parse::<f64>().ok();
    let must_be = |rule: &str| format!("{key} is `{}`, but must be {rule}", excerpt(value));
    match key {
        "type" => node.kind = NodeKind::ALL[choose(key, value, NodeKind::NAMES)?],
        "edge" => node.edge = Some(Side::BOTH[choose(key, value, &["left", "right"])?]),
        "layer" => {
            let layer = (0..Node::LAYERS).find(|layer| number == Some(f64::from(*layer)));
            let rule = || must_be(&format!("a whole number from 0 to {}", Node::LAYERS - 1));
            node.layer = layer.ok_or_else(rule)?;
        }
        _ => {
            let angle_deg = number.filter(|angle_deg| (0.0..=360.0).contains(angle_deg));
            node.angle_limit_deg = angle_deg.ok_or_else(|| must_be("from 0 to 360 degrees"))?;
        }
    }
    Ok(())
}

fn choose(what: &str, word: &str, names: &[&str]) -> Result<usize, String> {
    let found = names.iter().position(|name| same_name(name, word));
    found.ok_or_else(|| unknown_name(what, word, names.iter().copied()))
}

/// A string's content, or any other value as it is written.
fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}
