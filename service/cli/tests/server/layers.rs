//! A session holds what its layers add up to: the defaults, the file, `Open.tuning` and retunes.

use std::fs;

use defilade_sdk::Session;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{self, Open, TickResult};
use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::messages::{actor, open, tick, tick_doing};
use crate::support::{Served, defilade, until};

const JUMP: &str = "Action.Move.Jump";

/// A server with a tuning file, and with a socket and a store that outlast it.
struct Site {
    served: Served,
    folder: TempDir,
    checkpoint_interval: &'static str,
}

impl Site {
    fn new(file: &str) -> Self {
        Self::with_checkpoint_interval(file, "10ms")
    }

    fn with_checkpoint_interval(file: &str, checkpoint_interval: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.yaml"), file).unwrap();
        Self { served: Self::serve(&folder, checkpoint_interval), folder, checkpoint_interval }
    }

    fn serve(folder: &TempDir, checkpoint_interval: &str) -> Served {
        let path = |name| folder.path().join(name).display().to_string();
        let flags = [
            ["--grpc", &format!("unix:{}", path("play.sock"))],
            ["--store", &path("store")],
            ["--recordings", &path("tapes")],
            ["--tuning", &path("game.yaml")],
            ["--checkpoint-interval", checkpoint_interval],
        ];
        Served::start(flags.as_flattened())
    }

    async fn open(&self, opening: Open, text: &str) -> Session {
        let tuning = (!text.is_empty()).then(|| v1::Tuning { text: text.to_owned() });
        self.served.client().await.open(Open { tuning, ..opening }).await.unwrap()
    }

    async fn retune(&self, text: &str) {
        self.served.client().await.retune("match", text).await.unwrap();
    }

    async fn save(&self, file: &str) {
        let reloads = self.served.metric("tuning_reloads_total");
        // Renamed into place, so that a slow write is not taken for an empty file.
        let [draft, path] = ["draft", "game.yaml"].map(|name| self.folder.path().join(name));
        fs::write(&draft, file).and_then(|()| fs::rename(draft, path)).unwrap();
        self.served.until_metric("tuning_reloads_total", reloads + 1.0).await;
    }

    /// Stops the server, and starts the next one on this file.
    async fn restart(&mut self, signal: Signal, file: &str) {
        self.served.signal(signal);
        self.served.exit().await;
        fs::write(self.folder.path().join("game.yaml"), file).unwrap();
        self.served = Self::serve(&self.folder, self.checkpoint_interval);
    }

    async fn until_checkpointed(&self) {
        let count = || self.served.metric("checkpoint_duration_seconds_count");
        until("there is a checkpoint", async || count() > 0.0).await;
    }

    /// The settings of a session that differ from the defaults.
    fn changes(&self, id: &str) -> Value {
        let page = self.served.get(&format!("/api/sessions/{id}/tuning"));
        serde_json::from_str::<Value>(&page.body).unwrap()["changes"].take()
    }
}

fn set_tuning(text: &str) -> Kind {
    Kind::SetTuning(v1::Tuning { text: text.to_owned() })
}

fn set_flag(tag: &str, seconds: Option<f64>) -> Kind {
    let duration = seconds.map(v1::set_flag::Duration::Seconds);
    Kind::SetFlag(v1::SetFlag { actor: "hero".to_owned(), tag: tag.to_owned(), duration })
}

async fn play(session: &mut Session, commands: impl IntoIterator<Item = Kind>) -> TickResult {
    let result = session.tick(tick_doing(0.1, commands)).await.unwrap();
    assert_eq!(result.refusals, []);
    result
}

/// The indices of the commands that were refused.
fn refused(result: &TickResult) -> Vec<usize> {
    let is_refused = |at: &usize| matches!(result.results[*at].outcome, Some(Outcome::Refusal(_)));
    (0..result.results.len()).filter(is_refused).collect()
}

