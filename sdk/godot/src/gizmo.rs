//! Draws cover nodes in the editor.

use godot::classes::{
    EditorNode3DGizmo, EditorNode3DGizmoPlugin, EditorPlugin, IEditorNode3DGizmoPlugin,
    IEditorPlugin,
};
use godot::prelude::*;

use crate::cover_node::{DefiladeCoverNode, outline};

const MATERIAL: &str = "lines";

/// Godot starts it by itself, so the user has no plugin to enable.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct DefiladeEditorPlugin {
    gizmos: Option<Gd<DefiladeCoverNodeGizmos>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for DefiladeEditorPlugin {
    fn enter_tree(&mut self) {
        let mut gizmos = DefiladeCoverNodeGizmos::new_gd();
        gizmos.create_material(MATERIAL, Color::DEEP_SKY_BLUE);
        self.base_mut().add_node_3d_gizmo_plugin(&gizmos);
        self.gizmos = Some(gizmos);
    }

    fn exit_tree(&mut self) {
        if let Some(gizmos) = self.gizmos.take() {
            self.base_mut().remove_node_3d_gizmo_plugin(&gizmos);
        }
    }
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorNode3DGizmoPlugin)]
struct DefiladeCoverNodeGizmos {
    base: Base<EditorNode3DGizmoPlugin>,
}

#[godot_api]
impl IEditorNode3DGizmoPlugin for DefiladeCoverNodeGizmos {
    fn get_gizmo_name(&self) -> GString {
        "DefiladeCoverNode".into()
    }

    fn has_gizmo(&self, node: Option<Gd<Node3D>>) -> bool {
        node.is_some_and(|node| node.try_cast::<DefiladeCoverNode>().is_ok())
    }

    fn redraw(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>) {
        let Some(mut gizmo) = gizmo else { return };
        gizmo.clear();
        let Some(Ok(node)) = gizmo.get_node_3d().map(Gd::try_cast::<DefiladeCoverNode>) else {
            return;
        };
        let to_local = node.get_global_transform().affine_inverse();
        let points = outline(&node.bind().description(""));
        let lines: PackedVector3Array = points.into_iter().map(|it| to_local * it).collect();
        let material = self.base_mut().get_material_ex(MATERIAL).gizmo(&gizmo).done();
        gizmo.add_lines(&lines, material.as_ref());
        gizmo.add_collision_segments(&lines);
    }
}
