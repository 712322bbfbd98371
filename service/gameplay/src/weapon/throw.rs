//! Throwing: where a throw leaves from, and the arc that is shown while it is aimed.

use super::id::ModeId;
use super::round::Round;
use super::shot::{OwnCover, Shooter};
use crate::presence::Crowd;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;

/// The arc has a point for each such time. In Earth's gravity it strays 12 mm from the flight.
const ARC_STEP_S: f64 = 0.1;

/// The most points of an arc, which is three seconds of flight.
pub(super) const MOST_ARC_POINTS: usize = 31;

impl Shooter<'_> {
    /// The same shooter, with its hand over or round its cover if it throws past that.
    pub(super) fn throwing(&self) -> Self {
        match self.past_cover.zip(self.cover) {
            Some((hand, cover)) => {
                let cover = OwnCover { blind_spread_deg: Some(0.0), ..cover };
                Self { muzzle: Some(hand), cover: Some(cover), ..*self }
            }
            None => *self,
        }
    }

    /// The flight of a throw that left now, up to the first thing that it would meet in the level.
    pub(super) fn throw_arc(
        &self,
        id: ModeId,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Vec<DVec3>, Pending> {
        let (thrower, mode, now_s) = (self.throwing(), self.arsenal.mode(id), self.span.end_s);
        let line = thrower.aim(mode, &self.damage_filter(), everyone, probes)?;
        let round =
            Round { shot_id: 0, mode: id, time_s: now_s, line, spread_deg: 0.0, rewind_s: 0.0 };
        let mut flying = thrower.launch(&round, now_s, 0, line.direction, self.damage_filter());
        let goal_s = flying.fuse.map_or(f64::INFINITY, |fuse| fuse.ends_s);
        let (mut arc, mut answered) = (vec![line.origin], Ok(()));
        while arc.len() < MOST_ARC_POINTS
            && let Some(chord) = flying.advance(goal_s, ARC_STEP_S, mode)
        {
            // The chords after a pending one are still cast, so that they share its round.
            let wall = flying.first_wall(&chord, now_s, probes);
            answered = answered.and(wall.map(drop));
            if let Ok(Some((hit, _))) = wall {
                arc.push(chord.cast.at(hit.distance_m));
                break;
            }
            arc.push(flying.position);
        }
        answered.map(|()| arc)
    }
}
