//! The series of `/metrics`.

use std::fs;

use defilade_sdk::v1::{self, Shape, command::Kind};

use crate::support::Served;
use crate::support::messages::{check, open, spawn, tick, tick_doing};

#[tokio::test]
async fn every_series_is_there_from_the_start() {
    let served = Served::start(&[]);
    let series = || -> Vec<String> {
        let page = served.get("/metrics");
        let samples = page.body.lines().filter(|line| !line.starts_with('#'));
        samples.map(|line| line.rsplit_once(' ').unwrap().0.to_owned()).collect()
    };
    let at_the_start = series();
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let _watcher = client.watch("match").await.unwrap();
    session.tick(tick_doing(0.1, [spawn("hero")])).await.unwrap();
    for one in ["sessions", "streams", "watchers", "ticks_total", "tick_duration_seconds_count"] {
        assert_eq!(served.metric(one), 1.0, "{one}");
    }
    session.close().await.unwrap();

    assert_eq!(series(), at_the_start);
    assert!(at_the_start.iter().all(|series| series.starts_with("defilade_")));
    assert!(at_the_start.iter().any(|series| series.ends_with(r#"bucket{le="0.00001"}"#)));
}

#[cfg(target_os = "linux")]
#[test]
fn cpu_time_has_fractions_of_a_second() {
    let served = Served::start(&[]);
    let [first, second] = [(); 2].map(|()| served.metric("process_cpu_seconds_total"));
    assert!(0.0 < first && first < second && second < first + 1.0, "{first}, then {second}");
}

#[test]
fn every_series_is_in_the_reference() {
    let (page, manual) =
        (Served::start(&[]).get("/metrics"), fs::read_to_string("../../docs/metrics.md"));
    let names =
        page.body.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    let manual = manual.unwrap();
    let missing: Vec<_> = names.filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert_eq!(missing, [""; 0]);
}

#[tokio::test]
async fn claims_are_counted_by_the_round_and_their_hits_by_the_pellet() {
    let served = Served::start(&[]);
    let actor = |id: &str, x| v1::Spawn {
        id: id.into(),
        position: Some([x, 0.0, 0.0].into()),
        shots: v1::ShotMode::Claimed.into(),
        weapons: Some(v1::Loadout { names: vec!["gun".into()] }),
        ..Default::default()
    };
    let opening = v1::Open {
        tuning: Some(v1::Tuning { text: "weapons: {gun: {primary: {pellets: 3}}}".into() }),
        actors: vec![actor("hero", 0.0), actor("enemy", 500.0)],
        ..Default::default()
    };
    let mut session = served.client().await.open(opening).await.unwrap();
    let pellet = |target: &str| v1::ClaimedPellet {
        direction: Some([1.0, 0.0, 0.0].into()),
        target: target.into(),
    };
    let claim = Kind::ClaimShot(v1::ClaimShot {
        actor: "hero".into(),
        shot_id: 1,
        fired: Some(v1::claim_shot::Fired::SecondsAgo(0.0)),
        origin: Some([0.0, 0.0, 100.0].into()),
        pellets: ["enemy", "enemy", "hero"].map(pellet).into(),
        ..Default::default()
    });
    for _ in 0..5 {
        session.tick(tick(0.2)).await.unwrap();
    }
    session.tick(tick_doing(0.1, [claim.clone(), claim])).await.unwrap();
    for (series, value) in [
        (r#"claims_total{verdict="accepted"}"#, 1.0),
        (r#"claims_total{verdict="duplicate"}"#, 1.0),
        (r#"claimed_pellets_total{verdict="confirmed"}"#, 2.0),
        (r#"claimed_pellets_total{verdict="no_hit"}"#, 1.0),
    ] {
        assert_eq!(served.metric(series), value, "{series}");
    }
}

#[tokio::test]
async fn a_stay_in_cover_is_counted_from_its_refusal_to_its_end() {
    let served = Served::start(&[]);
    let floor = Shape::block("floor", [-900.0, -900.0, -20.0], [900.0, 900.0, 0.0]);
    let wall = Shape::block("wall", [100.0, -300.0, 0.0], [140.0, 300.0, 110.0]);
    let movement = v1::MovementMode::Hosted.into();
    let opening = v1::Open {
        level: Some(v1::Level { shapes: vec![floor], ..Default::default() }),
        actors: vec![v1::Spawn { id: "hero".into(), movement, ..Default::default() }],
        ..Default::default()
    };
    let mut session = served.client().await.open(opening).await.unwrap();
    let mut play = async |presses, command: Option<Kind>| {
        let presses = Some(v1::Presses { cover: presses, ..Default::default() });
        let input =
            v1::Input { who: Some(v1::input::Who::Handle(1)), presses, ..Default::default() };
        session.tick(v1::Tick { inputs: vec![input], ..tick_doing(0.1, command) }).await.unwrap();
        for _ in 0..9 {
            session.tick(tick(0.1)).await.unwrap();
        }
    };
    let expect = |all: &[(&str, f64)]| {
        all.iter()
            .for_each(|&(series, value)| assert_eq!(served.metric(series), value, "{series}"));
    };

    play(1, None).await;
    play(1, Some(Kind::AddShape(wall))).await;
    expect(&[
        (r#"cover_refusals_total{reason="no_wall"}"#, 1.0),
        (r#"cover_entries_total{height="low",kind="sticky"}"#, 1.0),
        (r#"actors_by_cover_phase{phase="cover"}"#, 1.0),
        (r#"actors_by_state{state="crouching"}"#, 1.0),
        (r#"state_entries_total{state="crouching"}"#, 1.0),
    ]);
    play(1, None).await;
    expect(&[
        (r#"cover_exits_total{reason="tapped"}"#, 1.0),
        (r#"cover_refusals_total{reason="tapped"}"#, 0.0),
        (r#"cover_duration_seconds_bucket{le="0.25"}"#, 0.0),
        (r#"cover_duration_seconds_bucket{le="2"}"#, 1.0),
    ]);
    let fall =
        v1::ForceState { actor: "hero".into(), state: "knocked_down".into(), reason: "".into() };
    play(1, Some(Kind::ForceState(fall))).await;
    play(0, Some(check("action.move.sprint"))).await;
    play(0, Some(check("Action.Made.Up"))).await;
    expect(&[
        (r#"action_denials_total{action="Action.Hide.Enter",result="blocked_current_state"}"#, 1.0),
        (
            r#"action_denials_total{action="Action.Move.Sprint",result="blocked_current_state"}"#,
            1.0,
        ),
        (r#"action_denials_total{action="custom",result="blocked_custom"}"#, 1.0),
        (r#"state_transitions_total{cause="forced"}"#, 1.0),
        (r#"actors_by_state{state="knocked_down"}"#, 1.0),
    ]);
    session.close().await.unwrap();
    expect(&[(r#"actors_by_state{state="knocked_down"}"#, 0.0)]);
}
