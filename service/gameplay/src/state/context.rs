//! What a state manager is told: about its session, and about its actor.

use serde::{Deserialize, Serialize};

use super::{Action, Rules, State, StateSettings, TagTable};
use crate::saved::InvalidState;
use crate::setting::{ProfileId, choices};

choices! {
    /// What the game as a whole is doing.
    #[derive(Default)]
    pub enum GamePhase {
        /// It is being played.
        #[default]
        InGame = "in_game",
        /// It shows its main menu.
        MainMenu = "main_menu",
        /// It loads.
        Loading = "loading",
        /// It is paused.
        Paused = "paused",
        /// It plays a cutscene.
        Cutscene = "cutscene",
    }
}

/// How much one actor may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Forced states, one over another. Death is never refused, and may add one more.
    pub force_depth: usize,
    /// Flags.
    pub flags: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { force_depth: 64, flags: 256 }
    }
}

/// Where a state manager finds the settings of its actor's profile. The tuning implements this, so
/// that the state manager need not know the settings of other systems.
pub trait StateProfiles {
    /// The state settings of a profile.
    fn state_settings(&self, id: ProfileId) -> &StateSettings;

    /// Checks that a profile named in a snapshot exists.
    fn validate_profile(&self, id: ProfileId) -> Result<(), InvalidState>;
}

/// What the state managers of a session share.
#[derive(Clone, Copy)]
pub struct StateContext<'a> {
    /// The states, overlays, actions and gating rules.
    pub rules: &'a Rules,
    /// The settings of each profile.
    pub profiles: &'a dyn StateProfiles,
    /// The session's tags.
    pub tags: &'a TagTable,
    /// The game's phase.
    pub phase: GamePhase,
    /// Session time: the start of the tick for commands, and its end for `tick`.
    pub now_s: f64,
    /// How much one actor may hold.
    pub limits: Limits,
}

impl StateContext<'_> {
    /// The time left until `moment_s`, or `None` if that has come.
    pub(super) fn until(&self, moment_s: f64) -> Option<f64> {
        // A sum of many ticks can fall just short of a round time, which must not cost an extra
        // tick.
        const SLACK_S: f64 = 1e-6;
        Some(moment_s - self.now_s).filter(|&left_s| left_s > SLACK_S)
    }
}

/// Whether an actor holds a weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Armed {
    /// The engine handles the actor's weapons itself, so rules that need a weapon let it pass.
    #[default]
    Engine,
    /// Its hands are empty.
    Unarmed,
    /// It has a weapon in hand.
    Armed,
}

/// What an actor's body, cover and weapons did in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    /// Horizontal speed over what the body stands on.
    pub speed_m_s: f64,
    /// It sprints, if it moves at all.
    pub sprinting: bool,
    /// The body is crouched.
    pub crouched: bool,
    /// The body stands on nothing.
    pub airborne: bool,
    /// It aims a firearm.
    pub aiming: bool,
    /// It has fired, and the next shot is not yet due.
    pub firing: bool,
    /// It aims a throw.
    #[serde(default)]
    pub aiming_throw: bool,
    /// It has just thrown something.
    #[serde(default)]
    pub throwing: bool,
    /// It has just struck a blow.
    #[serde(default)]
    pub striking: bool,
    /// It reloads.
    pub reloading: bool,
    /// It vaults.
    pub vaulting: bool,
    /// It slides to cover.
    pub sliding: bool,
    /// It is in cover.
    pub in_cover: bool,
    /// Its cover is sticky.
    pub sticky_cover: bool,
    /// Its cover is low.
    pub low_cover: bool,
    /// It aims from cover.
    pub cover_aiming: bool,
    /// Whether it holds a weapon.
    pub armed: Armed,
}

impl Activity {
    /// The everyday state that describes this best.
    pub(super) fn state(&self, injured: bool, settings: &StateSettings) -> State {
        let moving = self.speed_m_s > settings.walking_above_m_s;
        // An actor that walks at exactly the limit must not flicker with the rounding of its speed.
        let jogging = self.speed_m_s > settings.jogging_above_m_s + 1e-4;
        let candidates = [
            (self.vaulting, State::VAULTING),
            (self.reloading, State::RELOADING),
            (self.striking, State::SWING_MELEE),
            (self.throwing, State::THROWING_ITEM),
            (self.aiming_throw, State::AIMING_THROWABLE),
            (self.firing, State::FIRING_FIREARM),
            (self.aiming, State::AIMING_FIREARM),
            (injured, State::INJURED),
            (self.sliding, State::SLIDING),
            (self.crouched, State::CROUCHING),
            (self.sprinting && moving, State::SPRINTING),
            (jogging, State::JOGGING),
            (moving, State::WALKING),
        ];
        candidates.into_iter().find(|(holds, _)| *holds).map_or(State::IDLE, |(_, state)| state)
    }

    /// The continuous actions, such as sprinting, that the actor has stopped since `before`.
    pub(super) fn ended_since(&self, before: &Self) -> impl Iterator<Item = Action> + use<> {
        let lasting = [
            (before.sprinting && !self.sprinting, Action::SPRINT),
            (before.crouched && !self.crouched, Action::CROUCH),
            (before.aiming && !self.aiming, Action::AIM),
            (before.reloading && !self.reloading, Action::RELOAD),
        ];
        lasting.into_iter().filter_map(|(ended, action)| ended.then_some(action))
    }

    /// Which of the built-in tags the actor has, by their numbers.
    pub(super) fn tags(&self) -> [bool; super::tags::BUILT_IN.len()] {
        [
            self.in_cover,
            self.in_cover && self.sticky_cover,
            self.in_cover && self.low_cover,
            self.in_cover && self.cover_aiming,
            self.airborne,
            self.aiming,
            self.firing,
            self.reloading,
        ]
    }
}
