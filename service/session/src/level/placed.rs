//! Which meshes a message names.

use defilade_proto::v1::{Open, Shape, Tick, command, shape};

/// The hashes of the meshes that a session starts with.
pub fn meshes_placed_by(open: &Open) -> impl Iterator<Item = &String> {
    open.level.iter().flat_map(|level| {
        level.mesh.iter().map(|mesh| &mesh.hash).chain(level.shapes.iter().filter_map(hash_of))
    })
}

/// The hashes of the meshes that a tick places.
pub fn meshes_added_by(tick: &Tick) -> impl Iterator<Item = &String> {
    tick.commands.iter().filter_map(|command| match &command.kind {
        Some(command::Kind::AddShape(shape)) => hash_of(shape),
        _ => None,
    })
}

fn hash_of(shape: &Shape) -> Option<&String> {
    match &shape.geometry {
        Some(shape::Geometry::Mesh(mesh)) => Some(&mesh.hash),
        _ => None,
    }
}
