//! Tuning files: what they change, what they are refused for, and what is generated from them.

use defilade_document::parse;
use defilade_gameplay::body::BodySettings;
use defilade_gameplay::setting::{ProfileId, apply_settings, apply_settings_except};
use defilade_gameplay::state::{Id, Overlay, State};
use defilade_gameplay::tuning::{Tuning, defaults_yaml, json_schema, settings_markdown};
use serde_json::{Value, json};

fn apply(tuning: &mut Tuning, text: &str) {
    tuning.apply(&parse(text).unwrap()).unwrap();
}

#[test]
fn a_tuning_changes_only_what_it_names() {
    let mut tuning = Tuning::from_text("body: {radius_cm: 40}").unwrap();
    apply(&mut tuning, "state: {StateTransitionDelay: '0.5', bLogStateTransitions: True}\nbody:");
    let profile = tuning.profile(ProfileId::default());
    assert_eq!(profile.body, BodySettings { radius_m: 0.4, ..BodySettings::default() });
    assert_eq!((profile.state.transition_delay_s, profile.state.log_transitions), (0.5, true));
}

#[test]
fn a_profile_follows_the_session_in_what_it_does_not_name() {
    let mut tuning = Tuning::from_text("profiles: {heavy: {body: {radius_cm: 50}}}").unwrap();
    let heavy = tuning.profile_id("heavy").unwrap();
    apply(&mut tuning, "body: {radius_cm: 20, run_speed_cm_s: 300}\nprofiles: {agile: }");
    apply(&mut tuning, "profiles: {heavy: {state: {max_health: 250}}}");
    let profile = tuning.profile(heavy);
    assert_eq!((profile.body.radius_m, profile.body.run_speed_m_s), (0.5, 3.0));
    assert_eq!(profile.state.max_health, 250.0);
    assert_eq!(tuning.profile(tuning.profile_id("agile").unwrap()).body.radius_m, 0.2);
    assert!(tuning.profile_id("haevy").unwrap_err().to_string().contains("did you mean `heavy`"));
}

#[test]
fn a_bad_tuning_is_named_and_changes_nothing() {
    let cases = [
        ("bdoy: {}", "line 1: bdoy: unknown key `bdoy`; did you mean `body`?"),
        (
            "body:\n  radius: 3",
            "line 2: body.radius: unknown key `radius`; did you mean `radius_cm`?",
        ),
        ("state: {HeartRateBse: 3}", "did you mean `HeartRateBase`?"),
        ("body: {radius_cm: 900}", "body.radius_cm: 900 is out of range; it must be from 1 to 200"),
        ("body: {radius_cm: NaN}", "expected a finite number"),
        ("state: {history_length: 1.5}", "expected a whole number"),
        ("state: {HeartRateMax: 99, heart_rate_max_bpm: 99}", "are the same setting"),
        ("state: {rules: {}, GatingRules: []}", "are the same setting"),
        (
            "body:\n  radius_cm: 20\n  crouched_height_cm: 180",
            "line 3: body.crouched_height_cm: `crouched_height_cm` (180) must be at most \
             `standing_height_cm` (172)",
        ),
        ("body: {standing_height_cm: 130}", "in the profile `tall`, `crouched_height_cm` (150)"),
        ("state: {DefaultState: siting}", "state.DefaultState: unknown state `siting`; did you"),
        ("profiles: {a: {state: {rules: {}}}}", "all profiles share this"),
        ("profiles: {a: {profiles: {}}}", "unknown key `profiles`"),
        ("state: {rules: {fire: {blocked_in: [idle, flyng]}}}", "blocked_in[1]: unknown state"),
        ("state: {rules: {a: {actions: Action.Weapon.Fier}}}", "did you mean `Action.Weapon.Fire`"),
        ("state: {rules: {sprnit: {cooldown_s: 1}}}", "did you mean `sprint`"),
        ("state: {rules: {stamnia: remove}}", "did you mean `stamina`"),
        ("state: {rules: {fire: {blocked_tags: a..b}}}", "not a valid tag"),
        ("state: {rules: {fire: {blocked_phases: [pased]}}}", "did you mean `paused`"),
        ("state: {states: {dead: remove}}", "a built-in state cannot be removed"),
        ("state: {states: {swimming: remove}}", "the rule `wet` still names this state"),
        ("state: {states: {'no good': {}}}", "not a valid state"),
        ("state: {actions: [Action.A], states: {a: {entered_by: Action.B}}}", "unknown action"),
        ("[]", "expected a map"),
    ];
    let before = Tuning::from_text(
        "profiles: {tall: {body: {crouched_height_cm: 150}}}
state: {states: {swimming: }, rules: {wet: {actions: Action.Weapon, blocked_in: swimming}}}",
    )
    .unwrap();
    for (text, wanted) in cases {
        let mut tuning = before.clone();
        let got = tuning.apply(&parse(text).unwrap()).unwrap_err().to_string();
        assert!(got.contains(wanted), "wanted {wanted}, got {got}");
        assert!(tuning == before, "{text} changed the tuning");
    }
}

#[test]
fn settings_can_be_read_beside_keys_of_the_callers_own() {
    let node = parse("{radius_cm: 45, shape: box}").unwrap();
    let mut body = BodySettings::default();
    assert!(apply_settings(&mut body, &node).is_err());
    assert_eq!(body, BodySettings::default());
    apply_settings_except(&mut body, &node, &["shape"]).unwrap();
    assert_eq!(body.radius_m, 0.45);
}

