//! The basic promises of the state manager, one test each.

use defilade_document::same_name;
use defilade_gameplay::state::PermissionResult::*;
use defilade_gameplay::state::StateEvent::*;
use defilade_gameplay::state::*;
use serde_json::Value;

use crate::rig::{Rig, request, states_where};

#[test]
fn a_valid_request_is_permitted_and_announced() {
    let mut rig = Rig::new("");
    assert_eq!(rig.request(State::SITTING), Permitted);
    let change =
        Transition { from: State::IDLE, to: State::SITTING, cause: Cause::Requested, at_s: 0.0 };
    assert_eq!(rig.events, [Requested(request(State::SITTING)), Changed(change)]);
    assert_eq!((rig.run(0.2), rig.actor.previous()), (State::SITTING, State::IDLE));
    assert_eq!(rig.request(State::SPRINTING), BlockedCurrentState);
}

#[test]
fn the_dead_may_request_only_idle() {
    let mut rig = Rig::forced(State::DEAD);
    assert!((1..45).all(|number| rig.request(State::from_number(number)) == BlockedDead));
    assert_eq!(rig.count(|event| matches!(event, Denied { .. })), 44);
    assert_eq!(rig.request(State::IDLE), Permitted);
}

#[test]
fn a_request_during_a_transition_is_queued() {
    let mut rig = Rig::new("");
    rig.send(Request { duration_s: Some(0.5), ..request(State::SITTING) });
    assert_eq!(rig.request(State::INSPECTING), BlockedCurrentState);
    assert_eq!((rig.run(0.45), rig.actor.queued().len()), (State::SITTING, 1));
    assert_eq!((rig.run(0.05), rig.actor.queued().len()), (State::INSPECTING, 0));
}

#[test]
fn forcing_bypasses_gating_and_pushes_the_stack() {
    let mut rig = Rig::forced(State::SITTING);
    rig.force(State::SPRINTING);
    assert_eq!((rig.run(0.1), rig.actor.force_depth()), (State::SPRINTING, 2));
    let pushed =
        ForcePushed { state: State::SPRINTING, covered: State::SITTING, reason: "test".into() };
    assert!(rig.events.contains(&pushed));
}

#[test]
fn restoring_pops_the_stack() {
    let mut rig = Rig::new("");
    rig.request(State::IN_DIALOGUE);
    rig.force(State::IN_CUTSCENE);
    rig.force(State::IN_VOID_SPACE);
    assert_eq!([rig.restore(), rig.restore()], [State::IN_CUTSCENE, State::IN_DIALOGUE]);
    assert!(rig.events.contains(&ForcePopped { state: State::IN_CUTSCENE }));
    assert_eq!(rig.run(0.1), State::IN_DIALOGUE);
}

#[test]
fn every_action_has_an_answer_with_a_reason() {
    for (state, refused) in [(State::IDLE, 7), (State::DEAD, 38)] {
        let rig = Rig::forced(state);
        let answers = Action::BUILT_IN.iter().map(|name| rig.actor.check_named(name, &rig.cx()));
        let refusals: Vec<_> = answers.filter(|answer| !answer.is_granted()).collect();
        assert_eq!(refusals.len(), refused);
        assert!(refusals.iter().all(|refusal| !refusal.reason.is_empty()));
    }
}

/// The reference allows no gameplay input in these states, though its matrix leaves them out.
fn is_barred_beyond_the_matrix(state: &str, action: &str) -> bool {
    let barred: &[&str] = match state {
        "InJournal" | "InMainMenu" | "InPhotoMode" | "Loading" | "Staggered" => {
            &["Action.Weapon", "Action.Throwable", "Action.Interact.Instant"]
        }
        "HoldingBreath" => &["Action.Weapon"],
        _ => &[],
    };
    barred.iter().any(|group| action.starts_with(group))
}

