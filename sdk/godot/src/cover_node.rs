//! `DefiladeCoverNode`: a place for bots to fight from, put down by hand.

use defilade_sdk::v1::{self, cover_node};
use godot::classes::{IMarker3D, Marker3D};
use godot::prelude::*;

use crate::convert::{flat, vector, wire};
use crate::problems::{self, Warnings, is_editor};
use crate::scene;

#[derive(Clone, Copy, GodotConvert, Export)]
#[godot(via = i64)]
pub(crate) enum NodeType {
    CrouchAndPeek,
    CrouchOnce,
    Stand,
}

#[derive(Clone, Copy, GodotConvert, Export)]
#[godot(via = i64)]
pub(crate) enum Edge {
    None,
    Left,
    Right,
}

#[derive(Clone, Copy, GodotConvert, Export)]
#[godot(via = i64)]
pub(crate) enum WithoutLineOfFire {
    AsTheBotIsTuned,
    Leave,
    Stay,
}

crate::problems::choice_properties!(NodeType, Edge, WithoutLineOfFire);

#[derive(GodotClass)]
#[class(tool, base = Marker3D)]
pub(crate) struct DefiladeCoverNode {
    #[export]
    node_type: NodeType,
    #[export]
    edge: Edge,
    #[export(range = (0.0, 360.0, degrees))]
    angle_limit: f64,
    #[export(range = (0.0, 31.0, 1.0))]
    layer: u32,
    #[export]
    without_line_of_fire: WithoutLineOfFire,
    /// What the editor last drew.
    drawn: v1::CoverNode,
    warnings: Warnings,
    base: Base<Marker3D>,
}

#[godot_api]
impl IMarker3D for DefiladeCoverNode {
    fn init(base: Base<Marker3D>) -> Self {
        base.to_init_gd().add_to_group(scene::COVER_NODES);
        Self {
            node_type: NodeType::CrouchAndPeek,
            edge: Edge::None,
            angle_limit: 180.0,
            layer: 0,
            without_line_of_fire: WithoutLineOfFire::AsTheBotIsTuned,
            drawn: v1::CoverNode::default(),
            warnings: Warnings::default(),
            base,
        }
    }

    fn ready(&mut self) {
        self.base_mut().set_physics_process(is_editor());
    }

    fn physics_process(&mut self, _: f64) {
        let now = self.description("");
        if std::mem::replace(&mut self.drawn, now) != self.drawn {
            self.base_mut().update_gizmos();
        }
        let problems = self.problems();
        if self.warnings.replace(problems) {
            self.base_mut().update_configuration_warnings();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        problems::packed(&self.problems())
    }
}

impl DefiladeCoverNode {
    pub(crate) fn description(&self, id: &str) -> v1::CoverNode {
        let place = self.base().get_global_transform();
        let leaves = match self.without_line_of_fire {
            WithoutLineOfFire::AsTheBotIsTuned => None,
            WithoutLineOfFire::Leave => Some(true),
            WithoutLineOfFire::Stay => Some(false),
        };
        let kind = match self.node_type {
            NodeType::CrouchAndPeek => v1::CoverNodeType::CrouchAndPeek,
            NodeType::CrouchOnce => v1::CoverNodeType::CrouchOnce,
            NodeType::Stand => v1::CoverNodeType::Stand,
        };
        let edge = match self.edge {
            Edge::None => v1::Side::Unspecified,
            Edge::Left => v1::Side::Left,
            Edge::Right => v1::Side::Right,
        };
        v1::CoverNode {
            id: id.to_owned(),
            position: wire(place.origin),
            forward: wire(-place.basis.col_c()),
            r#type: kind.into(),
            sector: Some(cover_node::Sector::AngleLimit(self.angle_limit)),
            layer: self.layer,
            edge: edge.into(),
            height: 0.0,
            line_of_sight: leaves.map(cover_node::LineOfSight::GetLineOfSightPosition),
        }
    }

    fn problems(&self) -> Vec<String> {
        let forward = self.base().is_inside_tree().then(|| self.base().get_global_basis().col_c());
        let is_tilted = forward.is_some_and(|it| flat(it).length() < 0.5 * it.length());
        let problem =
            "It points up or down. Turn its -Z axis to point over the cover, at the threat.";
        is_tilted.then(|| problem.to_owned()).into_iter().collect()
    }
}

/// Pairs of points that draw a node in the world: a post, an arrow at the threat, the arc that threats
/// must be in, and a tick toward its edge.
pub(crate) fn outline(node: &v1::CoverNode) -> Vec<Vector3> {
    const ARC_M: f32 = 0.5;
    const ARC_PIECES: u8 = 16;
    let feet = vector(node.position) + Vector3::UP * 0.03;
    let forward = flat(vector(node.forward)).try_normalized().unwrap_or(Vector3::FORWARD);
    let right = forward.cross(Vector3::UP);
    let stands = node.r#type() == v1::CoverNodeType::Stand;
    let (top, tip) = (feet + Vector3::UP * if stands { 1.7 } else { 1.0 }, feet + forward * 0.7);
    let mut lines = vec![feet, top, feet, tip];
    for side in [right, -right] {
        lines.extend([tip, tip - forward * 0.15 + side * 0.1]);
    }
    let width_deg = node.sector.map_or(180.0, |cover_node::Sector::AngleLimit(it)| it as f32);
    let on_arc = |piece: u8| {
        let turn = (f32::from(piece) / f32::from(ARC_PIECES) - 0.5) * width_deg.to_radians();
        feet + forward.rotated(Vector3::UP, turn) * ARC_M
    };
    lines.extend((0..ARC_PIECES).flat_map(|piece| [on_arc(piece), on_arc(piece + 1)]));
    match node.edge() {
        v1::Side::Left => lines.extend([top, top - right * 0.4]),
        v1::Side::Right => lines.extend([top, top + right * 0.4]),
        v1::Side::Unspecified => {}
    }
    lines
}
