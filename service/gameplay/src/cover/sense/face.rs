//! Where the wall is, and which way it faces.

use super::{RECESS_M, Sensor, waist_m};
use crate::cover::reason::{Reason, figures};
use crate::cover::situation::CoverResult;
use crate::cover::wall::{Face, exceeds};
use crate::probe::{Cast, Hit, Pending, Probes};
use crate::space::{DVec3, Side, UP, heading, right_of};

/// Two normals whose dot product is above this belong to one plane.
const SAME_PLANE: f64 = 0.9999;

/// A wall that is held may get this much too low, so that an uneven floor does not lose it.
pub(super) const HEIGHT_SLACK_M: f64 = 0.05;

/// The rays look this far past the reach, so that a wall that is too far has a figure.
const LOOK_PAST_M: f64 = 0.4;

impl Sensor<'_> {
    pub(super) fn face_casts(&self, ask: &mut dyn FnMut(Cast)) {
        let pair = Side::BOTH.map(|side| self.face_ray(side.sign()));
        let rest = [self.face_ray(0.0), self.face_sphere(), self.top_cast(waist_m(self.now))];
        pair.into_iter()
            .chain(rest)
            .chain(self.recovery_ray())
            .chain(self.last_resort())
            .for_each(ask);
    }

    /// The wall across from the axis.
    ///
    /// It is felt with a ray on each side. One ray alone would slip through seams, and would flip
    /// between the two faces of a bend as each answer aimed the next question.
    pub(in crate::cover) fn face(&self, probes: &mut dyn Probes) -> CoverResult<Face> {
        if !probes.answers_at_once() {
            self.face_casts(&mut |cast| probes.ask_ahead(cast));
        }
        let left = self.judge(probes.cast(self.face_ray(-1.0))?);
        let right = self.judge(probes.cast(self.face_ray(1.0))?);
        let found = match (left, right) {
            (Ok(left), Ok(right)) => Ok(self.between(left, right, probes)?),
            (Ok(face), Err(_)) | (Err(_), Ok(face)) => Ok(face),
            (Err(left), Err(right)) => match self.narrow_face(probes)? {
                Some(face) => Ok(face),
                None if left != Reason::NoWall => Err(left),
                None if right != Reason::NoWall => Err(right),
                None => Err(self.absence(probes)?),
            },
        };
        let waist = self.feet + UP * waist_m(self.now);
        Ok(found.map(|face| Face { point: face.across_from(waist), ..face }))
    }

    fn face_ray(&self, offset_radii: f64) -> Cast {
        let offset_m = offset_radii * self.now.settings.trace_radius_m;
        let slack_m = if self.last.is_some() { HEIGHT_SLACK_M } else { 0.0 };
        self.feeler(offset_m, waist_m(self.now) - slack_m, LOOK_PAST_M)
    }

    /// It sits above the waist, so that it passes over what is too low.
    fn face_sphere(&self) -> Cast {
        let radius_m = self.now.trace_radius_m();
        self.feeler(0.0, waist_m(self.now) + radius_m, 0.0).with_radius(radius_m)
    }

    /// For a body that could not brake in time: a ray back where the wall was.
    fn recovery_ray(&self) -> Option<Cast> {
        let wall = self.last.filter(|_| self.recovers)?;
        let overshot = |side: &Side| wall.flank(*side).ends && wall.flank(*side).wall_m < RECESS_M;
        let side = Side::BOTH.into_iter().find(overshot)?;
        let offset_m = -side.sign() * self.now.settings.edge_offset_m;
        Some(self.feeler(offset_m, waist_m(self.now), 0.0))
    }

    /// Whether a ray met the expected wall, or one that goes on from it.
    fn judge(&self, hit: Option<Hit>) -> Result<Face, Reason> {
        let settings = self.now.settings;
        let face = Face::of(&hit.ok_or(Reason::NoWall)?, settings)?;
        let bend_deg = self.expected.angle_to_deg(face.normal);
        if exceeds(bend_deg, settings.bend_limit_deg()) {
            return Err(Reason::TooSharp(figures(bend_deg, settings.bend_limit_deg())));
        }
        // The side of a groove or a rib has a plane that cuts through the body.
        let is_relief =
            face.distance_m(self.feet, self.now.body) < 0.7 * self.now.body.capsule.radius_m;
        if is_relief && face.normal.dot(self.expected.normal) < SAME_PLANE {
            return Err(Reason::NoWall);
        }
        self.within_reach(face)
    }

    fn within_reach(&self, face: Face) -> Result<Face, Reason> {
        let distance_m = face.distance_m(self.feet, self.now.body);
        if distance_m > self.reach_m + 1e-6 {
            return Err(Reason::TooFar(figures(distance_m, self.reach_m)));
        }
        Ok(face)
    }

    /// One face for what the two rays met.
    fn between(&self, left: Face, right: Face, probes: &mut dyn Probes) -> Result<Face, Pending> {
        let depth_m = |face: &Face| (self.feet - face.point).dot(self.expected.normal);
        let nearer = if depth_m(&left) <= depth_m(&right) { left } else { right };
        if left.normal.dot(right.normal) > SAME_PLANE {
            return Ok(nearer);
        }
        // The chord turns smoothly round a bend. Going half way to it keeps the next tick's rays
        // from swinging past.
        let mean = (left.normal + right.normal).normalize();
        let chord = heading(right_of(right.point - left.point))
            .filter(|chord| chord.dot(mean) >= left.normal.dot(mean) - 1e-9);
        let normal = (chord.unwrap_or(mean) + self.expected.normal).normalize();
        let centre = self.judge(probes.cast(self.face_ray(0.0))?).unwrap_or(nearer);
        Ok(Face { normal: self.settled(normal), ..centre })
    }

    /// Keeps the last normal once the change is too small to matter, so that a still actor's
    /// outputs and casts repeat exactly.
    fn settled(&self, normal: DVec3) -> DVec3 {
        let expected = self.expected.normal;
        if normal.distance_squared(expected) < 1e-8 { expected } else { normal }
    }

    /// A wall that neither side ray made sense of: a post, a rail, or rough relief.
    fn narrow_face(&self, probes: &mut dyn Probes) -> Result<Option<Face>, Pending> {
        let centre = probes.cast(self.face_ray(0.0))?;
        match self.judge(centre) {
            Ok(face) => return Ok(Some(face)),
            Err(_) if self.last.is_none() => return Ok(None),
            Err(_) => {}
        }
        // A held wall is kept for as long as there is something in its plane.
        let in_plane = |hit: &Hit| self.expected.clearance_m(hit.point).abs() <= RECESS_M;
        if let Some(face) = self.kept(probes.cast(self.face_sphere())?.filter(in_plane)) {
            return Ok(Some(face));
        }
        if let Some(ray) = self.recovery_ray()
            && let Ok(face) = self.judge(probes.cast(ray)?)
        {
            return Ok(Some(face));
        }
        let Some(sphere) = self.last_resort() else { return Ok(None) };
        Ok(self.kept(probes.cast(sphere)?.filter(|hit| hit.normal.z < 0.7)))
    }

    /// For cover that holds on: in rubble, anything that the body leans against will do.
    fn last_resort(&self) -> Option<Cast> {
        let radius_m = 0.8 * self.now.body.capsule.radius_m;
        let sphere = self.feeler(0.0, waist_m(self.now) + radius_m / 2.0, -radius_m / 2.0);
        self.recovers.then_some(Cast { length_m: sphere.length_m.max(0.0), radius_m, ..sphere })
    }

    /// The expected face, moved to where a sphere touched something.
    fn kept(&self, hit: Option<Hit>) -> Option<Face> {
        let hit = hit.filter(|hit| !hit.no_cover && !hit.started_inside)?;
        // A touch to one side of the body says nothing of the distance.
        let is_ahead = hit.normal.dot(self.expected.normal) > 0.7;
        let point = if is_ahead { hit.point } else { self.expected.across_from(hit.point) };
        let face = Face { point, object: hit.object, velocity: hit.velocity, ..self.expected };
        self.within_reach(face).ok()
    }
}
