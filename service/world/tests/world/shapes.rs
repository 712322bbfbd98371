//! Conventions, and changes to a world.

use defilade_gameplay::probe::ObjectId;
use defilade_world::{Coordinates, Geometry, Pose, Shape, ShapeError, World};
use fastrand::Rng;
use glam::{DQuat, DVec3, dvec3};

use crate::support::{any_point, block, floor, ray, world_of};

const FIRST: ObjectId = ObjectId(0);

#[test]
fn right_forward_and_up_keep_their_meaning() {
    for (coordinates, axes, metre) in [
        (Coordinates::Unreal, [DVec3::Y, DVec3::X, DVec3::Z], 100.0),
        (Coordinates::Unity, [DVec3::X, DVec3::Z, DVec3::Y], 1.0),
        (Coordinates::Godot, [DVec3::X, DVec3::NEG_Z, DVec3::Y], 1.0),
        (Coordinates::ZUp, [DVec3::X, DVec3::Y, DVec3::Z], 1.0),
    ] {
        for (outer, inner) in axes.into_iter().zip(DVec3::AXES) {
            assert_eq!(
                (coordinates.direction_in(outer), coordinates.direction_out(inner)),
                (inner, outer)
            );
            assert_eq!(
                (coordinates.point_in(outer * metre), coordinates.point_out(inner)),
                (inner, outer * metre)
            );
        }
        assert_eq!((coordinates.length_in(metre), coordinates.length_out(1.0)), (1.0, metre));
        for zero in [DVec3::ZERO, -DVec3::ZERO] {
            assert_eq!(coordinates.point_out(zero).is_negative_bitmask(), 0);
            assert!(coordinates.length_out(zero.x).is_sign_positive());
        }
    }
}

#[test]
fn a_pose_looks_where_it_is_told() {
    let rotation =
        Pose::looking(DVec3::ZERO, DVec3::X * 3.0, dvec3(0.5, 0.0, 1.0)).unwrap().rotation;
    assert!((rotation * DVec3::Y).abs_diff_eq(DVec3::X, 1e-12));
    assert!((rotation * DVec3::Z).abs_diff_eq(DVec3::Z, 1e-12));
    for forward in [DVec3::ZERO, DVec3::Z, DVec3::NAN] {
        assert_eq!(Pose::looking(DVec3::ZERO, forward, DVec3::Z), None);
    }
}

#[test]
fn a_bad_change_is_refused_and_changes_nothing() {
    let mut world = world_of([floor()]);
    let flat = vec![DVec3::ZERO, DVec3::X, DVec3::Y, dvec3(1.0, 1.0, 0.0)];
    for (geometry, wanted) in [
        (Geometry::Box { size: dvec3(1.0, 0.0, 1.0) }, "size is 0"),
        (Geometry::Cylinder { radius_m: f64::NAN, height_m: 1.0 }, "radius is NaN"),
        (Geometry::Hull { points: flat.into() }, "not in one plane"),
        (Geometry::Hull { points: Vec::new().into() }, "not in one plane"),
        (Geometry::Hull { points: vec![DVec3::INFINITY; 4].into() }, "coordinate inf"),
        (Geometry::Hull { points: vec![DVec3::X; 2000].into() }, "limit is 1024"),
    ] {
        let error = world.add(ObjectId(1), Shape::fixed(geometry, Pose::default())).unwrap_err();
        assert!(error.to_string().contains(wanted), "{error}");
    }
    assert_eq!(world.add(FIRST, floor()), Err(ShapeError::DuplicateId(FIRST)));
    assert_eq!(world.remove(ObjectId(1)), Err(ShapeError::UnknownId(ObjectId(1))));
    assert!(world.place(FIRST, Pose::at(DVec3::NAN)).is_err());
    assert!(world.set_velocity(FIRST, DVec3::INFINITY).is_err());
    world.advance(1.0);
    assert_eq!((world.len(), world.pose(FIRST)), (1, Some(floor().pose)));
}

#[test]
fn a_hit_has_the_velocity_of_this_ticks_move() {
    let mut world = world_of([block([-3.0, -3.0, -1.0], [3.0, 3.0, 1.0])]);
    let velocity_after = |world: &mut World, dt| {
        world.advance(dt);
        let above = world.pose(FIRST).unwrap().position + dvec3(2.0, 0.0, 3.0);
        world.cast(ray(above, DVec3::NEG_Z, 5.0)).unwrap().velocity
    };

    world.set_velocity(FIRST, DVec3::X).unwrap();
    assert_eq!(velocity_after(&mut world, 0.5), DVec3::X);
    world.set_velocity(FIRST, DVec3::ZERO).unwrap();
    assert_eq!(velocity_after(&mut world, 0.5), DVec3::ZERO);

    world.place(FIRST, Pose::default()).unwrap();
    assert_eq!(velocity_after(&mut world, 0.0), DVec3::ZERO);
    assert_eq!(velocity_after(&mut world, 0.25), DVec3::X * -2.0);

    world.place(FIRST, Pose { rotation: DQuat::from_rotation_z(0.01), ..Pose::default() }).unwrap();
    assert!(velocity_after(&mut world, 0.01).abs_diff_eq(DVec3::Y * 2.0, 0.02));
    assert_eq!(velocity_after(&mut world, 0.01), DVec3::ZERO);

    world.place(FIRST, Pose::at(DVec3::X * 5.1)).unwrap();
    assert_eq!(velocity_after(&mut world, 0.1), DVec3::ZERO);
}

#[test]
fn a_world_that_fills_and_empties_holds_just_its_shapes() {
    let mut random = Rng::with_seed(1);
    let mut world = World::default();
    for _ in 0..3000 {
        let id = random.u8(..5);
        let (x, y) = (f64::from(id) * 2.0, random.f64());
        if world.remove(ObjectId(id.into())).is_err() {
            world.add(ObjectId(id.into()), block([x - 0.5, y, -1.0], [x + 0.5, 2.0, 1.0])).unwrap();
        }
        world.advance(0.1);
        for id in 0..5_u8 {
            let hit = world.cast(ray([f64::from(id) * 2.0, -1.0, 0.0], DVec3::Y, 5.0));
            let id = ObjectId(id.into());
            assert_eq!(hit.map(|hit| hit.object), world.pose(id).map(|_| id));
        }
    }
}

#[test]
fn a_hull_holds_its_points_however_they_repeat_and_line_up() {
    let mut random = Rng::with_seed(1);
    let mut solid = 0;
    for _ in 0..1000 {
        let on_grid = |_| any_point(&mut random, 1.5).round() * dvec3(10.0, 0.3, 1.0) + 5000.0;
        let points: Vec<_> = (0..4 + solid % 30).map(on_grid).collect();
        let mut world = World::default();
        match world.add(
            FIRST,
            Shape::fixed(Geometry::Hull { points: points.clone().into() }, Pose::default()),
        ) {
            Ok(()) => solid += 1,
            Err(error) => assert!(error == ShapeError::FlatHull && points.len() < 10, "{points:?}"),
        }
        for point in points.iter().filter(|_| !world.is_empty()) {
            let hit = world.cast(ray(*point, DVec3::Z, 0.0).with_radius(0.001));
            assert!(hit.is_some_and(|hit| hit.started_inside), "{point} of {points:?}");
        }
    }
    assert!(solid > 900);
}
