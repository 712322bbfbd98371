//! The task that keeps one resumable session in the store.
//!
//! At each checkpoint interval it renews the session's record, with a new checkpoint if the session
//! has changed. The store replies with what it now holds, so anything that it has lost is written
//! again at once.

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
use crate::sessions::{Durability, LiveSession, RunningSession, Sessions, is_final};
use crate::store::{self, Claim, ClaimOutcome, Contents, RecordState, STORE_TIMEOUT, Slot, Store};

/// The worst case takes four: one renewal finds that the checkpoints are lost, one finds that a
/// level is lost too, and two refill the slots.
const MAX_RENEWALS_IN_A_ROW: usize = 4;
const HAND_OVER_RETRY_PAUSE: Duration = Duration::from_millis(100);
/// How long a session is kept after a shutdown. It is long because a paused game may notice the
/// shutdown only when it sends its next tick.
const KEEP_AFTER_HAND_OVER: Duration = Duration::from_secs(3600);
/// The shortest wait for a tick to end. With a very short interval, an ordinary tick would
/// otherwise make the writer skip a checkpoint that a caller is waiting for.
const MIN_WAIT_FOR_A_TICK: Duration = Duration::from_millis(250);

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

pub(crate) struct CheckpointWriter {
    context: Arc<WriterContext>,
    live: Arc<LiveSession>,
    durability: Arc<Durability>,
    claim: Claim,
    slots: Slots,
    /// The session's change counter at its newest checkpoint. `None` forces another checkpoint.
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

impl CheckpointWriter {
    /// Returns `None` for a session that is not stored. `slots` records the checkpoint that the
    /// session was restored from, if any.
    pub(crate) fn new(
        context: &Arc<WriterContext>,
        live: &Arc<LiveSession>,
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
        let _settled = durability.released.drop_guard_ref();
        let reason = loop {
            let is_awaited = tokio::select! {
                biased;
                reason = self.live.ended() => break reason,
                () = context.stopping.cancelled() => break self.hand_over().await,
                () = durability.checkpoint_wanted.notified() => true,
                () = sleep(context.limits.checkpoint_interval) => false,
            };
            self.sync().await;
            if is_awaited {
                durability.checkpoint_done.notify_waiters();
            }
        };
        if is_final(reason) {
            self.release(reason).await;
        }
    }

    /// Removes the record of an ended session, retrying while the store fails. A leftover record
    /// would keep its id in use, and would be counted as a lost match when it expired.
    async fn release(&self, reason: CloseReason) {
        let (claim, started) = (self.claim(), Instant::now());
        while let Err(error) = self.context.store.release(&claim, Some(reason)).await {
            let pause = self.context.stopping.run_until_cancelled(sleep(STORE_TIMEOUT));
            if started.elapsed() > self.context.limits.keep_lost_session || pause.await.is_none() {
                tracing::warn!(session = self.live.id(), %error, "its record is left to expire");
                self.context.store.note_loss(&claim).await.ok();
                return;
            }
        }
    }

    /// In a shutdown, stops the session at the end of a tick and saves it, so that its host has
    /// nothing to repeat. It retries until that succeeds or the shutdown ends the session.
    async fn hand_over(&mut self) -> CloseReason {
        let (context, live) = (self.context.clone(), self.live.clone());
        let stop_ticks = |running: &mut RunningSession| {
            running.begin_hand_over();
            running.has_host()
        };
        let has_host = context.sessions.run_when_free(&live, stop_ticks).await.unwrap_or(false);
        self.saved_changes = None;
        while !self.sync().await {
            if let Ok(reason) = timeout(HAND_OVER_RETRY_PAUSE, live.ended()).await {
                return reason;
            }
        }
        if has_host {
            self.context.store.extend(&self.claim(), KEEP_AFTER_HAND_OVER).await.ok();
        }
        context.sessions.end(&live, CloseReason::Shutdown)
    }

