//! The match as one Join stream tells of it.

use std::sync::Arc;

use defilade_proto::v1::{
    Controls, Name, PlayerBaseline, PlayerFrame, PlayerInput, PlayerStats, PlayerUpdate, Refusal,
    RefusalCode,
};
use defilade_session::coordinates_in;
use defilade_session::players::{MeshStore, Predictor};
use defilade_world::Coordinates;

use crate::clock::{Caution, Clock};
use crate::own::{Moment, OwnActor};
use crate::timeline::Timeline;

/// The others are shown this much later than their updates need, for a frame that comes early.
const MARGIN_S: f64 = 0.005;
/// No session has a higher tick rate.
const MOST_TICK_RATE: u32 = 240;

/// Times here are a number of steps times their length, unless they say otherwise.
pub(crate) struct Game {
    handle: u32,
    coordinates: Coordinates,
    step_s: f64,
    own: OwnActor,
    timeline: Timeline,
    /// The clock of the others, and what it has reached.
    clock: Clock,
    seen_s: f64,
    /// The step of the latest update.
    pub(crate) step: u32,
    /// What to add to a time here for the session's time. It is 0 but for rounding, unless the session
    /// began from a snapshot.
    epoch_s: f64,
    /// On the caller's clock.
    last_frame_s: f64,
    bulletin: String,
    /// What the next frame hands out.
    names: Vec<Name>,
    baseline: Option<PlayerBaseline>,
}

impl Game {
    /// Starts from the first update of a stream.
    pub(crate) fn new(
        first: PlayerUpdate,
        meshes: &Arc<MeshStore>,
        now_s: f64,
    ) -> Result<Self, Refusal> {
        let baseline = first.baseline.as_ref().ok_or_else(|| malformed("baseline"))?;
        let coordinates =
            coordinates_in(baseline.coordinates()).ok_or_else(|| malformed("coordinates"))?;
        let tick_rate = baseline.multiplayer.unwrap_or_default().tick_rate;
        if !(1..=MOST_TICK_RATE).contains(&tick_rate) {
            return Err(malformed("tick_rate"));
        }
        let step_s = 1.0 / f64::from(tick_rate);
        let predictor = baseline.predicts.then(|| Predictor::new(&first, meshes)).transpose()?;
        let time_s = f64::from(first.step) * step_s;
        let mut game = Self {
            handle: baseline.handle,
            coordinates,
            step_s,
            own: OwnActor::new(&first, predictor, coordinates, step_s, now_s),
            timeline: Timeline::new(coordinates),
            clock: Clock::new(Caution::Late, now_s - time_s, step_s),
            seen_s: time_s,
            step: first.step,
            epoch_s: 0.0,
            last_frame_s: now_s,
            bulletin: String::new(),
            names: Vec::new(),
            baseline: None,
        };
        game.follow(&first, now_s)?;
        game.keep(first);
        Ok(game)
    }

    pub(crate) fn handle_update(
        &mut self,
        update: PlayerUpdate,
        meshes: &Arc<MeshStore>,
        now_s: f64,
        stats: &mut PlayerStats,
    ) -> Result<(), Refusal> {
        if update.step <= self.step {
            return Err(malformed("step"));
        }
        self.follow(&update, now_s)?;
        stats.corrected_by += self.own.handle_update(&update, meshes)?;
        stats.corrections += u64::from(!update.correction.is_empty() && update.tuning.is_empty());
        self.keep(update);
        Ok(())
    }

    /// Keeps what the frames hand out of an update.
    fn keep(&mut self, mut update: PlayerUpdate) {
        if let Some(baseline) = update.baseline {
            self.baseline = Some(PlayerBaseline { world: Vec::new(), ..baseline });
            self.bulletin.clear();
        }
        if let Some(bulletin) = update.bulletin {
            self.bulletin = bulletin.text;
        }
        self.names.append(&mut update.names);
    }

    /// Brings the other actors and their clock up to an update.
    fn follow(&mut self, update: &PlayerUpdate, now_s: f64) -> Result<(), Refusal> {
        if update.baseline.is_some() {
            self.timeline = Timeline::new(self.coordinates);
        }
        let time_s = f64::from(update.step) * self.step_s;
        (self.step, self.epoch_s) = (update.step, update.time - time_s);
        // A step can be shown from its start only once its end is known.
        self.clock.add_sample(now_s - time_s + self.step_s + MARGIN_S);
        self.timeline.push(update, time_s).ok_or_else(|| malformed("changes"))?;
        self.own.follow_others(&self.timeline, update.time);
        Ok(())
    }

    /// Fills in a frame. Returns the inputs to send.
    pub(crate) fn advance(
        &mut self,
        controls: Controls,
        now_s: f64,
        frame: &mut PlayerFrame,
    ) -> Vec<PlayerInput> {
        let elapsed_s = (now_s - std::mem::replace(&mut self.last_frame_s, now_s)).max(0.0);
        if let Some(jump_s) = self.clock.follow(elapsed_s) {
            // The session has stood still or rushed on, which holds for the inputs too.
            self.own.clock.shift(jump_s);
        }
        let latest_s = f64::from(self.step) * self.step_s;
        self.seen_s = (now_s - self.clock.offset_s()).max(self.seen_s).min(latest_s);
        self.timeline.advance(self.seen_s, &mut frame.events, &mut frame.shots);
        frame.actors = self.timeline.actors_at(self.seen_s);
        if let Some(own) = frame.actors.iter_mut().find(|actor| actor.handle == self.handle) {
            *own = self.timeline.latest(self.handle);
        }
        (frame.handle, frame.seen_time) = (self.handle, self.seen_s + self.epoch_s);
        (frame.names, frame.baseline) = (std::mem::take(&mut self.names), self.baseline.take());
        frame.bulletin.clone_from(&self.bulletin);
        let moment = Moment { now_s, elapsed_s, seen_s: frame.seen_time };
        let inputs = self.own.advance(controls, moment, frame);
        frame.time = self.own.time_s + self.epoch_s;
        let stats = frame.stats.get_or_insert_default();
        (stats.lead, stats.delay) = (self.own.time_s - latest_s, latest_s - self.seen_s);
        inputs
    }
}

pub(crate) fn malformed(field: &str) -> Refusal {
    Refusal::new(RefusalCode::Invalid, field, "", "it is missing or malformed")
}
