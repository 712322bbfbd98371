//! The spatial index of a world's objects. An object's slot is its position in `World::objects`.
//!
//! parry's BVH is updated with every edit. Most objects never change, so casts use a packed copy
//! of it that is twice as fast, and test the few changed objects individually.

use std::cell::{Cell, RefCell};

use defilade_gameplay::probe::Cast;
use glam::DVec3;
use parry3d::partitioning::{Bvh, BvhBuildStrategy, BvhNode};

use crate::bounds::Bounds;
use crate::nearest::SPHERE_MARGIN_M;
use crate::ray::Ray;
use crate::tree::Tree;

/// With more changed objects than this, testing each costs more than the packed tree saves.
const MAX_STALE_SLOTS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    bvh: Bvh,
    packed: Tree,
    /// The slots whose boxes have changed since `packed` was built. The list stops growing once it
    /// is over [`MAX_STALE_SLOTS`].
    stale_slots: Vec<usize>,
    /// The number of edits since the index was built. Each one makes `bvh` a little less efficient.
    pub(crate) edits: usize,
}

impl Index {
    /// `moving` are the slots that are about to change.
    pub(crate) fn of(
        boxes: impl Iterator<Item = Bounds> + Clone,
        moving: impl Iterator<Item = usize>,
    ) -> Self {
        let leaves = boxes.clone().map(Bounds::to_aabb).enumerate();
        let bvh = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        let stale_slots = moving.take(MAX_STALE_SLOTS + 1).collect();
        let mut index = Self { bvh, stale_slots, ..Self::default() };
        if index.stale_slots.len() <= MAX_STALE_SLOTS {
            let whole = boxes.clone().fold(Bounds::EMPTY, Bounds::with);
            index.packed = Tree::new(whole.grown(DVec3::ONE), boxes);
        }
        index
    }

    pub(crate) fn put(&mut self, slot: usize, bounds: Bounds) {
        self.bvh.insert(bounds.to_aabb(), slot as u32);
        self.edits += 1;
        if self.stale_slots.len() <= MAX_STALE_SLOTS && !self.stale_slots.contains(&slot) {
            self.stale_slots.push(slot);
        }
    }

    pub(crate) fn remove(&mut self, slot: usize) {
        self.bvh.remove(slot as u32);
    }

    /// Visits the slots whose objects may intersect `bounds`.
    pub(crate) fn within(&self, bounds: Bounds, visit: impl FnMut(usize)) {
        self.bvh.intersect_aabb(&bounds.to_aabb()).map(|slot| slot as usize).for_each(visit);
    }

    /// Visits the slots whose objects a cast may hit, and possibly some that are now empty. `visit`
    /// returns the distance beyond which hits no longer matter.
    #[inline]
    pub(crate) fn along(&self, cast: &Cast, limit_m: f64, mut visit: impl FnMut(usize) -> f64) {
        if self.stale_slots.len() > MAX_STALE_SLOTS {
            return self.along_bvh(cast, limit_m, &mut visit);
        }
        let limit_m = self.stale_slots.iter().fold(limit_m, |_, slot| visit(*slot));
        let (ray, radius_m) =
            (Ray { origin: cast.origin, direction: cast.direction }, cast.radius_m.max(0.0));
        self.packed.along(ray, radius_m + SPHERE_MARGIN_M, limit_m, |slot| visit(slot as usize));
    }

    fn along_bvh(&self, cast: &Cast, limit_m: f64, visit: &mut dyn FnMut(usize) -> f64) {
        let (limit_m, visit) = (Cell::new(limit_m), RefCell::new(visit));
        let inverse = cast.direction.map(|part| part.recip().clamp(f64::MIN, f64::MAX));
        let enters = |node: &BvhNode, _| {
            // Unlike `min` and `max`, these compile to one instruction.
            let less = |one: f64, other: f64| if one < other { one } else { other };
            let more = |one: f64, other: f64| if one > other { one } else { other };
            let low = (node.mins().as_dvec3() - cast.radius_m - cast.origin) * inverse;
            let high = (node.maxs().as_dvec3() + cast.radius_m - cast.origin) * inverse;
            let (mut enters_m, mut leaves_m) = (0.0, limit_m.get());
            for axis in 0..3 {
                enters_m = more(enters_m, less(low[axis], high[axis]));
                leaves_m = less(leaves_m, more(low[axis], high[axis]));
            }
            if enters_m <= leaves_m { enters_m as f32 } else { f32::MAX }
        };
        // The caller tracks the nearest hit instead of parry, whose `f32` distances would break
        // ties inconsistently.
        self.bvh.find_best::<f32>(f32::MAX, enters, |slot, _| {
            limit_m.set(visit.borrow_mut()(slot as usize));
            None
        });
    }
}
