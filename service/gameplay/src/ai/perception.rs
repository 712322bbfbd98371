//! The enemies that a bot knows of.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::situation::BotSituation;
use crate::body::Body;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::DVec3;

const LOOK_INTERVAL_S: f64 = 0.15;

/// Each look checks this many of the nearest enemies, all that are already in sight, and two of the
/// rest in rotation. That keeps the casts few in a large fight.
const NEAREST_WATCHED: usize = 4;

/// A bot keeps track of at most this many threats, the nearest ones.
pub const MOST_THREATS: usize = 16;

/// A part of an enemy's body that a bot looks for and aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Part {
    Chest,
    /// The middle of the head. An enemy with only the top of its head above a wall is not seen.
    Head,
}

impl Part {
    const SOUGHT: [Self; 2] = [Self::Chest, Self::Head];

    pub(super) fn height_m(self, body: &Body) -> f64 {
        match self {
            Self::Chest => 0.7 * body.height_m(),
            Self::Head => body.height_m() - body.capsule.radius_m * 2.0 / 3.0,
        }
    }

    pub(super) fn of(self, actor: &Presence) -> DVec3 {
        actor.body.at_height(self.height_m(&actor.body) - actor.lower_m)
    }
}

/// Something to take cover from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// Its feet.
    pub position: DVec3,
    /// The horizontal unit vector that it faces along, if it faces anywhere.
    pub heading: Option<DVec3>,
}

impl Threat {
    /// An actor, as it is now.
    pub fn of(actor: &Presence) -> Self {
        Self { position: actor.body.position, heading: Some(actor.heading) }
    }
}

/// An enemy that the bot knows of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contact {
    pub(super) id: ActorId,
    /// Where it was, and where it faced, when that was last known.
    pub(super) threat: Threat,
    known_s: f64,
    /// The part of it that was visible at the last look, if any.
    pub(super) exposed: Option<Part>,
}

/// The result of looking for one enemy.
pub(super) struct Sighting {
    id: ActorId,
    exposed: Option<Part>,
}

/// An enemy, after a key that sorts the nearest first: the bits of its squared distance, and its id.
type Ranked<'a> = ((u64, ActorId), &'a Presence);

/// Enemies, of which only those that are asked for get sorted. They start in the order of their ids.
pub(super) struct Enemies<'a>(Vec<Ranked<'a>>);

impl<'a> Enemies<'a> {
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

    /// This works only before [`Self::ranked`] has changed the order.
    fn find(&self, id: ActorId) -> Option<Ranked<'a>> {
        Some(self.0[self.0.binary_search_by_key(&id, |((_, id), _)| *id).ok()?])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Perception {
    /// The targets that the engine has set, sorted by id. The bot always knows where these are.
    named: Vec<ActorId>,
    /// Nearest first, as of the last look.
    contacts: Vec<Contact>,
    looks: usize,
    next_look_s: f64,
}

impl Perception {
    pub(super) fn set_named_targets(&mut self, targets: Vec<ActorId>) {
        (self.named, self.next_look_s) = (targets, 0.0);
    }

    pub(super) fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    pub(super) fn threats(&self) -> impl Iterator<Item = Threat> + Clone {
        self.contacts.iter().map(|contact| contact.threat)
    }

    /// Gives up on an enemy that was not where it was last seen.
    pub(super) fn forget(&mut self, id: ActorId) {
        self.contacts.retain(|contact| contact.id != id || !self.named.is_empty());
    }

    pub(super) fn forget_all(&mut self) {
        self.contacts.clear();
        self.next_look_s = 0.0;
    }

