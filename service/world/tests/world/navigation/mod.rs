//! The navmesh and its paths.

mod walk;

use defilade_gameplay::probe::ObjectId;
use defilade_world::nav::{Navmesh, TileCache, TooLarge, Walker};
use defilade_world::{Geometry, Pose, Shape, World};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use self::walk::walk;
use crate::support::{any_point, any_shape, block, floor, world_of};

const MAX_TILES: usize = 2048;

fn bake_in(world: &World, tile_cache: &TileCache) -> Result<Navmesh, TooLarge> {
    Navmesh::bake(world, Walker::default(), tile_cache, MAX_TILES, |_, _| {})
}

fn bake(world: &World) -> Navmesh {
    bake_in(world, &TileCache::default()).unwrap()
}

fn length_m(from: DVec3, path: &[DVec3]) -> f64 {
    [from].iter().chain(path).zip(path).map(|(a, b)| a.distance(*b)).sum()
}

/// Whether a path leads all the way, which the capsule then has to walk.
fn reaches(world: &World, from: DVec3, to: DVec3) -> bool {
    let path = bake(world).path(from, to);
    walk(world, from, &path, 60.0).unwrap();
    path.last() == Some(&to)
}

fn wall() -> Shape {
    block([4.0, -3.0, 0.0], [4.4, 2.0, 2.0])
}

#[test]
fn a_path_over_open_ground_is_one_line() {
    let (navmesh, random) = (bake(&world_of([floor()])), &mut Rng::with_seed(1));
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| any_point(random, 95.0).with_z(0.0));
        assert_eq!(navmesh.path(from, to), [to]);
    }
}

#[test]
fn a_path_takes_the_shorter_way_round_a_wall_wherever_the_tiles_meet() {
    for step in 0..16 {
        let shift = dvec3(0.8, 0.9, 0.0) * f64::from(step);
        let world =
            world_of([floor(), Shape { pose: Pose::at(wall().pose.position + shift), ..wall() }]);
        let (from, to) = (shift - DVec3::X * 10.0, shift + DVec3::X * 20.0);
        let path = bake(&world).path(from, to);
        assert_eq!(path.last(), Some(&to));
        assert!(length_m(from, &path) < 30.5 && path.len() <= 5, "{step}: {path:?}");
        walk(&world, from, &path, 60.0).unwrap();
    }
}

#[test]
fn steps_doors_and_ceilings_are_passed_only_where_the_capsule_fits() {
    let passes = |shapes: &[Shape]| {
        let ground = block([-2.0, -3.0, -1.0], [10.0, 3.0, 0.0]);
        reaches(&world_of(shapes.iter().cloned().chain([ground])), DVec3::ZERO, DVec3::X * 8.0)
    };
    let step = |height_m| [block([3.0, -3.0, 0.0], [5.0, 3.0, height_m])];
    let beam = |height_m| [block([3.0, -3.0, height_m], [5.0, 3.0, 4.0])];
    let door = |width_m| {
        [
            block([3.0, -3.0, 0.0], [3.2, 1.0, 3.0]),
            block([3.0, 1.0 + width_m, 0.0], [3.2, 3.0, 3.0]),
        ]
    };
    assert!(passes(&step(0.34)) && !passes(&step(0.353)));
    assert!(passes(&beam(1.75)) && !passes(&beam(1.71)));
    assert!(passes(&door(0.9)) && !passes(&door(0.59)));
}

#[test]
fn a_ramp_is_climbed_only_within_the_slope_limit() {
    let climbs = |slope_deg: f64| {
        let top_m = 3.0 * libm::tan(slope_deg.to_radians());
        let profile = [(2.0, 0.0), (5.0, top_m), (9.0, top_m), (9.0, 0.0)];
        let points = profile.iter().flat_map(|&(x, z)| [dvec3(x, -2.0, z), dvec3(x, 2.0, z)]);
        let ramp = Shape::fixed(Geometry::Hull { points: points.collect() }, Pose::default());
        reaches(&world_of([floor(), ramp]), DVec3::ZERO, dvec3(7.0, 0.0, top_m))
    };
    assert!(climbs(45.0) && !climbs(46.0) && !climbs(60.0));
}

