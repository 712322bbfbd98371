//! Real levels, and files from other loaders' test suites.

use defilade_world::level::LevelError;
use glam::DVec3;
use serde_json::Value;

use crate::support::{load, shared_levels};

#[test]
#[ignore = "needs ../shared"]
fn shared_format_samples_give_the_expected_triangles() {
    let folder = shared_levels().join("formats");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, wanted) in expected["files"].as_object().unwrap() {
        let summary = match (wanted["expect"].as_str().unwrap(), load(&folder.join(name))) {
            ("refuse", Err(LevelError::Obj { .. })) => continue,
            ("load_or_refuse", Err(LevelError::Unsupported { .. })) => continue,
            ("load" | "load_or_refuse" | "no_triangles", Ok(triangles)) => triangles.summary(),
            (expect, result) => panic!("{name} should {expect}, but gave {result:?}"),
        };
        assert_eq!(summary.triangles, wanted["triangles"], "{name}");
        let area = wanted["area"].as_f64().unwrap_or(0.0);
        assert!((summary.area - area).abs() <= area * 1e-3, "{name}: {summary:?}");
        let corner = |key| serde_json::from_value::<[f64; 3]>(wanted[key].clone()).map(DVec3::from);
        match (summary.bounds, corner("min"), corner("max")) {
            (Some((min, max)), Ok(wanted_min), Ok(wanted_max)) => assert!(
                min.abs_diff_eq(wanted_min, 1e-4) && max.abs_diff_eq(wanted_max, 1e-4),
                "{name}: {summary:?}"
            ),
            (None, Err(_), Err(_)) => {}
            _ => panic!("{name}: {summary:?}"),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_levels_load_whole() {
    for (name, triangles) in [
        ("nav_test.obj", 1612),
        ("undulating.obj", 5202),
        ("dive_level.glb", 2245),
        ("zdm2.glb", 58772),
        ("pandora.obj.gz", 60810),
        ("kenney_wall-low.glb", 178),
        ("kenney_wall-high.glb", 208),
        ("kenney_platform.glb", 180),
    ] {
        assert_eq!(
            load(&shared_levels().join(name)).unwrap().summary().triangles,
            triangles,
            "{name}"
        );
    }
}
