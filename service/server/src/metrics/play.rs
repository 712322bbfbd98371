//! The series about what happens in the matches.

use defilade_gameplay::state::{Action, Id};
use defilade_proto::v1::{
    AiActivity, AimPose, CoverPhase, CoverReason, PermissionResult, ReleaseReason, ShotReason,
    State, StateCause, VitalSignal,
};
use prometheus::{
    Counter, Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry,
};

use super::family::{ByEnum, labels};
use super::{ActorCounts, register, variants};

/// The label for any state or action that is not built in. One shared label keeps the number of
/// series bounded.
const CUSTOM: &str = "custom";
/// The `action` of a denied request for a state.
pub(super) const STATE_REQUEST: &str = "state_request";

const COVER_BUCKETS_S: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0];
const REWIND_BUCKETS_S: [f64; 10] = [0.0, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0];

pub(crate) struct PlayMetrics {
    by_phase: ByEnum<IntGauge>,
    by_state: ByEnum<IntGauge>,
    by_signal: ByEnum<IntGauge>,
    by_activity: ByEnum<IntGauge>,
    nodes_held: IntGauge,
    /// Indexed first by whether the cover is sticky, and then by whether it is low.
    pub(super) cover_entries: [[IntCounter; 2]; 2],
    pub(super) cover_exits: ByEnum<IntCounter>,
    pub(super) cover_refusals: ByEnum<IntCounter>,
    pub(super) cover_duration: Histogram,
    pub(super) aim_poses: ByEnum<IntCounter>,
    pub(super) corners: IntCounter,
    pub(super) vaults: IntCounter,
    pub(super) state_entries: ByEnum<IntCounter>,
    pub(super) transitions: ByEnum<IntCounter>,
    denials: Vec<(&'static str, ByEnum<IntCounter>)>,
    pub(super) shots: IntCounter,
    pub(super) damage: Counter,
    pub(super) kills: IntCounter,
    pub(super) downs: IntCounter,
    pub(super) revivals: IntCounter,
    pub(super) respawns: IntCounter,
    pub(super) blasts: IntCounter,
    pub(super) shapes_broken: IntCounter,
    /// Indexed by whether the query found anything.
    pub(super) queries: [IntCounter; 2],
    pub(super) claims_accepted: IntCounter,
    pub(super) pellets_confirmed: IntCounter,
    /// Each counts rounds or pellets, whichever its reason is about.
    pub(super) rejections: ByEnum<IntCounter>,
    pub(super) rewind: Histogram,
    pub(super) node_reservations: IntCounter,
    pub(super) node_releases: ByEnum<IntCounter>,
}

impl PlayMetrics {
    pub(super) fn new(registry: &Registry) -> Self {
        let counter = |name, help| register(registry, IntCounter::new(name, help));
        let family = |name, help, labels: &[&str]| {
            register(registry, IntCounterVec::new(Opts::new(name, help), labels))
        };
        let counters = |name, help, label, values: &[String]| {
            ByEnum::new(&family(name, help, &[label]), &[], values)
        };
        let gauges = |name, help, label, values: &[String]| {
            let family = register(registry, IntGaugeVec::new(Opts::new(name, help), &[label]));
            ByEnum::new(&family, &[], values)
        };
        let histogram = |name, help, buckets: &[f64]| {
            let options = HistogramOpts::new(name, help).buckets(buckets.to_vec());
            register(registry, Histogram::with_opts(options))
        };
        let states = &[labels(State::as_str_name), vec![CUSTOM.to_owned()]].concat();
        // Without `none` and `permitted`, which come first.
        let reasons = &labels(CoverReason::as_str_name)[1..];
        let results = &labels(PermissionResult::as_str_name)[1..];
        let poses = &labels(AimPose::as_str_name)[1..];
        let entries =
            family("cover_entries_total", "Times that cover was taken.", &["kind", "height"]);
        let denials = family(
            "action_denials_total",
            "Actions that were tried or asked about, and denied.",
            &["action", "result"],
        );
        let actions = Action::BUILT_IN.iter().copied().chain([STATE_REQUEST, CUSTOM]);
        let lives = family(
            "life_events_total",
            "Actors killed, downed, revived and respawned.",
            &["event"],
        );
        let queries = family(
            "level_queries_total",
            "Casts, paths and places that hosts asked for.",
            &["answer"],
        );
        let claims = family("claims_total", "Claimed rounds judged.", &["verdict"]);
        let pellets = family(
            "claimed_pellets_total",
            "Pellets of accepted claims that named a target.",
            &["verdict"],
        );
        let rejection = |(reason, label): (ShotReason, String)| match reason {
            ShotReason::Occluded | ShotReason::NoHit => pellets.with_label_values(&[label]),
            _ => claims.with_label_values(&[label]),
        };
        Self {
            by_phase: gauges(
                "actors_by_cover_phase",
                "Actors, by how far they are in taking cover.",
                "phase",
                &labels(CoverPhase::as_str_name),
            ),
            by_state: gauges("actors_by_state", "Actors, by their state.", "state", states),
            by_signal: gauges(
                "actors_by_vital_signal",
                "Actors, by the band of their heart rate.",
                "signal",
                &labels(VitalSignal::as_str_name),
            ),
            by_activity: gauges(
                "bots",
                "Bots, by what they are up to.",
                "activity",
                &labels(AiActivity::as_str_name),
            ),
            nodes_held: register(
                registry,
                IntGauge::new("nodes_held", "Cover nodes that bots hold."),
            ),
            cover_entries: ["soft", "sticky"].map(|kind| {
                ["high", "low"].map(|height| entries.with_label_values(&[kind, height]))
            }),
            cover_exits: counters(
                "cover_exits_total",
                "Times that cover was left or lost.",
                "reason",
                reasons,
            ),
            cover_refusals: counters(
                "cover_refusals_total",
                "Cover, runs, corners and vaults refused. A repeat of an actor's last reason is not counted.",
                "reason",
                reasons,
            ),
            cover_duration: histogram(
                "cover_duration_seconds",
                "Game time from taking cover to leaving it.",
                &COVER_BUCKETS_S,
            ),
            aim_poses: counters("aim_poses_total", "Poses taken to aim from cover.", "pose", poses),
            corners: counter("corner_turns_total", "Corners turned in cover."),
            vaults: counter("vaults_total", "Vaults begun."),
            state_entries: counters(
                "state_entries_total",
                "Changes of state, by the new one.",
                "state",
                states,
            ),
            transitions: counters(
                "state_transitions_total",
                "Changes of state, by their cause.",
                "cause",
                &labels(StateCause::as_str_name),
            ),
            denials: actions
                .map(|action| (action, ByEnum::new(&denials, &[action], results)))
                .collect(),
            shots: counter(
                "shots_total",
                "Rounds fired, the claimed ones that were traced included.",
            ),
            damage: register(registry, Counter::new("damage_points_total", "Damage dealt.")),
            kills: lives.with_label_values(&["killed"]),
            downs: lives.with_label_values(&["downed"]),
            revivals: lives.with_label_values(&["revived"]),
            respawns: lives.with_label_values(&["respawned"]),
            blasts: counter("blasts_total", "Blasts of grenades, rockets and commands."),
            shapes_broken: counter("shapes_broken_total", "Shapes that lost all their health."),
            queries: ["nothing", "found"].map(|answer| queries.with_label_values(&[answer])),
            claims_accepted: claims.with_label_values(&["accepted"]),
            pellets_confirmed: pellets.with_label_values(&["confirmed"]),
            rejections: variants().zip(labels(ShotReason::as_str_name)).map(rejection).collect(),
            rewind: histogram(
                "rewind_depth_seconds",
                "How far into the past the world was put to judge a claimed round.",
                &REWIND_BUCKETS_S,
            ),
            node_reservations: counter("node_reservations_total", "Cover nodes taken."),
            node_releases: counters(
                "node_releases_total",
                "Cover nodes given up.",
                "reason",
                &labels(ReleaseReason::as_str_name),
            ),
        }
    }

    /// `result` is a `PermissionResult`. One that permits is not counted.
    pub(super) fn count_denial(&self, action: &str, result: i32) {
        let known = self.denials.iter().find(|(name, _)| name.eq_ignore_ascii_case(action));
        if let Some((_, results)) = known.or(self.denials.last()) {
            results.count(result - 1);
        }
    }

    pub(super) fn set_gauges(&self, actors: &ActorCounts) {
        let all = [
            (&self.by_phase, &actors.phases),
            (&self.by_state, &actors.states),
            (&self.by_signal, &actors.signals),
            (&self.by_activity, &actors.activities),
        ];
        for (gauges, counts) in all {
            for (number, gauge) in gauges.iter() {
                gauge.set(counts.get(&number).copied().unwrap_or_default());
            }
        }
        self.nodes_held.set(actors.nodes_held);
    }
}

impl ByEnum<IntCounter> {
    pub(super) fn count(&self, number: i32) {
        self.get(number).into_iter().for_each(IntCounter::inc);
    }
}
