//! Attaches a Play stream to a session: one that is running here, one restored from a checkpoint,
//! or a new one.

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::{CloseReason, Open, Refusal, RefusalCode, Resume};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::UNAVAILABLE;
use super::build::{MatchProgress, restore, start};
use crate::checkpoints::{CheckpointWriter, Saved, Slots};
use crate::metrics::{Loss, ResumeOutcome};
use crate::reply::Reply;
use crate::service::Service;
use crate::sessions::{
    Checkpoint, InterruptedTick, RunningSession, SessionError, SessionLease, duplicate,
};
use crate::store::{
    self, Claim, ClaimOutcome, Contents, Fingerprint, Lookup, RecordState, STORE_TIMEOUT, Slot,
};

/// A host that takes over gets the next multiple of this as its epoch. The old host adds 1 for each
/// attempt to resume, so it never catches up.
const TAKEOVER_STEP: u64 = 1 << 32;
/// A tick that has crashed its session is retried this many times before the session is
/// quarantined.
const MAX_RETRIES: u32 = 2;
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=256;

const LOST: SessionError = SessionError::Closed(CloseReason::SessionLost);

/// A stream's lease on its session, and the first reply to send.
pub(crate) struct Attached {
    pub(crate) lease: SessionLease,
    pub(crate) reply: Reply,
}

/// Answers `Open`. `disconnect` is cancelled when the session ends or moves to another stream.
pub(crate) async fn open(
    service: &Arc<Service>,
    mut open: Open,
    disconnect: &CancellationToken,
) -> Result<Attached, SessionError> {
    let lease = if open.resume_token.is_empty() {
        if open.session_id.is_empty() {
            open.session_id = format!("{:016x}", RandomState::new().hash_one(()));
        }
        service.sessions.check_room(&open.session_id, None)?;
        let id = open.session_id.clone();
        service.sessions.admit(
            id,
            start(service, open, MatchProgress::New).await?,
            None,
            disconnect,
        )?
    } else {
        let (session_id, resume_token) = (open.session_id.clone(), open.resume_token.clone());
        let first = Resume { session_id, resume_token, epoch: 1, ..Default::default() };
        Attempt::new(service, Resume { open: Some(open), ..first }, disconnect)?.attach().await?
    };
    let reply = lease.run(|running| running.open_reply())?;
    Ok(Attached { lease, reply })
}

/// Answers `Resume`.
pub(crate) async fn resume(
    service: &Arc<Service>,
    resume: Resume,
    disconnect: &CancellationToken,
) -> Result<Attached, SessionError> {
    let mut attempt = Attempt::new(service, resume, disconnect)?;
    let is_takeover = attempt.is_takeover;
    if is_takeover {
        attempt.choose_takeover_epoch().await;
    }
    let attached = attempt.attach().await.and_then(|lease| {
        let reply =
            lease.run(|running| running.resume_reply(is_takeover.then(|| running.view())))?;
        tracing::info!(session = lease.live.id(), epoch = lease.live.epoch(), "session resumed");
        Ok(Attached { lease, reply })
    });
    service.metrics.count_resume(match &attached {
        Ok(_) => ResumeOutcome::Resumed,
        Err(SessionError::Closed(reason)) => ResumeOutcome::Closed(*reason),
        Err(SessionError::Refused(_) | SessionError::ShuttingDown) => ResumeOutcome::Refused,
    });
    attached
}

/// One attempt to open or resume a session that has a resume token.
struct Attempt<'a> {
    service: &'a Arc<Service>,
    disconnect: &'a CancellationToken,
    claim: Claim,
    answered_epoch: u64,
    awaited_tick: u64,
    open: Option<Open>,
    is_takeover: bool,
}

/// A valid checkpoint, and where it was found.
struct Stored {
    checkpoint: Checkpoint,
    slot: Slot,
    fingerprint: Fingerprint,
}

/// What the store had of a session.
#[derive(Default)]
struct Found {
    /// The newest comes first.
    checkpoints: Vec<Stored>,
    /// This attempt now owns the session's record, which has no checkpoints.
    is_empty_record: bool,
    /// Why the store could not be asked.
    error: Option<io::Error>,
}

