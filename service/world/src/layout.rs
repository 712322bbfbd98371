//! The shapes that stand still, at one moment. Navigation is worked out from these.

use std::sync::Arc;

use glam::DVec3;

use crate::object::Object;
use crate::{Mesh, World};

/// A shape that has moved counts again once it has stood still for this long. So one that is moved
/// in jerks does not come and go.
const SETTLING_S: f64 = 0.3;

/// A copy of the shapes of a world that stand still. It never changes, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// In the order of their ids.
    pub(crate) objects: Arc<[Arc<Object>]>,
}

impl Layout {
    /// The layout of `world` now.
    pub fn of(world: &World) -> Self {
        Self::default().updated(world).unwrap_or_default()
    }

    /// The layout of `world` now, unless that is still this one.
    pub fn updated(&self, world: &World) -> Option<Self> {
        let is_copy = |copy: &Object, object: &Object| {
            (copy.id, copy.serial, copy.shape.pose) == (object.id, object.serial, object.shape.pose)
        };
        let mut own = self.objects.iter();
        let is_same = settled(world).all(|it| own.next().is_some_and(|copy| is_copy(copy, it)));
        if is_same && own.next().is_none() {
            return None;
        }
        let copy = |object: &Object| {
            let kept = self.get(object).filter(|copy| is_copy(copy, object));
            kept.cloned().unwrap_or_else(|| {
                let mut copy = object.clone();
                copy.stop_at(object.shape.pose);
                Arc::new(copy)
            })
        };
        Some(Self { objects: settled(world).map(copy).collect() })
    }

    /// The boxes of the shapes that only one of two layouts has in that place, each as its least and
    /// its greatest corner.
    pub fn differences(&self, other: &Self) -> Vec<(DVec3, DVec3)> {
        let corners = |object: &Object| (object.placement.bounds.min, object.placement.bounds.max);
        let sides = [(self, other), (other, self)].into_iter().flat_map(|(one, other)| {
            let is_new = move |it: &&Arc<Object>| {
                other.get(it).is_none_or(|twin| corners(twin) != corners(it))
            };
            one.objects.iter().filter(is_new)
        });
        sides.map(|object| corners(object)).collect()
    }

    /// The number of its shapes.
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// Whether it has no shapes.
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// The meshes of its shapes.
    pub fn meshes(&self) -> impl Iterator<Item = &Arc<Mesh>> {
        self.objects.iter().filter_map(|object| object.mesh())
    }

    /// A world that has only these shapes.
    pub(crate) fn world(&self) -> World {
        let mut world = World::default();
        self.objects.iter().for_each(|object| world.insert(Object::clone(object)));
        world.tidy();
        world
    }

    /// Its shape that has the id of `object`.
    pub(crate) fn get(&self, object: &Object) -> Option<&Arc<Object>> {
        Some(&self.objects[self.objects.binary_search_by_key(&object.id, |it| it.id).ok()?])
    }
}

impl World {
    /// A number that stays the same for as long as the [`Layout`] does. There is none while a shape
    /// may be about to count again.
    pub fn layout_revision(&self) -> Option<u64> {
        let is_settling = |id| !self.active.contains(id) && self.history.has_moved(*id, SETTLING_S);
        (!self.history.tracks.keys().any(is_settling)).then_some(self.rest_revision())
    }
}

fn settled(world: &World) -> impl Iterator<Item = &Object> {
    let objects = world.slots.values().map(|slot| &world.objects[*slot]);
    objects.filter(|it| it.is_at_rest() && !world.history.has_moved(it.id, SETTLING_S))
}
