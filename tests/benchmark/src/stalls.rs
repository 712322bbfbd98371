//! What a change of the level or the tuning costs the tick thread, and the other sessions on it.

use std::path::Path;
use std::time::{Duration, Instant};

use defilade::bench::{Arena, Script};
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{Command, Open, Shape, Spawn, Tick, Tuning, Vec3};
use defilade_sdk::{Client, Session};
use futures_util::future::{Either, select};

use crate::process::ServerProcess;
use crate::round::median;

/// A second of the fight, in which a change has long taken effect.
const TICKS_AFTER: usize = 30;
const CRATES: usize = 20;
const NEIGHBOUR_PAUSE: Duration = Duration::from_millis(1);

/// The longest round trip of a small session while a fight on its thread is changed, and the time
/// that the fight took to open, in milliseconds. The server is new, so it has baked nothing before.
pub(crate) async fn neighbour_wait(
    binary: &Path,
    (arena, fight): (&Arena, &Script),
) -> anyhow::Result<[f64; 2]> {
    let server = ServerProcess::service(binary, &[])?;
    // The sessions of one connection play on one thread.
    let client = Client::connect(server.endpoint()).await?;
    arena.meshes.upload(&client).await?;
    let actors = vec![Spawn { id: "alone".to_owned(), ..Spawn::default() }];
    let mut neighbour = client.open(Open { actors, ..Open::default() }).await?;
    let started = Instant::now();
    let mut busy = client.open(fight.open.clone()).await?;
    let open = started.elapsed();

    let retune = |text: &str| vec![Kind::SetTuning(Tuning { text: text.to_owned() })];
    let changes = [
        (0..CRATES).map(|number| add_crate(number, fight)).collect(),
        retune("body: {run_speed_cm_s: 450}"),
        retune("body: {radius_cm: 35}"),
    ];
    let mut longest = Duration::ZERO;
    let changing = async {
        for (change, ticks) in changes.into_iter().zip(fight.ticks.chunks(TICKS_AFTER)) {
            for tick in with_commands(ticks, change) {
                play(&mut busy, tick).await?;
            }
        }
        anyhow::Ok(())
    };
    let ticking = async {
        loop {
            let started = Instant::now();
            neighbour.tick(Tick { dt: 0.01, ..Tick::default() }).await?;
            longest = longest.max(started.elapsed());
            tokio::time::sleep(NEIGHBOUR_PAUSE).await;
        }
    };
    // The neighbour has the first turn, so that it sees the end of a wait before the changes end.
    let (Either::Left((outcome, _)) | Either::Right((outcome, _))) =
        select(Box::pin(ticking), Box::pin(changing)).await;
    outcome?;
    Ok([longest, open].map(|time| time.as_secs_f64() * 1e3))
}

/// The tick threads' CPU time for the worst tick in the second after a crate is added, and for the
/// median tick before, in microseconds. Each `round` has its crate in another place.
pub(crate) async fn crate_tick(
    server: &ServerProcess,
    client: &Client,
    fight: &Script,
    round: usize,
) -> anyhow::Result<[f64; 2]> {
    let mut session = fight.begin(client).await?;
    let (before, after) = fight.measured().split_at(fight.measured().len() - TICKS_AFTER);
    let after = with_commands(after, vec![add_crate(round, fight)]);
    let (mut times_us, mut last) = (Vec::new(), server.tick_thread_time()?);
    for tick in before.iter().cloned().chain(after) {
        play(&mut session, tick).await?;
        // The kernel brings a thread's time up to date when the thread goes to sleep.
        tokio::time::sleep(NEIGHBOUR_PAUSE).await;
        let now = server.tick_thread_time()?;
        times_us.push((now - std::mem::replace(&mut last, now)).as_secs_f64() * 1e6);
    }
    session.close().await?;
    let worst_us = times_us.split_off(before.len()).into_iter().fold(0.0, f64::max);
    Ok([worst_us, median(times_us)])
}

/// A crate of a metre, near the place at which one of the bots started.
fn add_crate(number: usize, fight: &Script) -> Kind {
    let bots = &fight.open.actors;
    let Vec3 { x, y, z } = bots[number % bots.len()].position.unwrap_or_default();
    let x = x + 1.0 + 1.5 * (number / bots.len()) as f64;
    Kind::AddShape(Shape::block(&format!("crate_{number}"), [x, y, z], [x + 1.0, y + 1.0, z + 1.0]))
}

/// The ticks, with the commands added to the first.
fn with_commands(ticks: &[Tick], commands: Vec<Kind>) -> Vec<Tick> {
    let mut ticks = ticks.to_vec();
    ticks[0].commands.splice(..0, commands.into_iter().map(|kind| Command { kind: Some(kind) }));
    ticks
}

/// Plays a tick, and fails if a change in it is refused.
async fn play(session: &mut Session, tick: Tick) -> anyhow::Result<()> {
    let is_change =
        |command: &Command| matches!(command.kind, Some(Kind::AddShape(_) | Kind::SetTuning(_)));
    let changes = tick.commands.iter().take_while(|command| is_change(command)).count();
    let result = session.tick(tick).await?;
    let refused = result.results[..changes].iter().find(|result| result.outcome.is_some());
    anyhow::ensure!(refused.is_none(), "a change was refused: {refused:?}");
    Ok(())
}
