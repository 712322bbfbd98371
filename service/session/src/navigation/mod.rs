//! The navmeshes and the generated cover nodes of a level.
//!
//! Collision changes at once, and navigation follows [`DELAY_S`] of game time later. That leaves the
//! time to work it out on another thread, as a [`Job`]. No result depends on where or when that runs.

mod change;
mod client;
mod job;
mod saved;

use std::sync::Arc;

use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::space::DVec3;
use defilade_gameplay::time::reached;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{Refusal, RefusalCode};
use defilade_world::nav::{Navmesh, TooLarge, Walker};
use defilade_world::nodes::NodeSettings;
use defilade_world::{Layout, Mesh, Plan, SurveyCache};

pub use self::change::Change;
pub use self::job::Job;
pub(crate) use self::saved::SavedNavigation;
use crate::level::{HostedLevel, LevelNodes};

/// How long navigation takes to follow a change. Less would make a match wait for its jobs, and more
/// would let bots walk into a new wall for longer.
const DELAY_S: f64 = 0.25;

/// The most sizes of body that get a navmesh. Any further one uses the most similar of those.
const MAX_WALKERS: usize = 8;

/// Where bodies can walk in a level, and where they find cover.
pub struct Navigation {
    present: Job,
    pending: Option<PendingJob>,
    /// What nodes are found with under the present tuning, if the level generates any.
    node_settings: Option<Arc<NodeSettings>>,
    /// The world's `layout_revision` at which the latest plan was found to have its layout.
    compared_at: Option<u64>,
}

struct PendingJob {
    job: Job,
    /// The game time since it was planned.
    waited_s: f64,
    is_handed_out: bool,
}

impl PendingJob {
    fn is_due(&self) -> bool {
        reached(self.waited_s, DELAY_S)
    }
}

/// How the paths of one body are found.
#[derive(Clone, Copy)]
pub(crate) struct Paths<'a> {
    /// It is `None` if the session has no level.
    pub(crate) navigation: Option<&'a Navigation>,
    pub(crate) walker: Walker,
}

impl Paths<'_> {
    /// For what walks nowhere, such as projectiles.
    pub(crate) fn none() -> Self {
        Self { navigation: None, walker: Walker::default() }
    }

    pub(crate) fn find(&self, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        self.navigation?.path(self.walker, from, to)
    }
}

impl Navigation {
    /// For a level as it is now, and for the actors whose `profiles` are given. Nothing is worked out
    /// until it is needed.
    pub fn new(
        level: &HostedLevel,
        tuning: &Tuning,
        profiles: impl Iterator<Item = ProfileId>,
        cache: Arc<SurveyCache>,
    ) -> Self {
        let node_settings = node_settings(level, tuning);
        let plan = Plan {
            layout: Layout::of(level.world()),
            walkers: walkers(&[], tuning, profiles),
            nodes: node_settings.clone(),
            max_tiles: level.limits().max_navmesh_tiles,
        };
        Self { present: Job::new(plan, cache), pending: None, node_settings, compared_at: None }
    }

    /// Call it after each change of the tuning.
    pub fn retune(&mut self, level: &HostedLevel, tuning: &Tuning) {
        self.node_settings = node_settings(level, tuning);
    }

    /// Lets `dt` seconds pass, after the level has. If the level, the tuning or the sizes of the
    /// actors have changed, this plans the next job. What changes during a job waits for the next.
    pub fn advance(
        &mut self,
        dt: f64,
        level: &HostedLevel,
        tuning: &Tuning,
        profiles: impl Iterator<Item = ProfileId>,
    ) {
        if let Some(pending) = &mut self.pending {
            pending.waited_s += dt;
            return;
        }
        let (plan, revision) = (self.present.plan(), level.world().layout_revision());
        let may_differ = std::mem::replace(&mut self.compared_at, revision) != revision;
        let layout = (may_differ || revision.is_none()).then(|| plan.layout.updated(level.world()));
        let (layout, walkers) = (layout.flatten(), walkers(&plan.walkers, tuning, profiles));
        if layout.is_some() || walkers != plan.walkers || !is_same(&self.node_settings, &plan.nodes)
        {
            let layout = layout.unwrap_or_else(|| plan.layout.clone());
            let plan = Plan { layout, walkers, nodes: self.node_settings.clone(), ..*plan };
            let job = self.present.followed_by(plan);
            self.pending = Some(PendingJob { job, waited_s: dt, is_handed_out: false });
        } else {
            // Equal settings are made the same ones, which are quicker to compare.
            self.node_settings.clone_from(&plan.nodes);
        }
    }

    /// Begins a tick. If the pending job is due, its result takes effect.
    pub fn take_due_change(&mut self) -> Option<Change> {
        let job = self.pending.take_if(|pending| pending.is_due())?.job;
        let before = std::mem::replace(&mut self.present, job);
        Some(Change::between(before.plan(), self.present.plan()))
    }

