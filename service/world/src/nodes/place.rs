//! Places the cover nodes along a segment of wall.

use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::sense::{RELIEF_M, Wall, has_room_to_stand, obstacle};
use defilade_gameplay::space::{DVec3, Side, UP, cos_deg, right_of};

use super::segment::{FOLLOW_M, WallSegment};
use super::stance::{Scout, Stance, WallClass};

/// About how far apart the nodes of a low wall are.
pub(super) const SPACING_M: f64 = 1.5;

/// How far a shot from a node must get past its cover.
pub(super) const FIELD_OF_FIRE_M: f64 = 2.0;

/// The share of the body's radius that must pass in a step out. An actor needs a little less.
const GIRTH: f64 = 0.85;

/// The nodes for one segment of wall.
pub(super) fn nodes(scout: &Scout, segment: &WallSegment) -> Vec<Node> {
    match segment.class {
        None => Vec::new(),
        Some(WallClass::Low) => {
            let [left_m, right_m] = Side::BOTH.map(|side| segment.limit_m(side));
            let places_m = spread(left_m, right_m, scout.body.radius_m);
            places_m.into_iter().filter_map(|place_m| low(scout, segment, place_m)).collect()
        }
        Some(WallClass::High) => {
            let edges = Side::BOTH.into_iter().filter(|side| segment.has_edge(*side));
            edges.filter_map(|side| high(scout, segment, side)).collect()
        }
    }
}

/// The positions of the nodes along a low wall. A short wall is divided evenly. A long one is never
/// followed to both ends, so its positions lie on a fixed world grid, which keeps scans from
/// different tiles in agreement.
fn spread(left_m: f64, right_m: f64, margin_m: f64) -> Vec<f64> {
    let length_m = right_m - left_m;
    if length_m < FOLLOW_M {
        let count = (length_m / SPACING_M + 0.4).floor().max(1.0);
        let place_m = |index| left_m + length_m * (f64::from(index) + 0.5) / count;
        return (0..count as u32).map(place_m).collect();
    }
    let first = ((left_m + margin_m) / SPACING_M).ceil() as i64;
    let last = ((right_m - margin_m) / SPACING_M).floor() as i64;
    (first..=last).map(|index| index as f64 * SPACING_M).collect()
}

fn low(scout: &Scout, segment: &WallSegment, place_m: f64) -> Option<Node> {
    // A post, a seam or an obstacle behind the wall may rule out the first position, so nearby ones
    // are tried too.
    [0.0, 0.15, -0.15, 0.3, -0.3].into_iter().find_map(|nudge_m| {
        let (wall, stance) = settle(scout, segment.at(place_m + nudge_m), WallClass::Low)?;
        can_shoot(scout, &stance).then(|| node(&wall, &stance, NodeKind::CrouchAndPeek, None))
    })
}

fn high(scout: &Scout, segment: &WallSegment, side: Side) -> Option<Node> {
    let place_m = segment.limit_m(side) - side.sign() * scout.tolerances.edge_rest_m();
    let (wall, stance) = settle(scout, segment.at(place_m), WallClass::High)?;
    let out_m = wall.flank(side).wall_m + scout.body.radius_m + scout.cover.aim_edge_clearance_m;
    let step = right_of(stance.forward) * side.sign() * out_m;
    (wall.is_at_edge(side, scout.cover.edge_offset_m) && can_step_out(scout, &stance, step))
        .then(|| node(&wall, &stance, NodeKind::Stand, Some(side)))
}

/// Where a body that takes cover near `rough` would end up. Returns `None` if the wall does not
/// hide it there.
fn settle(scout: &Scout, rough: Stance, class: WallClass) -> Option<(Wall, Stance)> {
    let (_, stance) = scout.take_cover(Stance { feet: scout.floor(rough.feet)?, ..rough })?;
    // What counts is the wall as it is felt from the node itself.
    let (wall, stance) = scout.take_cover(stance)?;
    let stance = Stance { feet: rounded(stance.feet), ..stance };
    let is_wide = wall.flanks.iter().all(|flank| flank.wall_m >= 0.95 * scout.body.radius_m);
    // A bot stays put, so a seam that a player would slide past must not be right in front of it.
    let muzzle_m = match class {
        WallClass::Low => scout.cover.muzzle_height_crouch_m,
        WallClass::High => scout.cover.muzzle_height_stand_m,
    };
    let shields = || {
        scout
            .ray(stance.feet + UP * muzzle_m, stance.forward, scout.body.radius_m + 2.0 * RELIEF_M)
            .is_some()
    };
    let hides = scout.class(&wall) == Some(class)
        && stance.forward.dot(rough.forward) >= cos_deg(15.0)
        && is_wide
        && shields()
        && scout.button_takes(&stance)
        && scout.sense(|tolerances, probes| has_room_to_stand(stance.feet, tolerances, probes));
    hides.then_some((wall, stance))
}

/// Whether a body can step out from the edge to aim: the way is clear, there is a floor, and the
/// line of fire is open.
fn can_step_out(scout: &Scout, stance: &Stance, step: DVec3) -> bool {
    let Some(feet) = scout.floor(stance.feet + step) else { return false };
    let beyond = stance.feet + step + step.normalize() * scout.body.radius_m / 2.0;
    scout
        .sense(|tolerances, probes| obstacle(stance.feet, beyond, GIRTH, tolerances, probes))
        .is_none()
        && scout.sense(|tolerances, probes| has_room_to_stand(feet, tolerances, probes))
        && can_shoot(scout, &Stance { feet, ..*stance })
}

fn can_shoot(scout: &Scout, stance: &Stance) -> bool {
    let muzzle = stance.feet + UP * scout.cover.muzzle_height_stand_m;
    scout.ray(muzzle, stance.forward, scout.body.radius_m + FIELD_OF_FIRE_M).is_none()
}

fn node(wall: &Wall, stance: &Stance, kind: NodeKind, edge: Option<Side>) -> Node {
    let height_m = Some((wall.height.top_m * 100.0).round() / 100.0);
    Node { edge, height_m, ..Node::new(stance.feet, rounded_heading(stance.forward), kind) }
}

/// Rounds to centimetres, which removes the numerical noise of the casts. The small bias makes
/// exact half centimetres always round the same way.
fn rounded(point: DVec3) -> DVec3 {
    (point * 100.0 + 1e-4).round() / 100.0 + 0.0
}

fn rounded_heading(forward: DVec3) -> DVec3 {
    ((forward * 1e4).round() + 0.0).normalize()
}
