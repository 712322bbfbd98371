//! The latest updates, between which the others are drawn.

use std::collections::{BTreeMap, VecDeque};

use defilade_proto::v1::{Event, Participant, PlayerUpdate, SeenActor, SeenShot};
use defilade_session::players::{Channels, unpack_shot};
use defilade_world::Coordinates;

/// All actors at the end of a step, and what happened in it.
struct Moment {
    /// The step's number times its length.
    time_s: f64,
    actors: BTreeMap<u32, Channels>,
    events: Vec<Event>,
    shots: Vec<SeenShot>,
}

pub(crate) struct Timeline {
    coordinates: Coordinates,
    participants: BTreeMap<u32, Participant>,
    /// Oldest first.
    moments: VecDeque<Moment>,
}

impl Timeline {
    pub(crate) fn new(coordinates: Coordinates) -> Self {
        Self { coordinates, participants: BTreeMap::new(), moments: VecDeque::new() }
    }

    /// Adds the update of the step that ends at `time_s`. Returns `None` if it is malformed.
    pub(crate) fn push(&mut self, update: &PlayerUpdate, time_s: f64) -> Option<()> {
        let mut actors = self.moments.back().map(|last| last.actors.clone()).unwrap_or_default();
        for handle in &update.despawned {
            actors.remove(handle);
            self.participants.remove(handle);
        }
        self.participants.extend(update.participants.iter().map(|it| (it.handle, it.clone())));
        let mut changes = update.changes.iter().copied();
        while let Some(handle) = changes.next() {
            actors.entry(handle as u32).or_default().read_changes(&mut changes)?;
        }
        let shots = update.shots.iter().filter_map(|shot| {
            let feet = actors.get(&shot.actor)?.position(self.coordinates);
            Some(unpack_shot(shot, feet, self.coordinates))
        });
        let shots = shots.collect();
        self.moments.push_back(Moment { time_s, actors, events: update.events.clone(), shots });
        Some(())
    }

    /// Moves on to `time_s`, and hands out what happened in the steps that have begun by then.
    pub(crate) fn advance(
        &mut self,
        time_s: f64,
        events: &mut Vec<Event>,
        shots: &mut Vec<SeenShot>,
    ) {
        let passed = self.moments.partition_point(|moment| moment.time_s <= time_s);
        for moment in self.moments.iter_mut().take(passed + 1) {
            events.append(&mut moment.events);
            shots.append(&mut moment.shots);
        }
        self.moments.drain(..passed.saturating_sub(1));
    }

    /// Every actor at the time that it has advanced to, in the order of their handles.
    pub(crate) fn actors_at(&self, time_s: f64) -> Vec<SeenActor> {
        self.participants.keys().map(|handle| self.between(*handle, 0, time_s)).collect()
    }

    /// Every actor as the latest update has it, in the order of their handles.
    pub(crate) fn all_latest(&self) -> Vec<SeenActor> {
        self.participants.keys().map(|handle| self.latest(*handle)).collect()
    }

    /// An actor as the latest update has it.
    pub(crate) fn latest(&self, handle: u32) -> SeenActor {
        self.between(handle, self.moments.len().saturating_sub(2), f64::INFINITY)
    }

    /// An actor at a time between the moment at `index` and the next.
    fn between(&self, handle: u32, index: usize, time_s: f64) -> SeenActor {
        let Some(from) = self.moments.get(index) else { return SeenActor::default() };
        let to = self.moments.get(index + 1).unwrap_or(from);
        let span_s = (to.time_s - from.time_s).max(f64::EPSILON);
        let share = ((time_s - from.time_s) / span_s).clamp(0.0, 1.0);
        let [before, after] =
            [from, to].map(|it| it.actors.get(&handle).copied().unwrap_or_default());
        let seen = match share == 1.0 {
            true => SeenActor {
                velocity: before.blend(&after, share, span_s, self.coordinates).velocity,
                ..after.blend(&after, share, span_s, self.coordinates)
            },
            false => before.blend(&after, share, span_s, self.coordinates),
        };
        let Participant { id, team, .. } =
            self.participants.get(&handle).cloned().unwrap_or_default();
        SeenActor { handle, id, team, ..seen }
    }
}
