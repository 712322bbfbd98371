//! Rows of props that are cover. Every top is at least 6 cm from the limits of 70 and 146 cm, and
//! every gap is under 10 cm.

use fastrand::Rng;
use glam::DVec3;

use super::row::{PropKind, RandomLengths, Row};

pub(super) const KINDS: &[PropKind] = &[
    ("drums", |row, random| drums(row, random, 0.25, 0.35)),
    ("barrels", |row, random| drums(row, random, 0.35, 0.49)),
    ("hooped barrels", hooped_barrels),
    ("palisade", palisade),
    ("stacked logs", stacked_logs),
    ("thick log", thick_log),
    ("sandbags", sandbags),
    ("crates", crates),
    ("board fence", board_fence),
    ("picket fence", picket_fence),
    ("counter", counter),
    ("level pipes", level_pipes),
    ("upright pipes", upright_pipes),
    ("plinth", plinth),
    ("rounded top", rounded_top),
    ("jersey barriers", jersey_barriers),
    ("cars", cars),
    ("vans", vans),
];

/// How much the tops of the props in one row differ from the row's.
const TOP_JITTER_M: f64 = 0.03;

fn low_top(random: &mut Rng) -> f64 {
    random.between(0.76 + TOP_JITTER_M, 1.4 - TOP_JITTER_M)
}

fn any_top(random: &mut Rng) -> f64 {
    if random.bool() { low_top(random) } else { random.between(1.52 + TOP_JITTER_M, 2.6) }
}

fn drums(row: &mut Row, random: &mut Rng, least_m: f64, most_m: f64) {
    let (radius_m, top_m) = (random.between(least_m, most_m), low_top(random));
    upright_cylinders(row, random, radius_m, top_m, 0.09);
}

fn palisade(row: &mut Row, random: &mut Rng) {
    let (radius_m, top_m) = (random.between(0.07, 0.2), any_top(random));
    upright_cylinders(row, random, radius_m, top_m, 0.04);
}

fn upright_cylinders(row: &mut Row, random: &mut Rng, radius_m: f64, top_m: f64, gap_m: f64) {
    row.set_size(2.0 * radius_m, top_m);
    row.fill(0.0..gap_m, random, |row, random, x| {
        let own_m = radius_m + random.jitter(0.01);
        let base = [x + own_m, radius_m + random.jitter(0.025), 0.0];
        row.cylinder(base, DVec3::Z, own_m, top_m + random.jitter(TOP_JITTER_M));
        row.end_radius_m = own_m;
        2.0 * own_m
    });
}

fn hooped_barrels(row: &mut Row, random: &mut Rng) {
    let (radius_m, top_m) = (random.between(0.27, 0.5), low_top(random));
    let hoop_m = random.between(0.01, 0.03);
    let hoop_heights = [random.between(0.15, 0.35), random.between(0.55, 0.85)];
    row.set_size(2.0 * radius_m, top_m);
    (row.end_radius_m, row.end_recess_m) = (radius_m, hoop_m);
    row.fill(0.0..0.06, random, |row, random, x| {
        let (x, y) = (x + radius_m, radius_m + random.jitter(0.025));
        row.cylinder([x, y, 0.0], DVec3::Z, radius_m - hoop_m, top_m);
        for share in hoop_heights {
            row.cylinder([x, y, share * top_m], DVec3::Z, radius_m, 0.05);
        }
        2.0 * radius_m
    });
}

fn stacked_logs(row: &mut Row, random: &mut Rng) {
    let top_m = any_top(random);
    let count = (top_m / random.between(0.16, 0.36)).round();
    let radius_m = top_m / count / 2.0;
    row.set_size(2.0 * radius_m, top_m);
    for layer in 0..count as u32 {
        let z = radius_m * f64::from(2 * layer + 1);
        let base = [0.0, radius_m + random.jitter(0.02), z];
        row.cylinder(base, DVec3::X, radius_m + 0.005, row.length_m);
    }
}

fn thick_log(row: &mut Row, random: &mut Rng) {
    let top_m = low_top(random);
    row.set_size(top_m, top_m);
    row.cylinder([0.0, top_m / 2.0, top_m / 2.0], DVec3::X, top_m / 2.0, row.length_m);
}

