//! Cover, weapons and bodies obey the state manager, whatever the commands and the inputs.

use std::collections::{BTreeMap, BTreeSet};

use defilade_gameplay::state::{Action, Id, State};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::set_vitals::{NewHealth, NewStamina};
use defilade_proto::v1::{
    self, ActorOutput, Buttons, CoverPhase, Input, PermissionResult, TickResult, event,
};
use fastrand::Rng;

use crate::state::{flag, force, request};
use crate::support::*;

/// The cooldown rule is evaluated last, so a cooldown refusal means that no other rule refuses.
const TUNING: &str = "
state:
  rules:
    stunned: {actions: [Action.Move, Action.Traversal, Action.Hide, Action.Weapon], blocked_tags: Stun}
    bound: {actions: [Action.Move.Sprint, Action.Move.Jump, Action.Traversal, Action.Hide], blocked_tags: Bound}
    footing: {actions: Action.Weapon.Fire, blocked_tags: State.Airborne}
    winded: {actions: [Action.Move.Jump, Action.Move.Sprint], cooldown_s: 0.3, priority: 1000}
weapons:
  rifle: {primary: {ammo_cost: 0}}
";

fn hero() -> String {
    "hero".to_owned()
}

/// The hero stands 1 m before a wall, which is low on the left and high on the right.
fn yard() -> Setup {
    Setup::on_floor().actors([armed("hero", [-1.0, 0.0, 0.0], &["rifle"])]).shapes([
        block("low", [-90.0, 1.0, 0.0], [1.0, 1.4, 1.1]),
        block("high", [1.0, 1.0, 0.0], [4.0, 1.4, 2.5]),
    ])
}

fn any_command(random: &mut Rng) -> Kind {
    let state = State::BUILT_IN[random.usize(..State::BUILT_IN.len())];
    let vitals = v1::SetVitals { actor: hero(), ..Default::default() };
    match random.u8(..20) {
        0..=1 => {
            let (priority, seconds) = (50 * random.u32(..3), 0.2 * f64::from(random.u8(..2)));
            Kind::RequestState(v1::RequestState { priority, seconds, ..request(state) })
        }
        2..=6 => Kind::RequestState(request("idle")),
        7 => force(state),
        8..=9 => Kind::RestoreState(v1::RestoreState { actor: hero() }),
        10 => {
            let health = [0.0, 20.0, 100.0, 100.0, 100.0][random.usize(..5)];
            Kind::SetVitals(v1::SetVitals { new_health: Some(NewHealth::Health(health)), ..vitals })
        }
        11 => {
            let new_stamina = Some(NewStamina::Stamina(f64::from(random.u8(..4).min(1))));
            Kind::SetVitals(v1::SetVitals { new_stamina, ..vitals })
        }
        12..=14 => flag(["Stun.Hard", "Bound", "Bound"][random.usize(..3)], Some(random.f64())),
        15 => Kind::SetPhase(v1::SetPhase { phase: random.i32(-12..=5).max(1) }),
        16 => {
            let weapon = ["", "rifle", "rifle"][random.usize(..3)].into();
            Kind::Equip(v1::Equip { actor: hero(), weapon })
        }
        _ => {
            let (x, back) = (4.0 * random.f64() - 2.0, random.f64());
            let position = wire([x, 0.5 - 4.0 * back * back * back, 0.0]);
            Kind::Teleport(v1::Teleport { actor: hero(), position })
        }
    }
}

fn any_input(random: &mut Rng) -> Input {
    let movement = [[0.0; 3], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [-1.0, 0.0, 0.0]];
    input("hero").moving(movement[random.usize(..4)]).looking([0.0, 1.0, -0.2]).holding(|down| {
        let mut chance = |share| random.f64() < share;
        (down.cover, down.jump, down.sprint) = (chance(0.4), chance(0.4), chance(0.5));
        (down.fire, down.aim, down.crouch) = (chance(0.2), chance(0.15), chance(0.15));
    })
}

/// The facts that the permissions depend on, and the permissions themselves.
fn standing(hero: &ActorOutput) -> (v1::State, Vec<u32>, [bool; 2], Vec<u8>) {
    let state = hero.state();
    (
        state.current(),
        state.tags.clone(),
        [hero.crouched, state.movement_restricted],
        state.permitted.clone(),
    )
}

/// The explained answer for each action, once it is known to agree with the bit set.
#[track_caller]
fn explained(game: &Match) -> Vec<PermissionResult> {
    let bits = &game.actor("hero").state().permitted;
    let answers = Action::BUILT_IN.iter().enumerate().map(|(number, name)| {
        let answer = game.session.check_permission("hero", name).unwrap();
        let is_set = bits.get(number / 8).is_some_and(|byte| byte >> (number % 8) & 1 == 1);
        assert_eq!(is_set, answer.result() == PermissionResult::Permitted, "{name}");
        assert_eq!(is_set, answer.reason.is_empty(), "{name}");
        answer.result()
    });
    answers.collect()
}

