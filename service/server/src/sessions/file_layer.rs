//! Applies changes of the service's tuning file to one session, without overriding the values that
//! the session has set itself.

use std::sync::Arc;

use defilade_gameplay::tuning::Tuning;
use defilade_session::Session;

use crate::Limits;

pub(crate) struct FileLayer {
    file: Arc<Tuning>,
    limits: Limits,
    state: SyncState,
}

enum SyncState {
    /// The session has the file, or has the retunes for it in its queue.
    InSync,
    /// The session has yet to be compared with the file.
    Unchecked,
    /// The file conflicts with this tuning of the session. It is tried again when the session's
    /// tuning changes.
    Conflict(Arc<Tuning>),
}

impl FileLayer {
    /// For a session that has just been opened on `file`.
    pub(crate) fn in_sync(file: Arc<Tuning>, limits: Limits) -> Self {
        Self { file, limits, state: SyncState::InSync }
    }

    /// For a session from a checkpoint, which may have been written under another file.
    pub(crate) fn unchecked(file: Arc<Tuning>, limits: Limits) -> Self {
        Self { file, limits, state: SyncState::Unchecked }
    }

    pub(super) fn set_file(&mut self, file: Arc<Tuning>) {
        if !Arc::ptr_eq(&self.file, &file) {
            (self.file, self.state) = (file, SyncState::Unchecked);
        }
    }

    /// Forces another comparison, because a repeated tick may have changed the session's tuning.
    pub(super) fn recheck(&mut self) {
        self.state = SyncState::Unchecked;
    }

    /// Queues the retunes that the session lacks, and tells whether there were any.
    pub(super) fn catch_up(&mut self, session: &mut Session) -> bool {
        let is_known_conflict = match &self.state {
            SyncState::InSync => return false,
            SyncState::Unchecked => false,
            SyncState::Conflict(tuning) if Arc::ptr_eq(tuning, &session.next_tuning()) => {
                return false;
            }
            SyncState::Conflict(_) => true,
        };
        let changes = session.changes_to_follow(&self.file);
        let has_changes = !changes.is_empty();
        let room = self.limits.check_retunes(session.queued_retunes().iter().chain(&changes));
        if let Err(refusal) = room.and_then(|()| session.retune_together(changes)) {
            if !is_known_conflict {
                let session = session.summary().session_id;
                tracing::warn!(session, %refusal, "session keeps its tuning until the file fits it");
            }
            self.state = SyncState::Conflict(session.next_tuning());
            return false;
        }
        self.state = SyncState::InSync;
        has_changes
    }
}
