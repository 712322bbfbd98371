//! Weapons, where a scenario file cannot say it: exact times, whole matches, and properties.

mod bounds;
mod everywhere;
mod extremes;
mod property;
mod rewind;
mod rounds;
mod simulation;

use defilade_proto::v1::{self, ActorOutput, Event, ShotMode, Spawn, WeaponOutput};
use glam::DVec3;

use crate::support::armed;

const DT: f64 = 1.0 / 60.0;

/// The payloads of the events of one kind, as a vector.
macro_rules! events {
    ($kind:ident in $events:expr) => {{
        let all = &$events;
        let payloads = all.iter().filter_map(|event| match &event.kind {
            Some(defilade_proto::v1::event::Kind::$kind(payload)) => Some(payload.to_owned()),
            _ => None,
        });
        payloads.collect::<Vec<_>>()
    }};
}
use events;

/// An actor whose client fires.
fn claimant(id: &str, position: impl Into<DVec3>, weapons: &[&str]) -> Spawn {
    Spawn { shots: ShotMode::Claimed.into(), ..armed(id, position, weapons) }
}

fn weapon(output: &ActorOutput) -> &WeaponOutput {
    output.weapon.as_ref().unwrap()
}

/// The verdicts among some events: `None` for a confirmed pellet.
fn verdicts(events: &[Event]) -> Vec<Option<v1::ShotReason>> {
    let verdicts = events.iter().filter_map(|event| match event.kind.as_ref()? {
        v1::event::Kind::ShotConfirmed(_) => Some(None),
        v1::event::Kind::ShotRejected(rejected) => Some(Some(rejected.reason())),
        _ => None,
    });
    verdicts.collect()
}
