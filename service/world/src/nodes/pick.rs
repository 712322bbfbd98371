//! Which of the nodes that were found are kept, and under what ids.

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::Node;
use defilade_gameplay::space::{DVec3, FORWARD, Side, flat, yaw_between_deg};

use super::place::SPACING_M;
use crate::nav::Navmesh;

/// An island smaller than this is taken to be the top of a crate or similar, and gets no nodes,
/// unless the whole level is that small.
const LEAST_ISLAND_M2: f64 = 20.0;

/// A node is nearer to its wall than the navmesh goes, but by no more than this.
const OFF_NAVMESH_M: f64 = 0.45;

/// Tells whether feet are on or beside ground that bots are likely to be on.
pub fn reachability(navmesh: &Navmesh) -> impl Fn(DVec3) -> bool {
    let least_m2 = LEAST_ISLAND_M2.min(navmesh.largest_island_m2() / 2.0);
    move |feet| {
        navmesh.nearest(feet).is_some_and(|spot| {
            let offset = spot.point - feet;
            flat(offset).length() <= OFF_NAVMESH_M
                && offset.z.abs() <= navmesh.walker().step_m + 0.15
                && navmesh.island_area_m2(spot.island) >= least_m2
        })
    }
}

/// Drops the nodes that are unreachable or too close to another, and gives the rest ids. The result
/// does not depend on the order of `found`.
pub(super) fn pick<'a>(
    found: impl Iterator<Item = &'a Node>,
    navmesh: &Navmesh,
) -> BTreeMap<Arc<str>, Node> {
    // Nodes at edges are ranked first. An edge has only one possible position, while a low wall has
    // others.
    let rank = |node: &Node| {
        let numbers = [node.position, node.forward].map(|it| (it * 1e6).as_i64vec3().to_array());
        (
            node.edge.is_none(),
            numbers,
            node.edge == Some(Side::Left),
            node.height_m.map(f64::to_bits),
        )
    };
    let mut ranked: Vec<_> = found.collect();
    ranked.sort_by_cached_key(|node| rank(node));

    let mut cells = BTreeMap::<(i64, i64), Vec<&Node>>::new();
    let (is_reachable, radius_m) = (reachability(navmesh), navmesh.walker().radius_m);
    let cell_m = SPACING_M.max(2.0 * radius_m);
    for node in ranked {
        let [x, y, _] = (node.position / cell_m).floor().as_i64vec3().to_array();
        let mut near = (x - 1..=x + 1).flat_map(|x| cells.range((x, y - 1)..=(x, y + 1)));
        let is_crowded =
            near.any(|(_, kept)| kept.iter().any(|kept| is_too_close(kept, node, radius_m)));
        if !is_crowded && is_reachable(node.position) {
            cells.entry((x, y)).or_default().push(node);
        }
    }
    cells.into_values().flatten().map(|node| (id(node).into(), *node)).collect()
}

fn is_too_close(kept: &Node, node: &Node, radius_m: f64) -> bool {
    let (distance_m, alike) =
        (kept.position.distance(node.position), kept.forward.dot(node.forward));
    if kept.edge == node.edge && alike > 0.75 {
        return distance_m < 0.6 * SPACING_M;
    }
    // A narrow wall keeps the nodes of both its edges.
    let are_opposite_edges =
        kept.edge.is_some() && node.edge == kept.edge.map(Side::opposite) && alike > 0.75;
    !are_opposite_edges && distance_m < 2.0 * radius_m
}

/// The place in decimetres, the heading in degrees, and the edge.
fn id(node: &Node) -> String {
    let [x, y, z] = (node.position * 10.0).round().as_i64vec3().to_array();
    let yaw_deg = (yaw_between_deg(FORWARD, node.forward).round() as i32).rem_euclid(360);
    let edge = node.edge.map_or("", |side| if side == Side::Left { "l" } else { "r" });
    format!("auto_{x}_{y}_{z}_{yaw_deg}{edge}")
}
