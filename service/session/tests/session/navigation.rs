//! How paths and generated nodes follow a running session. A player's cover run shows the paths.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{
    self, CoverPhase, MoveShape, Open, RefusalCode, RemoveShape, Shape, Tick, event,
};
use defilade_session::{Job, Session};
use fastrand::Rng;
use glam::DVec3;

use crate::support::*;

fn barrier() -> Shape {
    block("barrier", [-2.0, 5.0, 0.0], [3.0, 5.4, 0.6])
}

/// The hero looks at a wall 12 m ahead.
fn yard() -> Setup {
    let wall = block("wall", [-3.0, 12.0, 0.0], [3.0, 12.4, 2.5]);
    let setup = Setup::on_floor().shapes([wall]).actors([spawn("hero", [0.0; 3])]);
    setup.tuning("cover: {debug: true}")
}

/// Starts a run, and returns its corners.
fn run(game: &mut Match) -> Vec<DVec3> {
    game.tick(0.02, [input("hero").holding(|down| down.cover = true)], []);
    let cover = game.actor("hero").cover();
    assert_eq!(cover.phase(), CoverPhase::Running);
    cover.animation.iter().flat_map(|it| &it.run_path).map(|point| vector(Some(*point))).collect()
}

#[test]
fn a_path_in_the_first_tick_equals_the_one_a_second_later() {
    for mode in Mode::ALL {
        let [mut early, mut late] = [(); 2].map(|()| yard().shapes([barrier()]).start(mode));
        assert_eq!(late.session.prepare(), []);
        late.play(1.0, 60.0);
        let path = run(&mut early);
        assert!(path.len() > 1 && path[0].x < -2.2, "{mode:?}: {path:?}");
        assert_eq!(path, run(&mut late));
        early.play(4.0, 30.0);
        assert_eq!(early.actor("hero").cover().phase(), CoverPhase::Cover);
    }
}

#[test]
fn added_moved_and_removed_shapes_change_paths() {
    let shift = |shift| Kind::MoveShape(MoveShape { id: "barrier".into(), ..shift });
    let changes = [
        (Kind::AddShape(barrier()), -1),
        (shift(MoveShape { position: wire([-1.0, 5.2, 0.3]), ..MoveShape::default() }), 1),
        (shift(MoveShape { velocity: wire([0.01, 0.0, 0.0]), ..MoveShape::default() }), 0),
        (shift(MoveShape { velocity: wire([0.0; 3]), ..MoveShape::default() }), 1),
        (Kind::RemoveShape(RemoveShape { id: "barrier".into() }), 0),
    ];
    for mode in Mode::ALL {
        let mut game = yard().start(mode);
        assert_eq!(run(&mut game).len(), 1);
        for (change, side) in changes.clone() {
            game.tick(0.02, [input("hero").holding(|_| {})], [change.clone()]);
            game.play(1.0, 30.0);
            let first = run(&mut game)[0];
            assert_eq!((first.x as i32).signum(), side, "{mode:?}, {change:?}: {first}");
        }
    }
}

#[test]
fn paths_fit_the_body_of_the_tuning() {
    for mode in Mode::ALL {
        let setup = yard().shapes([barrier()]);
        let wide =
            run(&mut setup.tuning("{cover: {debug: true}, body: {radius_cm: 50}}").start(mode));
        assert!(wide[0].x < -2.5, "{mode:?}: {wide:?}");
        let mut game = yard().shapes([barrier()]).start(mode);
        game.session.prepare();
        game.command(Kind::SetTuning(crate::support::tuning("body: {step_height_cm: 70}")));
        game.play(0.3, 30.0);
        assert_eq!(run(&mut game).len(), 1);
    }
}

#[test]
fn a_level_over_the_limit_has_no_navigation_and_says_so() {
    let mut setup = yard().shapes([barrier()]);
    setup.limits.max_navmesh_tiles = 10;
    let mut game = setup.start(Mode::Hosted);
    let warning = game.session.prepare().pop().unwrap();
    assert!(warning.code() == RefusalCode::Limit && warning.rule.contains("max-navmesh-tiles"));
    assert_eq!(run(&mut game).len(), 1);

    let warning = generating(setup).start(Mode::Hosted).session.prepare().pop().unwrap();
    assert!(warning.rule.ends_with("no navigation and no generated nodes"), "{warning}");
}

fn generating(mut setup: Setup) -> Setup {
    setup.open.level.get_or_insert_default().generate_cover_nodes = true;
    setup
}

