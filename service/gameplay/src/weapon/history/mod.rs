//! The recent positions of all actors, to which shots are rewound.

mod packed;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::hitbox::{BlendedBoxes, HitBox, Volume};
use crate::presence::{ActorId, Crowd, Presence};
use crate::saved::{InvalidState, ascends, ensure, ensure_at_most};
use crate::space::DVec3;
use crate::time::{TimeSpan, reached};

/// Samples closer together than this are merged, which bounds a trail's length at any tick rate.
pub const LEAST_SPACING_S: f64 = 0.002;

/// The recent past of all actors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// In the order of the actors' ids.
    trails: Vec<Trail>,
}

/// The actors that a shot can hit.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Where they are now, in the order of their ids.
    pub everyone: &'a Crowd,
    /// Where they were in the recent past.
    pub history: &'a History,
}

/// One actor's past since it last teleported or respawned. It is never empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Trail {
    id: ActorId,
    #[serde(rename = "jumps")]
    teleports: u32,
    /// A ring, oldest first, that stops growing once it spans the time that is kept.
    #[serde(with = "packed")]
    samples: VecDeque<Sample>,
    /// Extrapolates the latest sample, for a body that the engine has yet to move in this tick.
    velocity: DVec3,
    #[serde(default)]
    respawns: u32,
    /// When the actor spawned or respawned, if that was seen. Nothing earlier can hit it.
    #[serde(default)]
    began_s: Option<f64>,
    /// Its teams, each with the time from which it had that. Oldest first.
    #[serde(default)]
    teams: Vec<(f64, Option<Arc<str>>)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Sample {
    time_s: f64,
    feet: DVec3,
    radius_m: f64,
    height_m: f64,
    boxes: Option<Arc<[HitBox]>>,
}

impl History {
    /// Records where everyone is after the movement of the tick that covers `span`, and drops
    /// samples older than `keep_s`. `everyone` must be sorted by id.
    pub fn record(&mut self, everyone: &[Presence], span: TimeSpan, keep_s: f64) {
        // New actors have higher ids than all earlier ones, so those without a trail come last.
        let began_s = (!self.trails.is_empty()).then_some(span.start_s);
        let mut present = everyone.iter().peekable();
        self.trails.retain(|trail| present.next_if(|actor| actor.id == trail.id).is_some());
        self.trails.extend(present.map(|&Presence { id, teleports, respawns, .. }| Trail {
            id,
            teleports,
            respawns,
            samples: VecDeque::new(),
            velocity: DVec3::ZERO,
            began_s,
            teams: Vec::new(),
        }));
        for (trail, actor) in self.trails.iter_mut().zip(everyone) {
            trail.record(actor, span, keep_s);
        }
    }

    /// The memory that a clone keeps alive, at most.
    pub fn size_bytes(&self) -> usize {
        let sample = |it: &Sample| size_of::<Sample>() + it.boxes.as_deref().map_or(0, size_of_val);
        let trail = |it: &Trail| size_of::<Trail>() + it.samples.iter().map(sample).sum::<usize>();
        self.trails.iter().map(trail).sum()
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.trails.clear();
    }

    /// Checks a history that was read from a snapshot.
    pub fn validate(&self, max_actors: usize) -> Result<(), InvalidState> {
        ensure_at_most(self.trails.len(), max_actors, "history")?;
        let ids = self.trails.iter().map(|trail| trail.id);
        ensure(ascends(ids), "history", "it must be in the order of the actors")
    }

    /// An actor's shape at a moment, or its present one if no past is kept. It has none before its
    /// present life, and is not rewound across a teleport.
    pub(super) fn volume_at<'a>(&'a self, actor: &'a Presence, time_s: f64) -> Option<Volume<'a>> {
        let Some(trail) = self.trail(actor.id) else { return Some(actor.volume()) };
        trail.began_s.is_none_or(|began_s| reached(time_s, began_s)).then(|| trail.at(time_s))
    }

