//! One task for each resumable session, which checkpoints it off the tick path.

use std::io;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use defilade_proto::v1::CloseReason;
use tokio::sync::{Notify, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Capture;
use crate::lock;
use crate::service::Service;
use crate::sessions::{Live, Running};
use crate::store::{self, Claim, PATIENCE, Slot, Store, Verdict};

/// A session that does not change still holds its record after this many periods, and so learns
/// that it has been taken over.
const PERIODS_PER_RENEWAL: u32 = 5;

/// What a session's keeper and its host know of each other.
#[derive(Default)]
pub(crate) struct Durability {
    tick: AtomicU64,
    /// In which both checkpoints that `tick` rests on were written or read.
    epoch: AtomicU64,
    is_behind: AtomicBool,
    hurry: Notify,
    hurried: Notify,
    /// Held by whoever waits for `hurried`, so that nobody takes an earlier checkpoint for theirs.
    hurrying: tokio::sync::Mutex<()>,
    /// Cancelled when the keeper has done the last thing that it will do in the store.
    settled: CancellationToken,
}

impl Durability {
    /// The older checkpoint's tick. That of an earlier epoch does not count: the host may have been
    /// to another replica since, whose copy has put older checkpoints in the slots.
    pub(crate) fn tick(&self, epoch: u64) -> u64 {
        let is_current = self.epoch.load(Ordering::Acquire) == epoch;
        if is_current { self.tick.load(Ordering::Relaxed) } else { 0 }
    }

    /// Whether the store is failing to take new checkpoints.
    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind.load(Ordering::Relaxed)
    }

    /// Has a checkpoint written now, and waits for it as long as a client may be kept waiting.
    pub(crate) async fn checkpoint_now(&self) {
        let checkpoint = async {
            let _turn = self.hurrying.lock().await;
            let written = self.hurried.notified();
            self.hurry.notify_one();
            written.await;
        };
        timeout(PATIENCE, checkpoint).await.ok();
    }

    /// Waits, as long as a client may be kept waiting, until an ended session's id is free.
    pub(crate) async fn settle(&self) {
        timeout(PATIENCE, self.settled.cancelled()).await.ok();
    }
}

/// The way to the thread on which the keepers run.
pub(crate) struct Keepers {
    hire: mpsc::UnboundedSender<Keeper>,
    hired: Mutex<Option<mpsc::UnboundedReceiver<Keeper>>>,
    handed_over: CancellationToken,
}

impl Keepers {
    pub(crate) fn new() -> Self {
        let (hire, hired) = mpsc::unbounded_channel();
        Self { hire, hired: Mutex::new(Some(hired)), handed_over: CancellationToken::new() }
    }

    /// Keeps a session from now on. `restored` is the slot and the tick that it came from.
    pub(super) fn keep(
        &self,
        service: &Arc<Service>,
        live: &Arc<Live>,
        claim: Claim,
        restored: Option<(Slot, u64)>,
    ) {
        let (Some(store), Some(durability)) = (service.store.clone(), live.durability.clone())
        else {
            return;
        };
        let keeper = Keeper {
            service: service.clone(),
            store,
            live: live.clone(),
            durability,
            newest: restored.map(|(slot, tick)| Saved { slot, tick, epoch: claim.epoch }),
            claim,
            saved_changes: restored.map(|_| 0),
            held_at: Instant::now(),
        };
        // After a shutdown nobody is left to take it.
        self.hire.send(keeper).ok();
    }

    /// Runs the keepers until each has handed its session over in a shutdown.
    pub(crate) async fn run(&self, stopping: &CancellationToken) {
        let _done = self.handed_over.drop_guard_ref();
        let Some(mut hired) = lock(&self.hired).take() else { return };
        let mut keepers = JoinSet::new();
        loop {
            tokio::select! {
                biased;
                Some(_) = keepers.join_next() => {}
                Some(keeper) = hired.recv() => drop(keepers.spawn(keeper.run())),
                () = stopping.cancelled() => break,
            }
        }
        while keepers.join_next().await.is_some() {}
    }

    /// Resolves when [`Self::run`] has.
    pub(crate) async fn handed_over(&self) {
        self.handed_over.cancelled().await;
    }
}

struct Keeper {
    service: Arc<Service>,
    store: Arc<dyn Store>,
    live: Arc<Live>,
    durability: Arc<Durability>,
    claim: Claim,
    /// The latest sound checkpoint. The next goes into the other slot.
    newest: Option<Saved>,
    saved_changes: Option<u64>,
    held_at: Instant,
}

#[derive(Clone, Copy)]
struct Saved {
    slot: Slot,
    tick: u64,
    epoch: u64,
}

impl Keeper {
    async fn run(mut self) {
        let (service, durability) = (self.service.clone(), self.durability.clone());
        let _settled = durability.settled.drop_guard_ref();
        let reason = loop {
            let is_hurried = tokio::select! {
                biased;
                reason = self.live.ended() => break reason,
                () = service.stopping.cancelled() => break self.hand_over().await,
                () = durability.hurry.notified() => true,
                () = sleep(service.limits.checkpoint_interval) => false,
            };
            self.checkpoint().await;
            if is_hurried {
                durability.hurried.notify_waiters();
            }
        };
        if matches!(reason, CloseReason::Host | CloseReason::Admin | CloseReason::Expired)
            && let Err(error) = self.store.remove(self.live.id(), Some(&self.claim())).await
        {
            tracing::warn!(session = self.live.id(), %error, "its record is left to expire");
        }
    }

