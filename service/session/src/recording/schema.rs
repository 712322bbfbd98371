//! The generated entries of a recording, and the limits that they hold.

#![allow(unreachable_pub, reason = "it is generated")]

include!(concat!(env!("OUT_DIR"), "/defilade.recording.v1.rs"));

impl From<crate::Limits> for Limits {
    fn from(limits: crate::Limits) -> Self {
        Self {
            max_actors: limits.max_actors as u64,
            max_shapes: limits.max_shapes as u64,
            max_navmesh_tiles: limits.max_navmesh_tiles as u64,
            max_nodes: limits.max_nodes as u64,
            max_id_bytes: limits.max_id_bytes as u64,
            max_force_depth: limits.max_force_depth as u64,
            max_flags: limits.max_flags as u64,
        }
    }
}

impl From<Limits> for crate::Limits {
    fn from(limits: Limits) -> Self {
        let count = |most: u64| usize::try_from(most).unwrap_or(usize::MAX);
        Self {
            max_actors: count(limits.max_actors),
            max_shapes: count(limits.max_shapes),
            max_navmesh_tiles: count(limits.max_navmesh_tiles),
            max_nodes: count(limits.max_nodes),
            max_id_bytes: count(limits.max_id_bytes),
            max_force_depth: count(limits.max_force_depth),
            max_flags: count(limits.max_flags),
        }
    }
}
