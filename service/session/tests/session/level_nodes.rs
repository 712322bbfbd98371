//! The nodes that a hosted level finds in its geometry.

use std::sync::Arc;

use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::space::{FORWARD, Side, UP, right_of, turned};
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::input::View;
use defilade_proto::v1::{self, AimPose, CoverPhase, MoveShape, RefusalCode, Shape, shape};
use defilade_session::{HostedLevel, LevelNodes, Limits, Meshes, Navigation};
use defilade_world::level::{LevelLimits, parse};
use defilade_world::{Coordinates, Mesh};
use fastrand::Rng;
use glam::DVec3;

use crate::support::*;

fn yard(shapes: impl IntoIterator<Item = Shape>) -> Setup {
    Setup::empty().shapes([block("floor", [-20.0, -20.0, -1.0], [20.0, 20.0, 0.0])]).shapes(shapes)
}

/// A level with its navigation, as an engine that uses this crate keeps them.
struct Navigated {
    level: HostedLevel,
    navigation: Navigation,
}

impl Navigated {
    fn new(level: HostedLevel) -> Self {
        let navigation =
            Navigation::new(&level, &Tuning::default(), [].into_iter(), Arc::default());
        Self { level, navigation }
    }

    /// The nodes, once navigation has followed the level.
    fn nodes(&mut self) -> Result<LevelNodes, v1::Refusal> {
        self.navigation.advance(0.25, &self.level, &Tuning::default(), [].into_iter());
        self.navigation.take_due_change();
        self.navigation.nodes(&mut self.level)
    }
}

fn generating(setup: &Setup) -> Navigated {
    let level = v1::Level { generate_cover_nodes: true, ..setup.open.level.clone().unwrap() };
    let meshes = setup.environment().meshes;
    Navigated::new(HostedLevel::new(&level, Coordinates::ZUp, meshes, &setup.limits).unwrap())
}

fn nodes_among(shapes: impl IntoIterator<Item = Shape>) -> LevelNodes {
    generating(&yard(shapes)).nodes().unwrap()
}

/// A box on the floor.
fn wall(id: &str, [x, y]: [f64; 2], size: [f64; 3], yaw_deg: f64) -> Shape {
    let (center, forward) = (wire([x, y, size[2] / 2.0]), wire(turned(FORWARD, yaw_deg)));
    let solid = v1::Box { center, size: wire(size), forward, ..Default::default() };
    Shape { id: id.into(), geometry: Some(shape::Geometry::Box(solid)), ..Shape::default() }
}

#[test]
fn walls_get_the_same_nodes_however_they_are_turned() {
    for yaw_deg in [0.0, 7.0, 45.0, 90.0, 133.0, 250.0] {
        let (forward, centre) = (turned(FORWARD, yaw_deg), DVec3::new(1.3, -2.1, 0.0));
        let check = |top_m: f64, kind, wanted: &[(f64, Option<Side>)]| {
            let nodes = nodes_among([wall("wall", [1.3, -2.1], [4.5, 0.4, top_m], yaw_deg)]);
            assert_eq!(nodes.len(), 2 * wanted.len(), "{yaw_deg}: {nodes:#?}");
            for (facing, (along_m, edge)) in [forward, -forward]
                .iter()
                .flat_map(|facing| wanted.iter().map(move |w| (*facing, w)))
            {
                let place = centre - facing * 0.52 + right_of(facing) * along_m;
                let node = nodes.values().find(|node| node.position.distance(place) < 0.015);
                let node = node.unwrap_or_else(|| panic!("{yaw_deg}: none at {place}: {nodes:#?}"));
                assert!(node.forward.distance(facing) < 1e-3);
                assert_eq!((node.kind, node.edge, node.height_m), (kind, *edge, Some(top_m)));
            }
        };
        check(1.1, NodeKind::CrouchAndPeek, &[(-1.5, None), (0.0, None), (1.5, None)]);
        check(2.5, NodeKind::Stand, &[(-1.875, Some(Side::Left)), (1.875, Some(Side::Right))]);
    }
}

#[test]
fn a_long_wall_of_many_pieces_has_evenly_spaced_nodes() {
    let piece = |at: i32| wall(&at.to_string(), [f64::from(at) * 2.0, 0.0], [1.95, 0.3, 1.2], 0.0);
    let nodes = nodes_among((-7..=7).map(piece));
    let front = nodes.values().filter(|node| node.forward.y > 0.9);
    let mut places_m: Vec<_> = front.map(|node| node.position.x).collect();
    places_m.sort_by(f64::total_cmp);
    assert!(places_m.len() >= 19, "{places_m:?}");
    assert!(places_m.windows(2).all(|pair| (1.15..1.85).contains(&(pair[1] - pair[0]))));
}

