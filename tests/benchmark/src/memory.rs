//! The memory of a sidecar, and of each further session.

use std::path::Path;

use defilade::bench::{Script, WARM_UP_TICKS, fight};
use defilade_sdk::{Client, Session};

use crate::process::ServerProcess;
use crate::{ACTORS, stages};

/// Two minutes at the fight's 30 Hz.
const MATCH_TICKS: usize = 3600;
const FURTHER_SESSIONS: usize = 500;
/// Ten seconds, by which each of those has all that it keeps.
const FURTHER_TICKS: usize = 300;

/// MiB for a sidecar with one session, and KiB for each further one. `client` only rehearses.
pub(crate) async fn measure(client: &Client, binary: &Path) -> anyhow::Result<[f64; 2]> {
    let ticks = MATCH_TICKS - WARM_UP_TICKS;
    let script = fight::rehearse(client, &stages::demo_arena(), ACTORS, ticks).await?;

    let sidecar = ServerProcess::service(binary, &[])?;
    let session = play(&Client::connect(sidecar.endpoint()).await?, &script, MATCH_TICKS).await?;
    let sidecar_kib = sidecar.resident_kib()?;
    script.end(session).await?;

    let shared = ServerProcess::service(binary, &["--recording-memory", "0"])?;
    let client = Client::connect(shared.endpoint()).await?;
    let mut sessions = vec![play(&client, &script, FURTHER_TICKS).await?];
    let first_kib = shared.resident_kib()?;
    for _ in 0..FURTHER_SESSIONS {
        sessions.push(play(&client, &script, FURTHER_TICKS).await?);
    }
    let further_kib = (shared.resident_kib()? - first_kib) / FURTHER_SESSIONS as f64;
    for session in sessions {
        session.close().await?;
    }
    Ok([sidecar_kib / 1024.0, further_kib])
}

async fn play(client: &Client, script: &Script, ticks: usize) -> anyhow::Result<Session> {
    let mut session = script.begin(client).await?;
    for tick in &script.ticks[WARM_UP_TICKS..ticks] {
        session.tick(tick.clone()).await?;
    }
    Ok(session)
}
