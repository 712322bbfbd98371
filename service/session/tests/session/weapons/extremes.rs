//! Every mix of the ends of the settings' ranges plays without a panic, and gives finite numbers.

use defilade_gameplay::setting::{Kind, Settings};
use defilade_gameplay::weapon::{
    CombatSettings, LagSettings, ModeSettings, SpreadSettings, SwaySettings, WeaponSettings,
};
use defilade_proto::v1::Spawn;
use defilade_proto::v1::claim_shot::Fired;
use defilade_proto::v1::command::Kind::SetTuning;
use fastrand::Rng;

use super::{claimant, events};
use crate::support::{
    Controls, Mode, Setup, armed, command, input, is_finite, refusal, tuning, wire,
};
use crate::walk::any_direction;

/// The entries of a map that sets about half of the settings, numbers to one of their ends.
fn any_entries<S: Settings>(random: &mut Rng) -> String {
    let entries = S::SETTINGS.iter().filter_map(|setting| {
        let value = match (setting.kind, &setting.range) {
            _ if random.bool() => return None,
            (Kind::Switch, _) => (random.u8(..4) > 0).to_string(),
            (Kind::Choice(names), _) => names[random.usize(..names.len())].to_owned(),
            (_, Some(range)) => [range.start(), range.end()][random.usize(..2)].to_string(),
            _ => return None,
        };
        Some(format!("{}: {value}, ", setting.key))
    });
    entries.collect()
}

fn any_tuning(random: &mut Rng) -> String {
    let [primary, secondary] = [(); 2].map(|()| any_entries::<ModeSettings>(random));
    let (spread, sway) =
        (any_entries::<SpreadSettings>(random), any_entries::<SwaySettings>(random));
    let (own, lag) = (any_entries::<WeaponSettings>(random), any_entries::<LagSettings>(random));
    let combat = any_entries::<CombatSettings>(random);
    format!(
        "combat: {{{combat}}}\nweapons: {{rifle: {{{own} primary: {{{primary}}}, \
         secondary: {{{secondary}}}, spread: {{{spread}}}, sway: {{{sway}}}, lag: {{{lag}}}}}}}"
    )
}

#[test]
fn retuning_to_the_ends_of_all_ranges_in_the_middle_of_a_fight_stays_sound() {
    let actors = [armed("a", [0.0; 3], &["rifle"]), claimant("b", [0.0, 0.7, 0.0], &["rifle"])];
    let setup = Setup::on_floor().actors(actors.map(|actor| Spawn { cosmetics: true, ..actor }));
    let (mut retunes, mut rounds) = (0, 0);
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut game, random) =
            (setup.start(Mode::ALL[seed % 3]), &mut Rng::with_seed(seed as u64));
        for tick in 0..40 {
            if tick % 8 == 0 {
                let retune = SetTuning(tuning(&any_tuning(random)));
                retunes += u32::from(refusal(&game.tick(0.0, [], [retune]).results[0]).is_none());
            }
            let inputs = ["a", "b"].map(|id| {
                let held = (random.bool(), random.bool(), random.bool(), random.u8(..9) == 0);
                let whim = input(id).moving(any_direction(random)).looking(any_direction(random));
                whim.holding(|down| (down.fire, down.alt_fire, down.aim, down.reload) = held)
            });
            let claim = command!(ClaimShot "b", fired: Some(Fired::SecondsAgo(random.f64() * 0.3)),
                origin: wire([0.0, 0.7, 1.0]), direction: wire(any_direction(random)),
                target: "a".into(), trigger: random.i32(1..3));
            let result = game.tick([1e-6, 0.004, 0.03][random.usize(..3)], inputs, [claim]);
            assert!(is_finite(&result), "{result:?}");
            rounds += events!(ShotFired in result.events).len();
        }
    }
    assert!(retunes > 100 && rounds > 300, "{retunes} retunes, {rounds} rounds");
}
