//! A real server, killed again and again under two hosts.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use defilade::demo;
use defilade_scenario::Host;
use defilade_sdk::Client;
use defilade_sdk::v1::{MovementMode, Traces};
use prost::Message;

use crate::support::Served;
use crate::support::messages::tick;

const TICKS: usize = 240;

/// The bytes of every result of one fight of bots.
async fn fight(client: &Client, traces: Traces, played: &AtomicUsize) -> Vec<Vec<u8>> {
    let mut open = demo::opening();
    open.session_id = traces.as_str_name().to_owned();
    open.set_traces(traces);
    if traces == Traces::Engine {
        open.actors.iter_mut().for_each(|actor| actor.set_movement(MovementMode::Engine));
    }
    let mut host = Host::open(client, open, &Default::default()).await.unwrap();
    let mut results = Vec::new();
    for _ in 0..TICKS {
        results.push(host.tick(tick(1.0 / 30.0)).await.unwrap().encode_to_vec());
        played.fetch_add(1, Ordering::Relaxed);
    }
    host.close().await.unwrap();
    results
}

async fn survive(kills: usize) {
    let folder = tempfile::tempdir().unwrap();
    let endpoint = format!("unix:{}", folder.path().join("play.sock").display());
    let store = folder.path().join("store").display().to_string();
    let flags =
        ["--grpc", &endpoint, "--store", &store, "--checkpoint-interval", "10ms"].map(String::from);
    let start = move || Served::start(&flags.each_ref().map(String::as_str));
    let mut served = start();
    let client = served.client().await;
    let played: &[AtomicUsize; 2] = Box::leak(Box::default());
    let is_over: &AtomicBool = Box::leak(Box::default());
    let kinds = [Traces::Hosted, Traces::Engine];
    let unbroken =
        [fight(&client, kinds[0], &played[0]).await, fight(&client, kinds[1], &played[1]).await];

    let killer = thread::spawn(move || {
        let mut random = fastrand::Rng::with_seed(kills as u64);
        let progress = || played.each_ref().map(|count| count.load(Ordering::Relaxed));
        for kill in 0..kills {
            // Every other kill may fall in a resume. Three in one tick would have it quarantined.
            let before = progress();
            while kill % 2 == 0 && progress().iter().zip(before).any(|(&now, then)| now < then + 2)
            {
                thread::sleep(Duration::from_millis(1));
            }
            thread::sleep(Duration::from_micros(random.u64(..200_000)));
            drop(served);
            served = start();
        }
        is_over.store(true, Ordering::Relaxed);
        served
    });
    let host = async |index: usize| {
        let mut fights = 0;
        while !is_over.load(Ordering::Relaxed) {
            let results = fight(&client, kinds[index], &played[index]).await;
            let differs = results.iter().zip(&unbroken[index]).position(|(got, due)| got != due);
            assert_eq!(differs, None, "with {:?} traces", kinds[index]);
            fights += 1;
        }
        fights
    };
    let fights = tokio::join!(host(0), host(1));

    let served = killer.join().unwrap();
    assert_eq!(served.client().await.list_sessions().await.unwrap(), []);
    println!("{kills} kills in {fights:?} fights of {TICKS} ticks");
}

#[tokio::test]
async fn a_killed_server_gives_the_bytes_of_an_unbroken_run() {
    survive(12).await;
}

#[tokio::test]
#[ignore = "kills a server 200 times"]
async fn long_a_killed_server_gives_the_bytes_of_an_unbroken_run() {
    survive(200).await;
}
