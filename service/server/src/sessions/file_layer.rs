//! Keeps the service's tuning file beneath what one session has set for itself.

use std::sync::Arc;

use defilade_gameplay::tuning::Tuning;
use defilade_session::Session;

use crate::Limits;

pub(crate) struct FileLayer {
    file: Arc<Tuning>,
    limits: Limits,
    progress: Progress,
}

enum Progress {
    /// The session has the file, or has the retunes for it in its queue.
    Followed,
    /// The session has yet to be compared with the file.
    Unchecked,
    /// The file did not go with this tuning of the session's. It may go with the next.
    Conflict(Arc<Tuning>),
}

impl FileLayer {
    /// For a session that has just been opened on `file`.
    pub(crate) fn followed(file: Arc<Tuning>, limits: Limits) -> Self {
        Self { file, limits, progress: Progress::Followed }
    }

    /// For a session from a checkpoint, which may have been written under another file.
    pub(crate) fn unchecked(file: Arc<Tuning>, limits: Limits) -> Self {
        Self { file, limits, progress: Progress::Unchecked }
    }

    pub(super) fn set_file(&mut self, file: Arc<Tuning>) {
        if !Arc::ptr_eq(&self.file, &file) {
            (self.file, self.progress) = (file, Progress::Unchecked);
        }
    }

    /// A repeated tick has changed the session in ways that the last comparison did not see.
    pub(super) fn recheck(&mut self) {
        self.progress = Progress::Unchecked;
    }

    /// Queues the retunes that the session lacks, and tells whether there were any.
    pub(super) fn catch_up(&mut self, session: &mut Session) -> bool {
        let is_known_conflict = match &self.progress {
            Progress::Followed => return false,
            Progress::Unchecked => false,
            Progress::Conflict(tuning) if Arc::ptr_eq(tuning, &session.next_tuning()) => {
                return false;
            }
            Progress::Conflict(_) => true,
        };
        let changes = session.changes_to_follow(&self.file);
        let has_changes = !changes.is_empty();
        let room = self.limits.check_retunes(session.queued_retunes().iter().chain(&changes));
        if let Err(refusal) = room.and_then(|()| session.retune_together(changes)) {
            if !is_known_conflict {
                let session = session.summary().session_id;
                tracing::warn!(session, %refusal, "session keeps its tuning until the file fits it");
            }
            self.progress = Progress::Conflict(session.next_tuning());
            return false;
        }
        self.progress = Progress::Followed;
        has_changes
    }
}
