//! Derived states, movement, tags and tuned rules.

use defilade_gameplay::state::PermissionResult::*;
use defilade_gameplay::state::*;

use crate::rig::{Rig, request, states_where};

pub(crate) const GRAPPLING: &str = "
state:
  actions: [Action.Traversal.Grapple]
  states:
    grappling: {entered_by: Action.Traversal.Grapple, ends_cover: true, movement: {walk: false}}
  rules:
    grapple: {actions: Action.Traversal.Grapple, required_tags: Gear.Hook, cooldown_s: 2}
    on_the_rope: {actions: Action.Weapon, blocked_in: grappling, reason: Hold on.}
    footing: {actions: Action.Move.Jump, blocked_tags: State.Airborne}
";

#[test]
fn everyday_states_follow_what_the_actor_does() {
    type Change = fn(&mut Activity);
    let steps: [(Change, State); 9] = [
        (|a| a.speed_m_s = 2.5, State::WALKING),
        (|a| a.speed_m_s = 5.0, State::JOGGING),
        (|a| a.sprinting = true, State::SPRINTING),
        (|a| a.crouched = true, State::CROUCHING),
        (|a| a.sliding = true, State::SLIDING),
        (|a| a.aiming = true, State::AIMING_FIREARM),
        (|a| a.firing = true, State::FIRING_FIREARM),
        (|a| a.reloading = true, State::RELOADING),
        (|a| a.vaulting = true, State::VAULTING),
    ];
    let mut rig = Rig::new("state: {history_length: 2, log_transitions: true}");
    for (change, state) in steps {
        change(&mut rig.activity);
        assert_eq!(rig.run(0.1), state);
    }
    assert!(rig.actor.history().map(|change| change.to).eq([State::RELOADING, State::VAULTING]));
    assert_eq!(rig.count(|event| matches!(event, StateEvent::LogTransition { .. })), 9);
    rig.retune("state: {derive_states: false}");
    assert_eq!(rig.run(0.1), State::IDLE);
}

#[test]
fn injury_outlasts_its_state() {
    let mut rig = Rig::new("");
    rig.set_health(30.0);
    rig.activity.aiming = true;
    assert_eq!(rig.run(0.1), State::AIMING_FIREARM);
    let aiming = Movement { sprint: false, max_upright_multiplier: 0.6, ..Movement::default() };
    let hurt = Movement { jump: false, speed_multiplier: 0.6 * 0.65, ..aiming };
    assert_eq!((rig.movement(), rig.check(Action::SPRINT)), (hurt, BlockedCurrentState));
}

#[test]
fn derived_states_do_not_bar_the_move_that_causes_them() {
    let mut rig = Rig::new("");
    rig.activity.sliding = true;
    rig.run(0.1);
    assert!(!rig.movement().crouch && rig.actor.abilities(&rig.cx()).may_crouch);
    rig.activity = Activity { crouched: true, ..Activity::default() };
    rig.run(0.1);
    assert!(rig.actor.abilities(&rig.cx()).may_vault && !rig.movement().must_crouch);
    rig.force(State::STAGGERED);
    assert!(rig.actor.abilities(&rig.cx()).may_crouch && !rig.actor.abilities(&rig.cx()).may_vault);
}

#[test]
fn cover_is_told_when_it_may_start_and_must_end() {
    let excepted =
        states_where(|a, cx| a.abilities(cx).may_take_cover != a.permits(Action::HIDE, cx));
    assert_eq!(excepted, "firing_firearm reloading");
    assert_eq!(states_where(StateManager::ends_cover), "in_cutscene dead knocked_down");
}

#[test]
fn the_kind_of_hiding_place_decides_movement() {
    for (tag, walk, free_look) in [
        ("State.Hiding.Locker", false, FreeLook::Fixed),
        ("State.Hiding.BehindCover", false, FreeLook::Limited),
        ("state.hiding.inshadow", true, FreeLook::Free),
    ] {
        let mut rig = Rig::forced(State::HIDING);
        rig.set_flag(tag, None).unwrap();
        assert_eq!((rig.movement().walk, rig.movement().free_look), (walk, free_look));
    }
}

#[test]
fn stamina_equipment_and_unknown_actions_have_their_results() {
    let mut rig = Rig::spawn("", Spawn { armed: Armed::Unarmed, ..Spawn::default() });
    rig.report(|report| report.stamina = Some(0.0));
    assert_eq!(
        (rig.check(Action::SPRINT), rig.check(Action::FIRE)),
        (BlockedStamina, BlockedEquipment)
    );
    assert_eq!(rig.actor.check_named("Action.Weapon.Fier", &rig.cx()).result, BlockedCustom);
    rig.retune("state: {rules: {stamina: remove}}");
    assert_eq!(rig.check(Action::SPRINT), Permitted);
}

