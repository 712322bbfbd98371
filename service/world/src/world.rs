//! The shapes of one session.

use std::collections::{BTreeMap, BTreeSet};

use defilade_gameplay::probe::ObjectId;
use glam::DVec3;

use crate::bounds::Bounds;
use crate::history::History;
use crate::index::Index;
use crate::object::Object;
use crate::piece::Capsule;
use crate::pose::Pose;
use crate::shape::{Shape, ShapeError, check_vector};

/// The level of one session. In a tick, edit it, call [`World::advance`] once, and then cast and
/// move bodies. No answer depends on the order in which shapes were added.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// In no particular order; an object's slot is also its leaf in `index`.
    pub(crate) objects: Vec<Object>,
    pub(crate) index: Index,
    pub(crate) slots: BTreeMap<ObjectId, usize>,
    /// The objects that move, have moved in this tick, or have been placed since.
    pub(crate) active: BTreeSet<ObjectId>,
    /// Grows whenever a cast may get another answer.
    pub(crate) revision: u64,
    rest_revision: u64,
    pub(crate) history: History,
}

impl World {
    /// Adds a shape. It blocks at once.
    pub fn add(&mut self, id: ObjectId, shape: Shape) -> Result<(), ShapeError> {
        if self.slots.contains_key(&id) {
            return Err(ShapeError::DuplicateId(id));
        }
        self.insert(Object::new(id, self.rest_revision, shape)?);
        self.history.note_added(id);
        Ok(())
    }

    /// Removes a shape.
    pub fn remove(&mut self, id: ObjectId) -> Result<(), ShapeError> {
        let slot = self.slots.remove(&id).ok_or(ShapeError::UnknownId(id))?;
        self.active.remove(&id);
        self.revision += 1;
        self.rest_revision += 1;
        self.history.note_removed(self.objects.swap_remove(slot));
        self.index.remove(self.objects.len());
        if let Some(moved) = self.objects.get(slot) {
            self.slots.insert(moved.id, slot);
            self.index.remove(slot);
            self.changed(slot);
        }
        Ok(())
    }

    /// A shape as it is now.
    pub fn shape(&self, id: ObjectId) -> Option<&Shape> {
        Some(&self.object(id)?.shape)
    }

    /// Every shape, in the order of the ids.
    pub fn shapes(&self) -> impl Iterator<Item = (ObjectId, &Shape)> {
        self.slots.iter().map(|(id, slot)| (*id, &self.objects[*slot].shape))
    }

    /// Where a shape is now.
    pub fn pose(&self, id: ObjectId) -> Option<Pose> {
        self.shape(id).map(|shape| shape.pose)
    }

    /// Sets a shape's pose. The next [`World::advance`] treats the change as the shape's motion in
    /// that tick, unless some part of it moved faster than 50 m/s, which counts as a teleport.
    pub fn place(&mut self, id: ObjectId, pose: Pose) -> Result<(), ShapeError> {
        let slot = self.slot(id)?;
        pose.check()?;
        self.edit(slot, |object| object.place(pose));
        self.changed(slot);
        Ok(())
    }

    /// Sets how fast a shape moves by itself, in metres a second.
    pub fn set_velocity(&mut self, id: ObjectId, velocity: DVec3) -> Result<(), ShapeError> {
        let slot = self.slot(id)?;
        check_vector("velocity", velocity)?;
        self.edit(slot, |object| object.shape.velocity = velocity);
        self.active.insert(id);
        Ok(())
    }

    /// A number that grows whenever the shapes that are at rest may have changed. A shape that
    /// merely goes on moving leaves it alone.
    pub fn rest_revision(&self) -> u64 {
        self.rest_revision
    }

    /// A number that stays the same while no shape changes. There is none while a shape moves.
    pub fn still_revision(&self) -> Option<u64> {
        self.active.is_empty().then_some(self.revision)
    }