/// What the hero did in a tick that began in the cover phase `before`.
fn deeds(before: CoverPhase, result: &TickResult) -> Vec<Action> {
    let cover = result.actors[0].cover();
    let sets_off = before == CoverPhase::Normal && cover.phase() != CoverPhase::Normal;
    let drives =
        [(cover.sprint, Action::SPRINT), (cover.jump, Action::JUMP), (sets_off, Action::HIDE)];
    let events = result.events.iter().filter_map(|event| match event.kind.as_ref()? {
        event::Kind::ShotFired(_) => Some(Action::FIRE),
        event::Kind::VaultReady(_) => Some(Action::VAULT),
        event::Kind::CoverEntered(_) => Some(Action::HIDE),
        _ => None,
    });
    drives.into_iter().filter_map(|(done, action)| done.then_some(action)).chain(events).collect()
}

/// Undoing the forced states, and no more, leaves the hero alive and in control.
fn assert_not_stuck(game: &mut Match) {
    for _ in 0..=game.actor("hero").state().force_depth {
        game.command(Kind::RestoreState(v1::RestoreState { actor: hero() }));
    }
    game.command(Kind::SetPhase(v1::SetPhase { phase: v1::GamePhase::InGame.into() }));
    game.input(input("hero").moving([0.0, -1.0, 0.0]).holding(|_| {}));
    let start = game.actor("hero").feet();
    game.play(3.5, 20.0);
    let hero = game.actor("hero");
    assert!(hero.health > 0.0 && hero.state().force_depth == 0);
    assert!(hero.state().movement.is_some_and(|movement| movement.walk));
    // Beyond the wall, its way back is barred.
    assert!(hero.feet().distance(start) > 0.3 || start.y > 1.0, "it stays at {start}");
}

fn play_at_random(seeds: std::ops::Range<u64>) {
    let (mut results, mut done) = (BTreeSet::new(), BTreeSet::new());
    let mut faults = BTreeMap::new();
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let mut game = yard().tuning(TUNING).start(Mode::ALL[seed as usize % 3]);
        let (mut answers, mut asked_in) = (Vec::new(), None);
        for tick in 0..400 {
            let commands = (random.u8(..5) == 0).then(|| any_command(&mut random));
            let inputs = (random.u8(..4) == 0).then(|| any_input(&mut random));
            let has_command = !game.tick(0.0, inputs, commands).results.is_empty();
            let before = game.actor("hero").clone();
            let now = Some(standing(&before));
            if has_command || now != asked_in {
                (answers, asked_in) = (explained(&game), now);
                results.extend(answers.iter().copied());
            }
            let result = game.tick(0.01 + 0.05 * random.f64(), [], []);
            let state = before.state().current();
            for action in deeds(before.cover().phase(), &result) {
                let answer = answers[usize::from(action.number())];
                let is_excused = match answer {
                    // A cooldown may run out within the tick.
                    PermissionResult::Permitted | PermissionResult::BlockedCooldown => true,
                    PermissionResult::BlockedCurrentState if action == Action::HIDE => {
                        matches!(state, v1::State::FiringFirearm | v1::State::Reloading)
                    }
                    _ => false,
                };
                if !is_excused {
                    let name = Action::BUILT_IN[usize::from(action.number())];
                    faults
                        .entry((name, answer, state, before.cover().phase()))
                        .or_insert((seed, tick));
                }
                done.insert(action);
            }
        }
        assert_not_stuck(&mut game);
    }
    assert!(faults.is_empty(), "denied but done, with the first seed and tick: {faults:#?}");
    assert_eq!((results.len(), done.len()), (8, 5), "play missed some of {results:?} {done:?}");
}

#[test]
fn nothing_that_is_denied_happens() {
    play_at_random(0..30);
}

#[test]
#[ignore = "a soak"]
fn long_nothing_that_is_denied_happens() {
    play_at_random(30..200);
}

/// A derived state changes what is permitted, so it could block the action that caused it.
#[test]
fn steady_input_gives_a_steady_state() {
    let mut flickers = Vec::new();
    for case in 0..256_u32 {
        let [cover, crouch, sprint, aim, fire, moves, injured, in_cover] =
            std::array::from_fn(|bit| case >> bit & 1 == 1);
        let hz = [30.0, 45.0, 72.0][case as usize % 3];
        let mut game = yard().start(Mode::Hosted);
        if injured {
            let instigator = String::new();
            game.command(Kind::ApplyDamage(v1::ApplyDamage {
                actor: hero(),
                amount: 80.0,
                instigator,
            }));
        }
        if in_cover {
            game.input(input("hero").tapping(|presses| presses.cover = 1));
            game.play(0.7, hz);
        }
        let buttons = Buttons { cover, crouch, sprint, aim, fire, ..Buttons::default() };
        let movement = [-f64::from(moves), 0.0, 0.0];
        game.input(input("hero").moving(movement).holding(|down| *down = buttons));
        game.play(1.2, hz);
        let seen = |game: &Match| (standing(game.actor("hero")), game.actor("hero").cover().sprint);
        let settled = seen(&game);
        let mut later = (0..20).map(|_| {
            game.play(0.0, hz);
            seen(&game)
        });
        if let Some(other) = later.find(|now| *now != settled) {
            flickers.push(format!("case {case:08b}: {settled:?}, then {other:?}"));
        }
    }
    assert!(flickers.is_empty(), "{flickers:#?}");
}
