//! The state manager through a session: alone, inspected, and with a state of a tuning's own.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{
    self, Command, NameTable, Open, PermissionResult, State, StateCause, Tick, event, set_flag,
    set_vitals,
};
use defilade_session::{Progress, Session};

use crate::support::*;

pub(crate) fn request(state: &str) -> v1::RequestState {
    let (actor, requester) = ("hero".into(), "Test".into());
    v1::RequestState { actor, state: state.into(), requester, ..Default::default() }
}

pub(crate) fn flag(tag: &str, seconds: Option<f64>) -> Kind {
    let duration = seconds.map(set_flag::Duration::Seconds);
    Kind::SetFlag(v1::SetFlag { actor: "hero".into(), tag: tag.into(), duration })
}

pub(crate) fn force(state: &str) -> Kind {
    Kind::ForceState(v1::ForceState {
        actor: "hero".into(),
        state: state.into(),
        reason: "".into(),
    })
}

fn answer(game: &mut Match, command: Kind) -> v1::Permission {
    match game.command(command).results.remove(0).outcome {
        Some(Outcome::Permission(permission)) => permission,
        other => panic!("{other:?} is no permission"),
    }
}

#[test]
fn a_session_with_nothing_but_an_actor_gives_permissions() {
    let actors = vec![v1::Spawn { id: "hero".into(), ..Default::default() }];
    let open = Open { session_id: "bare".into(), actors, ..Open::default() };
    let environment = Setup::empty().environment();
    let (mut session, _) = Session::open(open, &environment).unwrap();
    for (state, wanted, fire) in [
        ("idle", State::Idle, PermissionResult::Permitted),
        ("in_inventory", State::InInventory, PermissionResult::BlockedCurrentState),
        ("idle", State::Idle, PermissionResult::Permitted),
    ] {
        let mut commands = vec![Command { kind: Some(Kind::RequestState(request(state))) }];
        for _ in 0..30 {
            let tick = Tick { dt: 0.1, commands: std::mem::take(&mut commands), ..Tick::default() };
            let Ok(Progress::Done(result)) = session.tick(tick) else { panic!("it asked back") };
            let hero = &result.actors[0];
            assert_eq!((hero.state().current(), &hero.state().tags[..]), (wanted, &[][..]));
        }
        assert_eq!(session.check_permission("hero", "Action.Weapon.Fire").unwrap().result(), fire);
    }
}

#[test]
fn an_actor_that_takes_no_cover_costs_the_engine_no_probes() {
    let hero = v1::Spawn { cover: v1::CoverMode::Off.into(), ..spawn("hero", [0.0; 3]) };
    let mut game = Setup::on_floor().actors([hero]).start(Mode::Engine);
    game.input(input("hero").moving([1.0, 0.0, 0.0]).holding(|down| down.sprint = true));
    for _ in 0..30 {
        assert_eq!(game.tick(1.0 / 60.0, [], []).probe_rounds, 0);
    }
    assert_eq!(game.actor("hero").state().current(), State::Sprinting);
}

#[test]
fn the_view_shows_what_the_manager_holds() {
    let mut game = Setup::on_floor().actors([spawn("hero", [0.0; 3])]).start(Mode::Hosted);
    let vitals = v1::SetVitals {
        actor: "hero".into(),
        new_stamina: Some(set_vitals::NewStamina::Stamina(0.25)),
        new_stress: Some(set_vitals::NewStress::Stress(0.5)),
        new_fear: Some(set_vitals::NewFear::Fear(true)),
        ..Default::default()
    };
    let first = [flag("Key", None), flag("Buff", Some(2.0)), Kind::SetVitals(vitals)];
    game.tick(0.25, [], first.into_iter().chain([force("in_void_space")]));
    let slow = |state| Kind::RequestState(v1::RequestState { seconds: 1.0, ..request(state) });
    game.tick(0.25, [], [slow("inspecting"), slow("sitting")]);

    let change = |from: State, to: State, cause: StateCause, time| v1::PastTransition {
        from: from.into(),
        to: to.into(),
        cause: cause.into(),
        time,
    };
    let wanted = v1::StateDetail {
        force_stack: vec![State::Idle.into()],
        history: vec![
            change(State::Idle, State::InVoidSpace, StateCause::Forced, 0.0),
            change(State::InVoidSpace, State::Inspecting, StateCause::Requested, 0.25),
        ],
        flags: vec![
            v1::Flag { tag: "Key".into(), duration: None },
            v1::Flag { tag: "Buff".into(), duration: Some(v1::flag::Duration::Seconds(1.5)) },
        ],
        stamina: 0.25,
        stress: 0.5,
        fear: true,
        transitioning: true,
        queue: vec![v1::QueuedRequest {
            state: State::Sitting.into(),
            requester: "Test".into(),
            seconds: 1.0,
            ..Default::default()
        }],
    };
    assert_eq!(game.session.view().details[0].state, Some(wanted));
}

