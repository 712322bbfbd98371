//! The limits on the work that one message asks for.

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{self, RefusalCode};

use crate::support::messages::{check, open, tick, tick_doing};
use crate::support::{Served, refusal};

/// A tuning of this size that changes nothing.
fn comment(bytes: usize) -> v1::Tuning {
    v1::Tuning { text: "#".repeat(bytes) }
}

#[tokio::test]
async fn a_tick_over_a_limit_is_refused_whole_and_one_at_the_limit_is_played() {
    let flags = ["--max-commands", "20", "--max-actors", "2", "--max-tuning-size", "100"];
    let served = Served::start(&flags);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    let doing = |kind, count| tick_doing(0.1, vec![kind; count]);
    let ticks = |more: usize| {
        [
            (doing(check("Action.Move.Sprint"), 20 + more), "21 commands"),
            (v1::Tick { inputs: vec![v1::Input::default(); 22 + more], ..tick(0.1) }, "23 inputs"),
            (doing(Kind::SetTuning(comment(0)), 16 + more), "17 `set_tuning` commands"),
            (doing(Kind::SetTuning(comment(50 + more)), 2), "102 bytes of tuning"),
        ]
    };
    for (number, ((fitting, _), (over, words))) in (1..).zip(ticks(0).into_iter().zip(ticks(1))) {
        let refusal = refusal(session.tick(over).await);
        assert_eq!(refusal.code(), RefusalCode::Limit);
        assert!(refusal.rule.contains(words), "{refusal}");
        assert_eq!(session.tick(fitting).await.unwrap().tick, number);
    }
}

#[tokio::test]
async fn a_tuning_is_limited_in_size_and_retunes_cannot_pile_up() {
    let served = Served::start(&["--max-tuning-size", "100"]);
    let client = served.client().await;
    let opening = |bytes| v1::Open { tuning: Some(comment(bytes)), ..open("match") };
    let retune = async |bytes| client.retune("match", &comment(bytes).text).await;
    assert_eq!(refusal(client.open(opening(101)).await).code(), RefusalCode::Limit);
    let mut session = client.open(opening(100)).await.unwrap();
    assert!(refusal(retune(101).await).rule.contains("101 bytes"));

    for _ in 0..2 {
        for _ in 0..4 {
            retune(100).await.unwrap();
        }
        assert!(refusal(retune(100).await).rule.contains("400 bytes in all"));
        assert_eq!(session.tick(tick(0.1)).await.unwrap().retunes.len(), 4);
    }
}

#[tokio::test]
async fn a_tick_cannot_flood_the_log() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    let (actor, state) = ("hero".to_owned(), "sitting".to_owned());
    let nameless = Kind::RequestState(v1::RequestState { actor, state, ..Default::default() });

    let result = session.tick(tick_doing(0.1, vec![nameless; 500])).await.unwrap();

    let is_log = |event: &&v1::Event| matches!(event.kind, Some(v1::event::Kind::Log(_)));
    assert!(result.events.iter().filter(is_log).count() >= 500);
    let log = served.log();
    assert!(log.lines().count() < 100 && log.contains("left out"), "{log}");
}
