//! A straight piece of wall that is of one class throughout.

const SEAM_M: f64 = 0.1;
use defilade_gameplay::space::{DVec3, Side, UP, right_of};

use super::probe::{CoverProbe, Stance, WallClass, bisect};
use crate::bounds::Bounds;

/// How far a wall is followed to each side.
pub(super) const FOLLOW_M: f64 = 6.0;

/// A wall is probed at positions on a fixed world grid, so its ends come out the same wherever the
/// scan starts. The grid is offset from round numbers, where walls tend to end.
const MARK_SPACING_M: f64 = 0.2;
const FIRST_MARK_M: f64 = 0.0137;

/// A piece of wall. Places along it are counted in metres to the right, from the world's origin.
pub(super) struct WallSegment {
    pub(super) class: WallClass,
    /// From left to right. The first and the last are at its ends, or as far as it was followed.
    stances: Vec<Stance>,
    /// Whether the left and the right end were reached.
    ends: [bool; 2],
}

impl WallSegment {
    /// Follows the wall in front of `start` both ways.
    pub(super) fn follow(probe: &CoverProbe, start: Stance) -> Option<Self> {
        let class = probe.class(&start)?;
        let [(mut stances, left), (rest, right)] =
            Side::BOTH.map(|side| follow_side(probe, start, class, side));
        stances.reverse();
        stances.push(start);
        stances.extend(rest);
        Some(Self { class, stances, ends: [left, right] })
    }

    /// The box around the feet of its stances.
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of(self.stances.iter().map(|stance| stance.feet))
    }

    /// The place of the last stance to one side.
    pub(super) fn limit_m(&self, side: Side) -> f64 {
        let last = if side == Side::Left { 0 } else { self.stances.len() - 1 };
        place_m(&self.stances[last])
    }

    /// Whether the wall really ends on this side, rather than going on beyond the distance that was
    /// followed.
    pub(super) fn ends(&self, side: Side) -> bool {
        self.ends[side as usize]
    }

    /// The stance at a position along the wall, at the height of the nearest floor that was probed.
    pub(super) fn at(&self, wanted_m: f64) -> Stance {
        let next = self.stances.partition_point(|stance| place_m(stance) < wanted_m);
        slid(self.stances[next.min(self.stances.len() - 1)], wanted_m)
    }

    /// Whether following the wall from `other` would find nothing new.
    pub(super) fn includes(&self, other: &Stance) -> bool {
        let (other_m, span_m) =
            (place_m(other), self.limit_m(Side::Left)..=self.limit_m(Side::Right));
        other.forward.dot(self.stances[0].forward) > 0.9999 && span_m.contains(&other_m) && {
            let offset = other.feet - self.at(other_m).feet;
            offset.dot(other.forward).abs() < 0.01 && offset.z.abs() < 0.4
        }
    }
}

/// Follows the wall to one side of `start`. Returns the stances along it, and whether the wall ends
/// at the last one.
fn follow_side(
    probe: &CoverProbe,
    start: Stance,
    class: WallClass,
    side: Side,
) -> (Vec<Stance>, bool) {
    let step = |from: Stance, to_m: f64| {
        let to = probe.grounded(slid(from, to_m))?;
        let way = to.feet - from.feet;
        let waist = from.feet + UP * probe.waist_m();
        let is_barred = probe.ray(waist, way.normalize_or(UP), way.length()).is_some();
        (!is_barred && probe.class(&to) == Some(class)).then_some(to)
    };
    let marks_behind = ((place_m(&start) - FIRST_MARK_M) / MARK_SPACING_M * side.sign()).floor();
    let mark_m = |count: f64| FIRST_MARK_M + side.sign() * (marks_behind + count) * MARK_SPACING_M;
    let (mut stances, mut last) = (Vec::new(), start);
    for count in (1..=(FOLLOW_M / MARK_SPACING_M) as u32 + 1).map(f64::from) {
        let next_m = mark_m(count);
        match step(last, next_m).or_else(|| step(last, next_m + side.sign() * SEAM_M)) {
            Some(next) => last = next,
            None => {
                let is_behind = |at_m: f64| (at_m - place_m(&last)) * side.sign() <= 0.0;
                let holds = |at_m| is_behind(at_m) || step(last, at_m).is_some();
                let end_m = bisect(mark_m(count - 1.0), next_m, holds);
                stances.push(slid(last, end_m));
                return (stances, true);
            }
        }
        stances.push(last);
    }
    (stances, false)
}

fn place_m(stance: &Stance) -> f64 {
    stance.feet.dot(along(stance))
}

fn slid(stance: Stance, to_m: f64) -> Stance {
    stance.moved(along(&stance) * (to_m - place_m(&stance)))
}

fn along(stance: &Stance) -> DVec3 {
    right_of(stance.forward)
}
