//! The levels that are played in.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use defilade::bench::Arena;
use defilade::demo;
use defilade_sdk::v1::{self, Level, Open, Shape, shape};
use defilade_world::{LevelLimits, level};
use fastrand::Rng;
use glam::DVec3;

const BOXES: u32 = 2000;
const GRID_M: f64 = 6.0;
const ROW: u32 = 45;

/// Turned boxes, low and high, on a jittered grid. Each is long enough to move along.
pub(crate) fn boxes() -> Arena {
    let mut random = Rng::with_seed(1);
    let wall = |number: u32| {
        let mut between = |least: f64, most: f64| least + (most - least) * random.f64();
        let [x, z] =
            [number % ROW, number / ROW].map(|it| f64::from(it) * GRID_M + between(2.5, 3.5));
        let (length, turn) = (between(3.4, 4.0), between(0.0, std::f64::consts::TAU));
        let height = if number.is_multiple_of(2) { 1.1 } else { 2.5 };
        let solid = v1::Box {
            center: Some([x, height / 2.0, z].into()),
            size: Some([length, height, 0.5].into()),
            forward: Some([turn.cos(), 0.0, turn.sin()].into()),
            ..Default::default()
        };
        Shape {
            id: number.to_string(),
            geometry: Some(shape::Geometry::Box(solid)),
            ..Shape::default()
        }
    };
    let side = f64::from(ROW) * GRID_M;
    let ground = Shape::block("ground", [0.0, -1.0, 0.0], [side, 0.0, side]);
    Arena::of_level(Level {
        shapes: (0..BOXES).map(wall).chain([ground]).collect(),
        ..Level::default()
    })
}

/// One mesh of ten copies of a level, side by side, written to `folder`.
pub(crate) fn tenfold(file: &Path, folder: &Path) -> anyhow::Result<Arena> {
    let triangles = level::parse(&level::read_file(file)?, &LevelLimits::default())?;
    let (min, max) = triangles.summary().bounds.unwrap_or_default();
    let ((vertices, corners), mut text) = (triangles.indexed(), String::new());
    for copy in 0..10_u32 {
        let shift = (max - min) * 1.01 * DVec3::new(f64::from(copy % 5), 0.0, f64::from(copy / 5));
        for DVec3 { x, y, z } in vertices.iter().map(|vertex| vertex + shift) {
            writeln!(text, "v {x} {y} {z}")?;
        }
        for triangle in corners {
            let [a, b, c] = triangle.map(|it| it as usize + 1 + copy as usize * vertices.len());
            writeln!(text, "f {a} {b} {c}")?;
        }
    }
    let path = folder.join("tenfold.obj");
    fs::write(&path, text)?;
    Arena::of_file(&path, v1::Mesh::default())
}

pub(crate) fn demo_arena() -> Arena {
    let Open { coordinates, level, .. } = demo::opening();
    Arena { open: Open { coordinates, level, ..Open::default() }, ..Arena::default() }
}
