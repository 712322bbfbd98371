//! How a hosted level answers an actor's probes.

use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::space::DVec3;
use defilade_world::{CastCache, World};

use super::HostedLevel;

pub(crate) struct LevelProbes<'a> {
    level: &'a mut HostedLevel,
    /// Who asks, in the roster. Projectiles come after its end.
    index: usize,
}

impl HostedLevel {
    /// Begins a tick, with the feet of each actor of the roster.
    pub(crate) fn follow(&mut self, actors: impl ExactSizeIterator<Item = DVec3>) {
        self.cast_caches.resize_with(actors.len(), CastCache::default);
        self.cast_caches.iter_mut().zip(actors).for_each(|(vicinity, feet)| vicinity.follow(feet));
    }

    /// The world, and the caches of the roster's actors.
    pub(crate) fn cached_world(&mut self) -> (&World, &mut [CastCache]) {
        (&self.world, &mut self.cast_caches)
    }

    pub(crate) fn probes(&mut self, index: usize) -> LevelProbes<'_> {
        LevelProbes { level: self, index }
    }
}

impl Probes for LevelProbes<'_> {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        let HostedLevel { world, cast_caches, .. } = self.level;
        Ok(match cast_caches.get_mut(self.index) {
            Some(vicinity) => vicinity.cast(world, &cast),
            None => world.cast(cast),
        })
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        Ok(self.level.world.cast_past(cast, ago_s))
    }

    fn may_wait(&self) -> bool {
        false
    }

    fn revision(&self) -> Option<u64> {
        self.level.world.still_revision()
    }

    fn path(&mut self, from: DVec3, to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        Ok(self.level.path(from, to))
    }
}
