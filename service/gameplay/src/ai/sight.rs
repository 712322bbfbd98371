//! Which enemies a bot looks at, and what it sees of them.

use std::ops::Range;

use super::contact::Part;
use super::perception::{MOST_THREATS, Perception};
use super::situation::BotSituation;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, cos_deg, heading};

/// Each look checks this many of the nearest enemies, all that are already in sight, and two of the
/// rest in rotation. That keeps the casts few in a large fight.
const NEAREST_WATCHED: usize = 4;

/// The result of looking for one enemy.
pub(super) struct Sighting {
    pub(super) id: ActorId,
    pub(super) exposed: Option<Part>,
}

/// An enemy, in a form that sorts the nearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u64);

impl Ranked {
    fn new(id: ActorId, position: DVec3, now: &BotSituation) -> Self {
        let distance_m2 = position.distance_squared(now.feet()) as f32;
        Self(u64::from(distance_m2.to_bits()) << 32 | u64::from(id.0))
    }

    pub(super) fn id(self) -> ActorId {
        ActorId(self.0 as u32)
    }
}

/// Enemies, of which only those that are asked for get sorted.
pub(super) struct Enemies(Vec<Ranked>);

impl Enemies {
    /// The actors within a distance that a bot would fight.
    pub(super) fn within(reach_m: f64, perception: &Perception, now: &BotSituation) -> Self {
        let (band, team) = (now.battlefield.fighters.band(reach_m, now.feet()), now.team());
        // Each is written, and then kept or not. In a crowd of two teams, a branch would be
        // mispredicted half of the time.
        let (mut enemies, mut count) = (vec![Ranked(0); band.len()], 0);
        for it in band {
            enemies[count] = Ranked::new(it.id, it.position, now);
            let is_enemy = perception.fights(it.id, Some(it.team) != team) & (it.id != now.me.id);
            count += usize::from(is_enemy & it.is_within(reach_m, now.feet()));
        }
        enemies.truncate(count);
        Self(enemies)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Those at some places in the order of their distances, unsorted among themselves.
    pub(super) fn ranked(&mut self, places: Range<usize>) -> &[Ranked] {
        let (start, end) = (places.start.min(self.len()), places.end.min(self.len()));
        for (count, place) in [(self.len(), end), (end, start)] {
            if 0 < place && place < count {
                self.0[..count].select_nth_unstable(place);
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
        enemies.0.retain(|enemy| {
            let way = now.actor(enemy.id()).and_then(|it| heading(it.body.position - now.feet()));
            way.is_none_or(|way| way.dot(now.me.heading) >= least)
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
    let mut watched: Vec<_> =
        noticed.chain(quarry).map(|it| Ranked::new(it.id, it.body.position, now)).collect();
    let turns = enemies.len().saturating_sub(NEAREST_WATCHED).div_ceil(2).max(1);
    let turn = NEAREST_WATCHED + 2 * (perception.looks % turns);
    watched.extend(enemies.ranked(turn..turn + 2));
    // All that are nearer now stand before those two, so the rest need no more sorting.
    if turn >= MOST_THREATS {
        enemies.0.truncate(turn);
    }
    watched.extend(enemies.ranked(0..NEAREST_WATCHED));
    // It knows where its named targets are without looking.
    let known = if is_named { enemies.ranked(0..MOST_THREATS) } else { &[][..] };
    let mut listed = [known, &watched].concat();
    listed.sort_unstable();
    listed.dedup();
    all_answered(listed.iter().map(|enemy| {
        let other = now.actor(enemy.id()).filter(|_| watched.contains(enemy));
        let exposed = other.map(|it| exposure(it, now, probes)).transpose()?.flatten();
        Ok(Sighting { id: enemy.id(), exposed })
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
