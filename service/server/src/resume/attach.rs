//! Gives a stream its session: the one that runs here, one from a checkpoint, or a new one.

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;

use defilade_proto::v1::{CloseReason, Open, Refusal, RefusalCode, Resume};
use tokio_util::sync::CancellationToken;

use super::build::{restore, start};
use super::{Checkpoint, UNAVAILABLE};
use crate::reply::Reply;
use crate::service::Service;
use crate::sessions::{Drive, Failure, Running, Suspect, duplicate};
use crate::store::{self, Claim, PATIENCE, Slot, Verdict};

/// A new host's epoch is the next multiple of this, which no attempt of the old one will reach.
const TAKEOVER_STEP: u64 = 1 << 32;
/// After the try that first brought a session down, its tick gets this many more.
const MOST_RETRIES: u32 = 2;
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=256;

const LOST: Failure = Failure::Over(CloseReason::SessionLost);

/// A stream's hold on its session, and the reply that says so.
pub(crate) type Attached = (Drive, Reply);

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
        service.sessions.admit(id, start(service, open, false).await?, None, dismissal)?
    } else {
        let (session_id, resume_token) = (open.session_id.clone(), open.resume_token.clone());
        let first = Resume { session_id, resume_token, epoch: 1, ..Default::default() };
        Attempt::new(service, Resume { open: Some(open), ..first }, dismissal)?.attach().await?
    };
    let reply = drive.run(|running| running.greeting())?;
    Ok((drive, reply))
}

/// Answers `Resume`.
pub(crate) async fn resume(
    service: &Arc<Service>,
    resume: Resume,
    dismissal: &CancellationToken,
) -> Result<Attached, Failure> {
    let is_takeover = resume.epoch == 0;
    let mut attempt = Attempt::new(service, resume, dismissal)?;
    if is_takeover {
        attempt.outbid().await;
    }
    let attached = attempt.attach().await.and_then(|drive| {
        let reply = drive.run(|running| running.resumption(is_takeover))?;
        tracing::info!(session = drive.live.id(), epoch = drive.live.epoch(), "session resumed");
        Ok((drive, reply))
    });
    service.metrics.count_resume(attached.as_ref().err());
    attached
}

