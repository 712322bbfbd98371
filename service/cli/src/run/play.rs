//! One scenario as one session.

use std::path::Path;

use anyhow::{Context, anyhow};
use defilade_sdk::v1::{MovementMode, Traces};
use defilade_sdk::{Client, Error};
use serde_json::json;

use super::judge::{Failure, Frame, Judge};
use super::record::Tape;
use super::{Options, Party, refusal};
use crate::console;
use crate::engine::Engine;
use crate::scenario::Scenario;

/// How often a session is opened for the sake of its first snapshot.
const OPENING_ATTEMPTS: u32 = 3;

/// Says who answers the probes, and who moves each actor that does not say so itself.
pub(super) fn assign_parties(scenario: &mut Scenario, traces: Party, movement: Party) {
    // A snapshot has its own.
    if scenario.open.snapshot.is_empty() {
        scenario.open.set_traces(match traces {
            Party::Hosted => Traces::Hosted,
            Party::Engine => Traces::Engine,
        });
    }
    for actor in scenario.actors_mut().filter(|actor| actor.movement() == MovementMode::Unspecified)
    {
        actor.set_movement(match movement {
            Party::Hosted => MovementMode::Hosted,
            Party::Engine => MovementMode::Engine,
        });
    }
}

/// Plays every step, and adds the checks that do not hold to `failures`. Whatever comes of it, the
/// match is recorded at `tape`.
pub(super) async fn play(
    client: &Client,
    scenario: &Scenario,
    tape: Option<&Path>,
    options: Options,
    failures: &mut Vec<Failure>,
) -> anyhow::Result<()> {
    let (mut engine, snapshot) = match tape {
        Some(_) => open_with_snapshot(client, scenario).await?,
        None => (open(client, scenario).await?, Vec::new()),
    };
    for warning in &engine.session().opened().warnings {
        console::print_aside(format_args!("{}: warning: {warning}", scenario.file));
    }
    let played = async {
        let tape = tape.map(|path| Tape::start(client, path, (scenario, snapshot), &mut engine));
        let mut tape = tape.transpose()?;
        let played = play_steps(&mut engine, &mut tape, scenario, options, failures).await;
        match tape {
            Some(tape) => played.and(tape.finish(&engine).await),
            None => played,
        }
    };
    let played = played.await;
    let closed = engine.close().await.with_context(|| scenario.file.clone());
    played.and(closed)
}

async fn open(client: &Client, scenario: &Scenario) -> anyhow::Result<Engine> {
    let opened = Engine::open(client, scenario.open.clone(), &scenario.meshes).await;
    opened.map_err(|error| match error {
        Error::Refused(refused) => refusal::of_opening(scenario, &refused).into(),
        other => anyhow!(other).context(scenario.file.clone()),
    })
}

/// Opens the session, and gets its first state. If the service restarts between the two, nothing
/// has been played yet, and another session will do.
async fn open_with_snapshot(
    client: &Client,
    scenario: &Scenario,
) -> anyhow::Result<(Engine, Vec<u8>)> {
    let mut attempts_left = OPENING_ATTEMPTS;
    loop {
        let engine = open(client, scenario).await?;
        let error = match client.export_snapshot(engine.session().id()).await {
            Ok(exported) => return Ok((engine, exported.snapshot)),
            Err(error) => error,
        };
        engine.close().await.ok();
        attempts_left -= 1;
        if attempts_left == 0 {
            return Err(error).context(format!("{}: cannot start a recording", scenario.file));
        }
    }
}

async fn play_steps(
    engine: &mut Engine,
    tape: &mut Option<Tape<'_>>,
    scenario: &Scenario,
    options: Options,
    failures: &mut Vec<Failure>,
) -> anyhow::Result<()> {
    for (index, step) in scenario.steps.iter().enumerate() {
        let place = || format!("{}:{}: step {index}", scenario.file, step.source.line());
        let mut judge = Judge::new(index, step, failures);
        for tick in step.ticks() {
            let result = if scenario.is_scripted {
                engine.send(tick).await
            } else {
                engine.tick(tick).await
            };
            if let Some(tape) = tape {
                tape.follow(engine, result.as_ref().ok()).await?;
            }
            let result = result.with_context(place)?;
            let frame = Frame::new(&result, engine.session().names());
            if options.json {
                console::print(json!({
                    "step": index,
                    "tick": result.tick,
                    "time": result.time,
                    "probe_rounds": result.probe_rounds,
                    "actors": frame.actors(),
                    "events": frame.events(),
                }))?;
            }
            if let Some(error) = refusal::of_tick(index, step, &result) {
                return Err(error.in_file(&scenario.file).into());
            }
            judge.see(&frame);
        }
    }
    Ok(())
}
