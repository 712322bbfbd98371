//! A server's twin of a client's actor, which is told its cover and checks it.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::input::Report;
use defilade_proto::v1::{self, ActorOutput, AimPose, CoverMode, CoverPhase, CoverReason, Input};

use crate::cover_plays::*;
use crate::support::{Controls, Match, Mode, Output, block, wire};

/// By how many ticks the report and the body are late.
const LAGS: [(usize, usize); 4] = [(0, 0), (3, 3), (4, 0), (0, 4)];

/// The lowest bit of the normal in `compact`, and the steps of a whole turn.
const NORMAL_BIT: u64 = 11;
const TURN_STEPS: u64 = 4096;

fn twin(play: &Play, mode: Mode) -> Match {
    let mut play = play.clone();
    play.hero.set_cover(CoverMode::Reported);
    play.start(mode)
}

/// The client's outputs, tick by tick.
fn client(play: &Play) -> Vec<ActorOutput> {
    let mut game = play.start(Mode::Hosted);
    let ticks = play.inputs.iter().map(|input| game.tick(DT, [input.clone()], []));
    ticks.map(|mut result| result.actors.remove(0)).collect()
}

fn report(compact: u64, body: &ActorOutput, input: Input) -> Input {
    let ActorOutput { position, velocity, facing, grounded, crouched, .. } = *body;
    let body = v1::Body { position, velocity, facing, grounded, crouched, ..Default::default() };
    Input { report: Some(Report::ReportedCover(compact)), body: Some(body), ..input }
}

