//! Baking a level, when its session opens and when it changes.

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{self, RefusalCode, Shape, play_request, play_response};

use defilade_sdk::{Client, EMBEDDED, Session};
use rustix::process::Signal;

use crate::resume::Site;
use crate::support::messages::{open, tick, tick_doing};
use crate::support::{RawPlay, Served, defilade};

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

    served.signal(Signal::TERM);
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

/// Opens a small level, and adds a park in a tick that is so long that the next must wait for it.
async fn add_park(client: &Client, id: &str, side_m: u32, record: bool) -> Session {
    let mut opening = v1::Open { record, ..open(id) };
    opening.level.get_or_insert_default().generate_cover_nodes = true;
    let mut session = client.open(opening).await.unwrap();
    let shapes = park(id, side_m).level.unwrap().shapes.into_iter();
    let shapes = shapes.map(|shape| Shape { id: format!("park {}", shape.id), ..shape });
    let wall = Shape::block("wall", [-900.0, -900.0, 0.0], [-600.0, -860.0, 110.0]);
    session.tick(tick_doing(0.25, shapes.chain([wall]).map(Kind::AddShape))).await.unwrap();
    session
}

#[tokio::test]
async fn a_match_that_waits_for_its_navigation_holds_up_nothing_else() {
    let site = Site::new();
    let mut served = site.serve(&["--threads", "1"]);
    let client = served.client().await;
    let mut other = client.open(open("other")).await.unwrap();
    let mut baking = add_park(&client, "baking", 360, false).await;

    let meanwhile = async {
        for _ in 0..20 {
            other.tick(tick(0.02)).await.unwrap();
        }
        assert_eq!(served.get("/healthz").status, 200);
        assert_eq!(client.get_session("baking").await.unwrap().summary.unwrap().tick, 1);
        assert_eq!(client.export_snapshot("baking").await.unwrap().tick, 1);
        let listed = client.list_sessions().await.unwrap();
        assert_eq!(listed.iter().map(|it| it.tick).collect::<Vec<_>>(), [1, 20]);
    };
    tokio::select! {
        biased;
        result = baking.tick(tick(0.02)) => panic!("it did not wait: {result:?}"),
        () = meanwhile => {}
    }
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
    assert!(!served.log().contains("no last checkpoint"), "{}", served.log());
}

#[tokio::test]
async fn a_kill_in_the_middle_of_a_job_changes_no_result_and_the_recording_replays() {
    let site = Site::new();
    let tapes = site.0.path().join("tapes");
    let flags = ["--recordings", tapes.to_str().unwrap()];
    let mut served = site.serve(&flags);
    let mut killed = add_park(&served.client().await, "match", 72, true).await;
    served.signal(Signal::KILL);
    served.exit().await;
    let served = site.serve(&flags);

    let mut unbroken =
        add_park(&Client::connect(EMBEDDED).await.unwrap(), "match", 72, false).await;
    let mut nodes = 0;
    for _ in 0..3 {
        let result = killed.tick(tick(0.02)).await.unwrap();
        nodes += result
            .events
            .iter()
            .filter(|it| matches!(it.kind, Some(v1::event::Kind::NodeAdded(_))))
            .count();
        assert_eq!(result, unbroken.tick(tick(0.02)).await.unwrap());
    }
    assert!(nodes >= 4 && served.metric("navigation_wait_seconds_total") > 0.0);
    assert_eq!(killed.close().await.unwrap(), unbroken.close().await.unwrap());

    served.until_metric("recordings_saved_total", 1.0).await;
    let tapes = crate::resume::entries(&tapes).into_iter();
    let newest = tapes.max_by_key(|path| path.metadata().unwrap().modified().unwrap()).unwrap();
    let replayed = defilade().arg("replay").arg(newest).output().unwrap();
    assert!(replayed.status.success(), "{replayed:?}");
}
