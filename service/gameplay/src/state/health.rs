//! Health and shield: damage, recovery and injury.

use serde::{Deserialize, Serialize};

use super::error::check_range;
use super::{Events, StateContext, StateError, StateEvent, StateManager};
use crate::presence::ActorId;

/// Less than this is no health. Ten hits of a tenth must kill, even if rounding leaves a remainder.
const ROUNDING: f64 = 1e-9;

/// Who keeps an actor's health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HealthOwner {
    /// The service: damage lowers it, and zero downs or kills.
    #[default]
    Hosted,
    /// The engine: it reports the health, and forces `dead` when it sees fit.
    Engine,
}

/// Who did something to an actor, and with what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    /// It is `None` if nobody did.
    pub actor: Option<ActorId>,
    /// The index of the weapon.
    pub weapon: Option<u32>,
}

impl StateManager {
    /// In points.
    pub fn health(&self) -> f64 {
        self.vitals.health
    }

    /// In points.
    pub fn shield(&self) -> f64 {
        self.vitals.shield
    }

    /// When it was last hurt by an actor, and by whom.
    pub fn last_attack(&self) -> Option<(f64, ActorId)> {
        self.vitals.last_hurt.and_then(|(at_s, credit)| Some((at_s, credit.actor?)))
    }

    /// Whether health is at or under the injury threshold, whatever the state.
    pub fn is_injured(&self) -> bool {
        self.vitals.injured
    }

    /// Whether damage counts now. The shots that have downed an actor do not also finish it.
    pub fn can_be_hurt(&self) -> bool {
        self.is_alive() && !self.downed().is_some_and(|downed| downed.is_fresh)
    }

    /// Takes points from the shield, and then from the health, if the service keeps those.
    pub fn damage(
        &mut self,
        points: f64,
        credit: Credit,
        cx: &StateContext,
        events: Events,
    ) -> Result<(), StateError> {
        check_range("amount", Some(points), 0.0..=f64::MAX)?;
        if points == 0.0 || !self.can_be_hurt() {
            return Ok(());
        }
        self.vitals.last_hurt = Some((cx.now_s, credit));
        if self.vitals.owner == HealthOwner::Engine {
            return Ok(());
        }
        if let Some(downed) = self.downed_mut() {
            downed.health -= points;
            if downed.health <= ROUNDING {
                downed.credit = credit;
                self.die(cx, events);
            }
            return Ok(());
        }
        let absorbed = points.min(self.vitals.shield);
        self.vitals.shield -= absorbed;
        let left = self.vitals.health - (points - absorbed);
        self.set_health(if left > ROUNDING { left } else { 0.0 }, cx, events);
        Ok(())
    }

    /// Refills the shield and the health, for the part of a tick that follows a lull.
    pub(super) fn recover(&mut self, dt_s: f64, cx: &StateContext) {
        let settings = self.settings(cx);
        let recovers = settings.shield_per_s > 0.0 || settings.health_per_s > 0.0;
        if !recovers || self.vitals.owner == HealthOwner::Engine || !self.is_up() {
            return;
        }
        let lull_s = self.vitals.last_hurt.map_or(f64::INFINITY, |(at_s, _)| cx.now_s - at_s);
        let time_s = (lull_s - settings.recovery_delay_s).clamp(0.0, dt_s);
        self.vitals.shield += settings.shield_per_s * time_s;
        self.vitals.health += settings.health_per_s * time_s;
    }

    pub(super) fn set_health(&mut self, health: f64, cx: &StateContext, events: Events) {
        self.vitals.health = health;
        self.update_injury(cx, events);
        if self.is_up() && self.hosted_health_is_empty() {
            self.collapse(cx, events);
        }
    }

    /// Gives full health and a full shield, if the service keeps them.
    pub(super) fn refill_health(&mut self, cx: &StateContext, events: Events) {
        self.vitals.last_hurt = None;
        if self.vitals.owner == HealthOwner::Hosted {
            self.vitals.shield = self.settings(cx).max_shield;
            self.set_health(self.settings(cx).max_health, cx, events);
        }
    }

    /// Updates whether the actor is injured. It also keeps the health and the shield to their maxima,
    /// which a retune may have lowered.
    pub(super) fn update_injury(&mut self, cx: &StateContext, events: Events) {
        let settings = self.settings(cx);
        self.vitals.health = self.vitals.health.min(settings.max_health);
        self.vitals.shield = self.vitals.shield.min(settings.max_shield);
        let health_ratio = self.vitals.health / settings.max_health;
        let injured = health_ratio <= settings.injury_health_ratio + 1e-12;
        if std::mem::replace(&mut self.vitals.injured, injured) != injured {
            events(StateEvent::InjuryChanged { injured, health_ratio });
        }
    }

    pub(super) fn hosted_health_is_empty(&self) -> bool {
        self.vitals.owner == HealthOwner::Hosted && self.vitals.health <= 0.0
    }
}
