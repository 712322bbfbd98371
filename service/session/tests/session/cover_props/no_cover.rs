//! Things that are no cover, and the attempts to take cover at them.

use defilade_gameplay::space::turned;
use defilade_proto::v1::{self, CoverPhase};
use fastrand::Rng;
use glam::DVec3;

use super::case::{Case, Failure, Fault, Player, require};
use super::row::{PropKind, RandomLengths, Row};
use crate::support::*;

pub(super) const KINDS: &[PropKind] = &[
    ("level rails", level_rails),
    ("balusters", |row, random| balusters(row, random, 0.11, 0.2)),
    ("close balusters", |row, random| balusters(row, random, 0.07, 0.095)),
    ("tables", tables),
    ("bank", bank),
    ("stairs", stairs),
    ("stones", stones),
];

/// Presses the button, walks into the row, and crouches into it, each time from the start.
pub(super) fn play(case: &Case) -> Result<(), Failure> {
    let walk = || input("hero").moving(case.row.world_direction(case.heading));
    let attempts = [
        ("the button", input("hero").holding(|down| down.cover = true), 0.3),
        ("walking", walk(), 0.9),
        ("crouching", walk().holding(|down| down.crouch = true), 1.6),
    ];
    let mut marked = Ok(());
    for (attempt, input, seconds) in attempts {
        let mut player = Player::start(case, [v1::Spawn { cover_target: true, ..case.hero() }]);
        player.input(attempt, input);
        for _ in 0..case.ticks(seconds) {
            player.tick();
            let (cover, feet) = (player.cover(), player.feet());
            let detail = || format!("{attempt}, at {feet:.2}");
            require(cover.phase() == CoverPhase::Normal, Fault::Taken, detail)?;
            let is_marked = cover.target.is_some_and(|target| target.aimed);
            marked = marked.and_then(|()| require(!is_marked, Fault::Marked, detail));
        }
    }
    marked
}

/// Posts and a handrail. Returns the height of the rail.
fn railing(row: &mut Row, random: &mut Rng) -> f64 {
    let top_m = random.between(0.85, 1.2);
    row.set_size(0.05, top_m);
    let spans = (row.length_m / random.between(1.2, 2.0)).round();
    for post in 0..=spans as u32 {
        let x = row.length_m * f64::from(post) / spans;
        row.cylinder([x, 0.025, 0.0], DVec3::Z, 0.025, top_m);
    }
    row.cylinder([0.0, 0.025, top_m], DVec3::X, 0.025, row.length_m);
    top_m
}

fn level_rails(row: &mut Row, random: &mut Rng) {
    let (top_m, rails) = (railing(row, random), random.u32(2..=4));
    let radius_m = random.between(0.015, 0.03);
    for rail in 1..rails {
        let z = top_m * f64::from(rail) / f64::from(rails);
        row.cylinder([0.0, 0.025, z], DVec3::X, radius_m, row.length_m);
    }
}

fn balusters(row: &mut Row, random: &mut Rng, least_gap_m: f64, most_gap_m: f64) {
    let (top_m, width_m) = (railing(row, random), random.between(0.012, 0.025));
    let gap_m = random.between(least_gap_m, most_gap_m);
    row.block(0.0..row.length_m, 0.01..0.04, 0.08..0.12);
    row.fill(gap_m..gap_m, random, |row, _, x| {
        row.block(x..x + width_m, 0.015..0.015 + width_m, 0.1..top_m);
        width_m
    });
}

fn tables(row: &mut Row, random: &mut Rng) {
    let (top_m, depth_m) = (random.between(0.72, 1.05), random.between(0.6, 1.0));
    let (table_m, underside_m) = (random.between(1.2, 2.2), top_m - random.between(0.03, 0.12));
    row.set_size(depth_m, top_m);
    row.fill(0.0..0.05, random, |row, _, x| {
        row.block(x..x + table_m, 0.0..depth_m, underside_m..top_m);
        for x in [x + 0.05, x + table_m - 0.11] {
            for y in [0.05, depth_m - 0.11] {
                row.block(x..x + 0.06, y..y + 0.06, 0.0..underside_m);
            }
        }
        table_m
    });
}

/// A slope of 60 degrees leans by exactly the limit of 30, so the steepest is a degree short of it.
fn bank(row: &mut Row, random: &mut Rng) {
    let top_m = random.between(0.9, 2.5);
    let [rise, run, _] = turned(DVec3::Y, random.between(35.0, 59.0)).to_array();
    let run_m = top_m * run / rise;
    let depth_m = 2.0 * run_m + 1.0;
    row.set_size(depth_m, top_m);
    let section = [[0.0, 0.0], [run_m, top_m], [run_m + 1.0, top_m], [depth_m, 0.0]];
    row.prism(0.0..row.length_m, &section);
}

fn stairs(row: &mut Row, random: &mut Rng) {
    let (rise_m, tread_m) = (random.between(0.14, 0.22), random.between(0.22, 0.32));
    let steps = random.u32(6..=12);
    row.set_size(6.0, rise_m * f64::from(steps));
    for step in (0..steps).map(f64::from) {
        row.block(0.0..row.length_m, step * tread_m..6.0, step * rise_m..(step + 1.0) * rise_m);
    }
}

fn stones(row: &mut Row, random: &mut Rng) {
    let top_m = random.between(0.4, 0.6);
    row.set_size(0.6, top_m);
    row.fill(0.0..0.09, random, |row, random, x| {
        let width_m = random.between(0.4, 0.9);
        let mut points = Vec::new();
        for (z, inset_m) in [(0.0, 0.0), (top_m, 0.06)] {
            for x in [x + inset_m, x + width_m - inset_m] {
                for y in [inset_m, 0.6 - inset_m] {
                    points.push([x, y + random.jitter(0.05), z + random.jitter(0.04)]);
                }
            }
        }
        row.hull(points);
        width_m
    });
}