#[tokio::test]
async fn a_session_gets_all_of_a_save_once_its_conflict_is_mended() {
    let conflicting = "body: {standing_height_cm: 140, run_speed_cm_s: 450}";
    let mended = "body: {standing_height_cm: 180, run_speed_cm_s: 450}";
    for signal in [None, Some(Signal::KILL), Some(Signal::TERM)] {
        let mut site = Site::new("");
        let mut session = site.open(open("match"), "body: {crouched_height_cm: 150}").await;
        site.until_checkpointed().await;
        site.save(conflicting).await;
        assert_eq!(play(&mut session, []).await.retunes, []);
        assert!(site.served.log().contains("session keeps its tuning"));

        match signal {
            Some(signal) => site.restart(signal, mended).await,
            None => site.save(mended).await,
        }

        assert_eq!(play(&mut session, []).await.retunes.len(), 1);
        let body =
            json!({"crouched_height_cm": 150, "standing_height_cm": 180, "run_speed_cm_s": 450});
        assert_eq!(site.changes("match"), json!({"body": body}));
    }
}

#[tokio::test]
async fn a_conflict_can_be_mended_in_the_session_too() {
    let site = Site::new("");
    let mut session = site.open(open("match"), "body: {crouched_height_cm: 150}").await;
    site.save("body: {standing_height_cm: 140}").await;

    play(&mut session, [set_tuning("body: {crouched_height_cm: 100}")]).await;
    play(&mut session, []).await;

    let body = json!({"crouched_height_cm": 100, "standing_height_cm": 140});
    assert_eq!(site.changes("match"), json!({"body": body}));
}

#[tokio::test]
async fn the_file_stays_beneath_what_a_session_has_set() {
    let site = Site::new("");
    let mut session = site.open(open("match"), "body: {run_speed_cm_s: 300}").await;
    play(&mut session, [set_tuning("state: {MaxHealth: 70}")]).await;
    site.retune("body: {radius_cm: 25}").await;
    let mut own = json!({"run_speed_cm_s": 300, "radius_cm": 25});
    let whole = |body: &Value| json!({"body": body, "state": {"max_health": 70}});

    let body = "body: {run_speed_cm_s: 450, radius_cm: 35, sprint_speed_cm_s: 800}";
    site.save(&format!("{body}\nstate: {{max_health: 90}}")).await;
    play(&mut session, []).await;
    let saved = site.changes("match");
    site.save("").await;
    play(&mut session, []).await;

    assert_eq!(site.changes("match"), whole(&own));
    own["sprint_speed_cm_s"] = json!(800);
    assert_eq!(saved, whole(&own));
}

#[tokio::test]
async fn what_is_deleted_from_the_tables_no_longer_holds() {
    let site = Site::new("");
    let mut session = site.open(open("match"), "state: {rules: {jump: {cooldown_s: 1}}}").await;
    let rule = "actions: Action.Move.Jump";
    for (barring, freeing) in [
        ("jump: {blocked_in: [idle]}".to_owned(), "jump: {priority: 5}".to_owned()),
        (format!("a: {{{rule}, blocked_in: [idle]}}"), format!("a: {{{rule}}}")),
        (format!("b: {{{rule}, only_in: [sitting]}}"), String::new()),
    ] {
        for (rules, may_jump) in [(barring, false), (freeing, true)] {
            site.save(&format!("state: {{rules: {{{rules}}}}}")).await;
            play(&mut session, []).await;
            assert_eq!(session.permitted("hero", JUMP), may_jump, "{rules}");
        }
    }
}