#[test]
fn useless_or_unreachable_cover_gets_none() {
    let low = wall("low", [0.0, 0.0], [4.0, 0.4, 1.1], 0.0);
    let pedestal = wall("pedestal", [0.0, 0.0], [4.0, 4.0, 3.0], 0.0);
    let sides = [0.0, 90.0, 180.0, 270.0].map(|yaw_deg| {
        let centre = turned(FORWARD, yaw_deg) * 20.0;
        wall(&yaw_deg.to_string(), [centre.x, centre.y], [41.0, 1.0, 3.0], yaw_deg)
    });
    let cases = [
        ("marked", vec![Shape { no_cover: true, ..low.clone() }]),
        ("under the muzzle", vec![wall("kerb", [0.0, 0.0], [4.0, 0.4, 0.9], 0.0)]),
        ("narrower than a body", vec![wall("post", [0.0, 0.0], [0.4, 0.4, 2.0], 0.0)]),
        ("only inside corners", sides.to_vec()),
        ("moving", vec![Shape { velocity: wire([1.0, 0.0, 0.0]), ..low.clone() }]),
        (
            "inside a solid",
            vec![low, Shape { no_cover: true, ..wall("big", [0.0; 2], [12.0; 3], 0.0) }],
        ),
        (
            "on a pedestal",
            vec![
                Shape { no_cover: true, ..pedestal },
                block("parapet", [-2.0, 1.7, 3.0], [2.0, 2.0, 4.1]),
            ],
        ),
    ];
    for (case, shapes) in cases {
        assert_eq!(nodes_among(shapes), LevelNodes::default(), "{case}");
    }
}

#[test]
fn a_change_leaves_other_nodes_alone_and_can_be_undone() {
    let mut site = generating(&yard([wall("old", [0.0, 0.0], [4.0, 0.4, 1.1], 20.0)]));
    let before = site.nodes().unwrap();
    site.level.advance(0.1);
    assert!(Arc::ptr_eq(&before, &site.nodes().unwrap()));

    site.level.add(&wall("new", [3.0, 4.0], [3.0, 0.4, 2.5], 0.0)).unwrap();
    let after = site.nodes().unwrap();
    assert_eq!(after.len(), before.len() + 4);
    assert!(before.iter().all(|(id, node)| after.get(id) == Some(node)));

    site.level.remove("new").unwrap();
    assert_eq!(site.nodes().unwrap(), before);
    site.level.remove("old").unwrap();
    assert!(site.nodes().unwrap().is_empty());
}

fn any_wall(id: &str, random: &mut Rng) -> Shape {
    let mut between = |least: f64, most: f64| least + (most - least) * random.f64();
    let size = [between(0.5, 9.0), between(0.05, 1.5), between(0.8, 2.2)];
    wall(id, [between(-17.0, 17.0), between(-17.0, 17.0)], size, between(0.0, 360.0))
}

#[test]
fn nodes_depend_on_the_present_level_and_not_on_its_past() {
    let random = &mut Rng::with_seed(4);
    let mut shapes: Vec<_> = (0..14).map(|id| any_wall(&id.to_string(), random)).collect();
    let mut site = generating(&yard(shapes.clone()));
    for round in 0..12 {
        site.nodes().unwrap();
        let shape = &mut shapes[round];
        if round % 3 == 0 {
            let Some(shape::Geometry::Box(solid)) = &mut shape.geometry else { unreachable!() };
            solid.center = wire(vector(solid.center) + DVec3::X);
            let shift =
                MoveShape { id: shape.id.clone(), position: solid.center, ..Default::default() };
            site.level.shift(&shift).unwrap();
        } else {
            let marked = Shape { no_cover: true, ..shape.clone() };
            *shape = if round % 3 == 1 { any_wall(&shape.id, random) } else { marked };
            site.level.remove(&shape.id).unwrap();
            site.level.add(shape).unwrap();
        }
        // A placed shape takes a while to count as being at rest.
        (0..8).for_each(|_| site.level.advance(0.25));
        assert_eq!(site.nodes().unwrap(), nodes_among(shapes.clone()), "round {round}");
    }
}

#[test]
fn too_many_nodes_are_refused_by_name() {
    let mut setup = yard([wall("wall", [0.0, 0.0], [4.5, 0.4, 1.1], 0.0)]);
    setup.limits.max_nodes = 5;
    let mut site = generating(&setup);
    let refusal = site.nodes().unwrap_err();
    assert_eq!(refusal.code(), RefusalCode::Limit);
    assert!(refusal.to_string().contains("6 cover nodes"), "{refusal}");
    site.level.remove("wall").unwrap();
    assert!(site.nodes().unwrap().is_empty());
}

