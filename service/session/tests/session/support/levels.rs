//! The real levels, which lie beside the checkout.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use defilade_gameplay::body::BodySettings;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_proto::v1::{self, Level, mesh};
use defilade_session::{HostedLevel, Limits, Meshes};
use defilade_world::level::{self, LevelLimits};
use defilade_world::{Coordinates, Mesh, World};
use fastrand::Rng;
use glam::DVec3;

/// Meshes by name, which stands in for the hash of an upload.
#[derive(Clone, Default)]
pub(super) struct MeshStore(BTreeMap<String, Arc<Mesh>>);

impl MeshStore {
    pub(super) fn add(&mut self, hash: &str, file: &[u8]) {
        let triangles = level::parse(file, &LevelLimits::default()).unwrap();
        self.0.insert(hash.to_owned(), Arc::new(Mesh::new(triangles)));
    }
}

impl Meshes for MeshStore {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.0.get(hash).cloned()
    }
}

pub(crate) struct RealLevel {
    pub(crate) name: &'static str,
    /// In `z_up`.
    pub(crate) triangles: Vec<[DVec3; 3]>,
    mesh: Arc<Mesh>,
    scale: f64,
}

impl RealLevel {
    pub(crate) const NAMES: [&str; 5] =
        ["nav_test.obj", "undulating.obj", "dive_level.glb", "zdm2.glb", "pandora.obj.gz"];

    pub(crate) fn load(name: &'static str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/levels").join(name);
        let bytes = level::read_file(&path).unwrap();
        let mesh = Arc::new(Mesh::new(level::parse(&bytes, &LevelLimits::default()).unwrap()));
        let scale = if name.starts_with("pandora") { 0.05 } else { 1.0 };
        let place = |corner: DVec3| Coordinates::Godot.point_in(corner * scale);
        let triangles = mesh.triangles().iter().map(|corners| corners.map(place)).collect();
        Self { name, triangles, mesh, scale }
    }

    /// Places where a body can stand, spread evenly over the level's gentle ground.
    pub(crate) fn standing_places(&self, count: usize, random: &mut Rng) -> Vec<DVec3> {
        let meshes = Arc::new(self.meshes());
        let level =
            HostedLevel::new(&self.describe(), Coordinates::ZUp, meshes, &Limits::default());
        let level = level.unwrap();
        let areas_so_far = self.triangles.iter().scan(0.0, |sum, &[a, b, c]| {
            let normal = (b - a).cross(c - a);
            *sum += if normal.z > 0.9 * normal.length() { normal.length() } else { 0.0 };
            Some(*sum)
        });
        let areas_so_far: Vec<f64> = areas_so_far.collect();
        let points = (0..count * 1000).map(|_| {
            let area = random.f64() * areas_so_far[areas_so_far.len() - 1];
            let [a, b, c] = self.triangles[areas_so_far.partition_point(|sum| *sum < area)];
            a.lerp(b.lerp(c, random.f64()), random.f64().sqrt())
        });
        let places = points.filter_map(|point| footing(level.world(), point));
        let places: Vec<_> = places.take(count).collect();
        assert_eq!(places.len(), count, "{} has too little room to stand", self.name);
        places
    }

    pub(super) fn meshes(&self) -> MeshStore {
        MeshStore([(self.name.to_owned(), Arc::clone(&self.mesh))].into())
    }

    pub(super) fn describe(&self) -> Level {
        let scaling = Some(mesh::Scaling::Scale(self.scale));
        let mesh = v1::Mesh { hash: self.name.into(), scaling, ..Default::default() };
        Level { mesh: Some(mesh), ..Level::default() }
    }
}

/// Where the feet of a standing body rest over a point of the ground, if it has room there.
fn footing(world: &World, ground: DVec3) -> Option<DVec3> {
    let BodySettings { radius_m, standing_height_m, .. } = BodySettings::default();
    let drop_m = standing_height_m + 0.1 - 2.0 * radius_m;
    let head = ground + DVec3::Z * (drop_m + radius_m);
    let cast = Cast::ray(Purpose::Cover, head, DVec3::NEG_Z, drop_m + 0.01).with_radius(radius_m);
    let hit =
        world.cast(cast).filter(|hit| hit.distance_m > drop_m - 0.05 && hit.normal.z > 0.9)?;
    Some(cast.at(hit.distance_m) - DVec3::Z * radius_m)
}
