//! `defilade run` and `defilade bench`, against a server in another process.

use std::fs;

use crate::support::{Served, defilade};

const SCENARIO: &str = "
name: An actor stands on a floor
level:
  shapes:
    - {id: floor, box: {min: [-500, -500, -20], max: [500, 500, 0]}}
actors:
  - {id: hero, position: [0, 0, 0]}
steps:
  - ticks: 5
    expect: {hero.cover.phase: normal}
";

#[test]
fn a_scenario_plays_on_the_given_server_over_tcp_and_a_unix_socket() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stand.yaml");
    fs::write(&file, SCENARIO).unwrap();
    let socket = format!("unix:{}", folder.path().join("play.sock").display());
    let served = Served::start(&["--grpc", "127.0.0.1:0", "--grpc", &socket]);

    for endpoint in &served.endpoints {
        let run = defilade().arg("run").arg(&file).args(["--endpoint", endpoint]).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    }

    assert!(served.metric("ticks_total") >= 10.0);
    assert_eq!(served.metric(r#"sessions_closed_total{reason="host"}"#), 2.0);
}

#[test]
fn the_bench_plays_both_kinds_of_match_on_the_given_server() {
    let (folder, served) = (tempfile::tempdir().unwrap(), Served::start(&[]));
    let floor = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n";
    let wall = |z| format!("v -6 0 {z}\nv 6 0 {z}\nv 6 1.2 {z}\nv -6 1.2 {z}\nf -4 -3 -2 -1\n");
    let level = folder.path().join("yard.obj");
    fs::write(&level, [floor.to_owned(), wall(-4), wall(4)].concat()).unwrap();
    let bench = |flags: &[&str]| {
        let mut bench = defilade();
        bench.arg("bench").arg(&level).args(["--json", "--sessions", "2"]).args(flags);
        bench.args(["--endpoint", &served.endpoints[0]]).output().unwrap()
    };

    for flags in [&["--actors", "4"][..], &["--actors", "2", "--bots"]] {
        let (before, output) = (served.metric("shots_total"), bench(flags));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(figures["ticks_per_s"].is_f64() && served.metric("shots_total") > before);
    }
    let crowded = bench(&["--actors", "500"]);
    assert!(String::from_utf8_lossy(&crowded.stderr).contains("usable walls, not 500"));
}
