//! Each command does what the API says of it.

use defilade_proto::object_number;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{
    self, ActorOutput, Ai, CoverPhase, GamePhase, HealthMode, NameTable, Overlay, PermissionResult,
    Spawn, State, event, give_weapon, set_vitals,
};
use glam::DVec3;

use crate::support::{
    Controls, Match, Mode, Output, Setup, armed, block, command, input, spawn, tuning, vector, wire,
};

const HERE: [f64; 3] = [0.0; 3];

/// An armed `hero` in the open, and a `foe` 10 m ahead.
fn duel() -> Setup {
    Setup::on_floor().actors([armed("hero", HERE, &["rifle"]), spawn("foe", [0.0, 10.0, 0.0])])
}

/// `hero` in sticky cover at `wall`.
fn in_cover(mode: Mode) -> Match {
    let mut game = duel().shapes([block("wall", [-3.0, 1.0, 0.0], [3.0, 1.4, 2.5])]).start(mode);
    game.input(input("hero").tapping(|presses| presses.cover = 1));
    game.play(1.0, 60.0);
    assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Cover, "{mode:?}");
    game
}

#[track_caller]
fn answer(game: &mut Match, command: Kind) -> PermissionResult {
    match &game.command(command).results[0].outcome {
        Some(Outcome::Permission(permission)) => permission.result(),
        other => panic!("{other:?} is no permission"),
    }
}

fn may_fire(game: &mut Match) -> PermissionResult {
    answer(game, command!(CheckAction "hero", action: "Action.Weapon.Fire".into()))
}

#[test]
fn a_reused_id_gets_a_new_handle_and_inherits_nothing() {
    for mode in Mode::ALL {
        let mut game = in_cover(mode);
        let held = input("hero").moving([1.0, 0.0, 0.0]).holding(|down| down.fire = true);
        game.input(v1::Input { sequence: 5, ..held });
        game.play(0.3, 60.0);
        game.command(command!(SetFlag "hero", tag: "Marked".into()));
        game.command(command!(ApplyDamage "hero", amount: 80.0));
        game.command(command!(ForceState "hero", state: "staggered".into()));

        let newcomer = |id| Kind::Spawn(armed(id, [20.0, 0.0, 0.0], &["rifle"]));
        let commands = [command!(Despawn "hero"), newcomer("hero"), newcomer("fresh")];
        let result = game.tick(0.1, [], commands);
        game.play(0.5, 60.0);

        assert_eq!(result.results[1].outcome, Some(Outcome::Handle(3)));
        assert_eq!(result.actors.iter().map(|actor| actor.handle).collect::<Vec<_>>(), [2, 3, 4]);
        assert_eq!(ActorOutput { handle: 4, ..game.actor("hero").clone() }, *game.actor("fresh"));
    }
}

#[test]
fn a_teleport_leaves_an_actor_at_rest_and_out_of_cover() {
    for mode in Mode::ALL {
        let mut game = in_cover(mode);
        let far = DVec3::new(20.0, 0.0, 0.0);
        game.command(command!(Teleport "hero", position: wire(far)));
        game.play(0.5, 60.0);
        assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Normal, "{mode:?}");
        assert!(game.actor("hero").feet().abs_diff_eq(far, 1e-6), "{mode:?}");
    }
}

#[test]
fn a_bot_fights_the_targets_that_it_is_given_and_ignores_a_players_input() {
    let mut game = duel().actors([spawn("far", [0.0, -15.0, 0.0])]).start(Mode::Hosted);
    let target = |game: &mut Match| {
        game.play(0.3, 60.0);
        game.actor("hero").ai.as_ref().map(|ai| game.text(NameTable::Actors, ai.target).to_owned())
    };
    game.command(command!(SetControl "hero", ai: Some(Ai::default())));
    game.input(input("hero").moving([1.0, 0.0, 0.0]));
    assert_eq!(target(&mut game).unwrap(), "foe");
    game.command(command!(SetTargets "hero", targets: vec!["far".into()]));
    assert_eq!(target(&mut game).unwrap(), "far");
    assert_eq!(game.actor("hero").feet(), DVec3::ZERO);

    game.command(command!(SetControl "hero"));
    let ammo = game.actor("hero").weapon.as_ref().unwrap().ammo;
    assert_eq!(target(&mut game), None);
    assert_eq!(game.actor("hero").weapon.as_ref().unwrap().ammo, ammo);
}

#[test]
fn team_profile_and_tuning_change_what_they_name() {
    let mut game = duel().start(Mode::Hosted);
    let profiles = "body: {run_speed_cm_s: 400}\nprofiles: {slow: {body: {run_speed_cm_s: 100}}}";
    game.command(Kind::SetTuning(tuning(profiles)));
    game.command(command!(SetProfile "hero", profile: "slow".into()));
    game.command(command!(SetTeam "hero", team: "green".into()));
    game.tick(0.25, ["hero", "foe"].map(|id| input(id).moving([1.0, 0.0, 0.0])), []);

    assert_eq!(["hero", "foe"].map(|id| vector(game.actor(id).velocity).x), [1.0, 4.0]);
    let detail = &game.session.view().details[0];
    assert_eq!((&*detail.team, &*detail.profile), ("green", "slow"));
}

