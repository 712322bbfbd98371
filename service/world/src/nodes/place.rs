//! Places the cover nodes along a segment of wall.

use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::body::BodySettings;
const KNEE_DROP_M: f64 = 0.4;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_gameplay::space::{DVec3, Side, UP, cos_deg, heading, right_of};

use super::probe::{CoverProbe, Stance, WallClass};
use super::segment::{FOLLOW_M, WallSegment};

/// About how far apart the nodes of a low wall are.
pub(super) const SPACING_M: f64 = 1.5;

/// How far a shot from a node must get past its cover.
pub(super) const FIELD_OF_FIRE_M: f64 = 2.0;

/// The nodes for one segment of wall.
pub(super) fn nodes(probe: &CoverProbe, segment: &WallSegment) -> Vec<Node> {
    match segment.class {
        WallClass::Low => {
            let [left_m, right_m] = Side::BOTH.map(|side| segment.limit_m(side));
            let places_m = spread(left_m, right_m, probe.body.radius_m);
            places_m.into_iter().filter_map(|place_m| low(probe, segment, place_m)).collect()
        }
        WallClass::High => {
            let ends = Side::BOTH.into_iter().filter(|side| segment.ends(*side));
            ends.filter_map(|side| high(probe, segment, side)).collect()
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

fn low(probe: &CoverProbe, segment: &WallSegment, place_m: f64) -> Option<Node> {
    // A post, a seam or an obstacle behind the wall may rule out the first position, so nearby ones
    // are tried too.
    [0.0, 0.15, -0.15, 0.3, -0.3].into_iter().find_map(|nudge_m| {
        let stance = settle(probe, segment.at(place_m + nudge_m), WallClass::Low)?;
        can_shoot(probe, &stance).then(|| node(probe, &stance, WallClass::Low, None))
    })
}

fn high(probe: &CoverProbe, segment: &WallSegment, side: Side) -> Option<Node> {
    let (radius_m, offset_m) = (probe.body.radius_m, probe.cover.edge_offset_m);
    let rest_m = radius_m.midpoint(offset_m).min(offset_m - 0.03);
    // A rounded or bevelled end goes on hiding a body past where its face ends.
    [0.0, 0.06, 0.12, 0.18].into_iter().find_map(|further_m| {
        let place_m = segment.limit_m(side) + side.sign() * (further_m - rest_m);
        let stance = settle(probe, segment.at(place_m), WallClass::High)?;
        let out = right_of(stance.forward) * side.sign();
        let step = out * (rest_m + radius_m + probe.cover.aim_edge_clearance_m);
        (is_at_edge(probe, &stance, out) && can_step_out(probe, &stance, step))
            .then(|| node(probe, &stance, WallClass::High, Some(side)))
    })
}

/// Where a body that takes cover near `rough` would end up. Returns `None` if the wall does not
/// hide it there.
fn settle(probe: &CoverProbe, rough: Stance, class: WallClass) -> Option<Stance> {
    let reach_m = probe.cover.enter_distance_m;
    let held = probe.approach(probe.grounded(rough)?.feet, rough.forward, reach_m)?;
    if held.forward.dot(rough.forward) < cos_deg(15.0) {
        return None;
    }
    // A plinth or a rib may keep the body a little way off.
    [0.0, 0.06, 0.12].into_iter().find_map(|back_m| {
        let feet = held.feet - held.forward * back_m;
        let stance = probe.grounded(held.moved(rounded(feet) - held.feet))?;
        let at_wall = stance.moved(stance.forward * back_m);
        (probe.has_room(stance.feet) && hides(probe, &at_wall, class)).then_some(stance)
    })
}

/// Whether the wall has this class wherever an actor probes it, and is wide enough for a body. A
/// low wall may be higher to the sides, as one with a sloping top is.
fn hides(probe: &CoverProbe, stance: &Stance, class: WallClass) -> bool {
    let (radius_m, trace_radius_m) = (probe.body.radius_m, probe.cover.trace_radius_m);
    let beside = |right_m: f64| stance.moved(right_of(stance.forward) * right_m);
    let is_wide = |half_m: f64, height_m| {
        [-half_m, half_m].into_iter().all(|right_m| probe.is_walled(&beside(right_m), height_m))
    };
    [0.0, -trace_radius_m, trace_radius_m]
        .into_iter()
        .all(|right_m| probe.class(&beside(right_m)) == Some(class))
        && is_wide(0.6 * radius_m, probe.least_height_m(class))
        && is_wide(0.95 * radius_m, probe.waist_m())
}

/// Whether an actor's edge probe would find the wall gone, and not just bent.
fn is_at_edge(probe: &CoverProbe, stance: &Stance, out: DVec3) -> bool {
    let (cover, waist_m) = (probe.cover, probe.waist_m());
    let at_edge = stance.moved(out * (cover.edge_offset_m - 0.02));
    let length_m = cover.hold_distance_m + 1.75 * cover.edge_offset_m;
    let beyond = probe.ray(at_edge.feet + UP * waist_m, stance.forward, length_m);
    let is_bend = |normal: DVec3| -normal.dot(stance.forward) > cos_deg(cover.max_bend_deg + 1.0);
    !probe.is_walled(&at_edge, waist_m)
        && beyond.is_none_or(|hit| !heading(hit.normal).is_some_and(is_bend))
}

/// Whether a body can step out from the edge to aim: the way is clear, there is a floor, and the
/// line of fire is open.
fn can_step_out(probe: &CoverProbe, stance: &Stance, step: DVec3) -> bool {
    const STEPS: u32 = 7;
    let BodySettings { radius_m, step_height_m, standing_height_m, .. } = *probe.body;
    let take_step = |from: Stance, _| {
        let to = probe.grounded(from.moved(step / f64::from(STEPS)))?;
        ((to.feet.z - from.feet.z).abs() <= step_height_m).then_some(to)
    };
    let Some(out) = (0..STEPS).try_fold(*stance, take_step) else { return false };
    let waist = UP * probe.waist_m();
    let way = Cast::line(Purpose::Cover, stance.feet + waist, out.feet + waist);
    // An actor probes horizontally at hip and knee height, and anything but a slope blocks it.
    let looks_clear = |height_m: f64| {
        let hit =
            probe.ray(stance.feet + UP * height_m, step.normalize(), step.length() + radius_m);
        hit.is_none_or(|hit| hit.normal.z > 0.7)
    };
    probe.world.cast(way.with_radius(0.8 * radius_m)).is_none()
        && [0.0, KNEE_DROP_M]
            .into_iter()
            .all(|drop_m| looks_clear(standing_height_m / 2.0 - drop_m))
        && probe.has_room(out.feet)
        && can_shoot(probe, &out)
}

fn can_shoot(probe: &CoverProbe, stance: &Stance) -> bool {
    let muzzle = stance.feet + UP * probe.cover.muzzle_height_stand_m;
    probe.ray(muzzle, stance.forward, probe.body.radius_m + FIELD_OF_FIRE_M).is_none()
}

fn node(probe: &CoverProbe, stance: &Stance, class: WallClass, edge: Option<Side>) -> Node {
    let kind = if class == WallClass::Low { NodeKind::CrouchAndPeek } else { NodeKind::Stand };
    let height_m = Some((probe.top_m(stance, class) * 100.0).round() / 100.0);
    Node {
        edge,
        height_m,
        ..Node::new(rounded(stance.feet), rounded_heading(stance.forward), kind)
    }
}

/// Rounds to centimetres, which removes the numerical noise of the casts. The small bias makes
/// exact half centimetres always round the same way.
fn rounded(point: DVec3) -> DVec3 {
    (point * 100.0 + 1e-4).round() / 100.0 + 0.0
}

fn rounded_heading(forward: DVec3) -> DVec3 {
    ((forward * 1e4).round() + 0.0).normalize()
}