#[test]
#[ignore = "needs ../shared"]
fn shared_the_matrix_agrees_with_the_facts() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/facts/state-manager.json");
    let facts: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for (key, ours) in [("states", State::BUILT_IN), ("overlays", Overlay::BUILT_IN)] {
        let theirs = facts[key].as_array().unwrap();
        assert_eq!(theirs.len(), ours.len());
        assert!(theirs.iter().zip(ours).all(|(a, b)| same_name(a.as_str().unwrap(), b)));
    }
    let gating = facts["gating"].as_object().unwrap();
    assert!(gating.keys().eq(Action::BUILT_IN));
    for (state, number) in facts["states"].as_array().unwrap().iter().zip(0..) {
        let mut rig = Rig::forced(State::from_number(number));
        rig.set_flag("State.Cutscene.Skippable", None).unwrap();
        for ((name, rule), action) in gating.iter().zip((0..).map(Action::from_number)) {
            let lists = |key: &str| rule[key].as_array().map(|states| states.contains(state));
            let open = lists("blocked_in") != Some(true) && lists("only_in") != Some(false);
            let open = open && !is_barred_beyond_the_matrix(state.as_str().unwrap(), name);
            let refusal = if state == "Dead" { BlockedDead } else { BlockedCurrentState };
            assert_eq!(rig.check(action), if open { Permitted } else { refusal }, "{state} {name}");
            assert_eq!(rig.actor.permits(action, &rig.cx()), open);
        }
    }
}

#[test]
fn an_overlay_is_set_without_a_change_of_state() {
    let mut rig = Rig::new("state: {DefaultOverlay: Rifle, DefaultState: Sitting}");
    assert_eq!(rig.actor.overlay(), Overlay::RIFLE);
    rig.with(|actor, _, events| actor.set_overlay(Overlay::PISTOL, events));
    assert_eq!((rig.actor.overlay(), rig.run(0.1)), (Overlay::PISTOL, State::SITTING));
}

#[test]
fn a_change_of_overlay_is_announced_once() {
    let mut rig = Rig::new("");
    rig.with(|actor, _, events| (0..2).for_each(|_| actor.set_overlay(Overlay::SHIELD, events)));
    assert_eq!(rig.events, [OverlayChanged { from: Overlay::EMPTY, to: Overlay::SHIELD }]);
}

#[test]
fn the_game_phase_gates_actions() {
    let mut rig = Rig::new("");
    for (phase, jump) in [
        (GamePhase::MainMenu, BlockedGamePhase),
        (GamePhase::InGame, Permitted),
        (GamePhase::Cutscene, BlockedGamePhase),
    ] {
        rig.shared.phase = phase;
        assert_eq!((rig.check(Action::JUMP), rig.check(Action::OPEN_PAUSE)), (jump, Permitted));
    }
}

#[test]
fn zero_health_forces_dead() {
    let mut rig = Rig::new("");
    let lives = [60.0; 3].map(|points| {
        rig.with(|actor, cx, events| actor.damage(points, Credit::default(), cx, events)).unwrap();
        rig.actor.is_alive()
    });
    assert_eq!(lives, [true, false, false]);
    assert_eq!((rig.run(3.0), rig.actor.force_depth()), (State::DEAD, 1));
    assert!(rig.actor.heart_rate_bpm() < 1.0);
    rig.request(State::IDLE);
    assert_eq!(
        (rig.run(0.1), rig.actor.health(), rig.actor.force_depth()),
        (State::IDLE, 100.0, 0)
    );
}

#[test]
fn a_restore_ends_the_engines_own_forces_before_it_ends_a_death() {
    let mut rig = Rig::forced(State::IN_PUZZLE);
    rig.set_health(0.0);
    rig.force(State::IN_CUTSCENE);
    assert_eq!((rig.run(0.1), rig.restore()), (State::IN_CUTSCENE, State::DEAD));
    assert_eq!((rig.restore(), rig.actor.health()), (State::DEAD, 0.0));
    assert_eq!((rig.restore(), rig.actor.health()), (State::IDLE, 100.0));
}

#[test]
fn rapid_requests_are_throttled() {
    let mut rig = Rig::new("state: {StateTransitionDelay: 0.5}");
    let with = |priority, state| Request { priority, ..request(state) };
    assert_eq!(
        [rig.request(State::INSPECTING), rig.request(State::IDLE)],
        [Permitted, BlockedCooldown]
    );
    assert_eq!(rig.send(with(50, State::SITTING)), Permitted);
    assert_eq!(rig.send(with(50, State::SPRINTING)), BlockedCurrentState);
    assert_eq!(rig.send(with(100, State::SPRINTING)), Permitted);
    assert_eq!((rig.run(0.5), rig.actor.force_depth()), (State::SPRINTING, 0));
    assert_eq!(rig.request(State::IDLE), Permitted);
}

