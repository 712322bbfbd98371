//! The state manager's settings that may differ between actors.

use crate::setting::settings;

settings! {
    /// How states change, and how the vital signs follow them.
    pub struct StateSettings {
        /// The state that an actor spawns in. Any but `idle` is held until the engine changes it.
        default_state: String = "default_state" | "DefaultState", "idle";
        /// The overlay that an actor spawns with, and has whenever it puts its weapon away.
        default_overlay: String = "default_overlay" | "DefaultOverlay", "empty";
        /// The least time from one granted request to the next. Priority 50 skips it.
        transition_delay_s: f64 = "transition_delay_s" | "StateTransitionDelay", 0.0, 0.0..=3600.0;
        /// Work out everyday states, such as `jogging` and `reloading`, from what the actor does.
        derive_states: bool = "derive_states", true;
        /// The speed above which an actor is `walking` and not `idle`.
        walking_above_m_s: f64 = "walking_above_cm_s", 10.0, 0.0..=5000.0;
        /// The speed above which an actor is `jogging`.
        jogging_above_m_s: f64 = "jogging_above_cm_s", 250.0, 0.0..=5000.0;
        /// How many changes of state an actor remembers.
        history_length: u32 = "history_length", 16, 0..=1024;
        /// Write every change of state, with its cause, to the service's log.
        log_transitions: bool = "log_transitions" | "bLogStateTransitions", false;
        /// Full health, in points.
        max_health: f64 = "max_health" | "MaxHealth", 100.0, 0.001..=1e9;
        /// A full shield, in points. It takes damage before the health does.
        max_shield: f64 = "max_shield", 0.0, 0.0..=1e9;
        /// How long an actor must go without damage before its shield and its health refill.
        recovery_delay_s: f64 = "recovery_delay_s", 3.0, 0.0..=3600.0;
        /// The points of shield that then come back each second.
        shield_per_s: f64 = "shield_per_s", 0.0, 0.0..=1e9;
        /// The points of health that then come back each second.
        health_per_s: f64 = "health_per_s", 0.0, 0.0..=1e9;
        /// How long an actor without health is downed before it dies; 0 to die at once.
        downed_s: f64 = "downed_s", 0.0, 0.0..=3600.0;
        /// The state that is forced on one who is downed.
        downed_state: String = "downed_state", "knocked_down";
        /// The damage that finishes one who is downed. At 0, any does.
        downed_health: f64 = "downed_health", 0.0, 0.0..=1e9;
        /// How long a team-mate must hold `interact` to revive this actor.
        revive_s: f64 = "revive_s", 3.0, 0.01..=3600.0;
        /// The share of full health with which it then gets up.
        revive_health_ratio: f64 = "revive_health_ratio", 0.5, 0.01..=1.0;
        /// How near this actor's feet must be to those of a team-mate whom it revives.
        revive_reach_m: f64 = "revive_reach_cm", 150.0, 0.0..=10_000.0;
        /// The share of full health at or under which an actor is injured.
        injury_health_ratio: f64 = "injury_health_ratio" | "InjuryHealthThreshold", 0.3, 0.0..=1.0;
        /// The share of its speed that an injured actor keeps.
        injury_speed_multiplier: f64 = "injury_speed_multiplier" | "InjurySpeedMultiplier", 0.65, 0.0..=1.0;
        /// The heart rate of a calm, healthy actor.
        heart_rate_base_bpm: f64 = "heart_rate_base_bpm" | "HeartRateBase", 70.0, 0.0..=1000.0;
        /// The highest heart rate.
        heart_rate_max_bpm: f64 = "heart_rate_max_bpm" | "HeartRateMax", 180.0, 0.0..=1000.0;
        /// What the loss of all health adds to the heart rate. A smaller loss adds its share.
        wound_rise_bpm: f64 = "wound_rise_bpm", 20.0, 0.0..=1000.0;
        /// What full stress adds to the heart rate. Less stress adds its share.
        stress_rise_bpm: f64 = "stress_rise_bpm", 30.0, 0.0..=1000.0;
        /// What no stamina, or the state `exhausted`, adds to the heart rate.
        exhaustion_rise_bpm: f64 = "exhaustion_rise_bpm", 25.0, 0.0..=1000.0;
        /// How fast the heart rate follows its target. At 3, it closes 95% of the gap in a second.
        heart_response_per_s: f64 = "heart_response_per_s", 3.0, 0.01..=1000.0;
        /// How far the heart rate moves between two `heart_rate_changed` events.
        heart_event_step_bpm: f64 = "heart_event_step_bpm", 5.0, 0.1..=1000.0;
        /// The heart rate above which the vital signal is `elevated`.
        elevated_above_bpm: f64 = "elevated_above_bpm", 80.0, 0.0..=1000.0;
        /// The heart rate above which the vital signal is `high`.
        high_above_bpm: f64 = "high_above_bpm", 110.0, 0.0..=1000.0;
        /// The heart rate above which the vital signal is `critical`.
        critical_above_bpm: f64 = "critical_above_bpm", 150.0, 0.0..=1000.0;
    }
}