fn low_wall(id: &str, x: f64, y: f64) -> Shape {
    block(id, [x, y, 0.0], [x + 3.0, y + 0.4, 1.1])
}

fn nodes_added(events: &[v1::Event]) -> usize {
    events.iter().filter(|it| matches!(it.kind, Some(event::Kind::NodeAdded(_)))).count()
}

fn move_to(id: &str, position: [f64; 3]) -> Kind {
    Kind::MoveShape(MoveShape { id: id.into(), position: wire(position), ..MoveShape::default() })
}

#[test]
fn nodes_follow_a_quarter_of_a_second_after_a_shape_at_any_tick_rate() {
    for mode in Mode::ALL {
        for hz in [20.0, 60.0, 240.0] {
            let mut game = generating(yard()).start(mode);
            game.play(0.1, hz);
            game.command(Kind::AddShape(low_wall("new", 4.0, 4.0)));
            assert_eq!(nodes_added(&game.play(0.25, hz)), 0, "{mode:?} at {hz} Hz");
            assert_eq!(nodes_added(&game.play(1.0 / hz, hz)), 4, "{mode:?} at {hz} Hz");
        }
    }
}

#[test]
fn a_job_is_handed_out_once_and_awaited_only_when_it_is_due() {
    let mut game = generating(yard()).start(Mode::Hosted);
    game.session.prepare();
    game.tick(0.2, [], [Kind::AddShape(low_wall("new", 4.0, 4.0))]);
    let job = game.session.take_job().unwrap();
    assert!(game.session.take_job().is_none() && game.session.awaited_job().is_none());
    game.tick(0.05, [], []);
    assert!(!job.is_done() && game.session.awaited_job().is_some());
    job.run();
    assert!(game.session.awaited_job().is_none());
    assert_eq!(nodes_added(&game.tick(0.05, [], []).events), 4);
}

/// Plays a second, with the commands of each tick, and counts the jobs.
fn jobs_in_a_second(game: &mut Match, commands: impl Fn(u32) -> Option<Kind>) -> usize {
    let jobs = (0..30).filter_map(|tick| {
        game.tick(1.0 / 30.0, [], commands(tick));
        game.session.take_job()
    });
    jobs.collect::<Vec<Job>>().len()
}

#[test]
fn only_settings_that_affect_navigation_cause_a_job() {
    let changes = [
        ("body: {run_speed_cm_s: 300}", 0),
        ("cover: {show_marker: false, exit_delay_s: 1}", 0),
        ("profiles: {unused: {body: {radius_cm: 60}}}", 0),
        ("cover: {min_height_cm: 80}", 1),
        ("body: {radius_cm: 35}", 1),
    ];
    let mut game = generating(yard()).start(Mode::Hosted);
    for (text, jobs) in changes {
        game.command(Kind::SetTuning(tuning(text)));
        assert_eq!(jobs_in_a_second(&mut game, |_| None), jobs, "{text}");
    }
}

#[test]
fn a_shape_that_is_put_elsewhere_takes_its_nodes_along_in_one_step() {
    for hz in [20.0, 240.0] {
        let mut game = generating(yard().shapes([low_wall("crate", 4.0, 4.0)])).start(Mode::Hosted);
        game.play(0.1, hz);
        for x in [5.6, 30.0, 5.5] {
            game.command(move_to("crate", [x, 4.2, 0.55]));
            assert_eq!(nodes_added(&game.play(0.25 + 1.0 / hz, hz)), 4, "{x} at {hz} Hz");
            assert_eq!(jobs_in_a_second(&mut game, |_| None), 0);
        }
    }
}

#[test]
fn a_shape_that_moves_in_jerks_is_left_out_until_it_stays() {
    let mut game = generating(yard().shapes([low_wall("crate", 4.0, 4.0)])).start(Mode::Hosted);
    let jerk = |tick: u32| {
        tick.is_multiple_of(2)
            .then(|| move_to("crate", [5.5 + f64::from(tick + 1) / 50.0, 4.2, 0.55]))
    };
    // The first move may be the only one, so navigation follows it before it leaves the shape out.
    assert_eq!(jobs_in_a_second(&mut game, jerk), 2);
    let without = game.session.view().nodes.len();
    assert_eq!(jobs_in_a_second(&mut game, |_| None), 1);
    assert_eq!(game.session.view().nodes.len(), without + 4);
}

