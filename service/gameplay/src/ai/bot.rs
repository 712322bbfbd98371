//! A bot's decisions: whom to fight, which node to take, and what input that needs.

use serde::{Deserialize, Serialize};

use super::attack_cycle::{AttackCycle, TAP};
use super::avoidance;
use super::conditions::{NodeEvaluator, NodePreferences};
use super::event::{AiEvent, BotActivity, Emit, Release};
use super::node::{Layers, NodeId};
use super::perception::{Perception, Sighting};
use super::reservation::{NodeCheck, Reservation, ReservationPhase};
use super::roam::{Roam, RoamSenses};
use super::route::Route;
use super::search::{Examined, NodeSearch};
use super::situation::BotSituation;
use super::table::Nodes;
use super::targeting::{self, Targeting};
use crate::input::{Input, View};
use crate::presence::ActorId;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, heading};

/// A bot without a node looks for one this often.
const SEARCH_INTERVAL_S: f64 = 0.5;

/// How long a bot avoids a node that it has left. The longer time is for a node that was
/// unreachable or had no view, which is unlikely to change soon.
const AVOID_LEFT_NODE_S: f64 = 1.0;
const AVOID_FAILED_NODE_S: f64 = 8.0;

/// Controls an actor in place of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    pub(super) perception: Perception,
    #[serde(rename = "tastes")]
    pub(super) preferences: NodePreferences,
    #[serde(rename = "gunnery")]
    targeting: Targeting,
    task: BotTask,
    search: Option<NodeSearch>,
    next_search_s: f64,
    /// How many searches it has finished. It seeds the random choices of each search.
    searches: u64,
    /// The node that it held when it was last reset. The next tick releases it.
    abandoned: Option<NodeId>,
    activity: BotActivity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum BotTask {
    Roaming(Roam),
    Holding(Reservation),
}

/// The results of one tick's probes.
struct Senses {
    sightings: Option<Vec<Sighting>>,
    examined: Option<Examined>,
    node_check: NodeCheck,
    roam_senses: RoamSenses,
    aside: Option<DVec3>,
}

impl Bot {
    /// A bot that fights `targets`, from the nodes of these layers.
    pub fn new(targets: Vec<ActorId>, layers: Layers) -> Self {
        let mut bot = Self {
            perception: Perception::default(),
            preferences: NodePreferences::new(layers),
            targeting: Targeting::default(),
            task: BotTask::Roaming(Roam::default()),
            search: None,
            next_search_s: 0.0,
            searches: 0,
            abandoned: None,
            activity: BotActivity::Idle,
        };
        bot.set_targets(targets);
        bot
    }

    /// Sets the actors that it fights. If the list is empty, it fights the enemies that it sees.
    pub fn set_targets(&mut self, mut targets: Vec<ActorId>) {
        targets.sort_unstable();
        targets.dedup();
        self.perception.set_named_targets(targets);
    }

    /// What it is doing.
    pub fn activity(&self) -> BotActivity {
        self.activity
    }

    /// The actor that it fights.
    pub fn target(&self) -> Option<ActorId> {
        self.targeting.target_id()
    }

    /// The corners that it has yet to pass.
    pub fn path(&self) -> impl Iterator<Item = DVec3> {
        self.route().into_iter().flat_map(Route::corners)
    }

    /// Drops its plans and what it has seen, as after a death or a teleport.
    pub fn reset(&mut self) {
        self.perception.forget_all();
        self.abandoned = self.node().or(self.abandoned);
        (self.task, self.search, self.next_search_s) =
            (BotTask::Roaming(Roam::default()), None, 0.0);
        self.preferences = NodePreferences::new(self.preferences.layers);
    }

    /// Sets `input` for this tick. If a probe is pending, nothing changes and nothing is emitted.
    pub fn think(
        &mut self,
        now: &BotSituation,
        nodes: &mut Nodes,
        probes: &mut dyn Probes,
        input: &mut Input,
        emit: Emit,
    ) -> Result<(), Pending> {
        let senses = now.me.is_up().then(|| self.sense(now, nodes, probes)).transpose()?;
        let (activity, target) = (self.activity, self.target());
        *input = Input::looking(input.heading(&now.me.body));
        match senses {
            Some(senses) => self.decide(senses, now, nodes, input, emit),
            None => {
                self.reset();
                (self.targeting, self.abandoned, self.activity) = Default::default();
            }
        }
        if self.target() != target {
            emit(AiEvent::TargetChanged(self.target()));
        }
        if self.activity != activity {
            emit(AiEvent::ActivityChanged { from: activity, to: self.activity });
        }
        Ok(())
    }