    /// An actor with the team that it had at a moment.
    pub(super) fn in_team_at(&self, actor: &Presence, time_s: f64) -> Presence {
        let teams = self.trail(actor.id).map_or(&[][..], |trail| &trail.teams);
        let then = teams.iter().rfind(|(from_s, _)| reached(time_s, *from_s)).or(teams.first());
        Presence { team: then.map_or(&actor.team, |(_, team)| team).clone(), ..actor.clone() }
    }

    pub(super) fn trail(&self, id: ActorId) -> Option<&Trail> {
        let index = self.trails.binary_search_by_key(&id, |trail| trail.id).ok()?;
        Some(&self.trails[index])
    }
}

impl Trail {
    fn record(&mut self, actor: &Presence, span: TimeSpan, keep_s: f64) {
        if self.teams.last().is_none_or(|(_, team)| *team != actor.team) {
            self.teams.push((span.start_s, actor.team.clone()));
        }
        if self.teams.get(1).is_some_and(|(from_s, _)| *from_s < span.start_s - keep_s) {
            self.teams.remove(0);
        }
        let time_s = if actor.before_move { span.start_s } else { span.end_s };
        let samples = &mut self.samples;
        if actor.teleports != self.teleports {
            self.teleports = actor.teleports;
            samples.clear();
        }
        if actor.respawns != self.respawns {
            (self.respawns, self.began_s) = (actor.respawns, Some(span.start_s));
        }
        let mut latest = samples.iter().rev().map(|sample| sample.time_s);
        let (last_s, before_s) = (latest.next(), latest.next());
        if last_s.is_some_and(|last_s| {
            last_s >= time_s || before_s.is_some_and(|before_s| last_s - before_s < LEAST_SPACING_S)
        }) {
            samples.pop_back();
        }
        while samples.get(1).is_some_and(|second| second.time_s < time_s - keep_s) {
            samples.pop_front();
        }
        let Volume { feet, radius_m, height_m, .. } = actor.volume();
        let boxes = actor.hit_boxes.clone();
        samples.push_back(Sample { time_s, feet, radius_m, height_m, boxes });
        self.velocity = if actor.before_move { actor.body.velocity } else { DVec3::ZERO };
    }

    /// The actor's shape at a time, interpolated between samples. A time before the trail's start
    /// gives the first sample.
    pub(super) fn at(&self, time_s: f64) -> Volume<'_> {
        let next = self.samples.partition_point(|sample| sample.time_s < time_s);
        let before = &self.samples[next.saturating_sub(1)];
        let after = self.samples.get(next).unwrap_or(before);
        let step_s = after.time_s - before.time_s;
        let share = if step_s > 0.0 { (time_s - before.time_s) / step_s } else { 0.0 };
        let blend = |from: f64, to: f64| from + (to - from) * share;
        let nearer = if share < 0.5 { before } else { after };
        Volume {
            feet: before.feet.lerp(after.feet, share)
                + self.velocity * (time_s - after.time_s).max(0.0),
            radius_m: blend(before.radius_m, after.radius_m),
            height_m: blend(before.height_m, after.height_m),
            boxes: match (before.boxes.as_deref(), after.boxes.as_deref()) {
                (Some(from), Some(to)) if from.len() == to.len() => {
                    Some(BlendedBoxes { from, to, share })
                }
                _ => nearer.boxes.as_deref().map(BlendedBoxes::fixed),
            },
        }
    }

    /// Whether the trail starts no later than `time_s`.
    pub(super) fn reaches_back_to(&self, time_s: f64) -> bool {
        reached(time_s, self.samples[0].time_s)
    }

    /// The times of the samples after a moment.
    pub(super) fn times_after(&self, time_s: f64) -> impl Iterator<Item = f64> {
        self.samples.iter().map(|sample| sample.time_s).filter(move |later_s| *later_s > time_s)
    }
}
