//! `defilade run --endpoint`, against a server in another process.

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
