//! Bots. A bot plays its actor through the same input as a player does.

mod node;

pub use node::{Node, NodeKind};

use crate::input::{Button, Input, View};
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::DVec3;
use crate::tuning::settings;

/// How many of its nearest targets a bot looks for in a tick.
const MOST_WATCHED: usize = 4;

/// The share of a body's height at which a bot aims.
const CHEST: f64 = 0.7;

settings! {
    /// How a bot behaves.
    pub struct AiSettings {
        /// How far it sees an enemy. Targets that the engine names are seen at any distance.
        sight_range_m: f64 = "sight_range_cm", 4000.0, 0.0..=1e6;
    }
}

/// The mind of an actor that no player controls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bot {
    /// Those that it fights. With none, it fights the enemies that it sees.
    pub targets: Vec<ActorId>,
    fighting: Option<ActorId>,
}

impl Bot {
    /// A bot that fights these.
    pub fn new(targets: Vec<ActorId>) -> Self {
        Self { targets, fighting: None }
    }

    /// The actor that it fires at.
    pub fn fighting(&self) -> Option<ActorId> {
        self.fighting
    }

    /// Sets `input` to fire at the nearest target in sight of `eyes`, or to wait. If a probe is
    /// pending, nothing changes.
    pub fn think(
        &mut self,
        (me, eyes): (&Presence, DVec3),
        input: &mut Input,
        settings: &AiSettings,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<(), Pending> {
        let sightline = |other: &Presence| {
            Cast::line(Purpose::Sight, eyes, other.body.at_height(CHEST * other.body.height_m()))
        };
        let mut nearest: [Option<(ActorId, Cast)>; MOST_WATCHED] = [None; MOST_WATCHED];
        for other in everyone.iter().filter(|other| me.alive && other.alive && other.id != me.id) {
            let line = sightline(other);
            let is_target = match self.targets.as_slice() {
                [] => me.is_enemy_of(other) && line.length_m <= settings.sight_range_m,
                named => named.contains(&other.id),
            };
            let is_further = |slot: &Option<(ActorId, Cast)>| {
                slot.is_none_or(|(_, known)| known.length_m > line.length_m)
            };
            if is_target && let Some(place) = nearest.iter().position(is_further) {
                nearest[place..].rotate_right(1);
                nearest[place] = Some((other.id, line));
            }
        }
        nearest.iter().flatten().for_each(|(_, line)| probes.ask_ahead(*line));
        let mut seen = None;
        for (id, line) in nearest.into_iter().flatten() {
            if probes.cast(line)?.is_none() {
                seen = Some((id, line.direction));
                break;
            }
        }
        self.fighting = seen.map(|(id, _)| id);
        input.view = seen.map_or(input.view, |(_, look)| View::Along(look));
        input.aim = seen.is_some();
        input.fire = Button { held: input.aim, presses: input.aim.into() };
        Ok(())
    }
}
