//! A bot's tick: it senses, decides what to do, and works out the input for that.

use serde::{Deserialize, Serialize};

use super::attack_cycle::TAP;
use super::avoidance;
use super::battlefield::Role;
use super::behaviour::{Action, Intent, Mind, Motive, Rests, WIND_UP_S};
use super::conditions::{NodePreferences, RejectionCounts, RejectionKind};
use super::contact::Report;
use super::errand::{Errand, Gait, Outcome, Trip};
use super::event::{AiEvent, BotActivity, Emit, Release};
use super::fight::{FightSenses, FightTask};
use super::node::{Layers, NodeId};
use super::order::{Area, Order, OrderEnd};
use super::path::Path;
use super::perception::Perception;
use super::ranges::Ranges;
use super::route::Route;
use super::search::NodeSearch;
use super::sight::Sighting;
use super::situation::BotSituation;
use super::table::Nodes;
use super::targeting::{self, Targeting};
use crate::cover::CoverPhase;
use crate::input::{Button, Input, View};
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, heading};

/// Behaviours that take many probes try to start this often.
const PLAN_INTERVAL_S: f64 = 0.6;

/// A bot stops sprinting this far before a corner, so that it can take that.
const BRAKING_M: f64 = 3.0;

/// A bot fires back from beyond its preferred range at one who has lately done it this much damage.
const RETURN_FIRE: f64 = 20.0;

/// Ground that moves faster than this is not on the navmesh.
const RIDING_M_S: f64 = 0.01;

/// Controls an actor in place of a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    pub(super) perception: Perception,
    #[serde(rename = "tastes")]
    pub(super) preferences: NodePreferences,
    #[serde(rename = "gunnery")]
    pub(super) targeting: Targeting,
    pub(super) task: FightTask,
    pub(super) search: Option<NodeSearch>,
    pub(super) next_search_s: f64,
    /// What its latest search rejected, if that left it without a node.
    #[serde(default, skip_serializing_if = "RejectionCounts::is_empty")]
    pub(super) rejected: RejectionCounts,
    /// How many searches it has finished. It seeds the random choices of each search.
    pub(super) searches: u64,
    /// The node that it held when it was last reset. The next tick releases it.
    abandoned: Option<NodeId>,
    pub(super) activity: BotActivity,
    #[serde(default)]
    plan: Plan,
}

/// What a bot is told to do, and what it has decided to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Plan {
    order: Option<Order>,
    intent: Intent,
    /// The walk of an intent to go somewhere.
    errand: Option<Errand>,
    rests: Rests,
    next_plan_s: f64,
    /// Whom most of its squad fire at.
    squad_target: Option<ActorId>,
    /// It stands on something that moves, where no path holds.
    is_riding: bool,
    /// What its output gives as the reason.
    motive: Motive,
    is_suppressed: bool,
}

/// The results of one tick's probes.
struct Senses {
    sightings: Option<Vec<Sighting>>,
    is_riding: bool,
    /// The move input, if it rides.
    careful_step: DVec3,
    fight: FightSenses,
    errand_path: Option<Path>,
    aside: Option<DVec3>,
}

impl Bot {
    /// A bot that fights `targets`, from the nodes of these layers.
    pub fn new(targets: Vec<ActorId>, layers: Layers) -> Self {
        let mut bot = Self { preferences: NodePreferences::new(layers), ..Self::default() };
        bot.set_targets(targets);
        bot
    }

    /// Sets the actors that it fights. If the list is empty, it fights the enemies that it notices.
    pub fn set_targets(&mut self, mut targets: Vec<ActorId>) {
        targets.sort_unstable();
        targets.dedup();
        self.perception.set_named_targets(targets);
    }

    /// Gives it an order, or none, in place of the last.
    pub fn set_order(&mut self, order: Option<Order>, emit: Emit) {
        self.end_order(OrderEnd::Replaced, emit);
        self.perception.quarry = if let Some(Order::Assault(id)) = order { Some(id) } else { None };
        // A grenade that is let go half way would fly anywhere.
        let throw = Some(self.plan.intent).filter(|it| it.motive == Some(Motive::Throwing));
        self.plan = Plan {
            order,
            intent: throw.unwrap_or_default(),
            is_riding: self.plan.is_riding,
            ..Plan::default()
        };
    }

    /// The order that it is carrying out.
    pub fn order(&self) -> Option<&Order> {
        self.plan.order.as_ref()
    }

    /// What it is doing.
    pub fn activity(&self) -> BotActivity {
        self.activity
    }

    /// Why it does that.
    pub fn motive(&self) -> Motive {
        self.plan.motive
    }

