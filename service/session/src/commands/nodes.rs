//! The commands about cover nodes.

use defilade_gameplay::ai::{MOST_THREATS, NodeQuery, Release, Threat};
use defilade_gameplay::space::heading;
use defilade_proto::v1::threat::Who;
use defilade_proto::v1::{self, Refusal, RefusalCode};

use super::{CommandOutcome, CommandRunner};
use crate::outbox::Outbox;
use crate::roster::MOST_RANKED_NODES;
use crate::wire::{self, invalid, unexpected};

/// How many nodes `rank_nodes` evaluates if the command gives no number.
const DEFAULT_RANKED_NODES: u32 = 128;

impl CommandRunner<'_> {
    pub(super) fn add_cover_node(
        &mut self,
        node: &v1::CoverNode,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        self.nodes.add(node, &self.globals.limits, outbox).map(|()| None)
    }

    pub(super) fn remove_cover_node(
        &mut self,
        command: &v1::RemoveCoverNode,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        self.nodes.remove(self.nodes.find("id", &command.id)?, outbox);
        Ok(None)
    }

    pub(super) fn reserve_node(
        &mut self,
        command: &v1::ReserveNode,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let actor = self.roster.actor(&command.actor)?;
        if !actor.state.is_alive() {
            return Err(unexpected("actor", "the dead hold no node"));
        }
        let node = self.nodes.find("node", &command.node)?;
        let reserved = self.nodes.table.reserve(node, actor.id, &mut outbox.ai_events(actor.id));
        if let (Ok(()), Some(bot)) = (reserved, &mut actor.bot) {
            bot.set_order(None, &mut outbox.ai_events(actor.id));
        }
        reserved.map(|()| None).map_err(|holder| {
            let holder = self.roster.index_of(holder).map(|index| &self.roster.members()[index].id);
            let rule = format!("`{}` holds this node", holder.map_or("", String::as_str));
            Refusal::new(RefusalCode::Duplicate, "node", &command.node, rule)
        })
    }

    /// Frees the node of the actor with this id, if it has one.
    pub(super) fn release_node(&mut self, actor: &str, outbox: &mut Outbox) -> CommandOutcome {
        let actor = self.roster.handle("actor", actor)?;
        self.nodes.table.release(actor, Release::Command, &mut outbox.ai_events(actor));
        Ok(None)
    }

    pub(super) fn rank_nodes(&mut self, command: &v1::RankNodes) -> CommandOutcome {
        let too_many = |field, count, most| {
            Err(Refusal::new(RefusalCode::Limit, field, count, format!("the limit is {most}")))
        };
        if command.threats.len() > MOST_THREATS {
            return too_many("threats", command.threats.len(), MOST_THREATS);
        }
        let nearest =
            if command.nearest == 0 { DEFAULT_RANKED_NODES } else { command.nearest } as usize;
        if nearest > MOST_RANKED_NODES as usize {
            return too_many("nearest", nearest, MOST_RANKED_NODES as usize);
        }
        let threats = command.threats.iter().enumerate().map(|(index, threat)| {
            self.threat(threat).map_err(|refusal| refusal.within(format_args!("threats[{index}]")))
        });
        let threats = threats.collect::<Result<_, _>>()?;
        let layers = wire::layers_in("layers", &command.layers)?;
        let member = self.roster.member(&command.actor)?;
        if member.node_query.is_some() {
            return Err(unexpected("actor", "its last question is still to be answered"));
        }
        member.node_query = Some(Box::new(NodeQuery { threats, layers, nearest }));
        Ok(None)
    }

    fn threat(&self, threat: &v1::Threat) -> Result<Threat, Refusal> {
        let known = match &threat.who {
            None => return Err(invalid("actor", "", "a threat names an actor or a position")),
            Some(Who::Actor(id)) => {
                Threat::of(&self.roster.members()[self.roster.find("actor", id)?].actor.presence())
            }
            Some(Who::Position(place)) => Threat {
                position: self.space.point_in("position", *place)?,
                heading: None,
                height_m: None,
            },
        };
        let facing = threat.facing.map(|facing| self.space.direction_in("facing", facing));
        Ok(Threat { heading: facing.transpose()?.map_or(known.heading, heading), ..known })
    }
}