/// Has an actor take cover at a node, and aim at a point 2 m past the cover.
fn try_out(setup: &Setup, node: &Node) -> Result<(), String> {
    let hero = v1::Spawn { look: wire(node.forward), ..spawn("hero", node.position + UP * 0.15) };
    let mut game = setup.clone().actors([hero]).start(Mode::Hosted);
    game.play(0.4, 30.0);
    game.input(input("hero").tapping(|presses| presses.cover = 1));
    game.play(0.7, 30.0);
    let (off_m, cover) =
        (game.actor("hero").feet().distance(node.position), game.actor("hero").cover());
    let is_as_said = match node.edge {
        Some(Side::Left) => !cover.low && cover.edge_left,
        Some(Side::Right) => !cover.low && cover.edge_right,
        None => cover.low,
    };
    if off_m > 0.2 || cover.phase() != CoverPhase::Cover || !is_as_said {
        return Err(format!(
            "{off_m:.2} m off, {:?}, low {}, {:?}",
            cover.phase(),
            cover.low,
            cover.reason()
        ));
    }

    let out = right_of(node.forward) * node.edge.map_or(0.0, Side::sign) * 0.875;
    let target = node.position + out + node.forward * 2.25 + UP * 1.45;
    let aim = input("hero").holding(|down| down.aim = true);
    game.input(v1::Input { view: wire(target).map(View::Cursor), ..aim });
    game.play(0.7, 30.0);
    let cover = game.actor("hero").cover();
    let is_posed = match node.edge {
        // A high wall may still be under the eyes.
        Some(_) if cover.aim_pose() == AimPose::Over => node.height_m < Some(1.6),
        Some(Side::Left) => cover.aim_pose() == AimPose::EdgeLeft,
        Some(Side::Right) => cover.aim_pose() == AimPose::EdgeRight,
        // Near the end of a low wall, stepping out shows less than standing up.
        None => true,
    };
    let problem = || format!("{:?}, {:?}", cover.aim_pose(), cover.reason());
    (is_posed && cover.aim_clear).then_some(()).ok_or_else(problem)
}

fn usable_share(name: &str, setup: &Setup) -> f64 {
    let nodes = generating(setup).nodes().unwrap();
    let failures = nodes.iter().filter_map(|(id, node)| Some((id, try_out(setup, node).err()?)));
    let usable = nodes.len() - failures.inspect(|(id, why)| println!("  {id}: {why}")).count();
    println!("{name}: {usable} of {} nodes are usable", nodes.len());
    usable as f64 / nodes.len() as f64
}

#[test]
fn an_actor_takes_cover_and_aims_from_the_nodes_among_random_walls() {
    let random = &mut Rng::with_seed(9);
    let setup = yard((0..20).map(|id| any_wall(&id.to_string(), random)));
    assert!(usable_share("random walls", &setup) >= 0.99);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_an_actor_takes_cover_and_aims_from_the_nodes_of_real_levels() {
    let shares = ["nav_test.obj", "dive_level.glb", "zdm2.glb"]
        .map(|name| usable_share(name, &Setup::in_level(&RealLevel::load(name))));
    assert!(shares.iter().all(|share| *share >= 0.99), "{shares:?}");
}

#[test]
fn a_placed_mesh_brings_its_empties_along() {
    struct Kit(Arc<Mesh>);
    impl Meshes for Kit {
        fn get(&self, _hash: &str) -> Option<Arc<Mesh>> {
            Some(self.0.clone())
        }
    }
    let file = br#"{"asset": {"version": "2.0"}, "nodes": [{"name": "CoverNode", "translation": [0, 0, -1]}]}"#;
    let kit = Arc::new(Kit(Arc::new(Mesh::new(parse(file, &LevelLimits::default()).unwrap()))));
    let main = v1::Level { mesh: Some(v1::Mesh::default()), ..Default::default() };
    let limits = Limits { max_nodes: 2, ..Limits::default() };
    let mut site =
        Navigated::new(HostedLevel::new(&main, Coordinates::Unreal, kit, &limits).unwrap());
    let places = |site: &mut Navigated| -> Vec<_> {
        site.nodes().unwrap().iter().map(|(id, node)| format!("{id} {}", node.position)).collect()
    };

    let geometry = Some(shape::Geometry::Mesh(v1::Mesh::default()));
    let truck = Shape {
        id: "truck".into(),
        geometry,
        velocity: wire([0.0, 200.0, 0.0]),
        ..Shape::default()
    };
    site.level.add(&truck).unwrap();
    assert_eq!(places(&mut site), ["CoverNode [0, 1, 0]", "truck/CoverNode [0, 1, 0]"]);
    site.level.advance(0.5);
    assert_eq!(places(&mut site), ["CoverNode [0, 1, 0]", "truck/CoverNode [1, 1, 0]"]);

    let refusal = site.level.add(&Shape { id: "another".into(), ..truck }).unwrap_err();
    assert_eq!((refusal.code(), site.level.world().len()), (RefusalCode::Limit, 2));
    site.level.remove("truck").unwrap();
    assert_eq!(places(&mut site), ["CoverNode [0, 1, 0]"]);
}
