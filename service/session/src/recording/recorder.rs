//! Following a live session. A tick costs a copy of its request, and now and then a snapshot.

use std::collections::VecDeque;
use std::sync::Arc;

use defilade_proto::v1::{Open, Tick, Tuning};
use defilade_world::Mesh;

use super::budget::Budget;
use super::log::Log;
use super::writer::encode_open;
use crate::roster::Member;
use crate::{Limits, Meshes, Session, Snapshot, meshes_added_by};

/// How far back the recent past reaches at least, in session time, if the budget allows.
const RECENT_S: f64 = 60.0;
/// The recent past is dropped a stretch at a time, each with a snapshot to start from. One ends
/// after this long, or when its messages fill their share of the budget.
const STRETCH_S: f64 = 15.0;
const STRETCHES_IN_BUDGET: usize = 6;
/// The log becomes a part at this size or age. That is all that a crash takes from a file.
const PART_BYTES: usize = 16 << 10;
const PART_S: f64 = 1.0;
/// What a snapshot takes for an actor, and for a shape, a pickup or a projectile.
const ACTOR_BYTES: usize = 2 * size_of::<Member>();
const THING_BYTES: usize = 256;

/// A piece of a recording, for a [`Writer`](super::Writer). Clones share it.
#[derive(Clone)]
pub struct Part {
    pub(super) content: Arc<Content>,
    bytes: usize,
}

pub(super) enum Content {
    State {
        snapshot: Snapshot,
        time_s: f64,
        open: Vec<u8>,
        limits: Limits,
    },
    /// The mesh that the next command finds under this hash. Holding it keeps it from expiring.
    Mesh {
        hash: String,
        mesh: Option<Arc<Mesh>>,
    },
    Played(Log),
}

impl Part {
    fn new(content: Content, held_bytes: usize) -> Self {
        Self { content: Arc::new(content), bytes: size_of::<Content>() + held_bytes }
    }

    fn played(log: &Log) -> Self {
        Self::new(Content::Played(log.clone()), log.0.len())
    }

    /// `None` between probe rounds.
    fn state(session: &Session, open: Vec<u8>) -> Option<Self> {
        let (snapshot, time_s, limits) =
            (session.snapshot()?, session.globals.clock.finished_s(), session.globals.limits);
        let bytes = snapshot_bytes(session) + open.len();
        Some(Self::new(Content::State { snapshot, time_s, open, limits }, bytes))
    }

    /// About how much memory it holds.
    pub fn size_bytes(&self) -> usize {
        self.bytes
    }

    fn state_time_s(&self) -> Option<f64> {
        match *self.content {
            Content::State { time_s, .. } => Some(time_s),
            Content::Mesh { .. } | Content::Played(_) => None,
        }
    }
}

/// Keeps a session's recent past within a budget, and can hand out all of it for a file.
///
/// Call [`begin`](Self::begin) before the session sees a message, and then [`accept`](Self::accept)
/// or [`refuse`](Self::refuse). A message that panics gets neither, and stays in the recording.
pub struct Recorder {
    meshes: Arc<dyn Meshes>,
    /// What is not yet a part, and the time at which it began.
    log: Log,
    log_since_s: f64,
    /// Where the unanswered request begins in the log.
    pending: Option<usize>,
    stretch_since_s: f64,
    stretch_bytes: usize,
    /// It begins with a state, unless it is empty.
    recent: VecDeque<Part>,
    recent_bytes: usize,
    budget: Budget,
    /// Whether any message has been accepted.
    has_played: bool,
    /// While the whole session is recorded: the parts that nobody has taken yet.
    untaken: Option<Vec<Part>>,
}

impl Recorder {
    /// Starts on a session that is between ticks. `open` is the message that it has just been
    /// opened with, if it has. With `whole`, every part also waits for [`take`](Self::take).
    pub fn new(
        session: &Session,
        open: Option<&Open>,
        meshes: Arc<dyn Meshes>,
        budget: Budget,
        whole: bool,
    ) -> Self {
        let mut recorder = Self {
            meshes,
            log: Log::default(),
            log_since_s: session.globals.clock.finished_s(),
            pending: None,
            stretch_since_s: session.globals.clock.finished_s(),
            stretch_bytes: 0,
            recent: VecDeque::new(),
            recent_bytes: 0,
            budget,
            has_played: false,
            untaken: whole.then(Vec::new),
        };
        recorder.begin_stretch(session, open.map(encode_open).unwrap_or_default());
        recorder
    }

