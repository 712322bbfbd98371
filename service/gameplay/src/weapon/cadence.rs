//! When rounds leave: the fire rate, bursts, and the heat that they build.

use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::definition::Weapon;
use super::event::Rejection;
use super::id::ModeId;
use super::settings::{FireMode, ModeSettings, SpreadSettings};
use crate::input::{Button, Trigger};
use crate::time::{TimeSpan, reached};

/// The timing of an actor's fire. It is kept for the actor and not for each weapon, so that
/// swapping weapons cannot beat the fire rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cadence {
    /// When the next round may leave.
    pub(super) next_due_s: f64,
    pub(super) last_shot_id: u64,
    burst: Option<Burst>,
    /// The heat just after the last round, from 0 to 1. Heat widens the spread.
    heat: f64,
    heated_s: f64,
}

/// A burst that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Burst {
    trigger: Trigger,
    rounds_left: u32,
    pause_s: f64,
}

impl Default for Cadence {
    fn default() -> Self {
        let next_due_s = f64::NEG_INFINITY;
        Self { next_due_s, last_shot_id: 0, burst: None, heat: 0.0, heated_s: 0.0 }
    }
}

impl Cadence {
    pub(super) fn postpone(&mut self, by_s: f64) {
        self.next_due_s += by_s;
        self.heated_s += by_s;
    }

    pub(super) fn is_bursting(&self) -> bool {
        self.burst.is_some()
    }

    /// Ends a burst. One that is cut short still has its pause.
    pub(super) fn end_burst(&mut self) {
        self.next_due_s += self.burst.take().map_or(0.0, |burst| burst.pause_s);
    }

    pub(super) fn heat(&self, time_s: f64, spread: &SpreadSettings) -> f64 {
        (self.heat - spread.cooling_per_s * (time_s - self.heated_s).max(0.0)).max(0.0)
    }

    pub(super) fn heat_up(&mut self, time_s: f64, spread: &SpreadSettings) {
        self.heat = (self.heat(time_s, spread) + spread.heat_per_round).min(1.0);
        self.heated_s = self.heated_s.max(time_s);
    }

    /// When the latest round left.
    pub(super) fn last_round_s(&self) -> f64 {
        self.heated_s
    }

    /// The reason why no round was fired at `time_s`. Call it only when none was.
    pub(super) fn refusal(&self, time_s: f64, ready: u32, mode: &ModeSettings) -> Rejection {
        if ready < mode.ammo_cost {
            return Rejection::NoAmmo { ready, cost: mode.ammo_cost };
        }
        let last_s = self.last_round_s();
        Rejection::FireRate { gap_s: (time_s - last_s).max(0.0), least_s: self.next_due_s - last_s }
    }

    /// The rounds that one trigger fires within `span`, which excludes its end.
    /// Returns `None` if the trigger asks for none.
    pub(super) fn volley<'a>(
        self,
        trigger: Trigger,
        button: Button,
        held: Carried,
        kind: &'a Weapon,
        span: TimeSpan,
    ) -> Option<Volley<'a>> {
        let mode = kind.mode(trigger)?;
        let wanted = match (self.burst, mode.fire_mode) {
            (Some(burst), _) if burst.trigger == trigger => burst.rounds_left,
            (Some(_), _) => 0,
            (None, FireMode::FullAuto) if button.held => u32::MAX,
            (None, FireMode::Burst) if button.pressed() => mode.burst_rounds,
            (None, _) => button.presses,
        };
        let (id, ready) = (ModeId { weapon: held.weapon, trigger }, held.ready());
        (wanted > 0).then_some(Volley { id, mode, kind, cadence: self, wanted, ready, span })
    }
}

/// A round that is due.
pub(super) struct Due {
    pub(super) shot_id: u64,
    pub(super) time_s: f64,
    pub(super) heat: f64,
}

/// An iterator over the rounds of one tick. It changes only its own copy of the cadence, so it can
/// be dropped if a probe is pending.
pub(super) struct Volley<'a> {
    pub(super) id: ModeId,
    pub(super) mode: &'a ModeSettings,
    pub(super) kind: &'a Weapon,
    pub(super) cadence: Cadence,
    wanted: u32,
    ready: u32,
    span: TimeSpan,
}

impl Volley<'_> {
    /// When its next round leaves, or why none does in this tick.
    pub(super) fn next_s(&self) -> Result<f64, Rejection> {
        let TimeSpan { start_s, end_s } = self.span;
        let time_s = self.cadence.next_due_s.max(start_s);
        if self.ready < self.mode.ammo_cost || reached(time_s, end_s) {
            return Err(self.cadence.refusal(start_s, self.ready, self.mode));
        }
        Ok(time_s)
    }
}

impl Iterator for Volley<'_> {
    type Item = Due;

    fn next(&mut self) -> Option<Due> {
        let time_s = self.next_s().ok().filter(|_| self.wanted > 0)?;
        let (cadence, mode, spread) = (&mut self.cadence, self.mode, &self.kind.spread);
        let heat = cadence.heat(time_s, spread);
        (self.wanted, self.ready) = (self.wanted - 1, self.ready - mode.ammo_cost);
        cadence.heat_up(time_s, spread);
        cadence.next_due_s = time_s + mode.interval_s();
        cadence.last_shot_id = cadence.last_shot_id.wrapping_add(1);
        if mode.fire_mode == FireMode::Burst || cadence.is_bursting() {
            let (trigger, pause_s) = (self.id.trigger, mode.burst_pause_s);
            cadence.burst = Some(Burst { trigger, rounds_left: self.wanted, pause_s });
            if self.wanted == 0 {
                cadence.end_burst();
            }
        }
        Some(Due { shot_id: cadence.last_shot_id, time_s, heat })
    }
}
