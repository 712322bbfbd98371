//! Two teams of hosted bots that hunt each other, and come back where they began.

use std::collections::BTreeSet;

use anyhow::ensure;
use defilade_scenario::Host;
use defilade_sdk::Client;
use defilade_sdk::v1::{Open, Tick, Tuning, Vec3, event};
use fastrand::Rng;

use super::script::{Arena, Script, WARM_UP_TICKS};
use crate::demo::Fighter;

const SEED: u64 = 1;
const DT: f64 = 1.0 / 30.0;

/// Starts the bots at generated cover nodes, several at each if those are too few, and plays the warm-up and `ticks` more at 30 Hz. It
/// fails unless most of them fire meanwhile.
pub async fn rehearse(
    client: &Client,
    arena: &Arena,
    bots: usize,
    ticks: usize,
) -> anyhow::Result<Script> {
    let tuning = Some(Tuning { text: "ai: {hunt: true, squad: true}".to_owned() });
    let mut open = Open { tuning, ..arena.open.clone() };
    open.level.get_or_insert_default().generate_cover_nodes = true;
    let places = places(client, &open, arena).await?;
    ensure!(!places.is_empty(), "the level has no cover nodes");
    let mut fighters: Vec<_> = (0..bots)
        .map(|number| {
            Fighter::new(["blue", "red"][number % 2], number, places[number % places.len()])
        })
        .collect();
    open.actors = fighters.iter().map(Fighter::spawn).collect();

    let mut host = Host::open(client, open.clone(), &arena.meshes).await?;
    let mut outputs = host.session().opened().actors.clone();
    let (mut sent, mut shooters) = (Vec::new(), BTreeSet::new());
    for _ in 0..WARM_UP_TICKS + ticks {
        let mut tick = Tick { dt: DT, ..Tick::default() };
        for (fighter, own) in fighters.iter_mut().zip(&outputs) {
            fighter.add_commands(own, host.session().names(), &mut tick);
        }
        sent.push(tick.clone());
        let result = host.tick(tick).await?;
        let shots =
            result.events.iter().filter(|it| matches!(it.kind, Some(event::Kind::ShotFired(_))));
        shooters.extend(shots.map(|shot| shot.actor));
        outputs = result.actors;
    }
    ensure!(shooters.len() * 2 > bots, "only {} of {bots} bots have fired", shooters.len());
    Script::of(client, host, open, sent).await
}

async fn places(client: &Client, open: &Open, arena: &Arena) -> anyhow::Result<Vec<Vec3>> {
    let mut scout = Host::open(client, open.clone(), &arena.meshes).await?;
    scout.tick(Tick::default()).await?;
    let nodes = client.get_session(scout.session().id()).await?.nodes;
    scout.close().await?;
    let mut places: Vec<_> = nodes.into_iter().filter_map(|it| it.description?.position).collect();
    Rng::with_seed(SEED).shuffle(&mut places);
    Ok(places)
}
