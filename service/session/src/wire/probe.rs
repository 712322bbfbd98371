//! Probes and their answers, in both directions.

use defilade_gameplay::probe::{Cast, Hit, ObjectId, Purpose};
use defilade_gameplay::space::DVec3;
use defilade_proto::v1::{self, Answer, Probe, Refusal, answer, probe};
use defilade_world::nav::Walker;

use super::{Space, invalid};

const MOST_PATH_POINTS: usize = 1024;

/// An engine that works in single precision can report a hit this far past a cast's end.
const OVERSHOOT_M: f64 = 0.05;

/// A question about the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Query {
    /// In the level as it was this many seconds ago.
    Cast(Cast, f64),
    Path {
        from: DVec3,
        to: DVec3,
        walker: Walker,
    },
}

impl Space {
    pub(crate) fn probe(self, actor: u32, query: &Query) -> Probe {
        let query = match *query {
            Query::Cast(cast, seconds_ago) => probe::Query::Cast(v1::Cast {
                purpose: match cast.purpose {
                    Purpose::Cover => v1::Purpose::Cover,
                    Purpose::Bullet => v1::Purpose::Bullet,
                    Purpose::Sight => v1::Purpose::Sight,
                }
                .into(),
                origin: self.point(cast.origin),
                direction: self.direction(cast.direction),
                length: self.length(cast.length_m),
                radius: self.length(cast.radius_m),
                seconds_ago,
            }),
            Query::Path { from, to, walker } => probe::Query::Path(v1::PathQuery {
                start: self.point(from),
                goal: self.point(to),
                radius: self.length(walker.radius_m),
                height: self.length(walker.height_m),
            }),
        };
        Probe { actor, query: Some(query) }
    }

    pub(crate) fn cast_in(self, cast: &v1::Cast) -> Result<Cast, Refusal> {
        Ok(Cast {
            purpose: match cast.purpose() {
                v1::Purpose::Unspecified | v1::Purpose::Cover => Purpose::Cover,
                v1::Purpose::Bullet => Purpose::Bullet,
                v1::Purpose::Sight => Purpose::Sight,
            },
            origin: self.point_in("origin", cast.origin.unwrap_or_default())?,
            direction: self.direction_in("direction", cast.direction.unwrap_or_default())?,
            length_m: self.0.length_in(cast.length),
            radius_m: self.0.length_in(cast.radius),
        })
    }

    pub(crate) fn hit_answer(self, hit: Option<Hit>) -> Answer {
        let hit = hit.map(|hit| v1::Hit {
            distance: self.length(hit.distance_m),
            point: self.point(hit.point),
            normal: self.direction(hit.normal),
            object: hit.object.0,
            velocity: self.point(hit.velocity).filter(|_| hit.velocity != DVec3::ZERO),
            no_cover: hit.no_cover,
            started_inside: hit.started_inside,
        });
        Answer { found: hit.map(answer::Found::Hit) }
    }

    pub(crate) fn path_answer(self, path: Option<&[DVec3]>) -> Answer {
        let points = |path: &[DVec3]| path.iter().filter_map(|point| self.point(*point)).collect();
        Answer { found: path.map(|path| answer::Found::Path(v1::Path { points: points(path) })) }
    }

    /// Checks and converts the hit that an engine reported for `cast`.
    pub(crate) fn hit_in(self, hit: &v1::Hit, cast: &Cast) -> Result<Hit, Refusal> {
        let distance_m = if hit.started_inside { 0.0 } else { self.0.length_in(hit.distance) };
        if !(0.0..=cast.length_m + OVERSHOOT_M).contains(&distance_m) {
            let rule =
                format!("it must be from 0 to the cast's length, {}", self.length(cast.length_m));
            return Err(invalid("distance", hit.distance, rule));
        }
        let normal = match hit.started_inside {
            true => -cast.direction,
            false => self.direction_in("normal", hit.normal.unwrap_or_default())?,
        };
        // Some engines give a triangle's own normal, whichever side of it was hit.
        let is_back_face = cast.radius_m == 0.0 && normal.dot(cast.direction) > 0.0;
        let normal = if is_back_face { -normal } else { normal };
        let point = self.optional_point_in("point", hit.point)?.filter(|_| !hit.started_inside);
        Ok(Hit {
            distance_m,
            point: point.unwrap_or(cast.at(distance_m) - normal * cast.radius_m),
            normal,
            object: ObjectId(hit.object),
            velocity: self.optional_point_in("velocity", hit.velocity)?.unwrap_or_default(),
            no_cover: hit.no_cover,
            started_inside: hit.started_inside,
        })
    }

    pub(crate) fn path_in(self, path: &v1::Path) -> Result<Vec<DVec3>, Refusal> {
        if path.points.len() > MOST_PATH_POINTS {
            let rule = format!("a path has at most {MOST_PATH_POINTS} points");
            return Err(Refusal::new(v1::RefusalCode::Limit, "points", path.points.len(), rule));
        }
        path.points.iter().map(|point| self.point_in("points", *point)).collect()
    }
}
