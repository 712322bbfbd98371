//! How a hosted level answers an actor's probes.

use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::space::DVec3;
use defilade_world::{CastCache, World};

use crate::level::HostedLevel;
use crate::navigation::Paths;

pub(crate) struct HostedProbes<'a> {
    world: &'a World,
    /// Projectiles have none.
    cache: Option<&'a mut CastCache>,
    paths: Paths<'a>,
}

impl<'a> HostedProbes<'a> {
    /// For the actor at `index` of the roster. Projectiles come after its end.
    pub(crate) fn new(level: &'a mut HostedLevel, index: usize, paths: Paths<'a>) -> Self {
        let (world, caches) = level.cached_world();
        Self { world, cache: caches.get_mut(index), paths }
    }
}

impl Probes for HostedProbes<'_> {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        Ok(match &mut self.cache {
            Some(cache) => cache.cast(self.world, &cast),
            None => self.world.cast(cast),
        })
    }

    fn is_blocked(&mut self, cast: Cast) -> Result<bool, Pending> {
        Ok(match &mut self.cache {
            Some(cache) => cache.is_blocked(self.world, &cast),
            None => self.world.cast(cast).is_some(),
        })
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        Ok(self.world.cast_past(cast, ago_s))
    }

    fn may_wait(&self) -> bool {
        false
    }

    fn revision(&self) -> Option<u64> {
        self.world.still_revision()
    }

    fn path(&mut self, from: DVec3, to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        Ok(self.paths.find(from, to))
    }
}
