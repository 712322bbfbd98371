//! Gives a stream its session: the one that runs here, one from a checkpoint, or a new one.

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
use crate::checkpoints::{Keeper, Saved, Slots};
use crate::metrics::{Loss, ResumeOutcome};
use crate::reply::Reply;
use crate::service::Service;
use crate::sessions::{Checkpoint, Drive, Failure, Running, Suspect, duplicate};
use crate::store::{self, Claim, Contents, Held, Lookup, PATIENCE, Slot, Stamp, Verdict};

/// A new host's epoch is the next multiple of this, which no attempt of the old one will reach.
const TAKEOVER_STEP: u64 = 1 << 32;
/// After the try that first brought a session down, its tick gets this many more.
const MOST_RETRIES: u32 = 2;
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=256;

const LOST: Failure = Failure::Over(CloseReason::SessionLost);

/// A stream's hold on its session, and the reply that says so.
pub(crate) struct Attached {
    pub(crate) drive: Drive,
    pub(crate) reply: Reply,
}

/// Answers `Open`. `dismissal` is cancelled when the stream is no longer the session's.
pub(crate) async fn open(
    service: &Arc<Service>,
    mut open: Open,
    dismissal: &CancellationToken,
) -> Result<Attached, Failure> {
    let drive = if open.resume_token.is_empty() {
        if open.session_id.is_empty() {
            open.session_id = format!("{:016x}", RandomState::new().hash_one(()));
        }
        service.sessions.check_room(&open.session_id, None)?;
        let id = open.session_id.clone();
        service.sessions.admit(
            id,
            start(service, open, MatchProgress::New).await?,
            None,
            dismissal,
        )?
    } else {
        let (session_id, resume_token) = (open.session_id.clone(), open.resume_token.clone());
        let first = Resume { session_id, resume_token, epoch: 1, ..Default::default() };
        Attempt::new(service, Resume { open: Some(open), ..first }, dismissal)?.attach().await?
    };
    let reply = drive.run(|running| running.greeting())?;
    Ok(Attached { drive, reply })
}

/// Answers `Resume`.
pub(crate) async fn resume(
    service: &Arc<Service>,
    resume: Resume,
    dismissal: &CancellationToken,
) -> Result<Attached, Failure> {
    let mut attempt = Attempt::new(service, resume, dismissal)?;
    let is_takeover = attempt.is_takeover;
    if is_takeover {
        attempt.outbid().await;
    }
    let attached = attempt.attach().await.and_then(|drive| {
        let reply = drive.run(|running| running.resumption(is_takeover.then(|| running.view())))?;
        tracing::info!(session = drive.live.id(), epoch = drive.live.epoch(), "session resumed");
        Ok(Attached { drive, reply })
    });
    service.metrics.count_resume(match &attached {
        Ok(_) => ResumeOutcome::Resumed,
        Err(Failure::Over(reason)) => ResumeOutcome::Closed(*reason),
        Err(Failure::Refused(_) | Failure::Leaving) => ResumeOutcome::Refused,
    });
    attached
}

struct Attempt<'a> {
    service: &'a Arc<Service>,
    dismissal: &'a CancellationToken,
    claim: Claim,
    answered_epoch: u64,
    awaited_tick: u64,
    open: Option<Open>,
    is_takeover: bool,
}

/// A sound checkpoint, and where it was found.
struct Stored {
    checkpoint: Checkpoint,
    slot: Slot,
    stamp: Stamp,
}

/// What the store had of a session.
#[derive(Default)]
struct Found {
    /// The newest comes first.
    checkpoints: Vec<Stored>,
    /// The record is this attempt's now, and nothing is in it.
    is_empty_record: bool,
    /// Why the store could not be asked.
    error: Option<io::Error>,
}

impl<'a> Attempt<'a> {
    fn new(
        service: &'a Arc<Service>,
        resume: Resume,
        dismissal: &'a CancellationToken,
    ) -> Result<Self, Refusal> {
        let Resume { session_id, resume_token, epoch, answered_epoch, awaited_tick, open } = resume;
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
        Ok(Self { service, dismissal, claim, answered_epoch, awaited_tick, open, is_takeover })
    }

    /// Takes an epoch that is far above the present owner's.
    async fn outbid(&mut self) {
        let mut epoch = self.service.sessions.find(&self.claim.session).map_or(0, |it| it.epoch());
        if let Ok(Lookup::Stored | Lookup::Overdue | Lookup::Unsettled) = self.look_up().await
            && let Ok(held) = self.hold(&self.claim).await
            && let Verdict::Superseded { epoch: stored } = held.verdict
        {
            epoch = epoch.max(stored);
        }
        self.answered_epoch = epoch;
        self.claim.epoch = (epoch / TAKEOVER_STEP + 1).saturating_mul(TAKEOVER_STEP);
    }

