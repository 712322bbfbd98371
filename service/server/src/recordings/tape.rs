//! The recording of one session, on the side of its ticks. Nothing here waits for a disk.

use std::sync::{Arc, Mutex};

use defilade_proto::v1::{Open, Refusal, RefusalCode};
use defilade_session::Session;
use defilade_session::recording::{Budget, Part, Recorder};

use super::Recordings;
use super::file::{LevelFiles, RecordingFile};
use super::name::Purpose;
use crate::sessions::Step;

pub(crate) struct Tape {
    recordings: Arc<Recordings>,
    session_id: String,
    /// The host asked for all of it, whether or not that can be had here.
    pub(crate) is_whole: bool,
    /// `None` if nothing is recorded.
    recorder: Option<Recorder>,
    /// While the whole session goes to a file.
    file: Option<Arc<Mutex<RecordingFile>>>,
}

impl Tape {
    /// Starts on a session that `open` has just opened, or that was restored. With `whole`, all of
    /// it goes to a new file.
    pub(crate) fn new(
        recordings: Arc<Recordings>,
        session: &Session,
        open: Option<&Open>,
        whole: bool,
    ) -> Self {
        let session_id = session.summary().session_id;
        let mut tape = Self { recordings, session_id, is_whole: whole, recorder: None, file: None };
        tape.file = whole.then(|| tape.new_file(Purpose::Requested)).flatten();
        let Recordings { levels, recent_bytes, pool, .. } = &*tape.recordings;
        let whole = tape.file.is_some();
        if whole || *recent_bytes > 0 {
            let budget = Budget::new(*recent_bytes, pool);
            tape.recorder = Some(Recorder::new(session, open, levels.clone(), budget, whole));
        }
        tape
    }

    /// See [`Recorder::begin`].
    pub(crate) fn begin(&mut self, wire: &[u8], step: &Step, session: &Session) {
        let Some(recorder) = &mut self.recorder else { return };
        match step {
            Step::Tick(tick) => recorder.begin(wire, Some(tick), session.queued_retunes()),
            Step::Repeat(tick, _) => recorder.begin(wire, Some(tick), &[]),
            Step::Answers(_) => recorder.begin(wire, None, &[]),
        }
    }

    /// See [`Recorder::refuse`].
    pub(crate) fn refuse(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.refuse();
            self.pass_on();
        }
    }

    /// See [`Recorder::accept`].
    pub(crate) fn accept(&mut self, reply_hash: u64, session: &Session) {
        if let Some(recorder) = &mut self.recorder {
            recorder.accept(reply_hash, session);
            self.pass_on();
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
            self.recordings.enqueue(file, Purpose::Fault, parts, true);
        }
        self.finish(None);
    }

    /// Ends the file, with the hash of the session's last state if it is sound.
    pub(crate) fn finish(&mut self, session: Option<&Session>) {
        if let (Some(file), Some(recorder)) = (self.file.take(), &mut self.recorder) {
            self.recordings.enqueue(file, Purpose::Requested, recorder.take_last(session), true);
        }
    }

    fn pass_on(&mut self) {
        let (Some(file), Some(recorder)) = (&self.file, &mut self.recorder) else { return };
        let parts = recorder.take();
        if parts.is_empty() {
            return;
        }
        self.recordings.enqueue(file.clone(), Purpose::Requested, parts, false);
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
