//! The enemies that a bot knows of, and how it comes to know them.

use serde::{Deserialize, Serialize};

use super::battlefield::{FRESH_S, Mark};
use super::contact::{Contact, EXPECTED_M, Jumps, Report, Threat, highest_m};
use super::sight::{self, Sighting};
use super::situation::BotSituation;
use crate::presence::{ActorId, Presence};
use crate::probe::{Pending, Probes};
use crate::saved;

const LOOK_INTERVAL_S: f64 = 0.15;

/// A bot keeps track of at most this many threats, the nearest ones.
pub const MOST_THREATS: usize = 16;

/// A bot notices who has shot a team-mate within this distance of it.
const ALARM_M: f64 = 15.0;

/// A round that passes this close to a bot's head suppresses it.
const NEAR_MISS_M: f64 = 1.0;

/// Damage counts toward the choice of a target until it has faded, which takes about this long.
const GRUDGE_S: f64 = 4.0;
const LEAST_HARM: f64 = 1.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Perception {
    /// The targets that the engine has set, sorted by id. The bot always knows where these are.
    named: Vec<ActorId>,
    /// Nearest first, as of the last look.
    #[serde(deserialize_with = "saved::list::<MOST_THREATS, _, _, _>")]
    contacts: Vec<Contact>,
    pub(super) looks: usize,
    next_look_s: f64,
    /// The actor that it is ordered to assault. It always knows where that is, too.
    #[serde(default)]
    pub(super) quarry: Option<ActorId>,
    /// It has heard all that happened up to this time.
    #[serde(default)]
    listened_s: f64,
    #[serde(default)]
    suppressed_until_s: f64,
    /// What it is about to tell its team.
    #[serde(default)]
    draft: Option<Report>,
    #[serde(default)]
    pub(super) report: Option<Report>,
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

    pub(super) fn has_named_targets(&self) -> bool {
        !self.named.is_empty()
    }

    pub(super) fn is_suppressed(&self, now: &BotSituation) -> bool {
        !now.is_past(self.suppressed_until_s)
    }

    pub(super) fn is_look_due(&self, now: &BotSituation) -> bool {
        now.is_past(self.next_look_s)
    }

    /// Gives up on an enemy that was not where it was last seen.
    pub(super) fn forget(&mut self, id: ActorId) {
        if !self.always_knows(id) {
            self.contacts.retain(|contact| contact.id != id);
        }
    }

    pub(super) fn forget_all(&mut self) {
        let (named, quarry) = (std::mem::take(&mut self.named), self.quarry);
        *self = Self {
            named,
            quarry,
            looks: self.looks,
            listened_s: self.listened_s,
            ..Self::default()
        };
    }

    /// Stops its memory from running out in this tick: of all enemies while it hides, and of one that
    /// it has `set_out_for` while that stays where it was.
    pub(super) fn keep_in_mind(
        &mut self,
        is_hiding: bool,
        set_out_for: Option<ActorId>,
        now: &BotSituation,
    ) {
        let stays = |contact: &Contact| {
            let actor = now.actor(contact.id).filter(|it| Some(it.id) == set_out_for);
            actor.is_some_and(|it| it.body.position.distance(contact.threat.position) <= EXPECTED_M)
        };
        for contact in self.contacts.iter_mut().filter(|contact| is_hiding || stays(contact)) {
            contact.known_s = (contact.known_s + now.dt).min(now.now_s);
        }
    }

    pub(super) fn is_enemy(&self, other: &Presence, now: &BotSituation) -> bool {
        self.fights(other.id, now.me.is_enemy_of(other))
    }

    /// Whether it fights an actor, who may be of another team or of its own.
    pub(super) fn fights(&self, id: ActorId, is_of_other_team: bool) -> bool {
        match self.named.as_slice() {
            _ if self.quarry == Some(id) => true,
            [] => is_of_other_team,
            named => named.binary_search(&id).is_ok(),
        }
    }

    fn always_knows(&self, id: ActorId) -> bool {
        self.has_named_targets() || self.quarry == Some(id)
    }

    /// Looks for enemies, if a look is due.
    pub(super) fn look(
        &self,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Vec<Sighting>>, Pending> {
        self.is_look_due(now).then(|| sight::look(self, now, probes)).transpose()
    }

    pub(super) fn note_shot_at(&mut self, id: ActorId, now: &BotSituation) {
        let in_sight = self.contacts.iter_mut().filter(|it| it.id == id && it.exposed.is_some());
        in_sight
            .for_each(|contact| contact.first_shot_s = contact.first_shot_s.or(Some(now.now_s)));
    }

    /// Learns where a shot that hurt the bot came from.
    pub(super) fn feel(&mut self, attacker: &Presence, amount: f64, now_s: f64) {
        if self.has_named_targets() && self.named.binary_search(&attacker.id).is_err() {
            return;
        }
        if self.contacts.iter().all(|contact| contact.id != attacker.id) {
            self.contacts.truncate(MOST_THREATS - 1);
        }
        let contact = self.contact(attacker, now_s);
        contact.sense(attacker, now_s);
        contact.harm = (contact.harm + amount).clamp(2.0 * LEAST_HARM, f64::MAX);
    }

    /// Stores the results of a look, if there was one, with what there was to hear. Then it follows
    /// the enemies that are in sight or set by the engine, and forgets those not known for too long.
    pub(super) fn update(&mut self, sightings: Option<Vec<Sighting>>, now: &BotSituation) {
        if let Some(sightings) = sightings {
            (self.looks, self.next_look_s) =
                (self.looks.wrapping_add(1), now.next_due_s(LOOK_INTERVAL_S));
            self.see(&sightings, now);
            self.listen(now);
            self.contacts.sort_by(|a, b| a.distance_m(now).total_cmp(&b.distance_m(now)));
            // Those who have hurt it are kept, however far off they are.
            while self.contacts.len() > MOST_THREATS {
                let harmless = self.contacts.iter().rposition(|contact| contact.harm == 0.0);
                self.contacts.remove(harmless.unwrap_or(MOST_THREATS));
            }
        }
        let mut contacts = std::mem::take(&mut self.contacts);
        contacts.retain_mut(|contact| self.follow(contact, now));
        self.contacts = contacts;
    }

    /// Passes on where the bot has noticed its target, once the delay for that is over.
    pub(super) fn tell_team(&mut self, target: Option<Contact>, now: &BotSituation) {
        let is_due = |draft: &mut Report| now.is_past(draft.dated_s + now.settings.share_delay_s);
        self.report = self.draft.take_if(is_due).or(self.report);
        let noticed = target.filter(|it| it.sensed_s == Some(it.dated_s));
        let news = noticed.filter(|it| self.report.is_none_or(|told| told.dated_s < it.dated_s));
        self.draft = self.draft.or(news.map(|Contact { id, threat, dated_s, jumps, .. }| Report {
            id,
            threat,
            dated_s,
            jumps,
        }));
    }

    /// Brings a contact up to date. Returns whether the bot still knows of it.
    fn follow(&self, contact: &mut Contact, now: &BotSituation) -> bool {
        let other = now.actor(contact.id).filter(|it| it.can_fight() && self.is_enemy(it, now));
        let Some(other) = other else { return false };
        let (is_known, jumps) = (self.always_knows(contact.id), Jumps::of(other));
        if let Some(known) = contact.jumps.filter(|known| *known != jumps) {
            if known.respawns != jumps.respawns && !is_known {
                return false;
            }
            (contact.exposed, contact.last_shown) = (None, None);
        }
        let harm = contact.harm * (1.0 - now.dt / GRUDGE_S);
        contact.harm = if harm < LEAST_HARM { 0.0 } else { harm };
        match contact.exposed {
            Some(_) => contact.sense(other, now.now_s),
            None if is_known => contact.locate(other, now.now_s),
            // One who has gone out of sight without moving has ducked.
            None => contact.threat.height_m = Some(highest_m(other)),
        }
        is_known
            || contact.exposed.is_some()
            || !now.is_past(contact.known_s + now.settings.memory_s)
    }

    fn see(&mut self, sightings: &[Sighting], now: &BotSituation) {
        for contact in self.contacts.iter_mut().filter(|contact| contact.exposed.is_some()) {
            let is_seen = |it: &Sighting| it.id == contact.id && it.exposed.is_some();
            if !sightings.iter().any(is_seen) {
                contact.exposed = None;
                contact.last_shown = Some([contact.threat.position, now.feet()]);
            }
        }
        for &Sighting { id, exposed } in sightings {
            if let Some(other) =
                now.actor(id).filter(|_| exposed.is_some() || self.always_knows(id))
            {
                let contact = self.contact(other, now.now_s);
                contact.locate(other, now.now_s);
                contact.exposed = exposed;
            }
        }
    }

    /// Takes in the shots, the wounds of team-mates and their reports since the last look. A bot
    /// that knows of as many enemies as it can heeds only near misses and wounds, and learns
    /// of no further enemy from those.
    fn listen(&mut self, now: &BotSituation) {
        let since_s = std::mem::replace(&mut self.listened_s, now.now_s - now.dt);
        let is_new = |time_s: f64| time_s > since_s + 1e-9;
        let (settings, battlefield, team) = (now.settings, now.battlefield, now.team());
        let (feet, head) = (now.feet(), now.me.body.at_height(now.me.height_m()));
        let reach_m = settings
            .hearing_range_m
            .max(settings.share_range_m)
            .max(settings.sight_range_m)
            .max(ALARM_M);
        for mark @ Mark { id, what: shot, .. } in battlefield.shots.band(reach_m, feet) {
            let is_near_miss =
                shot.passes_within(NEAR_MISS_M, head) && mark.is_within(reach_m, feet);
            let is_heard = self.has_room() && mark.is_within(settings.hearing_range_m, feet);
            if (is_near_miss || is_heard)
                && is_new(shot.time_s)
                && (Some(mark.team) != team || (*id != now.me.id && self.fights(*id, false)))
            {
                if is_near_miss {
                    self.suppressed_until_s = shot.time_s + settings.suppression_s;
                }
                self.notice(*id, now);
            }
        }
        for &Mark { id, what: (time_s, attacker), .. } in now.mates(&battlefield.wounds, ALARM_M) {
            let is_still_there = || now.actor(attacker).is_some_and(|it| !it.has_jumped);
            if is_new(time_s) && !self.fights(id, false) && is_still_there() {
                self.notice(attacker, now);
            }
        }
        for Mark { id, what: report, .. } in now.mates(&battlefield.reports, settings.share_range_m)
        {
            if !self.has_room() {
                break;
            }
            if !self.fights(*id, false) {
                self.take_report(report, now);
            }
        }
    }

    /// Learns where an actor is, from a shot of its.
    fn notice(&mut self, id: ActorId, now: &BotSituation) {
        if (self.has_room() || self.contacts.iter().any(|contact| contact.id == id))
            && let Some(other) = now.actor(id).filter(|it| self.is_enemy(it, now))
        {
            self.contact(other, now.now_s).sense(other, now.now_s);
        }
    }

    fn take_report(&mut self, report: &Report, now: &BotSituation) {
        // An old report would bring back an enemy that the bot has looked for in vain.
        let is_fresh = !now.is_past(report.dated_s + 2.0 * now.settings.share_delay_s + FRESH_S);
        if is_fresh
            && let Some(other) = now.actor(report.id).filter(|it| self.is_enemy(it, now))
            && report.jumps.is_some_and(|it| it.respawns == other.respawns)
        {
            let contact = self.contact(other, now.now_s);
            if contact.dated_s < report.dated_s {
                (contact.threat, contact.jumps) = (report.threat, report.jumps);
                (contact.dated_s, contact.known_s) = (report.dated_s, now.now_s);
            }
        }
    }

    /// What it only hears or is told does not crowd out what it sees.
    fn has_room(&self) -> bool {
        self.contacts.len() < MOST_THREATS
    }

    fn contact(&mut self, actor: &Presence, now_s: f64) -> &mut Contact {
        let known = self.contacts.iter().position(|contact| contact.id == actor.id);
        let index = known.unwrap_or_else(|| {
            self.contacts.push(Contact::new(actor, now_s));
            self.contacts.len() - 1
        });
        &mut self.contacts[index]
    }
}
