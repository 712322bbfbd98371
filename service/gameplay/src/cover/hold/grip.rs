//! Whether an actor still holds its wall.

use super::Hold;
use crate::cover::kind::CoverKind;
use crate::cover::reason::{LimitSetting, Reason, figures};
use crate::cover::situation::{SLACK_M, Situation};
use crate::cover::soft::entry_reach_m;
use crate::cover::steering::JITTER_M_S;
use crate::probe::{Pending, Probes};
use crate::sense::{Change, RELIEF_M};
use crate::space::Side;

/// A low obstacle can push a moving body off the wall. Sticky cover holds on for this far beyond
/// the hold distance and the wall's relief.
const WEDGE_M: f64 = 0.2;

impl Hold {
    /// Feels the wall again. Returns the reason if the cover is lost.
    pub(super) fn keep_grip(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let feet = now.body.position;
        let was_past_m = self.wall.past_end_m();
        let last = self.wall.face.after(now.dt);
        let expected_m = last.clearance_m(feet);
        let moved_past_m =
            |side| (feet - last.point).dot(last.along(side)) - self.wall.flank(side).wall_m;
        let expected_past_m = moved_past_m(Side::Left).max(moved_past_m(Side::Right));
        let change =
            match now.explained(self.wall.update(now.move_to(feet), &now.tolerances, probes))? {
                Ok(change) => change,
                Err(reason) => return Ok(Some(reason)),
            };
        let (distance_m, past_m) = (self.wall.face.clearance_m(feet), self.wall.past_end_m());
        if now.is_gone(&self.wall, change, was_past_m) {
            return Ok(Some(Reason::NoWall));
        }
        // A wall that falls back is not an actor who was pushed off it.
        let relief_m =
            if change == Change::None { (distance_m - expected_m).max(0.0) } else { 0.0 };
        let reach_m = self.reach_m(toward, relief_m, now);
        // Soft cover that was taken at the very limit is not lost at the first step along it.
        let is_fresh = !self.kind.is_sticky() && !self.settled && self.is_fresh(toward);
        if distance_m > reach_m + if is_fresh { SLACK_M } else { 1e-6 } {
            let setting = self.setting_of_reach(reach_m, now);
            return Ok(Some(Reason::TooFar(figures(distance_m, reach_m).set_by(setting))));
        }
        let has_ended = match self.stops_at(now).edges {
            // It holds on unless the body itself went too far. An end that is only now found to lie
            // behind the body is walked back to.
            true => {
                let most_m = now.hold_distance_m(self.kind) - SLACK_M;
                let own_m = if was_past_m > most_m {
                    now.body_settings.cover_speed_m_s * now.dt
                } else {
                    0.0
                };
                past_m.min(expected_past_m) > most_m.max(was_past_m + own_m) + 1e-6
            }
            false => past_m > now.settings.trace_radius_m,
        };
        if has_ended {
            return Ok(Some(Reason::WallEnded));
        }

        let hold_m = now.hold_distance_m(self.kind);
        let is_receding =
            (now.body.velocity - self.wall.drift).dot(self.wall.face.normal) > JITTER_M_S;
        let is_wedged = self.kind.is_sticky() && self.settled && expected_m > hold_m && is_receding;
        self.wedged_side = toward.filter(|_| self.wedged_side == toward || is_wedged);
        self.settled = distance_m <= hold_m
            || (self.settled && distance_m <= self.hold_m + relief_m)
            || (self.settled && self.kind.is_sticky());
        self.fresh_m = (self.fresh_m - now.body.velocity.length() * now.dt).max(0.0);
        self.hold_m = reach_m.min(distance_m + SLACK_M);
        let stood_up = !self.kind.is_sticky() && now.lacks_crouch(self.wall.height.low);
        Ok(stood_up.then_some(Reason::NeedsCrouch))
    }

    /// How far the wall may be in this tick.
    fn reach_m(&self, toward: Option<Side>, relief_m: f64, now: &Situation) -> f64 {
        // When the gap narrows, the hold distance shrinks only as fast as the spring closes it.
        let hold_m = now.hold_distance_m(self.kind);
        let reach_m = hold_m.max(self.hold_m + relief_m);
        // An actor that keeps pushing into a recess would take this cover again in the next tick.
        // Use the entry reach for it, so that the cover does not flicker.
        let presses_on = -self.away(now) >= now.settings.enter_input_dot || self.is_fresh(toward);
        match self.kind {
            CoverKind::Soft if self.settled && !presses_on => reach_m,
            CoverKind::Soft => reach_m.max(entry_reach_m(now)),
            CoverKind::Sticky if !self.settled => reach_m.max(now.settings.sticky_reach_m),
            // Its own move along the wall may have carried it outward by as much.
            CoverKind::Sticky if toward.is_some() || self.is_braking(now) => {
                let own_m = now.body_settings.cover_speed_m_s * now.dt;
                reach_m.max((self.hold_m + relief_m + own_m).min(hold_m + WEDGE_M + RELIEF_M))
            }
            CoverKind::Sticky => reach_m,
        }
    }

    /// The setting that a result of [`Self::reach_m`] comes from.
    fn setting_of_reach(&self, reach_m: f64, now: &Situation) -> LimitSetting {
        match self.kind {
            _ if reach_m == now.hold_distance_m(self.kind) => LimitSetting::HoldDistance,
            CoverKind::Soft if reach_m == now.settings.enter_distance_m => {
                LimitSetting::EnterDistance
            }
            CoverKind::Sticky if reach_m == now.settings.sticky_reach_m => {
                LimitSetting::StickyReach
            }
            _ => LimitSetting::HoldDistance,
        }
    }

    /// Whether the actor moves along a wall that it has only just taken.
    fn is_fresh(&self, toward: Option<Side>) -> bool {
        self.fresh_m > 0.0 && toward.is_some()
    }

    fn is_braking(&self, now: &Situation) -> bool {
        now.body.velocity.dot(self.wall.face.along(Side::Right)).abs() > JITTER_M_S
    }
}
