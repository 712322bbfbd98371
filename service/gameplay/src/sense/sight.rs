//! Looking for a wall from a distance. A sight says where something is and about which way it faces.
//! Whether it is cover takes a survey.

use super::face::{Face, Flaw, Sensed};
use super::tolerances::{FLOOR_NORMAL_Z, NOISE_M, RELIEF_M, Tolerances, exceeds};
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP, flat, heading, right_of};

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
    lean_deg: f64,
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
        let right = right_of(heading(self.cast.direction).unwrap_or(DVec3::Y));
        let beside = Side::BOTH.map(|side| {
            let origin = self.cast.origin + right * side.sign() * tolerances.radius_m;
            probes.declare(Cast { origin, ..self.cast })
        });
        // A kerb will be refused as too low, which tells the player more than "no wall" does.
        let knee = self.is_level.then(|| {
            let origin = self.feet + UP * tolerances.step_m;
            probes.declare(Cast { origin, radius_m: 0.0, ..self.cast })
        });
        let sight = match (probes.cast(self.cast)?, knee) {
            (None, Some(knee)) => return Ok(self.read(knee.read(probes)?)),
            (hit, _) => self.read(hit),
        };
        let Ok(sight) = sight else { return Ok(sight) };
        let [left, right] = beside.map(|cast| cast.read(probes));
        let beside = [left?, right?].map(|hit| self.read(hit).ok().map(|sight| sight.face));
        let normal = wall_normal(&sight.face, beside, tolerances);
        Ok(Ok(Sight { face: Face { normal, ..sight.face }, ..sight }))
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
}

/// The normal at `centre`, given what was met to its left and right.
fn wall_normal(centre: &Face, beside: [Option<Face>; 2], tolerances: &Tolerances) -> DVec3 {
    let holds = |plane: &Face, other: &Face| plane.clearance_m(other.point).abs() <= NOISE_M;
    let mut sides = beside.iter().flatten();
    if sides.clone().any(|side| holds(centre, side)) {
        return centre.normal;
    }
    // A sphere that clips the corner of a box has the normal of neither face.
    if let Some(side) = sides.find(|side| holds(side, centre)) {
        return side.normal;
    }
    let is_near = |side: &Face| side.point.distance(centre.point) <= 2.0 * tolerances.bridge_m();
    match beside.map(|side| side.filter(is_near)) {
        [Some(left), Some(right)] => {
            heading(right_of(right.point - left.point)).unwrap_or(centre.normal)
        }
        _ => centre.normal,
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
