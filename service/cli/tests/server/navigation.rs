//! Baking a level when its session opens.

use defilade_sdk::v1::{self, RefusalCode, Shape, play_request, play_response};

use crate::support::messages::{open, tick};
use crate::support::{RawPlay, Served};

/// A square floor with a post, a little different from every other, every 12 m.
fn park(id: &str, side_m: u32) -> v1::Open {
    let (side, rows) = (f64::from(side_m) * 100.0, side_m / 12);
    let posts = (0..rows * rows).map(|post| {
        let [x, y] = [post / rows, post % rows].map(|row| f64::from(row) * 1200.0 + 300.0);
        Shape::block(
            &format!("post{post}"),
            [x, y, 0.0],
            [x + 50.0, y + 50.0, 100.0 + f64::from(post)],
        )
    });
    let shapes = posts.chain([Shape::block("floor", [0.0, 0.0, -20.0], [side, side, 0.0])]);
    v1::Open {
        level: Some(v1::Level { shapes: shapes.collect(), ..Default::default() }),
        ..open(id)
    }
}

#[tokio::test]
async fn a_square_kilometre_opens_without_navigation_and_names_the_limit() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(park("vast", 1000)).await.unwrap();
    let warning = &session.opened().warnings[0];
    assert!(warning.code() == RefusalCode::Limit && warning.rule.contains("--max-navmesh-tiles"));
    session.tick(tick(0.02)).await.unwrap();
    assert_eq!(client.open(park("small", 24)).await.unwrap().opened().warnings, []);
}

#[tokio::test]
async fn others_play_on_while_a_level_bakes_and_a_shutdown_does_not_wait_for_it() {
    let mut served = Served::start(&["--threads", "1"]);
    let mut baking = RawPlay::start(served.channel().await).await;
    baking.send(play_request::Kind::Open(park("baking", 500)));

    let mut session = served.client().await.open(open("playing")).await.unwrap();
    for _ in 0..20 {
        session.tick(tick(0.02)).await.unwrap();
    }
    assert_eq!(served.metric("sessions"), 1.0);

    served.signal(rustix::process::Signal::TERM);
    assert!(matches!(baking.receive().await, Ok(Some(play_response::Kind::Closed(_)))));
    drop((baking, session));
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn a_tick_sent_right_behind_an_open_waits_for_the_bake() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    play.send(play_request::Kind::Open(park("eager", 48)));
    play.send(play_request::Kind::Tick(tick(0.02)));
    assert!(matches!(play.receive().await, Ok(Some(play_response::Kind::Opened(_)))));
    assert!(matches!(play.receive().await, Ok(Some(play_response::Kind::Result(_)))));
}