#[test]
fn each_size_of_body_has_its_own_paths() {
    // The gap between the barriers is wide enough only for the usual body.
    let barriers = [[-6.0, -0.5], [0.5, 4.0]]
        .map(|[from, to]| block(&format!("barrier {from}"), [from, 5.0, 0.0], [to, 5.4, 0.6]));
    let setup = yard()
        .shapes(barriers)
        .tuning("{cover: {debug: true}, profiles: {heavy: {body: {radius_cm: 60}}}}");
    for mode in Mode::ALL {
        assert_eq!(run(&mut setup.start(mode)).len(), 1, "{mode:?}");

        let mut heavy = setup.clone();
        heavy.open.actors[0].profile = "heavy".into();
        assert!(run(&mut heavy.start(mode))[0].x > 4.5, "{mode:?}");

        let mut game = setup.start(mode);
        game.command(Kind::SetProfile(v1::SetProfile {
            actor: "hero".into(),
            profile: "heavy".into(),
        }));
        game.play(0.3, 30.0);
        assert!(run(&mut game)[0].x > 4.5, "{mode:?}");
    }
}

#[test]
fn a_ninth_size_of_body_walks_as_the_most_similar_of_the_first_eight() {
    let barriers = [[-6.0, -0.5], [0.5, 4.0]]
        .map(|[from, to]| block(&format!("barrier {from}"), [from, 5.0, 0.0], [to, 5.4, 0.6]));
    let profiles = (1..=7).map(|it| format!("p{it}: {{body: {{radius_cm: {}}}}}, ", 20 + it));
    let tuning = format!(
        "{{cover: {{debug: true}}, profiles: {{{} heavy: {{body: {{radius_cm: 60}}}}}}}}",
        profiles.collect::<String>()
    );
    for (others, goes_round) in [(6, true), (7, false)] {
        let others = (1..=others).map(|it| v1::Spawn {
            profile: format!("p{it}"),
            ..spawn(&format!("p{it}"), [f64::from(it), -5.0, 0.0])
        });
        let mut setup = yard().shapes(barriers.clone()).tuning(&tuning).actors(others);
        setup.open.actors[0].profile = "heavy".into();
        setup.open.actors.rotate_left(1);
        assert_eq!(run(&mut setup.start(Mode::Hosted))[0].x > 4.5, goes_round);
    }
}

#[test]
fn a_run_goes_round_a_barrier_that_appears_on_its_way() {
    let late = block("late", [-2.0, 8.0, 0.0], [3.0, 8.4, 0.6]);
    // A session cannot know when an engine's own navmesh changes.
    for mode in [Mode::Hosted, Mode::Moved] {
        let mut game = yard().start(mode);
        assert_eq!(run(&mut game).len(), 1);
        game.command(Kind::AddShape(late.clone()));
        game.play(4.0, 30.0);
        let hero = game.actor("hero");
        assert!(hero.cover().phase() == CoverPhase::Cover && hero.feet().y > 11.0, "{mode:?}");
    }
}

#[test]
fn an_engine_that_gives_its_level_gets_paths_and_nodes_and_still_answers_the_casts() {
    let setup = generating(yard().shapes([barrier()]));
    let (level, environment) = (setup.start(Mode::Hosted), setup.environment());
    let open = Open { traces: v1::Traces::Engine.into(), ..setup.open.clone() };
    let (mut session, _) = Session::open(open, &environment).unwrap();
    let (mut twin, casts) = (Twin::new(environment, 1), std::cell::Cell::new(0));
    let mut play = |tick: Tick| {
        let answer = |batch: &v1::ProbeBatch| {
            assert!(
                batch.probes.iter().all(|it| matches!(it.query, Some(v1::probe::Query::Cast(_))))
            );
            casts.set(casts.get() + batch.probes.len());
            level.answers(batch)
        };
        twin.play(&mut session, Tick { dt: 0.05, ..tick }, answer).unwrap()
    };

    let first = play(Tick {
        inputs: vec![input("hero").holding(|down| down.cover = true)],
        ..Tick::default()
    });
    assert_eq!(nodes_added(&first.events), 4);
    let path = &first.actors[0].cover().animation.as_ref().unwrap().run_path;
    assert!(path.len() > 1 && path[0].x < -2.2 && casts.get() > 0, "{path:?}");

    let commands = vec![v1::Command { kind: Some(Kind::AddShape(low_wall("new", 6.0, 2.0))) }];
    assert_eq!(refusal(&play(Tick { commands, ..Tick::default() }).results[0]), None);
    let events: Vec<_> = (0..5).flat_map(|_| play(Tick::default()).events).collect();
    assert_eq!(nodes_added(&events), 4);
}

