//! What bots can notice of a fight, beyond where everyone stands.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::behaviour::Motive;
use super::contact::Report;
use crate::presence::{ActorId, Crowd, Presence, band};
use crate::space::DVec3;
use crate::time::{TimeSpan, reached};
use crate::weapon::LiveGrenade;

/// An actor's latest round from a gun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// When it was fired, in session time.
    pub time_s: f64,
    /// Where it started and ended. That is not known if the engine keeps the weapons.
    pub line: Option<[DVec3; 2]>,
}

impl Shot {
    pub(super) fn passes_within(&self, reach_m: f64, point: DVec3) -> bool {
        self.line.is_some_and(|[start, end]| {
            // Most shots are ruled out by their box, which takes no branch to test.
            let (low, high) = (start.min(end) - reach_m, start.max(end) + reach_m);
            if !(point.cmpge(low) & point.cmple(high)).all() {
                return false;
            }
            let way = end - start;
            let share = (point - start).dot(way) / way.length_squared().max(1e-12);
            (start + way * share.clamp(0.0, 1.0)).distance_squared(point) <= reach_m * reach_m
        })
    }
}

/// What one actor gives away, to its enemies and to its team.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signs {
    pub(crate) shot: Option<Shot>,
    /// When it was last hurt, and by whom.
    pub(crate) hurt: Option<(f64, ActorId)>,
    /// What it tells its team, if it is a bot.
    pub(crate) report: Option<Report>,
    /// Its part in a squad, if it is in one.
    pub(crate) role: Option<Role>,
}

/// What a member of a squad is doing, so that the others can do something else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub(super) motive: Motive,
    pub(super) target: Option<ActorId>,
    /// It is throwing a grenade, or has just done so.
    pub(super) has_thrown: bool,
}

/// A sound or a sighting is news for this long.
pub(super) const FRESH_S: f64 = 0.5;

/// What there is to notice at the start of a tick.
///
/// Each bot goes through much of it, so in a crowd that is most of the bots' work. Hence each kind of
/// thing has a short list of its own, and teams are numbers.
#[derive(Debug, Default)]
pub struct Battlefield {
    /// The number of each actor's team, in the order of the crowd.
    pub(super) teams: Vec<usize>,
    /// Those who can fight.
    pub(super) fighters: Marks<()>,
    pub(super) downed: Marks<()>,
    /// The recent shots, at those who fired them.
    pub(super) shots: Marks<Shot>,
    /// Those who were recently hurt: when, and by whom.
    pub(super) wounds: Marks<(f64, ActorId)>,
    pub(super) reports: Marks<Report>,
    /// The members of squads who are up.
    pub(super) roles: Marks<Role>,
    pub(super) grenades: Vec<LiveGrenade>,
}

/// Something about one actor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark<T> {
    pub(super) id: ActorId,
    pub(super) team: usize,
    pub(super) position: DVec3,
    pub(super) what: T,
}

impl<T> Mark<T> {
    pub(super) fn is_within(&self, reach_m: f64, place: DVec3) -> bool {
        self.position.distance_squared(place) <= reach_m * reach_m
    }
}

/// Marks in the order of their X.
#[derive(Debug)]
pub(super) struct Marks<T>(Vec<Mark<T>>);

impl<T> Default for Marks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Marks<T> {
    /// Those that are near enough along X to be within `reach_m` of a place.
    pub(super) fn band(&self, reach_m: f64, place: DVec3) -> &[Mark<T>] {
        band(&self.0, place.x, reach_m, |mark| mark.position.x)
    }

    fn add(&mut self, who: Mark<()>, what: Option<T>) {
        let Mark { id, team, position, what: () } = who;
        self.0.extend(what.map(|what| Mark { id, team, position, what }));
    }
}

impl Battlefield {
    /// Replaces it all, for the tick of this `span`. `signs_at` is given an index of the crowd.
    pub fn refill(
        &mut self,
        crowd: &Crowd,
        span: TimeSpan,
        signs_at: impl Fn(usize) -> Signs,
        grenades: impl Iterator<Item = LiveGrenade>,
    ) {
        let Self { teams, fighters, downed, shots, wounds, reports, roles, .. } = self;
        // One without a team is a team by itself.
        let mut numbers = BTreeMap::new();
        let number = |(index, actor): (usize, &'_ Presence)| match &actor.team {
            Some(name) => *numbers.entry(Arc::clone(name)).or_insert(index),
            None => index,
        };
        teams.clear();
        teams.extend(crowd.iter().enumerate().map(number));

        [&mut fighters.0, &mut downed.0].into_iter().for_each(Vec::clear);
        shots.0.clear();
        wounds.0.clear();
        reports.0.clear();
        roles.0.clear();
        let is_recent = |time_s: f64| !reached(span.start_s, time_s + FRESH_S);
        for index in crowd.indices_along_x() {
            let (actor, signs) = (&crowd[index], signs_at(index));
            let who =
                Mark { id: actor.id, team: teams[index], position: actor.body.position, what: () };
            fighters.add(who, actor.can_fight().then_some(()));
            downed.add(who, (actor.alive && actor.downed).then_some(()));
            shots.add(who, signs.shot.filter(|shot| is_recent(shot.time_s)));
            wounds.add(who, signs.hurt.filter(|(time_s, _)| is_recent(*time_s)));
            reports.add(who, signs.report);
            roles.add(who, signs.role.filter(|_| actor.is_up()));
        }
        self.grenades.clear();
        self.grenades.extend(grenades);
    }
}