fn sandbags(row: &mut Row, random: &mut Rng) {
    let (top_m, depth_m) = (low_top(random), random.between(0.3, 0.5));
    let layers = (top_m / random.between(0.15, 0.22)).round();
    let bags = (row.length_m / random.between(0.5, 0.7)).round();
    let (bag_m, layer_m) = (row.length_m / bags, top_m / layers);
    row.set_size(depth_m, top_m);
    row.end_recess_m = 0.05;
    for layer in 0..layers as u32 {
        // Every other layer is shifted by half a bag, and so starts and ends with a half.
        let shift = f64::from(layer % 2) / 2.0;
        for bag in 0..bags as u32 + layer % 2 {
            let [start, end] =
                [bag, bag + 1].map(|at| (f64::from(at) - shift).clamp(0.0, bags) * bag_m);
            let min = DVec3::new(start, random.jitter(0.03), f64::from(layer) * layer_m);
            sandbag(row, random, min, DVec3::new(end - start, depth_m, layer_m));
        }
    }
}

/// A cushion that is widest at half its height.
fn sandbag(row: &mut Row, random: &mut Rng, min: DVec3, size: DVec3) {
    let mut points = Vec::new();
    for (z, inset_m) in [(0.0, 0.04), (size.z / 2.0, 0.0), (size.z, 0.04)] {
        for x in [inset_m, size.x - inset_m] {
            for y in [inset_m + 0.03, size.y - inset_m - 0.03] {
                points.push([x, y + random.jitter(0.015), z]);
            }
        }
        for y in [inset_m, size.y - inset_m] {
            points.push([size.x * random.between(0.3, 0.7), y + random.jitter(0.015), z]);
        }
    }
    row.hull(points.into_iter().map(|point| (min + DVec3::from(point)).to_array()));
}

fn crates(row: &mut Row, random: &mut Rng) {
    let (side_m, top_m) = (random.between(0.5, 1.2), any_top(random));
    row.set_size(side_m, top_m);
    row.end_recess_m = 0.03;
    row.fill(0.0..0.05, random, |row, random, x| {
        let (own_m, y) = (side_m + random.jitter(0.03), random.jitter(0.04));
        let top_m = top_m + random.jitter(TOP_JITTER_M);
        row.turned_block(x..x + own_m, y..y + own_m, 0.0..top_m, random.jitter(2.0));
        own_m
    });
}

fn board_fence(row: &mut Row, random: &mut Rng) {
    let (top_m, board_m) = (any_top(random), random.between(0.14, 0.3));
    let slit_m = random.between(0.01, (board_m / 2.0).min(0.09));
    row.set_size(0.11, top_m);
    let mut z = top_m;
    while z > 0.05 {
        let y = random.jitter(0.005);
        row.block(0.0..row.length_m, y..y + 0.03, (z - board_m).max(0.0)..z);
        z -= board_m + slit_m;
    }
    for x in [0.0, row.length_m / 2.0, row.length_m - 0.08] {
        row.block(x..x + 0.08, 0.03..0.11, 0.0..top_m);
    }
}

fn picket_fence(row: &mut Row, random: &mut Rng) {
    let (top_m, picket_m) = (any_top(random), random.between(0.08, 0.2));
    let slit_m = random.between(0.01, (picket_m / 2.0).min(0.09));
    row.set_size(0.06, top_m);
    row.fill(0.8 * slit_m..slit_m, random, |row, random, x| {
        let top_m = top_m + random.jitter(TOP_JITTER_M);
        row.turned_block(x..x + picket_m, 0.0..0.02, 0.03..top_m, random.jitter(3.0));
        picket_m
    });
    for z in [0.2, top_m - 0.25] {
        row.block(0.0..row.length_m, 0.02..0.06, z..z + 0.07);
    }
}

fn counter(row: &mut Row, random: &mut Rng) {
    let (top_m, overhang_m) = (random.between(0.85, 1.25), random.between(0.03, 0.3));
    let depth_m = overhang_m + random.between(0.4, 0.7);
    let underside_m = top_m - random.between(0.03, 0.08);
    row.set_size(depth_m, top_m);
    row.block(0.0..row.length_m, overhang_m..depth_m, 0.0..underside_m);
    row.block(0.0..row.length_m, 0.0..depth_m, underside_m..top_m);
}

/// A plain wall whose face is `setback_m` behind the row's front. Returns its height.
fn wall(row: &mut Row, random: &mut Rng, setback_m: f64) -> f64 {
    let (top_m, depth_m) = (any_top(random), setback_m + random.between(0.2, 0.5));
    row.set_size(depth_m, top_m);
    row.block(0.0..row.length_m, setback_m..depth_m, 0.0..top_m);
    top_m
}