impl<'a> Attempt<'a> {
    fn new(
        service: &'a Arc<Service>,
        resume: Resume,
        disconnect: &'a CancellationToken,
    ) -> Result<Self, Refusal> {
        let Resume { session_id, resume_token, epoch, answered_epoch, awaited_tick, open, .. } =
            resume;
        let invalid = |field, rule: String| Refusal::new(RefusalCode::Invalid, field, "", rule);
        service.limits.session.check_id("session_id", &session_id)?;
        if !TOKEN_BYTES.contains(&resume_token.len()) {
            let (least, most) = TOKEN_BYTES.into_inner();
            return Err(invalid("resume_token", format!("it must have {least} to {most} bytes")));
        }
        if open.as_ref().is_some_and(|open| open.session_id != session_id) {
            return Err(invalid("open.session_id", "it must be the one that is resumed".into()));
        }
        let claim = Claim::new(&session_id, &resume_token, epoch);
        let is_takeover = epoch == 0;
        Ok(Self { service, disconnect, claim, answered_epoch, awaited_tick, open, is_takeover })
    }

    /// Chooses an epoch far above that of the current owner.
    async fn choose_takeover_epoch(&mut self) {
        let mut epoch = self.service.sessions.find(&self.claim.session).map_or(0, |it| it.epoch());
        if let Ok(Lookup::Stored | Lookup::Overdue | Lookup::Unsettled) = self.look_up().await
            && let Ok(record) = self.acquire(&self.claim).await
            && let ClaimOutcome::Superseded { epoch: stored } = record.outcome
        {
            epoch = epoch.max(stored);
        }
        self.answered_epoch = epoch;
        self.claim.epoch = (epoch / TAKEOVER_STEP + 1).saturating_mul(TAKEOVER_STEP);
    }

    async fn attach(self) -> Result<SessionLease, SessionError> {
        let attached = match self.reattach().await {
            Ok(Some(lease)) => Ok(lease),
            Ok(None) => self.restore_or_start().await,
            Err(failure) => Err(failure),
        };
        match attached {
            Ok(lease) => Ok(lease),
            Err(failure) => Err(self.handle_failure(failure).await),
        }
    }

    /// Counts a lost session or extends its record, as the failure requires. Returns the error to
    /// report to the host.
    async fn handle_failure(&self, failure: SessionError) -> SessionError {
        let failure = match failure {
            // A host in the middle of a match cannot correct its request. It can only try again or
            // give up, so the refusal becomes one of those two answers.
            SessionError::Refused(refusal) if self.is_under_way() => {
                tracing::warn!(session = self.claim.session, %refusal, "cannot resume");
                if refusal.field == "open" { UNAVAILABLE } else { LOST }
            }
            SessionError::Closed(CloseReason::Superseded) if !self.is_under_way() => {
                self.duplicate()
            }
            other => other,
        };
        match (&failure, &self.service.store) {
            (SessionError::Closed(CloseReason::Unavailable), Some(store)) => {
                let keep = self.service.limits.keep_lost_session;
                store::with_timeout(STORE_TIMEOUT, store.extend(&self.claim, keep)).await.ok();
            }
            (SessionError::Closed(CloseReason::Quarantined), _) => {
                self.count_loss(Loss::Quarantined).await;
            }
            (SessionError::Closed(CloseReason::SessionLost), _) => match self.look_up().await {
                Ok(Lookup::Ended(reason @ (CloseReason::Expired | CloseReason::Admin))) => {
                    return SessionError::Closed(reason);
                }
                // The host is repeating a `Close`, or the loss has been reported before.
                Ok(Lookup::Ended(_)) => {}
                // A takeover may name a session that never existed, which is not a lost match.
                _ if self.is_takeover => {}
                _ => self.count_loss(Loss::NotStored).await,
            },
            _ => {}
        }
        failure
    }

    async fn count_loss(&self, loss: Loss) {
        self.service.sessions.losses.note_failed_resume(&self.claim, loss);
        if let Some(store) = &self.service.store {
            store::with_timeout(STORE_TIMEOUT, store.note_loss(&self.claim)).await.ok();
        }
    }

    /// Whether the host has already had a reply from the session. If not, it is opening a new one,
    /// and any match that has begun under this id and token belongs to an earlier host.
    fn is_under_way(&self) -> bool {
        self.answered_epoch > 0 || self.open.is_none()
    }

