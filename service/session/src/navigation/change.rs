//! Where navigation has just changed, so that the paths through there can be found again.

use defilade_gameplay::space::DVec3;
use defilade_world::Plan;

/// With more boxes than this, finding all paths again is quicker than testing them.
const MAX_BOXES: usize = 64;

/// A path keeps up to this much further from a shape than its walker's radius.
const CLEARANCE_M: f64 = 0.3;

/// The part of a level in which navigation has changed.
pub enum Change {
    /// Any path may be affected.
    Everywhere,
    /// Only those through these boxes, each given by its least and its greatest corner.
    Within(Vec<(DVec3, DVec3)>),
}

impl Change {
    pub(super) fn between(before: &Plan, now: &Plan) -> Self {
        let boxes = before.layout.differences(&now.layout);
        if before.walkers != now.walkers || boxes.len() > MAX_BOXES {
            return Self::Everywhere;
        }
        let sizes = now.walkers.iter().map(|it| DVec3::splat(it.radius_m).with_z(it.height_m));
        let margin = sizes.fold(DVec3::ZERO, DVec3::max) + CLEARANCE_M;
        Self::Within(boxes.into_iter().map(|(min, max)| (min - margin, max + margin)).collect())
    }

    /// Whether a straight walk may pass through it.
    pub(crate) fn touches(&self, from: DVec3, to: DVec3) -> bool {
        let Self::Within(boxes) = self else { return true };
        boxes
            .iter()
            .any(|(min, max)| from.min(to).cmple(*max).all() && from.max(to).cmpge(*min).all())
    }
}
