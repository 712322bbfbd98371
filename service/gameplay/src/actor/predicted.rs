//! What a client needs to predict an actor, and to claim the rounds that it fires.

use super::{Actor, ActorTick, Context};
use crate::probe::{Pending, Probes};
use crate::weapon::{Pellet, Round, ShotMode};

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
}
