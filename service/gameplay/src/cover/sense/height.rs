//! How tall the wall is.
//!
//! Level rays find a height at which the wall has ended, and a small sphere comes down the wall's
//! plane from there. Dropping it from a fixed height would stop at ceilings and lintels.

use super::face::HEIGHT_SLACK_M;
use super::{RECESS_M, Sensor, waist_m};
use crate::cover::reason::{Reason, figures};
use crate::cover::wall::{Face, Flank, Height};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP};

/// Wider than half of any seam, and enough to catch a wall that has no thickness.
const TOP_RADIUS_M: f64 = 0.06;

/// A wall keeps its class until it is this far past the limit, so an uneven floor cannot flip it.
const CLASS_SLACK_M: f64 = 0.005;

/// An engine's controller may rest a capsule this far above the floor, or in it.
const SKIN_M: f64 = 0.1;

/// A floor is level if it differs by no more than this from one side of the body to the other.
const LEVEL_M: f64 = 0.01;

/// How far a level floor is above the feet.
fn floor_m([left, right]: &[Flank; 2]) -> f64 {
    let rise_m = left.rise_m.midpoint(right.rise_m);
    let is_skin = (left.rise_m - right.rise_m).abs() <= LEVEL_M && rise_m.abs() <= SKIN_M;
    if is_skin { rise_m } else { 0.0 }
}

impl Sensor<'_> {
    pub(super) fn height_casts(&self, ask: &mut dyn FnMut(Cast)) {
        for height_m in self.levels_m() {
            Side::BOTH.into_iter().for_each(|side| ask(self.level_ray(side, height_m)));
            ask(self.top_cast(height_m));
        }
    }

    pub(super) fn height(
        &self,
        face: &Face,
        flanks: &[Flank; 2],
        probes: &mut dyn Probes,
    ) -> Result<Height, Pending> {
        // The rays are placed from the feet, but a wall's class goes by its height above the floor.
        let ([class_m, ..], floor_m) = (self.levels_m(), floor_m(flanks));
        let is_misjudged = |top_m: f64| (top_m < class_m) != (top_m - floor_m < class_m);
        let mut solid_m = waist_m(self.now) - HEIGHT_SLACK_M;
        for (level, height_m) in self.levels_m().into_iter().enumerate() {
            if !self.stands_at(height_m, face, probes)? {
                let measured = |top_m: f64| Height {
                    low: if is_misjudged(top_m) { top_m - floor_m < class_m } else { level == 0 },
                    top_m: top_m.max(solid_m).min(height_m),
                };
                match probes.cast(self.top_cast(height_m))? {
                    // The rays went to either side of something that is still the wall.
                    Some(hit) if hit.started_inside => {}
                    Some(top) => return Ok(measured(top.point.z - self.feet.z)),
                    None => return Ok(self.last.map_or(measured(solid_m), |wall| wall.height)),
                }
            }
            solid_m = height_m;
        }
        Ok(Height { low: false, top_m: Height::TALLEST_M })
    }

    /// The reason, if something lower than cover stands where the wall was expected.
    pub(super) fn too_low(&self, probes: &mut dyn Probes) -> Result<Option<Reason>, Pending> {
        let top = probes.cast(self.top_cast(waist_m(self.now)))?.filter(|hit| !hit.started_inside);
        let top_m = top.map(|top| top.point.z - self.feet.z);
        let limit_m = self.now.settings.min_height_m;
        let kerb_m = top_m.filter(|top_m| (SKIN_M..limit_m).contains(top_m));
        Ok(kerb_m.map(|top_m| Reason::TooLow(figures(top_m, limit_m))))
    }

    /// The heights at which the wall is tested, the limit of low cover first.
    fn levels_m(&self) -> [f64; 3] {
        let slack_m = match self.last {
            Some(wall) if wall.height.low => CLASS_SLACK_M,
            _ => -CLASS_SLACK_M,
        };
        let class_m = self.now.high_cover_m() + slack_m;
        let tallest_m = Height::TALLEST_M.max(class_m);
        [class_m, class_m + (tallest_m - class_m) / 3.0, tallest_m]
    }

    fn level_ray(&self, side: Side, height_m: f64) -> Cast {
        self.feeler(side.sign() * self.now.settings.trace_radius_m, height_m, 2.0 * RECESS_M)
    }

    fn stands_at(
        &self,
        height_m: f64,
        face: &Face,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        for side in Side::BOTH {
            let hit = probes.cast(self.level_ray(side, height_m))?;
            if hit.is_some_and(|hit| hit.started_inside || face.clearance_m(hit.point) > -RECESS_M)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A sphere that comes down just behind the expected face, from above `height_m`.
    pub(super) fn top_cast(&self, height_m: f64) -> Cast {
        let behind_face = |height_m: f64| -> DVec3 {
            self.expected.across_from(self.feet + UP * height_m) - self.expected.normal * 0.01
        };
        let from = behind_face(height_m + TOP_RADIUS_M + 0.01);
        Cast::line(Purpose::Cover, from, behind_face(TOP_RADIUS_M)).with_radius(TOP_RADIUS_M)
    }
}
