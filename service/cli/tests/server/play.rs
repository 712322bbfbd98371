//! The Play stream, and the SDK's session on it.

use defilade_sdk::Error;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, CloseReason, NameTable, RefusalCode};
use tokio::task::JoinSet;

use crate::support::messages::{actor, check, open, open_probing, spawn, tick, tick_doing};
use crate::support::{RawPlay, Served, refusal};

#[tokio::test]
async fn a_session_opens_ticks_and_closes() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("")).await.unwrap();
    assert_ne!(session.id(), client.open(open("")).await.unwrap().id());
    assert_eq!(session.opened().service.as_ref().unwrap().name, "defilade");

    let result = session.tick(tick_doing(0.1, [spawn("friend")])).await.unwrap();

    assert_eq!((result.tick, result.time), (1, 0.1));
    let friend = &result.actors[1];
    assert_eq!(session.names().text(NameTable::Actors, friend.handle), Some("friend"));
    assert!(session.names().permitted(friend.state.as_ref().unwrap(), "Action.Move.Sprint"));
    let id = session.id().to_owned();
    session.close().await.unwrap();
    assert_eq!(refusal(client.get_session(&id).await).code(), RefusalCode::Unknown);
}

#[tokio::test]
async fn a_message_out_of_place_is_refused_and_the_stream_goes_on() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    let answers = || Some(Request::Answers(v1::AnswerBatch::default()));
    let script = [
        (Some(Request::Tick(tick(0.1))), "Unexpected"),
        (answers(), "Unexpected"),
        (None, "Invalid"),
        (Some(Request::Open(v1::Open { coordinates: 99, ..open("match") })), "Invalid"),
        (Some(Request::Open(open("match"))), "opened"),
        (Some(Request::Open(open("another"))), "Unexpected"),
        (None, "Invalid"),
        (answers(), "Unexpected"),
        (Some(Request::Tick(tick(f64::NAN))), "Invalid"),
        (Some(Request::Tick(tick(0.1))), "tick 1"),
        (Some(Request::Close(v1::Close::default())), "Host"),
    ];
    for (request, expected) in script {
        let reply = match play.ask(request.clone()).await {
            Reply::Refusal(refusal) => format!("{:?}", refusal.code()),
            Reply::Opened(_) => "opened".to_owned(),
            Reply::Result(result) => format!("tick {}", result.tick),
            Reply::Probes(_) => "probes".to_owned(),
            Reply::Closed(closed) => format!("{:?}", closed.reason()),
            Reply::Resumed(_) => "resumed".to_owned(),
        };
        assert_eq!(reply, expected, "{request:?}");
    }
    assert_eq!(play.receive().await.unwrap(), None);
    assert_eq!(served.metric(r#"refusals_total{code="unexpected"}"#), 4.0);
}

#[tokio::test]
async fn a_bad_command_is_refused_alone_and_counted() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    let result = session.tick(tick_doing(0.1, [spawn("hero"), spawn("friend")])).await.unwrap();
    assert_eq!(result.actors.len(), 2);
    assert_eq!(served.metric(r#"refusals_total{code="duplicate"}"#), 1.0);
}

#[tokio::test]
async fn a_taken_id_and_what_is_over_a_limit_are_refused() {
    let served = Served::start(&["--max-sessions", "2", "--max-actors", "1"]);
    let client = served.client().await;
    let first = client.open(open("first")).await.unwrap();
    assert_eq!(refusal(client.open(open("first")).await).code(), RefusalCode::Duplicate);
    let crowd = v1::Open { actors: vec![actor("a"), actor("b")], ..open("crowd") };
    assert_eq!(refusal(client.open(crowd).await).code(), RefusalCode::Limit);

    let _second = client.open(open("second")).await.unwrap();
    assert!(refusal(client.open(open("third")).await).rule.contains("2 sessions"));
    first.close().await.unwrap();
    client.open(open("first")).await.unwrap();
}

#[tokio::test]
async fn many_sessions_play_at_once_without_mixing() {
    let served = Served::start(&[]);
    let clients = [served.client().await, served.client().await, served.client().await];
    let mut matches = JoinSet::new();
    for number in 1..=300_u32 {
        let client = clients[number as usize % clients.len()].clone();
        matches.spawn(async move {
            let mut session = client.open(open(&format!("match-{number}"))).await.unwrap();
            let dt = f64::from(number) / 4096.0;
            for count in 1..=5_u32 {
                let result = session.tick(tick(dt)).await.unwrap();
                assert_eq!((result.tick, result.time), (count.into(), dt * f64::from(count)));
            }
            session
        });
    }
    let sessions = matches.join_all().await;
    assert_eq!(served.metric("sessions"), 300.0);
    assert_eq!(served.metric("ticks_total"), 1500.0);
    for session in sessions {
        session.close().await.unwrap();
    }
    assert_eq!(served.metric("sessions"), 0.0);
    served.until_metric("streams", 0.0).await;
}

#[tokio::test]
async fn a_dropped_tick_is_finished_by_the_next_and_loses_no_event() {
    let served = Served::start(&[]);
    let client = served.client().await;
    for open in [open("hosted"), open_probing("engine")] {
        let mut session = client.open(open).await.unwrap();
        let miss = |_: &v1::Probe| v1::Answer::default();
        tokio::select! {
            biased;
            _ = session.tick_with(tick_doing(0.1, [spawn("friend")]), miss) => unreachable!(),
            () = std::future::ready(()) => {}
        }

        let next = tick_doing(0.1, [check("Action.Move.Sprint")]);
        let result = session.tick_with(next, miss).await.unwrap();

        assert_eq!((result.tick, result.results.len()), (2, 2));
        let ticks = || result.events.iter().map(|event| event.tick);
        assert_eq!((ticks().next(), ticks().next_back()), (Some(1), Some(2)));
        assert!(session.names().number(NameTable::Actors, "friend").is_some());
    }
}

#[tokio::test]
async fn probes_that_nobody_answers_are_an_error_that_can_be_made_good() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open_probing("match")).await.unwrap();
    assert!(matches!(session.tick(tick(0.1)).await, Err(Error::ProbesUnanswered)));
    let result = session.tick_with(tick(0.1), |_| v1::Answer::default()).await.unwrap();
    assert_eq!(result.tick, 2);
    assert!(served.metric("probe_rounds_total") >= 2.0);
}

