//! The store's `sessions/` folder, which has a record for each session.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::CloseReason;

use super::disk::{Disk, none_if_missing};
use super::levels::LevelFolder;
use super::record::{Owner, Record, checkpoints_of, levels_of};
use crate::sha256;
use crate::store::{Claim, ClaimOutcome, CloseHistory, Contents, Lookup, RecordState, is_hash};

/// Another service's overdue record is left this long, since that service may only be down.
const KEEP_OTHERS: Duration = Duration::from_secs(7 * 24 * 3600);

pub(super) struct SessionFolder<D> {
    pub(super) disk: Arc<D>,
    pub(super) path: PathBuf,
    /// Services of different scopes can each have a session of the same id.
    pub(super) scope: String,
    /// Marks the records that this service sweeps.
    pub(super) service: String,
    pub(super) keep: Duration,
    /// The close reasons of sessions that ended while they were only in the store.
    pub(super) close_history: CloseHistory,
}

impl<D: Disk> SessionFolder<D> {
    pub(super) fn acquire(
        &self,
        claim: &Claim,
        contents: Contents,
        levels: &LevelFolder<D>,
    ) -> io::Result<RecordState> {
        let (key, now) = (self.key(&claim.session), self.disk.now());
        let record = Record::create(&*self.disk, self.path.join(&key))?;
        // To anyone but its own host, an overdue record is gone even before it is swept.
        let owner = record.owner()?.filter(|it| it.claim.token == claim.token || it.due >= now);
        let outcome = claim.compare_to_owner(owner.as_ref().map(|owner| &owner.claim));
        match owner.map(|owner| (owner.claim.epoch, owner.claim.since_us)) {
            _ if !outcome.is_granted() => return Ok(outcome.into()),
            Some(same) if same == (claim.epoch, claim.since_us) => {}
            Some(_) => {
                record.change_owner(claim, &self.service)?;
                record.set_wanted_until(now)?;
            }
            None => {
                self.close_history.forget(&key, &claim.token);
                record.start(claim, &self.service)?;
                record.set_wanted_until(now)?;
            }
        }
        // This comes before whatever needs room, so that the record is kept on a full disk.
        record.set_due(now + self.keep)?;
        let mut missing_levels = Vec::new();
        if !contents.levels.is_empty() {
            record.set_levels(&contents.levels)?;
        }
        for hash in contents.levels {
            if levels.renew(&hash)?.is_none() {
                missing_levels.push(hash);
            }
        }
        if let Some((slot, bytes)) = contents.checkpoint.filter(|_| missing_levels.is_empty()) {
            record.write_checkpoint(slot, &bytes)?;
        }
        Ok(RecordState { outcome, fingerprints: record.fingerprints()?, missing_levels })
    }

    pub(super) fn extend(&self, claim: &Claim, time: Duration) -> io::Result<()> {
        let Some((record, _)) = self.open_own(claim)? else { return Ok(()) };
        let now = self.disk.now();
        record.set_due(now + self.keep)?;
        record.set_wanted_until(now + time)
    }

    pub(super) fn look_up(&self, claim: &Claim) -> io::Result<Lookup> {
        Ok(match self.open_own(claim)? {
            Some((_, owner)) if owner.due < self.disk.now() => Lookup::Overdue,
            Some(_) => Lookup::Stored,
            None => {
                let ending = self.close_history.find(&self.key(&claim.session), &claim.token);
                ending.map_or(Lookup::Unknown, Lookup::Ended)
            }
        })
    }

    pub(super) fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        checkpoints_of(&*self.disk, &self.path.join(self.key(session)))
    }

    pub(super) fn release(&self, claim: &Claim, reason: Option<CloseReason>) -> io::Result<()> {
        let Some((record, owner)) = self.open_own(claim)? else { return Ok(()) };
        let is_wanted =
            reason == Some(CloseReason::Expired) && record.wanted_until()? > self.disk.now();
        match claim.compare_to_owner(Some(&owner.claim)) {
            ClaimOutcome::Owned if !is_wanted => record.remove(),
            _ => Ok(()),
        }
    }

    pub(super) fn close(&self, session: &str) -> io::Result<()> {
        let key = self.key(session);
        let Some(record) = Record::open(&*self.disk, self.path.join(&key))? else { return Ok(()) };
        if let Some(owner) = record.owner()? {
            self.close_history.note(&key, &owner.claim.token, CloseReason::Admin);
        }
        record.remove()
    }

    pub(super) fn note_loss(&self, claim: &Claim) {
        let key = self.key(&claim.session);
        if self.close_history.find(&key, &claim.token).is_none() {
            self.close_history.note(&key, &claim.token, CloseReason::SessionLost);
        }
    }

    /// Removes the records that no host will come back for. Returns the ids of those that belonged
    /// to this service.
    pub(super) fn sweep(&self, running: &[String]) -> io::Result<Vec<String>> {
        let running: BTreeSet<_> = running.iter().map(|session| self.key(session)).collect();
        let mut expired = Vec::new();
        for key in self.keys()?.into_iter().filter(|key| !running.contains(key)) {
            match self.sweep_record(&key) {
                Ok(session) => expired.extend(session),
                Err(error) => tracing::warn!(record = key, %error, "cannot sweep a record"),
            }
        }
        Ok(expired)
    }

    /// The levels that any service's records need.
    pub(super) fn needed_levels(&self) -> io::Result<BTreeSet<String>> {
        let levels = |key| levels_of(&*self.disk, &self.path.join(key)).unwrap_or_default();
        Ok(self.keys()?.into_iter().flat_map(levels).collect())
    }

    /// Removes one record if it has expired. Returns its session's id if it belonged to this
    /// service and its loss has not been reported yet.
    fn sweep_record(&self, key: &str) -> io::Result<Option<String>> {
        let Some(record) = Record::open(&*self.disk, self.path.join(key))? else {
            return Ok(None);
        };
        let now = self.disk.now();
        match record.owner()? {
            Some(_) if record.wanted_until()? > now => {}
            Some(owner) if owner.service == self.service && owner.due < now => {
                let session = record.session().unwrap_or_else(|| key.to_owned());
                record.remove()?;
                if self.close_history.find(key, &owner.claim.token).is_none() {
                    self.close_history.note(key, &owner.claim.token, CloseReason::Expired);
                    return Ok(Some(session));
                }
            }
            Some(owner) if owner.due + KEEP_OTHERS < now => record.remove()?,
            None if record.wanted_until()? + self.keep < now && record.is_blank()? => {
                record.remove()?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// The record that has this claim's id and token.
    fn open_own(&self, claim: &Claim) -> io::Result<Option<(Record<'_, D>, Owner)>> {
        let folder = self.path.join(self.key(&claim.session));
        let Some(record) = Record::open(&*self.disk, folder)? else { return Ok(None) };
        let owner = record.owner()?.filter(|owner| owner.claim.token == claim.token);
        Ok(owner.map(|owner| (record, owner)))
    }

    /// The name of a session's record.
    fn key(&self, session: &str) -> String {
        sha256(format!("{}\0{session}", self.scope).as_bytes())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let mut names = none_if_missing(self.disk.list(&self.path))?.unwrap_or_default();
        names.retain(|name| is_hash(name));
        Ok(names)
    }
}
