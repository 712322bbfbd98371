//! Where the nodes of a stretch of wall go.

use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::KNEE_DROP_M;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_gameplay::space::{DVec3, Side, UP, cos_deg, heading, right_of};

use super::feel::{Class, Feeler, Stance};
use super::stretch::{FOLLOW_M, Stretch};

/// About how far apart the nodes of a low wall are.
pub(super) const SPACING_M: f64 = 1.5;

/// How far a shot from a node must get past its cover.
pub(super) const FIELD_OF_FIRE_M: f64 = 2.0;

/// The nodes that a stretch is good for.
pub(super) fn nodes(feeler: &Feeler, stretch: &Stretch) -> Vec<Node> {
    match stretch.class {
        Class::Low => {
            let [left_m, right_m] = Side::BOTH.map(|side| stretch.limit_m(side));
            let places_m = spread(left_m, right_m, feeler.body.radius_m);
            places_m.into_iter().filter_map(|place_m| low(feeler, stretch, place_m)).collect()
        }
        Class::High => {
            let ends = Side::BOTH.into_iter().filter(|side| stretch.ends(*side));
            ends.filter_map(|side| high(feeler, stretch, side)).collect()
        }
    }
}

/// A short wall is shared out evenly. A long one is never seen whole, so its places are fixed in
/// the world.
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

fn low(feeler: &Feeler, stretch: &Stretch, place_m: f64) -> Option<Node> {
    // A post, a seam or something behind the wall may spoil just the first choice.
    [0.0, 0.15, -0.15, 0.3, -0.3].into_iter().find_map(|nudge_m| {
        let stance = settle(feeler, stretch.at(place_m + nudge_m), Class::Low)?;
        can_shoot(feeler, &stance).then(|| node(feeler, &stance, Class::Low, None))
    })
}

fn high(feeler: &Feeler, stretch: &Stretch, side: Side) -> Option<Node> {
    let (radius_m, offset_m) = (feeler.body.radius_m, feeler.cover.edge_offset_m);
    let rest_m = radius_m.midpoint(offset_m).min(offset_m - 0.03);
    // A rounded or bevelled end goes on hiding a body past where its face ends.
    [0.0, 0.06, 0.12, 0.18].into_iter().find_map(|further_m| {
        let place_m = stretch.limit_m(side) + side.sign() * (further_m - rest_m);
        let stance = settle(feeler, stretch.at(place_m), Class::High)?;
        let out = right_of(stance.forward) * side.sign();
        let step = out * (rest_m + radius_m + feeler.cover.aim_edge_clearance_m);
        (is_at_edge(feeler, &stance, out) && can_step_out(feeler, &stance, step))
            .then(|| node(feeler, &stance, Class::High, Some(side)))
    })
}

/// Where a body that takes cover near `rough` is held, if it is hidden there.
fn settle(feeler: &Feeler, rough: Stance, class: Class) -> Option<Stance> {
    let reach_m = feeler.cover.enter_distance_m;
    let held = feeler.approach(feeler.grounded(rough)?.feet, rough.forward, reach_m)?;
    if held.forward.dot(rough.forward) < cos_deg(15.0) {
        return None;
    }
    // A plinth or a rib may keep the body a little way off.
    [0.0, 0.06, 0.12].into_iter().find_map(|back_m| {
        let feet = held.feet - held.forward * back_m;
        let stance = feeler.grounded(held.moved(rounded(feet) - held.feet))?;
        let at_wall = stance.moved(stance.forward * back_m);
        (feeler.has_room(stance.feet) && hides(feeler, &at_wall, class)).then_some(stance)
    })
}

