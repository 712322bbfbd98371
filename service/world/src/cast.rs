//! Rays and swept spheres.

use defilade_gameplay::probe::{Cast, Hit, ObjectId, Pending, Probes};
use defilade_gameplay::time::ROUNDING_S;

use crate::World;
use crate::history::History;
use crate::nearest::Nearest;

impl World {
    /// The first thing on a cast's path. Of two at the same distance, the lower id wins.
    pub fn cast(&self, cast: Cast) -> Option<Hit> {
        self.cast_among(&cast, |_| true)
    }

    /// The first hit on a cast's path, among the objects for which `counts` is true.
    pub(crate) fn cast_among(&self, cast: &Cast, counts: impl Fn(ObjectId) -> bool) -> Option<Hit> {
        self.nearest(cast, counts).hit()
    }

    #[inline]
    pub(crate) fn nearest<'a>(
        &'a self,
        cast: &'a Cast,
        counts: impl Fn(ObjectId) -> bool,
    ) -> Nearest<'a> {
        let mut nearest = Nearest::new(cast);
        let is_finite = (cast.origin + cast.direction + cast.radius_m).is_finite();
        if !(is_finite && cast.length_m >= 0.0) {
            return nearest;
        }
        self.index.along(cast, nearest.limit_m(), |slot| {
            if let Some(object) = self.objects.get(slot).filter(|object| counts(object.id)) {
                nearest.try_object(object);
            }
            nearest.limit_m()
        });
        nearest
    }

    /// As [`World::cast`], in the level as it was `ago_s` seconds ago, which is at most 1.5.
    pub fn cast_past(&self, cast: Cast, ago_s: f64) -> Option<Hit> {
        let History { now_s, tracks, gone } = &self.history;
        if ago_s <= ROUNDING_S || !(cast.origin + cast.direction).is_finite() {
            return self.cast(cast);
        }
        let time_s = now_s - ago_s - ROUNDING_S;
        let moved = tracks.iter().filter_map(|(id, track)| Some((self.object(*id)?, track)));
        let still_there = gone.iter().filter(|(gone_s, ..)| time_s <= *gone_s);
        let changed = moved.chain(still_there.map(|(_, object, track)| (object, track)));
        let hits = changed.filter_map(|(object, track)| track.cast(object, cast, time_s));
        hits.chain(self.cast_among(&cast, |id| !tracks.contains_key(&id)))
            .min_by(|a, b| a.distance_m.total_cmp(&b.distance_m).then(a.object.cmp(&b.object)))
    }
}

impl Probes for &World {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        Ok(World::cast(self, cast))
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        Ok(World::cast_past(self, cast, ago_s))
    }

    fn revision(&self) -> Option<u64> {
        self.still_revision()
    }
}
