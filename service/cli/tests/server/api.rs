//! The JSON routes, and the tuning file that is followed.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use defilade_sdk::v1::{self, command::Kind};
use serde_json::{Value, json};

use crate::support::messages::{open, open_probing, tick, tick_doing};
use crate::support::{Served, until};

/// HTTP/1.0 has no chunks, so a streamed body comes as it is.
fn call(served: &Served, method: &str, path: &str, body: &str) -> (u16, BufReader<TcpStream>) {
    let mut socket = TcpStream::connect(&served.admin).unwrap();
    let head = format!("Host: {}\r\nContent-Length: {}", served.admin, body.len());
    write!(socket, "{method} /api/{path} HTTP/1.0\r\n{head}\r\n\r\n{body}").unwrap();
    let mut reply = BufReader::new(socket);
    let lines = reply.by_ref().lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    (head[0].split(' ').nth(1).unwrap().parse().unwrap(), reply)
}

fn ask(served: &Served, method: &str, path: &str, body: &str) -> (u16, Value) {
    let (status, reply) = call(served, method, path, body);
    (status, serde_json::from_reader(reply).unwrap())
}

fn get(served: &Served, path: &str) -> Value {
    let (status, json) = ask(served, "GET", path, "");
    assert_eq!(status, 200, "{json}");
    json
}

#[tokio::test]
async fn a_session_is_listed_shown_saved_and_closed_under_any_name() {
    let (served, id, path) =
        (Served::start(&[]), "<b>/\"match\"", "sessions/%3Cb%3E%2F%22match%22");
    let mut session = served.client().await.open(open(id)).await.unwrap();
    session.tick(tick(0.125)).await.unwrap();

    let listed = &get(&served, "sessions")["sessions"][0];
    assert_eq!([&listed["session_id"], &listed["time"]], [&json!(id), &json!(0.125)]);
    assert_eq!((&listed["traces"], &listed["tick"]), (&json!("TRACES_HOSTED"), &json!("1")));
    assert!(listed["health"]["tick_duration"].as_f64().unwrap() > 0.0);
    assert_eq!(listed["health"]["durable"], false);
    assert_eq!(get(&served, path)["details"][0]["id"], "hero");

    let mut file = Vec::new();
    call(&served, "POST", &format!("{path}/recording"), "").1.read_to_end(&mut file).unwrap();
    let mut recording = defilade_session::recording::Recording::read(&file[..]).unwrap();
    assert_eq!(recording.next_tick().unwrap().unwrap().tick.dt, 0.125);

    assert_eq!(call(&served, "DELETE", path, "").0, 204);
    let (status, missing) = ask(&served, "GET", path, "");
    assert_eq!((status, &missing["refusal"]["code"]), (404, &json!("REFUSAL_CODE_UNKNOWN")));
}

#[test]
fn every_failure_is_json() {
    let served = Served::start(&["--max-message-size", "64KiB"]);
    for (method, path, body, status, words) in [
        ("GET", "nothing", "", 404, "not found"),
        ("PUT", "sessions", "", 405, "not allowed"),
        ("GET", "sessions/%ff", "", 400, "UTF-8"),
        ("PATCH", "sessions/a/tuning", &"#".repeat(65_537), 413, "65536 bytes"),
    ] {
        let failure = ask(&served, method, path, body);
        assert!(
            failure.0 == status && failure.1["error"].to_string().contains(words),
            "{failure:?}"
        );
    }
}

#[tokio::test]
async fn an_actor_has_every_permission_with_its_reason() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    let sit = v1::ForceState { actor: "hero".into(), state: "sitting".into(), reason: "".into() };
    session.tick(tick_doing(0.1, [Kind::ForceState(sit)])).await.unwrap();

    let actor = get(&served, "sessions/match/actors/hero");

    assert_eq!(actor["detail"]["state"]["force_stack"], json!(["STATE_IDLE"]));
    let permissions = actor["permissions"].as_array().unwrap();
    assert_eq!(permissions.len(), 43);
    for permission in permissions {
        let is_permitted = session.permitted("hero", permission["action"].as_str().unwrap());
        assert_eq!(permission["result"] == "PERMISSION_RESULT_PERMITTED", is_permitted);
        assert_eq!(permission["reason"] == "", is_permitted, "{permission}");
    }
    assert_eq!(ask(&served, "GET", "sessions/match/actors/herp", "").0, 404);
}

