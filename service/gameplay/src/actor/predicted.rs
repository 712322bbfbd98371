//! What a client needs to predict an actor, and to claim the rounds that it fires.

use super::{Actor, ActorTick, Context};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::weapon::{Pellet, Round, ShotMode};

/// A round whose line meets nothing counts as aimed at a point this far off.
const FAR_M: f64 = 100.0;

impl Actor {
    /// The actor as its client plays it: without a bot, and with triggers that fire.
    pub fn as_predicted(&self, cx: &Context) -> Self {
        let mut copy = Self { bot: None, last_shot: None, ..self.clone() };
        if let Some(arms) = copy.arms.as_mut().filter(|arms| arms.shots() == ShotMode::Claimed) {
            arms.set_shots(ShotMode::Simulated, cx.tuning.weapons());
        }
        copy
    }

    /// How far along an aim from cover the first actor is that it can hurt, whatever walls are between.
    pub fn first_target_m(&self, tick: ActorTick) -> Option<f64> {
        self.cover.first_target_m(&self.cover_situation(&self.body, &self.input, tick))
    }

    /// The pellets of a round that it has fired in this tick, as a claim names them.
    pub fn pellets_of(
        &self,
        round: &Round,
        tick: ActorTick,
        probes: &mut dyn Probes,
    ) -> Result<Vec<Pellet>, Pending> {
        self.shooter(&self.input, tick).pellets_of(round, tick.everyone, probes)
    }

    /// How far off a round with these `pellets` was aimed: level with the first actor that one hits, or
    /// else at whatever is on its line.
    pub fn aimed_distance_m(
        &self,
        round: &Round,
        pellets: &[Pellet],
        tick: ActorTick,
        probes: &mut dyn Probes,
    ) -> Result<f64, Pending> {
        let line = Cast::ray(Purpose::Bullet, round.line.origin, round.line.direction, FAR_M);
        let struck = pellets.iter().find_map(|pellet| tick.everyone.index_of(pellet.target?));
        let distance_m = match struck.map(|index| &tick.everyone[index].body) {
            Some(body) => (body.at_height(body.height_m() / 2.0) - line.origin).dot(line.direction),
            None => {
                let length_m = probes.cast(line)?.map_or(FAR_M, |wall| wall.distance_m);
                self.targets(tick).first_on_m(&Cast { length_m, ..line }).unwrap_or(length_m)
            }
        };
        Ok(distance_m.max(self.body.capsule.radius_m))
    }
}
