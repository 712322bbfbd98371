//! Debug drawing of cover, probes, nodes and paths.

use std::collections::BTreeMap;

use defilade_sdk::v1::answer::Found;
use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::probe::Query;
use defilade_sdk::v1::{ActorOutput, Answer, CoverPhase, Event, NodeStatus, Probe};
use godot::classes::base_material_3d::{Flags, ShadingMode};
use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::mesh::PrimitiveType;
use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::classes::{ImmediateMesh, MeshInstance3D, StandardMaterial3D};
use godot::prelude::*;

use crate::convert::vector;
use crate::cover_node::outline;

/// The bits of the property `debug_draw`.
pub(super) const COVER: u32 = 1;
pub(super) const PROBES: u32 = 2;
pub(super) const NODES: u32 = 4;
pub(super) const PATHS: u32 = 8;

#[derive(Default)]
pub(super) struct Drawing {
    /// The session's nodes by their numbers. They are followed even while they are not drawn.
    nodes: BTreeMap<u32, NodeStatus>,
    lines: Vec<(Vector3, Vector3, Color)>,
    canvas: Option<(Gd<MeshInstance3D>, Gd<ImmediateMesh>)>,
}

impl Drawing {
    pub(super) fn new(nodes: Vec<NodeStatus>) -> Self {
        let nodes = nodes.into_iter().map(|it| (it.node, it)).collect();
        Self { nodes, lines: Vec::new(), canvas: None }
    }

    pub(super) fn follow(&mut self, event: &Event) {
        match &event.kind {
            Some(Kind::NodeAdded(added)) => drop(self.nodes.insert(added.node, added.clone())),
            Some(Kind::NodeRemoved(removed)) => drop(self.nodes.remove(&removed.node)),
            Some(Kind::NodeReserved(it)) => self.set_holder(it.node, event.actor),
            Some(Kind::NodeReleased(it)) => self.set_holder(it.node, 0),
            _ => {}
        }
    }

    fn set_holder(&mut self, node: u32, holder: u32) {
        self.nodes.entry(node).and_modify(|status| status.holder = holder);
    }

    pub(super) fn add_probe(&mut self, probe: &Probe, answer: &Answer) {
        let Some(Query::Cast(cast)) = &probe.query else { return };
        let (length, color) = match &answer.found {
            Some(Found::Hit(hit)) => (hit.distance, Color::ORANGE_RED),
            _ => (cast.length, Color::WEB_GRAY),
        };
        let from = vector(cast.origin);
        self.lines.push((from, from + vector(cast.direction) * length as f32, color));
    }

    pub(super) fn add_actors(&mut self, actors: &[ActorOutput], what: u32) {
        for actor in actors {
            if what & COVER != 0 {
                self.add_wall(actor);
            }
            if what & PATHS != 0 {
                self.add_path(actor);
            }
        }
    }

    /// A frame on the wall, as high as that is. A side at which the wall ends is yellow.
    fn add_wall(&mut self, actor: &ActorOutput) {
        let is_at_wall = |phase| matches!(phase, CoverPhase::Sliding | CoverPhase::Cover);
        let Some(cover) = actor.cover.as_ref().filter(|it| is_at_wall(it.phase())) else { return };
        let normal = vector(cover.normal);
        let foot = Vector3 { y: vector(actor.position).y, ..vector(cover.point) } + normal * 0.02;
        let (right, up) = (Vector3::UP.cross(normal) * 0.4, Vector3::UP * cover.top_height as f32);
        let color = if cover.low { Color::LIME_GREEN } else { Color::DODGER_BLUE };
        for (side, is_edge) in [(-right, cover.edge_left), (right, cover.edge_right)] {
            self.lines.push((
                foot + side,
                foot + side + up,
                if is_edge { Color::YELLOW } else { color },
            ));
        }
        self.lines.push((foot - right + up, foot + right + up, color));
        self.lines.push((foot + up, foot + up + normal * 0.5, color));
    }

    fn add_path(&mut self, actor: &ActorOutput) {
        let run = actor.cover.iter().flat_map(|it| &it.animation).flat_map(|it| &it.run_path);
        let corners = actor.ai.iter().flat_map(|ai| &ai.path).chain(run);
        let lifted = |point| vector(point) + Vector3::UP * 0.1;
        let mut from = lifted(actor.position);
        for to in corners.map(|corner| lifted(Some(*corner))) {
            self.lines.push((std::mem::replace(&mut from, to), to, Color::MAGENTA));
        }
    }

    /// Replaces the last frame's lines with those that were added since.
    pub(super) fn show(&mut self, parent: &mut Gd<Node>, what: u32) {
        for status in self.nodes.values().filter(|_| what & NODES != 0) {
            let color = if status.holder == 0 { Color::DEEP_SKY_BLUE } else { Color::ORANGE };
            let points = status.description.as_ref().map(outline).unwrap_or_default();
            self.lines.extend(points.chunks_exact(2).map(|ends| (ends[0], ends[1], color)));
        }
        if let Some((_, mesh)) = &mut self.canvas {
            mesh.clear_surfaces();
        }
        if self.lines.is_empty() {
            return;
        }
        let (_, mesh) = self.canvas.get_or_insert_with(|| canvas(parent));
        mesh.surface_begin(PrimitiveType::LINES);
        for (from, to, color) in self.lines.drain(..) {
            mesh.surface_set_color(color);
            mesh.surface_add_vertex(from);
            mesh.surface_add_vertex(to);
        }
        mesh.surface_end();
    }
}

impl Drop for Drawing {
    fn drop(&mut self) {
        let canvas = self.canvas.take().filter(|(node, _)| node.is_instance_valid());
        canvas.into_iter().for_each(|(mut node, _)| node.queue_free());
    }
}

fn canvas(parent: &mut Gd<Node>) -> (Gd<MeshInstance3D>, Gd<ImmediateMesh>) {
    let mut material = StandardMaterial3D::new_gd();
    material.set_shading_mode(ShadingMode::UNSHADED);
    material.set_flag(Flags::ALBEDO_FROM_VERTEX_COLOR, true);
    let (mut node, mesh) = (MeshInstance3D::new_alloc(), ImmediateMesh::new_gd());
    node.set_name("DebugDrawing");
    node.set_mesh(&mesh);
    node.set_material_override(&material);
    node.set_cast_shadows_setting(ShadowCastingSetting::OFF);
    node.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
    // Adding a child notifies the session, which is in use now.
    parent.call_deferred("add_child", vslice![node, false, InternalMode::BACK]);
    (node, mesh)
}
