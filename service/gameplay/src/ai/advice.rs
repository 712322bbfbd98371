//! Ranking the cover nodes around an actor, with the reason for each node that is rejected.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Bot;
use super::MOST_THREATS;
use super::conditions::{Objection, Seeker, Tastes};
use super::node::{Layers, NodeId};
use super::perception::Threat;
use super::shelter::Rating;
use super::situation::Situation;
use super::table::Nodes;
use crate::probe::{Pending, Probes, all_answered};
use crate::saved;

/// A request to rank the nodes around an actor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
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
pub type Verdict = Result<Rating, Objection>;

impl Question {
    /// The nodes that pass, best first, and then the others, nearest first.
    pub fn answer(
        &self,
        bot: Option<&Bot>,
        nodes: &Nodes,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Vec<(NodeId, Verdict)>, Pending> {
        let mut tastes = bot.map_or(Tastes::new(Layers::ALL), |bot| bot.tastes.clone());
        tastes.layers = self.layers.unwrap_or(tastes.layers);
        let mut threats = match bot.filter(|_| self.threats.is_empty()) {
            Some(bot) => bot.perception.threats().collect(),
            None => self.threats.clone(),
        };
        let distance_m = |place| now.feet().distance(place);
        threats.sort_by(|a, b| distance_m(a.position).total_cmp(&distance_m(b.position)));
        let seeker = Seeker::new(now, nodes, &tastes, threats.into_iter());

        let mut near: Vec<_> = nodes.iter().collect();
        near.sort_by(|a, b| distance_m(a.1.position).total_cmp(&distance_m(b.1.position)));
        let mut verdicts = all_answered(near.into_iter().take(self.nearest).map(|(id, node)| {
            let objection = seeker.objection(id, node);
            Ok((id, objection.map_or_else(|| seeker.examine(node, probes), |it| Ok(Err(it)))?))
        }))?;
        verdicts.sort_by(|a, b| match (&a.1, &b.1) {
            (Ok(a), Ok(b)) => a.rank(b),
            (Ok(_), Err(_)) => Ordering::Less,
            (Err(_), Ok(_)) => Ordering::Greater,
            (Err(_), Err(_)) => Ordering::Equal,
        });
        Ok(verdicts)
    }
}