    /// The pending job, the first time that it is asked for.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        let pending = self.pending.as_mut()?;
        (!std::mem::replace(&mut pending.is_handed_out, true)).then(|| pending.job.clone())
    }

    /// The job whose result the next tick may need, unless that is done.
    pub(crate) fn awaited_job(&self) -> Option<Job> {
        let due = self.pending.as_ref().filter(|pending| pending.is_due());
        Some(due.map_or(&self.present, |it| &it.job)).filter(|job| !job.is_done()).cloned()
    }

    /// Works out what is in effect now, and returns what keeps any body from having a navmesh.
    pub(crate) fn prepare(&self) -> Result<(), Refusal> {
        let (survey, count) = (self.present.survey(|_, _| {}), self.present.plan().walkers.len());
        (0..count).try_for_each(|it| survey.navmesh(it).map(drop)).map_err(|it| self.refusal(it))
    }

    /// The navmesh for the tuning's own profile. If it has to be baked, `progress` is told how many
    /// tiles are done, and how many there are.
    pub fn navmesh(&self, progress: impl FnMut(usize, usize)) -> Result<&Navmesh, Refusal> {
        self.present.survey(progress).navmesh(0).map_err(|error| self.refusal(error))
    }

    pub(crate) fn has_shapes(&self) -> bool {
        !self.present.plan().layout.is_empty()
    }

    /// The body of the tuning's own profile.
    fn usual_walker(&self) -> Walker {
        self.present.plan().walkers[0]
    }

    /// The smallest body with a navmesh that is at least as large as `walker`.
    pub(crate) fn walker_that_holds(&self, walker: Walker) -> Option<Walker> {
        let holds = |it: &&Walker| it.radius_m >= walker.radius_m && it.height_m >= walker.height_m;
        let all = self.present.plan().walkers.iter().filter(holds);
        all.min_by(|a, b| a.radius_m.total_cmp(&b.radius_m).then(a.height_m.total_cmp(&b.height_m)))
            .copied()
    }

    /// A [path](defilade_gameplay::probe::Probes::path) on the navmesh that fits `walker` best.
    fn path(&self, walker: Walker, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        let misfit = |other: &Walker| {
            let size_m = (other.radius_m - walker.radius_m).abs() * 4.0
                + (other.height_m - walker.height_m).abs();
            (size_m, *other != walker)
        };
        let misfits = self.present.plan().walkers.iter().map(misfit).enumerate();
        let (index, _) =
            misfits.min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        Some(self.present.survey(|_, _| {}).navmesh(index).ok()?.path(from, to))
    }

    /// The nodes that the level brings now: the empties of its meshes, and the generated ones if it
    /// asks for those. While nothing changes, it is the same `Arc`.
    pub fn nodes(&self, level: &mut HostedLevel) -> Result<LevelNodes, Refusal> {
        if self.present.plan().nodes.is_none() {
            return level.nodes_with(None);
        }
        self.navmesh(|_, _| {})?;
        level.nodes_with(self.present.survey(|_, _| {}).nodes().map(|found| &found.nodes))
    }

    /// The meshes that it holds. The level may have let go of some.
    pub(crate) fn meshes(&self) -> impl Iterator<Item = &Arc<Mesh>> {
        let jobs = [&self.present].into_iter().chain(self.pending.as_ref().map(|it| &it.job));
        jobs.flat_map(|job| job.plan().layout.meshes())
    }

    fn refusal(&self, error: TooLarge) -> Refusal {
        let nodes =
            if self.present.plan().nodes.is_some() { " and no generated nodes" } else { "" };
        let rule = format!("{error}, the limit `--max-navmesh-tiles`; it has no navigation{nodes}");
        Refusal::new(RefusalCode::Limit, "level", "", rule)
    }
}

fn is_same(one: &Option<Arc<NodeSettings>>, other: &Option<Arc<NodeSettings>>) -> bool {
    one.as_ref().map(Arc::as_ptr) == other.as_ref().map(Arc::as_ptr) || one == other
}

fn node_settings(level: &HostedLevel, tuning: &Tuning) -> Option<Arc<NodeSettings>> {
    let profile = tuning.profile(ProfileId::default());
    level.generates_nodes().then(|| Arc::new(NodeSettings::new(&profile.body, &profile.cover)))
}

/// The bodies that need a navmesh: that of the tuning's own profile, and those of the actors. One
/// that is `known` stays for as long as any profile has it, since its actors may come back.
fn walkers(
    known: &[Walker],
    tuning: &Tuning,
    profiles: impl Iterator<Item = ProfileId>,
) -> Vec<Walker> {
    let of = |profile| Walker::from(&tuning.profile(profile).body);
    let mut all = vec![of(ProfileId::default())];
    let kept =
        known.iter().copied().filter(|known| tuning.profile_ids().any(|it| of(it) == *known));
    for walker in kept.chain(profiles.filter(|it| *it != ProfileId::default()).map(of)) {
        if all.len() < MAX_WALKERS && !all.contains(&walker) {
            all.push(walker);
        }
    }
    all
}
