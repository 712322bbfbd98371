//! What some back-to-back ticks cost a server.

use std::time::Duration;

use crate::process::ServerProcess;

/// The means of one round, for a tick.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(crate) cpu_us: f64,
    pub(crate) bytes_in: usize,
    pub(crate) bytes_out: usize,
}

impl Round {
    /// The round whose CPU time is in the middle.
    pub(crate) fn median(mut rounds: Vec<Self>) -> Self {
        rounds.sort_by(|a, b| a.cpu_us.total_cmp(&b.cpu_us));
        rounds[rounds.len() / 2]
    }
}

/// A round that is under way.
pub(crate) struct Meter<'a> {
    server: &'a ServerProcess,
    started: Duration,
    ticks: usize,
    bytes_in: usize,
    bytes_out: usize,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(server: &'a ServerProcess) -> anyhow::Result<Self> {
        Ok(Self { server, started: server.cpu_time()?, ticks: 0, bytes_in: 0, bytes_out: 0 })
    }

    /// Counts a tick with messages of these sizes.
    pub(crate) fn count(&mut self, bytes_in: usize, bytes_out: usize) {
        self.ticks += 1;
        self.bytes_in += bytes_in;
        self.bytes_out += bytes_out;
    }

    pub(crate) fn stop(self) -> anyhow::Result<Round> {
        let spent = self.server.cpu_time()? - self.started;
        Ok(Round {
            cpu_us: spent.as_secs_f64() * 1e6 / self.ticks as f64,
            bytes_in: self.bytes_in / self.ticks,
            bytes_out: self.bytes_out / self.ticks,
        })
    }
}
