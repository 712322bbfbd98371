//! The recording of one session, on the side of its ticks. Nothing here waits for a disk.

use std::sync::{Arc, Mutex};

use defilade_proto::v1::{Open, Refusal, RefusalCode};
use defilade_session::Session;
use defilade_session::recording::{Part, Recorder};

use super::Recordings;
use super::file::{LevelFiles, RecordingFile};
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
        tape.file = whole.then(|| tape.new_file("")).flatten();
        let Recordings { levels, recent_bytes, .. } = &*tape.recordings;
        let whole = tape.file.is_some();
        if whole || *recent_bytes > 0 {
            tape.recorder =
                Some(Recorder::new(session, open, levels.clone(), *recent_bytes, whole));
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
            let rule = format!("its past does not fit the `--recording-memory` of {bytes} bytes");
            Refusal::new(RefusalCode::Limit, "session_id", &self.session_id, rule)
        })
    }

    /// After a panic: saves the last minute, with the message that caused it.
    pub(crate) fn save_fault(&mut self) {
        let parts = self.recorder.as_ref().map(|recorder| recorder.recent(None));
        if let Some(parts) = parts.filter(|parts| !parts.is_empty())
            && let Some(file) = self.new_file("-fault")
        {
            self.recordings.enqueue(file, parts, true);
        }
        self.finish(None);
    }

    /// Ends the file, with the hash of the session's last state if it is sound.
    pub(crate) fn finish(&mut self, session: Option<&Session>) {
        if let (Some(file), Some(recorder)) = (self.file.take(), &mut self.recorder) {
            self.recordings.enqueue(file, recorder.take_last(session), true);
        }
    }

    fn pass_on(&mut self) {
        let (Some(file), Some(recorder)) = (&self.file, &mut self.recorder) else { return };
        let parts = recorder.take();
        if parts.is_empty() {
            return;
        }
        self.recordings.enqueue(file.clone(), parts, false);
        if !self.recordings.has_room() {
            self.recordings.metrics.recording_failures.inc();
            tracing::warn!(session = self.session_id, "recording stopped: the disk is too slow");
            self.finish(None);
        }
    }

    fn new_file(&self, suffix: &'static str) -> Option<Arc<Mutex<RecordingFile>>> {
        let Recordings { folder, levels, metrics, .. } = &*self.recordings;
        let folder = folder.clone()?;
        if !self.recordings.has_room() {
            metrics.recording_failures.inc();
            tracing::warn!(session = self.session_id, "not recorded: the disk is too slow");
            return None;
        }
        let (levels, session) = (LevelFiles::new(levels.clone()), self.session_id.clone());
        let file = RecordingFile::new(folder, levels, metrics.clone(), session, suffix);
        Some(Arc::new(Mutex::new(file)))
    }
}
