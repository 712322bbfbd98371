//! One task for each resumable session, which keeps it in the store, off the tick path.
//!
//! In every period it renews the session's record, with a new checkpoint if the session has changed.
//! The store answers with what it now holds, so whatever it has lost is written again at once.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::{CloseReason, Traces};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::slots::{Saved, Slots};
use crate::Limits;
use crate::levels::Levels;
use crate::metrics::Metrics;
use crate::sessions::{Durability, Live, Running, Sessions, is_final};
use crate::store::{self, Claim, Contents, Held, PATIENCE, Slot, Store, Verdict};

/// One renewal finds a loss, one may find that a level is gone too, and two fill the slots.
const MOST_RENEWALS_IN_A_ROW: usize = 4;
const HAND_OVER_RETRY_PAUSE: Duration = Duration::from_millis(100);
/// A paused game may hear of a shutdown only with its next tick, and has done nothing wrong.
const KEEP_AFTER_HAND_OVER: Duration = Duration::from_secs(3600);
/// However short the interval is, an ordinary tick must not cost a checkpoint that someone awaits.
const SHORTEST_WAIT_FOR_A_TICK: Duration = Duration::from_millis(250);

/// The parts of the server that all checkpoint writers use.
pub(crate) struct WriterContext {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) levels: Arc<Levels>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
    /// Cancelled when a shutdown begins.
    pub(crate) stopping: CancellationToken,
}

pub(crate) struct Keeper {
    context: Arc<WriterContext>,
    live: Arc<Live>,
    durability: Arc<Durability>,
    claim: Claim,
    slots: Slots,
    /// The session's count of changes at its newest checkpoint. `None` makes another one due.
    saved_changes: Option<u64>,
    /// With engine traces, a game that is paused within a tick allows no new checkpoint. So the
    /// latest is kept, in case the store loses it.
    latest: Option<Encoded>,
}

/// A checkpoint that is ready for the store.
#[derive(Clone)]
struct Encoded {
    bytes: Bytes,
    tick: u64,
    changes: u64,
    levels: Vec<String>,
}

/// A checkpoint, and the slot that it is to be written to.
struct SlotWrite {
    slot: Slot,
    encoded: Encoded,
}

/// What is left to do after a renewal.
#[derive(PartialEq)]
enum Next {
    Nothing,
    /// The store lacks something, and another checkpoint is due at once.
    RenewAgain,
}

impl Keeper {
    /// `None` for a session that is not stored. `slots` has the checkpoint that it came from.
    pub(crate) fn new(
        context: &Arc<WriterContext>,
        live: &Arc<Live>,
        claim: Claim,
        slots: Slots,
    ) -> Option<Self> {
        Some(Self {
            durability: live.durability.clone()?,
            context: context.clone(),
            live: live.clone(),
            claim,
            slots,
            saved_changes: None,
            latest: None,
        })
    }

    pub(crate) async fn run(mut self) {
        let (context, durability) = (self.context.clone(), self.durability.clone());
        let _settled = durability.settled.drop_guard_ref();
        let reason = loop {
            let is_awaited = tokio::select! {
                biased;
                reason = self.live.ended() => break reason,
                () = context.stopping.cancelled() => break self.hand_over().await,
                () = durability.checkpoint_wanted.notified() => true,
                () = sleep(context.limits.checkpoint_interval) => false,
            };
            self.keep().await;
            if is_awaited {
                durability.checkpoint_done.notify_waiters();
            }
        };
        if is_final(reason) {
            self.release(reason).await;
        }
    }

    /// A record that stayed would keep its id taken, and be counted as a lost match when it expires.
    async fn release(&self, reason: CloseReason) {
        let (claim, started) = (self.claim(), Instant::now());
        while let Err(error) = self.context.store.release(&claim, Some(reason)).await {
            let pause = self.context.stopping.run_until_cancelled(sleep(PATIENCE));
            if started.elapsed() > self.context.limits.keep_lost_session || pause.await.is_none() {
                tracing::warn!(session = self.live.id(), %error, "its record is left to expire");
                self.context.store.note_loss(&claim).await.ok();
                return;
            }
        }
    }

    /// Stops the session at the end of a tick and saves it, so that its host has nothing to repeat.
    /// It tries until the shutdown has no more time, and ends the session itself.
    async fn hand_over(&mut self) -> CloseReason {
        let (context, live) = (self.context.clone(), self.live.clone());
        live.until_unlocked().await;
        let leave = |running: &mut Running| {
            running.leave();
            running.has_host()
        };
        let has_host = context.sessions.guard(&live, leave).unwrap_or(false);
        self.saved_changes = None;
        while !self.keep().await {
            if let Ok(reason) = timeout(HAND_OVER_RETRY_PAUSE, live.ended()).await {
                return reason;
            }
        }
        if has_host {
            self.context.store.extend(&self.claim(), KEEP_AFTER_HAND_OVER).await.ok();
        }
        context.sessions.end(&live, CloseReason::Shutdown)
    }

    /// Does one period's work, and tells whether the store has all that it should.
    async fn keep(&mut self) -> bool {
        for _ in 0..MOST_RENEWALS_IN_A_ROW {
            match self.renew().await {
                Ok(Next::Nothing) => return true,
                Ok(Next::RenewAgain) => {}
                Err(error) => {
                    self.fail(&error);
                    // A store that is full can still keep the checkpoints that it has.
                    self.hold(&self.claim(), None).await.ok();
                    break;
                }
            }
        }
        false
    }