fn honest_plays() -> [(&'static str, Play); 10] {
    let peek = |play: Play| play.then(aim(0.0, 1.0), 1.0).then(release(), 1.0);
    let left = [-2.6, 1.5, 0.0];
    let soft_low = Play::wall(LOW_M).then(crouch(), 0.1).walk_in().then(go(0.0, 0.0), 0.1);
    let crouched_aim = hero().holding(|down| (down.aim, down.crouch) = (true, true));
    let side = block("side", [3.0, -3.0, 0.0], [3.4, 2.4, HIGH_M]);
    let inside = Play::wall(HIGH_M).with(side).from(AT_EDGE).slide();
    [
        (
            "along and away",
            Play::wall(HIGH_M).slide().then(go(1.0, 0.0), 1.6).then(go(0.0, -1.0), 0.6),
        ),
        ("bend", Play::bend().slide().then(go(1.0, 0.0), 1.5)),
        ("corners", Play::solid(HIGH_M, 1.5).from(AT_EDGE).slide().then(go(1.0, 0.0), 3.0)),
        ("inside corner", inside.then(go(1.0, 0.0).looking([1.0, 0.0, 0.0]), 0.5)),
        ("in place", peek(Play::wall(HIGH_M).slide())),
        ("right edge", peek(Play::wall(HIGH_M).from(AT_EDGE).slide())),
        ("left edge", peek(Play::solid(LOW_M, 3.0).from(left).slide())),
        ("over", peek(Play::wall(LOW_M).slide())),
        ("soft over", soft_low.then(crouched_aim, 0.5).then(crouch(), 0.5)),
        ("run", Play::wall(LOW_M).from([0.0, -4.0, 0.0]).then(hold_cover(), 2.5)),
    ]
}

/// The first tick in which the twin differs from what it was told.
fn first_difference(
    play: &Play,
    mode: Mode,
    (report_lag, body_lag): (usize, usize),
) -> Option<String> {
    let (told, mut twin) = (client(play), twin(play, mode));
    assert!(told.iter().any(|output| output.cover().phase() == CoverPhase::Cover));
    play.inputs.iter().enumerate().find_map(|(tick, input)| {
        let cover = told[tick.saturating_sub(report_lag)].cover();
        let body = &told[tick.saturating_sub(body_lag)];
        let result = twin.tick(DT, [report(cover.compact, body, input.clone())], []);
        let seen = result.actors[0].cover();
        let state = |cover: &v1::CoverOutput| (cover.phase(), cover.aim_pose());
        // A wall is felt anew where cover begins and where the wall turns.
        let normal = |output: &ActorOutput| output.cover().normal;
        let is_steady = normal(&told[tick.saturating_sub(1)]) == normal(&told[tick])
            && told[tick.saturating_sub(1)].cover().phase() == CoverPhase::Cover
            && told[..tick]
                .iter()
                .rev()
                .take(20)
                .all(|it| normal(it).is_none_or(|_| normal(it) == normal(&told[tick])));
        (state(seen) != state(cover) || result.probe_rounds > if is_steady { 1 } else { 6 }).then(
            || {
                let (reason, rounds) = (seen.reason(), result.probe_rounds);
                format!("tick {tick}: {:?}, {reason:?}, in {rounds} rounds", state(seen))
            },
        )
    })
}

#[test]
fn an_honest_client_is_never_refused() {
    let mut failures = Vec::new();
    for (name, play) in honest_plays() {
        let runs = LAGS.map(|lags| (Mode::Moved, lags)).into_iter().chain([(Mode::Engine, (0, 0))]);
        for (mode, lags) in runs {
            let difference = first_difference(&play, mode, lags);
            failures.extend(difference.map(|what| format!("{name}, {mode:?}, {lags:?}: {what}")));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_honest_plays_show_every_pose() {
    let outputs: Vec<_> = honest_plays().iter().flat_map(|(_, play)| client(play)).collect();
    for pose in [AimPose::InPlace, AimPose::EdgeLeft, AimPose::EdgeRight, AimPose::Over] {
        assert!(outputs.iter().any(|output| output.cover().aim_pose() == pose), "{pose:?}");
    }
}

/// The twin's output for a client that rests at a high wall, after `tamper` has changed its input.
fn verdict(tamper: impl Fn(&mut Match, &mut u64, &mut ActorOutput)) -> v1::CoverOutput {
    let play = Play::wall(HIGH_M).slide();
    let [hosted, engine] = [Mode::Moved, Mode::Engine].map(|mode| {
        let (mut twin, mut body) = (twin(&play, mode), client(&play).pop().unwrap());
        let mut compact = body.cover().compact;
        tamper(&mut twin, &mut compact, &mut body);
        twin.tick(DT, [report(compact, &body, hero())], []).actors[0].cover().clone()
    });
    assert_eq!((hosted.phase(), hosted.reason()), (engine.phase(), engine.reason()));
    hosted
}

#[test]
fn a_report_with_no_wall_is_refused() {
    let cover = verdict(|_, _, body| body.position = wire([0.0, -5.0, 0.0]));
    assert_eq!((cover.phase(), cover.reason()), (CoverPhase::Normal, CoverReason::NoWall));
}

#[test]
fn a_report_with_a_wrong_normal_is_refused_with_the_angle() {
    let cover = verdict(|_, compact, _| *compact += (TURN_STEPS / 8) << NORMAL_BIT);
    assert_eq!((cover.phase(), cover.reason()), (CoverPhase::Normal, CoverReason::ReportMismatch));
    assert!((cover.reason_value - 45.0).abs() < 0.1 && cover.reason_limit == 30.0);
}

#[test]
fn a_report_from_the_dead_is_refused() {
    let cover = verdict(|twin, _, _| {
        let (actor, state) = (HERO.into(), "dead".into());
        twin.command(Kind::ForceState(v1::ForceState { actor, state, ..Default::default() }));
    });
    assert_eq!((cover.phase(), cover.reason()), (CoverPhase::Normal, CoverReason::NotPermitted));
}

#[test]
fn the_class_and_the_edges_come_from_the_level() {
    let low_with_both_edges = 0b111 << 3;
    let cover = verdict(|_, compact, _| *compact |= low_with_both_edges);
    assert_eq!(cover.phase(), CoverPhase::Cover);
    assert!(!cover.low && !cover.edge_left && !cover.edge_right);
}

#[test]
fn compact_has_the_documented_layout() {
    let play = Play::wall(LOW_M).from(AT_EDGE).slide().then(aim(0.0, 1.0), 0.5);
    let compact = client(&play).pop().unwrap().cover().compact;
    let lowest_bits = [0, 2, 3, 4, 5, 6, 7, 8, NORMAL_BIT, 23, 35, 64];
    let fields =
        lowest_bits.windows(2).map(|bits| compact >> bits[0] & !(!0 << (bits[1] - bits[0])));
    assert_eq!(fields.collect::<Vec<_>>(), [3, 1, 1, 0, 1, 0, 1, 3, TURN_STEPS / 2, 0, 110]);
}