#[test]
fn no_form_of_body_or_level_breaks_the_bake() {
    let random = &mut Rng::with_seed(4);
    for _ in 0..30 {
        let (radius_m, step_m) = (0.01 + 2.0 * random.f64() * random.f64(), 2.0 * random.f64());
        let (height_m, max_slope_deg) = (2.0 * radius_m + 6.0 * random.f64(), 80.0 * random.f64());
        let walker = Walker { radius_m, height_m, step_m, max_slope_deg };
        let middle = any_point(random, 1e6) * f64::from(random.u8(..2));
        let shapes = (0..30).map(|_| {
            let position = middle + any_point(random, 5.0);
            any_shape(random, position)
        });
        let ground = [([-7.0, -7.0, -2e3], [7.0, 7.0, -3.0]), ([1.0, 1.0, -5.0], [2.0, 2.0, 2e3])];
        let ground =
            ground.map(|ends| <[_; 2]>::from(ends).map(|end| (middle + DVec3::from(end)).into()));
        let world = world_of(shapes.chain(ground.map(|[min, max]| block(min, max))));
        let navmesh =
            Navmesh::bake(&world, walker, &TileCache::default(), MAX_TILES, |_, _| {}).unwrap();
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| middle + any_point(random, 6.0));
            let on_ground = |corner: &DVec3| navmesh.nearest(*corner).is_some() || *corner == to;
            assert!(navmesh.path(from, to).iter().all(on_ground), "{walker:?}");
        }
    }
}

#[test]
fn stairs_lead_to_the_storey_overhead() {
    let stairs = (0..15).map(f64::from).map(|step| {
        block([9.2 - 0.3 * step, 0.0, 0.0], [9.5 - 0.3 * step, 1.5, 0.2 * (step + 1.0)])
    });
    let world = world_of(stairs.chain([floor(), block([-5.0, -5.0, 2.8], [5.0, 5.0, 3.0])]));
    let (below, above) = (dvec3(0.0, -3.0, 0.0), dvec3(0.0, -3.0, 3.0));
    assert!(reaches(&world, below, above) && reaches(&world, above, below));
    assert!(length_m(below, &bake(&world).path(below, above)) > 18.0);
}

#[test]
fn stairs_whose_treads_are_narrower_than_two_voxels_are_walked() {
    let stairs = (0..10)
        .map(f64::from)
        .map(|step| block([0.18 * step, -0.7, 0.0], [1.8, 0.7, 0.22 * (step + 1.0)]));
    let world = world_of(stairs.chain([floor(), block([1.8, -2.0, 0.0], [5.8, 2.0, 2.2])]));
    let (below, above) = (dvec3(-3.0, 0.0, 0.0), dvec3(4.8, 0.0, 2.2));
    assert!(reaches(&world, below, above) && reaches(&world, above, below));
}

#[test]
fn a_goal_out_of_reach_is_approached_and_the_inside_of_a_solid_is_no_ground() {
    let navmesh = bake(&world_of([floor(), block([10.0, -20.0, -0.5], [50.0, 20.0, 5.0])]));
    assert_eq!(navmesh.nearest(dvec3(30.0, 0.0, 0.0)), None);
    let roof = navmesh.nearest(dvec3(13.0, 1.0, 5.0)).unwrap();
    assert!((1500.0..1600.0).contains(&navmesh.island_area_m2(roof.island)));
    let end = *navmesh.path(DVec3::ZERO, roof.point).last().unwrap();
    assert!(end.distance(dvec3(9.65, 1.0, 0.0)) < 0.1, "{end}");
    assert!(navmesh.path(DVec3::ZERO, DVec3::X * -1e6).last().unwrap().x < -99.0);
    assert!(navmesh.path(DVec3::Z * 50.0, DVec3::ZERO).is_empty());
}