    async fn renew(&mut self) -> io::Result<Next> {
        let (encoded, started) = self.encode_if_due().await?;
        let write = encoded.map(|encoded| SlotWrite { slot: self.slots.begin_write(), encoded });
        let claim = self.claim();
        let held = self.hold(&claim, write.as_ref()).await?;
        let end = |reason| {
            self.context.sessions.end(&self.live, reason);
            Ok(Next::Nothing)
        };
        match held.verdict {
            Verdict::New | Verdict::Held => {}
            // Its own host may have resumed it here while the call was under way.
            Verdict::Superseded { .. } if self.claim() != claim => return Ok(Next::RenewAgain),
            Verdict::Superseded { .. } => return end(CloseReason::Superseded),
            Verdict::Closed => return end(CloseReason::Admin),
            Verdict::Taken => {
                return Err(io::Error::other("another session has its id in the store"));
            }
        }

        let has_lost = self.slots.drop_lost(&held);
        if has_lost {
            self.durability.clear_tick();
            self.fail(&"the store has lost a checkpoint, or a level that it needs");
        }
        for hash in &held.missing_levels {
            store::within(self.context.limits.upload_timeout, self.context.levels.save(hash))
                .await?;
        }
        match write {
            Some(SlotWrite { slot, encoded }) if held.missing_levels.is_empty() => {
                let Encoded { tick, changes, levels, .. } = encoded;
                let stamp = held.stamps[slot].clone();
                self.slots.note_saved(slot, Saved { tick, epoch: claim.epoch, levels, stamp });
                self.saved_changes = Some(changes);
                self.report_saved(started.elapsed());
                Ok(if self.slots.are_both_saved() { Next::Nothing } else { Next::RenewAgain })
            }
            None if !has_lost => Ok(Next::Nothing),
            _ => Ok(Next::RenewAgain),
        }
    }

    /// A checkpoint, if the session has changed or the store lacks one. Also gives the time at which
    /// the work on it began, after any wait for the end of a tick.
    async fn encode_if_due(&mut self) -> io::Result<(Option<Encoded>, Instant)> {
        let (sessions, limits) = (&self.context.sessions, &self.context.limits);
        // Only a checkpoint that succeeds in time ends the state of being behind.
        let is_lacking = self.saved_changes.is_none()
            || !self.slots.are_both_saved()
            || self.durability.is_behind();
        let capture_if_due = |running: &mut Running| {
            let is_due = is_lacking || Some(running.changes()) != self.saved_changes;
            is_due.then(|| (running.capture(), running.summary().traces()))
        };
        // Neither a long tick nor one that waits for its engine may keep the record from being renewed.
        let patience = limits.checkpoint_interval.min(limits.keep_lost_session / 4);
        if timeout(patience.max(SHORTEST_WAIT_FOR_A_TICK), self.live.until_unlocked())
            .await
            .is_err()
        {
            return Ok((None, Instant::now()));
        }
        let Ok(Some((capture, traces))) = sessions.guard(&self.live, capture_if_due) else {
            return Ok((None, Instant::now()));
        };
        let Ok(Ok(capture)) = timeout(patience, capture).await else {
            return Ok((self.latest.clone().filter(|_| is_lacking), Instant::now()));
        };
        let started = Instant::now();
        let (tick, changes) = (capture.rest.tick, capture.changes);
        let levels = capture.snapshot.mesh_hashes();
        let bytes = sessions.catch(self.live.id(), || capture.encode());
        let bytes = bytes.ok_or_else(|| io::Error::other("it cannot be encoded"))?;
        let encoded = Encoded { bytes, tick, changes, levels };
        self.latest = (traces == Traces::Engine).then(|| encoded.clone());
        Ok((Some(encoded), started))
    }

    /// Waits as long as the store takes, but says meanwhile that the session is not durable.
    async fn hold(&self, claim: &Claim, write: Option<&SlotWrite>) -> io::Result<Held> {
        let new_levels = write.into_iter().flat_map(|write| &write.encoded.levels);
        let levels: BTreeSet<_> = self.slots.levels().chain(new_levels).cloned().collect();
        let contents = Contents {
            levels: levels.into_iter().collect(),
            checkpoint: write.map(|write| (write.slot, write.encoded.bytes.clone())),
        };
        let mut holding = pin!(self.context.store.hold(claim, contents));
        match timeout(self.slow_after(), &mut holding).await {
            Ok(held) => held,
            Err(_) => {
                self.fall_behind(&"the store is slow");
                holding.await
            }
        }
    }

    fn report_saved(&self, took: Duration) {
        if let Some(durable) = self.slots.durable() {
            self.durability.set_tick(durable.tick, durable.epoch);
        }
        let metrics = &self.context.metrics;
        metrics.checkpoint_duration.observe(took.as_secs_f64());
        if took < self.slow_after() && self.durability.set_behind(false) {
            metrics.sessions_not_durable.dec();
            tracing::info!(session = self.live.id(), "session is durable again");
        }
    }

    fn fail(&self, why: &dyn Display) {
        self.context.metrics.checkpoint_failures.inc();
        self.fall_behind(why);
    }

    pub(crate) fn fall_behind(&self, why: &dyn Display) {
        if self.durability.set_behind(true) {
            self.context.metrics.sessions_not_durable.inc();
            tracing::warn!(session = self.live.id(), %why, "session is not durable");
        }
    }

    fn slow_after(&self) -> Duration {
        self.context.limits.checkpoint_interval.max(PATIENCE)
    }

    fn claim(&self) -> Claim {
        Claim { epoch: self.live.epoch(), ..self.claim.clone() }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if self.durability.is_behind() {
            self.context.metrics.sessions_not_durable.dec();
        }
    }
}
