//! Ticks whose probes an engine answers, well or badly.

use defilade_proto::v1::{
    self, Answer, AnswerBatch, CoverPhase, Hit, Input, ProbeBatch, Purpose, RefusalCode, Spawn,
    Tick, TickResult, answer, probe,
};
use defilade_session::Progress;
use fastrand::Rng;

use crate::support::{
    Controls, Match, Mode, Output, Setup, armed, block, input, is_finite, tuning, vector, wire,
};
use crate::walk::{any_direction, any_input};

const DT: f64 = 1.0 / 60.0;

fn at_wall() -> Setup {
    let wall = block("wall", [-3.0, 1.0, 0.0], [3.0, 1.4, 1.1]);
    Setup::on_floor().shapes([wall]).actors([armed("hero", [0.0; 3], &["rifle"])])
}

fn cover_press() -> Tick {
    let inputs = vec![input("hero").tapping(|presses| presses.cover = 1)];
    Tick { dt: DT, inputs, ..Tick::default() }
}

/// A match whose first tick waits for these answers.
fn waiting() -> (Match, AnswerBatch) {
    let mut game = at_wall().start(Mode::Engine);
    let progress = game.session.tick(cover_press()).unwrap();
    let Progress::Probes(batch) = progress else { panic!("{progress:?}") };
    let answers = game.answers(&batch);
    (game, answers)
}

/// Sends `answers`, and then the true answers until the tick is done.
fn finish(game: &mut Match, mut answers: AnswerBatch) -> TickResult {
    loop {
        match game.session.answer(answers).unwrap() {
            Progress::Probes(batch) => answers = game.answers(&batch),
            Progress::Done(result) => return result,
        }
    }
}

fn undisturbed() -> TickResult {
    let (mut game, answers) = waiting();
    finish(&mut game, answers)
}

#[test]
fn an_actor_with_nothing_to_sense_asks_nothing_and_one_in_cover_asks_once() {
    let mut game = at_wall().start(Mode::Engine);
    assert!((0..30).all(|_| game.tick(DT, [], []).probe_rounds == 0));
    game.send(cover_press()).unwrap();
    game.play(1.0, 60.0);
    assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Cover);
    assert!((0..30).all(|_| game.tick(DT, [], []).probe_rounds == 1));

    game.input(input("hero").holding(|down| (down.aim, down.fire) = (true, true)));
    assert!((0..60).all(|_| game.tick(DT, [], []).probe_rounds <= 4));
}

#[test]
fn a_message_out_of_turn_is_refused_and_the_tick_still_waits() {
    let (mut game, answers) = waiting();
    let early = game.session.tick(cover_press()).unwrap_err();
    assert_eq!((early.code(), &*early.field), (RefusalCode::Unexpected, "tick"));
    for count in [0, answers.answers.len() - 1, answers.answers.len() + 1] {
        let batch = AnswerBatch { answers: vec![Answer::default(); count] };
        let refusal = game.session.answer(batch).unwrap_err();
        assert_eq!((&*refusal.field, &refusal.value), ("answers", &count.to_string()));
        assert!(refusal.rule.contains(&answers.answers.len().to_string()), "{refusal}");
    }
    assert_eq!(finish(&mut game, answers.clone()), undisturbed());

    for mut game in [game, at_wall().start(Mode::Hosted)] {
        let late = game.session.answer(answers.clone()).unwrap_err();
        assert_eq!((late.code(), &*late.field), (RefusalCode::Unexpected, "answers"));
    }
}

#[test]
fn a_bad_answer_is_named_and_counts_as_a_miss() {
    let with_first = |found| {
        let (mut game, mut batch) = waiting();
        batch.answers[0].found = found;
        finish(&mut game, batch)
    };
    let good = Hit { normal: wire([0.0, -1.0, 0.0]), ..Hit::default() };
    let hit = answer::Found::Hit;
    for (bad, field, value) in [
        (hit(Hit { distance: f64::NAN, ..good }), "hit.distance", "NaN"),
        (hit(Hit { distance: -1.0, ..good }), "hit.distance", "-1"),
        (hit(Hit { distance: 1e6, ..good }), "hit.distance", "1000000"),
        (hit(Hit { normal: None, ..good }), "hit.normal", "0.0"),
        (hit(Hit { point: wire([f64::INFINITY; 3]), ..good }), "hit.point", "inf"),
        (hit(Hit { velocity: wire([1e300; 3]), ..good }), "hit.velocity", "1e300"),
        (answer::Found::Path(v1::Path::default()), "found", ""),
    ] {
        let mut result = with_first(Some(bad));
        let refusal = result.refusals.pop().unwrap();
        assert_eq!(refusal.field, format!("answers[0].{field}"));
        assert!(refusal.value.contains(value) && !refusal.rule.is_empty(), "{refusal}");
        assert_eq!(result, with_first(None));
    }
}

