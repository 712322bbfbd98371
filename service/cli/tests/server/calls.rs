//! The unary calls on sessions.

use defilade_sdk::Error;
use defilade_sdk::v1::{self, CloseReason, PermissionResult, RefusalCode};

use crate::support::messages::{open, tick, tick_doing};
use crate::support::{Served, refusal};

#[tokio::test]
async fn sessions_are_listed_in_order_and_shown() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut second = client.open(open("b")).await.unwrap();
    let _first = client.open(open("a")).await.unwrap();
    let result = second.tick(tick(0.1)).await.unwrap();

    let list = client.list_sessions().await.unwrap();
    let view = client.get_session("b").await.unwrap();

    let rows: Vec<_> = list.iter().map(|row| (&*row.session_id, row.tick, row.connected)).collect();
    assert_eq!(rows, [("a", 0, true), ("b", 1, true)]);
    assert_eq!(list[0].client.as_ref().unwrap().name, "defilade-sdk-rust");
    assert_eq!(view.summary, Some(v1::SessionSummary { health: None, ..list[1].clone() }));
    assert_eq!(view.actors, result.actors);
    assert_eq!(view.level.unwrap().shapes[0].id, "floor");
}

#[tokio::test]
async fn a_permission_is_asked_between_ticks() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let sprint = async |actor| client.check_permission("match", actor, "Action.Move.Sprint").await;
    assert_eq!(sprint("hero").await.unwrap().result(), PermissionResult::Permitted);

    let die = v1::ForceState { actor: "hero".into(), state: "dead".into(), ..Default::default() };
    session.tick(tick_doing(0.1, [v1::command::Kind::ForceState(die)])).await.unwrap();

    assert_eq!(sprint("hero").await.unwrap().result(), PermissionResult::BlockedDead);
    assert_eq!(refusal(sprint("nobody").await).value, "nobody");
}

#[tokio::test]
async fn a_retune_is_echoed_to_the_host_and_a_bad_one_changes_nothing() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let text = "state: {StateTransitionDelay: 0.3}";

    let misspelt = refusal(client.retune("match", "state: {StateTransitionDely: 0.3}").await);
    client.retune("match", text).await.unwrap();

    assert!(misspelt.to_string().contains("StateTransitionDely"), "{misspelt}");
    assert_eq!(session.tick(tick(0.1)).await.unwrap().retunes, [v1::Tuning { text: text.into() }]);
    assert_eq!(session.tick(tick(0.1)).await.unwrap().retunes, []);
}

#[tokio::test]
async fn closing_from_outside_tells_the_host_and_can_be_repeated() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();

    client.close_session("match").await.unwrap();
    client.close_session("match").await.unwrap();

    served.until_metric("streams", 0.0).await;
    let _heir = client.open(open("match")).await.unwrap();
    for _ in 0..2 {
        assert!(matches!(session.tick(tick(0.1)).await, Err(Error::Closed(CloseReason::Admin))));
    }
    session.close().await.unwrap();
    assert_eq!(client.list_sessions().await.unwrap().len(), 1);
    assert_eq!(served.metric(r#"sessions_closed_total{reason="admin"}"#), 1.0);
}

#[tokio::test]
async fn every_call_names_an_unknown_session() {
    let served = Served::start(&[]);
    let client = served.client().await;
    for refusal in [
        refusal(client.get_session("ghost").await),
        refusal(client.watch("ghost").await),
        refusal(client.retune("ghost", "{}").await),
        refusal(client.check_permission("ghost", "hero", "Action.Move.Sprint").await),
    ] {
        assert_eq!((refusal.code(), &*refusal.value), (RefusalCode::Unknown, "ghost"));
    }
}
