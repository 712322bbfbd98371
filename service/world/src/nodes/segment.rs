//! A nearly straight piece of wall that is of one class throughout.

use defilade_gameplay::sense::{Move, RELIEF_M, Wall};
use defilade_gameplay::space::{DVec3, Side, flat, right_of};

use super::stance::{Scout, Stance, WallClass};
use crate::bounds::Bounds;

/// How far a wall is followed to each side.
pub(super) const FOLLOW_M: f64 = 6.0;

/// How far the scout goes between two readings.
const STRIDE_M: f64 = 0.3;

/// The least cosine between two directions of one segment. A rough wall swings by about 20 degrees.
const SAME_DIRECTION: f64 = 0.9;

/// A piece of wall. Places along it are counted in metres to the right, from the world's origin.
pub(super) struct WallSegment {
    /// It is `None` for a wall that is of no use to a bot.
    pub(super) class: Option<WallClass>,
    /// The way to the right.
    along: DVec3,
    /// From left to right. The first and the last are at its ends, or as far as it was followed.
    stances: Vec<Stance>,
    /// Whether the wall has an edge on the left and on the right.
    edges: [bool; 2],
}

impl WallSegment {
    /// Follows `wall` both ways from `start`. A pillar is not followed, since it has no end.
    pub(super) fn follow(scout: &Scout, wall: &Wall, start: Stance) -> Self {
        let (class, along) = (scout.class(wall), right_of(start.forward));
        let mut segment = Self { class, along, stances: vec![start], edges: [wall.is_round; 2] };
        if !wall.is_round {
            let left = segment.follow_side(scout, wall.clone(), start, Side::Left);
            segment.stances.reverse();
            segment.edges = [left, segment.follow_side(scout, wall.clone(), start, Side::Right)];
        }
        segment
    }

    /// Adds the stances to one side of `start`, and returns whether the wall ends at the last one.
    fn follow_side(&mut self, scout: &Scout, mut wall: Wall, start: Stance, side: Side) -> bool {
        let (radius_m, mut last) = (scout.body.radius_m, start);
        for _ in 0..(FOLLOW_M / STRIDE_M) as u32 + 1 {
            let (flank, way) = (*wall.flank(side), wall.face.along(side));
            let room_m = flank.wall_m.min(flank.free_m + radius_m);
            // Feeling on past the end would add nothing, and on a drum it would go round.
            if room_m <= STRIDE_M + radius_m && (flank.ends || room_m < flank.wall_m) {
                self.stances.push(Stance { feet: last.feet + way * room_m.max(0.0), ..last });
                return flank.ends;
            }
            let Some(feet) = scout.floor(last.feet + way * STRIDE_M) else { return false };
            let at = Move { feet, dt: 0.0, lead_m: STRIDE_M };
            let felt = scout.sense(|tolerances, probes| wall.update(at, tolerances, probes));
            let goes_on = felt.is_ok()
                && !wall.is_round
                && scout.class(&wall) == self.class
                && wall.face.along(Side::Right).dot(self.along) >= SAME_DIRECTION;
            let Some(next) = scout.stance(&wall.face, feet).filter(|_| goes_on) else {
                return false;
            };
            self.stances.push(next);
            last = next;
        }
        false
    }

    /// The box around the feet of its stances.
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of(self.stances.iter().map(|stance| stance.feet))
    }

    /// The place of the last stance to one side.
    pub(super) fn limit_m(&self, side: Side) -> f64 {
        let last = if side == Side::Left { 0 } else { self.stances.len() - 1 };
        self.stances[last].feet.dot(self.along)
    }

    /// Whether the wall has an edge on this side. It may also turn, change its class, meet another
    /// wall, or go on beyond the distance that was followed.
    pub(super) fn has_edge(&self, side: Side) -> bool {
        self.edges[side as usize]
    }

    /// The stance at a place, or at the limit nearest to it.
    pub(super) fn at(&self, place_m: f64) -> Stance {
        let place_m = place_m.max(self.limit_m(Side::Left)).min(self.limit_m(Side::Right));
        let short_m = |stance: &Stance| place_m - stance.feet.dot(self.along);
        let nearest =
            self.stances.iter().min_by(|a, b| short_m(a).abs().total_cmp(&short_m(b).abs()));
        let nearest = *nearest.expect("a segment has the stance that it was followed from");
        Stance { feet: nearest.feet + right_of(nearest.forward) * short_m(&nearest), ..nearest }
    }

    /// Whether a body at `feet` that sees a wall at `point` is looking at this segment.
    pub(super) fn includes(&self, point: DVec3, feet: DVec3, radius_m: f64) -> bool {
        let stance = self.at(point.dot(self.along));
        let offset = flat(point - stance.feet);
        (offset.dot(stance.forward) - radius_m).abs() <= RELIEF_M / 2.0
            && offset.dot(self.along).abs() <= radius_m / 2.0
            && (point - feet).dot(stance.forward) > radius_m / 2.0
            && (feet.z - stance.feet.z).abs() < 0.4
    }
}
