//! Caches that speed up one actor's casts and moves from tick to tick.
//!
//! Cover probes the same few metres of the level in every tick. So the pieces there are collected
//! once, and a cast or a move that repeats one from the last tick reuses its answer. Results
//! stay bit-identical, so nothing here is in a snapshot.

mod blockers;
mod box_filter;
mod local_pieces;
mod recent_casts;
mod rest;

use defilade_gameplay::body::{Body, BodySettings, Drive};
use defilade_gameplay::probe::{Cast, Hit, Purpose};
use glam::DVec3;

use self::blockers::Blockers;
pub(crate) use self::local_pieces::LocalPieces;
use self::recent_casts::RecentCasts;
use self::rest::Rest;
use crate::World;

/// Speeds up the casts of one actor, in one world.
#[derive(Debug, Default)]
pub struct CastCache {
    /// The revision of the world for which the caches are valid.
    revision: u64,
    feet: DVec3,
    /// The actor is where it was in the last tick. Only then can its casts repeat.
    is_still: bool,
    local_pieces: LocalPieces,
    recent_casts: RecentCasts,
    blockers: Blockers,
    rest: Option<Box<Rest>>,
}

impl CastCache {
    /// Begins a tick in which the actor stands at `feet`.
    #[inline]
    pub fn follow(&mut self, feet: DVec3) {
        (self.is_still, self.feet) = (self.feet == feet, feet);
        self.local_pieces.follow(feet);
        self.recent_casts.rewind();
    }

    /// The same as [`World::move_capsule_among`].
    pub fn move_capsule(
        &mut self,
        world: &World,
        others: &[Body],
        body: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> Body {
        self.catch_up(world);
        if self.rest.as_ref().is_some_and(|rest| rest.goes_on(body, drive, settings, dt)) {
            return Body { facing: drive.facing, ..*body };
        }
        let moved = world.move_capsule_with(
            Some(&mut self.local_pieces),
            others,
            body,
            drive,
            settings,
            dt,
        );
        // A body that another has stopped goes on when that one leaves.
        let is_free = others.is_empty() || drive.velocity == DVec3::ZERO;
        self.rest = Rest::after(body, &moved, drive, settings, dt).filter(|_| is_free);
        moved
    }

    #[inline]
    fn catch_up(&mut self, world: &World) {
        if self.revision != world.revision {
            self.revision = world.revision;
            self.local_pieces.invalidate_if_changed(world);
            self.recent_casts.forget();
            self.blockers.forget();
            self.rest = None;
        }
    }

    /// Whether [`World::cast`] would hit anything.
    pub fn is_blocked(&mut self, world: &World, cast: &Cast) -> bool {
        self.catch_up(world);
        self.blockers.is_blocked(world, cast)
    }

    /// The same as [`World::cast`].
    #[inline]
    pub fn cast(&mut self, world: &World, cast: &Cast) -> Option<Hit> {
        self.catch_up(world);
        // A bot's sight cast has another target in each tick. It bypasses the recent casts, so that
        // the others keep their positions in the sequence.
        if !self.is_still || cast.purpose == Purpose::Sight {
            return self.local_pieces.cast(world, cast);
        }
        if let Some(hit) = self.recent_casts.recall(cast) {
            return *hit;
        }
        let hit = self.local_pieces.cast(world, cast);
        self.recent_casts.note(cast, hit);
        hit
    }
}
