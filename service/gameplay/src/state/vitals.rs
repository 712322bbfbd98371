//! Health, injury and the heart.

use serde::{Deserialize, Serialize};

use super::error::{AMOUNTS, check_range};
use super::{Events, State, StateContext, StateError, StateEvent, StateManager, StateSettings};
use crate::setting::choices;

/// Within this distance the heart rate snaps to its target. Otherwise it would approach a threshold
/// from above without ever reaching it.
const SETTLED_BPM: f64 = 0.01;

/// Who keeps an actor's health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HealthOwner {
    /// The service: damage lowers it, and zero forces `dead`.
    #[default]
    Hosted,
    /// The engine: it reports the health, and forces `dead` when it sees fit.
    Engine,
}

/// What damage did to an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageOutcome {
    /// Nothing: the actor was dead already, or the engine keeps its health.
    Ignored,
    /// It lost health and is still alive.
    Survived,
    /// It lost the last of its health.
    Killed,
}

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
    health: f64,
    stamina: f64,
    stress: f64,
    fear: bool,
    injured: bool,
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
            stamina: 1.0,
            stress: 0.0,
            fear: false,
            injured: false,
            heart_rate_bpm: bpm,
            announced_bpm: bpm,
            signal: signal_at(bpm, settings),
        }
    }
}

impl StateManager {
    /// Sets the vitals that the report names. Healing the dead does not revive them.
    pub fn set_vitals(
        &mut self,
        report: VitalsReport,
        cx: &StateContext,
        events: Events,
    ) -> Result<(), StateError> {
        check_range("health", report.health, AMOUNTS)?;
        check_range("stamina", report.stamina, 0.0..=1.0)?;
        check_range("stress", report.stress, 0.0..=1.0)?;
        let vitals = &mut self.vitals;
        vitals.stamina = report.stamina.unwrap_or(vitals.stamina);
        vitals.stress = report.stress.unwrap_or(vitals.stress);
        vitals.fear = report.fear.unwrap_or(vitals.fear);
        if let Some(health) = report.health {
            self.set_health(health, cx, events);
        }
        Ok(())
    }

    /// Takes points of health from a living actor whose health the service keeps.
    pub fn damage(
        &mut self,
        points: f64,
        cx: &StateContext,
        events: Events,
    ) -> Result<DamageOutcome, StateError> {
        check_range("amount", Some(points), 0.0..=f64::MAX)?;
        if self.vitals.owner == HealthOwner::Engine || !self.is_alive() {
            return Ok(DamageOutcome::Ignored);
        }
        // Ten hits of a tenth of the health must kill, even if rounding leaves a tiny remainder.
        let left = self.vitals.health - points;
        self.set_health(if left > 1e-9 { left } else { 0.0 }, cx, events);
        Ok(if self.is_alive() { DamageOutcome::Survived } else { DamageOutcome::Killed })
    }

    /// False in the state `dead`. Also false while hosted health is zero, whatever state the engine
    /// has forced since.
    pub fn is_alive(&self) -> bool {
        self.current != State::DEAD && !self.hosted_health_is_empty()
    }

    /// In points.
    pub fn health(&self) -> f64 {
        self.vitals.health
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

    /// Whether health is at or under the injury threshold, whatever the state.
    pub fn is_injured(&self) -> bool {
        self.vitals.injured
    }

    /// In beats a minute.
    pub fn heart_rate_bpm(&self) -> f64 {
        self.vitals.heart_rate_bpm
    }

    /// How the heart and breath should sound.
    pub fn vital_signal(&self) -> VitalSignal {
        self.vitals.signal
    }

    pub(super) fn refill_health(&mut self, cx: &StateContext, events: Events) {
        if self.vitals.owner == HealthOwner::Hosted {
            self.set_health(self.settings(cx).max_health, cx, events);
        }
    }

    /// Refills hosted health that is zero. An actor that came back without health could never be
    /// killed again.
    pub(super) fn refill_empty_health(&mut self, cx: &StateContext, events: Events) {
        if self.hosted_health_is_empty() {
            self.refill_health(cx, events);
        }
    }

    /// Updates whether the actor is injured. It also clamps health to a maximum that a retune has
    /// lowered.
    pub(super) fn update_injury(&mut self, cx: &StateContext, events: Events) {
        let settings = self.settings(cx);
        self.vitals.health = self.vitals.health.min(settings.max_health);
        let health_ratio = self.vitals.health / settings.max_health;
        let injured = health_ratio <= settings.injury_health_ratio + 1e-12;
        if std::mem::replace(&mut self.vitals.injured, injured) != injured {
            events(StateEvent::InjuryChanged { injured, health_ratio });
        }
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

    fn set_health(&mut self, health: f64, cx: &StateContext, events: Events) {
        let was_alive = self.is_alive();
        self.vitals.health = health;
        self.update_injury(cx, events);
        if was_alive && self.hosted_health_is_empty() {
            self.push_forced(State::DEAD, "no health left", cx, events);
        }
    }

    fn hosted_health_is_empty(&self) -> bool {
        self.vitals.owner == HealthOwner::Hosted && self.vitals.health <= 0.0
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