#[test]
fn five_states_are_combat() {
    let wanted = "swing_melee aiming_firearm firing_firearm reloading deploying_shield";
    assert_eq!(states_where(StateManager::in_combat), wanted);
}

#[test]
fn fifteen_states_block_movement() {
    assert_eq!(
        states_where(StateManager::movement_blocked),
        "sitting in_inventory in_journal in_pause_menu in_dialogue in_cutscene using_object dead \
         in_main_menu loading staggered knocked_down exhausted panicked in_photo_mode"
    );
    assert_eq!(states_where(|actor, cx| actor.movement_blocked(cx) && actor.movement(cx).walk), "");
}

#[test]
fn the_heart_rate_eases_to_its_target_at_any_tick_rate() {
    for rate_hz in [20.0, 60.0, 240.0] {
        let mut rig = Rig { dt_s: 1.0 / rate_hz, ..Rig::forced(State::PANICKED) };
        rig.run(1.0);
        assert!((rig.actor.heart_rate_bpm() - 117.511).abs() < 0.001);
        assert!((5..=10).contains(&rig.count(|event| matches!(event, HeartRateChanged { .. }))));
    }
}

#[test]
fn a_change_of_vital_signal_is_announced() {
    use VitalSignal::*;
    let mut rig = Rig::forced(State::SWING_MELEE);
    let mut settle = |change: fn(&mut VitalsReport)| {
        rig.report(change);
        rig.run(3.0);
        (rig.actor.heart_rate_bpm().round(), rig.actor.vital_signal())
    };
    assert_eq!(settle(|_| ()), (110.0, Elevated));
    assert_eq!(settle(|v| (v.health, v.stress) = (Some(50.0), Some(0.5))), (135.0, High));
    assert_eq!(settle(|v| v.stamina = Some(0.0)), (160.0, Critical));
    assert_eq!(settle(|v| (v.health, v.stress) = (Some(5.0), Some(1.0))), (180.0, Critical));
    assert_eq!(settle(|v| v.fear = Some(true)), (180.0, Erratic));
    assert_eq!(rig.count(|event| matches!(event, VitalSignalChanged { .. })), 4);
}

#[test]
fn injury_follows_health_across_its_threshold() {
    let mut rig = Rig::new("");
    for (health, state) in [(31.0, State::IDLE), (30.0, State::INJURED), (80.0, State::IDLE)] {
        rig.set_health(health);
        assert_eq!(rig.run(0.1), state);
    }
    assert!(rig.events.contains(&InjuryChanged { injured: true, health_ratio: 0.3 }));
    assert_eq!(rig.count(|event| matches!(event, InjuryChanged { .. })), 2);
}

#[test]
fn forcing_the_same_state_twice_does_nothing() {
    let mut rig = Rig::forced(State::IN_CUTSCENE);
    rig.events.clear();
    rig.force(State::IN_CUTSCENE);
    assert_eq!((rig.actor.force_depth(), rig.events.len()), (1, 0));
}

#[test]
fn restoring_an_empty_stack_gives_idle() {
    let mut rig = Rig::new("");
    rig.request(State::IN_DIALOGUE);
    assert_eq!(rig.restore(), State::IDLE);
    assert_eq!(rig.count(|event| matches!(event, ForcePopped { .. })), 0);
}

#[test]
fn a_despawned_actor_leaves_nothing_to_the_next() {
    let mut rig = Rig::forced(State::DEAD);
    rig.set_flag("State.Cutscene.Skippable", Some(0.1)).unwrap();
    rig.actor = StateManager::new(Spawn::default(), &rig.cx());
    rig.events.clear();
    assert_eq!((rig.run(1.0), rig.actor.tags().count(), rig.events.len()), (State::IDLE, 0, 0));
}

#[test]
fn a_missing_requester_is_warned_of() {
    for requester in ["", "not a tag"] {
        let mut rig = Rig::new("");
        assert_eq!(rig.send(Request::new(State::SITTING, requester)), Permitted);
        assert_eq!(
            rig.events[0],
            MissingRequester { state: State::SITTING, requester: requester.into() }
        );
    }
}
