//! A session's tick count and time.

/// The longest tick, in seconds. A longer one is a hitch, and is cut to this.
pub const MAX_DT_S: f64 = 0.25;

/// Session time, which passes only by the `dt` of ticks.
#[derive(Default)]
pub(crate) struct Clock {
    finished_tick: u64,
    finished_s: f64,
    now_s: f64,
}

impl Clock {
    /// The clock of a session whose latest tick has this number and ended at `time_s`.
    pub(crate) fn after(tick: u64, time_s: f64) -> Self {
        Self { finished_tick: tick, finished_s: time_s, now_s: time_s }
    }

    /// The number of the latest finished tick.
    pub(crate) fn finished_tick(&self) -> u64 {
        self.finished_tick
    }

    /// When the latest finished tick ended.
    pub(crate) fn finished_s(&self) -> f64 {
        self.finished_s
    }

    /// The time that the rules see: the start of the tick while its commands run, and its end
    /// from then on.
    pub(crate) fn now_s(&self) -> f64 {
        self.now_s
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        self.now_s += dt;
    }

    pub(crate) fn finish_tick(&mut self) {
        *self = Self::after(self.finished_tick + 1, self.now_s);
    }
}