#[test]
fn damage_kills_only_where_the_service_keeps_the_health() {
    let own = Spawn { health: HealthMode::Engine.into(), ..spawn("own", HERE) };
    let mut game = duel().actors([own]).start(Mode::Hosted);
    for id in ["foe", "own"] {
        let blow = command!(ApplyDamage id, amount: 150.0, instigator: "hero".into());
        let event = &game.command(blow).events[0];
        let Some(event::Kind::Damage(damage)) = &event.kind else { panic!("{event:?}") };
        assert_eq!((event.actor, damage.target), (1, game.actor(id).handle));
    }
    game.play(0.1, 60.0);
    let vitals = |game: &Match, id| (game.actor(id).health, game.actor(id).state().current());
    assert_eq!(vitals(&game, "foe"), (0.0, State::Dead));
    assert_eq!(vitals(&game, "own"), (100.0, State::Idle));

    game.command(command!(SetVitals "own", new_health: Some(set_vitals::NewHealth::Health(70.0))));
    assert_eq!(vitals(&game, "own"), (70.0, State::Idle));
}

#[test]
fn states_are_requested_forced_and_restored() {
    let mut game = duel().start(Mode::Hosted);
    let request = |state: &str| command!(RequestState "hero", state: state.into());
    assert_eq!(answer(&mut game, request("sitting")), PermissionResult::Permitted);
    game.command(command!(ForceState "hero", state: "InCutscene".into()));
    assert_eq!(game.actor("hero").state().current(), State::InCutscene);
    assert_eq!(answer(&mut game, request("sprinting")), PermissionResult::BlockedCurrentState);

    game.command(command!(RestoreState "hero"));
    game.command(command!(SetOverlay "hero", overlay: "flashlight".into()));
    let state = game.actor("hero").state();
    assert_eq!((state.current(), state.overlay()), (State::Sitting, Overlay::Flashlight));
}

#[test]
fn the_phase_gates_actions_and_an_unknown_action_is_never_permitted() {
    let mut game = duel().start(Mode::Hosted);
    assert_eq!(may_fire(&mut game), PermissionResult::Permitted);
    let unknown = command!(CheckAction "hero", action: "Action.Fly".into());
    assert_eq!(answer(&mut game, unknown), PermissionResult::BlockedCustom);
    game.command(Kind::SetPhase(v1::SetPhase { phase: GamePhase::Paused.into() }));
    assert_eq!(may_fire(&mut game), PermissionResult::BlockedGamePhase);
}

#[test]
fn a_flag_is_a_tag_until_it_is_cleared() {
    let mut game = duel().start(Mode::Hosted);
    game.command(command!(SetFlag "hero", tag: "Quest.Marked".into()));
    game.play(1.0, 20.0);
    let tag = game.number(NameTable::Tags, "Quest.Marked");
    assert!(game.actor("hero").state().tags.contains(&tag));
    game.command(command!(ClearFlag "hero", tag: "quest.marked".into()));
    assert!(!game.actor("hero").state().tags.contains(&tag));
}

#[test]
fn weapons_are_given_equipped_and_dropped() {
    let mut game = duel().start(Mode::Hosted);
    let (pistol, load) = (|| "pistol".to_owned(), Some(give_weapon::Load::Ammo(7)));
    game.command(command!(GiveWeapon "hero", weapon: pistol(), load: load));
    game.command(command!(GiveWeapon "hero", weapon: pistol(), load: load));
    game.command(command!(Equip "hero", weapon: pistol()));
    let held = game.actor("hero").weapon.clone().unwrap();
    assert_eq!(game.text(NameTable::Weapons, held.equipped), "pistol");
    assert_eq!((held.ammo, held.carried.len()), (14, 2));
    assert_eq!(game.actor("hero").state().overlay(), Overlay::Pistol);

    game.command(command!(DropWeapon "hero", weapon: pistol()));
    assert_eq!(game.actor("hero").weapon.as_ref().unwrap().carried.len(), 1);
    game.command(command!(Equip "hero"));
    assert_eq!(may_fire(&mut game), PermissionResult::BlockedEquipment);
}

#[test]
fn changes_of_shapes_are_announced_and_show_in_the_view() {
    let mut game = in_cover(Mode::Hosted);
    assert_eq!(game.actor("hero").cover().object, object_number("wall"));
    let cart = block("cart", [10.0; 3], [11.0; 3]);
    let shift = v1::MoveShape { id: "cart".into(), position: wire([7.0; 3]), ..Default::default() };
    let remove = v1::RemoveShape { id: "wall".into() };
    let commands = [
        Kind::AddShape(cart.clone()),
        Kind::MoveShape(shift.clone()),
        Kind::RemoveShape(remove.clone()),
    ];

    let events = game.tick(0.0, [], commands).events.into_iter().filter_map(|event| event.kind);

    use event::Kind::{ShapeAdded, ShapeMoved, ShapeRemoved};
    assert!(events.eq([ShapeAdded(cart), ShapeMoved(shift), ShapeRemoved(remove)]));
    let shapes = game.session.view().level.unwrap().shapes;
    assert!(shapes.iter().map(|shape| &shape.id).eq(["cart", "floor"]));
    let Some(v1::shape::Geometry::Box(cart)) = shapes[0].geometry else { panic!("{shapes:?}") };
    assert_eq!(cart.center, wire([7.0; 3]));
}
