//! A session that follows a file holds what a new session on that file would hold.

use defilade_document::parse;
use defilade_gameplay::tuning::{OwnKeys, Tuning};

/// Each part of a file, in the forms that it can have.
const FILE_PARTS: [&[&str]; 8] = [
    &["", "body: {radius_cm: 33.3}", "body: {radius_cm: 40, run_speed_cm_s: 450}"],
    &[
        "",
        "weapons: {bow: {primary: {damage: 5}}}",
        "weapons: {bow: {reload_s: 3, secondary: {}}, rifle: {secondary: {pellets: 2}}}",
        "weapons: {pistol: remove, rifle: {primary: remove, spread: {moving_deg: 4}}}",
    ],
    &["", "profiles: {a: {}, b: {body: {radius_cm: 20}}}", "profiles: {b: {ai: {hunt: true}}}"],
    &["state:", "state:\n  HeartRateBase: 60"],
    &["", "  overlays: [Bow]", "  overlays: [bow, net]"],
    &["", "  actions: [Action.Swim]"],
    &[
        "",
        "  states: {WallRun: {intensity: 1, movement_with_tag: {A: {must_crouch: true}, B: {}}}}",
        "  states: {wallrun: {left_by: Action.Move.Sit, movement_with_tag: {b: {}, C: {}, a: {}}}}",
        "  states: {hiding: {entered_by: null, movement_with_tag: {State.Hiding.Under: remove}}}",
    ],
    &[
        "",
        "  rules: {jump: {blocked_in: [idle], cooldown_s: 2}, stamina: remove}",
        "  rules: {calm: {actions: Action.Weapon, blocked_tags: [Z, Y], blocked_phases: paused}}",
        "  rules: {calm: {requesters: '*', only_in: idle, reason: '007'}}",
        "  GatingRules: [{ActionTag: Action.Move.Jump, BlockReason: LONG}]",
    ],
];

const OWN_TUNINGS: [&str; 12] = [
    "body: {RadiusCm: 30}",
    "state: {HeartRateBase: 65}",
    "weapons: {bow: {PrimaryFireMode: {pellets: 3}}}",
    "weapons: {rifle: {secondary: {damage: 1}}}",
    "weapons: {rifle: remove}",
    "profiles: {b: {body: {run_speed_cm_s: 100, radius_cm: remove}}}",
    "profiles: {a: {ai: {hunt: false}}}",
    "state: {overlays: [BOW], actions: {Action.Dive: add}}",
    "state: {states: {wall_run: {movement_with_tag: {A: {must_crouch: false}, D: {}}}}}",
    "state: {rules: {jump: remove}}",
    "state: {rules: {jump: {ActionTag: Action.Move.Jump, cooldown_s: 1}}}",
    "state: {rules: [{actions: Action.Move.Sit, only_in: idle}]}",
];

fn any_file(random: &mut fastrand::Rng) -> (String, Tuning) {
    let parts = FILE_PARTS.map(|forms| forms[random.usize(..forms.len())]);
    let text = parts.join("\n").replace("LONG", &"no ".repeat(80));
    let file = Tuning::from_text(&text).unwrap();
    (text, file)
}

fn apply(tuning: &mut Tuning, text: &str) {
    tuning.apply(&parse(text).unwrap()).unwrap_or_else(|error| panic!("{text}: {error}"));
}

fn follow(tuning: &mut Tuning, file: &Tuning, own: &OwnKeys) {
    for change in tuning.changes_to_follow(file, own) {
        apply(tuning, &change.to_string());
    }
}

#[test]
fn any_saves_and_retunes_add_up_to_the_last_file_and_the_retunes() {
    for seed in 0..40 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let (mut text, mut file) = any_file(random);
        let (mut running, mut own, mut retunes) = (file.clone(), OwnKeys::default(), Vec::new());
        for _ in 0..10 {
            if random.bool() {
                (text, file) = any_file(random);
                follow(&mut running, &file, &own);
            } else {
                let retune = OWN_TUNINGS[random.usize(..OWN_TUNINGS.len())];
                apply(&mut running, retune);
                own.add(&parse(retune).unwrap(), &running);
                retunes.push(retune);
            }
            let mut fresh = file.clone();
            retunes.iter().for_each(|retune| apply(&mut fresh, retune));
            assert_eq!(running.settings(), fresh.settings(), "{text}\n{retunes:?}");
            for (sum, own) in [(&fresh, &OwnKeys::default()), (&file, &own)] {
                let missing = running.changes_to_follow(sum, own);
                assert!(missing.is_empty(), "{text}\n{retunes:?}\n{}", missing[0]);
            }
        }
    }
}

#[test]
fn a_tuning_that_owns_its_differences_from_a_file_is_not_changed_by_it() {
    let random = &mut fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let ((text, tuning), (file_text, file)) = (any_file(random), any_file(random));
        let mut own = OwnKeys::default();
        tuning.own_differences(&file, &mut own);
        let changes = tuning.changes_to_follow(&file, &own);
        assert!(changes.is_empty(), "{text}\n\n{file_text}\n{}", changes[0]);
    }
}
