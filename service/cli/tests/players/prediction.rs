//! What a player sees of its own actor, and how its shots count.

use defilade_player::Prediction;
use defilade_sdk::v1::command::Kind as Command;
use defilade_sdk::v1::controls::View;
use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::{self, Buttons, Controls, Shape, Spawn, Tuning};
use glam::DVec3;

use crate::rig::{Remote, Rig, field, soldier, vector, walking, wire};

/// A predicting player at the origin, and `others` whom the host plays.
async fn among(others: Vec<Spawn>, shapes: Vec<Shape>, round_trip_ms: u32) -> Rig {
    let actors = [vec![soldier("hero", "blue", [0.0; 3])], others].concat();
    let mut rig = Rig::open(field(shapes, actors)).await;
    rig.add("hero", round_trip_ms, Prediction::On).await;
    rig.settle().await;
    rig
}

async fn alone(shapes: Vec<Shape>, round_trip_ms: u32) -> Rig {
    among(Vec::new(), shapes, round_trip_ms).await
}

/// The player's next frame, if it has these controls.
async fn next_frame(rig: &mut Rig, controls: Controls) -> v1::PlayerFrame {
    let mut frames = Vec::new();
    rig.step(|_, _| controls, |_, player| frames.push(player.frame.clone())).await;
    frames.swap_remove(0)
}

#[tokio::test]
async fn input_shows_in_the_same_frame() {
    let mut rig = alone(Vec::new(), 200).await;
    for _ in 0..7 {
        let at_rest = vector(rig.players[0].own().position);
        let frame = next_frame(&mut rig, walking([1.0, 0.0, 0.0])).await;
        assert!(vector(frame.predicted.unwrap().position).x > at_rest.x);
        rig.hold(1.0, Controls::default()).await;

        let buttons = Some(Buttons { fire: true, ..Buttons::default() });
        let frame = next_frame(&mut rig, Controls { buttons, ..Controls::default() }).await;
        assert_eq!(frame.shots.iter().map(|it| it.actor).collect::<Vec<_>>(), [frame.handle]);
        rig.hold(1.1, Controls::default()).await;
    }
    assert_eq!(rig.players[0].stats().corrections, 0);
}

#[tokio::test]
async fn a_push_a_retune_and_a_new_wall_reach_the_prediction() {
    let mut rig = alone(Vec::new(), 100).await;
    let velocity = Some([0.0, 4.0, 3.0].into());
    rig.command(Command::Push(v1::Push { actor: "hero".into(), velocity }));
    rig.hold(2.0, Controls::default()).await;
    assert_eq!(rig.players[0].stats().corrections, 1);
    assert!(rig.position("hero").y > 1.0);

    rig.command(Command::SetTuning(Tuning { text: "body: {run_speed_cm_s: 300}".into() }));
    rig.command(Command::AddShape(Shape::block("wall", [4.0, -9.0, 0.0], [5.0, 9.0, 3.0])));
    rig.hold(1.0, Controls::default()).await;
    rig.hold(3.0, walking([1.0, 0.0, 0.0])).await;
    rig.hold(1.0, Controls::default()).await;
    assert!(rig.position("hero").x < 4.0);
    assert!(vector(rig.players[0].own().position).distance(rig.position("hero")) < 0.001);
    assert_eq!(rig.players[0].stats().corrections, 1);
}

#[tokio::test]
async fn a_ride_on_a_moving_shape_needs_no_correction() {
    let velocity = Some([1.0, 0.0, 0.2].into());
    let lift = Shape { velocity, ..Shape::block("lift", [-4.0, -4.0, -0.5], [4.0, 4.0, 0.1]) };
    let mut rig = Rig::open(field([lift], vec![soldier("hero", "blue", [0.0, 0.0, 0.1])])).await;
    rig.add("hero", 200, Prediction::On).await;
    rig.settle().await;
    rig.hold(2.0, walking([0.0, 0.2, 0.0])).await;
    let (player, feet) = (&rig.players[0], vector(rig.players[0].own().position));
    assert!(feet.z > 1.0 && player.stats().corrections == 0, "{feet} {:?}", player.stats());
    let Some(v1::shape::Geometry::Box(lift)) = &player.frame.moving_shapes[0].geometry else {
        panic!()
    };
    assert!((vector(lift.center).x - feet.x).abs() < 0.01);
}

