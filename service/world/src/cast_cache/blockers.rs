//! The pieces that have lately blocked an actor's view. They mostly block the next look too.

use defilade_gameplay::probe::Cast;

use crate::World;
use crate::nearest::Nearest;

const REMEMBERED: usize = 8;

/// Each is an object's slot and the number of its piece, the latest first.
#[derive(Debug, Default)]
pub(super) struct Blockers(Vec<(u32, u32)>);

impl Blockers {
    /// Call this after the world has changed.
    pub(super) fn forget(&mut self) {
        self.0.clear();
    }

    pub(super) fn is_blocked(&mut self, world: &World, cast: &Cast) -> bool {
        let blocks = |&(slot, number): &(u32, u32)| {
            let mut nearest = Nearest::new(cast);
            nearest.try_piece(&world.objects[slot as usize], number);
            nearest.piece().is_some()
        };
        if let Some(index) = self.0.iter().position(blocks) {
            self.0[..=index].rotate_right(1);
            return true;
        }
        let Some((id, number)) = world.nearest(cast, |_| true).piece() else { return false };
        self.0.truncate(REMEMBERED - 1);
        self.0.insert(0, (world.slots[&id] as u32, number));
        true
    }
}
