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
use crate::space::{DVec3, UP, right_of};

/// A node's cover is no further in front of it than this.
const COVER_REACH_M: f64 = 2.0;

/// The radius of the sphere that tests for cover. A ray could slip through a fence or a seam.
const PROBE_RADIUS_M: f64 = 0.12;

/// The sphere reaches this far below the minimum cover height, so that it hits the face of such a
/// wall and not its top edge.
const DIP_M: f64 = 0.08;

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
        let ahead = |origin| Cast::ray(Purpose::Cover, origin, node.forward, COVER_REACH_M);
        let waist = UP * ((now.cover_settings.min_height_m - DIP_M).max(DIP_M) + PROBE_RADIUS_M);
        let cover_cast = |feet| ahead(feet + waist).with_radius(PROBE_RADIUS_M);
        let high = ahead(now.muzzle_at(node.position, Posture::Standing));
        let walls = probes.cast_all([cover_cast(node.position), high]);
        let muzzle = now.muzzle_at(attack_spot(node, now), Posture::Standing);
        let views = threats.take(MOST_TESTED).map(|threat| {
            let line = Cast::line(
                Purpose::Bullet,
                muzzle,
                now.muzzle_at(threat.position, Posture::Standing),
            );
            Ok(line.length_m <= now.range_m() && probes.cast(line)?.is_none())
        });
        let has_view = all_answered(views)?.contains(&true);
        let [mut low, high] = walls?;
        if low.is_none() {
            let down = Cast::ray(Purpose::Cover, node.position + UP * DIP_M, -UP, HOVER_M);
            if let Some(floor) =
                probes.cast(down)?.filter(|hit| hit.point.z < node.position.z - 0.01)
            {
                low = probes.cast(cover_cast(floor.point))?;
            }
        }
        Ok(low.filter(|wall| !wall.started_inside && !wall.no_cover).map(|wall| Self {
            distance_m: wall.distance_m + PROBE_RADIUS_M,
            is_high: high.is_some(),
            has_view,
        }))
    }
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
    /// Tests the conditions that need probes. The probes are independent, so they share a round.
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
        Ok(self.too_far(path.length_m).map_or(Ok(Rating { protection, has_view, path }), Err))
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
