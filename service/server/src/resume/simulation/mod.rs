//! Tests the real service and SDK against a simulated clock, network and disk.

mod cluster;
mod disk;
mod game;
mod outages;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use defilade_proto::v1::watch_response::Kind as Watched;
use defilade_proto::v1::{CloseReason, Tick, Traces, Tuning};
use defilade_sdk::{Error, ResumePolicy, Session};
use tokio::time::sleep;

use self::cluster::Cluster;
use self::disk::{DiskCondition, Image};
use self::game::{Game, opening};
use self::outages::Outage;
use crate::lock;
use crate::sessions::FATAL_DT;

const TICKS: u32 = 60;
const FRAME: Duration = Duration::from_millis(100);

type Counts = BTreeMap<String, u32>;

/// Retunes the session on every replica that has a copy. `number` makes each retune's text unique.
fn retune(cluster: &Cluster, number: u32) -> bool {
    let tuning = Tuning { text: format!("cover: {{sticky_reach_cm: {}}}", 100 + number) };
    let tell = |service: &Arc<crate::service::Service>| {
        let live = service.sessions.find("match")?;
        service.sessions.run_guarded(&live, |it| it.retune(tuning.clone(), &service.limits))?
    };
    cluster.services().iter().filter(|service| tell(service).is_ok()).count() > 0
}

async fn play_schedule(seed: u64, counts: &mut Counts) {
    let mut random = fastrand::Rng::with_seed(seed);
    let cluster = Cluster::start(random.usize(1..=3), random.u64(..));
    let chance = [0.02, 0.05, 0.1][random.usize(..3)];
    cluster.set_fault_chance(chance * 3.0);
    let traces = if random.u8(..4) == 0 { Traces::Hosted } else { Traces::Engine };
    let mut game = Game::open(&cluster, traces).await;
    let mut count = |what: &str| *counts.entry(what.to_owned()).or_default() += 1;
    let mut received = BTreeSet::new();
    let mut backup = Image::default();
    for number in 0..TICKS {
        if random.u8(..15) == 0 {
            backup = lock(&cluster.disk().image).clone();
        }
        if random.u8(..60) == 0 {
            let outage = Outage::ALL[random.usize(..Outage::ALL.len())];
            outage.play_through(&cluster, &mut game, &backup, &mut random).await;
            count(&format!("{outage:?}"));
        }
        if random.u8(..25) == 0 {
            let slow = DiskCondition::Slow(Duration::from_millis(random.u64(100..3000)));
            let condition =
                [slow, DiskCondition::Full, DiskCondition::Down, DiskCondition::LosingReplies]
                    [random.usize(..4)];
            let (cluster, duration) = (cluster.clone(), Duration::from_millis(random.u64(..6000)));
            cluster.set_disk_condition(condition);
            count("bad spells of the store");
            tokio::spawn(async move {
                sleep(duration).await;
                cluster.set_disk_condition(DiskCondition::Healthy);
            });
        }
        if random.u8(..10) == 0 && retune(&cluster, number) {
            count("retunes taken");
        }
        sleep(FRAME * if random.u8(..20) == 0 { 12 } else { 1 }).await;
        cluster.set_fault_chance(chance);
        if random.u8(..30) == 0 {
            let refused = game.play(Tick { dt: -1.0, ..Default::default() }).await;
            assert!(matches!(refused, Err(Error::Refused(_))), "{refused:?}");
        }
        let tick = game.random_tick(&mut random);
        for retune in game.play(tick).await.unwrap().retunes {
            assert!(received.insert(retune.text), "a retune took effect twice");
            count("retunes heard");
        }
        if !game.session.is_durable() {
            count("ticks not durable");
        }
    }
    cluster.set_fault_chance(chance * 3.0);
    count(if game.close().await { "state hashes compared" } else { "closes repeated" });
    assert!(cluster.has_users_files());
    for (fault, times) in cluster.faults() {
        *counts.entry(format!("{fault:?}")).or_default() += times;
    }
}

fn play_schedules(seeds: std::ops::Range<u64>) {
    let mut counts = Counts::new();
    for seed in seeds {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        let play = || runtime.unwrap().block_on(play_schedule(seed, &mut counts));
        assert!(
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(play)).is_ok(),
            "seed {seed}"
        );
    }
    println!("{counts:#?}");
    assert!(counts.len() >= 12 + Outage::ALL.len(), "some kind of trouble never came: {counts:?}");
}

#[test]
fn the_host_gets_the_bytes_of_an_unbroken_run_despite_faults() {
    play_schedules(0..100);
}