    /// The living actors that it would fight.
    pub(super) fn enemies<'a>(&self, within_m: f64, now: &BotSituation<'a>) -> Enemies<'a> {
        let most_m2 = if self.named.is_empty() { within_m * within_m } else { f64::INFINITY };
        let mut enemies = Vec::with_capacity(now.everyone.len());
        for other in now.others().filter(|other| self.is_enemy(other, now)) {
            let distance_m2 = other.body.position.distance_squared(now.feet());
            if distance_m2 <= most_m2 {
                enemies.push(((distance_m2.to_bits(), other.id), other));
            }
        }
        Enemies(enemies)
    }

    /// The enemies that it saw at its last look.
    fn in_sight(&self) -> impl Iterator<Item = ActorId> {
        self.contacts.iter().filter(|contact| contact.exposed.is_some()).map(|contact| contact.id)
    }

    fn is_enemy(&self, other: &Presence, now: &BotSituation) -> bool {
        match self.named.as_slice() {
            [] => now.me.is_enemy_of(other),
            named => named.binary_search(&other.id).is_ok(),
        }
    }

    /// Looks for enemies, if a look is due. The rays start at the muzzle, so the bot can hit
    /// whatever it sees.
    pub(super) fn look(
        &self,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Vec<Sighting>>, Pending> {
        if !now.is_past(self.next_look_s) {
            return Ok(None);
        }
        let mut enemies = self.enemies(now.settings.sight_range_m, now);
        let turns = enemies.len().saturating_sub(NEAREST_WATCHED).div_ceil(2).max(1);
        let turn = NEAREST_WATCHED + 2 * (self.looks % turns);
        let mut watched: Vec<_> = self.in_sight().filter_map(|id| enemies.find(id)).collect();
        watched.extend(enemies.ranked(turn..turn + 2));
        watched.extend(enemies.ranked(0..NEAREST_WATCHED));
        // It knows where its named targets are without looking.
        let known = if self.named.is_empty() { &[][..] } else { enemies.ranked(0..MOST_THREATS) };
        let mut listed = [known, &watched].concat();
        listed.sort_unstable_by_key(|(rank, _)| *rank);
        listed.dedup_by_key(|(rank, _)| *rank);
        let sightings = listed.iter().map(|(rank, other)| {
            let is_watched = watched.iter().any(|(watched, _)| watched == rank);
            let exposed = if is_watched { exposure(other, now, probes)? } else { None };
            Ok(Sighting { id: other.id, exposed })
        });
        all_answered(sightings).map(Some)
    }

    /// Stores the results of a look, if there was one. Then it updates the positions of the enemies
    /// that are in sight or set by the engine, and forgets those not seen for too long.
    pub(super) fn update(&mut self, sightings: Option<Vec<Sighting>>, now: &BotSituation) {
        if let Some(sightings) = sightings {
            self.store_results(&sightings, now);
        }
        let mut contacts = std::mem::take(&mut self.contacts);
        contacts.retain_mut(|contact| {
            let other = now.actor(contact.id);
            let Some(other) = other.filter(|other| other.is_up() && self.is_enemy(other, now))
            else {
                return false;
            };
            let is_followed = contact.exposed.is_some() || !self.named.is_empty();
            if is_followed {
                (contact.threat, contact.known_s) = (Threat::of(other), now.now_s);
            }
            is_followed || !now.is_past(contact.known_s + now.settings.memory_s)
        });
        self.contacts = contacts;
    }

    fn store_results(&mut self, sightings: &[Sighting], now: &BotSituation) {
        (self.looks, self.next_look_s) =
            (self.looks.wrapping_add(1), now.next_due_s(LOOK_INTERVAL_S));
        self.contacts.iter_mut().for_each(|contact| contact.exposed = None);
        let known = sightings.iter().filter(|it| it.exposed.is_some() || !self.named.is_empty());
        for &Sighting { id, exposed } in known.take(MOST_THREATS) {
            let Some(other) = now.actor(id) else { continue };
            self.contacts.retain(|contact| contact.id != id);
            let threat = Threat::of(other);
            self.contacts.push(Contact { id, threat, known_s: now.now_s, exposed });
        }
        let distance = |contact: &Contact| contact.threat.position.distance_squared(now.feet());
        self.contacts.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.contacts.truncate(MOST_THREATS);
    }
}

fn exposure(
    other: &Presence,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<Option<Part>, Pending> {
    let line = |part: Part| Cast::line(Purpose::Sight, now.muzzle(), part.of(other));
    for (part, line) in Part::SOUGHT.map(|part| (part, probes.declare(line(part)))) {
        if !line.is_blocked(probes)? {
            return Ok(Some(part));
        }
    }
    Ok(None)
}
