//! A cache of the level's pieces around one actor.

use defilade_gameplay::probe::{Cast, Hit};
use glam::DVec3;

use super::box_filter::{BoxFilter, REACH_M};
use crate::World;
use crate::bounds::Bounds;
use crate::nearest::{Nearest, PieceId};
use crate::object::{Form, Object};
use crate::piece::Piece;

/// How far the actor may move from the middle before the pieces are collected again. Cover's casts
/// fit within what is left of [`REACH_M`].
const MAX_DRIFT_M: f64 = 1.0;
/// The middle is this far above the feet.
const LIFT_M: f64 = 1.0;
/// Covers rounding, and a sphere that stops just short of a surface.
const MARGIN_M: f64 = 1e-3;

/// One cast through the level's own indexes costs about as much as collecting this many triangles.
/// They are collected only once uncached casts have cost as much, because the actor may just be
/// running past.
const TRIANGLES_PER_CAST: usize = 8;
/// With more objects or triangles than these, the level's own indexes are just as fast.
const MAX_OBJECTS: usize = 48;
const MAX_TRIANGLES: usize = 512;

#[derive(Debug, Default)]
pub(crate) struct LocalPieces {
    middle: DVec3,
    state: State,
    objects: Vec<Near>,
    /// How many triangles were found last time.
    triangles: usize,
}

#[derive(Debug)]
struct Near {
    slot: usize,
    /// The object's box, relative to the middle.
    bounds: Bounds,
    /// Empty for a solid.
    triangles: BoxFilter,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// Nothing is collected yet. The number counts the casts that could have used the cache.
    Wanted(usize),
    /// The pieces were collected at this `rest_revision` of the world.
    Gathered(u64),
    TooDense,
}

impl Default for State {
    fn default() -> Self {
        Self::Wanted(0)
    }
}

impl LocalPieces {
    #[inline]
    pub(super) fn follow(&mut self, feet: DVec3) {
        let middle = feet + DVec3::Z * LIFT_M;
        if (middle - self.middle).abs().cmpgt(DVec3::splat(MAX_DRIFT_M)).any() {
            (self.middle, self.state) = (middle, State::default());
        }
    }

    /// Call this after the world has changed. The pieces are kept if the only changes are shapes
    /// moving elsewhere.
    pub(super) fn invalidate_if_changed(&mut self, world: &World) {
        if let State::Gathered(revision) = self.state
            && (revision != world.rest_revision() || self.has_motion(world))
        {
            self.state = State::default();
        }
    }

    #[inline]
    pub(super) fn cast(&mut self, world: &World, cast: &Cast) -> Option<Hit> {
        let half_way = cast.direction * (0.5 * cast.length_m);
        let center = cast.origin - self.middle + half_way;
        let half_size = half_way.abs() + (cast.radius_m.abs() + MARGIN_M);
        // A NaN fails these comparisons too, and takes the general path.
        let is_within = (center.abs() + half_size).cmplt(DVec3::splat(REACH_M)).all();
        if !(is_within && cast.length_m >= 0.0 && self.is_ready(world)) {
            return world.cast(*cast);
        }
        let path = Bounds::about(center, half_size);
        let mut met = self.objects.iter().filter(|near| near.bounds.meets(&path));
        let (first, second) = (met.next()?, met.next());
        let object = &world.objects[first.slot];
        match (&object.form, second) {
            // Fast path: in a level made of shapes, a cast usually has only one solid to test.
            (Form::Solid(solid), None) => Nearest::on_solid(cast, object, solid),
            _ => self.cast_among(world, cast, path),
        }
    }

    #[inline(never)]
    fn cast_among(&self, world: &World, cast: &Cast, path: Bounds) -> Option<Hit> {
        let mut nearest = Nearest::new(cast);
        for near in self.objects.iter().filter(|near| near.bounds.meets(&path)) {
            let object = &world.objects[near.slot];
            let ray = nearest.ray_in(object);
            match &object.form {
                Form::Solid(solid) => nearest.try_solid(object, solid, ray),
                Form::Mesh { mesh, .. } => near.triangles.for_each_intersecting(path, |number| {
                    nearest.try_triangle(PieceId { object, number }, mesh.triangle(number), ray);
                }),
            }
        }
        nearest.hit()
    }

    /// Visits the pieces that may meet `bounds`, ordered by object and number. Returns false, and
    /// visits none, if it does not have them all.
    pub(crate) fn for_each_piece<'a>(
        &mut self,
        world: &'a World,
        bounds: Bounds,
        mut visit: impl FnMut(&'a Object, u32, Piece<'a>),
    ) -> bool {
        if !(self.bounds().contains(&bounds.grown(DVec3::splat(MARGIN_M))) && self.is_ready(world))
        {
            return false;
        }
        let bounds = bounds.moved(-self.middle).grown(DVec3::splat(MARGIN_M / 2.0));
        for near in self.objects.iter().filter(|near| near.bounds.meets(&bounds)) {
            let object = &world.objects[near.slot];
            match &object.form {
                Form::Solid(solid) => visit(object, 0, Piece::Solid(solid, &object.placement)),
                Form::Mesh { mesh, .. } => near.triangles.for_each_intersecting(bounds, |number| {
                    let triangle = object.placement.place(mesh.triangle(number));
                    visit(object, number, Piece::Triangle(triangle));
                }),
            }
        }
        true
    }

    #[inline]
    fn is_ready(&mut self, world: &World) -> bool {
        self.state = match self.state {
            State::Gathered(_) => return true,
            State::TooDense => return false,
            State::Wanted(casts) if casts < self.triangles / TRIANGLES_PER_CAST => {
                State::Wanted(casts + 1)
            }
            State::Wanted(_) if self.has_motion(world) => State::default(),
            State::Wanted(_) => self.gather(world),
        };
        matches!(self.state, State::Gathered(_))
    }

    #[cold]
    fn gather(&mut self, world: &World) -> State {
        let (bounds, mut slots) = (self.bounds(), Vec::new());
        world.index.within(bounds, |slot| slots.push(slot));
        if slots.len() > MAX_OBJECTS {
            return State::TooDense;
        }
        slots.sort_unstable_by_key(|slot| world.objects[*slot].id);
        self.triangles = 0;
        let near = |slot: usize| {
            let (object, mut triangles) = (&world.objects[slot], BoxFilter::default());
            if let Form::Mesh { .. } = object.form {
                let mut found = Vec::new();
                object.for_each_piece(&object.placement, bounds, |number, piece| {
                    self.triangles += 1;
                    if self.triangles <= MAX_TRIANGLES {
                        found.push((number, piece.bounds().moved(-self.middle)));
                    }
                });
                found.sort_unstable_by_key(|(number, _)| *number);
                found.into_iter().for_each(|(number, bounds)| triangles.push(number, bounds));
            }
            Near { slot, bounds: object.placement.bounds.moved(-self.middle), triangles }
        };
        self.objects = slots.into_iter().map(near).collect();
        match self.triangles {
            ..=MAX_TRIANGLES => State::Gathered(world.rest_revision()),
            _ => State::TooDense,
        }
    }

    fn has_motion(&self, world: &World) -> bool {
        let mut has_motion = false;
        if !world.active.is_empty() {
            world.for_each_near(self.bounds(), |object| has_motion |= !object.is_at_rest());
        }
        has_motion
    }

    fn bounds(&self) -> Bounds {
        Bounds::about(self.middle, DVec3::splat(REACH_M))
    }
}
