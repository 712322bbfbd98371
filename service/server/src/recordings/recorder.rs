//! Records one session, on its tick thread. Nothing here waits for the disk.

use std::sync::{Arc, Mutex};

use defilade_proto::v1::{Open, Refusal, RefusalCode, Tick, Tuning};
use defilade_session::Session;
use defilade_session::recording::{Budget, Part, Recorder};

use super::Recordings;
use super::file::{FileEnd, LevelFiles, RecordingFile};
use super::name::Purpose;

/// How much of a session is recorded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Coverage {
    /// The last minute is kept in memory.
    LastMinute,
    /// Besides that, the whole session is written to a file.
    WholeSession,
}

impl Coverage {
    /// Converts the value of `Open.record`.
    pub(crate) fn from_record_flag(record: bool) -> Self {
        if record { Self::WholeSession } else { Self::LastMinute }
    }
}

pub(crate) struct SessionRecorder {
    recordings: Arc<Recordings>,
    session_id: String,
    /// What the host asked for, even if this replica cannot write it.
    pub(crate) coverage: Coverage,
    /// `None` if nothing is recorded.
    recorder: Option<Recorder>,
    /// This is set while the whole session is being written to a file.
    file: Option<Arc<Mutex<RecordingFile>>>,
}

impl SessionRecorder {
    /// Starts recording a session. `open` is the request that has just opened it, or `None` if it
    /// was restored.
    pub(crate) fn new(
        recordings: Arc<Recordings>,
        session: &Session,
        open: Option<&Open>,
        coverage: Coverage,
    ) -> Self {
        let session_id = session.summary().session_id;
        let mut this = Self { recordings, session_id, coverage, recorder: None, file: None };
        this.file = (coverage == Coverage::WholeSession)
            .then(|| this.new_file(Purpose::Requested))
            .flatten();
        let Recordings { levels, recent_bytes, pool, .. } = &*this.recordings;
        let has_file = this.file.is_some();
        if has_file || *recent_bytes > 0 {
            let budget = Budget::new(*recent_bytes, pool);
            this.recorder = Some(Recorder::new(session, open, levels.clone(), budget, has_file));
        }
        this
    }

    /// See [`Recorder::begin`].
    pub(crate) fn begin(&mut self, wire: &[u8], tick: Option<&Tick>, retunes: &[Tuning]) {
        if let Some(recorder) = &mut self.recorder {
            recorder.begin(wire, tick, retunes);
        }
    }

    /// See [`Recorder::refuse`].
    pub(crate) fn refuse(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.refuse();
            self.queue_new_parts();
        }
    }

    /// See [`Recorder::accept`].
    pub(crate) fn accept(&mut self, reply_hash: u64, session: &Session) {
        if let Some(recorder) = &mut self.recorder {
            recorder.accept(reply_hash, session);
            self.queue_new_parts();
        }
    }

    /// The last minute, for [`Recordings::chunks`].
    pub(crate) fn recent(&self, session: &Session) -> Result<Vec<Part>, Refusal> {
        let parts = self.recorder.as_ref().map(|recorder| recorder.recent(Some(session)));
        parts.filter(|parts| !parts.is_empty()).ok_or_else(|| {
            let bytes = self.recordings.recent_bytes;
            let rule = format!(
                "no tick of its past fits the `--recording-memory` of {bytes} bytes and what is \
                 free of the `--recording-pool`"
            );
            Refusal::new(RefusalCode::Limit, "session_id", &self.session_id, rule)
        })
    }

    /// After a panic: saves the last minute, with the message that caused it.
    pub(crate) fn save_fault(&mut self) {
        let parts = self.recorder.as_ref().map(|recorder| recorder.recent(None));
        if let Some(parts) = parts.filter(|parts| !parts.is_empty())
            && let Some(file) = self.new_file(Purpose::Fault)
        {
            self.recordings.enqueue(file, Purpose::Fault, parts, FileEnd::Finish);
        }
        self.finish(None);
    }

    /// Finishes the file. `session` supplies the hash of the last state, and is `None` if that
    /// state cannot be trusted.
    pub(crate) fn finish(&mut self, session: Option<&Session>) {
        if let (Some(file), Some(recorder)) = (self.file.take(), &mut self.recorder) {
            self.recordings.enqueue(
                file,
                Purpose::Requested,
                recorder.take_last(session),
                FileEnd::Finish,
            );
        }
    }

    fn queue_new_parts(&mut self) {
        let (Some(file), Some(recorder)) = (&self.file, &mut self.recorder) else { return };
        let parts = recorder.take();
        if parts.is_empty() {
            return;
        }
        self.recordings.enqueue(file.clone(), Purpose::Requested, parts, FileEnd::KeepOpen);
        if !self.recordings.has_room(Purpose::Requested) {
            self.recordings.metrics.recording_failures.inc();
            tracing::warn!(session = self.session_id, "recording stopped: the disk is too slow");
            self.finish(None);
        }
    }

    fn new_file(&self, purpose: Purpose) -> Option<Arc<Mutex<RecordingFile>>> {
        let Recordings { folder, levels, metrics, .. } = &*self.recordings;
        let folder = folder.clone()?;
        if !self.recordings.has_room(purpose) {
            metrics.recording_failures.inc();
            tracing::warn!(session = self.session_id, "not recorded: the disk is too slow");
            return None;
        }
        let (levels, session) = (LevelFiles::new(levels.clone()), self.session_id.clone());
        let file = RecordingFile::new(folder, levels, metrics.clone(), session, purpose);
        Some(Arc::new(Mutex::new(file)))
    }
}
