//! Finding which aim poses have a line of fire to the target.

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::body::Posture;
use crate::input::View;
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::sense::{FEELER_RADIUS_M, Face, RELIEF_M};
use crate::space::{DVec3, Side, UP};

/// An aim that meets nothing is at a point this far away.
const HORIZON_M: f64 = 100.0;

/// What the aim meets up to this far in front of the wall's face is still the actor's own cover.
const FACE_SLACK_M: f64 = 0.1;

/// The muzzle rises unless a shot from this much lower would still clear the wall. The shot goes
/// where the camera aims, which is not quite the line that is tested here.
const RAISE_MARGIN_M: f64 = 0.03;

/// A way to aim from cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AimPose {
    /// From where the actor hides.
    InPlace,
    /// Stepped out past an end of the wall.
    Edge(Side),
    /// Standing behind a wall that is under the eyes.
    Over,
}

impl AimPose {
    fn exposure(self) -> u8 {
        match self {
            Self::InPlace => 0,
            Self::Edge(_) => 1,
            Self::Over => 2,
        }
    }
}

/// The lines of fire from an actor's poses to its target.
#[derive(Clone, Copy)]
pub(super) struct Sightlines<'a> {
    now: &'a Situation<'a>,
    home: DVec3,
    face: Face,
    /// The posture in which the actor hides.
    hiding: Posture,
    pub(super) target: DVec3,
    /// The actor looks into its own cover, and means what is behind it.
    aims_past_cover: bool,
    pub(super) poses: Poses,
}

/// The poses that a piece of cover allows, besides staying in place.
#[derive(Clone, Copy, Default)]
pub(super) struct Poses {
    /// The distance to the left and to the right edge pose.
    pub(super) step_out_m: [Option<f64>; 2],
    /// The wall is under the eyes, and the actor has room to stand up behind it.
    pub(super) can_rise: bool,
}

impl<'a> Sightlines<'a> {
    /// Finds the target. The ray starts at standing eye height above the hiding spot. It does not
    /// start at the camera, which moves with the pose and so would feed back into the choice of
    /// pose.
    pub(super) fn new(
        home: DVec3,
        face: Face,
        hiding: Posture,
        now: &'a Situation<'a>,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let (target, aims_past_cover) = match now.input.view {
            View::Cursor(point) => (point, false),
            _ => look_from(home, &face, now, probes)?,
        };
        Ok(Self { now, home, face, hiding, target, aims_past_cover, poses: Poses::default() })
    }

    pub(super) fn with_poses(self, poses: Poses) -> Self {
        Self { poses, ..self }
    }

    /// Declares every cast that choosing a pose may read, so that they share one round.
    pub(super) fn declare(&self, probes: &mut dyn Probes) {
        for pose in self.by_exposure() {
            let Some(muzzle) = self.muzzle(pose) else { continue };
            let further = match pose {
                AimPose::Over => [Some(self.raised_line()), Some(self.lowered_line(muzzle))],
                AimPose::Edge(_) => [Some(self.margin(muzzle)), Some(self.past_cover(muzzle))],
                AimPose::InPlace => [Some(self.margin(muzzle)), self.through_wall(muzzle)],
            };
            further
                .into_iter()
                .flatten()
                .chain([self.line(muzzle)])
                .for_each(|it| probes.ask_ahead(it));
        }
    }

    /// The least exposed pose that can hit the target. If there is none, a pose that can peek past
    /// the cover, with `current` preferred.
    pub(super) fn best(
        &self,
        current: Option<AimPose>,
        probes: &mut dyn Probes,
    ) -> Result<Option<AimPose>, Pending> {
        for pose in self.by_exposure() {
            if self.can_hit(pose, probes)? {
                return Ok(Some(pose));
            }
        }
        for pose in current.into_iter().chain(self.by_exposure()) {
            if self.can_peek(pose, probes)? {
                return Ok(Some(pose));
            }
        }
        Ok(None)
    }

    /// The pose for an aim that starts with no line of fire.
    pub(super) fn fallback(&self) -> AimPose {
        if self.poses.can_rise { AimPose::Over } else { AimPose::InPlace }
    }

    /// A less exposed pose that can hit with room to spare.
    pub(super) fn clearly_safer_than(
        &self,
        current: AimPose,
        probes: &mut dyn Probes,
    ) -> Result<Option<AimPose>, Pending> {
        let stays_up = current == AimPose::Over && self.now.settings.aim_keep_standing;
        let limit = if stays_up { 1 } else { current.exposure() };
        for pose in self.by_exposure().filter(|pose| pose.exposure() < limit) {
            if let Some(muzzle) = self.muzzle(pose)
                && self.can_hit(pose, probes)?
                && self.is_clear(probes.cast(self.margin(muzzle))?)
            {
                return Ok(Some(pose));
            }
        }
        Ok(None)
    }

    pub(super) fn can_hit(&self, pose: AimPose, probes: &mut dyn Probes) -> Result<bool, Pending> {
        let Some(muzzle) = self.muzzle(pose) else { return Ok(false) };
        if let Some(feeler) = self.through_wall(muzzle).filter(|_| pose == AimPose::InPlace)
            && !self.is_clear(probes.cast(feeler)?)
        {
            return Ok(false);
        }
        Ok(self.is_clear(probes.cast(self.line(muzzle))?)
            || (pose == AimPose::Over && self.is_clear(probes.cast(self.raised_line())?)))
    }

