//! Looking for a wall from a distance. A sight says where something is and about which way it faces.
//! Whether it is cover takes a survey.

use super::face::{Face, Flaw, Sensed};
use super::tolerances::{FEELER_RADIUS_M, FLOOR_NORMAL_Z, NOISE_M, RELIEF_M, Tolerances, exceeds};
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP, flat, heading, right_of};

/// The least cosine at which a look meets a surface head on.
const HEAD_ON: f64 = 0.9;

/// The touches beside a crosshair are made from this far before the spot that it is on.
const RUN_UP_M: f64 = 1.0;

/// A line along which to look for a wall.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    cast: Cast,
    /// The feet of the one who looks.
    feet: DVec3,
    /// Whether it runs level from the waist, as opposed to through a crosshair.
    is_level: bool,
}

/// Something that may be a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// Its plane, through the point that was met.
    pub face: Face,
    /// How far the spot that was met leans back from upright.
    pub(super) lean_deg: f64,
    /// How far that spot is above the feet of the one who looked.
    height_m: f64,
}

impl Look {
    /// Along a horizontal direction, just over anything that is too low for cover.
    pub fn level(feet: DVec3, direction: DVec3, length_m: f64, tolerances: &Tolerances) -> Self {
        let radius_m = tolerances.trace_radius_m;
        let origin = feet + UP * (tolerances.waist_m() + radius_m);
        let cast = Cast::ray(Purpose::Cover, origin, direction, length_m).with_radius(radius_m);
        Self { cast, feet, is_level: true }
    }

    /// Along the ray of a crosshair or a cursor.
    pub fn aimed(feet: DVec3, ray: Cast) -> Self {
        Self { cast: ray, feet, is_level: false }
    }

    /// What lies on the line itself. It takes one cast, and on a rough wall its normal can be far off.
    pub fn glance(&self, probes: &mut dyn Probes) -> Sensed<Sight> {
        Ok(self.read(probes.cast(self.cast)?))
    }

    /// What lies on the line, with the normal that touches a body's width apart give.
    pub fn sight(&self, tolerances: &Tolerances, probes: &mut dyn Probes) -> Sensed<Sight> {
        // A level look knows its height, so it asks for the touches in the same round.
        let beside =
            self.is_level.then(|| self.beside(self.cast, tolerances).map(|it| probes.declare(it)));
        let thin_m = self.cast.radius_m.min(FEELER_RADIUS_M);
        let origin = self.cast.origin - UP * (self.cast.radius_m - thin_m);
        let thin = probes.declare(Cast { origin, radius_m: thin_m, ..self.cast });
        // A kerb will be refused as too low, which tells the player more than "no wall" does.
        let knee = self.is_level.then(|| {
            let origin = self.feet + UP * tolerances.step_m;
            probes.declare(Cast { origin, radius_m: 0.0, ..self.cast })
        });
        let mut hit = probes.cast(self.cast)?;
        // A sphere that meets something at a slant may only have brushed a corner in passing.
        if hit.is_some_and(|hit| self.facing(hit.normal) < HEAD_ON) {
            hit = thin.read(probes)?;
        }
        let sight = match (hit, knee) {
            (None, Some(knee)) => return Ok(self.read(knee.read(probes)?)),
            (hit, _) => self.read(hit),
        };
        let Ok(sight) = sight else { return Ok(sight) };
        let beside = beside.unwrap_or_else(|| {
            let way = heading(self.cast.direction).unwrap_or(-sight.face.normal);
            let back_m = flat(sight.face.point - self.cast.origin).length().min(RUN_UP_M);
            let level =
                Cast::ray(Purpose::Cover, sight.face.point - way * back_m, way, back_m + RUN_UP_M);
            self.beside(level, tolerances).map(|it| probes.declare(it))
        });
        let [left, right] = beside.map(|cast| cast.read(probes));
        let beside = [left?, right?].map(|hit| Face::of(&hit?).ok());
        Ok(Ok(Sight { face: self.wall_face(sight.face, beside, tolerances), ..sight }))
    }

    /// Spheres as wide as the body, half a body to each side of a level cast and no lower than it.
    fn beside(&self, level: Cast, tolerances: &Tolerances) -> [Cast; 2] {
        let radius_m = tolerances.touch_radius_m();
        let lift_m = if self.is_level { radius_m - level.radius_m } else { 0.0 };
        Side::BOTH.map(|side| {
            let aside = right_of(level.direction) * side.sign() * tolerances.radius_m;
            Cast { origin: level.origin + aside + UP * lift_m, radius_m, ..level }
        })
    }

