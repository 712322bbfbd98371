//! Paths in a running session, as the player's cover run shows them.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{CoverPhase, MoveShape, RefusalCode, RemoveShape, Shape};
use glam::DVec3;

use crate::support::{Controls, Match, Mode, Output, Setup, block, input, spawn, vector, wire};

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
}
