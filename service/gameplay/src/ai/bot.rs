//! A bot's decisions: whom to fight, which node to take, and what input that needs.

use serde::{Deserialize, Serialize};

use super::conditions::{Seeker, Tastes};
use super::crowd;
use super::event::{Activity, AiEvent, Emit, Release};
use super::gunnery::{self, Gunnery};
use super::node::{Layers, NodeId};
use super::perception::{Perception, Sighting};
use super::post::{Post, TAP};
use super::roam::{Reconnaissance, Roam};
use super::route::Route;
use super::search::{Examined, Search};
use super::situation::Situation;
use super::table::Nodes;
use super::tenure::{Inspection, Stage, Tenure};
use crate::input::{Input, View};
use crate::presence::ActorId;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, heading};

/// A bot without a node looks for one this often.
const SEARCH_INTERVAL_S: f64 = 0.5;

/// How long a bot avoids a node that it has left. The longer time is for a node that was
/// unreachable or had no view, which is unlikely to change soon.
const DRIVEN_OFF_S: f64 = 1.0;
const FAILED_S: f64 = 8.0;

/// Controls an actor in place of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    pub(super) perception: Perception,
    pub(super) tastes: Tastes,
    gunnery: Gunnery,
    task: Task,
    search: Option<Search>,
    next_search_s: f64,
    /// How many searches it has finished. It seeds the random choices of each search.
    searches: u64,
    /// The node that it held when it was last reset. The next tick releases it.
    abandoned: Option<NodeId>,
    activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Task {
    Roaming(Roam),
    Holding(Tenure),
}

/// The results of one tick's probes.
struct Findings {
    sightings: Option<Vec<Sighting>>,
    examined: Option<Examined>,
    inspection: Inspection,
    reconnaissance: Reconnaissance,
    aside: Option<DVec3>,
}

impl Bot {
    /// A bot that fights `targets`, from the nodes of these layers.
    pub fn new(targets: Vec<ActorId>, layers: Layers) -> Self {
        let mut bot = Self {
            perception: Perception::default(),
            tastes: Tastes::new(layers),
            gunnery: Gunnery::default(),
            task: Task::Roaming(Roam::default()),
            search: None,
            next_search_s: 0.0,
            searches: 0,
            abandoned: None,
            activity: Activity::Idle,
        };
        bot.set_targets(targets);
        bot
    }

    /// Sets the actors that it fights. If the list is empty, it fights the enemies that it sees.
    pub fn set_targets(&mut self, mut targets: Vec<ActorId>) {
        targets.sort_unstable();
        targets.dedup();
        self.perception.name(targets);
    }

    /// What it is doing.
    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// The actor that it fights.
    pub fn target(&self) -> Option<ActorId> {
        self.gunnery.target_id()
    }

    /// The corners that it has yet to pass.
    pub fn path(&self) -> impl Iterator<Item = DVec3> {
        self.route().into_iter().flat_map(Route::corners)
    }

    /// Drops its plans and what it has seen, as after a death or a teleport.
    pub fn start_afresh(&mut self) {
        self.perception.forget_all();
        self.abandoned = self.node().or(self.abandoned);
        (self.task, self.search, self.next_search_s) = (Task::Roaming(Roam::default()), None, 0.0);
        self.tastes = Tastes::new(self.tastes.layers);
    }