    /// Renews the record until the store has all that it should. Returns whether that was achieved.
    async fn sync(&mut self) -> bool {
        for _ in 0..MAX_RENEWALS_IN_A_ROW {
            match self.renew().await {
                Ok(Next::Nothing) => return true,
                Ok(Next::RenewAgain) => {}
                Err(error) => {
                    self.fail(&error);
                    // A store that is full can still keep the checkpoints that it has.
                    self.acquire(&self.claim(), None).await.ok();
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
        let record = self.acquire(&claim, write.as_ref()).await?;
        let end = async |reason| {
            self.live.until_unlocked().await;
            self.context.sessions.end(&self.live, reason);
            Ok(Next::Nothing)
        };
        match record.outcome {
            ClaimOutcome::New | ClaimOutcome::Owned => {}
            // Its own host may have resumed it here while the call was under way.
            ClaimOutcome::Superseded { .. } if self.claim() != claim => {
                return Ok(Next::RenewAgain);
            }
            ClaimOutcome::Superseded { .. } => return end(CloseReason::Superseded).await,
            ClaimOutcome::Closed => return end(CloseReason::Admin).await,
            ClaimOutcome::Taken => {
                return Err(io::Error::other("another session has its id in the store"));
            }
        }

        let has_lost = self.slots.drop_lost(&record);
        if has_lost {
            self.durability.clear_tick();
            self.fail(&"the store has lost a checkpoint, or a level that it needs");
        }
        for hash in &record.missing_levels {
            store::with_timeout(self.context.limits.upload_timeout, self.context.levels.save(hash))
                .await?;
        }
        match write {
            Some(SlotWrite { slot, encoded }) if record.missing_levels.is_empty() => {
                let Encoded { tick, changes, levels, .. } = encoded;
                let fingerprint = record.fingerprints[slot].clone();
                self.slots
                    .note_saved(slot, Saved { tick, epoch: claim.epoch, levels, fingerprint });
                self.saved_changes = Some(changes);
                self.report_saved(started.elapsed());
                Ok(if self.slots.are_both_saved() { Next::Nothing } else { Next::RenewAgain })
            }
            None if !has_lost => Ok(Next::Nothing),
            _ => Ok(Next::RenewAgain),
        }
    }

    /// Encodes a checkpoint if the session has changed or the store lacks one. Also returns the
    /// time at which encoding began, which excludes any wait for a tick to end.
    async fn encode_if_due(&mut self) -> io::Result<(Option<Encoded>, Instant)> {
        let (sessions, limits) = (&self.context.sessions, &self.context.limits);
        // A session that is behind needs a checkpoint even if it has not changed, because only a
        // timely write makes it durable again.
        let is_lacking = self.saved_changes.is_none()
            || !self.slots.are_both_saved()
            || self.durability.is_behind();
        let capture_if_due = |running: &mut RunningSession| {
            let is_due = is_lacking || Some(running.changes()) != self.saved_changes;
            is_due.then(|| (running.capture(), running.summary().traces()))
        };
        // Neither a long tick nor one that waits for its engine may keep the record from being renewed.
        let time_limit = limits.checkpoint_interval.min(limits.keep_lost_session / 4);
        let captured = sessions.run_when_free(&self.live, capture_if_due);
        let Ok(Ok(Some((capture, traces)))) =
            timeout(time_limit.max(MIN_WAIT_FOR_A_TICK), captured).await
        else {
            return Ok((None, Instant::now()));
        };
        let Ok(Ok(capture)) = timeout(time_limit, capture).await else {
            return Ok((self.latest.clone().filter(|_| is_lacking), Instant::now()));
        };
        let started = Instant::now();
        let (tick, changes) = (capture.rest.tick, capture.changes);
        let levels = capture.snapshot.mesh_hashes();
        let bytes = sessions.catch_panic(self.live.id(), || capture.encode());
        let bytes = bytes.ok_or_else(|| io::Error::other("it cannot be encoded"))?;
        let encoded = Encoded { bytes, tick, changes, levels };
        self.latest = (traces == Traces::Engine).then(|| encoded.clone());
        Ok((Some(encoded), started))
    }

    /// Writes to the store without a timeout. If that is slow, the session is marked as not durable
    /// in the meantime.
    async fn acquire(&self, claim: &Claim, write: Option<&SlotWrite>) -> io::Result<RecordState> {
        let new_levels = write.into_iter().flat_map(|write| &write.encoded.levels);
        let levels: BTreeSet<_> = self.slots.levels().chain(new_levels).cloned().collect();
        let contents = Contents {
            levels: levels.into_iter().collect(),
            checkpoint: write.map(|write| (write.slot, write.encoded.bytes.clone())),
        };
        let mut acquiring = pin!(self.context.store.acquire(claim, contents));
        match timeout(self.slow_after(), &mut acquiring).await {
            Ok(record) => record,
            Err(_) => {
                self.fall_behind(&"the store is slow");
                acquiring.await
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
        self.context.limits.checkpoint_interval.max(STORE_TIMEOUT)
    }

    fn claim(&self) -> Claim {
        Claim { epoch: self.live.epoch(), ..self.claim.clone() }
    }
}

impl Drop for CheckpointWriter {
    fn drop(&mut self) {
        if self.durability.is_behind() {
            self.context.metrics.sessions_not_durable.dec();
        }
    }
}
