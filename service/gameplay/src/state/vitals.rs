//! The vital signs, and the heart that follows them.

use serde::{Deserialize, Serialize};

use super::error::{AMOUNTS, check_range};
use super::{
    Credit, Events, HealthOwner, State, StateContext, StateError, StateEvent, StateManager,
    StateSettings,
};
use crate::setting::choices;

/// Within this distance the heart rate snaps to its target. Otherwise it would approach a threshold
/// from above without ever reaching it.
const SETTLED_BPM: f64 = 0.01;

choices! {
    /// How an actor's heart and breath should sound.
    pub enum VitalSignal {
        /// At rest.
        Normal = "normal",
        /// At work.
        Elevated = "elevated",
        /// Under strain.
        High = "high",
        /// At its limit.
        Critical = "critical",
        /// In panic or fear, whatever the rate.
        Erratic = "erratic",
    }
}

/// What the engine says of an actor's vitals. What it leaves out stays as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VitalsReport {
    /// In points. More than full health counts as full.
    pub health: Option<f64>,
    /// In points. More than a full shield counts as full.
    pub shield: Option<f64>,
    /// From 0 to 1.
    pub stamina: Option<f64>,
    /// From 0 to 1.
    pub stress: Option<f64>,
    /// Whether it is afraid.
    pub fear: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Vitals {
    pub(super) owner: HealthOwner,
    pub(super) health: f64,
    #[serde(default)]
    pub(super) shield: f64,
    /// When it last took damage, and from whom.
    #[serde(default)]
    pub(super) last_hurt: Option<(f64, Credit)>,
    stamina: f64,
    stress: f64,
    fear: bool,
    pub(super) injured: bool,
    heart_rate_bpm: f64,
    announced_bpm: f64,
    signal: VitalSignal,
}

impl Vitals {
    pub(super) fn new(owner: HealthOwner, settings: &StateSettings) -> Self {
        let bpm = settings.heart_rate_base_bpm;
        Self {
            owner,
            health: settings.max_health,
            shield: if owner == HealthOwner::Hosted { settings.max_shield } else { 0.0 },
            last_hurt: None,
            stamina: 1.0,
            stress: 0.0,
            fear: false,
            injured: false,
            heart_rate_bpm: bpm,
            announced_bpm: bpm,
            signal: signal_at(bpm, settings),
        }
    }

    pub(super) fn calm_down(&mut self) {
        (self.stamina, self.stress, self.fear) = (1.0, 0.0, false);
    }
}

impl StateManager {
    /// Sets the vitals that the report names. New health revives one who is downed. It ends a death
    /// only under another state.
    pub fn set_vitals(
        &mut self,
        report: VitalsReport,
        cx: &StateContext,
        events: Events,
    ) -> Result<(), StateError> {
        check_range("health", report.health, AMOUNTS)?;
        check_range("shield", report.shield, AMOUNTS)?;
        check_range("stamina", report.stamina, 0.0..=1.0)?;
        check_range("stress", report.stress, 0.0..=1.0)?;
        let max_shield = self.settings(cx).max_shield;
        let vitals = &mut self.vitals;
        vitals.shield = report.shield.unwrap_or(vitals.shield).min(max_shield);
        vitals.stamina = report.stamina.unwrap_or(vitals.stamina);
        vitals.stress = report.stress.unwrap_or(vitals.stress);
        vitals.fear = report.fear.unwrap_or(vitals.fear);
        let Some(health) = report.health else { return Ok(()) };
        // An engine that keeps the health may report the same figure in every tick.
        let is_new = health > 0.0 && (vitals.owner == HealthOwner::Hosted || vitals.health <= 0.0);
        self.set_health(health, cx, events);
        if is_new {
            self.get_up(None, cx, events);
        }
        Ok(())
    }

    /// From 0 to 1.
    pub fn stamina(&self) -> f64 {
        self.vitals.stamina
    }

    /// From 0 to 1.
    pub fn stress(&self) -> f64 {
        self.vitals.stress
    }

    /// Whether the engine has reported fear.
    pub fn is_afraid(&self) -> bool {
        self.vitals.fear
    }

    /// In beats a minute.
    pub fn heart_rate_bpm(&self) -> f64 {
        self.vitals.heart_rate_bpm
    }

    /// How the heart and breath should sound.
    pub fn vital_signal(&self) -> VitalSignal {
        self.vitals.signal
    }

    pub(super) fn update_heart(&mut self, dt_s: f64, cx: &StateContext, events: Events) {
        let settings = self.settings(cx);
        let target_bpm = self.target_bpm(cx);
        let mut gap_bpm = self.vitals.heart_rate_bpm - target_bpm;
        if gap_bpm != 0.0 {
            gap_bpm *= libm::exp(-settings.heart_response_per_s * dt_s);
        }
        let bpm = if gap_bpm.abs() < SETTLED_BPM { target_bpm } else { target_bpm + gap_bpm };
        self.vitals.heart_rate_bpm = bpm;
        if (bpm - self.vitals.announced_bpm).abs() >= settings.heart_event_step_bpm {
            self.vitals.announced_bpm = bpm;
            events(StateEvent::HeartRateChanged { bpm });
        }

        let erratic = self.current == State::PANICKED || self.vitals.fear && self.is_alive();
        let to = if erratic { VitalSignal::Erratic } else { signal_at(bpm, settings) };
        let from = std::mem::replace(&mut self.vitals.signal, to);
        if from != to {
            events(StateEvent::VitalSignalChanged { from, to });
        }
    }

    fn target_bpm(&self, cx: &StateContext) -> f64 {
        if !self.is_alive() {
            return 0.0;
        }
        let (settings, vitals) = (self.settings(cx), &self.vitals);
        let exhausted = vitals.stamina <= 0.0 || self.current == State::EXHAUSTED;
        let bpm = settings.heart_rate_base_bpm
            + self.traits(cx).heart_rate_rise_bpm
            + settings.wound_rise_bpm * (1.0 - vitals.health / settings.max_health)
            + settings.stress_rise_bpm * vitals.stress
            + if exhausted { settings.exhaustion_rise_bpm } else { 0.0 };
        bpm.clamp(0.0, settings.heart_rate_max_bpm)
    }
}

fn signal_at(bpm: f64, settings: &StateSettings) -> VitalSignal {
    match bpm {
        bpm if bpm > settings.critical_above_bpm => VitalSignal::Critical,
        bpm if bpm > settings.high_above_bpm => VitalSignal::High,
        bpm if bpm > settings.elevated_above_bpm => VitalSignal::Elevated,
        _ => VitalSignal::Normal,
    }
}