    /// Whether a shot over the wall is better made from the height of the eyes.
    pub(super) fn needs_raised_muzzle(&self, probes: &mut dyn Probes) -> Result<bool, Pending> {
        let Some(muzzle) = self.muzzle(AimPose::Over) else { return Ok(false) };
        Ok(self.raised_line().origin.z > muzzle.z
            && !self.is_clear(probes.cast(self.lowered_line(muzzle))?)
            && (self.is_clear(probes.cast(self.raised_line())?)
                || !self.is_clear(probes.cast(self.line(muzzle))?)))
    }

    /// Whether an edge pose has a clear view in the direction of the aim. At the corner of a
    /// building the target lies inside the building, so no pose can hit it, but the player still
    /// wants to look.
    fn can_peek(&self, pose: AimPose, probes: &mut dyn Probes) -> Result<bool, Pending> {
        let is_peek = self.aims_past_cover && matches!(pose, AimPose::Edge(_));
        let Some(muzzle) = self.muzzle(pose).filter(|_| is_peek) else { return Ok(false) };
        Ok(probes.cast(self.past_cover(muzzle))?.is_none())
    }

    /// In order of exposure, with the edge that the aim leans to before the other.
    fn by_exposure(&self) -> impl Iterator<Item = AimPose> + use<> {
        let lean = self.now.camera.heading.dot(self.face.along(Side::Right));
        let first = if lean.abs() < 1e-6 { self.now.input.shoulder } else { Side::of(lean) };
        [AimPose::InPlace, AimPose::Edge(first), AimPose::Edge(first.opposite()), AimPose::Over]
            .into_iter()
    }

    /// `None` for a pose that this cover does not allow.
    fn muzzle(&self, pose: AimPose) -> Option<DVec3> {
        let (feet, posture) = match pose {
            AimPose::InPlace => (self.home, self.hiding),
            AimPose::Edge(side) => {
                let out = self.face.along(side) * self.poses.step_out_m[side as usize]?;
                (self.home + out, self.hiding)
            }
            AimPose::Over => (self.poses.can_rise.then_some(self.home)?, Posture::Standing),
        };
        Some(feet + UP * self.now.settings.muzzle_height_m(posture))
    }

    fn line(&self, muzzle: DVec3) -> Cast {
        Cast::line(Purpose::Bullet, muzzle, self.target)
    }

    /// A feeler along the line, as far as the wall goes, if the line heads into it. A slit between
    /// two boards is no line of fire.
    fn through_wall(&self, muzzle: DVec3) -> Option<Cast> {
        let line = self.line(muzzle);
        let closing = line.direction.dot(-self.face.normal);
        let length_m = ((self.face.clearance_m(muzzle) + RELIEF_M) / closing).min(line.length_m);
        (closing > 0.1).then_some(Cast { length_m, ..line.with_radius(FEELER_RADIUS_M) })
    }

    fn raised_line(&self) -> Cast {
        let usual_m = self.now.settings.muzzle_height_m(Posture::Standing);
        self.line(self.home + UP * self.now.standing_eyes_m().max(usual_m))
    }

    fn lowered_line(&self, muzzle: DVec3) -> Cast {
        self.line(muzzle - UP * RAISE_MARGIN_M)
    }

    fn margin(&self, muzzle: DVec3) -> Cast {
        let (line, settings) = (self.line(muzzle), self.now.settings);
        let length_m = line.length_m.min(settings.aim_return_margin_reach_m);
        Cast { length_m, ..line.with_radius(settings.aim_return_margin_m) }
    }

    fn past_cover(&self, muzzle: DVec3) -> Cast {
        let length_m = self.now.settings.aim_return_margin_reach_m;
        Cast::ray(Purpose::Bullet, muzzle, self.now.camera.forward, length_m)
    }

    fn is_clear(&self, hit: Option<Hit>) -> bool {
        let tolerance_m = self.now.settings.aim_hit_tolerance_m + 1e-6;
        hit.is_none_or(|hit| !hit.started_inside && hit.point.distance(self.target) <= tolerance_m)
    }
}

/// The ray that finds the target of an aim from the spot `home`.
pub(super) fn target_ray(home: DVec3, now: &Situation) -> Cast {
    Cast::ray(Purpose::Bullet, home + UP * now.standing_eyes_m(), now.camera.forward, HORIZON_M)
}

/// The point on a wall or an actor that the aim meets, and whether the ray had to skip the actor's
/// own cover to find it.
fn look_from(
    home: DVec3,
    face: &Face,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<(DVec3, bool), Pending> {
    let ray = target_ray(home, now);
    let eyes = ray.origin;
    let (depth_m, closing) = (now.settings.aim_cover_depth_m, ray.direction.dot(-face.normal));
    let behind = (closing > 0.01)
        .then(|| Cast { origin: ray.at((face.clearance_m(eyes) + depth_m) / closing), ..ray });
    let behind = behind.map(|cast| (cast, probes.declare(cast)));
    let end = |cast: Cast, hit: Option<Hit>| match hit {
        Some(hit) if !hit.started_inside => hit.point,
        _ => cast.at(cast.length_m),
    };
    let hit = probes.cast(ray)?;
    let is_own = |hit: Hit| (-depth_m..=FACE_SLACK_M).contains(&face.clearance_m(hit.point));
    let (point, is_past_cover) = match behind.filter(|_| hit.is_some_and(is_own)) {
        Some((cast, declared)) => (end(cast, declared.read(probes)?), true),
        None => (end(ray, hit), false),
    };
    let length_m = eyes.distance(point);
    let actor_m = match now.input.seen_target_m {
        Some(seen_m) => (seen_m > 0.0 && seen_m <= length_m).then_some(seen_m),
        None => now.targets.first_on_m(&Cast { length_m, ..ray }),
    };
    Ok((actor_m.map_or(point, |actor_m| ray.at(actor_m)), is_past_cover))
}
