//! Rating a node with probes: its cover, its view and the path to it.

use serde::{Deserialize, Serialize};

use super::conditions::{NodeEvaluator, NodeRejection};
use super::contact::Threat;
use super::node::{Node, NodeKind};
use super::path::Path;
use super::score::Drawbacks;
use super::settings::AiSettings;
use super::situation::BotSituation;
use crate::body::{BodySettings, Posture};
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
    #[serde(rename = "has_view")]
    pub(super) may_see: bool,
    /// A threat can be hit from the node as it is.
    #[serde(default, rename = "sees")]
    has_view: bool,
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
    /// One of them could be hit from there if it stood up.
    #[serde(default)]
    pub(super) may_see: bool,
    #[serde(default)]
    range_miss_m: f64,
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
            let [standing, as_it_is] = [threat.standing(now), threat.aim_point(now)]
                .map(|point| Cast::line(Purpose::Bullet, muzzle, point));
            if standing.length_m > now.ranges.far_m {
                return Ok([false; 2]);
            }
            let lower = (as_it_is != standing).then(|| probes.declare(as_it_is));
            let may_see = !probes.is_blocked(standing)?;
            Ok([may_see, lower.map_or(Ok(may_see), |it| it.is_blocked(probes).map(|it| !it))?])
        });
        let views = all_answered(views)?;
        let has_view = views.iter().any(|[_, has_view]| *has_view);
        let may_see = views.as_flattened().contains(&true);
        let Some(sight) = sight? else { return Ok(None) };
        let distance_m = (sight.face.point - node.position).dot(node.forward);
        Ok(Some(Self { distance_m, is_high: high.read(probes)?.is_some(), may_see, has_view }))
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

/// Whether the cover of a node hides a body that is larger than the usual one, for which nodes are
/// placed.
fn hides_own_body(
    node: &Node,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let (own, usual) = (now.me.body.capsule, BodySettings::default().capsule());
    let posture = Posture::crouched_if(node.kind != NodeKind::Stand);
    let ahead = |offset: DVec3| {
        Cast::ray(Purpose::Cover, node.position + offset, node.forward, COVER_REACH_M)
    };
    let head_m = own.height_m(posture) - now.cover_settings.lower_max_crouch_m;
    let can_hide = node.kind != NodeKind::Stand || node.edge.is_some();
    let is_taller = can_hide && own.height_m(posture) > usual.height_m(posture) + SKIN_M;
    let head = is_taller.then(|| ahead(UP * head_m));
    let (hips, aside) = (
        UP * now.tolerances().min_height_m / 2.0,
        right_of(node.forward) * (own.radius_m - SKIN_M),
    );
    let is_wider = own.radius_m > usual.radius_m + SKIN_M;
    let sides = is_wider.then(|| [ahead(hips + aside), ahead(hips - aside)]);
    let casts = head.into_iter().chain(sides.into_iter().flatten());
    Ok(!all_answered(casts.map(|cast| probes.is_blocked(cast)))?.contains(&false))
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

    /// The lowest is the best.
    pub(super) fn cost(&self, settings: &AiSettings) -> f64 {
        let drawbacks = Drawbacks {
            path_m: self.path_m(),
            exposure: 1.0 - self.protection,
            lacks_view: !self.may_see,
            range_miss_m: self.range_miss_m,
            ..Drawbacks::default()
        };
        drawbacks.cost(settings)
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
        let is_large_enough = hides_own_body(node, self.now, probes);
        let objection = match node_cover {
            Ok(_) if is_large_enough == Ok(false) => Some(NodeRejection::CoverGone),
            Ok(None) => Some(NodeRejection::CoverGone),
            Ok(Some(it)) if self.preferences.needs_view && !it.has_view => {
                Some(NodeRejection::ViewBlocked)
            }
            _ => None,
        };
        if let Some(objection) = objection {
            return is_large_enough.map(|_| Err(objection));
        }
        let protection = self.protection(node, probes);
        let path =
            Path::find_or_leap(node.position, self.now, probes)?.onto(node.position, self.now);
        let (node_cover, protection, _) = (node_cover?, protection?, is_large_enough?);
        let (has_view, may_see) = node_cover.map_or((false, false), |it| (it.has_view, it.may_see));
        if !path.arrives {
            return Ok(Err(NodeRejection::Unreachable));
        }
        if !path.corners.iter().all(|corner| self.now.may_be_at(*corner)) {
            return Ok(Err(NodeRejection::OutsideOrder));
        }
        if let Some(objection) = self.too_far(path.length_m) {
            return Ok(Err(objection));
        }
        // A survey takes many casts, so it comes last.
        let rating =
            Rating { protection, has_view, path, may_see, range_miss_m: self.range_miss_m(node) };
        Ok(is_cover(node, self.now, probes)?.then_some(rating).ok_or(NodeRejection::CoverGone))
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
