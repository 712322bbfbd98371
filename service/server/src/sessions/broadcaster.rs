//! Batches a session's ticks into updates for its watchers. It never waits for a watcher.

use std::mem;
use std::sync::Arc;

use defilade_proto::v1::{ActorOutput, ProbeRecord, SessionView, TickResult, WatchUpdate};
use tokio::sync::{broadcast, oneshot};

/// The session time between two updates.
const UPDATE_PERIOD_S: f64 = 0.05;
/// A tolerance, because three ticks of 1/60 s can add up to slightly less than the period.
const ROUNDING_S: f64 = 1e-9;
/// How many updates a watcher may fall behind, beyond those that its connection holds.
const BACKLOG: usize = 64;
/// An update is sent early once it has this many events, so that very short ticks cannot pile them
/// up.
const MAX_EVENTS: usize = 4096;

/// A baseline, and exactly the updates that follow it.
pub(super) struct Subscription {
    pub(super) baseline: Arc<SessionView>,
    pub(super) updates: broadcast::Receiver<Arc<WatchUpdate>>,
}

/// A subscription that has been requested. It fails if the session ends without a view to show.
pub(super) type PendingSubscription = oneshot::Receiver<Subscription>;

/// Each watcher that wants probes holds a clone, so the reference count tells whether any does.
pub(super) type ProbeInterest = Arc<()>;

/// The watchers of one session.
#[derive(Default)]
pub(super) struct Broadcaster {
    /// This is set only while there are subscribers.
    feed: Option<Feed>,
    queue: Vec<oneshot::Sender<Subscription>>,
    pub(super) probe_interest: ProbeInterest,
}

struct Feed {
    updates: broadcast::Sender<Arc<WatchUpdate>>,
    /// The latest tick and time, and the events and names that have not been sent.
    gathered: WatchUpdate,
    /// There have been ticks since the last update.
    has_unsent_ticks: bool,
}

impl Broadcaster {
    /// Whether any watcher is subscribed or waiting to be.
    pub(super) fn is_present(&self) -> bool {
        self.feed.is_some() || self.has_queue()
    }

    pub(super) fn wants_probes(&self) -> bool {
        Arc::strong_count(&self.probe_interest) > 1
    }

    pub(super) fn has_queue(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Requests a subscription, which the next [`Self::catch_up`] provides.
    pub(super) fn queue(&mut self) -> PendingSubscription {
        self.queue.retain(|waiting| !waiting.is_closed());
        let (sender, pending) = oneshot::channel();
        self.queue.push(sender);
        pending
    }

    /// Adds a finished tick to the next update, and sends that if it is due.
    pub(super) fn publish(&mut self, result: &TickResult, probes: Vec<ProbeRecord>) {
        self.feed.take_if(|feed| feed.updates.receiver_count() == 0);
        let Some(feed) = &mut self.feed else { return };
        let period = |time: f64| ((time + ROUNDING_S) / UPDATE_PERIOD_S).floor();
        let before = mem::replace(&mut feed.gathered.time, result.time);
        feed.gathered.tick = result.tick;
        feed.gathered.events.extend_from_slice(&result.events);
        feed.gathered.names.extend_from_slice(&result.names);
        feed.gathered.probes = probes;
        feed.has_unsent_ticks = true;
        if result.time == before
            || period(result.time) > period(before)
            || feed.gathered.events.len() >= MAX_EVENTS
        {
            feed.send(&result.actors);
        }
    }

    /// Brings all watchers up to `view`. Subscribers get their pending update first, and then the
    /// waiting watchers get a baseline. In that order, no new watcher receives an event that its
    /// baseline already includes.
    pub(super) fn catch_up(&mut self, view: Arc<SessionView>) {
        let feed = self.feed.get_or_insert_with(|| Feed {
            updates: broadcast::Sender::new(BACKLOG),
            gathered: WatchUpdate {
                time: view.summary.as_ref().map_or(0.0, |summary| summary.time),
                ..Default::default()
            },
            has_unsent_ticks: false,
        });
        if feed.has_unsent_ticks {
            feed.send(&view.actors);
        }
        for waiting in self.queue.drain(..) {
            waiting
                .send(Subscription { baseline: view.clone(), updates: feed.updates.subscribe() })
                .ok();
        }
    }
}

impl Feed {
    fn send(&mut self, actors: &[ActorOutput]) {
        let next = WatchUpdate { time: self.gathered.time, ..Default::default() };
        let update =
            WatchUpdate { actors: actors.to_vec(), ..mem::replace(&mut self.gathered, next) };
        self.has_unsent_ticks = false;
        // It fails only when the last watcher has just left.
        self.updates.send(Arc::new(update)).ok();
    }
}