#[tokio::test]
async fn the_changes_of_a_tuning_are_a_file_that_gives_the_same_settings() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let _session = client.open(open("match")).await.unwrap();
    let retune = |text| ask(&served, "PATCH", "sessions/match/tuning", text);
    assert_eq!(retune("{}").1["settings"], get(&served, "tuning/defaults"));

    let (_, changed) =
        retune("cover: {CornerTurnHoldTime: 0.7}\nweapons: {rifle: {primary: {pellets: 2}}}");
    let rifle = json!({"primary": {"pellets": 2}});
    assert_eq!(changed["changes"]["weapons"], json!({ "rifle": rifle }));
    assert_eq!(changed["changes"]["cover"].as_object().unwrap().len(), 1);
    let (_, changed) =
        retune("{weapons: {bow: {primary: {}}}, profiles: {a: {}, b: {body: {radius_cm: 33.3}}}}");
    for part in ["changes", "settings"] {
        let tuning = Some(v1::Tuning { text: changed[part].to_string() });
        let _copy = client.open(v1::Open { tuning, ..open(part) }).await.unwrap();
        assert_eq!(get(&served, &format!("sessions/{part}/tuning")), changed);
    }

    assert_eq!(changed["own_tables"], false);
    assert_eq!(retune("state: {rules: {jump: {cooldown_s: 1}}}").1["own_tables"], true);
    let (status, refused) = retune("body: {radius_cn: 1}");
    assert!(status == 400 && refused["error"].as_str().unwrap().contains("radius_cm"), "{refused}");
}

#[tokio::test]
async fn only_a_watcher_who_asks_sees_the_probes_and_the_host_sees_no_change() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut watched = client.open(open_probing("watched")).await.unwrap();
    let mut alone = client.open(open_probing("alone")).await.unwrap();
    let watchers = ["?probes=true", ""].map(|query| {
        let (_, reply) = call(&served, "GET", &format!("sessions/watched/watch{query}"), "");
        reply.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap())
    });

    let miss = |_: &v1::Probe| v1::Answer::default();
    let result = watched.tick_with(tick(0.1), miss).await.unwrap();

    assert_eq!(result, alone.tick_with(tick(0.1), miss).await.unwrap());
    let probes = watchers.map(|mut messages| {
        assert_eq!(messages.next().unwrap()["baseline"]["summary"]["session_id"], "watched");
        messages.next().unwrap()["update"]["probes"].as_array().unwrap().len()
    });
    assert!(probes[0] > 0 && probes[1] == 0, "{probes:?}");
}

#[tokio::test]
async fn a_level_gives_its_triangles() {
    let served = Served::start(&[]);
    let strip: String =
        (0..5000).map(|x| format!("v {x} 0 0.5\nv {x} 1 0\nv {x} 0 1\nf -3 -2 -1\n")).collect();
    let hash = served.client().await.upload_level(strip.as_bytes()).await.unwrap().hash;

    let level = get(&served, &format!("levels/{hash}/triangles"));

    let [positions, indices] = ["positions", "indices"].map(|it| level[it].as_array().unwrap());
    assert_eq!((positions.len(), indices.len()), (45_000, 15_000));
    assert_eq!((&positions[2], &positions[44_997]), (&json!(0.5), &json!(4999)));
    assert_eq!(ask(&served, "GET", "levels/none/triangles", "").0, 404);
}

#[tokio::test]
async fn a_saved_tuning_file_reaches_every_session_and_a_broken_one_none() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.yaml");
    fs::write(&file, "body: {run_speed_cm_s: 400}\nprofiles: {a: {body: {radius_cm: 20}}}")
        .unwrap();
    let served = Served::start(&["--tuning", file.to_str().unwrap()]);
    let client = served.client().await;
    let tuning = Some(v1::Tuning { text: "body: {crouch_speed_cm_s: 150}".into() });
    let mut running = client.open(v1::Open { tuning, ..open("running") }).await.unwrap();
    let changes = |id| get(&served, &format!("sessions/{id}/tuning"))["changes"].clone();

    let no_jumps = "state: {rules: {still: {actions: [Action.Move.Jump], only_in: [sitting]}}}";
    fs::write(
        &file,
        format!("body: {{sprint_speed_cm_s: 800}}\nprofiles: {{a: {{}}}}\n{no_jumps}"),
    )
    .unwrap();
    served.until_metric("tuning_reloads_total", 1.0).await;
    assert_eq!(running.tick(tick(0.1)).await.unwrap().retunes.len(), 1);
    assert!(!running.permitted("hero", "Action.Move.Jump"));
    let body = json!({"sprint_speed_cm_s": 800, "crouch_speed_cm_s": 150});
    assert_eq!(changes("running"), json!({"body": body, "profiles": {"a": {}}}));

    fs::write(&file, "body:\n  sprint_sped_cm_s: 900").unwrap();
    served.until_metric("tuning_file_broken", 1.0).await;
    until("a fault", async || get(&served, "tuning/file")["fault"].is_string()).await;
    for why in [get(&served, "tuning/file")["fault"].to_string(), served.log()] {
        assert!(why.contains("game.yaml:2") && why.contains("sprint_speed_cm_s"), "{why}");
    }
    let _later = client.open(open("later")).await.unwrap();
    assert_eq!(changes("later")["body"], json!({"sprint_speed_cm_s": 800}));

    fs::write(&file, "").unwrap();
    served.until_metric("tuning_reloads_total", 2.0).await;
    served.until_metric("tuning_file_broken", 0.0).await;
    assert_eq!(changes("running")["body"], json!({"crouch_speed_cm_s": 150}));
}