    /// Attaches to the copy that is running here, unless the host has since played on with another
    /// replica's copy.
    async fn reattach(&self) -> Result<Option<SessionLease>, SessionError> {
        let sessions = &self.service.sessions;
        // Blocking on the lock during a long tick would also stop the other sessions of this
        // thread.
        if let Ok(live) = sessions.find(&self.claim.session) {
            timeout(STORE_TIMEOUT, live.until_unlocked()).await.map_err(|_| UNAVAILABLE)?;
        }
        let has_begun = |running: &mut RunningSession| Ok(!running.open_reply().is_opened());
        if !self.is_under_way()
            && sessions.with_session(&self.claim.session, has_begun).await.unwrap_or(false)
        {
            return Err(self.duplicate());
        }
        let reattached = sessions.reattach(&self.claim, self.answered_epoch, self.disconnect)?;
        let Some((lease, claim)) = reattached else { return Ok(None) };
        let reason = match self.acquire(&claim).await.map(|record| record.outcome) {
            Ok(ClaimOutcome::Superseded { .. }) if lease.live.epoch() == claim.epoch => {
                CloseReason::Superseded
            }
            Ok(ClaimOutcome::Closed) => CloseReason::Admin,
            _ => return Ok(Some(lease)),
        };
        Err(SessionError::Closed(sessions.end(&lease.live, reason)))
    }

    async fn restore_or_start(&self) -> Result<SessionLease, SessionError> {
        let service = self.service;
        service.sessions.check_room(&self.claim.session, Some(&self.claim))?;
        let found = match self.claim_record().await {
            Ok(found) => found?,
            Err(error) if self.open.is_some() => Found { error: Some(error), ..Found::default() },
            Err(error) => {
                tracing::warn!(session = self.claim.session, %error, "cannot resume just now");
                return Err(UNAVAILABLE);
            }
        };
        let interrupted_tick =
            self.interrupted_tick(found.checkpoints.first().map(|newest| &newest.checkpoint))?;
        let started = self.rebuild(found.checkpoints).await.and_then(|(mut running, slots)| {
            running.set_interrupted_tick(interrupted_tick);
            let (id, claim) = (self.claim.session.clone(), Some(self.claim.clone()));
            let lease = service.sessions.admit(id, running, claim, self.disconnect)?;
            if let Some(context) = &service.writer_context
                && let Some(writer) =
                    CheckpointWriter::new(context, &lease.live, self.claim.clone(), slots)
            {
                if let Some(error) = &found.error {
                    writer.fall_behind(error);
                }
                service.writers.start(writer);
            }
            Ok(lease)
        });
        if started.is_err() && found.is_empty_record {
            self.release(&self.claim).await.ok();
        }
        started
    }

    /// Takes ownership of the record, and only then reads its checkpoints, so that the previous
    /// owner cannot change them afterwards. The outer error means that the store failed.
    async fn claim_record(&self) -> io::Result<Result<Found, SessionError>> {
        if let Some(failure) = self.check_record().await? {
            return Ok(Err(failure));
        }
        let record = self.acquire(&self.claim).await?;
        let slots = match record.outcome {
            ClaimOutcome::Taken => return Ok(Err(self.duplicate())),
            ClaimOutcome::Superseded { .. } => {
                return Ok(Err(SessionError::Closed(CloseReason::Superseded)));
            }
            ClaimOutcome::Closed => return Ok(Err(SessionError::Closed(CloseReason::Admin))),
            ClaimOutcome::Owned => self.checkpoints().await?,
            ClaimOutcome::New => [None, None],
        };
        let is_empty_record = slots.iter().all(Option::is_none);
        let valid = |(slot, bytes): (Slot, Option<_>)| {
            let checkpoint = Checkpoint::read(bytes?);
            if checkpoint.is_none() {
                tracing::warn!(session = self.claim.session, slot, "a checkpoint is damaged");
            }
            Some(Stored {
                checkpoint: checkpoint?,
                slot,
                fingerprint: record.fingerprints[slot].clone(),
            })
        };
        let mut checkpoints: Vec<_> = slots.into_iter().enumerate().filter_map(valid).collect();
        checkpoints.sort_by_key(|stored| Reverse(stored.checkpoint.order()));
        Ok(Ok(Found { checkpoints, is_empty_record, error: None }))
    }

    /// Checks that the record may be taken from a copy that could be running elsewhere. Returns the
    /// error to report if it may not.
    async fn check_record(&self) -> io::Result<Option<SessionError>> {
        let lookup = self.look_up().await?;
        if self.is_under_way() {
            return Ok(match lookup {
                Lookup::Ended(CloseReason::Admin) => Some(LOST),
                // A host that still has its `Open` can play the whole match again.
                _ if self.open.is_some() => None,
                Lookup::Stored | Lookup::Overdue => None,
                Lookup::Ended(_) | Lookup::Unknown => Some(LOST),
                Lookup::Unsettled => Some(UNAVAILABLE),
            });
        }
        match lookup {
            Lookup::Stored | Lookup::Unsettled => {
                let slots = self.checkpoints().await?;
                let mut valid = slots.into_iter().flatten().filter_map(Checkpoint::read);
                let has_begun = valid.any(|it| !Reply::of_body(it.last_reply).is_opened());
                return Ok(has_begun.then(|| self.duplicate()));
            }
            // An earlier match with the same id and token is over, so its record is removed.
            Lookup::Overdue | Lookup::Ended(CloseReason::Admin) => {
                self.release(&Claim { epoch: u64::MAX, ..self.claim.clone() }).await?;
            }
            Lookup::Ended(_) | Lookup::Unknown => {}
        }
        Ok(None)
    }