fn level_pipes(row: &mut Row, random: &mut Rng) {
    let radius_m = random.between(0.025, 0.08);
    let top_m = wall(row, random, 2.0 * radius_m);
    for _ in 0..random.u8(1..=3) {
        let z = random.between(0.2, top_m.min(1.6) - radius_m);
        row.cylinder([0.0, radius_m, z], DVec3::X, radius_m, row.length_m);
    }
}

fn upright_pipes(row: &mut Row, random: &mut Rng) {
    let radius_m = random.between(0.025, 0.07);
    let top_m = wall(row, random, 2.0 * radius_m);
    let mut x = random.between(0.2, 1.5);
    while x < row.length_m - radius_m {
        row.cylinder([x, radius_m, 0.0], DVec3::Z, radius_m, top_m);
        x += random.between(0.8, 2.5);
    }
}

fn plinth(row: &mut Row, random: &mut Rng) {
    let ledge_m = random.between(0.03, 0.15);
    let top_m = wall(row, random, ledge_m);
    row.block(0.0..row.length_m, 0.0..ledge_m, 0.0..random.between(0.1, top_m.min(1.0) - 0.1));
}

fn rounded_top(row: &mut Row, random: &mut Rng) {
    let (top_m, radius_m) = (any_top(random), random.between(0.1, 0.3));
    row.set_size(2.0 * radius_m, top_m);
    row.block(0.0..row.length_m, 0.0..2.0 * radius_m, 0.0..top_m - radius_m);
    row.cylinder([0.0, radius_m, top_m - radius_m], DVec3::X, radius_m, row.length_m);
}

fn jersey_barriers(row: &mut Row, random: &mut Rng) {
    let (top_m, barrier_m) = (random.between(0.81, 1.07), random.between(1.5, 3.0));
    row.set_size(0.6, top_m);
    row.fill(0.0..0.09, random, |row, random, x| {
        let shift_m = random.jitter(0.03);
        let foot = [[0.0, 0.0], [0.0, 0.08], [0.18, 0.33], [0.42, 0.33], [0.6, 0.08], [0.6, 0.0]];
        let stem = [[0.18, 0.33], [0.23, top_m], [0.37, top_m], [0.42, 0.33]];
        row.prism(x..x + barrier_m, &foot.map(|[y, z]| [y + shift_m, z]));
        row.prism(x..x + barrier_m, &stem.map(|[y, z]| [y + shift_m, z]));
        barrier_m
    });
}

/// The part of a vehicle above its waist.
struct Cabin {
    top_m: f64,
    /// How far its foot is from each end of the vehicle, as a share of the length.
    inset: f64,
    /// How much shorter the roof is than the foot, at each end.
    rake_m: f64,
}

fn cars(row: &mut Row, random: &mut Rng) {
    let cabin = Cabin { top_m: random.between(1.25, 1.4), inset: 0.22, rake_m: 0.45 };
    vehicles(row, random, &cabin);
}

fn vans(row: &mut Row, random: &mut Rng) {
    let cabin = Cabin { top_m: random.between(1.8, 2.4), inset: 0.0, rake_m: 0.03 };
    vehicles(row, random, &cabin);
}

fn vehicles(row: &mut Row, random: &mut Rng, cabin: &Cabin) {
    let length_m = if random.bool() { random.between(3.2, 3.45) } else { random.between(4.0, 5.2) };
    let (width_m, waist_m) = (random.between(1.6, 1.9), random.between(0.82, 1.0));
    let (sill_m, lean_m) = (random.between(0.15, 0.3), random.between(0.08, 0.2));
    row.set_size(width_m, cabin.top_m);
    row.end_recess_m = 0.03;
    row.fill(0.0..0.06, random, |row, random, x| {
        let y = random.jitter(0.04);
        let outline = |[end_m, side_m, z]: [f64; 3]| {
            let (ends, sides) = ([end_m, length_m - end_m], [side_m, width_m - side_m]);
            ends.into_iter().flat_map(move |end| sides.map(|side| [x + end, y + side, z]))
        };
        let body = [[0.08, 0.06, sill_m], [0.0, 0.0, 0.55], [0.03, 0.04, waist_m]];
        row.hull(body.into_iter().flat_map(outline));
        let foot_m = 0.03 + cabin.inset * length_m;
        let roof = [foot_m + cabin.rake_m, 0.04 + lean_m, cabin.top_m];
        row.hull([[foot_m, 0.04, waist_m], roof].into_iter().flat_map(outline));
        for axle_m in [0.7, length_m - 0.7] {
            for side_m in [-0.01, width_m - 0.19] {
                row.cylinder([x + axle_m, y + side_m, 0.32], DVec3::Y, 0.32, 0.2);
            }
        }
        length_m
    });
}