#[tokio::test]
async fn a_deleted_weapon_or_profile_cannot_be_given_and_is_not_taken_away() {
    let mut site = Site::new(
        "weapons: {bow: {primary: {}}, rifle: {secondary: {}}}
profiles: {heavy: {state: {max_health: 250}}}",
    );
    let weapons = Some(v1::Loadout { names: vec!["rifle".into(), "bow".into()] });
    let hero = v1::Spawn { weapons, profile: "heavy".into(), ..actor("hero") };
    let mut session = site.open(Open { actors: vec![hero], ..open("match") }, "").await;
    site.save("").await;
    play(&mut session, []).await;
    site.restart(Signal::TERM, "").await;

    let (actor, weapon) = (|| "hero".to_owned(), || "bow".to_owned());
    let commands = [
        Kind::GiveWeapon(v1::GiveWeapon { actor: actor(), weapon: weapon(), load: None }),
        Kind::SetProfile(v1::SetProfile { actor: actor(), profile: "heavy".into() }),
        Kind::Equip(v1::Equip { actor: actor(), weapon: weapon() }),
    ];
    let result = play(&mut session, commands).await;

    assert_eq!((refused(&result), result.actors[0].health), (vec![0, 1], 100.0));
    assert_eq!(site.changes("match"), json!({}));
}

