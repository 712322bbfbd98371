//! The stages in which an actor's bot decides its input, and in which cover nodes are ranked.

use super::{Actor, ActorTick};
use crate::ai::{BotSituation, Emit, NodeEvaluation, NodeId, NodeQuery, Nodes};
use crate::probe::{Pending, Probes};

impl Actor {
    /// Lets the actor's bot, if it has one, decide its input for this tick.
    pub fn think(
        &mut self,
        tick: ActorTick,
        nodes: &mut Nodes,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<(), Pending> {
        let Some(mut bot) = self.bot.take() else { return Ok(()) };
        let mut input = self.input;
        let now = self.bot_situation(tick);
        let thought = bot.think(&now, nodes, probes, &mut input, emit);
        (self.bot, self.input) = (Some(bot), input);
        thought
    }

    /// Evaluates the cover nodes around the actor. It works for players as well as bots.
    pub fn rank_nodes(
        &self,
        node_query: &NodeQuery,
        tick: ActorTick,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Vec<(NodeId, NodeEvaluation)>, Pending> {
        let now = self.bot_situation(tick);
        node_query.answer(self.bot.as_deref(), nodes, &now, probes)
    }

    fn bot_situation<'a>(&'a self, tick: ActorTick<'a>) -> BotSituation<'a> {
        let ActorTick { me, everyone, dt, cx } = tick;
        let in_hand = self.arms.as_ref().and_then(|arms| arms.inventory.in_hand());
        let profile = self.profile(cx);
        BotSituation {
            now_s: cx.now_s,
            dt,
            me,
            everyone,
            settings: &profile.ai,
            body_settings: &profile.body,
            cover_settings: &profile.cover,
            friendly_fire: profile.combat.friendly_fire,
            cover: self.cover.output(),
            weapon: in_hand.map(|carried| (carried, cx.tuning.weapons().get(carried.weapon))),
            health: self.state.health(),
            may_walk: self.state.movement(cx).walk,
            rng: self.rng,
        }
    }
}