#[tokio::test]
async fn an_enemy_blocks_the_prediction_before_its_player_sees_it_there() {
    let mut rig = among(vec![soldier("foe", "red", [0.0, 9.0, 0.0])], Vec::new(), 200).await;
    let position = Some([0.61, 0.0, 0.0].into());
    rig.command(Command::Teleport(v1::Teleport { actor: "foe".into(), position }));
    rig.hold(4.0 / 30.0, Controls::default()).await;
    let frame = next_frame(&mut rig, walking([1.0, 0.0, 0.0])).await;
    assert!(vector(frame.actors[1].position).y > 8.9);
    rig.hold(1.0, walking([1.0, 0.0, 0.0])).await;
    assert!(rig.position("hero").x < 0.02);
    assert_eq!(rig.players[0].stats().corrections, 0);
}

#[tokio::test]
async fn an_enemy_blocks_the_prediction_from_the_first_update_on() {
    let actors = vec![soldier("hero", "blue", [0.0; 3]), soldier("foe", "red", [0.61, 0.0, 0.0])];
    let mut rig = Rig::open(field([], actors)).await;
    rig.add("hero", 200, Prediction::On).await;
    let mut places = Vec::new();
    for _ in 0..30 {
        let watch = |_, player: &Remote| {
            places.extend(player.frame.predicted.as_ref().map(|it| vector(it.position).x));
        };
        rig.step(|_, _| walking([1.0, 0.0, 0.0]), watch).await;
    }
    assert!(places.len() > 30 && places.iter().all(|x| *x < 0.02), "{places:?}");
}

