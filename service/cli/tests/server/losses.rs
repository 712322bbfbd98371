//! What a host, the log and the metrics say of a match that cannot go on.

use std::fs;
use std::time::Duration;

use defilade_sdk::level_hash;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, CloseReason, RefusalCode, Resume};
use rustix::process::Signal;

use crate::resume::{Site, TOKEN, TRIANGLE, assert_closed, play_until_durable, resumable};
use crate::support::messages::{tick, tick_doing};
use crate::support::{RawPlay, Served, refusal, serve_command, until};

fn lost(served: &Served, cause: &str) -> f64 {
    served.metric(&format!(r#"sessions_lost_total{{cause="{cause}"}}"#))
}

fn has_logged_the_loss(served: &Served, cause: &str) -> bool {
    let is_it = |line: &str| ["session lost", "match", cause].iter().all(|it| line.contains(it));
    served.log().lines().any(is_it)
}

async fn resume(served: &Served) -> Reply {
    let (session_id, resume_token) = ("match".to_owned(), TOKEN.to_owned());
    let resume = Resume { session_id, resume_token, epoch: 2, ..Default::default() };
    RawPlay::start(served.channel().await).await.ask(Request::Resume(resume)).await
}

/// A server of the site's that writes no checkpoint unless it has a reason to hurry.
fn unhurried(site: &Site, flags: &[&str]) -> Served {
    let endpoint = format!("unix:{}", site.0.path().join("play.sock").display());
    let slow = ["--grpc", &endpoint, "--checkpoint-interval", "30s"];
    let mut command = serve_command(&[&slow, flags].concat());
    Served::spawn(command.env("DEFILADE_STORE", site.store()))
}

#[tokio::test]
async fn a_match_that_plays_differently_after_a_restart_is_counted_as_lost() {
    let site = Site::new();
    let served = unhurried(&site, &[]);
    let mut session = served.client().await.open(resumable("match")).await.unwrap();
    session.tick(tick(0.1)).await.unwrap();
    drop(served);
    let file = site.0.path().join("game.yaml");
    fs::write(&file, "state: {max_health: 50}").unwrap();
    let served = unhurried(&site, &["--tuning", file.to_str().unwrap()]);

    assert_closed(session.tick(tick(0.1)).await, CloseReason::SessionLost);

    assert_eq!(served.metric(r#"sessions_closed_total{reason="host"}"#), 0.0);
    assert_eq!(served.metric(r#"sessions_closed_total{reason="session_lost"}"#), 1.0);
    assert!(lost(&served, "diverged") == 1.0 && has_logged_the_loss(&served, "diverged"));
}

#[tokio::test]
async fn a_match_that_is_not_stored_is_counted_once_and_one_that_was_closed_is_not() {
    let site = Site::new();
    let served = site.serve(&[]);
    let session_lost = Reply::Closed(CloseReason::SessionLost.into());

    assert_closed(served.client().await.take_over("match", TOKEN).await, CloseReason::SessionLost);
    assert_eq!(lost(&served, "not_stored"), 0.0);
    assert_eq!(
        [resume(&served).await, resume(&served).await],
        [0; 2].map(|_| session_lost.clone())
    );
    assert!(lost(&served, "not_stored") == 1.0 && has_logged_the_loss(&served, "not_stored"));

    served.client().await.open(resumable("match")).await.unwrap().close().await.unwrap();
    assert_eq!(resume(&served).await, session_lost);
    assert_eq!(lost(&served, "not_stored"), 1.0);
}

#[tokio::test]
async fn a_host_that_was_away_for_too_long_hears_that_its_match_has_expired() {
    for has_restarted in [false, true] {
        let (site, flags) = (Site::new(), ["--keep-lost-session", "200ms"]);
        let mut served = site.serve(&flags);
        let session = served.client().await.open(resumable("match")).await.unwrap();
        if has_restarted {
            drop(served);
            served = site.serve(&flags);
        }
        drop(session);
        until("it expires", async || site.records().is_empty()).await;

        assert_eq!(resume(&served).await, Reply::Closed(CloseReason::Expired.into()));
        let error = served.client().await.take_over("match", TOKEN).await.unwrap_err().to_string();
        assert!(error.contains("expired") && error.contains("--keep-lost-session"), "{error}");
        served.until_metric(r#"sessions_lost_total{cause="expired"}"#, 1.0).await;
        assert_eq!(lost(&served, "not_stored"), 0.0);
        until("it is logged", async || has_logged_the_loss(&served, "expired")).await;
    }
}

#[tokio::test]
async fn a_match_with_damaged_checkpoints_is_not_counted_again_when_it_is_swept() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(resumable("match")).await.unwrap();
    play_until_durable(&served, &mut session).await;
    drop((served, session));
    for slot in ["0", "1"] {
        fs::write(site.records()[0].join(slot), "damaged").unwrap();
    }
    let served = site.serve(&["--keep-lost-session", "1s"]);

    assert_eq!(resume(&served).await, Reply::Closed(CloseReason::SessionLost.into()));

    until("it is swept", async || site.records().is_empty()).await;
    assert_eq!([lost(&served, "not_stored"), lost(&served, "expired")], [1.0, 0.0]);
}

#[tokio::test]
async fn a_service_that_was_suspended_keeps_the_matches_that_it_runs() {
    let site = Site::new();
    let served = site.serve(&["--keep-lost-session", "200ms"]);
    let mut session = served.client().await.open(resumable("match")).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;

    for _ in 0..3 {
        served.signal(Signal::STOP);
        tokio::time::sleep(Duration::from_millis(500)).await;
        served.signal(Signal::CONT);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }

    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
    assert_eq!([lost(&served, "expired"), served.metric("checkpoint_failures_total")], [0.0; 2]);
}

#[tokio::test]
async fn a_game_that_restarts_with_its_id_and_token_is_told_to_take_over_or_close() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(resumable("match")).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;
    let is_refused = async |served: &Served| {
        let refusal = refusal(served.client().await.open(resumable("match")).await);
        assert_eq!(refusal.code(), RefusalCode::Duplicate);
        assert!(refusal.rule.contains("take that one over") && refusal.rule.contains("close"));
    };

    is_refused(&served).await;
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
    drop((served, session));
    let served = site.serve(&[]);
    is_refused(&served).await;

    let client = served.client().await;
    assert!(client.take_over("match", TOKEN).await.unwrap().opened().tick > 0);
    client.close_session("match").await.unwrap();
    assert_eq!(client.open(resumable("match")).await.unwrap().opened().tick, 0);
}

#[tokio::test]
async fn a_mesh_that_is_uploaded_after_a_command_has_missed_it_does_not_cost_the_match() {
    let site = Site::new();
    let served = unhurried(&site, &[]);
    let client = served.client().await;
    let mut session = client.open(resumable("match")).await.unwrap();
    let mesh = v1::Mesh { hash: level_hash(TRIANGLE), ..Default::default() };
    let geometry = Some(v1::shape::Geometry::Mesh(mesh));
    let shape = v1::Shape { id: "ramp".to_owned(), geometry, ..Default::default() };
    let missed = session.tick(tick_doing(0.1, [v1::command::Kind::AddShape(shape)])).await.unwrap();
    assert!(matches!(missed.results[0].outcome, Some(Outcome::Refusal(_))));
    client.upload_level(TRIANGLE).await.unwrap();

    drop(served);
    let _served = unhurried(&site, &[]);

    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 2);
}