    /// Sets `input` for this tick. If a probe is pending, nothing changes and nothing is emitted.
    pub fn think(
        &mut self,
        now: &Situation,
        nodes: &mut Nodes,
        probes: &mut dyn Probes,
        input: &mut Input,
        emit: Emit,
    ) -> Result<(), Pending> {
        let findings = now.me.alive.then(|| self.sense(now, nodes, probes)).transpose()?;
        let (activity, target) = (self.activity, self.target());
        *input = Input::looking(input.heading(&now.me.body));
        match findings {
            Some(findings) => self.decide(findings, now, nodes, input, emit),
            None => {
                self.start_afresh();
                (self.gunnery, self.abandoned, self.activity) = Default::default();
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
        now: &Situation,
        nodes: &Nodes,
        probes: &mut dyn Probes,
    ) -> Result<Findings, Pending> {
        let sightings = self.perception.look(now, probes);
        let examined = self.search.as_ref().map(|it| it.examine(&self.seeker(now, nodes), probes));
        let walking = self.route().and_then(|route| route.leg(now));
        let aside = self.post().is_none().then(|| crowd::give_way(walking, now, probes));
        let (mut inspection, mut reconnaissance) = Default::default();
        match &self.task {
            Task::Holding(tenure) => inspection = tenure.inspect(&self.perception, now, probes)?,
            Task::Roaming(roam) => reconnaissance = roam.reconnoitre(&self.gunnery, now, probes)?,
        }
        Ok(Findings {
            sightings: sightings?,
            examined: examined.transpose()?,
            inspection,
            reconnaissance,
            aside: aside.transpose()?.flatten(),
        })
    }

    fn decide(
        &mut self,
        found: Findings,
        now: &Situation,
        nodes: &mut Nodes,
        input: &mut Input,
        emit: Emit,
    ) {
        self.perception.update(found.sightings, now);
        self.gunnery.choose(self.perception.contacts(), now);
        let has_attacked_long_enough = |since_s| now.is_past(since_s + now.settings.attack_min_s);
        if self.gunnery.sighted_s.is_some_and(has_attacked_long_enough) {
            self.tastes.needs_view = false;
        }

        if self.abandoned.take().is_some_and(|id| nodes.held_by(now.me.id) == Some(id)) {
            nodes.release(now.me.id, Release::Command, emit);
        }
        if let Err(why) = self.keep_node(found.inspection, now, nodes) {
            self.give_up(why, now, nodes, emit);
        }
        self.look_for_node(found.examined, now, nodes, emit);
        let movement = match &mut self.task {
            Task::Holding(tenure) => tenure.walk(self.searches, now),
            Task::Roaming(roam) => {
                Ok(roam.advance(found.reconnaissance, &mut self.perception, &self.gunnery, now))
            }
        };
        let movement = movement.unwrap_or_else(|why| {
            self.give_up(why, now, nodes, emit);
            DVec3::ZERO
        });
        if let Task::Holding(Tenure { node, shelter, stage: Stage::Posted(post), .. }) =
            &mut self.task
        {
            self.activity = post.fight(node, *shelter, &self.gunnery, input, now);
        } else {
            self.fight_in_the_open(movement, found.aside, input, now);
        }
        gunnery::reload(self.activity != Activity::Attacking, input, now);
    }

    /// Checks that its node is still usable. If the host has reserved or released a node for it, it
    /// switches to that first.
    fn keep_node(
        &mut self,
        found: Inspection,
        now: &Situation,
        nodes: &Nodes,
    ) -> Result<(), Release> {
        let held = nodes.held_by(now.me.id);
        if held != self.node() {
            self.search = None;
            self.task = match held.and_then(|id| Some((id, nodes.get(id)?))) {
                Some((id, node)) => Task::Holding(Tenure::new(id, *node, None, now)),
                None => Task::Roaming(Roam::default()),
            };
            return Ok(());
        }
        let Task::Holding(tenure) = &mut self.task else { return Ok(()) };
        if found.was_made() {
            tenure.check_threats(&Seeker::new(
                now,
                nodes,
                &self.tastes,
                self.perception.threats(),
            ))?;
        }
        tenure.take_in(found, now)
    }

    fn give_up(&mut self, why: Release, now: &Situation, nodes: &mut Nodes, emit: Emit) {
        let away_s = match why {
            Release::ViewBlocked | Release::Unreachable => FAILED_S,
            _ => DRIVEN_OFF_S,
        };
        let given_up = self.node().map(|id| (id, now.now_s + away_s));
        self.tastes.given_up.retain(|(_, until_s)| !now.is_past(*until_s));
        self.tastes.given_up.extend(given_up);
        self.tastes.needs_view = why == Release::ViewBlocked;
        nodes.release(now.me.id, why, emit);
        (self.task, self.next_search_s) = (Task::Roaming(Roam::default()), 0.0);
    }

    fn look_for_node(
        &mut self,
        examined: Option<Examined>,
        now: &Situation,
        nodes: &mut Nodes,
        emit: Emit,
    ) {
        let Some((mut search, examined)) = self.search.take().zip(examined) else {
            let is_due = match &self.task {
                Task::Roaming(_) => now.is_past(self.next_search_s),
                Task::Holding(_) => self.post().is_some_and(Post::is_done),
            };
            if is_due && self.target().is_some() {
                self.search = Some(Search::start(&self.seeker(now, nodes)));
            }
            return;
        };
        search.advance(examined, now);
        if !search.is_finished(now) {
            self.search = Some(search);
            return;
        }
        (self.searches, self.next_search_s) =
            (self.searches.wrapping_add(1), now.next_beat_s(SEARCH_INTERVAL_S));
        let picked = search.pick(&self.seeker(now, nodes), self.searches);
        if let Some((id, node, way)) = picked
            && nodes.reserve(id, now.me.id, emit).is_ok()
        {
            self.task = Task::Holding(Tenure::new(id, node, Some(way), now));
        } else if let Task::Holding(Tenure { node, stage: Stage::Posted(post), .. }) =
            &mut self.task
        {
            *post = post.again(node, self.searches, now);
        }
    }

    fn fight_in_the_open(
        &mut self,
        movement: DVec3,
        aside: Option<DVec3>,
        input: &mut Input,
        now: &Situation,
    ) {
        let is_walking = self.node().is_some() || self.path().next().is_some();
        // It does not count as attacking during its first search, since that may yet send it to a
        // node.
        let is_choosing = self.search.is_some() && self.next_search_s == 0.0;
        let sighted = self.gunnery.target.filter(|_| self.gunnery.sighted_s.is_some());
        let distance_m = sighted.map(|target| target.threat.position.distance(now.feet()));
        input.movement = crowd::swerved(movement, aside);
        match heading(movement) {
            Some(ahead) if sighted.is_none() => input.view = View::Along(ahead),
            _ => self.gunnery.watch(input, now),
        }
        if distance_m.is_some_and(|it| !is_walking || it < now.settings.fire_on_the_move_m) {
            self.gunnery.attack(None, input, now);
        }
        if now.cover.kind.is_sticky() {
            input.cover = TAP;
        }
        let fires = input.fire.held || input.alt_fire.held;
        self.activity = match sighted {
            _ if is_walking => Activity::Moving,
            Some(_) if fires || !is_choosing => Activity::Attacking,
            _ => Activity::Idle,
        };
    }

    fn seeker<'a>(&'a self, now: &'a Situation<'a>, nodes: &'a Nodes) -> Seeker<'a> {
        Seeker::new(now, nodes, &self.tastes, self.perception.threats())
    }

    fn node(&self) -> Option<NodeId> {
        if let Task::Holding(tenure) = &self.task { Some(tenure.id) } else { None }
    }

    fn post(&self) -> Option<&Post> {
        match &self.task {
            Task::Holding(Tenure { stage: Stage::Posted(post), .. }) => Some(post),
            _ => None,
        }
    }

    fn route(&self) -> Option<&Route> {
        match &self.task {
            Task::Holding(Tenure { stage: Stage::Approaching(route), .. }) => Some(route),
            Task::Holding(_) => None,
            Task::Roaming(roam) => roam.route(),
        }
    }
}