    async fn attach(self) -> Result<Drive, Failure> {
        let attached = match self.adopt().await {
            Ok(Some(drive)) => Ok(drive),
            Ok(None) => self.revive().await,
            Err(failure) => Err(failure),
        };
        match attached {
            Ok(drive) => Ok(drive),
            Err(failure) => Err(self.handle_failure(failure).await),
        }
    }

    /// Does what a failed attempt calls for, and gives the failure as the host should hear it.
    async fn handle_failure(&self, failure: Failure) -> Failure {
        let failure = match failure {
            // A host in mid-match has nothing to put right: it can only try again or give up.
            Failure::Refused(refusal) if self.is_under_way() => {
                tracing::warn!(session = self.claim.session, %refusal, "cannot resume");
                if refusal.field == "open" { UNAVAILABLE } else { LOST }
            }
            Failure::Over(CloseReason::Superseded) if !self.is_under_way() => self.duplicate(),
            other => other,
        };
        match (&failure, &self.service.store) {
            (Failure::Over(CloseReason::Unavailable), Some(store)) => {
                let keep = self.service.limits.keep_lost_session;
                store::within(PATIENCE, store.extend(&self.claim, keep)).await.ok();
            }
            (Failure::Over(CloseReason::Quarantined), _) => {
                self.count_loss(Loss::Quarantined).await;
            }
            (Failure::Over(CloseReason::SessionLost), _) => match self.look_up().await {
                Ok(Lookup::Ended(reason @ (CloseReason::Expired | CloseReason::Admin))) => {
                    return Failure::Over(reason);
                }
                // Its host repeats a `Close`, or has been told of the loss before.
                Ok(Lookup::Ended(_)) => {}
                // A takeover may name a session that never was.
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
            store::within(PATIENCE, store.note_loss(&self.claim)).await.ok();
        }
    }

    /// Whether the host has had a reply from the session. If not, it is only opening one, and a
    /// match that has begun under this id and token is an earlier host's.
    fn is_under_way(&self) -> bool {
        self.answered_epoch > 0 || self.open.is_none()
    }

    /// Takes the copy that runs here, unless the host has played on with another since.
    async fn adopt(&self) -> Result<Option<Drive>, Failure> {
        let sessions = &self.service.sessions;
        // To wait for the lock of a long tick would stop the sessions of this thread too.
        if let Ok(live) = sessions.find(&self.claim.session) {
            timeout(PATIENCE, live.until_unlocked()).await.map_err(|_| UNAVAILABLE)?;
        }
        let has_begun = |running: &mut Running| Ok(!running.greeting().is_opened());
        if !self.is_under_way() && sessions.visit(&self.claim.session, has_begun).unwrap_or(false) {
            return Err(self.duplicate());
        }
        let adopted = sessions.adopt(&self.claim, self.answered_epoch, self.dismissal)?;
        let Some((drive, claim)) = adopted else { return Ok(None) };
        let reason = match self.hold(&claim).await.map(|held| held.verdict) {
            Ok(Verdict::Superseded { .. }) if drive.live.epoch() == claim.epoch => {
                CloseReason::Superseded
            }
            Ok(Verdict::Closed) => CloseReason::Admin,
            _ => return Ok(Some(drive)),
        };
        Err(Failure::Over(sessions.end(&drive.live, reason)))
    }

    async fn revive(&self) -> Result<Drive, Failure> {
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
        let suspect = self.suspect(found.checkpoints.first().map(|newest| &newest.checkpoint))?;
        let revived = self.rebuild(found.checkpoints).await.and_then(|(mut running, slots)| {
            running.suspect(suspect);
            let (id, claim) = (self.claim.session.clone(), Some(self.claim.clone()));
            let drive = service.sessions.admit(id, running, claim, self.dismissal)?;
            if let Some(context) = &service.writer_context
                && let Some(keeper) = Keeper::new(context, &drive.live, self.claim.clone(), slots)
            {
                if let Some(error) = &found.error {
                    keeper.fall_behind(error);
                }
                service.keepers.start(keeper);
            }
            Ok(drive)
        });
        if revived.is_err() && found.is_empty_record {
            self.release(&self.claim).await.ok();
        }
        revived
    }

    /// Fences out the last owner, and only then reads what it left. The outer error is the store's.
    async fn claim_record(&self) -> io::Result<Result<Found, Failure>> {
        if let Some(failure) = self.check_record().await? {
            return Ok(Err(failure));
        }
        let held = self.hold(&self.claim).await?;
        let slots = match held.verdict {
            Verdict::Taken => return Ok(Err(self.duplicate())),
            Verdict::Superseded { .. } => return Ok(Err(Failure::Over(CloseReason::Superseded))),
            Verdict::Closed => return Ok(Err(Failure::Over(CloseReason::Admin))),
            Verdict::Held => self.checkpoints().await?,
            Verdict::New => [None, None],
        };
        let is_empty_record = slots.iter().all(Option::is_none);
        let sound = |(slot, bytes): (Slot, Option<_>)| {
            let checkpoint = Checkpoint::read(bytes?);
            if checkpoint.is_none() {
                tracing::warn!(session = self.claim.session, slot, "a checkpoint is damaged");
            }
            Some(Stored { checkpoint: checkpoint?, slot, stamp: held.stamps[slot].clone() })
        };
        let mut checkpoints: Vec<_> = slots.into_iter().enumerate().filter_map(sound).collect();
        checkpoints.sort_by_key(|stored| Reverse(stored.checkpoint.order()));
        Ok(Ok(Found { checkpoints, is_empty_record, error: None }))
    }

    /// Gives the reason, if there is one, not to fence out a copy that may run elsewhere.
    async fn check_record(&self) -> io::Result<Option<Failure>> {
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
                let mut sound = slots.into_iter().flatten().filter_map(Checkpoint::read);
                let has_begun = sound.any(|it| !Reply::of_body(it.last_reply).is_opened());
                return Ok(has_begun.then(|| self.duplicate()));
            }
            // An earlier match with the same id and token is over, and makes way.
            Lookup::Overdue | Lookup::Ended(CloseReason::Admin) => {
                self.release(&Claim { epoch: u64::MAX, ..self.claim.clone() }).await?;
            }
            Lookup::Ended(_) | Lookup::Unknown => {}
        }
        Ok(None)
    }

    /// The tick that was in flight may be what brought the session down.
    fn suspect(&self, newest: Option<&Checkpoint>) -> Result<Suspect, Failure> {
        let (session, tick) = (&self.claim.session, self.awaited_tick);
        let before = newest.filter(|newest| tick.checked_sub(1) == Some(newest.tick));
        match before.map_or(0, |checkpoint| checkpoint.retries) {
            MOST_RETRIES.. => {
                tracing::error!(
                    session,
                    tick,
                    "this tick has brought the session down three times"
                );
                Err(Failure::Over(CloseReason::Quarantined))
            }
            retries => Ok(Suspect::new(tick, retries)),
        }
    }

    /// Also gives the slots, which have the checkpoint that it used.
    async fn rebuild(
        &self,
        mut checkpoints: Vec<Stored>,
    ) -> Result<(Box<Running>, Slots), Failure> {
        if self.open.is_some() {
            // The host has it all, and may have played on since with a copy that had no store.
            checkpoints.retain(|stored| stored.checkpoint.epoch >= self.answered_epoch);
        }
        let mut slots = Slots::default();
        for Stored { checkpoint, slot, stamp } in checkpoints {
            let tick = checkpoint.tick;
            match restore(self.service, checkpoint).await {
                Ok(running) => {
                    let levels = running.session.mesh_hashes();
                    slots.note_saved(slot, Saved { tick, epoch: self.claim.epoch, levels, stamp });
                    return Ok((running, slots));
                }
                Err(Failure::Refused(refusal)) => {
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

    fn duplicate(&self) -> Failure {
        duplicate(&self.claim.session).into()
    }

    /// Asks the store, and then what this service remembers.
    async fn look_up(&self) -> io::Result<Lookup> {
        let lookup = match &self.service.store {
            Some(store) => store::within(self.patience(), store.look_up(&self.claim)).await?,
            None => Lookup::Unknown,
        };
        Ok(match lookup {
            Lookup::Unknown => {
                self.service.sessions.losses.ending(&self.claim).map_or(lookup, Lookup::Ended)
            }
            known => known,
        })
    }

    async fn hold(&self, claim: &Claim) -> io::Result<Held> {
        let Some(store) = &self.service.store else { return Ok(Verdict::New.into()) };
        store::within(self.patience(), store.hold(claim, Contents::default())).await
    }

    async fn checkpoints(&self) -> io::Result<[Option<Bytes>; 2]> {
        let Some(store) = &self.service.store else { return Ok([None, None]) };
        store::within(self.patience(), store.checkpoints(&self.claim.session)).await
    }

    async fn release(&self, claim: &Claim) -> io::Result<()> {
        let Some(store) = &self.service.store else { return Ok(()) };
        store::within(PATIENCE, store.release(claim, None)).await
    }

    /// A slow store is waited for only where there is no other way.
    fn patience(&self) -> Duration {
        let is_here = self.service.sessions.find(&self.claim.session);
        match self.open.is_some() || is_here.is_ok_and(|live| live.epoch() == self.claim.epoch) {
            true => PATIENCE,
            false => self.service.limits.link_timeout,
        }
    }
}