#[test]
fn a_restore_at_every_tick_changes_nothing_while_navigation_is_pending() {
    let bot = |id: &str, x: f64| v1::Spawn {
        team: id.into(),
        ai: Some(v1::Ai::default()),
        ..spawn(id, [x, -6.0, 0.0])
    };
    let floor = block("floor", [-12.0, -12.0, -1.0], [12.0, 12.0, 0.0]);
    let setup = generating(Setup::empty().shapes([floor]).actors([bot("a", -8.0), bot("b", 8.0)]))
        .mesh("slab", "v 0 0 0\nv 3 0 0\nv 3 0 1.1\nv 0 0 1.1\nf 1 2 3 4\n")
        .tuning("{ai: {hunt: true}, profiles: {wide: {body: {radius_cm: 45}}}}");
    let (mut game, mut random) = (setup.restored_every(1).start(Mode::Hosted), Rng::with_seed(2));
    let mut added = 0;
    for _ in 0..400 {
        let id = ["one", "two", "three"][random.usize(..3)];
        let [x, y] = [(); 2].map(|()| f64::from(random.i8(-2..2)) * 3.0);
        let slab = v1::Mesh {
            hash: "slab".into(),
            coordinates: v1::Coordinates::ZUp.into(),
            ..v1::Mesh::default()
        };
        let command = match random.u8(..32) {
            0 | 1 => Some(Kind::AddShape(low_wall(id, x, y))),
            2 => Some(Kind::AddShape(Shape {
                geometry: Some(v1::shape::Geometry::Mesh(slab)),
                ..low_wall(id, x, y)
            })),
            3 | 4 => Some(Kind::RemoveShape(RemoveShape { id: id.into() })),
            5 => Some(move_to(id, [x, y, 0.55])),
            6 => Some(Kind::SetTuning(tuning(&format!("cover: {{min_height_cm: {}}}", 70.0 + x)))),
            7 => Some(Kind::SetProfile(v1::SetProfile {
                actor: "a".into(),
                profile: ["", "wide"][random.usize(..2)].into(),
            })),
            _ => None,
        };
        added +=
            nodes_added(&game.tick([0.0, 0.02, 0.05, 0.2][random.usize(..4)], [], command).events);
    }
    assert!(added > 20, "only {added} nodes came");
}

#[test]
fn sessions_on_one_level_share_what_the_first_has_worked_out() {
    let setup = generating(yard());
    let [mut first, mut second] = [(); 2].map(|()| setup.start(Mode::Hosted));
    let baked = |game: &mut Match| {
        let mut tiles = 0;
        let navmesh = game.navigation().navmesh(|_, _| tiles += 1).unwrap();
        (std::ptr::from_ref(navmesh), tiles)
    };
    let (navmesh, _) = baked(&mut first);
    assert_eq!(baked(&mut second), (navmesh, 0));
}

#[test]
fn an_engine_is_still_asked_for_paths_if_its_copy_of_the_level_gives_none() {
    let (whole, mut too_large, mut empty) = (yard(), yard(), generating(yard()));
    too_large.limits.max_navmesh_tiles = 10;
    empty.open.level.as_mut().unwrap().shapes.clear();
    for setup in [too_large, empty] {
        let mut client = v1::Peer::default();
        client.push_capabilities(v1::Capability::PathProbes);
        let open =
            Open { traces: v1::Traces::Engine.into(), client: Some(client), ..setup.open.clone() };
        let (mut session, _) = Session::open(open, &setup.environment()).unwrap();
        let (engine, sizes) = (whole.start(Mode::Hosted), std::cell::RefCell::new(Vec::new()));
        let inputs = vec![input("hero").holding(|down| down.cover = true)];
        let tick = Tick { dt: 0.05, inputs, ..Tick::default() };
        let answer = |batch: &v1::ProbeBatch| {
            for probe in &batch.probes {
                if let Some(v1::probe::Query::Path(way)) = probe.query {
                    sizes.borrow_mut().push([way.radius, way.height]);
                }
            }
            engine.answers(batch)
        };
        Twin::new(setup.environment(), 1).play(&mut session, tick, answer).unwrap();
        assert_eq!(sizes.into_inner(), [[0.3, 1.72]]);
    }
}
