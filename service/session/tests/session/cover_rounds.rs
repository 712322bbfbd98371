//! How often an engine that answers the probes is asked in one tick.

use defilade_proto::v1::{AimPose, CoverPhase, CoverReason, event, probe};
use glam::DVec3;

use crate::cover_plays::*;
use crate::support::{Controls, Mode, Output, armed, block, vector};

fn watch(play: &Play) -> Vec<Frame> {
    play.watch(Mode::Engine, "{}")
}

fn most_rounds(seen: &[Frame]) -> u32 {
    assert!(seen.iter().all(|frame| !frame.hero().deferred));
    seen.iter().map(|frame| frame.result.probe_rounds).max().unwrap()
}

#[test]
fn holding_cover_takes_one_round() {
    let sticky = |play: Play| play.slide().then(hero(), 0.3);
    let cases = [
        ("still", sticky(Play::wall(HIGH_M))),
        ("low", sticky(Play::wall(LOW_M)).and(go(1.0, 0.0), 0.5)),
        ("soft", Play::wall(HIGH_M).walk_in().then(go(0.7, 0.7), 0.5)),
        ("to and fro", sticky(Play::wall(HIGH_M)).and(go(1.0, 0.0), 0.5).and(go(-1.0, 0.0), 0.5)),
        ("at an edge", sticky(Play::wall(HIGH_M).from(AT_EDGE)).and(go(1.0, 0.0), 1.0)),
        ("at a slope", sticky(Play::slope()).and(go(1.0, 0.0), 0.5)),
    ];
    for (name, play) in cases {
        for seen in [watch(&play), watch(&play.targeting())] {
            assert!(seen.iter().all(Frame::is_in_cover), "{name}");
            assert_eq!(most_rounds(&seen), 1, "{name}");
        }
    }
}

fn share_of_one_round(seen: &[Frame]) -> f64 {
    seen.iter().filter(|frame| frame.result.probe_rounds == 1).count() as f64 / seen.len() as f64
}

#[test]
fn a_bend_takes_more_rounds_only_where_the_wall_is_felt_anew() {
    let seen = watch(&Play::bend().slide().then(go(1.0, 0.0), 1.5));
    assert!(seen.iter().all(Frame::is_in_cover));
    assert!(most_rounds(&seen) <= 3 && share_of_one_round(&seen) > 0.95);
}

/// The most casts that the engine is asked for in one tick of the play's last step.
fn most_casts(play: &Play, hz: f64) -> usize {
    let mut game = play.start(Mode::Engine);
    game.input(tap());
    game.play(1.5, hz);
    game.input(play.inputs[0].clone());
    let asked = (0..hz as u32).map(|_| {
        let before = game.probes_asked;
        game.play(0.0, hz);
        assert_eq!(game.actor(HERO).cover().phase(), CoverPhase::Cover);
        game.probes_asked - before
    });
    asked.max().unwrap()
}

#[test]
fn a_plain_wall_takes_few_casts() {
    for (top_m, hz) in [LOW_M, 1.5, HIGH_M, 4.0]
        .into_iter()
        .flat_map(|top_m| [20.0, 30.0, 60.0, 144.0].map(|hz| (top_m, hz)))
    {
        for play in [Play::wall(top_m), Play::wall(top_m).targeting()] {
            let [at_rest, moving] =
                [hero(), go(1.0, 0.0)].map(|input| most_casts(&play.clone().then(input, 0.0), hz));
            println!("{top_m} m, {hz} Hz, marker {}: {at_rest}, {moving}", play.hero.cover_target);
            assert!(at_rest <= 8 && moving <= 20, "{at_rest} and {moving} at {top_m} m, {hz} Hz");
        }
    }
}

#[test]
fn marking_other_cover_from_cover_adds_rounds_to_few_ticks() {
    let other = block("other", [-3.0, -6.4, 0.0], [3.0, -6.0, HIGH_M]);
    let play = Play::wall(HIGH_M).with(other).targeting().slide();
    let seen = watch(&play.then(go(1.0, 0.0).looking([0.0, -1.0, 0.0]), 0.5));
    assert!(most_rounds(&seen) <= 6 && share_of_one_round(&seen) > 0.8);
    for frame in &seen {
        let target = frame.cover().target.unwrap();
        assert!(target.aimed && (vector(target.point).y + 6.0).abs() < 1e-6);
    }
}

