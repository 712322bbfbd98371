//! `--record`. The runner writes the file itself, from what it sent and what the service replied, so
//! the service can be anywhere, and can restart meanwhile.

use std::collections::BTreeSet;
use std::io::{BufWriter, IntoInnerError};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use defilade_sdk::Client;
use defilade_sdk::v1::{TickResult, Traces};
use defilade_session::recording::{Log, Writer};

use crate::engine::Engine;
use crate::output::{self, Draft, cannot_write};
use crate::scenario::Scenario;

/// How much game time passes between two hashes of the state.
const CHECK_INTERVAL_S: f64 = 5.0;

/// Where each of `files` is recorded. One scenario that was named itself goes to `target`. For
/// several, `target` is a folder, laid out as the one that they were found in.
pub(super) fn destinations(target: &Path, given: &[PathBuf], files: &[PathBuf]) -> Vec<PathBuf> {
    if matches!(given, [only] if !only.is_dir()) && !target.is_dir() {
        return vec![target.to_owned()];
    }
    let mut taken = BTreeSet::new();
    let destination = |file: &PathBuf| {
        let mut folders = given.iter().filter(|path| path.is_dir());
        let within = folders.find_map(|folder| file.strip_prefix(folder).ok());
        let name = target.join(within.unwrap_or(Path::new(file.file_name().unwrap_or_default())));
        let numbered = (2..).map(|number| name.with_extension(format!("{number}.rec")));
        let mut choices = [name.with_extension("rec")].into_iter().chain(numbered);
        choices.find(|choice| taken.insert(choice.clone())).expect("numbers do not run out")
    };
    files.iter().map(destination).collect()
}

/// The recording of one scenario.
pub(super) struct Tape<'a> {
    client: &'a Client,
    path: &'a Path,
    writer: Writer<BufWriter<Draft>>,
    /// A write has failed, so the file must not take the place of an older one.
    has_failed: bool,
    /// The latest tick, if it ended and the state after it has no hash yet.
    unchecked: Option<u64>,
    checked_s: f64,
}

impl<'a> Tape<'a> {
    /// Starts from `snapshot`, which is of the session that `engine` has just opened.
    pub(super) fn start(
        client: &'a Client,
        path: &'a Path,
        (scenario, snapshot): (&Scenario, Vec<u8>),
        engine: &mut Engine,
    ) -> anyhow::Result<Self> {
        let file = BufWriter::new(output::start_recording(path)?);
        let start = || {
            let mut writer = Writer::new(file)?;
            let is_hosted = scenario.open.traces() != Traces::Engine;
            for (hash, file) in scenario.meshes.files().filter(|_| is_hosted) {
                writer.mesh(hash, || Ok(file.to_vec()))?;
            }
            writer.start(snapshot, Some(&scenario.open).filter(|_| is_hosted)).map(|()| writer)
        };
        let writer = start().with_context(|| cannot_write(path))?;
        engine.keep_log();
        Ok(Self { client, path, writer, has_failed: false, unchecked: None, checked_s: 0.0 })
    }

    /// Writes the tick that `engine` has just played, whether or not it came to a result.
    pub(super) async fn follow(
        &mut self,
        engine: &mut Engine,
        result: Option<&TickResult>,
    ) -> anyhow::Result<()> {
        self.append(&engine.take_log())?;
        self.unchecked = result.map(|result| result.tick);
        if let Some(result) = result.filter(|it| it.time - self.checked_s >= CHECK_INTERVAL_S) {
            self.checked_s = result.time;
            self.check(engine).await?;
        }
        Ok(())
    }

    pub(super) async fn finish(mut self, engine: &Engine) -> anyhow::Result<()> {
        ensure!(!self.has_failed, cannot_write(self.path));
        self.check(engine).await?;
        let commit =
            || self.writer.finish()?.into_inner().map_err(IntoInnerError::into_error)?.commit();
        commit().with_context(|| cannot_write(self.path))
    }

    /// Writes the hash of the state. A service that is restarting has none to give, and that is no
    /// loss: the replies have theirs.
    async fn check(&mut self, engine: &Engine) -> anyhow::Result<()> {
        let Some(tick) = self.unchecked.take() else { return Ok(()) };
        match self.client.export_snapshot(engine.session().id()).await {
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
        written.with_context(|| cannot_write(self.path))
    }
}
