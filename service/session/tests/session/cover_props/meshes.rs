//! Rows of the modelled props that lie beside the checkout.

use std::path::Path;

use fastrand::Rng;
use glam::DVec3;

use super::row::{PropKind, RandomLengths, Row};

/// The scales keep every top at least 6 cm from the limits of 70 and 146 cm.
#[rustfmt::skip]
pub(super) const KINDS: &[PropKind] = &[
    ("barrel", |row, random| Model::round("barrel", 1.02).fill(row, random, 0.85, 1.0)),
    ("oil drum", |row, random| {
        Model { origin_height_m: 0.5, ..Model::round("oil_drum", 1.0) }.fill(row, random, 0.78, 1.0)
    }),
    ("crate", |row, random| Model::new("crate", [1.0; 3]).fill(row, random, 0.8, 1.35)),
    ("trunk", |row, random| Model::new("trunk", [1.5, 1.3, 1.0]).fill(row, random, 0.85, 1.05)),
    ("gravestone", |row, random| {
        Model::new("gravestone", [1.4, 0.4, 1.6]).fill(row, random, 0.65, 0.87)
    }),
    ("stone wall", |row, random| Model::wall("stone_wall").fill(row, random, 0.45, 0.75)),
    ("cracked wall", |row, random| Model::wall("cracked_wall").fill(row, random, 0.45, 0.75)),
    ("timbered wall", |row, random| Model::wall("timbered_wall").fill(row, random, 0.45, 0.75)),
    ("dumpster", |row, random| {
        let dumpster = Model::new("dumpster", [0.566, 0.353, 0.317]);
        Model { end_recess_m: 0.035, ..dumpster }.fill(row, random, 3.4, 3.8)
    }),
    ("car", |row, random| {
        let car = Model::new("car", [0.938, 0.419, 0.338]);
        // The model has no wheels. It is lifted as if it had, which takes its wings clear of 70 cm.
        Model { origin_height_m: 0.055, yaw_deg: 90.0, end_recess_m: 0.035, ..car }
            .fill(row, random, 5.0, 5.4);
        // The bonnet is low and the cabin is high.
        row.top_m = None;
    }),
];

/// A file and its measures, before it is scaled.
struct Model {
    file: &'static str,
    /// Along the row, across it, and up.
    size_m: DVec3,
    origin_height_m: f64,
    /// The turn that lays it along the row.
    yaw_deg: f64,
    is_round: bool,
    /// How far inside its furthest point it ends at waist height.
    end_recess_m: f64,
}

impl Model {
    fn new(file: &'static str, size_m: [f64; 3]) -> Self {
        Self {
            file,
            size_m: size_m.into(),
            origin_height_m: 0.0,
            yaw_deg: 0.0,
            is_round: false,
            end_recess_m: 0.0,
        }
    }

    fn round(file: &'static str, top_m: f64) -> Self {
        Self { is_round: true, end_recess_m: 0.05, ..Self::new(file, [1.0, 1.0, top_m]) }
    }

    fn wall(file: &'static str) -> Self {
        Self::new(file, [4.0, 1.0, 4.0])
    }

    fn fill(&self, row: &mut Row, random: &mut Rng, least_scale: f64, most_scale: f64) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/levels/props");
        let path = folder.join(self.file).with_extension("obj");
        row.use_mesh(self.file, std::fs::read_to_string(path).unwrap());
        let scale = random.between(least_scale, most_scale);
        let size_m = self.size_m * scale;
        row.set_size(size_m.y, size_m.z);
        row.end_recess_m = self.end_recess_m * scale;
        row.end_radius_m = if self.is_round { size_m.x / 2.0 } else { 0.0 };
        row.fill(0.0..0.05, random, |row, random, x| {
            let y = size_m.y / 2.0 + random.jitter(0.025);
            let yaw_deg = self.yaw_deg + random.jitter(if self.is_round { 180.0 } else { 1.5 });
            row.mesh([x + size_m.x / 2.0, y, self.origin_height_m * scale], scale, yaw_deg);
            size_m.x
        });
    }
}