#[test]
fn aiming_and_firing_take_at_most_four_rounds() {
    let cases = [
        (AimPose::InPlace, HIGH_M, [0.0; 3]),
        (AimPose::EdgeRight, HIGH_M, AT_EDGE),
        (AimPose::EdgeRight, LOW_M, AT_EDGE),
        (AimPose::Over, LOW_M, [0.0; 3]),
    ];
    let fire =
        |right, forward| aim(right, forward).holding(|down| (down.aim, down.fire) = (true, true));
    for (pose, top_m, start) in cases {
        let mut play = Play::wall(top_m);
        play.hero = armed(HERO, start, &["rifle"]);
        let play = play.slide().then(fire(0.0, 1.0), 1.0).and(fire(-1.0, 1.0), 0.6);
        let seen = watch(&play.and(fire(0.0, -1.0), 0.6).and(release(), 1.0));
        let mut events = seen.iter().flat_map(|frame| &frame.result.events);
        assert!(events.any(|event| matches!(event.kind, Some(event::Kind::ShotFired(_)))));
        assert_eq!(seen[50].cover().aim_pose(), pose);
        assert!(most_rounds(&seen) <= 4, "{pose:?} took {}", most_rounds(&seen));
    }
}

#[test]
fn an_actor_with_nothing_to_sense_takes_none() {
    let idle = Play::wall(HIGH_M).then(hero(), 0.2).and(aim(1.0, 1.0), 0.2);
    let after_cover = Play::wall(HIGH_M).slide().then(tap(), 0.1).then(hero(), 0.2);
    let walking = Play::wall(HIGH_M).tuned("cover: {soft_enabled: false}").walk_in();
    for play in [idle, after_cover, walking] {
        assert_eq!(most_rounds(&watch(&play)), 0);
    }
}

/// A run to the wall, with a fence in the way that the camera sees over.
fn fenced_run() -> Play {
    let fence = block("fence", [-2.0, -5.2, 0.0], [2.0, -5.0, 1.0]);
    let play = Play::wall(HIGH_M).with(fence).from([0.0, -10.0, 0.0]);
    play.tuned("cover: {debug: true}").then(hold_cover(), 4.0)
}

fn paths_asked(seen: &[Frame]) -> usize {
    let probes = seen.iter().flat_map(|frame| &frame.result.probes);
    let queries = probes.filter_map(|record| record.probe?.query);
    queries.filter(|query| matches!(query, probe::Query::Path(_))).count()
}

#[test]
fn a_run_asks_once_for_a_path_and_follows_it() {
    let corners = [DVec3::new(2.8, -5.6, 0.0), DVec3::new(2.8, -4.4, 0.0)];
    let mut play = fenced_run();
    play.setup = play.setup.detour(&corners);
    let seen = watch(&play);
    assert_eq!(paths_asked(&seen), 1);

    let path = &seen[0].cover().animation.as_ref().unwrap().run_path;
    let path: Vec<_> = path.iter().map(|point| vector(Some(*point))).collect();
    assert_eq!(path[..2], corners);
    let end = seen.last().unwrap();
    assert!(end.is_in_cover() && end.hero().feet().abs_diff_eq(DVec3::new(0.0, 1.7, 0.0), 0.1));
}

#[test]
fn without_paths_a_run_goes_straight_until_it_is_blocked() {
    let mut play = fenced_run();
    play.setup = play.setup.without_paths();
    let seen = watch(&play);
    assert_eq!(seen[0].cover().phase(), CoverPhase::Running);
    let end = seen.last().unwrap();
    assert_eq!(end.cover().reason(), CoverReason::Blocked);
    assert!(end.hero().feet().abs_diff_eq(DVec3::new(0.0, -5.5, 0.0), 0.05));
}
