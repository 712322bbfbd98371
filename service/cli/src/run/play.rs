//! One scenario as one session.

use anyhow::{Context, anyhow};
use defilade_sdk::v1::{MovementMode, Traces};
use defilade_sdk::{Client, Error};
use serde_json::json;

use super::judge::{Failure, Frame, Judge};
use super::{Options, Party, refusal};
use crate::console;
use crate::engine::Engine;
use crate::scenario::Scenario;

/// Says who answers the probes, and who moves each actor that does not say so itself.
pub(super) fn assign_parties(scenario: &mut Scenario, options: Options) {
    scenario.open.set_traces(match options.traces {
        Party::Hosted => Traces::Hosted,
        Party::Engine => Traces::Engine,
    });
    for actor in scenario.actors_mut().filter(|actor| actor.movement() == MovementMode::Unspecified)
    {
        actor.set_movement(match options.movement {
            Party::Hosted => MovementMode::Hosted,
            Party::Engine => MovementMode::Engine,
        });
    }
}

/// Plays every step, and adds the checks that do not hold to `failures`.
pub(super) async fn play(
    client: &Client,
    scenario: &Scenario,
    options: Options,
    failures: &mut Vec<Failure>,
) -> anyhow::Result<()> {
    let opened = Engine::open(client, scenario.open.clone(), &scenario.meshes).await;
    let mut engine = opened.map_err(|error| match error {
        Error::Refused(refused) => refusal::of_opening(scenario, &refused).into(),
        other => anyhow!(other).context(scenario.file.clone()),
    })?;
    for warning in &engine.session().opened().warnings {
        crate::console::print_aside(format_args!("{}: warning: {warning}", scenario.file));
    }
    let played = play_steps(&mut engine, scenario, options, failures).await;
    let closed = engine.close().await.with_context(|| scenario.file.clone());
    played.and(closed)
}

async fn play_steps(
    engine: &mut Engine,
    scenario: &Scenario,
    options: Options,
    failures: &mut Vec<Failure>,
) -> anyhow::Result<()> {
    for (index, step) in scenario.steps.iter().enumerate() {
        let place = || format!("{}:{}: step {index}", scenario.file, step.source.line());
        let mut judge = Judge::new(index, step, failures);
        for tick in step.ticks() {
            let result = engine.tick(tick).await.with_context(place)?;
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
