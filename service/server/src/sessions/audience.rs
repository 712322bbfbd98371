//! The session's side of watching: it gathers ticks into updates, and never waits for a reader.

use std::mem;
use std::sync::Arc;

use defilade_proto::v1::{ActorOutput, ProbeRecord, SessionView, TickResult, WatchUpdate};
use tokio::sync::{broadcast, oneshot};

/// The session time between two updates.
const UPDATE_PERIOD_S: f64 = 0.05;
/// Three ticks of 1/60 s can add up to a hair under the period.
const ROUNDING_S: f64 = 1e-9;
/// How many updates a watcher may fall behind, beyond those that its connection holds.
const BACKLOG: usize = 64;
/// An update leaves early with this many events, so that tiny ticks cannot pile them up.
const MOST_EVENTS: usize = 4096;

/// A baseline, and exactly the updates that follow it.
pub(super) struct Seat {
    pub(super) baseline: Arc<SessionView>,
    pub(super) updates: broadcast::Receiver<Arc<WatchUpdate>>,
}

/// The promise of a seat. It fails if the session ends without a view to show.
pub(super) type Ticket = oneshot::Receiver<Seat>;

/// Each watcher who wants the probes holds a clone, and so they can be counted.
pub(super) type ProbePass = Arc<()>;

/// The watchers of one session.
#[derive(Default)]
pub(super) struct Audience {
    /// There only while someone is seated.
    feed: Option<Feed>,
    queue: Vec<oneshot::Sender<Seat>>,
    pub(super) probe_pass: ProbePass,
}

struct Feed {
    updates: broadcast::Sender<Arc<WatchUpdate>>,
    /// The latest tick and time, and the events and names that have not been sent.
    gathered: WatchUpdate,
    /// There have been ticks since the last update.
    owed: bool,
}

impl Audience {
    /// Whether anyone is seated or waiting.
    pub(super) fn is_present(&self) -> bool {
        self.feed.is_some() || self.has_queue()
    }

    pub(super) fn wants_probes(&self) -> bool {
        Arc::strong_count(&self.probe_pass) > 1
    }

    pub(super) fn has_queue(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Queues for a seat, which the next [`Self::catch_up`] gives.
    pub(super) fn queue(&mut self) -> Ticket {
        self.queue.retain(|waiting| !waiting.is_closed());
        let (seat, ticket) = oneshot::channel();
        self.queue.push(seat);
        ticket
    }

    /// Takes in a finished tick.
    pub(super) fn show(&mut self, result: &TickResult, probes: Vec<ProbeRecord>) {
        self.feed.take_if(|feed| feed.updates.receiver_count() == 0);
        let Some(feed) = &mut self.feed else { return };
        let period = |time: f64| ((time + ROUNDING_S) / UPDATE_PERIOD_S).floor();
        let before = mem::replace(&mut feed.gathered.time, result.time);
        feed.gathered.tick = result.tick;
        feed.gathered.events.extend_from_slice(&result.events);
        feed.gathered.names.extend_from_slice(&result.names);
        feed.gathered.probes = probes;
        feed.owed = true;
        if result.time == before
            || period(result.time) > period(before)
            || feed.gathered.events.len() >= MOST_EVENTS
        {
            feed.send(&result.actors);
        }
    }

    /// Brings everyone to `view`: the seated with an update, and then the queue with a baseline. So
    /// no newcomer gets an event that its baseline already shows.
    pub(super) fn catch_up(&mut self, view: Arc<SessionView>) {
        let feed = self.feed.get_or_insert_with(|| Feed {
            updates: broadcast::Sender::new(BACKLOG),
            gathered: WatchUpdate {
                time: view.summary.as_ref().map_or(0.0, |summary| summary.time),
                ..Default::default()
            },
            owed: false,
        });
        if feed.owed {
            feed.send(&view.actors);
        }
        for waiting in self.queue.drain(..) {
            waiting.send(Seat { baseline: view.clone(), updates: feed.updates.subscribe() }).ok();
        }
    }
}

impl Feed {
    fn send(&mut self, actors: &[ActorOutput]) {
        let next = WatchUpdate { time: self.gathered.time, ..Default::default() };
        let update =
            WatchUpdate { actors: actors.to_vec(), ..mem::replace(&mut self.gathered, next) };
        self.owed = false;
        // It fails only when the last watcher has just left.
        self.updates.send(Arc::new(update)).ok();
    }
}
