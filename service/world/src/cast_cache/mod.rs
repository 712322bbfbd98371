//! What an actor's casts have in common from tick to tick.
//!
//! Cover feels the same few metres of level again and again. So the pieces there are gathered once,
//! and a cast that repeats the last tick's is not made at all. Neither changes a bit of any answer,
//! and nothing here is saved.

mod gathering;
mod memo;
mod sieve;

use defilade_gameplay::probe::{Cast, Hit, Purpose};
use glam::DVec3;

use self::gathering::Gathering;
use self::memo::Memo;
use crate::World;

/// Speeds up the casts of one actor, in one world.
#[derive(Debug, Default)]
pub struct Vicinity {
    /// The world's revision that the two are right for.
    revision: u64,
    feet: DVec3,
    /// The actor is where it was in the last tick. Only then can its casts repeat.
    is_still: bool,
    gathering: Gathering,
    memo: Memo,
}

impl Vicinity {
    /// Begins a tick in which the actor stands at `feet`.
    #[inline]
    pub fn follow(&mut self, feet: DVec3) {
        (self.is_still, self.feet) = (self.feet == feet, feet);
        self.gathering.follow(feet);
        self.memo.rewind();
    }

    /// The same as [`World::cast`].
    #[inline]
    pub fn cast(&mut self, world: &World, cast: &Cast) -> Option<Hit> {
        if self.revision != world.revision {
            self.revision = world.revision;
            self.gathering.review(world);
            self.memo.forget();
        }
        // A bot looks at someone else in each tick, which would put the rest out of step.
        if !self.is_still || cast.purpose == Purpose::Sight {
            return self.gathering.cast(world, cast);
        }
        if let Some(hit) = self.memo.recall(cast) {
            return *hit;
        }
        let hit = self.gathering.cast(world, cast);
        self.memo.note(cast, hit);
        hit
    }
}
