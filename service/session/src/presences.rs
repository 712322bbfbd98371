//! Where the actors are, as other actors and shots see them.

use defilade_gameplay::actor::Context;
use defilade_gameplay::ai::Battlefield;
use defilade_gameplay::presence::Crowd;
use defilade_gameplay::time::TimeSpan;
use defilade_gameplay::weapon::{History, Scene, ShotMode};

use crate::clock::MAX_DT_S;
use crate::combat::Combat;
use crate::roster::Roster;

/// A copy of each actor's position and shape. One actor's stage reads the others from here while
/// it changes its own actor.
#[derive(Default)]
pub(crate) struct Presences {
    /// In the roster's order.
    current: Crowd,
    history: History,
    battlefield: Battlefield,
}

impl Presences {
    pub(crate) fn with_history(history: History) -> Self {
        Self { history, ..Self::default() }
    }

    pub(crate) fn current(&self) -> &Crowd {
        &self.current
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn battlefield(&self) -> &Battlefield {
        &self.battlefield
    }

    /// Gathers what bots can notice in this tick, if there are any.
    pub(crate) fn gather_signs(&mut self, roster: &Roster, combat: &Combat, dt: f64, cx: &Context) {
        let members = roster.members();
        if members.iter().any(|it| it.actor.bot.is_some()) {
            let span = TimeSpan { start_s: cx.now_s - dt, end_s: cx.now_s };
            let signs_at = |index: usize| members[index].actor.signs(cx);
            let grenades = combat.grenades(cx.tuning.weapons());
            self.battlefield.refill(&self.current, span, signs_at, grenades);
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene { everyone: &self.current, history: &self.history }
    }

    /// Copies the actors as they are now.
    pub(crate) fn refresh(&mut self, roster: &Roster) {
        self.current.refill(roster.members().iter().map(|member| member.actor.presence()));
    }

    /// Records what later claims will be checked against: where everyone is, and who may fire. It
    /// keeps as much history as the oldest allowed claim needs, and none if no actor claims shots.
    pub(crate) fn record_history(&mut self, roster: &mut Roster, dt: f64, cx: &Context) {
        let mut oldest_claim_s = None::<f64>;
        for actor in roster.actors_mut() {
            if actor.arms.as_ref().is_some_and(|arms| arms.shots() == ShotMode::Claimed) {
                actor.record_for_claims(dt, cx);
                let age_s = actor.profile(cx).combat.max_claim_age_s;
                oldest_claim_s = Some(oldest_claim_s.map_or(age_s, |oldest_s| oldest_s.max(age_s)));
            }
        }
        let Some(age_s) = oldest_claim_s else { return self.history.clear() };
        let span = TimeSpan { start_s: cx.now_s - dt, end_s: cx.now_s };
        // A claim may have to wait one more tick for its probes, so keep that much more.
        self.history.record(&self.current, span, age_s + MAX_DT_S);
    }
}
