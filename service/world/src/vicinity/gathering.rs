//! The pieces of the level round one place.

use defilade_gameplay::probe::{Cast, Hit};
use glam::DVec3;

use super::sieve::{Cells, Sieve};
use crate::World;
use crate::bounds::Bounds;
use crate::nearest::Nearest;
use crate::object::Form;

/// Half the side of the gathered cube: as far as cover feels, and [`LEASH_M`] more.
const REACH_M: f64 = 3.0;
/// How far the actor may go from the middle.
const LEASH_M: f64 = 1.0;
/// The middle is this far above the feet.
const LIFT_M: f64 = 1.0;
const STEPS_PER_M: f64 = 127.0 / REACH_M;
/// Covers rounding, and a sphere that stops just short of a surface.
const MARGIN_M: f64 = 1e-3;

/// Gathering costs about as much as this many casts. An actor who runs by makes fewer.
const WORTHWHILE_CASTS: u32 = 16;
/// Among more pieces, the level's own indexes are as fast.
const MOST_PIECES: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Gathering {
    middle: DVec3,
    state: State,
    /// Each one's object, by its slot, and its number there.
    pieces: Vec<(u32, u32)>,
    sieve: Sieve,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// This many casts could have used it.
    Wanted(u32),
    /// At this `rest_revision` of the world.
    Gathered(u64),
    TooDense,
}

impl Default for State {
    fn default() -> Self {
        Self::Wanted(0)
    }
}

impl Gathering {
    pub(super) fn follow(&mut self, feet: DVec3) {
        let middle = feet + DVec3::Z * LIFT_M;
        if (middle - self.middle).abs().max_element() > LEASH_M {
            (self.middle, self.state) = (middle, State::default());
        }
    }

    /// After a change of the world. One that only moves things elsewhere keeps the pieces.
    pub(super) fn review(&mut self, world: &World) {
        if let State::Gathered(revision) = self.state
            && (revision != world.rest_revision() || self.has_motion(world))
        {
            self.state = State::default();
        }
    }

    #[inline]
    pub(super) fn cast(&mut self, world: &World, cast: &Cast) -> Option<Hit> {
        let Some(cells) = self.cells_of(cast).filter(|_| self.is_ready(world)) else {
            return world.cast(*cast);
        };
        let mut nearest = Nearest::new(cast);
        let mut frame = None;
        self.sieve.meeting(cells, |index| {
            let (slot, number) = self.pieces[index];
            let object = &world.objects[slot as usize];
            let ray = match frame {
                Some((known, ray)) if known == slot => ray,
                _ => frame.insert((slot, nearest.ray_in(object))).1,
            };
            match &object.form {
                Form::Solid(solid) => nearest.try_solid(object, solid, ray),
                Form::Mesh { mesh, .. } => {
                    nearest.try_triangle(object, (number, mesh.triangle(number)), ray);
                }
            }
        });
        nearest.hit()
    }

    #[inline]
    fn is_ready(&mut self, world: &World) -> bool {
        match &mut self.state {
            State::Wanted(casts) if *casts < WORTHWHILE_CASTS => *casts += 1,
            State::Wanted(_) => self.state = self.gather(world),
            State::Gathered(_) | State::TooDense => {}
        }
        matches!(self.state, State::Gathered(_))
    }

    fn gather(&mut self, world: &World) -> State {
        if self.has_motion(world) {
            return State::default();
        }
        self.pieces.clear();
        self.sieve.clear();
        let (bounds, mut count) = (self.bounds(), 0);
        world.for_each_slot_near(bounds, |slot| {
            let object = &world.objects[slot as usize];
            object.for_each_piece(&object.placement, bounds, |number, piece| {
                count += 1;
                if count <= MOST_PIECES {
                    let Bounds { min, max } = piece.bounds();
                    let step = |point: DVec3| cell((point - self.middle).clamp(-LIMIT, LIMIT));
                    self.sieve.push([step(min), step(max)]);
                    self.pieces.push((slot, number));
                }
            });
        });
        if count <= MOST_PIECES { State::Gathered(world.rest_revision()) } else { State::TooDense }
    }

    fn has_motion(&self, world: &World) -> bool {
        let mut has_motion = false;
        if !world.restless.is_empty() {
            world.for_each_near(self.bounds(), |object| has_motion |= !object.is_at_rest());
        }
        has_motion
    }

    fn bounds(&self) -> Bounds {
        Bounds::about(self.middle, LIMIT)
    }

    /// `None` if the cast leaves the cube, or is no number.
    #[inline]
    fn cells_of(&self, cast: &Cast) -> Option<Cells> {
        let half_way = cast.direction * (0.5 * cast.length_m);
        let center = cast.origin - self.middle + half_way;
        let half_size = half_way.abs() + (cast.radius_m.abs() + MARGIN_M);
        let is_within = (center.abs() + half_size).cmplt(LIMIT - 2.0 / STEPS_PER_M).all();
        (is_within && cast.length_m >= 0.0).then(|| [cell(center - half_size), cell(center + half_size)])
    }
}

const LIMIT: DVec3 = DVec3::splat(REACH_M);

/// The step that an offset from the middle is nearest to.
#[inline]
fn cell(offset: DVec3) -> [i8; 3] {
    // Adding 1.5 × 2^52 leaves the nearest whole number in the low bits, far faster than a cast.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    (offset * STEPS_PER_M + ROUNDER).to_array().map(|step| step.to_bits() as i8)
}
