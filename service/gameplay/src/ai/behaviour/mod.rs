//! How a bot decides what to do: it takes the first of a list of behaviours that has something to
//! propose.
//!
//! A behaviour is a function from what the bot knows to an [`Action`]. It changes nothing, and goes on
//! for as long as it keeps proposing. To add one, write that function, give it a [`Motive`], and put it
//! into [`BEHAVIOURS`].

mod flank;
mod grenades;
mod obey;
mod support;

use serde::{Deserialize, Serialize};

pub(super) use self::grenades::WIND_UP_S;
use super::contact::Contact;
use super::errand::Trip;
use super::order::{Area, Order};
use super::perception::Perception;
use super::situation::BotSituation;
use super::targeting::Targeting;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;

/// The most urgent comes first.
const BEHAVIOURS: [Behaviour; 9] = [
    Behaviour { motive: Motive::Throwing, propose: grenades::finish_throw, rest_s: 0.0 },
    Behaviour { motive: Motive::Evading, propose: grenades::evade, rest_s: 0.0 },
    Behaviour { motive: Motive::UnderFire, propose: obey::take_cover_on_the_way, rest_s: 5.0 },
    Behaviour { motive: Motive::Order, propose: obey::travel, rest_s: 0.0 },
    Behaviour { motive: Motive::Reviving, propose: support::revive, rest_s: 2.0 },
    Behaviour { motive: Motive::Throwing, propose: grenades::throw, rest_s: 5.0 },
    Behaviour { motive: Motive::Pinning, propose: support::pin_down, rest_s: 0.0 },
    Behaviour { motive: Motive::Flanking, propose: flank::flank, rest_s: 3.0 },
    Behaviour { motive: Motive::CoveringFire, propose: support::give_covering_fire, rest_s: 0.0 },
];

struct Behaviour {
    motive: Motive,
    propose: fn(&Mind, &mut dyn Probes) -> Proposal,
    /// Once it has ended, it is not asked again for this long.
    rest_s: f64,
}

/// What a behaviour would have the bot do, if anything.
type Proposal = Result<Option<Action>, Pending>;

/// Why a bot does what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motive {
    /// It knows of no enemy.
    #[default]
    NoEnemy,
    /// It looks for one, since `hunt` is on.
    Hunting,
    /// It fights from where it is, or is on its way to a node.
    Fighting,
    /// It goes to get a line of fire.
    NoLineOfFire,
    /// Its target is too far off.
    Closing,
    /// Its target is too near.
    BackingOff,
    /// A friend is in the way of its shot.
    FriendInTheWay,
    /// Near misses keep it down.
    Suppressed,
    /// It has no ammo.
    OutOfAmmo,
    /// It goes where its order says.
    Order,
    /// It was hit on that way, and fights for a moment.
    UnderFire,
    /// It runs from a grenade.
    Evading,
    /// It gets a team-mate up.
    Reviving,
    /// It throws a grenade at one who stays hidden.
    Throwing,
    /// It goes round such a one.
    Flanking,
    /// It keeps its target down while a squad-mate moves.
    CoveringFire,
    /// It has caught its target in the open, and fires instead of running for cover.
    Pinning,
}

/// What a bot can do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Action {
    /// Fight from nodes or in the open, anywhere or within an area.
    Fight(Option<Area>),
    /// Fight from where it is.
    Stand,
    /// The same, and fire at where a hidden target would stand up.
    Suppress,
    Go(Trip),
    /// Aim a grenade along this unit vector, and throw it.
    Throw(DVec3),
    /// Crouch, and hold `interact`.
    Interact,
}

impl Default for Action {
    fn default() -> Self {
        Self::Fight(None)
    }
}

/// What a bot has decided to do. Without a behaviour's motive, it simply fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Intent {
    pub(super) motive: Option<Motive>,
    pub(super) action: Action,
    pub(super) since_s: f64,
}

/// The behaviours that are resting, each with the time until which it does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rests(Vec<(Motive, f64)>);

impl Rests {
    pub(super) fn start(&mut self, ended: Option<Motive>, now: &BotSituation) {
        self.0.retain(|(_, until_s)| !now.is_past(*until_s));
        let behaviour = BEHAVIOURS.iter().find(|it| Some(it.motive) == ended && it.rest_s > 0.0);
        self.0.extend(behaviour.map(|it| (it.motive, now.now_s + it.rest_s)));
    }

    pub(super) fn has(&self, motive: Motive, now_s: f64) -> bool {
        self.0.iter().any(|(resting, until_s)| *resting == motive && now_s < *until_s)
    }
}

/// What a behaviour decides from.
#[derive(Clone, Copy)]
pub(super) struct Mind<'a> {
    pub(super) now: &'a BotSituation<'a>,
    pub(super) perception: &'a Perception,
    pub(super) targeting: &'a Targeting,
    pub(super) order: Option<&'a Order>,
    /// The host has reserved a node for it, which it must not leave.
    pub(super) is_posted: bool,
    /// What it did in the last tick.
    pub(super) intent: &'a Intent,
    /// It has just come to the end of a flank.
    pub(super) has_flanked: bool,
    /// Behaviours that take many probes to start try that only while this is set.
    pub(super) may_plan: bool,
}

impl Mind<'_> {
    pub(super) fn decide(&self, rests: &Rests, probes: &mut dyn Probes) -> Result<Intent, Pending> {
        let (now_s, last) = (self.now.now_s, self.intent);
        let intent = |motive, action| Intent {
            motive,
            action,
            since_s: if motive == last.motive { last.since_s } else { now_s },
        };
        // The later ones are asked even if an earlier one is pending, so that they share its round.
        let mut answered = Ok(());
        for Behaviour { motive, propose, .. } in BEHAVIOURS {
            match if rests.has(motive, now_s) { Ok(None) } else { propose(self, probes) } {
                Ok(Some(action)) => return answered.map(|()| intent(Some(motive), action)),
                Ok(None) => {}
                Err(pending) => answered = Err(pending),
            }
        }
        answered.map(|()| intent(None, Action::Fight(obey::area(self))))
    }

    /// What it does for this motive, if that is what it is doing and has for less than `most_s`.
    fn ongoing(&self, motive: Motive, most_s: f64) -> Option<Action> {
        let is_in_time = !self.now.is_past(self.intent.since_s + most_s);
        (self.intent.motive == Some(motive) && is_in_time).then_some(self.intent.action)
    }

    /// Whether a behaviour of a squad may start now.
    fn may_start(&self, motive: Motive) -> bool {
        self.now.settings.squad && self.may_plan && self.intent.motive != Some(motive)
    }

    /// Its target, if it has watched for that for this long without a sight of anyone.
    fn hidden_target(&self, least_s: f64) -> Option<Contact> {
        self.targeting
            .target
            .filter(|it| it.exposed.is_none() && self.targeting.unseen_s >= least_s)
    }
}
