//! Which enemies a bot looks at, and what it sees of them.

use std::ops::Range;

use super::contact::Part;
use super::perception::{MOST_THREATS, Perception};
use super::situation::BotSituation;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{cos_deg, heading};

/// Each look checks this many of the nearest enemies, all that are already in sight, and two of the
/// rest in rotation. That keeps the casts few in a large fight.
const NEAREST_WATCHED: usize = 4;

/// The result of looking for one enemy.
pub(super) struct Sighting {
    pub(super) id: ActorId,
    pub(super) exposed: Option<Part>,
}

/// An enemy, after a key that sorts the nearest first: the bits of its squared distance, and its id.
type Ranked<'a> = ((u64, ActorId), &'a Presence);

fn ranked<'a>(other: &'a Presence, now: &BotSituation) -> Ranked<'a> {
    ((other.body.position.distance_squared(now.feet()).to_bits(), other.id), other)
}

/// Enemies, of which only those that are asked for get sorted.
pub(super) struct Enemies<'a>(Vec<Ranked<'a>>);

impl<'a> Enemies<'a> {
    /// The actors within a distance that a bot would fight.
    pub(super) fn within(reach_m: f64, perception: &Perception, now: &BotSituation<'a>) -> Self {
        let near = now.others_around(now.feet(), reach_m);
        let enemies = near.filter(|other| other.can_fight() && perception.is_enemy(other, now));
        let all = enemies.map(|other| ranked(other, now));
        Self(all.filter(|((bits, _), _)| f64::from_bits(*bits) <= reach_m * reach_m).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Those at some places in the order of their distances, unsorted among themselves.
    pub(super) fn ranked(&mut self, places: Range<usize>) -> &[Ranked<'a>] {
        let (start, end) = (places.start.min(self.len()), places.end.min(self.len()));
        for (count, place) in [(self.len(), end), (end, start)] {
            if 0 < place && place < count {
                self.0[..count].select_nth_unstable_by_key(place, |(rank, _)| *rank);
            }
        }
        &self.0[start..end]
    }
}

/// The rays start at the muzzle, so the bot can hit whatever it sees.
pub(super) fn look(
    perception: &Perception,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Vec<Sighting>, Pending> {
    let (settings, is_named) = (now.settings, perception.has_named_targets());
    let reach_m = if is_named { f64::INFINITY } else { settings.sight_range_m };
    let mut enemies = Enemies::within(reach_m, perception, now);
    if settings.view_angle_deg < 360.0 && !is_named {
        let least = cos_deg(settings.view_angle_deg / 2.0);
        enemies.0.retain(|(_, other)| {
            heading(other.body.position - now.feet())
                .is_none_or(|way| way.dot(now.me.heading) >= least)
        });
    }
    // It turns to one that it has just noticed, whatever the angle. It finds one that has hurt it
    // at any distance.
    let noticed = perception.contacts().iter().filter(|contact| {
        let is_fresh = contact.exposed.is_some() || contact.was_sensed_within(1.0, now);
        contact.harm > 0.0 || (is_fresh && contact.distance_m(now) <= reach_m)
    });
    let noticed =
        noticed.filter_map(|contact| now.actor(contact.id).filter(|it| contact.is_followed(it)));
    let quarry = perception.quarry.and_then(|id| now.actor(id));
    let mut watched: Vec<_> = noticed.chain(quarry).map(|other| ranked(other, now)).collect();
    let turns = enemies.len().saturating_sub(NEAREST_WATCHED).div_ceil(2).max(1);
    let turn = NEAREST_WATCHED + 2 * (perception.looks % turns);
    watched.extend(enemies.ranked(turn..turn + 2));
    watched.extend(enemies.ranked(0..NEAREST_WATCHED));
    // It knows where its named targets are without looking.
    let known = if is_named { enemies.ranked(0..MOST_THREATS) } else { &[][..] };
    let mut listed = [known, &watched].concat();
    listed.sort_unstable_by_key(|(rank, _)| *rank);
    listed.dedup_by_key(|(rank, _)| *rank);
    all_answered(listed.iter().map(|(rank, other)| {
        let is_watched = watched.iter().any(|(watched, _)| watched == rank);
        let exposed = if is_watched { exposure(other, now, probes)? } else { None };
        Ok(Sighting { id: other.id, exposed })
    }))
}

fn exposure(
    other: &Presence,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Option<Part>, Pending> {
    let line = |part: Part| Cast::line(Purpose::Sight, now.muzzle(), part.of(other));
    if probes.may_wait() {
        Part::sought(other).for_each(|part| probes.ask_ahead(line(part)));
    }
    for part in Part::sought(other) {
        if !probes.is_blocked(line(part))? {
            return Ok(Some(part));
        }
    }
    Ok(None)
}
