//! Updates the gameplay metrics from each tick's result.

use std::collections::BTreeMap;

use defilade_proto::v1::WeaponSlot;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{ActorOutput, CoverReason, Event, ShotReason, State, TickResult};
use defilade_session::Session;

use super::play::{PlayMetrics, STATE_REQUEST};

/// The number of the series that counts all states which a tuning has added.
const CUSTOM_STATE: i32 = State::CustomAction as i32 + 1;

/// One session's actors as of its latest tick, in the order of their handles.
#[derive(Default)]
pub(crate) struct ActorTracker(Vec<LastOutput>);

/// An actor's latest output. The `i32` fields hold the values of the Protobuf enums.
#[derive(Clone, Copy, Default)]
struct LastOutput {
    handle: u32,
    phase: i32,
    reason: i32,
    state: i32,
    signal: i32,
    activity: i32,
    holds_node: bool,
    /// When the actor took cover, in session time.
    in_cover_since_s: Option<f64>,
}

/// Counts of actors, for one session or for all. Each map is keyed by the value of a Protobuf enum.
#[derive(Default)]
pub(crate) struct ActorCounts {
    pub(super) phases: BTreeMap<i32, i64>,
    pub(super) states: BTreeMap<i32, i64>,
    pub(super) signals: BTreeMap<i32, i64>,
    pub(super) activities: BTreeMap<i32, i64>,
    pub(super) nodes_held: i64,
}

impl ActorCounts {
    pub(crate) fn add(&mut self, other: &Self) {
        for (totals, counts) in [
            (&mut self.phases, &other.phases),
            (&mut self.states, &other.states),
            (&mut self.signals, &other.signals),
            (&mut self.activities, &other.activities),
        ] {
            for (&number, count) in counts {
                *totals.entry(number).or_default() += count;
            }
        }
        self.nodes_held += other.nodes_held;
    }
}

impl ActorTracker {
    pub(crate) fn actor_counts(&self) -> ActorCounts {
        let mut count = ActorCounts::default();
        for actor in &self.0 {
            *count.phases.entry(actor.phase).or_default() += 1;
            *count.states.entry(actor.state.min(CUSTOM_STATE)).or_default() += 1;
            *count.signals.entry(actor.signal).or_default() += 1;
            *count.activities.entry(actor.activity).or_default() += 1;
            count.nodes_held += i64::from(actor.holds_node);
        }
        count
    }

    /// Counts the tick that `session` has just played.
    pub(crate) fn count(&mut self, result: &TickResult, session: &Session, metrics: &PlayMetrics) {
        let handles = || result.actors.iter().map(|actor| actor.handle);
        if !handles().eq(self.0.iter().map(|last| last.handle)) {
            let known = |handle| self.index_of(handle).map(|index| self.0[index]);
            let last =
                |handle| known(handle).unwrap_or(LastOutput { handle, ..LastOutput::default() });
            self.0 = handles().map(last).collect();
        }
        let counter = TickCounter { result, session, metrics };
        for event in &result.events {
            let index = self.index_of(event.actor);
            counter.event(
                event,
                index.map(|index| EventActor {
                    last: &mut self.0[index],
                    output: &result.actors[index],
                }),
            );
        }
        self.0.iter_mut().zip(&result.actors).for_each(|(last, actor)| counter.output(actor, last));
    }

    fn index_of(&self, handle: u32) -> Option<usize> {
        self.0.binary_search_by_key(&handle, |last| last.handle).ok()
    }
}

/// The actor that an event is about.
struct EventActor<'a> {
    last: &'a mut LastOutput,
    output: &'a ActorOutput,
}

/// Counts the events and outputs of one tick.
struct TickCounter<'a> {
    result: &'a TickResult,
    session: &'a Session,
    metrics: &'a PlayMetrics,
}