/// Whether the wall is of this class where an actor feels it, and is wide enough for a body. To the
/// sides, a low wall may rise, as one with a sloping top does.
fn hides(feeler: &Feeler, stance: &Stance, class: Class) -> bool {
    let (radius_m, felt_m) = (feeler.body.radius_m, feeler.cover.trace_radius_m);
    let beside = |right_m: f64| stance.moved(right_of(stance.forward) * right_m);
    let is_wide = |half_m: f64, height_m| {
        [-half_m, half_m].into_iter().all(|right_m| feeler.is_walled(&beside(right_m), height_m))
    };
    [0.0, -felt_m, felt_m].into_iter().all(|right_m| feeler.class(&beside(right_m)) == Some(class))
        && is_wide(0.6 * radius_m, feeler.least_height_m(class))
        && is_wide(0.95 * radius_m, feeler.waist_m())
}

/// Whether an actor's edge probe would find the wall gone, and not just bent.
fn is_at_edge(feeler: &Feeler, stance: &Stance, out: DVec3) -> bool {
    let (cover, waist_m) = (feeler.cover, feeler.waist_m());
    let probe = stance.moved(out * (cover.edge_offset_m - 0.02));
    let length_m = cover.hold_distance_m + 1.75 * cover.edge_offset_m;
    let beyond = feeler.ray(probe.feet + UP * waist_m, stance.forward, length_m);
    let is_bend = |normal: DVec3| -normal.dot(stance.forward) > cos_deg(cover.max_bend_deg + 1.0);
    !feeler.is_walled(&probe, waist_m)
        && beyond.is_none_or(|hit| !heading(hit.normal).is_some_and(is_bend))
}

/// Whether the edge pose has a free way, a floor, and something to aim at.
fn can_step_out(feeler: &Feeler, stance: &Stance, step: DVec3) -> bool {
    const PACES: u32 = 7;
    let BodySettings { radius_m, step_height_m, standing_height_m, .. } = *feeler.body;
    let pace = |from: Stance, _| {
        let to = feeler.grounded(from.moved(step / f64::from(PACES)))?;
        ((to.feet.z - from.feet.z).abs() <= step_height_m).then_some(to)
    };
    let Some(out) = (0..PACES).try_fold(*stance, pace) else { return false };
    let waist = UP * feeler.waist_m();
    let way = Cast::line(Purpose::Cover, stance.feet + waist, out.feet + waist);
    // An actor looks level at its hips and knees, and minds all but a slope.
    let looks_clear = |height_m: f64| {
        let hit =
            feeler.ray(stance.feet + UP * height_m, step.normalize(), step.length() + radius_m);
        hit.is_none_or(|hit| hit.normal.z > 0.7)
    };
    feeler.world.cast(way.with_radius(0.8 * radius_m)).is_none()
        && [0.0, KNEE_DROP_M]
            .into_iter()
            .all(|drop_m| looks_clear(standing_height_m / 2.0 - drop_m))
        && feeler.has_room(out.feet)
        && can_shoot(feeler, &out)
}

fn can_shoot(feeler: &Feeler, stance: &Stance) -> bool {
    let muzzle = stance.feet + UP * feeler.cover.muzzle_height_stand_m;
    feeler.ray(muzzle, stance.forward, feeler.body.radius_m + FIELD_OF_FIRE_M).is_none()
}

fn node(feeler: &Feeler, stance: &Stance, class: Class, edge: Option<Side>) -> Node {
    let kind = if class == Class::Low { NodeKind::CrouchAndPeek } else { NodeKind::Stand };
    let height_m = Some((feeler.top_m(stance, class) * 100.0).round() / 100.0);
    Node {
        edge,
        height_m,
        ..Node::new(rounded(stance.feet), rounded_heading(stance.forward), kind)
    }
}

/// To centimetres, which drops the noise of the casts. The bias keeps half centimetres from going
/// either way.
fn rounded(point: DVec3) -> DVec3 {
    (point * 100.0 + 1e-4).round() / 100.0 + 0.0
}

fn rounded_heading(forward: DVec3) -> DVec3 {
    ((forward * 1e4).round() + 0.0).normalize()
}