#[tokio::test]
async fn a_save_during_an_outage_comes_after_the_repeated_ticks_and_is_recorded() {
    let mut site = Site::with_checkpoint_interval("state: {max_health: 90}", "10s");
    let mut session = site.open(Open { record: true, ..open("match") }, "").await;
    play(&mut session, []).await;
    // This writes the only checkpoint, so all that follows has to be repeated.
    site.retune("body: {radius_cm: 25}").await;
    play(&mut session, [set_tuning("body: {run_speed_cm_s: 300}")]).await;
    site.save("state: {max_health: 80}\nbody: {sprint_speed_cm_s: 800}").await;
    assert_eq!(play(&mut session, []).await.actors[0].health, 80.0);

    let file = "state: {max_health: 50}\nbody: {run_speed_cm_s: 450, radius_cm: 35}";
    site.restart(Signal::KILL, file).await;
    let result = play(&mut session, []).await;

    assert_eq!((result.tick, result.retunes.len(), result.actors[0].health), (4, 1, 50.0));
    let body = json!({"radius_cm": 25, "run_speed_cm_s": 300});
    assert_eq!(site.changes("match"), json!({"body": body, "state": {"max_health": 50}}));
    let endpoint = &site.served.endpoints[0];
    for arguments in [&["save", "recording", "match", "m.rec"][..], &["replay", "m.rec"]] {
        let mut command = defilade();
        command.current_dir(site.folder.path()).env("DEFILADE_ENDPOINT", endpoint);
        let output = command.args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[tokio::test]
async fn a_retune_that_was_answered_outlasts_a_kill() {
    let mut site = Site::with_checkpoint_interval("", "10s");
    let mut session = site.open(open("match"), "").await;
    play(&mut session, []).await;

    site.retune("state: {max_health: 50}").await;
    site.restart(Signal::KILL, "").await;

    assert_eq!(play(&mut session, []).await.actors[0].health, 50.0);
}

#[tokio::test]
async fn a_snapshot_keeps_its_tuning_and_follows_the_file_where_it_agreed_with_it() {
    let site = Site::new("body: {radius_cm: 25, sprint_speed_cm_s: 800}");
    let _first = site.open(open("match"), "body: {run_speed_cm_s: 300}").await;
    let snapshot = site.served.client().await.export_snapshot("match").await.unwrap().snapshot;
    site.save("body: {radius_cm: 35, sprint_speed_cm_s: 800, run_speed_cm_s: 300}").await;

    let opening = Open { session_id: "copy".into(), snapshot, ..Open::default() };
    let mut copy = site.open(opening, "").await;
    assert_eq!(play(&mut copy, []).await.retunes, []);
    site.save("body: {radius_cm: 40, sprint_speed_cm_s: 900, run_speed_cm_s: 450}").await;

    let body = json!({"radius_cm": 25, "sprint_speed_cm_s": 900, "run_speed_cm_s": 300});
    assert_eq!(site.changes("copy"), json!({"body": body}));
}

#[tokio::test]
async fn new_flags_can_be_set_for_ever() {
    let mut site = Site::with_checkpoint_interval("", "1s");
    let mut session = site.open(open("match"), "").await;
    for round in 0..100 {
        let mut flags: Vec<_> =
            (0..250).map(|n| set_flag(&format!("Hit.{round}.{n}"), Some(0.05))).collect();
        flags.extend((round == 70).then(|| set_flag("Marked", None)));
        assert_eq!(refused(&play(&mut session, flags).await), [0; 0], "round {round}");
    }
    site.restart(Signal::TERM, "").await;

    play(&mut session, [set_flag("Hit.70.0", None)]).await;

    assert!(session.has_tag("hero", "Marked") && session.has_tag("hero", "Hit.70.0"));
    let view = site.served.client().await.get_session("match").await.unwrap();
    assert!(view.names.len() < 21_000, "{} names are kept", view.names.len());
}

#[tokio::test]
async fn rules_and_their_tags_can_come_and_go_for_ever() {
    let site = Site::with_checkpoint_interval("", "1s");
    let mut session = site.open(open("match"), "").await;
    play(&mut session, [set_flag("Quest.11.7", None)]).await;
    let rules = |round, rule: &dyn Fn(u32) -> String| {
        let rules: Vec<_> = (0..100).map(|n| format!("r{round}_{n}: {}", rule(n))).collect();
        set_tuning(&format!("state: {{rules: {{{}}}}}", rules.join(", ")))
    };
    for round in 0..13 {
        let add =
            rules(round, &|n| format!("{{actions: {JUMP}, blocked_tags: Quest.{round}.{n}}}"));
        assert_eq!(refused(&play(&mut session, [add]).await), [0; 0], "round {round}");
        assert_eq!(session.permitted("hero", JUMP), round != 11, "round {round}");
        play(&mut session, [rules(round, &|_| "remove".to_owned())]).await;
    }
}

#[tokio::test]
async fn new_labels_have_numbers_for_ever() {
    let mut site = Site::with_checkpoint_interval("", "1s");
    let mut session = site.open(open("match"), "").await;
    let weapon = |round, n| {
        let cues = |mode| {
            let keys = ["fire_cue", "stop_fire_cue", "impact_cue"];
            keys.map(|key| format!("{key}: GameplayCues.{round}.{n}.{mode}.{key}")).join(", ")
        };
        format!("w{n}: {{primary: {{{}}}, secondary: {{{}}}}}", cues(1), cues(2))
    };
    for round in 0..14 {
        let weapons: Vec<_> = (0..100).map(|n| weapon(round, n)).collect();
        play(&mut session, [set_tuning(&format!("weapons: {{{}}}", weapons.join(", ")))]).await;
    }
    site.restart(Signal::TERM, "").await;
    session.tick(tick(0.1)).await.unwrap();

    let view = site.served.client().await.get_session("match").await.unwrap();
    let last = "GameplayCues.13.99.1.fire_cue";
    let number = session.names().number(v1::NameTable::Labels, last).unwrap();
    assert!(view.names.iter().any(|name| name.text == last && name.number == number));
    assert!(view.names.len() < 6000, "{} names are kept", view.names.len());
}

#[tokio::test]
async fn a_deleted_rule_goes_with_the_field_that_the_session_had_changed() {
    let file = |state| format!("state: {{rules: {{x: {{actions: {JUMP}, only_in: {state}}}}}}}");
    let site = Site::new(&file("idle"));
    let mut session = site.open(open("match"), "state: {rules: {x: {only_in: sitting}}}").await;
    let saves = [
        ("body: {radius_cm: 31}".to_owned(), true),
        (file("sitting"), false),
        (file("idle"), true),
    ];
    for (text, may_jump) in saves {
        site.save(&text).await;
        play(&mut session, []).await;
        assert_eq!(session.permitted("hero", JUMP), may_jump, "{text}");
    }
}
