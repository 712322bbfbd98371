//! Writes one recording file, on the recordings thread. After any failure, the part that was
//! written can still be replayed.

use std::sync::{Arc, mpsc};
use std::{fs, io, mem};

use defilade_session::recording::{Part, Writer};
use tokio::runtime::Handle;

use super::folder::{BudgetedFile, Folder};
use super::name::Purpose;
use crate::levels::Levels;
use crate::metrics::Metrics;

pub(super) struct RecordingFile {
    folder: Arc<Folder>,
    levels: LevelFiles,
    metrics: Arc<Metrics>,
    session: String,
    purpose: Purpose,
    state: FileState,
}

/// What happens to a file after a write.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileEnd {
    KeepOpen,
    Finish,
}

enum FileState {
    NotCreated,
    Writing(Writer<BudgetedFile>),
    Finished,
}

impl RecordingFile {
    pub(super) fn new(
        folder: Arc<Folder>,
        levels: LevelFiles,
        metrics: Arc<Metrics>,
        session: String,
        purpose: Purpose,
    ) -> Self {
        Self { folder, levels, metrics, session, purpose, state: FileState::NotCreated }
    }

    /// Appends the parts. After a failure the file is finished at its last whole record, and later
    /// writes are ignored.
    pub(super) fn write(&mut self, parts: &[Part], end: FileEnd) {
        let written = self.try_write(parts).inspect_err(|error| self.fail(error));
        if end == FileEnd::Finish || written.is_err() {
            self.finish();
        }
    }

    pub(super) fn finish(&mut self) {
        let FileState::Writing(writer) = mem::replace(&mut self.state, FileState::Finished) else {
            return;
        };
        let (path, bytes) = (writer.file().path().to_owned(), writer.size_bytes());
        if !writer.has_started() {
            drop(writer);
            fs::remove_file(path).ok();
            return;
        }
        // A failure may have left half a record.
        let finished = writer.file().cut_to(bytes).and_then(|()| writer.finish()?.sync());
        match finished {
            Ok(()) => {
                self.metrics.recordings_saved.inc();
                let file = path.display().to_string();
                tracing::info!(session = self.session, file, bytes, "recording saved");
            }
            Err(error) => self.fail(&error),
        }
    }

    fn try_write(&mut self, parts: &[Part]) -> io::Result<()> {
        if let FileState::NotCreated = self.state {
            let file = self.folder.create(&self.session, self.purpose)?;
            let path = file.path().to_owned();
            let writer = Writer::new(file).inspect_err(|_| drop(fs::remove_file(path)))?;
            self.state = FileState::Writing(writer);
        }
        let FileState::Writing(writer) = &mut self.state else { return Ok(()) };
        parts.iter().try_for_each(|part| writer.part(part, |hash| self.levels.get(hash)))
    }

    fn fail(&self, error: &io::Error) {
        self.metrics.recording_failures.inc();
        let folder = self.folder.path().display().to_string();
        tracing::warn!(session = self.session, folder, %error, "recording stopped");
    }
}

/// Fetches level files, for a thread that is allowed to block.
pub(super) struct LevelFiles {
    levels: Arc<Levels>,
    /// The store is called on the runtime that asked for the recording.
    runtime: Option<Handle>,
}

impl LevelFiles {
    pub(super) fn new(levels: Arc<Levels>) -> Self {
        Self { levels, runtime: Handle::try_current().ok() }
    }

    pub(super) fn get(&self, hash: &str) -> io::Result<Vec<u8>> {
        let (sender, file) = mpsc::channel();
        let (levels, hash) = (self.levels.clone(), hash.to_owned());
        let fetch = async move { sender.send(levels.file(&hash).await).ok() };
        let stopped = || io::Error::other("the service has stopped");
        self.runtime.as_ref().ok_or_else(stopped)?.spawn(fetch);
        file.recv().map_err(|_| stopped())?.map(Vec::from)
    }
}
