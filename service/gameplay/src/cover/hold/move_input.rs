//! What a move input means at a wall: along it, away from it, or on round a corner.

use serde::{Deserialize, Serialize};

use super::Hold;
use super::corners::LOOKING;
use crate::cover::reason::{LimitSetting, Reason, figures};
use crate::cover::situation::Situation;
use crate::cover::soft::STEADY_INPUT;
use crate::input::intent;
use crate::space::{DVec3, Side};
use crate::time::reached;

/// A move input within about 45 degrees of the one that began a corner counts as unchanged.
const SAME_INPUT: f64 = 0.7;

/// The sine of the angle, about 35 degrees, by which a wall must curve away before a remap starts.
const CURVED: f64 = 0.57;

/// Less input along the wall than this is ignored, since nobody pushes exactly straight at a wall.
const ALONG_DEAD_ZONE: f64 = 0.05;

/// After a corner or a curve, the direction that was held goes on meaning "along the wall".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Remap {
    /// The direction that was held when the first corner began.
    pub(super) held: DVec3,
    pub(super) side: Side,
    /// How long the input has been something else.
    pub(super) released_s: f64,
}

/// A move input that ran along the wall when it was first held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bearing {
    held: DVec3,
    side: Side,
    /// The way along the wall at that moment.
    along: DVec3,
}

impl Hold {
    /// Starts a remap once a curve has turned the wall away from a direction that is still held, so
    /// that one push circles a pillar as it circles a crate.
    pub(super) fn follow_curve(&mut self, now: &Situation) {
        let (face, way) =
            (&self.wall.face, intent(now.movement()).filter(|_| self.remap.is_none()));
        let kept =
            self.bearing.filter(|it| way.is_some_and(|way| way.dot(it.held) >= STEADY_INPUT));
        self.bearing = kept.or_else(|| {
            let (held, side) = (way?, Side::of(way?.dot(face.along(Side::Right))));
            let along = face.along(side);
            (held.dot(along) >= SAME_INPUT).then_some(Bearing { held, side, along })
        });
        let follows = self.kind.is_sticky()
            || (self.wall.is_round && now.camera.heading.dot(-face.normal) > LOOKING);
        if let Some(Bearing { held, side, .. }) =
            self.bearing.take_if(|it| follows && face.normal.dot(it.along) >= CURVED)
        {
            self.remap = Some(Remap { held, side, released_s: 0.0 });
        }
    }

    pub(super) fn update_remap(&mut self, now: &Situation) {
        let Some(remap) = &mut self.remap else { return };
        let is_held = intent(now.movement()).is_some_and(|way| way.dot(remap.held) >= SAME_INPUT);
        remap.released_s = if is_held { 0.0 } else { remap.released_s + now.dt };
        if !is_held && reached(remap.released_s, now.settings.corner_remap_release_s) {
            self.remap = None;
        }
    }

    /// The move input, after the corner remap.
    pub(super) fn movement(&self, now: &Situation) -> DVec3 {
        match self.remap {
            Some(remap) => self.face(now).along(remap.side) * now.movement().length(),
            None => now.movement(),
        }
    }

    /// The cosine between the move input and the wall's normal; zero without input.
    pub(super) fn away(&self, now: &Situation) -> f64 {
        intent(self.movement(now)).map_or(0.0, |way| way.dot(self.face(now).normal))
    }

    /// The share of the move input that runs along the wall, to the right.
    pub(super) fn lateral(&self, now: &Situation) -> f64 {
        let lateral = self.movement(now).dot(self.face(now).along(Side::Right));
        if lateral.abs() < ALONG_DEAD_ZONE { 0.0 } else { lateral }
    }

    pub(super) fn toward(&self, now: &Situation) -> Option<Side> {
        let lateral = self.lateral(now);
        (lateral != 0.0).then(|| Side::of(lateral))
    }

    pub(super) fn pull_away(&mut self, now: &Situation) -> Option<Reason> {
        let settings = now.settings;
        let (least_dot, delay_s, setting) = if self.kind.is_sticky() {
            (
                settings.sticky_exit_input_dot,
                settings.sticky_exit_delay_s,
                LimitSetting::StickyExitDelay,
            )
        } else {
            (settings.exit_input_dot, settings.exit_delay_s, LimitSetting::ExitDelay)
        };
        let away = self.away(now);
        if away <= 0.0 || away < least_dot - 1e-9 {
            self.pulling_away_s = 0.0;
            return None;
        }
        self.pulling_away_s += now.dt;
        reached(self.pulling_away_s, delay_s)
            .then_some(Reason::PulledAway(figures(self.pulling_away_s, delay_s).set_by(setting)))
    }
}