impl TickCounter<'_> {
    /// The series of cover's reasons and poses leave out `none`, so their numbers are one less.
    fn event(&self, event: &Event, actor: Option<EventActor>) {
        let (metrics, now_s) = (self.metrics, self.result.time);
        let Some(kind) = &event.kind else { return };
        match kind {
            Kind::CoverEntered(cover) => {
                metrics.cover_entries[usize::from(cover.sticky)][usize::from(cover.low)].inc();
                actor.into_iter().for_each(|actor| actor.last.in_cover_since_s = Some(now_s));
            }
            Kind::CoverLeft(left) => {
                metrics.cover_exits.count(left.reason - 1);
                let Some(EventActor { last, .. }) = actor else { return };
                // The actor's output repeats this reason. Noting it here keeps it from also being
                // counted as a refusal.
                last.reason = left.reason;
                if let Some(since_s) = last.in_cover_since_s.take() {
                    metrics.cover_duration.observe(now_s - since_s);
                }
            }
            Kind::AimPoseChanged(change) => metrics.aim_poses.count(change.to - 1),
            Kind::CornerTurned(_) => metrics.corners.inc(),
            Kind::VaultReady(_) => metrics.vaults.inc(),
            Kind::StateChanged(change) => {
                metrics.state_entries.count(change.to);
                metrics.transitions.count(change.cause);
            }
            Kind::StateChangeDenied(denied) => metrics.count_denial(STATE_REQUEST, denied.result),
            Kind::ActionChecked(checked) => metrics.count_denial(&checked.action, checked.result),
            Kind::FireRefused(refused) if refused.reason() == ShotReason::NotPermitted => {
                let action = match refused.slot() {
                    WeaponSlot::Throw => "Action.Throwable.Aim",
                    WeaponSlot::Melee => "Action.Weapon.Melee",
                    _ => "Action.Weapon.Fire",
                };
                self.denial(event.actor, action);
            }
            Kind::ShotFired(shot) => {
                metrics.shots.inc();
                if actor.and_then(|actor| actor.output.weapon.as_ref()?.claims).is_some() {
                    metrics.claims_accepted.inc();
                    metrics.rewind.observe(shot.rewind);
                }
            }
            Kind::Damage(damage) => metrics.damage.inc_by(damage.amount),
            Kind::Killed(_) => metrics.kills.inc(),
            Kind::Downed(_) => metrics.downs.inc(),
            Kind::Revived(_) => metrics.revivals.inc(),
            Kind::Respawned(_) => metrics.respawns.inc(),
            Kind::Exploded(_) => metrics.blasts.inc(),
            Kind::ShapeBroken(_) => metrics.shapes_broken.inc(),
            Kind::QueryAnswered(answer) => metrics.queries[usize::from(answer.found)].inc(),
            Kind::ShotConfirmed(_) => metrics.pellets_confirmed.inc(),
            Kind::ShotRejected(rejected) => metrics.rejections.count(rejected.reason),
            Kind::NodeReserved(_) => metrics.node_reservations.inc(),
            Kind::NodeReleased(released) => metrics.node_releases.count(released.reason),
            _ => {}
        }
    }

    fn output(&self, actor: &ActorOutput, last: &mut LastOutput) {
        if let Some(cover) = &actor.cover {
            if cover.reason != last.reason {
                self.metrics.cover_refusals.count(cover.reason - 1);
                if cover.reason() == CoverReason::NotPermitted {
                    self.denial(actor.handle, "Action.Hide.Enter");
                }
            }
            (last.phase, last.reason) = (cover.phase, cover.reason);
        }
        if let Some(state) = &actor.state {
            (last.state, last.signal) = (state.current, state.vital_signal);
        }
        (last.activity, last.holds_node) =
            actor.ai.as_ref().map_or((0, false), |ai| (ai.activity, ai.node != 0));
    }

    /// Counts a denied action. Cover and weapons report only that it was not permitted, so the
    /// session is asked for the reason.
    fn denial(&self, handle: u32, action: &str) {
        let actor = self.session.actor_id(handle);
        if let Some(no) = actor.and_then(|id| self.session.check_permission(id, action).ok()) {
            self.metrics.count_denial(action, no.result);
        }
    }
}