#[test]
fn borders_are_where_the_ground_ends_and_face_off_it() {
    let navmesh = bake(&world_of([floor(), wall()]));
    let mut round_wall_m = 0.0;
    for border in navmesh.tiles().iter().flat_map(|tile| tile.borders()) {
        let middle = border.from.midpoint(border.to);
        let off_m = |reach_m: f64| {
            let point = middle + border.outward() * reach_m;
            navmesh.nearest(point).unwrap().point.distance(point)
        };
        assert!(off_m(0.1) > 0.05 && off_m(-0.1) < 1e-3, "{border:?}");
        round_wall_m += if middle.length() < 10.0 { border.from.distance(border.to) } else { 0.0 };
    }
    assert!((12.0..14.0).contains(&round_wall_m), "{round_wall_m}");
}

#[test]
fn a_moving_shape_counts_once_it_rests_and_only_its_tile_is_baked_again() {
    let (mut world, tile_cache) = (world_of([floor()]), TileCache::default());
    let open = bake_in(&world, &tile_cache).unwrap();
    let (baked, goal) = (tile_cache.tiles_baked(), DVec3::X * 9.0);
    world.add(ObjectId(1), Shape { velocity: DVec3::Y, ..wall() }).unwrap();
    world.advance(0.1);
    let moving = open.rebake(&world, &tile_cache, MAX_TILES).unwrap();
    assert_eq!(moving.path(DVec3::ZERO, goal), [goal]);
    world.set_velocity(ObjectId(1), DVec3::ZERO).unwrap();
    world.advance(0.1);
    let resting = moving.rebake(&world, &tile_cache, MAX_TILES).unwrap();
    assert!(resting.path(DVec3::ZERO, goal).len() > 1);
    bake_in(&world, &tile_cache).unwrap();
    assert_eq!(tile_cache.tiles_baked(), baked + 1);
}

#[test]
fn a_navmesh_depends_on_the_present_shapes_alone() {
    let random = &mut Rng::with_seed(2);
    let mut world = world_of([block([-12.0, -12.0, -1.0], [12.0, 12.0, 0.0])]);
    let forgetful = TileCache::new(4096);
    let mut navmesh = bake_in(&world, &forgetful).unwrap();
    for _ in 0..20 {
        let (id, position) = (ObjectId(random.u64(1..8)), any_point(random, 14.0).with_z(0.5));
        match (world.pose(id), random.u8(..3)) {
            (None, _) => world.add(id, any_shape(random, position)),
            (Some(pose), 0) => world.remove(id).and(world.add(id, Shape { pose, ..wall() })),
            (Some(_), 1) => world.remove(id),
            (Some(pose), _) => world.place(id, Pose { position, ..pose }),
        }
        .unwrap();
        world.advance(0.01);
        navmesh = navmesh.rebake(&world, &forgetful, MAX_TILES).unwrap();
        let fresh = bake(&world_of(world.shapes().map(|(_, shape)| shape.clone())));
        let keys = |it: &Navmesh| it.tiles().iter().map(|tile| tile.key()).collect::<Vec<_>>();
        assert_eq!(keys(&navmesh), keys(&fresh));
        let [from, to] = [(); 2].map(|()| any_point(random, 11.0).with_z(0.0));
        assert_eq!(navmesh.path(from, to), fresh.path(from, to));
    }
}

#[test]
fn a_square_kilometre_is_baked_if_it_repeats_itself_and_refused_unbaked_if_not() {
    let ground = |half_m: f64| block([-half_m, -half_m, -1.0], [half_m, half_m, 0.0]);
    let tile_cache = TileCache::default();
    let navmesh = bake_in(&world_of([ground(500.0), wall()]), &tile_cache).unwrap();
    let (from, to) = (DVec3::X * -490.0, DVec3::X * 490.0);
    assert_eq!(navmesh.path(from, to).last(), Some(&to));
    assert!(tile_cache.tiles_baked() < 30, "{}", tile_cache.tiles_baked());

    let (random, tile_cache) = (&mut Rng::with_seed(3), TileCache::default());
    let rocks = (0..4000).map(|_| any_point(random, 500.0).with_z(0.0));
    let rocks = rocks.map(|at| Shape { pose: Pose::at(at), ..wall() });
    for world in [world_of(rocks.chain([ground(500.0)])), world_of([ground(4e6)])] {
        assert_eq!(bake_in(&world, &tile_cache).unwrap_err(), TooLarge { max_tiles: MAX_TILES });
    }
    assert_eq!(tile_cache.tiles_baked(), 0);
}
