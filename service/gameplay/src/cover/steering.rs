//! Speeds that reach a goal without overshooting it, at any tick rate.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::situation::Situation;
use super::wall::Wall;
use crate::space::{DVec3, Side, easing};

/// A body within this distance of its resting place counts as having arrived.
const AT_REST_M: f64 = 0.005;

impl Situation<'_> {
    /// The highest speed that can be kept for this tick and still be braked within `room_m`.
    pub(super) fn stopping_speed_m_s(&self, room_m: f64) -> f64 {
        let brake = self.body_settings.acceleration_m_s2;
        let per_tick = brake * self.dt;
        (per_tick * per_tick + 2.0 * brake * room_m.max(0.0)).sqrt() - per_tick
    }

    /// How far the body gets if it keeps `speed_m_s` for this tick and then brakes.
    pub(super) fn stopping_distance_m(&self, speed_m_s: f64) -> f64 {
        speed_m_s * self.dt + speed_m_s * speed_m_s / (2.0 * self.body_settings.acceleration_m_s2)
    }

    /// The wall spring's velocity, for an axis that is `distance_m` from a wall with this normal.
    pub(super) fn spring(&self, normal: DVec3, distance_m: f64, kind: CoverKind) -> DVec3 {
        let settings = self.settings;
        let excess_m = distance_m - self.wall_distance_m(kind);
        let pulls = self.allowed.walk && (kind.is_sticky() || settings.move_into_cover);
        if !pulls || excess_m.abs() <= settings.spring_dead_zone_m {
            return DVec3::ZERO;
        }
        let limit_m_s = match (excess_m > 0.0, kind) {
            (false, _) => settings.push_speed_m_s,
            (true, CoverKind::Soft) => settings.pull_speed_m_s,
            (true, CoverKind::Sticky) => settings.sticky_pull_speed_m_s,
        };
        let eased_m_s = excess_m.abs() * easing(settings.spring_per_s, self.dt) / self.dt;
        let speed_m_s = eased_m_s.min(limit_m_s).min(self.stopping_speed_m_s(excess_m.abs()));
        -normal * speed_m_s.copysign(excess_m)
    }
}

impl Wall {
    /// The speed along the wall, positive to the right. `lateral` is the move input along the wall.
    pub(super) fn speed_m_s(&self, lateral: f64, stops_at_edges: bool, now: &Situation) -> f64 {
        let top_m_s = now.cover_speed_m_s();
        let side = Side::of(lateral);
        let room_m = self.room_m(side, stops_at_edges, now);
        let wanted_m_s = (lateral.abs() * top_m_s).min(now.stopping_speed_m_s(room_m));
        let hide_offset_m = if stops_at_edges { self.offset_to_hide_m(now) } else { 0.0 };
        if wanted_m_s > 0.0 || hide_offset_m == 0.0 {
            return wanted_m_s * side.sign();
        }
        let way_m = hide_offset_m.abs().min(self.room_m(Side::of(hide_offset_m), false, now));
        (top_m_s / 2.0).min(now.stopping_speed_m_s(way_m)).copysign(hide_offset_m)
    }

    /// How far the body can go to one side before an edge, a ledge or a wall across the way.
    fn room_m(&self, side: Side, stops_at_edges: bool, now: &Situation) -> f64 {
        let flank = self.flank(side);
        let edge_m = if stops_at_edges { flank.wall_m - now.edge_rest_m() } else { f64::INFINITY };
        let across_m = flank.across.map_or(f64::INFINITY, |hit| {
            let closing = hit.normal.dot(-self.face.along(side)).max(0.1);
            hit.distance_m - now.body.capsule.radius_m / closing
        });
        let room_m = edge_m.min(flank.floor_m).min(across_m);
        if room_m < AT_REST_M { 0.0 } else { room_m }
    }

    /// How far to the right the body must go to be wholly hidden, or centred behind a wall that is
    /// too narrow for that.
    pub(super) fn offset_to_hide_m(&self, now: &Situation) -> f64 {
        let hidden_m = now.edge_hidden_m();
        let [left_m, right_m] =
            self.flanks.map(|flank| if flank.ends { flank.wall_m } else { f64::INFINITY });
        let way_m = if left_m + right_m < 2.0 * hidden_m {
            (right_m - left_m) / 2.0
        } else {
            (hidden_m - left_m).max(0.0) - (hidden_m - right_m).max(0.0)
        };
        if way_m.abs() < AT_REST_M { 0.0 } else { way_m }
    }
}

/// Detects a body that has stopped getting closer to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StallDetector {
    nearest_m: f64,
    stalled_s: f64,
}

impl StallDetector {
    pub(super) const START: Self = Self { nearest_m: f64::INFINITY, stalled_s: 0.0 };

    /// How long a slide or a turn may stall before it counts as stuck.
    const MOST_STALL_S: f64 = 0.4;
    const PROGRESS_M: f64 = 0.01;

    /// Takes the remaining distance, and returns whether the body is stuck.
    pub(super) fn is_stuck(&mut self, remaining_m: f64, now: &Situation) -> bool {
        self.stalled_s(remaining_m, now) > Self::MOST_STALL_S
    }

    /// Takes the remaining distance, and returns for how long it has not shrunk. Time does not
    /// count while the body is held still, or is braking out of an earlier move.
    pub(super) fn stalled_s(&mut self, remaining_m: f64, now: &Situation) -> f64 {
        let braking = remaining_m > self.nearest_m && now.body.velocity.length() > 1.0;
        if braking || remaining_m < self.nearest_m - Self::PROGRESS_M {
            *self = Self { nearest_m: remaining_m, stalled_s: 0.0 };
        } else if now.allowed.walk {
            self.stalled_s += now.dt;
        }
        self.stalled_s
    }
}
