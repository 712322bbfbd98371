//! Speeds that reach a goal without overshooting it, at any tick rate.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::situation::Situation;
use crate::sense::Wall;
use crate::space::{DVec3, Side, easing, right_of};

/// A body within this distance of its resting place counts as having arrived.
pub(super) const AT_REST_M: f64 = 0.005;

/// A body at rest in an engine's physics can still jitter at up to this speed.
pub(super) const JITTER_M_S: f64 = 0.02;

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

    /// The speed along a wall, positive to the right. `lateral` is the move input along it.
    pub(super) fn speed_along_m_s(&self, wall: &Wall, lateral: f64, stops_at: Stops) -> f64 {
        let top_m_s = self.cover_speed_m_s();
        if lateral != 0.0 {
            let room_m = self.room_m(wall, Side::of(lateral), stops_at);
            let wanted_m_s = (lateral.abs() * top_m_s).min(self.stopping_speed_m_s(room_m));
            if wanted_m_s > 0.0 {
                return wanted_m_s.copysign(lateral);
            }
        }
        let hide_offset_m = if stops_at.edges { self.offset_to_hide_m(wall) } else { 0.0 };
        // It does not back away against a push, which on a rough end would go to and fro.
        if hide_offset_m == 0.0 || hide_offset_m * lateral < 0.0 && wall.past_end_m() == 0.0 {
            return 0.0;
        }
        let room_m = self.room_m(wall, Side::of(hide_offset_m), Stops { edges: false, ..stops_at });
        let way_m = hide_offset_m.abs().min(room_m);
        (top_m_s / 2.0).min(self.stopping_speed_m_s(way_m)).copysign(hide_offset_m)
    }

    /// How far the body can go to one side before it has to stop.
    fn room_m(&self, wall: &Wall, side: Side, stops_at: Stops) -> f64 {
        let flank = wall.flank(side);
        let limits_m = [
            (stops_at.edges && !wall.is_round)
                .then(|| flank.wall_m - self.tolerances.edge_rest_m()),
            stops_at.ledges.then_some(flank.floor_m),
            self.neighbour_m(self.body.position, wall.face.along(side)),
        ];
        let room_m = limits_m.into_iter().flatten().fold(flank.free_m, f64::min);
        if room_m < AT_REST_M { 0.0 } else { room_m }
    }

    /// How far a body at `feet` can go along `way` before it meets another actor in cover, if one is
    /// near. It is negative if the two overlap.
    pub(super) fn neighbour_m(&self, feet: DVec3, way: DVec3) -> Option<f64> {
        let (radius_m, braking_m) = (self.body.capsule.radius_m, self.move_to(feet).lead_m);
        let others = self.targets.in_cover_along(feet, way, 2.0 * (radius_m + braking_m));
        let rooms_m = others.into_iter().filter_map(|other| {
            let (offset, apart_m) =
                (other.body.position - feet, radius_m + other.body.capsule.radius_m);
            let (ahead_m, aside_m) = (offset.dot(way), offset.dot(right_of(way)));
            let is_in_line = aside_m.abs() < apart_m && offset.z.abs() < self.tolerances.crouched_m;
            let room_m = ahead_m - (apart_m * apart_m - aside_m * aside_m).sqrt();
            // Two who slide toward each other share the room between them.
            let is_coming = other.body.velocity.dot(way) < -JITTER_M_S && room_m > 0.0;
            (is_in_line && ahead_m > AT_REST_M).then_some(if is_coming {
                room_m / 2.0
            } else {
                room_m
            })
        });
        rooms_m.reduce(f64::min)
    }

    /// Whether a body at `feet` would stand in another actor who is in cover along `way`.
    pub(super) fn is_occupied(&self, feet: DVec3, way: DVec3) -> bool {
        let width_m = 2.0 * self.body.capsule.radius_m;
        self.targets.in_cover_along(feet - way * width_m, way, 2.0 * width_m).iter().any(|other| {
            let apart_m = self.body.capsule.radius_m + other.body.capsule.radius_m;
            other.body.position.distance(feet) < apart_m - 2.0 * AT_REST_M
        })
    }

    /// How far to the right the body must go to be wholly hidden, or centred behind a wall that is
    /// too narrow for that.
    pub(super) fn offset_to_hide_m(&self, wall: &Wall) -> f64 {
        let hidden_m = self.tolerances.edge_hidden_m();
        let [left_m, right_m] =
            wall.flanks.map(|flank| if flank.ends { flank.wall_m } else { f64::INFINITY });
        let way_m = if left_m + right_m < 2.0 * hidden_m {
            (right_m - left_m) / 2.0
        } else {
            (hidden_m - left_m).max(0.0) - (hidden_m - right_m).max(0.0)
        };
        if way_m.abs() < AT_REST_M { 0.0 } else { way_m }
    }
}

/// What a body that moves along a wall must not pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stops {
    pub(super) edges: bool,
    pub(super) ledges: bool,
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

    /// A body that nears its goal more slowly than this falls behind.
    const LEAST_SPEED_M_S: f64 = 0.05;

    /// Allows for a way that has become longer by this much.
    pub(super) fn move_goal(&mut self, further_m: f64) {
        self.nearest_m += further_m;
    }

    /// Takes the remaining distance, and returns whether the body is stuck.
    pub(super) fn is_stuck(&mut self, remaining_m: f64, now: &Situation) -> bool {
        self.stalled_s(remaining_m, now) > Self::MOST_STALL_S
    }

    /// Takes the remaining distance, and returns how far behind the body has fallen, in seconds. Time does
    /// not count while the body is held still, or is braking out of an earlier move.
    pub(super) fn stalled_s(&mut self, remaining_m: f64, now: &Situation) -> f64 {
        let gained_m = self.nearest_m - remaining_m;
        if gained_m < 0.0 && now.body.velocity.length() > 1.0 {
            *self = Self { nearest_m: remaining_m, stalled_s: 0.0 };
        } else {
            let lost_s = if now.allowed.walk { now.dt } else { 0.0 };
            let gained_s = gained_m.max(0.0) / Self::LEAST_SPEED_M_S;
            self.nearest_m = self.nearest_m.min(remaining_m);
            self.stalled_s = (self.stalled_s + lost_s - gained_s).max(0.0);
        }
        self.stalled_s
    }
}