    /// Whether near misses spoil its aim.
    pub fn is_suppressed(&self) -> bool {
        self.plan.is_suppressed
    }

    /// The actor that it fights.
    pub fn target(&self) -> Option<ActorId> {
        self.targeting.target_id()
    }

    /// While it has a target and no node: how many nodes its latest search rejected for each reason.
    pub fn rejected_nodes(&self) -> impl Iterator<Item = (RejectionKind, u32)> {
        let lacks_node = self.node().is_none() && self.target().is_some();
        self.rejected.iter().filter(move |_| lacks_node)
    }

    /// The corners that it has yet to pass.
    pub fn path(&self) -> impl Iterator<Item = DVec3> {
        self.route().into_iter().flat_map(Route::corners)
    }

    /// Tells it that `attacker` has hurt it.
    pub fn feel(&mut self, attacker: &Presence, amount: f64, now_s: f64) {
        self.perception.feel(attacker, amount, now_s);
    }

    /// Whether the node that its actor holds is one that the host has reserved, however lately.
    pub fn is_posted_at(&self, held: Option<NodeId>) -> bool {
        held.is_some() && (self.is_posted() || ![self.node(), self.abandoned].contains(&held))
    }

    /// What it tells its team.
    pub(crate) fn report(&self) -> Option<Report> {
        self.perception.report
    }

    /// Its part in a squad.
    pub(crate) fn role(&self, now_s: f64) -> Role {
        let (motive, rests) = (self.plan.motive, &self.plan.rests);
        let has_thrown = motive == Motive::Throwing || rests.has(Motive::Throwing, now_s);
        Role { motive, target: self.target().filter(|_| self.targeting.has_shot()), has_thrown }
    }

    /// Drops its plans and what it has seen, as after a death or a teleport. Its order stands.
    pub fn reset(&mut self) {
        self.perception.forget_all();
        self.abandoned = self.node().or(self.abandoned);
        (self.task, self.search, self.next_search_s, self.rejected) = Default::default();
        self.preferences = NodePreferences::new(self.preferences.layers);
        self.plan = Plan { order: self.plan.order.take(), ..Plan::default() };
    }

    /// Makes it find its path again in the next tick.
    pub(crate) fn doubt_path(&mut self) {
        let errand = self.plan.errand.as_mut().map(|errand| &mut errand.route);
        errand.or(self.task.route_mut()).into_iter().for_each(Route::doubt);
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
        let (activity, target) = (self.activity, self.target());
        let idle = Input::looking(input.heading(&now.me.body));
        if now.me.is_up() {
            let sightings = self.perception.look(now, probes);
            let intent = self.decide(&self.situated(now, Action::default()), nodes, probes)?;
            let now = &self.situated(now, intent.action);
            let senses = self.sense(sightings, &intent, now, nodes, probes)?;
            *input = idle;
            self.act(intent, senses, now, nodes, input, emit);
        } else {
            *input = idle;
            self.reset();
            // One who is only downed must not keep a node from its team.
            nodes.release(now.me.id, Release::Died, emit);
            (self.targeting, self.abandoned, self.activity) = Default::default();
        }
        if self.target() != target {
            emit(AiEvent::TargetChanged(self.target()));
        }
        if self.activity != activity {
            emit(AiEvent::ActivityChanged { from: activity, to: self.activity });
        }
        Ok(())
    }