#[test]
fn a_retune_between_rounds_waits_for_the_end_of_the_tick_and_is_echoed_once() {
    let (mut game, answers) = waiting();
    let change = tuning("body: {cover_speed_cm_s: 45, radius_cm: 40}");
    game.session.retune(change.clone()).unwrap();

    assert_eq!(finish(&mut game, answers), undisturbed());

    assert_eq!(game.tick(DT, [], []).retunes, [change]);
    assert_eq!(game.tick(DT, [], []).retunes, []);
    game.play(2.0, 60.0);
    let cover = game.actor("hero").cover();
    assert_eq!((cover.phase(), cover.max_speed), (CoverPhase::Cover, 0.45));
}

#[test]
fn recorded_probes_are_those_made_with_their_answers_and_change_nothing() {
    for mode in Mode::ALL {
        let mut tick = cover_press();
        tick.inputs[0].presses.as_mut().unwrap().fire = 1;
        let plain = at_wall().start(mode).send(tick.clone()).unwrap();
        let mut game = at_wall().start(mode);
        let mut result = game.send(Tick { return_probes: true, ..tick }).unwrap();

        let records = std::mem::take(&mut result.probes);
        assert_eq!(result, plain);
        let probes: Vec<_> = records.iter().map(|record| record.probe.unwrap()).collect();
        for purpose in [Purpose::Cover, Purpose::Bullet] {
            assert!(
                probes.iter().any(|probe| probe.actor == 1 && cast(probe).purpose() == purpose)
            );
        }
        let truth = game.answers(&ProbeBatch { probes, ..ProbeBatch::default() }).answers;
        let point = |answer: &Answer| match &answer.found {
            Some(answer::Found::Hit(hit)) => Some((vector(hit.point) * 1e6).round()),
            _ => None,
        };
        let recorded = records.iter().map(|record| point(record.answer.as_ref().unwrap()));
        assert!(recorded.eq(truth.iter().map(point)));
    }
}

fn cast(probe: &v1::Probe) -> v1::Cast {
    let Some(probe::Query::Cast(cast)) = probe.query else { panic!("{probe:?} is no cast") };
    cast
}

/// Mostly the truth; otherwise an answer that is well formed, but fits no level.
fn any_answer(probe: &v1::Probe, truth: Answer, random: &mut Rng) -> Answer {
    if matches!(probe.query, Some(probe::Query::Path(_))) {
        let points =
            (0..random.u8(..4)).filter_map(|_| wire(any_direction(random) * 9.0)).collect();
        let path = Answer { found: Some(answer::Found::Path(v1::Path { points })) };
        return if random.bool() { path } else { truth };
    }
    let hit = Hit {
        distance: cast(probe).length * random.f64(),
        normal: wire(any_direction(random)),
        object: random.u64(..2),
        started_inside: random.u8(..10) == 0,
        ..Hit::default()
    };
    match random.u8(..12) {
        0 => Answer { found: Some(answer::Found::Hit(hit)) },
        1 => Answer::default(),
        _ => truth,
    }
}

#[test]
fn whatever_an_engine_answers_a_tick_ends_within_eight_rounds() {
    let mut random = Rng::with_seed(1);
    let crowd = (0..6).map(|index| Spawn {
        cover_target: true,
        team: "one".into(),
        ..armed(&index.to_string(), [f64::from(index) - 2.7, 0.68, 0.0], &["rifle"])
    });
    let mut setup = at_wall();
    setup.open.actors = crowd.collect();
    let mut game = setup.start(Mode::Engine);
    for sequence in 1..=2000 {
        let inputs = (0..6).map(|id| Input { sequence, ..any_input(&id.to_string(), &mut random) });
        let tick = Tick { dt: 0.05, inputs: inputs.collect(), ..Tick::default() };
        let (mut progress, mut rounds) = (game.session.tick(tick).unwrap(), 0);
        while let Progress::Probes(batch) = &progress {
            rounds += 1;
            assert!(batch.round == rounds && rounds <= 8 && !batch.probes.is_empty());
            let pairs = batch.probes.iter().zip(game.answers(batch).answers);
            let answers = pairs.map(|(probe, truth)| any_answer(probe, truth, &mut random));
            progress = game.session.answer(AnswerBatch { answers: answers.collect() }).unwrap();
        }
        let Progress::Done(result) = progress else { unreachable!() };
        assert!(is_finite(&result) && result.refusals.is_empty(), "{result:?}");
        assert_eq!(result.probe_rounds, rounds);
        for actor in &result.actors {
            assert_eq!(actor.deferred, actor.sequence != sequence);
            assert!(!actor.deferred || rounds == 8);
        }
    }
}
