//! Records a scenario as it is played. The runner writes the file itself, from what it sent and what
//! the service replied, so the service can be anywhere, and can restart meanwhile.

use std::io::{self, BufWriter, IntoInnerError, Seek, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use defilade_sdk::Client;
use defilade_sdk::v1::{TickResult, Traces};
use defilade_session::recording::{Log, Writer};

use crate::file::Scenario;
use crate::host::Host;

/// How much game time passes between two hashes of the state.
const CHECK_INTERVAL_S: f64 = 5.0;

/// Where a recording is written.
pub trait RecordingFile: Write + Seek {
    /// Its path, for messages.
    fn path(&self) -> &Path;

    /// Keeps the file, which is whole now. It is not called after a write has failed.
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// The recording of one scenario.
pub(super) struct Recorder<'a> {
    client: &'a Client,
    /// The message for a failed write.
    cannot_write: String,
    writer: Writer<BufWriter<Box<dyn RecordingFile>>>,
    /// A write has failed, so the file must not take the place of an older one.
    has_failed: bool,
    /// The latest tick, if it ended and the state after it has no hash yet.
    unchecked: Option<u64>,
    checked_s: f64,
}

impl<'a> Recorder<'a> {
    /// Starts from `snapshot`, which is of the session that has just been opened.
    pub(super) fn start(
        client: &'a Client,
        file: Box<dyn RecordingFile>,
        scenario: &Scenario,
        snapshot: Vec<u8>,
    ) -> anyhow::Result<Self> {
        let cannot_write = format!("cannot write {}", file.path().display());
        let start = || {
            let mut writer = Writer::new(BufWriter::new(file))?;
            let is_hosted = scenario.open.traces() != Traces::Engine;
            for (hash, file) in scenario.meshes.files().filter(|_| is_hosted) {
                writer.mesh(hash, || Ok(file.to_vec()))?;
            }
            writer.start(snapshot, Some(&scenario.open).filter(|_| is_hosted)).map(|()| writer)
        };
        let writer = start().with_context(|| cannot_write.clone())?;
        Ok(Self {
            client,
            cannot_write,
            writer,
            has_failed: false,
            unchecked: None,
            checked_s: 0.0,
        })
    }

    /// Writes the tick that `host` has just played, whether or not it came to a result.
    pub(super) async fn record_tick(
        &mut self,
        host: &mut Host,
        result: Option<&TickResult>,
    ) -> anyhow::Result<()> {
        self.append(&host.take_log())?;
        self.unchecked = result.map(|result| result.tick);
        if let Some(result) = result.filter(|it| it.time - self.checked_s >= CHECK_INTERVAL_S) {
            self.checked_s = result.time;
            self.record_state(host).await?;
        }
        Ok(())
    }

    pub(super) async fn finish(mut self, host: &Host) -> anyhow::Result<()> {
        ensure!(!self.has_failed, self.cannot_write);
        self.record_state(host).await?;
        let commit =
            || self.writer.finish()?.into_inner().map_err(IntoInnerError::into_error)?.commit();
        commit().context(self.cannot_write)
    }

    /// Writes the hash of the state. It is skipped while the service restarts, which does no harm,
    /// since each reply has a hash too.
    async fn record_state(&mut self, host: &Host) -> anyhow::Result<()> {
        let Some(tick) = self.unchecked.take() else { return Ok(()) };
        match self.client.export_snapshot(host.session().id()).await {
            Ok(exported) if exported.tick == tick => {
                let mut log = Log::default();
                log.state(exported.state_hash);
                self.append(&log)
            }
            _ => Ok(()),
        }
    }

    fn append(&mut self, log: &Log) -> anyhow::Result<()> {
        let written = self.writer.append(log);
        self.has_failed |= written.is_err();
        written.with_context(|| self.cannot_write.clone())
    }
}
