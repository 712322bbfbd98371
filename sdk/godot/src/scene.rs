//! How the add-on's nodes find each other, and what a scene says of its colliders.

use std::iter::successors;

use godot::classes::node::ProcessMode;
use godot::classes::{CollisionObject3D, World3D};
use godot::prelude::*;

/// The nodes put themselves into these groups. The underscore hides a group in the editor.
pub(crate) const SESSIONS: &str = "_defilade_sessions";
pub(crate) const ACTORS: &str = "_defilade_actors";
pub(crate) const COVER_NODES: &str = "_defilade_cover_nodes";

/// The user's group for what nobody can take cover at.
pub(crate) const NO_COVER: &str = "no_cover";

/// Whether the node, or one above it, is in the group. So it can be given to a whole imported scene.
pub(crate) fn is_no_cover(node: &Gd<Node>) -> bool {
    successors(Some(node.clone()), |it| it.get_parent()).any(|it| it.is_in_group(NO_COVER))
}

/// Whether the game has turned a node off, which takes a body out of the physics. A pause does not count.
pub(crate) fn is_disabled(node: &Gd<Node>) -> bool {
    let modes = successors(Some(node.clone()), |it| it.get_parent());
    let mut modes = modes.map(|it| it.get_process_mode());
    !node.can_process()
        && modes.find(|it| *it != ProcessMode::INHERIT) == Some(ProcessMode::DISABLED)
}

/// The world that a node is in; none outside the tree. A world has one session.
pub(crate) fn world_of(node: &Gd<Node>) -> Option<Gd<World3D>> {
    node.is_inside_tree().then(|| node.get_viewport()?.find_world_3d())?
}

/// The nodes of a group that share a world with `node`, in the order of the tree.
pub(crate) fn neighbours(node: &Gd<Node>, group: &str) -> Vec<Gd<Node>> {
    let Some(world) = world_of(node) else { return Vec::new() };
    let all = node.get_tree().get_nodes_in_group(group);
    all.iter_shared().filter(|it| world_of(it).as_ref() == Some(&world)).collect()
}

/// A body in the same world as `node` that is in some of the `layers`, can move, and is no character.
pub(crate) fn moving_collider(node: &Gd<Node>, layers: u32) -> Option<Gd<Node>> {
    let (root, world) = (node.get_viewport()?, world_of(node));
    let of_class = |class: &str| -> Vec<_> {
        root.find_children_ex("*").type_(class).owned(false).done().iter_shared().collect()
    };
    ["AnimatableBody3D", "RigidBody3D"].into_iter().flat_map(of_class).find(|it| {
        let body = it.clone().cast::<CollisionObject3D>();
        body.get_collision_layer() & layers != 0 && world_of(it) == world
    })
}

/// `wanted`, or else the first of `wanted2`, `wanted3` and so on that is free.
pub(crate) fn free_id(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u64| format!("{wanted}{number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}

/// The node of an exported property, unless it has been freed since.
pub(crate) fn alive<T: GodotClass>(node: &Option<Gd<T>>) -> Option<&Gd<T>> {
    node.as_ref().filter(|node| node.is_instance_valid())
}
