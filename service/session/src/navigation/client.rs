//! For a client that keeps a level itself, and plays it with engine traces.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{Answer, Command, Probe, Refusal, RemoveCoverNode, probe};
use defilade_world::nav::Walker;

use super::Navigation;
use crate::level::{HostedLevel, LevelNodes, NodeChange, node_changes};

impl Navigation {
    /// Answers a probe as an engine would.
    pub fn answer(&self, level: &HostedLevel, probe: &Probe) -> Answer {
        let space = level.space();
        match &probe.query {
            Some(probe::Query::Cast(cast)) => {
                let (ago_s, cast) = (cast.seconds_ago, space.cast_in(cast).ok());
                space.hit_answer(cast.and_then(|cast| level.world().cast_past(cast, ago_s)))
            }
            Some(probe::Query::Path(way)) => {
                let [from, to] = [way.start, way.goal]
                    .map(|end| space.point_in("path", end.unwrap_or_default()).ok());
                let [radius_m, height_m] = [way.radius, way.height].map(|it| space.0.length_in(it));
                let walker = Walker { radius_m, height_m, ..self.usual_walker() };
                let path = from.zip(to).and_then(|(from, to)| self.path(walker, from, to));
                space.path_answer(path.as_deref())
            }
            None => Answer::default(),
        }
    }

    /// The commands that tell a session of what has changed in the level's nodes since `told`, which
    /// is brought up to date.
    pub fn node_commands(
        &self,
        level: &mut HostedLevel,
        told: &mut LevelNodes,
    ) -> Result<Vec<Command>, Refusal> {
        let earlier = std::mem::replace(told, self.nodes(level)?);
        let kinds = node_changes(&earlier, told).map(|change| match change {
            NodeChange::Removed(id) => {
                Kind::RemoveCoverNode(RemoveCoverNode { id: id.to_string() })
            }
            NodeChange::Added(id, node) => Kind::AddCoverNode(level.space().cover_node(id, node)),
        });
        Ok(kinds.map(|kind| Command { kind: Some(kind) }).collect())
    }
}
