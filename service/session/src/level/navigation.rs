//! A hosted level's navmesh, which is baked when it is needed and follows the shapes.

use std::sync::{Arc, OnceLock};

use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::space::DVec3;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{Refusal, RefusalCode};
use defilade_world::nav::{Navmesh, TileCache, TooLarge, Walker};

use super::HostedLevel;

/// What a level knows of its navmesh.
#[derive(Default)]
pub(super) struct Navigation {
    tile_cache: Arc<TileCache>,
    walker: Walker,
    /// The world's `rest_revision` that `present` is for.
    revision: u64,
    present: OnceLock<Result<Arc<Navmesh>, TooLarge>>,
    /// The navmesh before the latest change, whose untouched tiles are still good.
    outdated: Option<Arc<Navmesh>>,
}

impl HostedLevel {
    /// Shares baked tiles with the other levels that use `tile_cache`.
    pub fn with_tile_cache(mut self, tile_cache: Arc<TileCache>) -> Self {
        self.navigation.tile_cache = tile_cache;
        self
    }

    /// Makes paths and generated nodes fit the actors of `tuning`'s own profile.
    pub fn retune(&mut self, tuning: &Tuning) {
        let profile = tuning.profile(ProfileId::default());
        self.set_actor_settings(&profile.body, &profile.cover);
    }

    pub(super) fn set_walker(&mut self, walker: Walker) {
        let Navigation { tile_cache, walker: before, .. } = &self.navigation;
        if *before != walker {
            self.navigation =
                Navigation { tile_cache: tile_cache.clone(), walker, ..Navigation::default() };
            self.note_change();
        }
    }

    /// The navmesh of the shapes that are now at rest. While they stay so, it is the same `Arc`.
    pub fn navmesh(&self) -> Result<Arc<Navmesh>, Refusal> {
        self.navmesh_with_progress(|_, _| {})
    }

    /// As [`Self::navmesh`]. A first bake tells `progress` the tiles done, and how many there are.
    pub fn navmesh_with_progress(
        &self,
        progress: impl FnMut(usize, usize),
    ) -> Result<Arc<Navmesh>, Refusal> {
        self.baked(progress).clone().map_err(|error| {
            let rule = format!("{error}, the limit `--max-navmesh-tiles`; it has no navigation");
            Refusal::new(RefusalCode::Limit, "level", "", rule)
        })
    }

    /// See [`Probes::path`](defilade_gameplay::probe::Probes::path).
    pub fn path(&self, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        Some(self.baked(|_, _| {}).as_ref().ok()?.path(from, to))
    }

    /// Call it after anything that may have changed the world.
    pub(super) fn note_change(&mut self) {
        let (navigation, revision) = (&mut self.navigation, self.world.rest_revision());
        if std::mem::replace(&mut navigation.revision, revision) != revision
            && let Some(Ok(navmesh)) = navigation.present.take()
        {
            navigation.outdated = Some(navmesh);
        }
    }

    fn baked(&self, progress: impl FnMut(usize, usize)) -> &Result<Arc<Navmesh>, TooLarge> {
        let Navigation { tile_cache, walker, present, outdated, .. } = &self.navigation;
        let (world, max_tiles) = (&self.world, self.limits.max_navmesh_tiles);
        present.get_or_init(|| {
            match outdated {
                Some(navmesh) => navmesh.rebake(world, tile_cache, max_tiles),
                None => Navmesh::bake(world, *walker, tile_cache, max_tiles, progress),
            }
            .map(Arc::new)
        })
    }
}