#[tokio::test]
async fn a_session_can_be_closed_in_mid_tick() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    play.ask(Request::Open(open_probing("match"))).await;
    assert!(matches!(play.ask(Request::Tick(tick(0.1))).await, Reply::Probes(_)));
    let closed = play.ask(Request::Close(v1::Close::default())).await;
    assert!(matches!(closed, Reply::Closed(closed) if closed.reason() == CloseReason::Host));
}

#[tokio::test]
async fn a_stream_that_asks_for_changes_only_gets_less_and_can_make_it_whole() {
    use v1::play_request::Kind as Request;
    use v1::play_response::Kind as Reply;

    let served = Served::start(&[]);
    let (mut whole, mut brief) = (
        RawPlay::start(served.channel().await).await,
        RawPlay::start(served.channel().await).await,
    );
    whole.ask(Request::Open(open("whole"))).await;
    brief.ask(Request::Open(v1::Open { changes_only: true, ..open("brief") })).await;
    let mut last = defilade_proto::LastOutputs::default();
    for number in 0..4 {
        let replies =
            [whole.ask(Request::Tick(tick(0.1))).await, brief.ask(Request::Tick(tick(0.1))).await];
        let [Reply::Result(whole), Reply::Result(mut brief)] = replies else {
            panic!("{replies:?}")
        };
        assert_eq!(brief.actors[0].position.is_none(), number > 0);
        last.fill_in_unchanged(&mut brief.actors);
        assert_eq!(brief, whole);
    }
}