    /// The situation, with the limits that an action sets.
    pub(super) fn situated<'a>(&self, now: &BotSituation<'a>, action: Action) -> BotSituation<'a> {
        let area = if let Action::Fight(area) = action { area } else { None };
        let is_in_reach = |area: Area| {
            let target = self.targeting.target.map(|it| it.threat.position.distance(area.centre));
            target.is_none_or(|distance_m| {
                distance_m <= area.radius_m + Ranges::working(now).wanted_m
            })
        };
        let can_close = area.is_none_or(is_in_reach)
            && !self.is_posted()
            && !self.plan.is_riding
            && !self.task.cannot_close(now);
        let ranges = match action {
            Action::Go(_) => Ranges::working(now),
            // It cannot get near enough, so it fires at all that it can reach.
            _ if !can_close => now.ranges,
            _ if area.is_some() => Ranges::working(now),
            _ if self.targeting.target.is_some_and(|it| it.harm >= RETURN_FIRE) => {
                let preferred = Ranges::preferred(now);
                Ranges { far_m: preferred.far_m.max(Ranges::working(now).far_m), ..preferred }
            }
            _ => Ranges::preferred(now),
        };
        BotSituation {
            ranges,
            area,
            may_walk: now.may_walk
                && !self.plan.is_riding
                && !matches!(action, Action::Stand | Action::Suppress),
            holds_node: self.node().is_some(),
            is_suppressed: self.perception.is_suppressed(now),
            gives_covering_fire: action == Action::Suppress,
            squad_target: self.plan.squad_target,
            ..*now
        }
    }

    fn decide(
        &self,
        now: &BotSituation,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Intent, Pending> {
        let mind = Mind {
            now,
            perception: &self.perception,
            targeting: &self.targeting,
            order: self.order(),
            is_posted: self.is_posted_at(nodes.held_by(now.me.id)),
            intent: &self.plan.intent,
            has_flanked: self.plan.rests.has(Motive::Flanking, now.now_s),
            may_plan: now.is_past(self.plan.next_plan_s),
        };
        mind.decide(&self.plan.rests, probes)
    }

    /// Runs the probes that are due. None depends on another's answer, so all are asked before any
    /// `Pending` is returned, and an engine answers them in the same round.
    fn sense(
        &self,
        sightings: Result<Option<Vec<Sighting>>, Pending>,
        intent: &Intent,
        now: &BotSituation,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Senses, Pending> {
        let is_riding = match self.perception.is_look_due(now) && now.me.body.grounded {
            true => is_on_moving_ground(now, probes),
            false => Ok(self.plan.is_riding),
        };
        let walking = self.route().filter(|_| now.may_walk).and_then(|route| route.leg(now));
        let aside =
            self.cycle().is_none().then(|| avoidance::avoidance_direction(walking, now, probes));
        let goal =
            if let Action::Go(trip) = intent.action { Some(trip.goal) } else { self.path().next() };
        let careful_step =
            goal.filter(|_| self.plan.is_riding).map(|it| avoidance::careful_step(it, now, probes));
        let (mut fight, mut errand_path) = Default::default();
        match intent.action {
            Action::Go(trip) => {
                let errand =
                    self.plan.errand.as_ref().filter(|_| intent.motive == self.plan.intent.motive);
                errand_path = errand.unwrap_or(&Errand::new(now)).sense(&trip, now, probes)?;
            }
            Action::Interact => {}
            _ => fight = self.sense_fight(now, nodes, probes)?,
        }
        Ok(Senses {
            sightings: sightings?,
            is_riding: is_riding?,
            careful_step: careful_step.transpose()?.unwrap_or_default(),
            fight,
            errand_path,
            aside: aside.transpose()?.flatten(),
        })
    }

    fn act(
        &mut self,
        intent: Intent,
        sensed: Senses,
        now: &BotSituation,
        nodes: &mut Nodes,
        input: &mut Input,
        emit: Emit,
    ) {
        self.take_in(sensed.sightings, now);
        self.adopt(intent, now);
        if self.abandoned.take().is_some_and(|id| nodes.held_by(now.me.id) == Some(id)) {
            nodes.release(now.me.id, Release::Command, emit);
        }
        match intent.action {
            Action::Fight(_) | Action::Stand | Action::Suppress => {
                self.fight(sensed.fight, sensed.aside, now, nodes, input, emit)
            }
            Action::Throw(direction) => {
                self.fight(sensed.fight, sensed.aside, now, nodes, input, emit);
                let throw = Button { held: !now.is_past(intent.since_s + WIND_UP_S), presses: 0 };
                let movement = avoidance::with_avoidance(DVec3::ZERO, sensed.aside);
                *input = Input { throw, movement, ..Input::looking(direction) };
                self.activity = BotActivity::Attacking;
            }
            Action::Go(trip) => {
                self.leave_fight(nodes, now, emit);
                if let Err(outcome) = self.go(&trip, sensed.errand_path, sensed.aside, input, now) {
                    self.end_trip(outcome, now, emit);
                }
            }
            Action::Interact => {
                self.leave_fight(nodes, now, emit);
                (input.interact.held, input.crouch, self.activity) =
                    (true, true, BotActivity::Idle);
            }
        }
        if let Some(way) = self.route().and_then(Route::vault) {
            *input = vault(way, now);
        } else {
            targeting::reload(self.activity != BotActivity::Attacking, input, now);
        }
        if let Some(target) = self.target().filter(|_| input.fire.held || input.alt_fire.held) {
            self.perception.note_shot_at(target, now);
        }
        if self.order().is_some_and(|order| order.has_lapsed(now)) {
            self.end_order(OrderEnd::Done, emit);
        }
        if sensed.is_riding && self.cycle().is_none() {
            (input.movement, input.sprint) = (sensed.careful_step, false);
        }
        self.plan.motive = intent.motive.unwrap_or_else(|| self.motive_of_fight(now));
        (self.plan.is_riding, self.plan.is_suppressed) = (sensed.is_riding, now.is_suppressed);
    }

    /// Updates what it knows, and picks its target.
    fn take_in(&mut self, sightings: Option<Vec<Sighting>>, now: &BotSituation) {
        let (target, is_hiding) = (self.target(), self.activity == BotActivity::Hiding);
        let is_after_it =
            matches!(self.plan.motive, Motive::NoLineOfFire | Motive::Flanking | Motive::Closing);
        self.perception.keep_in_mind(is_hiding, target.filter(|_| is_after_it), now);
        self.perception.update(sightings, now);
        self.targeting.choose(&self.perception, is_hiding, now);
        self.perception.tell_team(self.targeting.target, now);
    }

    fn adopt(&mut self, intent: Intent, now: &BotSituation) {
        let plan = &mut self.plan;
        if intent.motive != plan.intent.motive {
            plan.rests.start(plan.intent.motive, now);
        }
        if intent.motive != plan.intent.motive || !matches!(intent.action, Action::Go(_)) {
            plan.errand = None;
        }
        plan.intent = intent;
        if now.is_past(plan.next_plan_s) {
            plan.next_plan_s = now.next_due_s(PLAN_INTERVAL_S);
            let leader =
                now.squad().filter(|(_, role)| role.target.is_some()).min_by_key(|(id, _)| *id);
            plan.squad_target = leader.and_then(|(_, role)| role.target);
        }
    }

    fn go(
        &mut self,
        trip: &Trip,
        path: Option<Path>,
        aside: Option<DVec3>,
        input: &mut Input,
        now: &BotSituation,
    ) -> Result<(), Outcome> {
        let movement =
            self.plan.errand.get_or_insert_with(|| Errand::new(now)).advance(path, trip, now);
        input.movement = avoidance::with_avoidance(movement.unwrap_or_default(), aside);
        if trip.gait == Gait::Fighting && self.targeting.has_shot() {
            self.targeting.watch(input, now);
            self.targeting.attack(None, input, now);
        } else if let Some(ahead) = heading(input.movement) {
            let leg = self.route().and_then(|route| route.leg(now));
            input.view = View::Along(ahead);
            input.sprint =
                trip.gait == Gait::Sprinting && leg.is_some_and(|it| it.remaining_m > BRAKING_M);
        }
        if now.cover.kind.is_sticky() {
            input.cover = TAP;
        }
        self.activity = BotActivity::Moving;
        movement.map(drop)
    }

    fn end_trip(&mut self, outcome: Outcome, now: &BotSituation, emit: Emit) {
        let Plan { intent, errand, rests, order, .. } = &mut self.plan;
        let motive = std::mem::take(intent).motive;
        *errand = None;
        rests.start(motive, now);
        let order = order.as_mut().filter(|_| motive == Some(Motive::Order));
        if let Some(end) = order.and_then(|order| order.after_trip(outcome)) {
            self.end_order(end, emit);
        }
    }

    fn end_order(&mut self, end: OrderEnd, emit: Emit) {
        self.perception.quarry = None;
        if self.plan.order.take().is_some() {
            emit(AiEvent::OrderEnded(end));
        }
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.plan.errand.as_ref().map(|errand| &errand.route).or(self.task.route())
    }
}

fn is_on_moving_ground(now: &BotSituation, probes: &mut dyn Probes) -> Result<bool, Pending> {
    let radius_m = now.radius_m() * 0.9;
    let down = Cast::ray(Purpose::Cover, now.feet() + UP * 2.0 * radius_m, -UP, 2.0 * radius_m);
    Ok(probes.cast(down.with_radius(radius_m))?.is_some_and(|it| it.velocity.length() > RIDING_M_S))
}

/// The input with which a player would vault the low cover just ahead.
fn vault(way: DVec3, now: &BotSituation) -> Input {
    let ahead = Input { movement: way, ..Input::looking(way) };
    match now.cover.phase {
        _ if now.cover.drive.guided => ahead,
        CoverPhase::Cover => Input { jump: TAP, ..ahead },
        CoverPhase::Normal if now.cover_settings.sprint_vault && now.may_sprint => {
            Input { sprint: true, jump: if now.cover.sprint { TAP } else { ahead.jump }, ..ahead }
        }
        CoverPhase::Normal => Input { camera: Some(now.waist()), cover: TAP, ..ahead },
        _ => ahead,
    }
}
