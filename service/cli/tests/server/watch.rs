//! The Watch stream.

use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, CloseReason, Event, NameTable, SessionView, WatchUpdate};
use defilade_sdk::{Watched, Watcher};

use crate::support::messages::{check, open, open_probing, spawn, tick, tick_doing};
use crate::support::{RawPlay, Served};

/// All that a watcher without gaps is told.
struct Seen {
    baseline: SessionView,
    updates: Vec<WatchUpdate>,
    reason: CloseReason,
}

impl Seen {
    async fn by(watcher: &mut Watcher) -> Self {
        let Some(Watched::Baseline(baseline)) = watcher.next().await.unwrap() else {
            panic!("expected a baseline first");
        };
        let mut updates = Vec::new();
        loop {
            match watcher.next().await.unwrap() {
                Some(Watched::Update(update)) => updates.push(update),
                Some(Watched::Closed(closed)) => {
                    assert_eq!(watcher.next().await.unwrap(), None);
                    return Self { baseline, updates, reason: closed.reason() };
                }
                other => panic!("unexpected: {other:?}"),
            }
        }
    }

    fn baseline_tick(&self) -> u64 {
        self.baseline.summary.as_ref().unwrap().tick
    }

    fn events(&self) -> Vec<Event> {
        self.updates.iter().flat_map(|update| update.events.clone()).collect()
    }
}

#[tokio::test]
async fn updates_come_every_twentieth_of_a_second_and_for_ticks_without_time() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let mut watcher = client.watch("match").await.unwrap();
    for _ in 0..60 {
        session.tick(tick(1.0 / 60.0)).await.unwrap();
    }
    let last = session.tick(tick_doing(0.0, [spawn("friend")])).await.unwrap();
    session.close().await.unwrap();

    let seen = Seen::by(&mut watcher).await;

    let ticks: Vec<_> = seen.updates.iter().map(|update| update.tick).collect();
    assert_eq!(ticks, (3..=60).step_by(3).chain([61]).collect::<Vec<_>>());
    assert_eq!(seen.updates.last().unwrap().actors, last.actors);
    assert_eq!(seen.reason, CloseReason::Host);
    for (actor, id) in last.actors.iter().zip(["hero", "friend"]) {
        assert_eq!(watcher.names().text(NameTable::Actors, actor.handle), Some(id));
    }
    served.until_metric("watchers", 0.0).await;
}

#[tokio::test]
async fn whenever_a_watcher_joins_it_gets_each_later_event_once() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let (mut watchers, mut events) = (Vec::new(), Vec::new());
    // The last tick ends between two updates, so its events leave only with the close.
    for number in 0..13 {
        if number < 8 {
            watchers.push(client.watch("match").await.unwrap());
        }
        let tick = tick_doing(0.01, [check("Action.Move.Sprint")]);
        events.extend(session.tick(tick).await.unwrap().events);
    }
    session.close().await.unwrap();

    assert!(events.len() >= 13);
    for (joined, watcher) in (0..).zip(&mut watchers) {
        let seen = Seen::by(watcher).await;
        assert_eq!(seen.baseline_tick(), joined);
        events.retain(|event| event.tick > joined);
        assert_eq!(seen.events(), events);
    }
}

#[tokio::test]
async fn a_watcher_that_joins_between_probe_rounds_starts_after_that_tick() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    play.ask(Request::Open(open_probing("match"))).await;
    let mut reply = play.ask(Request::Tick(tick_doing(0.1, [spawn("friend")]))).await;
    assert!(matches!(reply, Reply::Probes(_)));

    let mut watcher = served.client().await.watch("match").await.unwrap();
    while let Reply::Probes(batch) = reply {
        let answers = vec![v1::Answer::default(); batch.probes.len()];
        reply = play.ask(Request::Answers(v1::AnswerBatch { answers })).await;
    }
    let Reply::Result(next) = play.ask(Request::Tick(tick_doing(0.0, [spawn("late")]))).await
    else {
        panic!("a tick without time makes no probes");
    };
    play.ask(Request::Close(v1::Close::default())).await;

    let seen = Seen::by(&mut watcher).await;
    assert_eq!((seen.baseline_tick(), seen.baseline.actors.len()), (1, 2));
    assert_eq!(seen.events(), next.events);
}

#[tokio::test]
async fn a_watcher_that_does_not_read_gets_a_gap_and_does_not_hold_up_the_session() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let mut watchers = [client.watch("match").await.unwrap(), client.watch("match").await.unwrap()];
    // Some megabytes of events, which is more than a stream and the backlog hold.
    let flag = v1::SetFlag { actor: "hero".to_owned(), tag: "x".repeat(200), duration: None };
    let wordy = tick_doing(0.05, vec![v1::command::Kind::SetFlag(flag); 60]);
    for _ in 0..400 {
        session.tick(wordy.clone()).await.unwrap();
    }

    // One reads on while the session runs, and the other only when it is over.
    check_gap(&mut watchers[0]).await;
    session.tick(tick(0.05)).await.unwrap();
    let next = watchers[0].next().await.unwrap();
    assert!(matches!(next, Some(Watched::Update(WatchUpdate { tick: 401, .. }))));
    session.close().await.unwrap();
    check_gap(&mut watchers[1]).await;
    assert!(matches!(watchers[1].next().await.unwrap(), Some(Watched::Closed(_))));
    assert_eq!(served.metric("watch_gaps_total"), 2.0);
}

/// Reads up to a gap and its baseline, and checks that the gap counts just what is missing.
async fn check_gap(watcher: &mut Watcher) {
    let mut updates = 0;
    let gap = loop {
        match watcher.next().await.unwrap().unwrap() {
            Watched::Baseline(_) => assert_eq!(updates, 0),
            Watched::Update(update) => {
                updates += 1;
                assert_eq!(update.tick, updates);
            }
            Watched::Gap(gap) => break gap,
            Watched::Closed(_) => panic!("there was no gap"),
        }
    };
    let Some(Watched::Baseline(baseline)) = watcher.next().await.unwrap() else {
        panic!("expected a baseline after the gap");
    };
    assert_eq!(updates + gap.missed_updates, baseline.summary.unwrap().tick);
}
