//! A recording and a session, kept in step.

use std::fs::File;
use std::io::BufReader;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::Context;
use defilade_sdk::Names;
use defilade_sdk::v1::{Answer, Probe, SessionView, TickResult};
use defilade_session::recording::{RecordedTick, Recording};
use defilade_session::{RULES_VERSION, Session};

use crate::console;

pub(super) struct Player {
    pub(super) path: PathBuf,
    pub(super) recording: Recording<BufReader<File>>,
    pub(super) session: Session,
    /// The session before the first tick.
    pub(super) start: SessionView,
    pub(super) names: Names,
    /// What went wrong, after which nothing more is played.
    failure: Option<String>,
    /// The tick that panicked, if that is what went wrong.
    pub(super) fatal: Option<RecordedTick>,
}

/// A tick that went as it was recorded.
pub(super) struct Replayed {
    pub(super) recorded: RecordedTick,
    /// What the engine was asked in it, and what it said.
    pub(super) answers: Vec<(Probe, Answer)>,
    pub(super) result: TickResult,
}

/// How a replay went.
pub(super) struct Ending {
    pub(super) is_faithful: bool,
    pub(super) report: String,
}

impl Player {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let recording = Recording::read(BufReader::new(File::open(path)?))?;
        let session = recording.start()?;
        let (start, mut names) = (session.view(), Names::default());
        names.learn(&start.names);
        let (path, failure, fatal) = (path.into(), None, None);
        let player = Self { path, recording, session, start, names, failure, fatal };
        let other = player.recording.rules_version();
        if other != RULES_VERSION {
            player.note(format!(
                "it was recorded under rules version {other}, and this release has version \
                 {RULES_VERSION}; it may play differently"
            ));
        }
        Ok(player)
    }

    /// Plays the next tick. `None` at the end, and from the first that goes wrong.
    pub(super) fn next(&mut self) -> anyhow::Result<Option<Replayed>> {
        if self.failure.is_some() {
            return Ok(None);
        }
        let Some(mut recorded) = self.read()? else { return Ok(None) };
        // Other rules may well keep other state, and still reply the same.
        recorded.state_hash.take_if(|_| self.recording.rules_version() != RULES_VERSION);
        let (number, time_s) = (recorded.number, self.session.summary().time);
        let moment = || format!("tick {number}, which begins at {time_s:.3} s,");
        let mut answers = Vec::new();
        let played = panic::catch_unwind(AssertUnwindSafe(|| {
            recorded.replay(&mut self.session, |batch, given| {
                answers.extend(batch.probes.into_iter().zip(given.answers.iter().cloned()));
            })
        }));
        match played {
            Ok(Ok(result)) => {
                if recorded.is_unanswered() {
                    self.note(format!("{} brought the session down, and plays now", moment()));
                }
                self.names.learn(result.as_ref().map_or(&[], |result| &result.names));
                return Ok(result.map(|result| Replayed { recorded, answers, result }));
            }
            Ok(Err(difference)) => {
                self.failure = Some(format!("{} differs: {difference}", moment()));
            }
            Err(_) => {
                let again = if recorded.is_unanswered() { ", as it did then" } else { "" };
                self.failure = Some(format!("{} panics{again}", moment()));
                self.fatal = Some(recorded);
            }
        }
        Ok(None)
    }

    /// Reads what is left, since damage anywhere outweighs a difference.
    pub(super) fn end(&mut self) -> anyhow::Result<Ending> {
        while self.read()?.is_some() {}
        if !self.recording.is_finished() {
            self.note(
                "it was cut short, or is still being written; it ends at its last whole record",
            );
        }
        let (file, summary) = (self.path.display(), self.session.summary());
        let first = self.start.summary.clone().unwrap_or_default();
        let report = match &self.failure {
            Some(failure) => format!("FAIL {file}: {failure}"),
            None if summary.tick == first.tick => format!("ok   {file}: it has no ticks"),
            None => format!(
                "ok   {file}: ticks {} to {} ({:.1} s) play as recorded",
                first.tick + 1,
                summary.tick,
                summary.time - first.time,
            ),
        };
        Ok(Ending { is_faithful: self.failure.is_none(), report })
    }

    pub(super) fn note(&self, text: impl AsRef<str>) {
        console::print_aside(format_args!("note: {}: {}", self.path.display(), text.as_ref()));
    }

    fn read(&mut self) -> anyhow::Result<Option<RecordedTick>> {
        self.recording.next_tick().with_context(|| self.path.display().to_string())
    }
}