struct Attempt<'a> {
    service: &'a Arc<Service>,
    dismissal: &'a CancellationToken,
    claim: Claim,
    answered_epoch: u64,
    awaited_tick: u64,
    open: Option<Open>,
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
        Ok(Self { service, dismissal, claim, answered_epoch, awaited_tick, open })
    }

    /// Takes an epoch that is far above the present owner's.
    async fn outbid(&mut self) {
        let here = self.service.sessions.find(&self.claim.session).map_or(0, |live| live.epoch());
        let stored = match self.hold(&self.claim).await {
            Ok(Verdict::Superseded { epoch }) => epoch,
            _ => 0,
        };
        self.answered_epoch = here.max(stored);
        self.claim.epoch = (self.answered_epoch / TAKEOVER_STEP + 1).saturating_mul(TAKEOVER_STEP);
    }

    async fn attach(mut self) -> Result<Drive, Failure> {
        let attached = match self.adopt().await {
            Ok(Some(drive)) => Ok(drive),
            Ok(None) => self.revive().await,
            Err(failure) => Err(failure),
        };
        attached.map_err(|failure| match failure {
            // A host in mid-match has nothing to put right: it can only try again or give up.
            Failure::Refused(refusal) if self.is_under_way() => {
                tracing::warn!(session = self.claim.session, %refusal, "cannot resume");
                if refusal.field == "open" { UNAVAILABLE } else { LOST }
            }
            other => other,
        })
    }

    fn is_under_way(&self) -> bool {
        self.answered_epoch > 0 || self.open.is_none()
    }

    /// Takes the copy that runs here, unless the host has played on with another since.
    async fn adopt(&self) -> Result<Option<Drive>, Failure> {
        let sessions = &self.service.sessions;
        let adopted = sessions.adopt(&self.claim, self.answered_epoch, self.dismissal)?;
        let Some((drive, claim)) = adopted else { return Ok(None) };
        let reason = match self.hold(&claim).await {
            Ok(Verdict::Superseded { .. }) if drive.live.epoch() == claim.epoch => {
                CloseReason::Superseded
            }
            Ok(Verdict::Closed) => CloseReason::Admin,
            _ => return Ok(Some(drive)),
        };
        Err(Failure::Over(sessions.end(&drive.live, reason)))
    }

    async fn revive(&mut self) -> Result<Drive, Failure> {
        let service = self.service;
        service.sessions.check_room(&self.claim.session, Some(&self.claim))?;
        let (checkpoints, is_new) = match self.claim_checkpoints().await {
            Ok(Err(failure)) => return Err(failure),
            Ok(Ok(found)) => found,
            Err(_) if self.open.is_some() => (Vec::new(), true),
            Err(error) => {
                tracing::warn!(session = self.claim.session, %error, "cannot resume just now");
                return Err(UNAVAILABLE);
            }
        };
        let suspect = self.suspect(checkpoints.first().map(|(_, newest)| newest))?;
        let revived = self.rebuild(checkpoints).await.and_then(|(mut running, restored)| {
            running.suspect(suspect);
            let (id, claim) = (self.claim.session.clone(), Some(self.claim.clone()));
            let drive = service.sessions.admit(id, running, claim, self.dismissal)?;
            service.keepers.keep(service, &drive.live, self.claim.clone(), restored);
            Ok(drive)
        });
        if let (Err(_), true, Some(store)) = (&revived, is_new, &service.store) {
            store::within(PATIENCE, store.remove(&self.claim.session, Some(&self.claim)))
                .await
                .ok();
        }
        revived
    }

    /// Fences out the last owner, and only then reads what it left: the sound checkpoints, newest
    /// first, and whether the slots were empty.
    async fn claim_checkpoints(
        &self,
    ) -> io::Result<Result<(Vec<(Slot, Checkpoint)>, bool), Failure>> {
        let slots = match (self.hold(&self.claim).await?, &self.service.store) {
            (Verdict::Taken, _) => return Ok(Err(duplicate(&self.claim.session).into())),
            (Verdict::Superseded { .. }, _) => {
                return Ok(Err(Failure::Over(CloseReason::Superseded)));
            }
            (Verdict::Closed, _) => return Ok(Err(Failure::Over(CloseReason::Admin))),
            (Verdict::Held, Some(store)) => {
                store::within(self.patience(), store.checkpoints(&self.claim.session)).await?
            }
            (Verdict::New | Verdict::Held, _) => [None, None],
        };
        let were_empty = slots.iter().all(Option::is_none);
        let sound = |(slot, bytes): (Slot, Option<_>)| {
            let checkpoint = Checkpoint::read(bytes?);
            if checkpoint.is_none() {
                tracing::warn!(session = self.claim.session, slot, "a checkpoint is damaged");
            }
            Some((slot, checkpoint?))
        };
        let mut checkpoints: Vec<_> = slots.into_iter().enumerate().filter_map(sound).collect();
        checkpoints.sort_by_key(|(_, checkpoint)| Reverse(checkpoint.order()));
        Ok(Ok((checkpoints, were_empty)))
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

    /// Also gives the slot and the tick of the checkpoint that it used.
    async fn rebuild(
        &mut self,
        mut checkpoints: Vec<(Slot, Checkpoint)>,
    ) -> Result<(Box<Running>, Option<(Slot, u64)>), Failure> {
        if self.open.is_some() {
            // The host has it all, and may have played on since with a copy that had no store.
            checkpoints.retain(|(_, checkpoint)| checkpoint.epoch >= self.answered_epoch);
        }
        for (slot, checkpoint) in checkpoints {
            let tick = checkpoint.tick;
            match restore(self.service, checkpoint).await {
                Ok(running) => return Ok((running, Some((slot, tick)))),
                Err(Failure::Refused(refusal)) => {
                    tracing::warn!(session = self.claim.session, tick, %refusal, "cannot restore");
                }
                Err(failure) => return Err(failure),
            }
        }
        let open = self.open.clone().ok_or(LOST)?;
        Ok((start(self.service, open, self.is_under_way()).await?, None))
    }

    async fn hold(&self, claim: &Claim) -> io::Result<Verdict> {
        let Some(store) = &self.service.store else { return Ok(Verdict::New) };
        store::within(self.patience(), store.hold(claim, None)).await
    }

    /// A slow store is waited for only where there is no other way.
    fn patience(&self) -> std::time::Duration {
        let is_here = self.service.sessions.find(&self.claim.session);
        match self.open.is_some() || is_here.is_ok_and(|live| live.epoch() == self.claim.epoch) {
            true => PATIENCE,
            false => self.service.limits.link_timeout,
        }
    }
}
