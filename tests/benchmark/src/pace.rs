//! Round trips as a game meets them: one tick in each sixtieth of a second.

use std::time::{Duration, Instant};

use defilade::bench::{Arena, Script, WARM_UP_TICKS};
use defilade_scenario::Host;
use defilade_sdk::v1::{Open, Traces};
use defilade_sdk::{Client, EMBEDDED};

use crate::echo::EchoStream;
use crate::process::ServerProcess;

/// The names of the ways to play, in the order of [`measure`].
pub(crate) const WAYS: [&str; 4] = ["echo", "hosted", "engine", "embedded"];
const FRAMES: usize = 600;
const FRAME: Duration = Duration::from_micros(16_667);

/// The median and the 99th percentile of each way, in microseconds. The ways take turns, a quarter
/// of a frame apart. With engine traces, the engine's casts are a part of the round trip.
pub(crate) async fn measure(
    client: &Client,
    echo: &ServerProcess,
    (arena, script): (&Arena, &Script),
) -> anyhow::Result<[[f64; 2]; 4]> {
    let in_process = Client::connect(EMBEDDED).await?;
    arena.meshes.upload(&in_process).await?;
    let mut bare = EchoStream::open(echo, script.open.actors.len()).await?;
    let (mut hosted, mut embedded) =
        (script.begin(client).await?, script.begin(&in_process).await?);
    let host = Host::open(client, arena.open.clone(), &arena.meshes).await?;
    let probing = Open { traces: Traces::Engine.into(), level: None, ..script.open.clone() };
    let mut probing = client.open(probing).await?;
    for tick in &script.ticks[..WARM_UP_TICKS] {
        probing.tick_with(tick.clone(), |probe| host.engine().answer(probe)).await?;
    }

    let mut clock = tokio::time::interval(FRAME / WAYS.len() as u32);
    let mut samples = [const { Vec::new() }; 4];
    for tick in script.measured().iter().take(FRAMES) {
        for (way, samples) in samples.iter_mut().enumerate() {
            let tick = tick.clone();
            clock.tick().await;
            let started = Instant::now();
            match way {
                0 => drop(bare.tick().await?),
                1 => drop(hosted.tick(tick).await?),
                2 => drop(probing.tick_with(tick, |probe| host.engine().answer(probe)).await?),
                _ => drop(embedded.tick(tick).await?),
            }
            samples.push(started.elapsed().as_secs_f64() * 1e6);
        }
    }
    for session in [hosted, probing, embedded] {
        session.close().await?;
    }
    host.close().await?;
    Ok(samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        [50, 99].map(|percent| samples[samples.len() * percent / 100])
    }))
}