#[test]
#[ignore = "plays 10,000 schedules"]
fn long_the_host_gets_the_bytes_of_an_unbroken_run_despite_faults() {
    play_schedules(100..10_100);
}

async fn play_for(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        sleep(FRAME).await;
        game.play(Tick { dt: 0.1, ..Default::default() }).await.unwrap();
    }
}

#[tokio::test(start_paused = true)]
async fn replies_say_when_the_store_fails_and_when_it_is_back() {
    for condition in
        [DiskCondition::Slow(Duration::from_secs(3)), DiskCondition::Full, DiskCondition::Down]
    {
        let cluster = Cluster::start(1, 0);
        let mut game = Game::open(&cluster, Traces::Engine).await;
        let not_durable = || cluster.services()[0].metrics.sessions_not_durable.get();
        for (condition, is_durable) in
            [(DiskCondition::Healthy, true), (condition, false), (DiskCondition::Healthy, true)]
        {
            cluster.set_disk_condition(condition);
            let started = tokio::time::Instant::now();
            play_for(&mut game, 50).await;
            assert_eq!(started.elapsed(), FRAME * 50, "a tick waited for the store");
            assert_eq!(
                (game.session.is_durable(), not_durable()),
                (is_durable, !is_durable as i64)
            );
        }
        assert!(game.close().await && cluster.disk().has_no_record());
    }
}

#[tokio::test(start_paused = true)]
async fn a_session_that_cannot_be_resumed_says_so() {
    let cluster = Cluster::start(1, 0);
    let mut game = Game::open(&cluster, Traces::Engine).await;
    play_for(&mut game, 40).await;
    cluster.kill(0);
    *lock(&cluster.disk().image) = Image::default();

    let lost = game.session.tick(Tick::default()).await;

    assert!(matches!(lost, Err(Error::Closed(CloseReason::SessionLost))), "{lost:?}");
    assert!(cluster.disk().has_no_record() && cluster.services()[0].sessions.list().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_tail_that_has_overflowed_reaches_a_live_session_but_not_an_old_checkpoint() {
    let cluster = Cluster::start(1, 0);
    let policy = Some(ResumePolicy::default().with_tail_bytes(3000));
    let mut session =
        Session::open_over(Arc::new(cluster.clone()), opening(Traces::Engine), policy)
            .await
            .unwrap();
    for number in 0..200 {
        cluster.set_disk_condition(if number < 30 {
            DiskCondition::Healthy
        } else {
            DiskCondition::Full
        });
        sleep(FRAME).await;
        session.tick(Tick::default()).await.unwrap();
    }
    cluster.kill(0);

    let lost = session.tick(Tick::default()).await;

    assert!(matches!(lost, Err(Error::Closed(CloseReason::SessionLost))), "{lost:?}");
}

#[tokio::test(start_paused = true)]
async fn a_drain_hands_over_a_retune_that_the_host_has_not_heard_of() {
    let cluster = Cluster::start(1, 0);
    let mut game = Game::open(&cluster, Traces::Engine).await;
    play_for(&mut game, 35).await;
    assert!(retune(&cluster, 1));

    cluster.drain(0);
    sleep(FRAME).await;

    assert_eq!(game.play(Tick::default()).await.unwrap().retunes.len(), 1);
    assert_eq!(cluster.services()[0].metrics.ticks.get(), 1, "nothing had to be repeated");
}

#[tokio::test(start_paused = true)]
async fn a_tick_that_panics_three_times_is_quarantined_and_no_other_session_notices() {
    for ticks_before in [1, 35] {
        let cluster = Cluster::start(1, 0);
        let service = cluster.services().remove(0);
        let mut game = Game::open(&cluster, Traces::Engine).await;
        let other = defilade_proto::v1::Open::default();
        let mut other = Session::open_over(Arc::new(cluster.clone()), other, None).await.unwrap();
        play_for(&mut game, ticks_before).await;
        let mut watcher = service.sessions.watch(&"match".into()).await.unwrap();

        let fatal = game.session.tick(Tick { dt: FATAL_DT, ..Default::default() }).await;

        assert!(matches!(fatal, Err(Error::Closed(CloseReason::Quarantined))), "{fatal:?}");
        assert_eq!(service.metrics.panics.get(), 3);
        assert!(matches!(watcher.next(&service.sessions).await, Some(Watched::Baseline(_))));
        let closed = Watched::Closed(CloseReason::Fault.into());
        assert_eq!(watcher.next(&service.sessions).await, Some(closed));
        assert_eq!(other.tick(Tick::default()).await.unwrap().tick, 1);
    }
}
