//! The stages in which an actor's bot decides its input, and in which cover nodes are ranked.

use super::{Actor, ActorTick, Context};
use crate::ai::{
    Battlefield, BotSituation, Emit, NodeEvaluation, NodeId, NodeQuery, Nodes, Ranges, Signs,
};
use crate::cover::CoverMode;
use crate::input::Trigger;
use crate::probe::{Pending, Probes};
use crate::weapon::WeaponSlot;

impl Actor {
    /// Lets the actor's bot, if it has one, decide its input for this tick.
    pub fn think(
        &mut self,
        tick: ActorTick,
        battlefield: &Battlefield,
        nodes: &mut Nodes,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<(), Pending> {
        let Some(mut bot) = self.bot.take() else { return Ok(()) };
        let mut input = self.input;
        let now = self.bot_situation(tick, battlefield);
        let thought = bot.think(&now, nodes, probes, &mut input, emit);
        (self.bot, self.input) = (Some(bot), input);
        thought
    }

    /// Evaluates the cover nodes around the actor. It works for players as well as bots.
    pub fn rank_nodes(
        &self,
        node_query: &NodeQuery,
        tick: ActorTick,
        battlefield: &Battlefield,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Vec<(NodeId, NodeEvaluation)>, Pending> {
        let now = self.bot_situation(tick, battlefield);
        node_query.answer(self.bot.as_deref(), nodes, &now, probes)
    }

    /// What bots can notice of it.
    pub fn signs(&self, cx: &Context) -> Signs {
        let in_a_squad = self.bot.as_ref().filter(|_| self.profile(cx).ai.squad);
        Signs {
            shot: self.last_shot,
            hurt: self.state.last_attack(),
            report: self.bot.as_ref().and_then(|bot| bot.report()),
            role: in_a_squad.map(|bot| bot.role(cx.now_s)),
        }
    }

    fn bot_situation<'a>(
        &'a self,
        tick: ActorTick<'a>,
        battlefield: &'a Battlefield,
    ) -> BotSituation<'a> {
        let ActorTick { me, everyone, dt, cx } = tick;
        let (profile, arsenal) = (self.profile(cx), cx.tuning.weapons());
        let inventory = self.arms.as_ref().map(|arms| &arms.inventory);
        let weapon = inventory.and_then(|it| it.in_hand()).map(|it| (it, arsenal.get(it.weapon)));
        let ready_in = |slot| {
            let carried = inventory?.in_slot(slot, arsenal)?;
            arsenal
                .get(carried.weapon)
                .mode(Trigger::Primary)
                .filter(|it| carried.ready() >= it.ammo_cost)
        };
        let (movement, cover) = (self.state.movement(cx), &profile.cover);
        BotSituation {
            now_s: cx.now_s,
            dt,
            me,
            everyone,
            settings: &profile.ai,
            body_settings: &profile.body,
            cover_settings: &profile.cover,
            combat_settings: &profile.combat,
            battlefield,
            cover: self.cover.output(),
            weapon,
            grenade: ready_in(WeaponSlot::Throw),
            melee: ready_in(WeaponSlot::Melee),
            revive_reach_m: profile.state.revive_reach_m,
            health: self.state.health(),
            may_walk: movement.walk,
            may_sprint: movement.sprint,
            may_vault: self.cover_mode == CoverMode::Simulated
                && cover.enabled
                && cover.sticky_enabled,
            ranges: Ranges::of_reach(weapon.map(|(_, it)| it)),
            area: None,
            holds_node: false,
            is_suppressed: false,
            gives_covering_fire: false,
            squad_target: None,
            rng: self.rng,
        }
    }
}
