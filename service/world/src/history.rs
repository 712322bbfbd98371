//! The recent history of a level, so that shots can be judged against what their shooter saw.

use std::collections::{BTreeMap, VecDeque};

use defilade_gameplay::probe::{Cast, Hit, ObjectId};
use defilade_gameplay::time::ROUNDING_S;
use defilade_gameplay::weapon::LEAST_SPACING_S;
use serde::{Deserialize, Serialize};

use crate::nearest::Nearest;
use crate::object::Object;
use crate::pose::Pose;

/// How long a change is remembered.
const MEMORY_S: f64 = 1.5;

/// The most removed shapes that are remembered.
pub(crate) const MAX_GONE: usize = 1024;

/// The recent changes of a world. A change made between two ticks counts from just after the first.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub(crate) now_s: f64,
    /// The tracks of the objects that were recently added or moved.
    pub(crate) tracks: BTreeMap<ObjectId, Track>,
    /// The removed objects, each with the time at which it went.
    pub(crate) gone: VecDeque<(f64, Object, Track)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Track {
    added_s: Option<f64>,
    /// Times and poses, oldest first. A teleport is two poses with the same time.
    pub(crate) poses: VecDeque<(f64, Pose)>,
}

impl History {
    pub(crate) fn note_added(&mut self, id: ObjectId) {
        // Shapes that are added before the first tick count as having always existed.
        if self.now_s > 0.0 {
            self.tracks.insert(id, Track { added_s: Some(self.now_s), ..Track::default() });
        }
    }

    pub(crate) fn note_removed(&mut self, object: Object) {
        if self.gone.len() == MAX_GONE {
            self.gone.pop_front();
        }
        let track = self.tracks.remove(&object.id).unwrap_or_default();
        self.gone.push_back((self.now_s, object, track));
    }

    /// Notes the move from `from` that an object makes in the coming `dt`.
    pub(crate) fn note_move(&mut self, object: &Object, from: Pose, dt: f64) {
        let (now_s, to) = (self.now_s, object.shape.pose);
        let poses = &mut self.tracks.entry(object.id).or_default().poses;
        if poses.back().is_none_or(|(last_s, _)| *last_s < now_s) {
            poses.push_back((now_s, from));
        } else if poses.iter().nth_back(1).is_some_and(|(at_s, _)| now_s - at_s < LEAST_SPACING_S) {
            poses.pop_back();
        }
        poses.push_back((if object.motion.is_some() { now_s + dt } else { now_s }, to));
        while poses.get(1).is_some_and(|(second_s, _)| *second_s < now_s - MEMORY_S) {
            poses.pop_front();
        }
    }

    /// Whether an object has moved in the last `within_s` seconds.
    pub(crate) fn has_moved(&self, id: ObjectId, within_s: f64) -> bool {
        let last = self.tracks.get(&id).and_then(|track| track.poses.back());
        last.is_some_and(|(time_s, _)| self.now_s - time_s < within_s - ROUNDING_S)
    }

    /// Whether it had also moved in the `within_s` seconds before its last move.
    pub(crate) fn has_moved_again(&self, id: ObjectId, within_s: f64) -> bool {
        let Some(Track { poses, .. }) = self.tracks.get(&id) else { return false };
        let mut latest = poses.iter().rev().skip(1);
        let (Some((start_s, start)), Some((before_s, before))) = (latest.next(), latest.next())
        else {
            return false;
        };
        start != before || start_s - before_s < within_s - ROUNDING_S
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        self.now_s += dt;
        let is_recent = |time_s: f64| time_s >= self.now_s - MEMORY_S;
        self.tracks.retain(|_, track| {
            track.poses.back().map(|(time_s, _)| *time_s).or(track.added_s).is_some_and(is_recent)
        });
        while self.gone.front().is_some_and(|(gone_s, ..)| !is_recent(*gone_s)) {
            self.gone.pop_front();
        }
    }
}

impl Track {
    /// Where a cast met the object at a moment.
    pub(crate) fn cast(&self, object: &Object, cast: Cast, time_s: f64) -> Option<Hit> {
        if self.added_s.is_some_and(|added_s| time_s <= added_s) {
            return None;
        }
        // Transforming the cast to the object's current pose is cheaper than computing a placement
        // for its old one.
        let now = object.shape.pose;
        let then = self.pose_at(time_s).unwrap_or(now);
        let turn = now.rotation * then.rotation.inverse();
        let (origin, direction) = (then.carry(cast.origin, &now), turn * cast.direction);
        let hit = Nearest::on_object(&Cast { origin, direction, ..cast }, object)?;
        Some(Hit { point: now.carry(hit.point, &then), normal: turn.inverse() * hit.normal, ..hit })
    }

    fn pose_at(&self, time_s: f64) -> Option<Pose> {
        let next = self.poses.partition_point(|(at_s, _)| *at_s < time_s);
        let &(from_s, from) = self.poses.get(next.saturating_sub(1))?;
        let Some(&(to_s, to)) = self.poses.get(next).filter(|_| next > 0) else {
            return Some(from);
        };
        let share = (time_s - from_s) / (to_s - from_s);
        let rotation = from.rotation.slerp(to.rotation, share);
        Some(Pose { position: from.position.lerp(to.position, share), rotation })
    }
}