    /// Runs the probes that are due. None depends on another's answer, so all are asked before any
    /// `Pending` is returned, and an engine answers them in the same round.
    fn sense(
        &self,
        now: &BotSituation,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Senses, Pending> {
        let sightings = self.perception.look(now, probes);
        let examined =
            self.search.as_ref().map(|it| it.examine(&self.evaluator(now, nodes), probes));
        let walking = self.route().and_then(|route| route.leg(now));
        let aside =
            self.cycle().is_none().then(|| avoidance::avoidance_direction(walking, now, probes));
        let (mut node_check, mut roam_senses) = Default::default();
        match &self.task {
            BotTask::Holding(reservation) => {
                node_check = reservation.sense(&self.perception, now, probes)?
            }
            BotTask::Roaming(roam) => roam_senses = roam.sense(&self.targeting, now, probes)?,
        }
        Ok(Senses {
            sightings: sightings?,
            examined: examined.transpose()?,
            node_check,
            roam_senses,
            aside: aside.transpose()?.flatten(),
        })
    }

    fn decide(
        &mut self,
        sensed: Senses,
        now: &BotSituation,
        nodes: &mut Nodes,
        input: &mut Input,
        emit: Emit,
    ) {
        self.perception.update(sensed.sightings, now);
        self.targeting.choose(self.perception.contacts(), now);
        let has_attacked_long_enough = |since_s| now.is_past(since_s + now.settings.attack_min_s);
        if self.targeting.sighted_s.is_some_and(has_attacked_long_enough) {
            self.preferences.needs_view = false;
        }

        if self.abandoned.take().is_some_and(|id| nodes.held_by(now.me.id) == Some(id)) {
            nodes.release(now.me.id, Release::Command, emit);
        }
        if let Err(why) = self.keep_node(sensed.node_check, now, nodes) {
            self.give_up(why, now, nodes, emit);
        }
        self.look_for_node(sensed.examined, now, nodes, emit);
        let movement = match &mut self.task {
            BotTask::Holding(reservation) => reservation.walk(self.searches, now),
            BotTask::Roaming(roam) => {
                Ok(roam.advance(sensed.roam_senses, &mut self.perception, &self.targeting, now))
            }
        };
        let movement = movement.unwrap_or_else(|why| {
            self.give_up(why, now, nodes, emit);
            DVec3::ZERO
        });
        if let BotTask::Holding(Reservation {
            node,
            node_cover,
            phase: ReservationPhase::AtNode(cycle),
            ..
        }) = &mut self.task
        {
            self.activity = cycle.fight(node, *node_cover, &self.targeting, input, now);
        } else {
            self.fight_in_the_open(movement, sensed.aside, input, now);
        }
        targeting::reload(self.activity != BotActivity::Attacking, input, now);
    }

    /// Checks that its node is still usable. If the host has reserved or released a node for it, it
    /// switches to that first.
    fn keep_node(
        &mut self,
        sensed: NodeCheck,
        now: &BotSituation,
        nodes: &Nodes,
    ) -> Result<(), Release> {
        let held = nodes.held_by(now.me.id);
        if held != self.node() {
            self.search = None;
            self.task = match held.and_then(|id| Some((id, nodes.get(id)?))) {
                Some((id, node)) => BotTask::Holding(Reservation::new(id, *node, None, now)),
                None => BotTask::Roaming(Roam::default()),
            };
            return Ok(());
        }
        let BotTask::Holding(reservation) = &mut self.task else { return Ok(()) };
        if sensed.has_checked_cover() {
            reservation.check_threats(&NodeEvaluator::new(
                now,
                nodes,
                &self.preferences,
                self.perception.threats(),
            ))?;
        }
        reservation.store_results(sensed, now)
    }

    fn give_up(&mut self, why: Release, now: &BotSituation, nodes: &mut Nodes, emit: Emit) {
        let avoid_s = match why {
            Release::ViewBlocked | Release::Unreachable => AVOID_FAILED_NODE_S,
            _ => AVOID_LEFT_NODE_S,
        };
        let given_up = self.node().map(|id| (id, now.now_s + avoid_s));
        self.preferences.given_up.retain(|(_, until_s)| !now.is_past(*until_s));
        self.preferences.given_up.extend(given_up);
        self.preferences.needs_view = why == Release::ViewBlocked;
        nodes.release(now.me.id, why, emit);
        (self.task, self.next_search_s) = (BotTask::Roaming(Roam::default()), 0.0);
    }

    fn look_for_node(
        &mut self,
        examined: Option<Examined>,
        now: &BotSituation,
        nodes: &mut Nodes,
        emit: Emit,
    ) {
        let Some((mut search, examined)) = self.search.take().zip(examined) else {
            let is_due = match &self.task {
                BotTask::Roaming(_) => now.is_past(self.next_search_s),
                BotTask::Holding(_) => self.cycle().is_some_and(AttackCycle::is_done),
            };
            if is_due && self.target().is_some() {
                self.search = Some(NodeSearch::start(&self.evaluator(now, nodes)));
            }
            return;
        };
        search.advance(examined, now);
        if !search.is_finished(now) {
            self.search = Some(search);
            return;
        }
        (self.searches, self.next_search_s) =
            (self.searches.wrapping_add(1), now.next_due_s(SEARCH_INTERVAL_S));
        let picked = search.pick(&self.evaluator(now, nodes), self.searches);
        if let Some((id, node, path)) = picked
            && nodes.reserve(id, now.me.id, emit).is_ok()
        {
            self.task = BotTask::Holding(Reservation::new(id, node, Some(path), now));
        } else if let BotTask::Holding(Reservation {
            node,
            phase: ReservationPhase::AtNode(cycle),
            ..
        }) = &mut self.task
        {
            *cycle = cycle.restart(node, self.searches, now);
        }
    }

    fn fight_in_the_open(
        &mut self,
        movement: DVec3,
        aside: Option<DVec3>,
        input: &mut Input,
        now: &BotSituation,
    ) {
        let is_walking = self.node().is_some() || self.path().next().is_some();
        // It does not count as attacking during its first search, since that may yet send it to a
        // node.
        let is_choosing = self.search.is_some() && self.next_search_s == 0.0;
        let sighted = self.targeting.target.filter(|_| self.targeting.sighted_s.is_some());
        let distance_m = sighted.map(|target| target.threat.position.distance(now.feet()));
        input.movement = avoidance::with_avoidance(movement, aside);
        match heading(movement) {
            Some(ahead) if sighted.is_none() => input.view = View::Along(ahead),
            _ => self.targeting.watch(input, now),
        }
        if distance_m.is_some_and(|it| !is_walking || it < now.settings.fire_on_the_move_m) {
            self.targeting.attack(None, input, now);
        }
        if now.cover.kind.is_sticky() {
            input.cover = TAP;
        }
        let fires = input.fire.held || input.alt_fire.held;
        self.activity = match sighted {
            _ if is_walking => BotActivity::Moving,
            Some(_) if fires || !is_choosing => BotActivity::Attacking,
            _ => BotActivity::Idle,
        };
    }

    fn evaluator<'a>(&'a self, now: &'a BotSituation<'a>, nodes: &'a Nodes) -> NodeEvaluator<'a> {
        NodeEvaluator::new(now, nodes, &self.preferences, self.perception.threats())
    }

    fn node(&self) -> Option<NodeId> {
        if let BotTask::Holding(reservation) = &self.task { Some(reservation.id) } else { None }
    }

    fn cycle(&self) -> Option<&AttackCycle> {
        match &self.task {
            BotTask::Holding(Reservation { phase: ReservationPhase::AtNode(cycle), .. }) => {
                Some(cycle)
            }
            _ => None,
        }
    }

    /// Makes it find its path again in the next tick.
    pub(crate) fn doubt_path(&mut self) {
        let route = match &mut self.task {
            BotTask::Holding(Reservation {
                phase: ReservationPhase::Approaching(route), ..
            }) => Some(route),
            BotTask::Roaming(roam) => roam.route_mut(),
            BotTask::Holding(_) => None,
        };
        route.into_iter().for_each(Route::doubt);
    }

    fn route(&self) -> Option<&Route> {
        match &self.task {
            BotTask::Holding(Reservation {
                phase: ReservationPhase::Approaching(route), ..
            }) => Some(route),
            BotTask::Holding(_) => None,
            BotTask::Roaming(roam) => roam.route(),
        }
    }
}