    /// Stops the session at the end of a tick and saves it, so that its host has nothing to repeat.
    async fn hand_over(&mut self) -> CloseReason {
        let (service, live) = (self.service.clone(), self.live.clone());
        service.sessions.guard(&live, Running::leave).ok();
        self.checkpoint().await;
        service.sessions.end(&live, CloseReason::Shutdown)
    }

    /// Saves the session if it has changed, and otherwise keeps its record from expiring.
    async fn checkpoint(&mut self) {
        let limits = self.service.limits;
        let capture = self.capture().await;
        let renewal =
            (limits.checkpoint_interval * PERIODS_PER_RENEWAL).min(limits.keep_lost_session / 4);
        if capture.is_none() && self.held_at.elapsed() < renewal {
            return;
        }
        let (claim, started) = (self.claim(), Instant::now());
        let slot = self.newest.map_or(0, |newest| 1 - newest.slot);
        let saved = capture.as_ref().map(|capture| (capture.rest.tick, capture.changes));
        let verdict = {
            let mut holding = pin!(self.hold(&claim, slot, capture));
            match timeout(limits.checkpoint_interval.max(PATIENCE), &mut holding).await {
                Ok(verdict) => verdict,
                Err(_) => {
                    self.fall_behind(&"the store is slow");
                    holding.await
                }
            }
        };
        match verdict {
            Ok(verdict @ (Verdict::New | Verdict::Held)) => {
                self.held_at = started;
                if verdict == Verdict::New {
                    (self.newest, self.saved_changes) = (None, None);
                }
                if let Some((tick, changes)) = saved {
                    self.note_saved(Saved { slot, tick, epoch: claim.epoch }, changes, started);
                }
            }
            // Its own host may have resumed it here while the call was under way.
            Ok(Verdict::Superseded { .. }) if self.claim() != claim => {}
            Ok(Verdict::Superseded { .. }) => {
                self.service.sessions.end(&self.live, CloseReason::Superseded);
            }
            Ok(Verdict::Closed) => drop(self.service.sessions.end(&self.live, CloseReason::Admin)),
            Ok(Verdict::Taken) => self.fail(&"another session has its id in the store"),
            Err(error) => {
                self.fail(&error);
                // A store that is full can still keep the checkpoints that it has from expiring.
                if self.held_at.elapsed() >= renewal && self.store.hold(&claim, None).await.is_ok()
                {
                    self.held_at = started;
                }
            }
        }
    }

    /// `None` if nothing has changed, or if a tick waits for its engine for a whole period.
    async fn capture(&self) -> Option<Capture> {
        let wanted = |running: &mut Running| {
            (Some(running.changes()) != self.saved_changes).then(|| running.capture())
        };
        let capture = self.service.sessions.guard(&self.live, wanted).ok()??;
        timeout(self.service.limits.checkpoint_interval, capture).await.ok()?.ok()
    }

    async fn hold(
        &self,
        claim: &Claim,
        slot: Slot,
        capture: Option<Capture>,
    ) -> io::Result<Verdict> {
        let meshes = self.live.with(|running| running.session.mesh_hashes()).unwrap_or_default();
        let patience = self.service.limits.upload_timeout;
        let mut secured = Ok(());
        for hash in &meshes {
            secured = secured.and(store::within(patience, self.service.levels.secure(hash)).await);
        }
        // A checkpoint is of no use without its levels, but the record is held even so.
        let capture = capture.filter(|_| secured.is_ok());
        let encoded = self.service.sessions.catch(self.live.id(), || capture.map(Capture::encode));
        let encoded = encoded.ok_or_else(|| io::Error::other("it cannot be encoded"))?;
        let verdict = self.store.hold(claim, encoded.map(|bytes| (slot, bytes))).await?;
        if verdict.is_granted() { secured.map(|()| verdict) } else { Ok(verdict) }
    }

    fn note_saved(&mut self, saved: Saved, changes: u64, started: Instant) {
        if let Some(older) = self.newest.replace(saved).filter(|it| it.epoch == saved.epoch) {
            self.durability.tick.store(older.tick, Ordering::Relaxed);
            self.durability.epoch.store(older.epoch, Ordering::Release);
        }
        self.saved_changes = Some(changes);
        let (took, metrics) = (started.elapsed(), &self.service.metrics);
        metrics.checkpoint_duration.observe(took.as_secs_f64());
        let is_slow = took >= self.service.limits.checkpoint_interval.max(PATIENCE);
        if !is_slow && self.durability.is_behind.swap(false, Ordering::Relaxed) {
            metrics.sessions_not_durable.dec();
            tracing::info!(session = self.live.id(), "session is durable again");
        }
    }

    fn fail(&mut self, why: &dyn std::fmt::Display) {
        // Only a checkpoint that succeeds ends this state, so one is due even if nothing changes.
        self.saved_changes = None;
        self.service.metrics.checkpoint_failures.inc();
        self.fall_behind(why);
    }

    fn fall_behind(&self, why: &dyn std::fmt::Display) {
        if !self.durability.is_behind.swap(true, Ordering::Relaxed) {
            self.service.metrics.sessions_not_durable.inc();
            tracing::warn!(session = self.live.id(), %why, "session is not durable");
        }
    }

    fn claim(&self) -> Claim {
        Claim { epoch: self.live.epoch(), ..self.claim.clone() }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if self.durability.is_behind() {
            self.service.metrics.sessions_not_durable.dec();
        }
    }
}