    fn read(&self, hit: Option<Hit>) -> Result<Sight, Flaw> {
        // A level sphere may only graze the top of the lowest cover, so for it no slope is a floor.
        let is_floor = |hit: &Hit| !hit.started_inside && hit.normal.z.abs() > FLOOR_NORMAL_Z;
        let hit = hit.filter(|hit| self.is_level || !is_floor(hit)).ok_or(Flaw::NoWall)?;
        let lean_deg = match hit.normal.z {
            0.0 => 0.0,
            up => libm::atan2(up, flat(hit.normal).length()).to_degrees(),
        };
        Ok(Sight { face: Face::of(&hit)?, lean_deg, height_m: hit.point.z - self.feet.z })
    }

    /// The cosine between the line and the way into a surface.
    fn facing(&self, normal: DVec3) -> f64 {
        heading(normal).map_or(1.0, |normal| -normal.dot(self.cast.direction))
    }

    /// The wall at `centre`, given what was met to its left and right.
    fn wall_face(&self, centre: Face, beside: [Option<Face>; 2], tolerances: &Tolerances) -> Face {
        let holds = |plane: &Face, other: &Face| plane.clearance_m(other.point).abs() <= NOISE_M;
        let sides = beside.iter().flatten();
        if sides.clone().any(|side| holds(&centre, side) && holds(side, &centre)) {
            return centre;
        }
        let is_near =
            |side: &Face| side.point.distance(centre.point) <= 2.0 * tolerances.bridge_m();
        let ruler = match beside.map(|side| side.filter(is_near)) {
            [Some(left), Some(right)] => {
                heading(right_of(right.point - left.point)).map(|normal| Face { normal, ..left })
            }
            _ => None,
        };
        // The line has gone into a groove or a seam, whose sides say nothing of the wall.
        if let Some(ruler) = ruler.filter(|ruler| ruler.clearance_m(centre.point) < -NOISE_M) {
            return Face { point: ruler.across_from(centre.point), normal: ruler.normal, ..centre };
        }
        if sides.clone().any(|side| holds(&centre, side)) {
            return centre;
        }
        // A sphere that meets the corner of a box has the normal of neither face.
        let faces = sides.filter(|side| holds(side, &centre)).map(|side| side.normal);
        let face = faces.max_by(|a, b| self.facing(*a).total_cmp(&self.facing(*b)));
        Face { normal: face.or(ruler.map(|ruler| ruler.normal)).unwrap_or(centre.normal), ..centre }
    }
}

impl Sight {
    /// A wall that is known to be at a face, at about the height of the waist.
    pub fn of(face: Face) -> Self {
        Self { face, lean_deg: 0.0, height_m: 0.0 }
    }

    /// Whether the spot that was met leans more than cover may. The wall as a whole may still not.
    pub fn is_slanted(&self, tolerances: &Tolerances) -> bool {
        exceeds(self.lean_deg, tolerances.max_lean_deg)
    }

    /// How far in front of the sighted point the wall would be at the waist, if it leaned as that
    /// spot does.
    pub(super) fn foot_offset_m(&self, tolerances: &Tolerances) -> f64 {
        let above_m = self.height_m.min(tolerances.standing_m) - tolerances.waist_m();
        match self.lean_deg > 0.0 && above_m > 0.0 {
            true => libm::tan(self.lean_deg.min(tolerances.max_lean_deg).to_radians()) * above_m,
            false => 0.0,
        }
    }
}

/// Whether the wall that was found for a body at `feet` is still there. Returns its velocity.
pub fn is_still_there(
    face: &Face,
    feet: DVec3,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<Option<DVec3>, Pending> {
    let radius_m = tolerances.touch_radius_m();
    let origin = feet + UP * (tolerances.waist_m() + radius_m / 2.0);
    let toward = Cast::ray(Purpose::Cover, origin, -face.normal, face.clearance_m(feet) + RELIEF_M);
    let hit = probes.cast(toward.with_radius(radius_m))?;
    Ok(hit.filter(|hit| !hit.no_cover).map(|hit| hit.velocity))
}