    /// Notes an encoded `PlayRequest`. `tick` is the one in it, unless it holds answers. `retunes`
    /// are those that the tick begins with, unless it is a repeat and names them itself.
    pub fn begin(&mut self, wire: &[u8], tick: Option<&Tick>, retunes: &[Tuning]) {
        for hash in tick.into_iter().flat_map(meshes_added_by) {
            self.seal();
            let mesh = self.meshes.get(hash);
            self.add(Part::new(Content::Mesh { hash: hash.to_owned(), mesh }, hash.len()));
        }
        self.pending = Some(self.log.0.len());
        self.log.request(wire, retunes);
    }

    /// Forgets the message, which changed nothing.
    pub fn refuse(&mut self) {
        if let Some(start) = self.pending.take() {
            self.log.0.truncate(start);
            self.log.0.shrink_to(2 * PART_BYTES);
        }
    }

    /// Notes the [`hash`](crate::hash) of the encoded `TickResult` or `ProbeBatch` that answered it.
    pub fn accept(&mut self, reply_hash: u64, session: &Session) {
        self.pending = None;
        self.has_played = true;
        self.log.reply(reply_hash);
        let now_s = session.globals.clock.finished_s();
        if self.log.0.len() >= PART_BYTES || now_s - self.log_since_s >= PART_S {
            self.log_since_s = now_s;
            self.seal();
        }
        let share_bytes = self.budget.capacity_bytes() / STRETCHES_IN_BUDGET;
        let is_full = share_bytes > 0 && self.stretch_bytes > share_bytes;
        if session.in_flight.is_none() && (is_full || now_s - self.stretch_since_s >= STRETCH_S) {
            self.begin_stretch(session, Vec::new());
        }
    }

    /// The recent past, up to now. It is empty if the budget cannot hold a snapshot, or has held
    /// nothing of what was played.
    pub fn recent(&self, session: Option<&Session>) -> Vec<Part> {
        let is_play = |part: &Part| matches!(*part.content, Content::Played(_));
        let holds_play = !self.log.0.is_empty() || self.recent.iter().any(is_play);
        if self.recent.is_empty() || self.has_played && !holds_play {
            return Vec::new();
        }
        self.recent.iter().cloned().chain(self.ending(session)).collect()
    }

    /// The parts of the whole recording that have come since the last call.
    pub fn take(&mut self) -> Vec<Part> {
        self.untaken.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The last parts of the whole recording. After this, only the recent past is kept.
    pub fn take_last(&mut self, session: Option<&Session>) -> Vec<Part> {
        let Some(untaken) = self.untaken.take() else { return Vec::new() };
        untaken.into_iter().chain(self.ending(session)).collect()
    }

    /// What a file needs after the parts so far. There is no session after a panic.
    fn ending(&self, session: Option<&Session>) -> impl Iterator<Item = Part> {
        let played = Part::played(&self.log);
        [played].into_iter().chain(session.and_then(|session| Part::state(session, Vec::new())))
    }

    fn begin_stretch(&mut self, session: &Session, open: Vec<u8>) {
        self.seal();
        if let Some(state) = Part::state(session, open) {
            self.add(state);
        }
        (self.stretch_since_s, self.stretch_bytes) = (session.globals.clock.finished_s(), 0);
    }

    fn seal(&mut self) {
        if !self.log.0.is_empty() {
            let part = Part::played(&self.log);
            self.log.0.clear();
            self.log.0.shrink_to(2 * PART_BYTES);
            self.add(part);
        }
    }

    fn add(&mut self, part: Part) {
        self.stretch_bytes += part.bytes;
        if let Some(untaken) = &mut self.untaken {
            untaken.push(part.clone());
        }
        if !self.recent.is_empty() || part.state_time_s().is_some() {
            self.recent_bytes += part.bytes;
            self.recent.push_back(part);
        }
        while !self.budget.try_cover(self.recent_bytes) || self.is_oldest_stretch_stale() {
            let end = self.second_stretch().map_or(self.recent.len(), |(index, _)| index);
            self.recent_bytes -= self.recent.drain(..end).map(|part| part.bytes).sum::<usize>();
        }
    }

    fn is_oldest_stretch_stale(&self) -> bool {
        self.second_stretch().is_some_and(|(_, since_s)| self.log_since_s - since_s >= RECENT_S)
    }

    /// Its index, and the time at which it begins.
    fn second_stretch(&self) -> Option<(usize, f64)> {
        let mut parts = self.recent.iter().enumerate().skip(1);
        parts.find_map(|(index, part)| Some((index, part.state_time_s()?)))
    }
}

/// About what a snapshot holds that it does not share with its session. Counting it exactly would
/// take longer than taking it.
fn snapshot_bytes(session: &Session) -> usize {
    let shapes = session.traces.level().map_or(0, |level| level.shape_count());
    let things = shapes + session.pickups.all().len() + session.combat.projectile_count();
    let actors = session.roster.members().len() * ACTOR_BYTES;
    size_of::<Session>() + actors + things * THING_BYTES + session.presences.history().size_bytes()
}