#[test]
fn added_names_keep_their_numbers_and_are_bounded() {
    let mut tuning = Tuning::from_text("state: {states: {WallRun: }, overlays: [Bow]}").unwrap();
    apply(&mut tuning, "state: {states: {wall_run: remove, swimming: }}");
    let states = tuning.rules().states();
    assert_eq!(states.added(), ["wall_run", "swimming"]);
    assert!(states.find("wall_run").is_err());
    assert_eq!(states.find("Swimming"), Ok(State::from_number(129)));
    assert_eq!(tuning.rules().overlays().find("bow"), Ok(Overlay::from_number(128)));
    apply(&mut tuning, "state: {states: {wall_run: }}");
    assert_eq!(tuning.rules().states().find("wall_run"), Ok(State::from_number(128)));

    let many = |count| (0..count).map(|n| format!("s{n}: {{}}, ")).collect::<String>();
    assert!(Tuning::from_text(&format!("state: {{states: {{{}}}}}", many(100))).is_ok());
    let error = Tuning::from_text(&format!("state: {{states: {{{}}}}}", many(101))).unwrap_err();
    assert!(error.message.contains("the limit is 100"));
}

#[test]
fn applying_a_file_again_changes_nothing() {
    for text in [
        "state: {rules: {stamina: remove, own: {actions: '*', cooldown_s: 1}}, actions: {A.B: add}}",
        "state: {GatingRules: [{ActionTag: Action.Move.Jump, BlockedStates: [Walking]}]}",
    ] {
        let once = Tuning::from_text(text).unwrap();
        let mut twice = once.clone();
        apply(&mut twice, text);
        assert!(once == twice && once != Tuning::default());
    }
}

#[test]
fn the_defaults_file_reads_back_to_the_defaults() {
    let yaml = defaults_yaml();
    assert!(yaml.contains("  # The capsule's radius.\n  # Takes 1 to 200.\n  radius_cm: 30\n"));
    let changed = "body: {radius_cm: 9}\nstate: {max_health: 5, rules: {fire: remove}}";
    let mut tuning = Tuning::from_text(changed).unwrap();
    apply(&mut tuning, &yaml);
    assert!(tuning == Tuning::default());
}

/// Follows the keywords that describe a value's shape.
fn fits(value: &Value, schema: &Value) -> bool {
    if let Some(options) = schema["anyOf"].as_array() {
        return options.iter().any(|option| fits(value, option));
    }
    match value {
        Value::Object(map) => map.iter().all(|(key, value)| {
            let schema = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            schema.is_object() && fits(value, schema)
        }),
        Value::Array(items) => {
            schema["type"] == "array" && items.iter().all(|item| fits(item, &schema["items"]))
        }
        Value::Number(number) => {
            schema["maximum"].as_f64().is_none_or(|most| number.as_f64() <= Some(most))
        }
        _ => schema["enum"].as_array().is_none_or(|names| names.contains(value)),
    }
}

#[test]
fn the_schema_takes_the_defaults_and_refuses_slips() {
    let schema = json_schema();
    assert!(fits(&parse(&defaults_yaml()).unwrap().to_json(), &schema));
    assert!(fits(&json!({"profiles": {"a": {"state": {"HeartRateMax": 200}}}}), &schema));
    for slip in [
        json!({"body": {"radius": 30}}),
        json!({"body": {"radius_cm": 900}}),
        json!({"state": {"rules": {"a": {"blocked": []}}}}),
        json!({"profiles": {"a": {"state": {"rules": {}}}}}),
    ] {
        assert!(!fits(&slip, &schema), "{slip}");
    }
}

#[test]
fn the_reference_page_lists_settings_and_tables() {
    let page = settings_markdown();
    assert!(page.contains("| `radius_cm` | `30` | 1 to 200 | The capsule's radius. |"));
    assert!(page.contains("`StateTransitionDelay`") && page.contains("## `state.rules.NAME`"));
}

#[test]
fn a_state_with_no_way_out_is_warned_of() {
    assert_eq!(Tuning::default().warnings(), [""; 0]);
    for trap in [
        "state: {rules: {stand_up: {only_in: [hiding]}}}",
        "state: {rules: {glue: {requesters: '*', blocked_in: sitting}}}",
    ] {
        let warnings = Tuning::from_text(trap).unwrap().warnings();
        assert!(matches!(&warnings[..], [one] if one.contains("`sitting`")), "{warnings:?}");
    }
}

#[test]
fn a_rule_that_bars_an_action_for_being_done_is_warned_of() {
    for (rule, cause) in [
        ("actions: Action.Move.Sprint, only_in: [idle, walking, jogging]", Some("`sprinting`")),
        ("actions: Action.Weapon.Aim, blocked_tags: State.Weapon", Some("`State.Weapon`")),
        ("actions: Action.Weapon, blocked_in: firing_firearm", Some("Action.Weapon.Fire")),
        ("actions: Action.Weapon, blocked_in: sprinting", None),
        ("actions: Action.Weapon.Fire, only_in: in_trial_scenario", None),
    ] {
        let tuning = Tuning::from_text(&format!("state: {{rules: {{own: {{{rule}}}}}}}")).unwrap();
        match (&tuning.warnings()[..], cause) {
            ([], None) => {}
            ([one], Some(cause)) if one.contains("`own`") && one.contains(cause) => {}
            (warnings, _) => panic!("{rule}: {warnings:?}"),
        }
    }
}