    /// Notes the tick that was in flight, since it may be what crashed the session. Fails if that
    /// tick has used up its retries.
    fn interrupted_tick(
        &self,
        newest: Option<&Checkpoint>,
    ) -> Result<InterruptedTick, SessionError> {
        let (session, tick) = (&self.claim.session, self.awaited_tick);
        let before = newest.filter(|newest| tick.checked_sub(1) == Some(newest.tick));
        match before.map_or(0, |checkpoint| checkpoint.retries) {
            MAX_RETRIES.. => {
                tracing::error!(
                    session,
                    tick,
                    "this tick has brought the session down three times"
                );
                Err(SessionError::Closed(CloseReason::Quarantined))
            }
            retries => Ok(InterruptedTick::new(tick, retries)),
        }
    }

    /// Restores the newest usable checkpoint, or else starts again from the host's `Open`. The
    /// returned slots record which checkpoint was used.
    async fn rebuild(
        &self,
        mut checkpoints: Vec<Stored>,
    ) -> Result<(Box<RunningSession>, Slots), SessionError> {
        if self.open.is_some() {
            // The host can repeat the whole match. Checkpoints of earlier epochs are ignored,
            // because it may have played on since with a replica that could not reach the store.
            checkpoints.retain(|stored| stored.checkpoint.epoch >= self.answered_epoch);
        }
        let mut slots = Slots::default();
        for Stored { checkpoint, slot, fingerprint } in checkpoints {
            let tick = checkpoint.tick;
            match restore(self.service, checkpoint).await {
                Ok(running) => {
                    let levels = running.session.mesh_hashes();
                    slots.note_saved(
                        slot,
                        Saved { tick, epoch: self.claim.epoch, levels, fingerprint },
                    );
                    return Ok((running, slots));
                }
                Err(SessionError::Refused(refusal)) => {
                    tracing::warn!(session = self.claim.session, tick, %refusal, "cannot restore");
                }
                Err(failure) => return Err(failure),
            }
        }
        let open = self.open.clone().ok_or(LOST)?;
        let progress =
            if self.is_under_way() { MatchProgress::UnderWay } else { MatchProgress::New };
        Ok((start(self.service, open, progress).await?, slots))
    }

    fn duplicate(&self) -> SessionError {
        duplicate(&self.claim.session).into()
    }

    /// Asks the store, and then what this service remembers.
    async fn look_up(&self) -> io::Result<Lookup> {
        let lookup = match &self.service.store {
            Some(store) => {
                store::with_timeout(self.store_timeout(), store.look_up(&self.claim)).await?
            }
            None => Lookup::Unknown,
        };
        Ok(match lookup {
            Lookup::Unknown => {
                self.service.sessions.losses.ending(&self.claim).map_or(lookup, Lookup::Ended)
            }
            known => known,
        })
    }

    async fn acquire(&self, claim: &Claim) -> io::Result<RecordState> {
        let Some(store) = &self.service.store else { return Ok(ClaimOutcome::New.into()) };
        store::with_timeout(self.store_timeout(), store.acquire(claim, Contents::default())).await
    }

    async fn checkpoints(&self) -> io::Result<[Option<Bytes>; 2]> {
        let Some(store) = &self.service.store else { return Ok([None, None]) };
        store::with_timeout(self.store_timeout(), store.checkpoints(&self.claim.session)).await
    }

    async fn release(&self, claim: &Claim) -> io::Result<()> {
        let Some(store) = &self.service.store else { return Ok(()) };
        store::with_timeout(STORE_TIMEOUT, store.release(claim, None)).await
    }

    /// The timeout for calls to the store. It is long only if the session cannot be resumed without
    /// the store.
    fn store_timeout(&self) -> Duration {
        let is_here = self.service.sessions.find(&self.claim.session);
        match self.open.is_some() || is_here.is_ok_and(|live| live.epoch() == self.claim.epoch) {
            true => STORE_TIMEOUT,
            false => self.service.limits.link_timeout,
        }
    }
}
