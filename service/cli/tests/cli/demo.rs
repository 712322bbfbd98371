//! The demo's actors really play.

use std::collections::BTreeMap;

use defilade::demo::{Demo, SESSION_ID, TICK_RATE, banner};
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{AiReason, CloseReason, Event, State, TickResult, event};
use defilade_sdk::{Client, Watched};
use defilade_server::{Config, Server};
use rustix::process::Signal;

use crate::binary::Served;

/// How often some things happened.
#[derive(Default, Debug)]
struct Deeds {
    covers: u32,
    shots: u32,
    respawns: u32,
}

impl Deeds {
    fn count(&mut self, event: &Event) {
        match &event.kind {
            Some(event::Kind::CoverEntered(cover)) if cover.sticky => self.covers += 1,
            Some(event::Kind::ShotFired(_)) => self.shots += 1,
            Some(event::Kind::StateChanged(change)) if change.from() == State::Dead => {
                self.respawns += 1;
            }
            _ => {}
        }
    }

    fn are_complete(&self) -> bool {
        self.covers > 0 && self.shots > 0 && self.respawns > 0
    }
}

#[tokio::test]
async fn the_served_demo_plays_and_stops_cleanly() {
    let mut served = Served::start(&["--demo"]);
    let client = served.client().await;
    let mut watcher = client.watch(SESSION_ID).await.unwrap();
    let mut deeds = Deeds::default();
    while !deeds.are_complete() {
        if let Watched::Update(update) = watcher.next().await.unwrap().unwrap() {
            update.events.iter().for_each(|event| deeds.count(event));
            assert!(update.time < 60.0, "after a minute of play: {deeds:?}");
        }
    }

    served.signal(Signal::TERM);
    let reason = loop {
        if let Watched::Closed(closed) = watcher.next().await.unwrap().unwrap() {
            break closed.reason();
        }
    };
    assert_eq!(reason, CloseReason::Host);
    assert!(served.exit().await.success());
}

/// What the first minute has to show: flanking, a grenade and a vault.
const SIGHTS: [fn(&TickResult) -> bool; 3] = [
    |it| it.actors.iter().flat_map(|it| &it.ai).any(|ai| ai.reason() == AiReason::Flanking),
    |it| it.events.iter().any(|it| matches!(it.kind, Some(event::Kind::Exploded(_)))),
    |it| it.events.iter().any(|it| matches!(it.kind, Some(event::Kind::VaultReady(_)))),
];

#[test]
fn every_bot_keeps_playing() {
    let server = Server::start(Config::loopback()).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut deeds = BTreeMap::<u32, Deeds>::new();
    let mut first_seen_s = [None; SIGHTS.len()];
    runtime.block_on(async {
        let mut demo = Demo::open(Client::over(server.channel())).await.unwrap();
        for _ in 0..120 * TICK_RATE {
            let result = demo.tick().await.unwrap();
            for (sight, first_s) in SIGHTS.iter().zip(&mut first_seen_s) {
                *first_s = first_s.or(sight(result).then_some(result.time));
            }
            let mut outcomes = result.results.iter().map(|result| &result.outcome);
            let refused = outcomes.any(|outcome| matches!(outcome, Some(Outcome::Refusal(_))));
            assert!(!refused && result.refusals.is_empty(), "{result:?}");
            for event in result.events.iter().filter(|event| event.actor != 0 && result.time > 30.0)
            {
                deeds.entry(event.actor).or_default().count(event);
            }
        }
    });
    drop(runtime);
    server.shutdown();
    assert!(first_seen_s.iter().all(|it| it.is_some_and(|at_s| at_s < 60.0)), "{first_seen_s:?}");
    assert!(deeds.len() == 8 && deeds.values().all(Deeds::are_complete), "{deeds:#?}");
}

#[test]
fn the_banner_gives_an_address_that_grpcurl_takes() {
    assert!(banner("http://127.0.0.1:9460", false).contains("}' 127.0.0.1:9460 defilade.v1."));
    assert!(banner("unix:/run/a.sock", false).contains("}' unix:///run/a.sock defilade.v1."));
    assert!(banner("https://10.0.0.7:9460", true).contains("grpcurl -H \"authorization: Bearer"));
}
