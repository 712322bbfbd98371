//! Ranking the cover nodes around an actor, with the reason for each node that is rejected.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Bot;
use super::MOST_THREATS;
use super::behaviour::Action;
use super::conditions::{NodeEvaluator, NodePreferences, NodeRejection};
use super::contact::Threat;
use super::node::{Layers, NodeId};
use super::rating::Rating;
use super::situation::BotSituation;
use super::table::Nodes;
use crate::probe::{Pending, Probes, all_answered};
use crate::saved;

/// A request to rank the nodes around an actor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeQuery {
    /// What to take cover from. If it is empty, a bot's own known threats are used.
    #[serde(deserialize_with = "saved::list::<MOST_THREATS, _, _, _>")]
    pub threats: Vec<Threat>,
    /// The layers to choose from. If it is `None`, a bot's own layers are used, and all for a
    /// player.
    pub layers: Option<Layers>,
    /// How many of the nearest nodes to evaluate.
    pub nearest: usize,
}

/// A node's rating, or the reason why it is rejected.
pub type NodeEvaluation = Result<Rating, NodeRejection>;

impl NodeQuery {
    /// The nodes that pass, best first, and then the others, nearest first.
    pub fn answer(
        &self,
        bot: Option<&Bot>,
        nodes: &Nodes,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Vec<(NodeId, NodeEvaluation)>, Pending> {
        let now = &bot.map_or(*now, |bot| bot.situated(now, Action::default()));
        let mut preferences =
            bot.map_or(NodePreferences::new(Layers::ALL), |bot| bot.preferences.clone());
        preferences.layers = self.layers.unwrap_or(preferences.layers);
        let mut threats = match bot.filter(|_| self.threats.is_empty()) {
            Some(bot) => bot.perception.threats().collect(),
            None => self.threats.clone(),
        };
        let distance_m = |place| now.feet().distance(place);
        threats.sort_by(|a, b| distance_m(a.position).total_cmp(&distance_m(b.position)));
        let evaluator = NodeEvaluator::new(now, nodes, &preferences, threats.into_iter());

        let mut near: Vec<_> = nodes.iter().collect();
        near.sort_by(|a, b| distance_m(a.1.position).total_cmp(&distance_m(b.1.position)));
        let mut evaluations =
            all_answered(near.into_iter().take(self.nearest).map(|(id, node)| {
                let objection = evaluator.objection(id, node);
                Ok((
                    id,
                    objection.map_or_else(|| evaluator.examine(node, probes), |it| Ok(Err(it)))?,
                ))
            }))?;
        evaluations.sort_by(|a, b| match (&a.1, &b.1) {
            (Ok(a), Ok(b)) => a.cost(now.settings).total_cmp(&b.cost(now.settings)),
            (Ok(_), Err(_)) => Ordering::Less,
            (Err(_), Ok(_)) => Ordering::Greater,
            (Err(_), Err(_)) => Ordering::Equal,
        });
        Ok(evaluations)
    }
}