    /// The number of shapes.
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// Whether there are no shapes.
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// Advances time by `dt` seconds: moves the shapes that have a velocity, and computes how each
    /// shape moved in this tick. With a `dt` of zero nothing moves, and calls of [`World::place`]
    /// count as motion in the next tick.
    pub fn advance(&mut self, dt: f64) {
        let Self { objects, index, slots, active, revision, rest_revision, history } = self;
        *revision += u64::from(!active.is_empty());
        active.retain(|id| {
            let object = &mut objects[slots[id]];
            if dt > 0.0 {
                let from = object.settled;
                object.advance(dt);
                if object.settled != from {
                    history.note_move(object, from, dt);
                }
                index.put(slots[id], object.placement.bounds);
            } else {
                object.motion = None;
            }
            *rest_revision += u64::from(object.is_at_rest());
            !object.is_at_rest()
        });
        history.advance(dt);
        // Rebuilding only after as many edits as there are objects keeps the amortized cost of an
        // edit low.
        if index.edits >= objects.len().max(16) {
            self.rebuild_index();
        }
    }

    /// Rebuilds the index and frees spare memory. Call it after adding many shapes.
    pub fn tidy(&mut self) {
        self.objects.shrink_to_fit();
        self.rebuild_index();
    }

    fn rebuild_index(&mut self) {
        let boxes = self.objects.iter().map(|object| object.placement.bounds);
        self.index = Index::of(boxes, self.active.iter().map(|id| self.slots[id]));
    }

    /// Adds an object whose id is free.
    pub(crate) fn insert(&mut self, object: Object) {
        let slot = self.objects.len();
        self.slots.insert(object.id, slot);
        self.objects.push(object);
        self.rest_revision += 1;
        self.changed(slot);
    }

    /// The objects that moved in this tick, in the order of their ids.
    pub(crate) fn moved(&self) -> impl Iterator<Item = &Object> {
        let active = self.active.iter().map(|id| &self.objects[self.slots[id]]);
        active.filter(|object| object.motion.is_some())
    }

    /// The least and the greatest corner of the box around all shapes, if there are any.
    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        let all = self.objects.iter().map(|it| (it.placement.bounds.min, it.placement.bounds.max));
        all.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
    }

    /// Visits the objects that may meet `bounds`, in no particular order.
    pub(crate) fn for_each_near<'a>(&'a self, bounds: Bounds, mut visit: impl FnMut(&'a Object)) {
        self.index.within(bounds, |slot| visit(&self.objects[slot]));
    }

    /// The point of a shape that is nearest to `point`, if that is within `reach_m`.
    pub fn nearest_point(&self, id: ObjectId, point: DVec3, reach_m: f64) -> Option<DVec3> {
        let (object, dot) = (self.object(id)?, Capsule { low: point, axis_m: 0.0, radius_m: 0.0 });
        let mut nearest = (reach_m, None);
        object.for_each_piece(
            &object.placement,
            Bounds::about(point, DVec3::splat(reach_m)),
            |_, piece| {
                let contact = piece.contact(dot);
                if contact.gap_m < nearest.0 {
                    nearest = (contact.gap_m, Some(contact.point));
                }
            },
        );
        nearest.1
    }

    pub(crate) fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[*self.slots.get(&id)?])
    }

    fn slot(&self, id: ObjectId) -> Result<usize, ShapeError> {
        self.slots.get(&id).copied().ok_or(ShapeError::UnknownId(id))
    }

    fn edit(&mut self, slot: usize, edit: impl FnOnce(&mut Object)) {
        let object = &mut self.objects[slot];
        let rested = object.is_at_rest();
        edit(object);
        self.rest_revision += u64::from(rested || object.is_at_rest());
    }

    fn changed(&mut self, slot: usize) {
        let object = &self.objects[slot];
        self.index.put(slot, object.placement.bounds);
        self.revision += 1;
        if !object.is_at_rest() {
            self.active.insert(object.id);
        }
    }
}
