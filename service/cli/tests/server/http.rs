//! The HTTP port.

use serde_json::{Value, json};

use crate::support::Served;
use crate::support::messages::{open, spawn, tick, tick_doing};

const ROUTES: [&str; 4] = ["/healthz", "/readyz", "/metrics", "/api/sessions"];

#[test]
fn the_index_links_every_route() {
    let served = Served::start(&[]);
    let index = served.get("/");
    for route in ROUTES {
        assert!(index.body.contains(&format!(r#"href="{}""#, &route[1..])), "{route}");
        assert_eq!(served.get(route).status, 200, "{route}");
    }
    assert_eq!(served.get("/missing").status, 404);
}

#[tokio::test]
async fn sessions_are_listed_as_json() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open("<b>\"match\"")).await.unwrap();
    session.tick(tick(0.125)).await.unwrap();

    let page = served.get("/api/sessions");

    assert!(page.head.contains("content-type: application/json"));
    let expected = json!({ "sessions": [{
        "session_id": "<b>\"match\"",
        "coordinates": "unreal",
        "traces": "hosted",
        "tick": 1,
        "time": 0.125,
        "actors": 1,
        "client": { "name": "defilade-sdk-rust", "version": env!("CARGO_PKG_VERSION") },
        "connected": true,
        "phase": "in_game",
    }]});
    assert_eq!(serde_json::from_str::<Value>(&page.body).unwrap(), expected);
}

#[tokio::test]
async fn every_series_is_there_from_the_start() {
    let served = Served::start(&[]);
    let series = || -> Vec<String> {
        let page = served.get("/metrics");
        let samples = page.body.lines().filter(|line| !line.starts_with('#'));
        samples.map(|line| line.rsplit_once(' ').unwrap().0.to_owned()).collect()
    };
    let at_the_start = series();
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let _watcher = client.watch("match").await.unwrap();
    session.tick(tick_doing(0.1, [spawn("hero")])).await.unwrap();
    for one in ["sessions", "streams", "watchers", "ticks_total", "tick_duration_seconds_count"] {
        assert_eq!(served.metric(one), 1.0, "{one}");
    }
    session.close().await.unwrap();

    assert_eq!(series(), at_the_start);
    assert!(at_the_start.iter().all(|series| series.starts_with("defilade_")));
    assert!(at_the_start.iter().any(|series| series.ends_with(r#"bucket{le="0.00001"}"#)));
}
