//! The questions that the rules ask about the level.
//!
//! A hosted world answers at once. An engine answers in rounds: a stage that meets [`Pending`] is
//! dropped, and runs again when the answers have come. So each cast that depends on an earlier
//! answer costs a round trip, and casts that do not are asked together.

use serde::{Deserialize, Serialize};

use crate::saved;
use crate::space::DVec3;

/// Names a piece of the level for as long as it exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ObjectId(pub u64);

/// What a cast is for, so that an engine can pick a collision channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Purpose {
    /// Walls and floors that a body leans or stands on.
    Cover,
    /// What stops a shot.
    Bullet,
    /// What blocks a view.
    Sight,
}

/// A ray or a swept sphere. It ignores actors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    /// What the cast is for.
    pub purpose: Purpose,
    /// Where the ray, or the sphere's centre, starts.
    pub origin: DVec3,
    /// A unit vector.
    #[serde(deserialize_with = "saved::direction")]
    pub direction: DVec3,
    /// How far the ray, or the sphere's centre, travels.
    #[serde(deserialize_with = "saved::amount")]
    pub length_m: f64,
    /// Zero for a ray.
    #[serde(deserialize_with = "saved::amount")]
    pub radius_m: f64,
}

impl Cast {
    /// A ray along the unit vector `direction`.
    pub fn ray(purpose: Purpose, origin: DVec3, direction: DVec3, length_m: f64) -> Self {
        Self { purpose, origin, direction, length_m, radius_m: 0.0 }
    }

    /// A ray from one point to another.
    pub fn line(purpose: Purpose, from: DVec3, to: DVec3) -> Self {
        Self::ray(purpose, from, (to - from).normalize_or(DVec3::Z), from.distance(to))
    }

    /// A sphere swept along the same path.
    pub fn with_radius(self, radius_m: f64) -> Self {
        Self { radius_m, ..self }
    }

    /// The point of the path at `distance_m` from the origin.
    pub fn at(&self, distance_m: f64) -> DVec3 {
        self.origin + self.direction * distance_m
    }
}

/// The first thing that a [`Cast`] met.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// How far the ray, or the sphere's centre, travelled.
    pub distance_m: f64,
    /// The touched point, on the surface.
    pub point: DVec3,
    /// The unit normal there, on the side that the cast came from. Where a sphere meets an edge, it
    /// points at the sphere's centre; only a ray is sure to give the normal of a face.
    pub normal: DVec3,
    /// What was hit.
    pub object: ObjectId,
    /// How fast the touched point moves, in metres a second.
    pub velocity: DVec3,
    /// The object is marked as no cover.
    pub no_cover: bool,
    /// The cast began inside the object, or overlapping it. The distance is then zero, and the
    /// point and normal mean nothing. A mesh is hollow, so a ray never starts inside one.
    pub started_inside: bool,
}

/// The answer has been asked of the engine and is not here yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pending;

/// Answers questions about the level, either from a hosted world or by asking an engine.
pub trait Probes {
    /// The first thing on the cast's path, if any.
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending>;

    /// Whether anything is on the cast's path. That can be quicker to tell than what is first.
    fn is_blocked(&mut self, cast: Cast) -> Result<bool, Pending> {
        Ok(self.cast(cast)?.is_some())
    }

    /// As [`Self::cast`], but in the level as it was `ago_s` seconds ago. An implementation that
    /// keeps no history answers for the present.
    fn cast_past(&mut self, cast: Cast, _ago_s: f64) -> Result<Option<Hit>, Pending> {
        self.cast(cast)
    }

    /// Says that `cast` may be needed soon, so that an engine answers it in the coming round.
    /// It costs a hosted world nothing.
    fn ask_ahead(&mut self, _cast: Cast) {}

    /// Whether an answer can be [`Pending`]. If not, a stage need not prepare to be undone.
    fn may_wait(&self) -> bool {
        true
    }

    /// A number that stays the same for as long as nothing in the level moves or changes, if that
    /// is known. It only saves the repeating of casts, and must change no result.
    fn revision(&self) -> Option<u64> {
        None
    }

    /// The corners of a walkable path after `from`. It ends at `to`, or else as near as one can
    /// walk, and is empty if one can walk nowhere. `None` means that no navigation is known, and
    /// the way is taken to be straight.
    fn path(&mut self, _from: DVec3, _to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        Ok(None)
    }
}

/// A cast that may or may not be needed. An engine gets it with the next batch, and a hosted world
/// casts it only if it is read.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Declared(Cast);

impl Declared {
    /// The first thing on the cast's path, if any.
    pub fn read(self, probes: &mut dyn Probes) -> Result<Option<Hit>, Pending> {
        probes.cast(self.0)
    }

    /// Whether anything is on the cast's path.
    pub fn is_blocked(self, probes: &mut dyn Probes) -> Result<bool, Pending> {
        probes.is_blocked(self.0)
    }
}

impl dyn Probes + '_ {
    /// Declares a cast now, so that reading it after other answers costs no further round.
    pub fn declare(&mut self, cast: Cast) -> Declared {
        self.ask_ahead(cast);
        Declared(cast)
    }

    /// Answers several casts that do not depend on one another, in one round.
    pub fn cast_all<const N: usize>(
        &mut self,
        casts: [Cast; N],
    ) -> Result<[Option<Hit>; N], Pending> {
        let answers = casts.map(|cast| self.cast(cast));
        let mut hits = [None; N];
        for (hit, answer) in hits.iter_mut().zip(answers) {
            *hit = answer?;
        }
        Ok(hits)
    }
}

/// Collects independent answers. It does not stop at a pending one, so that all the probes are
/// asked in the same round.
pub(crate) fn all_answered<T>(
    answers: impl Iterator<Item = Result<T, Pending>>,
) -> Result<Vec<T>, Pending> {
    let mut is_pending = false;
    let all = answers.filter_map(|it| it.inspect_err(|_| is_pending = true).ok()).collect();
    if is_pending { Err(Pending) } else { Ok(all) }
}
