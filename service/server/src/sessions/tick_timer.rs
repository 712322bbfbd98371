//! Times the stages of each tick, so that a slow one can be reported with its cause.

use std::time::{Duration, Instant};

use defilade_session::Stage;

use crate::metrics::STAGES;

/// A tick that holds its thread for longer than this makes the other sessions there miss a frame.
const SLOW_TICK: Duration = Duration::from_millis(10);

/// The time that one tick has taken so far, without the waits for its engine.
#[derive(Clone, Copy)]
pub(super) struct TickTimer {
    by_stage: [Duration; STAGES.len()],
    last_lap: Instant,
}

/// A tick that took too long.
#[derive(Clone, Copy)]
pub(crate) struct SlowTick {
    pub(crate) duration: Duration,
    /// The label of the stage that took longest, and its time.
    pub(crate) cause: (&'static str, Duration),
}

impl TickTimer {
    pub(super) fn start() -> Self {
        Self { by_stage: Default::default(), last_lap: Instant::now() }
    }

    /// Goes on after a wait.
    pub(super) fn resumed(self) -> Self {
        Self { last_lap: Instant::now(), ..self }
    }

    /// Counts the time since the last lap for a stage.
    pub(super) fn lap(&mut self, stage: Stage) {
        let now = Instant::now();
        self.by_stage[stage as usize] += now - std::mem::replace(&mut self.last_lap, now);
    }

    pub(super) fn total(&self) -> Duration {
        self.by_stage.iter().sum()
    }

    pub(super) fn slow_tick(&self) -> Option<SlowTick> {
        let duration = Some(self.total()).filter(|total| *total > SLOW_TICK)?;
        let stages = STAGES.iter().map(|(stage, label)| (*label, self.by_stage[*stage as usize]));
        Some(SlowTick { duration, cause: stages.max_by_key(|(_, time)| *time)? })
    }
}