#[test]
fn empty_lists_block_nothing_and_a_blocking_tag_is_named() {
    let mut rig = Rig::new("");
    rig.set_flag("status.stunned.hard", None).unwrap();
    rig.retune(
        "state: {rules: {a: {actions: '*', only_in: [], required_tags: [], blocked_tags: []}}}",
    );
    assert_eq!(rig.check(Action::JUMP), Permitted);
    rig.retune("state: {rules: {a: {blocked_tags: [Status.Stunned]}}}");
    let refusal = rig.actor.check(Action::JUMP, &rig.cx());
    assert!(refusal.result == BlockedCustom && refusal.reason.contains("Status.Stunned"));
    rig.clear_flag("Status.Stunned.Hard");
    assert_eq!(rig.check(Action::JUMP), Permitted);
}

#[test]
fn a_timed_flag_lasts_its_time() {
    let mut rig = Rig::forced(State::IN_CUTSCENE);
    rig.set_flag("State.Cutscene.Skippable", Some(1.0)).unwrap();
    for (seconds, skip, expired) in [(0.95, Permitted, 0), (0.05, BlockedCustom, 1)] {
        rig.run(seconds);
        assert_eq!(rig.check(Action::SKIP_CUTSCENE), skip);
        assert_eq!(rig.count(|event| matches!(event, StateEvent::FlagExpired { .. })), expired);
    }
}

#[test]
fn a_tuning_alone_adds_grappling() {
    let mut rig = Rig::new(GRAPPLING);
    let grappling = rig.cx().rules.states().find("Grappling").unwrap();
    assert_eq!(rig.request(grappling), BlockedCustom);
    rig.set_flag("Gear.Hook", None).unwrap();
    assert_eq!(rig.request(grappling), Permitted);
    assert_eq!(rig.actor.check(Action::FIRE, &rig.cx()).reason, "Hold on.");
    assert!(!rig.movement().walk && rig.actor.ends_cover(&rig.cx()));
    assert_eq!([rig.request(State::IDLE), rig.request(grappling)], [Permitted, BlockedCooldown]);
    rig.run(2.0);
    assert_eq!(rig.request(grappling), Permitted);
}

#[test]
fn rules_gate_requesters_and_are_asked_by_priority() {
    let mut rig = Rig::new("state: {rules: {a: {requesters: system, required_tags: Key}}}");
    rig.force(State::SITTING);
    assert_eq!(rig.request(State::SPRINTING), BlockedCurrentState);
    rig.retune("state: {rules: {a: {priority: 1}}}");
    assert_eq!(rig.request(State::SPRINTING), BlockedCustom);
    assert_eq!(rig.send(Request::new(State::IDLE, "Systematic")), Permitted);
}

#[test]
fn a_waiting_request_does_not_undo_a_death() {
    let mut rig = Rig::new("");
    rig.send(Request { duration_s: Some(0.5), ..request(State::SITTING) });
    rig.request(State::IDLE);
    rig.set_health(0.0);
    assert_eq!(rig.run(1.0), State::DEAD);
}

#[test]
fn the_engine_decides_the_death_of_an_actor_whose_health_it_keeps() {
    let mut rig = Rig::spawn("", Spawn { health: HealthOwner::Engine, ..Spawn::default() });
    rig.with(|actor, cx, events| actor.damage(500.0, Credit::default(), cx, events)).unwrap();
    assert_eq!(rig.actor.health(), 100.0);
    rig.set_health(0.0);
    assert_eq!(rig.run(0.1), State::INJURED);
}

#[test]
fn a_bad_command_changes_nothing() {
    let mut rig = Rig::forced(State::SITTING);
    rig.shared.limits = Limits { force_depth: 1, flags: 1 };
    rig.set_flag("A", None).unwrap();
    let before = rig.actor.clone();
    let report = VitalsReport { health: Some(0.0), stress: Some(f64::NAN), ..Default::default() };
    assert!(rig.with(|actor, cx, events| actor.set_vitals(report, cx, events)).is_err());
    assert!(rig.with(|actor, cx, events| actor.force(State::HIDING, "", cx, events)).is_err());
    assert!(rig.set_flag("B", None).is_err() && rig.set_flag("A", Some(f64::NAN)).is_err());
    assert_eq!(rig.actor, before);
    rig.set_health(0.0);
    assert_eq!(rig.actor.current(), State::DEAD);
}