#[test]
fn bad_questions_and_reports_are_refused_by_field() {
    let mut game = Setup::empty().actors([spawn("hero", [0.0; 3])]).start(Mode::Moved);
    let ask = |state: &str, priority| {
        let (actor, state) = ("hero".into(), state.into());
        Kind::CanTransitionTo(v1::CanTransitionTo { actor, state, priority, ..Default::default() })
    };
    let done = |actor: &str, action: &str| {
        Kind::ActionDone(v1::ActionDone { actor: actor.into(), action: action.into() })
    };
    for (command, field, rule) in [
        (ask("siting", 0), "can_transition_to.state", "`sitting`"),
        (ask("sitting", 101), "can_transition_to.priority", "0 to 100"),
        (done("hero", "Action.Weapon.Mele"), "action_done.action", "`Action.Weapon.Melee`"),
        (done("nobody", "Action.Weapon.Melee"), "action_done.actor", ""),
    ] {
        let result = game.tick(0.0, [], [command]);
        let refusal = refusal(&result.results[0]).unwrap();
        assert!(refusal.field.ends_with(field) && refusal.rule.contains(rule), "{refusal}");
        assert_eq!(result.events, []);
    }
}

#[test]
fn the_grappling_example_needs_only_its_tuning() {
    let setup = Setup::on_floor()
        .shapes([block("wall", [-3.0, 1.0, 0.0], [3.0, 1.4, 2.5])])
        .actors([armed("hero", [0.0; 3], &["rifle"])])
        .tuning(include_str!("../../../../examples/grappling/tuning.yaml"));
    let grapple = |game: &mut Match| answer(game, Kind::RequestState(request("grappling")));
    let fires = |game: &mut Match| {
        let events = game.play(0.5, 60.0);
        events.iter().any(|event| matches!(event.kind, Some(event::Kind::ShotFired(_))))
    };
    for mode in Mode::ALL {
        let mut game = setup.start(mode);
        game.input(input("hero").tapping(|presses| presses.cover = 1));
        game.play(1.0, 60.0);
        assert_eq!(game.actor("hero").cover().phase(), v1::CoverPhase::Cover);
        assert_eq!(grapple(&mut game).reason, "You have no hook. (needs Gear.Hook)");

        game.command(flag("Gear.Hook", None));
        assert_eq!(grapple(&mut game).result(), PermissionResult::Permitted);
        game.input(input("hero").holding(|down| down.fire = true));
        assert!(!fires(&mut game));
        let hero = game.actor("hero");
        assert_eq!(game.text(NameTable::States, hero.state().current as u32), "grappling");
        assert_eq!(hero.cover().phase(), v1::CoverPhase::Normal);
        assert!(hero.state().movement_blocked && hero.state().heart_rate > 90.0);

        game.command(Kind::RequestState(request("idle")));
        assert_eq!(grapple(&mut game).result(), PermissionResult::BlockedCooldown);
        assert!(fires(&mut game));
        game.input(input("hero").holding(|_| {}));
        game.play(1.0, 60.0);
        assert_eq!(grapple(&mut game).result(), PermissionResult::Permitted);
    }
}
