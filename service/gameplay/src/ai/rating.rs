//! Rating a node with probes: its cover, its view and the path to it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::conditions::{NodeEvaluator, NodeRejection};
use super::node::{Node, NodeKind};
use super::perception::Threat;
use super::route::Path;
use super::situation::BotSituation;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::sense::{Face, Flaw, Look, SKIN_M, Sight, Wall, floor_below};
use crate::space::{DVec3, UP, right_of};

/// A node's cover is no further in front of it than this.
const COVER_REACH_M: f64 = 2.0;

/// A node may hover this far above its floor.
const HOVER_M: f64 = 1.0;

/// Protection and view are measured against this many of the nearest threats.
const MOST_TESTED: usize = 4;

/// The cover in front of a node.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NodeCover {
    /// How far in front it is.
    pub(super) distance_m: f64,
    /// Whether the cover is higher than the muzzle of a standing actor.
    pub(super) is_high: bool,
    /// A threat that stood up could be hit from the node.
    pub(super) has_view: bool,
}

/// A node that passes every condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The share of the nearest threats that cannot hit someone who hides there.
    pub protection: f64,
    /// One of them could be hit from there.
    pub has_view: bool,
    #[serde(rename = "way")]
    pub(super) path: Path,
}

impl NodeCover {
    /// `None` if the cover is gone.
    pub(super) fn of(
        node: &Node,
        threats: impl Iterator<Item = Threat>,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Self>, Pending> {
        let standing = now.muzzle_at(node.position, Posture::Standing);
        let high = probes.declare(Cast::ray(Purpose::Cover, standing, node.forward, COVER_REACH_M));
        let sight = sight_cover(node, now, probes);
        let muzzle = now.muzzle_at(attack_spot(node, now), Posture::Standing);
        let views = threats.take(MOST_TESTED).map(|threat| {
            let line = Cast::line(
                Purpose::Bullet,
                muzzle,
                now.muzzle_at(threat.position, Posture::Standing),
            );
            Ok(line.length_m <= now.range_m() && !probes.is_blocked(line)?)
        });
        let has_view = all_answered(views)?.contains(&true);
        let Some(sight) = sight? else { return Ok(None) };
        let distance_m = (sight.face.point - node.position).dot(node.forward);
        Ok(Some(Self { distance_m, is_high: high.read(probes)?.is_some(), has_view }))
    }
}

/// What stands in front of a node, if it is high enough to be cover.
fn sight_cover(
    node: &Node,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Option<Sight>, Pending> {
    let tolerances = now.tolerances();
    let look = |feet| Look::level(feet, node.forward, COVER_REACH_M, &tolerances);
    match look(node.position).glance(probes)? {
        Err(Flaw::NoWall) => {}
        sight => return Ok(sight.ok()),
    }
    let floor = floor_below(node.position + UP * SKIN_M, HOVER_M + SKIN_M, probes)?;
    match floor.filter(|floor| floor.z < node.position.z - 0.01) {
        Some(floor) => Ok(look(floor).glance(probes)?.ok()),
        None => Ok(None),
    }
}

/// Whether a player could take cover at what stands in front of a node.
fn is_cover(node: &Node, now: &BotSituation, probes: &mut dyn Probes) -> Result<bool, Pending> {
    let Some(sight) = sight_cover(node, now, probes)? else { return Ok(false) };
    // The node says which way its wall faces better than one spot of that wall does.
    let face = Face { normal: -node.forward, ..sight.face };
    Ok(Wall::survey(&Sight::of(face), &now.tolerances(), probes)?.is_ok())
}

/// Where the feet are during an attack from a node.
pub(super) fn attack_spot(node: &Node, now: &BotSituation) -> DVec3 {
    let out_m = 2.0 * now.radius_m() + now.cover_settings.aim_edge_clearance_m;
    node.position + right_of(node.forward) * node.edge.map_or(0.0, |side| side.sign() * out_m)
}

impl Rating {
    /// The length of the way there.
    pub fn path_m(&self) -> f64 {
        self.path.length_m
    }

    /// Orders ratings with the better one first: more protection, and then a shorter path.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        other.protection.total_cmp(&self.protection).then(self.path_m().total_cmp(&other.path_m()))
    }

    pub(super) fn has_full_protection(&self) -> bool {
        self.protection == 1.0
    }
}

impl NodeEvaluator<'_> {
    /// Tests the conditions that need probes. All but the survey share a round.
    pub(super) fn examine(
        &self,
        node: &Node,
        probes: &mut dyn Probes,
    ) -> Result<Result<Rating, NodeRejection>, Pending> {
        let node_cover = NodeCover::of(node, self.threats.iter().copied(), self.now, probes);
        let objection = match node_cover {
            Ok(None) => Some(NodeRejection::CoverGone),
            Ok(Some(it)) if self.preferences.needs_view && !it.has_view => {
                Some(NodeRejection::ViewBlocked)
            }
            _ => None,
        };
        if let Some(objection) = objection {
            return Ok(Err(objection));
        }
        let protection = self.protection(node, probes);
        let path = Path::find(node.position, self.now, probes)?.onto(node.position, self.now);
        let (has_view, protection) = (node_cover?.is_some_and(|it| it.has_view), protection?);
        if !path.arrives {
            return Ok(Err(NodeRejection::Unreachable));
        }
        if let Some(objection) = self.too_far(path.length_m) {
            return Ok(Err(objection));
        }
        // A survey takes many casts, so it comes last.
        let rating =
            is_cover(node, self.now, probes)?.then_some(Rating { protection, has_view, path });
        Ok(rating.ok_or(NodeRejection::CoverGone))
    }

    fn protection(&self, node: &Node, probes: &mut dyn Probes) -> Result<f64, Pending> {
        let hidden =
            self.now.muzzle_at(node.position, Posture::crouched_if(node.kind != NodeKind::Stand));
        let shots = self.threats.iter().take(MOST_TESTED).map(|threat| {
            let muzzle = self.now.muzzle_at(threat.position, Posture::Standing);
            probes.cast(Cast::line(Purpose::Bullet, hidden, muzzle))
        });
        let shots = all_answered(shots)?;
        let stopped = shots.iter().flatten().count();
        Ok(if shots.is_empty() { 1.0 } else { stopped as f64 / shots.len() as f64 })
    }
}
