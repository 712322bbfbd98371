//! The few pieces of the level around a moving capsule.

use defilade_gameplay::space::DVec3;

use crate::World;
use crate::bounds::Bounds;
use crate::cast_cache::LocalPieces;
use crate::object::Object;
use crate::piece::{Capsule, Contact, Piece};

/// Pieces are collected this far beyond the requested box, so that a typical move needs only one
/// query of the index.
const SPARE_M: f64 = 0.1;

/// More than the rounding of a distance, and less than the depth by which a sweep may graze a piece.
const ROUNDING_M: f64 = 1e-7;

struct Near<'a> {
    object: &'a Object,
    number: u32,
    piece: Piece<'a>,
    bounds: Bounds,
    /// The last contact worked out. A move asks about the same place several times.
    last: Option<(Capsule, Contact)>,
}

impl Near<'_> {
    fn contact(&mut self, capsule: Capsule) -> Contact {
        match self.last {
            Some((asked, contact)) if asked == capsule => contact,
            _ => self.last.insert((capsule, self.piece.contact(capsule))).1,
        }
    }
}

/// A cache of the pieces around a capsule. It queries the world again only for a box outside the
/// region that it covers.
pub(super) struct Nearby<'a> {
    world: &'a World,
    local_pieces: Option<&'a mut LocalPieces>,
    /// Ordered by object and number, so that ties never depend on the indexes.
    gathered: Vec<Near<'a>>,
    covered: Bounds,
    spare: DVec3,
    /// Sweeps pass through objects that moved in this tick.
    pub(super) skip_moved: bool,
}

impl<'a> Nearby<'a> {
    pub(super) fn new(
        world: &'a World,
        local_pieces: Option<&'a mut LocalPieces>,
        step_height_m: f64,
    ) -> Self {
        let spare = DVec3::new(SPARE_M, SPARE_M, 0.01 + step_height_m);
        Self {
            world,
            local_pieces,
            gathered: Vec::new(),
            covered: Bounds::EMPTY,
            spare,
            skip_moved: false,
        }
    }

    /// The pieces that a capsule may overlap.
    pub(super) fn pieces(&mut self, capsule: Capsule) -> impl Iterator<Item = Piece<'a>> {
        self.within(capsule.axis_bounds(), capsule.radius_m).map(|near| near.piece)
    }

    /// The contacts with a gap under `max_gap_m`.
    pub(super) fn contacts(
        &mut self,
        capsule: Capsule,
        max_gap_m: f64,
    ) -> impl Iterator<Item = (&'a Object, Contact)> {
        self.within(capsule.axis_bounds(), capsule.radius_m + max_gap_m + ROUNDING_M)
            .map(move |near| (near.object, near.contact(capsule)))
            .filter(move |(_, contact)| contact.gap_m < max_gap_m)
    }

    /// The fraction of `shift` that the capsule travels before something stops it, and the contact
    /// there.
    pub(super) fn sweep(&mut self, capsule: Capsule, shift: DVec3) -> Option<(f64, Contact)> {
        let skip_moved = self.skip_moved;
        // A level floor only grazes a level move, and so is left out with all that is further off.
        let pieces = self.within(capsule.axis_bounds().swept(shift), capsule.radius_m - ROUNDING_M);
        let pieces = pieces.filter(|near| !skip_moved || near.object.motion.is_none());
        first_stop(pieces.map(|near| (near.piece, near.contact(capsule))), capsule, shift)
    }

    /// The pieces whose boxes are within `reach_m` of the box of an axis.
    fn within(&mut self, axis: Bounds, reach_m: f64) -> impl Iterator<Item = &mut Near<'a>> {
        self.gather_around(axis.grown(DVec3::splat(reach_m)));
        self.gathered.iter_mut().filter(move |near| near.bounds.is_nearer_than(reach_m, &axis))
    }

    /// Collects the pieces in a box, so that asking about parts of it takes no further query.
    #[inline]
    pub(super) fn gather_around(&mut self, bounds: Bounds) {
        if !self.covered.contains(&bounds) {
            self.gather(bounds.grown(self.spare));
        }
    }

    fn gather(&mut self, bounds: Bounds) {
        self.covered = bounds;
        self.gathered.clear();
        self.gathered.reserve(32);
        let mut keep = |object, number, piece: Piece<'a>| {
            let own = piece.bounds();
            if own.meets(&bounds) {
                self.gathered.push(Near { object, number, piece, bounds: own, last: None });
            }
        };
        let local_pieces = self.local_pieces.as_mut();
        if local_pieces.is_some_and(|it| it.for_each_piece(self.world, bounds, &mut keep)) {
            return;
        }
        self.world.for_each_near(bounds, |object| {
            object.for_each_piece(&object.placement, bounds, |number, it| keep(object, number, it));
        });
        self.gathered.sort_by_cached_key(|near| (near.object.id, near.number));
    }
}

/// The fraction of `shift` that a capsule travels before one of `pieces` stops it, and the contact
/// there. Each piece comes with its contact at the start of the move.
pub(super) fn first_stop<'a>(
    pieces: impl Iterator<Item = (Piece<'a>, Contact)>,
    capsule: Capsule,
    shift: DVec3,
) -> Option<(f64, Contact)> {
    let (direction, length_m) = (shift.try_normalize()?, shift.length());
    let mut first = None::<(f64, Contact)>;
    for stop in pieces.filter_map(|(piece, start)| piece.sweep(capsule, start, direction, length_m))
    {
        first = first.filter(|first| first.0 <= stop.0).or(Some(stop));
        // Nothing comes before that, and it is the usual end of a snap to the ground.
        if stop.0 == 0.0 {
            break;
        }
    }
    first.map(|(travel_m, contact)| (travel_m / length_m, contact))
}
