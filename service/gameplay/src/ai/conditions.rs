//! The conditions on a node that take no probe.

use serde::{Deserialize, Serialize};

use super::node::{Layers, Node, NodeId};
use super::perception::Threat;
use super::situation::Situation;
use super::table::Nodes;
use crate::cover::Figures;
use crate::presence::{ActorId, Presence};
use crate::space::{DVec3, flat, yaw_between_deg};

/// An actor slower than this stands where it is, and is not just passing.
const STANDING_M_S: f64 = 0.5;

/// Angles and distances that are meant to equal their limits miss them by less than this.
const ROUNDING: f64 = 1e-6;

/// Why a node is passed over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    /// It is in none of the seeker's layers.
    Layer,
    /// This actor holds it, holds one that overlaps it, or stands on it.
    Occupied(ActorId),
    /// Its angle from where a threat faces, in degrees.
    BehindThreat(Figures),
    /// Its distance from a threat, in metres.
    ThreatTooClose(Figures),
    /// Its distance from a node that an enemy holds, in metres.
    EnemyNodeTooClose(Figures),
    /// A threat's angle from its forward, in degrees.
    OutsideAngleLimit(Figures),
    /// The length of the way there, in metres.
    TooFar(Figures),
    /// No path leads there.
    Unreachable,
    /// There is nothing in front of it.
    CoverGone,
    /// The bot is after a line of fire, and it has none.
    ViewBlocked,
    /// The bot gave it up a moment ago.
    GivenUp,
}

/// What a bot holds against nodes, of its own accord.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tastes {
    pub(super) layers: Layers,
    /// It has left a node for want of a view, and has not attacked since.
    pub(super) needs_view: bool,
    /// The nodes that it gave up, each with the time until which it keeps away.
    pub(super) given_up: Vec<(NodeId, f64)>,
}

impl Tastes {
    pub(super) fn new(layers: Layers) -> Self {
        Self { layers, needs_view: false, given_up: Vec::new() }
    }
}

/// An actor that looks for a node.
pub(super) struct Seeker<'a> {
    pub(super) now: &'a Situation<'a>,
    pub(super) nodes: &'a Nodes,
    pub(super) tastes: &'a Tastes,
    /// Nearest first.
    pub(super) threats: Vec<Threat>,
    /// The nodes that others hold.
    taken: Vec<(&'a Presence, DVec3)>,
}

impl<'a> Seeker<'a> {
    pub(super) fn new(
        now: &'a Situation<'a>,
        nodes: &'a Nodes,
        tastes: &'a Tastes,
        threats: impl Iterator<Item = Threat>,
    ) -> Self {
        let others = nodes.reservations().filter(|(holder, _)| *holder != now.me.id);
        let taken =
            others.filter_map(|(holder, id)| Some((now.actor(holder)?, nodes.get(id)?.position)));
        Self { now, nodes, tastes, threats: threats.collect(), taken: taken.collect() }
    }

    /// What speaks against picking a node, as far as can be told without probes.
    pub(super) fn objection(&self, id: NodeId, node: &Node) -> Option<Objection> {
        let is_given_up = || {
            let mut given_up = self.tastes.given_up.iter();
            given_up.any(|(other, until_s)| *other == id && !self.now.is_past(*until_s))
        };
        (!self.tastes.layers.admit(node))
            .then_some(Objection::Layer)
            .or_else(|| self.occupant(node).map(Objection::Occupied))
            .or_else(|| self.behind_a_threat(node))
            .or_else(|| self.danger(node))
            .or_else(|| self.too_far(node.position.distance(self.now.feet())))
            .or_else(|| is_given_up().then_some(Objection::GivenUp))
    }

    /// The conditions that must go on holding while a node is held.
    pub(super) fn danger(&self, node: &Node) -> Option<Objection> {
        let threats = self.threats.iter().map(|threat| threat.position);
        let enemies = self.taken.iter().filter(|(holder, _)| self.now.me.is_enemy_of(holder));
        let angles = threats.clone().map(|threat| angle_deg(node.forward, threat - node.position));
        self.too_close(node, threats)
            .map(Objection::ThreatTooClose)
            .or_else(|| {
                let enemy_nodes = enemies.map(|(_, position)| *position);
                self.too_close(node, enemy_nodes).map(Objection::EnemyNodeTooClose)
            })
            .or_else(|| {
                beyond(angles, node.angle_limit_deg / 2.0).map(Objection::OutsideAngleLimit)
            })
    }

    pub(super) fn too_far(&self, way_m: f64) -> Option<Objection> {
        beyond([way_m].into_iter(), self.now.settings.max_travel_m).map(Objection::TooFar)
    }

    fn occupant(&self, node: &Node) -> Option<ActorId> {
        let overlaps = |other: &Presence, at: DVec3| {
            at.distance(node.position) < other.body.capsule.radius_m + self.now.radius_m()
        };
        let holder = self.taken.iter().find(|(holder, at)| overlaps(holder, *at));
        let own_m = self.now.feet().distance(node.position);
        let stands_there = |other: &&Presence| {
            overlaps(other, other.body.position)
                && other.body.position.distance(node.position) < own_m
                && flat(other.body.velocity).length() < STANDING_M_S
        };
        let occupant = holder.map(|(holder, _)| *holder);
        occupant.or_else(|| self.now.others().find(stands_there)).map(|other| other.id)
    }

    fn behind_a_threat(&self, node: &Node) -> Option<Objection> {
        let angles = self
            .threats
            .iter()
            .filter_map(|threat| Some(angle_deg(threat.heading?, node.position - threat.position)));
        beyond(angles, self.now.settings.threat_facing_deg).map(Objection::BehindThreat)
    }

    fn too_close(&self, node: &Node, places: impl Iterator<Item = DVec3>) -> Option<Figures> {
        let limit = self.now.settings.min_cover_distance_m;
        let value = places.map(|place| place.distance(node.position)).reduce(f64::min)?;
        (value <= limit + ROUNDING).then_some(Figures { value, limit })
    }
}

fn angle_deg(facing: DVec3, way: DVec3) -> f64 {
    yaw_between_deg(facing, way).abs()
}

/// The greatest value, if that is over the limit.
fn beyond(values: impl Iterator<Item = f64>, limit: f64) -> Option<Figures> {
    let value = values.reduce(f64::max)?;
    (value > limit + ROUNDING).then_some(Figures { value, limit })
}