#[tokio::test]
async fn a_stall_loses_no_round_and_uses_no_shot_id_twice() {
    let mut rig = alone(Vec::new(), 100).await;
    let firing = Controls {
        buttons: Some(Buttons { fire: true, ..Default::default() }),
        ..walking([1.0, 0.0, 0.0])
    };
    let mut events = rig.hold(1.0, firing).await;
    rig.players[0].is_stalled = true;
    events.extend(rig.hold(0.2, Controls { r#move: Some([0.7, 0.0, 0.0].into()), ..firing }).await);
    rig.players[0].is_stalled = false;
    events.extend(rig.hold(1.0, firing).await);
    events.extend(rig.hold(1.0, Controls::default()).await);
    let ids = events.iter().filter_map(|event| match &event.kind {
        Some(Kind::ShotFired(fired)) => Some(fired.shot_id),
        Some(Kind::ShotRejected(rejected)) => panic!("{rejected:?}"),
        _ => None,
    });
    let (ids, player) = (ids.collect::<Vec<_>>(), &rig.players[0]);
    assert!(ids.len() >= 21 && ids.iter().copied().eq(1..=ids.len() as u64), "{ids:?}");
    assert!(player.stats().corrections > 0);
    assert_eq!(player.own().ammo, rig.host.actor("hero").unwrap().weapon.as_ref().unwrap().ammo);
}

fn looking(way: DVec3, buttons: Buttons) -> Controls {
    Controls { view: wire(way).map(View::Look), buttons: Some(buttons), ..Controls::default() }
}

#[tokio::test]
async fn a_round_counts_although_its_client_was_wrong_about_where_it_stood() {
    let tuning =
        "weapons: {rifle: {primary: {fire_type: projectile, projectile_speed_cm_s: 3000}}}";
    for (weapon, least_hits) in [("shotgun", 6), ("rifle", 1)] {
        let mut rig = among(vec![soldier("foe", "red", [0.0, 3.0, 0.0])], Vec::new(), 200).await;
        rig.command(Command::SetTuning(Tuning { text: tuning.into() }));
        rig.hold(0.04, Controls::default()).await;
        assert_eq!(rig.latest.results[0].outcome, None);
        let equip = rig.host.names().number(v1::NameTable::Weapons, weapon).unwrap();
        let (look, fire) =
            (DVec3::new(0.0, 3.0, -0.5), Buttons { fire: true, ..Buttons::default() });
        rig.hold(2.0, Controls { equip, ..looking(look, Buttons::default()) }).await;

        // The client hears of the push only after it has fired.
        let velocity = Some([6.0, 0.0, 2.0].into());
        rig.command(Command::Push(v1::Push { actor: "hero".into(), velocity }));
        let mut events = rig.hold(0.04, looking(look, fire)).await;
        events.extend(rig.hold(1.0, Controls::default()).await);
        let (mut hits, mut origins) = (0, Vec::new());
        for event in events {
            match event.kind {
                Some(Kind::ShotFired(fired)) => origins.push(vector(fired.origin)),
                Some(Kind::Impact(impact)) => hits += u32::from(impact.target == 2),
                Some(Kind::ShotRejected(rejected)) => panic!("{rejected:?}"),
                _ => {}
            }
        }
        assert!(hits >= least_hits, "{weapon}: {hits}");
        assert!(origins.len() == 1 && origins[0].x > 0.7, "{weapon}: {origins:?}");
    }
}

#[tokio::test]
async fn an_aim_from_cover_is_at_the_enemy_as_its_player_sees_it() {
    let wall = Shape::block("wall", [-3.0, 0.6, 0.0], [3.0, 1.0, 1.1]);
    let mut rig = among(vec![soldier("foe", "red", [-6.0, 9.0, 0.0])], vec![wall], 200).await;
    rig.hold(1.0, looking(DVec3::Y, Buttons { cover: true, ..Buttons::default() })).await;
    let who = Some(v1::input::Who::Actor("foe".into()));
    rig.next.inputs.push(v1::Input { who, r#move: wire(DVec3::X), ..Default::default() });
    let tracking = |_, player: &Remote| {
        let way = vector(player.sees("foe").position) - vector(player.own().position);
        looking(way - DVec3::Z * 0.3, Buttons { aim: true, ..Buttons::default() })
    };
    for step in 0..75 {
        rig.step(tracking, |_, _| {}).await;
        let target = vector(rig.host.actor("hero").unwrap().cover.as_ref().unwrap().aim_target);
        let behind_m = rig.position("foe").x - target.x;
        assert!(step < 30 || ((target.y - 9.0).abs() < 0.31 && behind_m > 1.0), "{step} {target}");
    }
}

#[tokio::test]
async fn the_clocks_recover_from_a_frozen_game_and_from_a_paused_host() {
    let mut rig = alone(Vec::new(), 100).await;
    let usual = rig.players[0].stats();
    for (seconds, is_host) in
        [0.1, 0.3, 0.45, 0.7, 1.6].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        if is_host {
            rig.pause_host(seconds);
        } else {
            rig.players[0].is_frozen = true;
            rig.hold(seconds, Controls::default()).await;
            rig.players[0].is_frozen = false;
        }
        rig.hold(1.5, Controls::default()).await;
        let (before, from) = (rig.players[0].stats(), rig.position("hero"));
        rig.hold(1.0, walking([1.0, 0.0, 0.0])).await;
        rig.hold(2.0, Controls::default()).await;
        let (after, case) = (rig.players[0].stats(), format!("{seconds} s, {is_host}"));
        assert!(rig.position("hero").distance(from) > 4.5, "{case}");
        assert_eq!((after.corrections, after.rejoins), (before.corrections, 0), "{case}");
        assert!(after.lead + after.delay < usual.lead + usual.delay + 0.1, "{case}: {after:?}");
    }
}

#[tokio::test]
async fn a_client_that_does_not_predict_plays_too() {
    let actors = vec![soldier("hero", "blue", [0.0; 3]), soldier("foe", "red", [0.0, 9.0, 0.0])];
    let mut rig = Rig::open(field([], actors)).await;
    rig.add("hero", 100, Prediction::Off).await;
    rig.settle().await;
    let buttons = Some(Buttons { fire: true, ..Buttons::default() });
    rig.hold(0.3, Controls { buttons, ..walking([0.0, 1.0, 0.0]) }).await;
    rig.hold(1.0, Controls::default()).await;
    let player = &rig.players[0];
    assert!(player.frame.predicted.is_none() && rig.host.actor("foe").unwrap().health < 100.0);
    assert!(rig.position("hero").y > 1.0);
    assert!(vector(player.own().position).distance(rig.position("hero")) < 0.01);
}

#[tokio::test]
async fn a_game_mode_overrules_a_player_and_sees_only_its_own_results() {
    let mut rig = alone(Vec::new(), 0).await;
    let buttons = Some(Buttons { fire: true, ..Buttons::default() });
    let running = Controls { buttons, ..walking([1.0, 0.0, 0.0]) };
    for _ in 0..30 {
        let who = Some(v1::input::Who::Actor("hero".into()));
        rig.next.inputs.push(v1::Input {
            who,
            r#move: Some(Default::default()),
            ..Default::default()
        });
        rig.step(|_, _| running, |_, _| {}).await;
    }
    assert_eq!(rig.position("hero").x, 0.0);
    for _ in 0..30 {
        rig.command(Command::SetBulletin(v1::Bulletin { text: "<b>3</b> : 1".into() }));
        rig.step(|_, _| running, |_, _| {}).await;
        assert_eq!(rig.latest.results.len(), 1);
    }
    assert!(rig.position("hero").x > 3.0);
    assert_eq!(rig.players[0].frame.bulletin, "<b>3</b> : 1");
}
