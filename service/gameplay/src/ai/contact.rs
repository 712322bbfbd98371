//! What a bot knows of one enemy.

use serde::{Deserialize, Serialize};

use super::situation::BotSituation;
use crate::body::{Body, Posture};
use crate::hitbox::{HitBox, Zone};
use crate::presence::{ActorId, Presence};
use crate::space::{DVec3, UP};

/// A bot looks for this many of an enemy's hit boxes.
const MOST_SOUGHT_BOXES: usize = 6;

/// A target that shows this close to where it did before is no surprise.
pub(super) const EXPECTED_M: f64 = 1.5;

/// That holds only while the bot itself has moved less than this.
const SAME_POST_M: f64 = 3.0;

/// A part of an enemy's body that a bot looks for and aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Part {
    Chest,
    /// The middle of the head. An enemy with only the top of its head above a wall is not seen.
    Head,
    /// The middle of the hit box at this index.
    HitBox(u8),
}

impl Part {
    /// The parts of an actor, the best to aim at first.
    pub(super) fn sought(actor: &Presence) -> impl Iterator<Item = Self> + use<> {
        let mut boxes: Vec<_> = (0..).zip(actor.hit_boxes.as_deref().unwrap_or_default()).collect();
        let rank = |it: &HitBox| [Zone::Body, Zone::Head].iter().rposition(|zone| *zone == it.zone);
        boxes.sort_by(|(_, a), (_, b)| {
            let [rank_a, rank_b] = [a, b].map(|it| rank(it).unwrap_or(2));
            rank_a.cmp(&rank_b).then(b.radius_m.total_cmp(&a.radius_m))
        });
        let of_capsule = boxes.is_empty().then_some([Self::Chest, Self::Head]);
        let of_boxes: Vec<_> = boxes.iter().map(|(index, _)| Self::HitBox(*index)).collect();
        of_boxes.into_iter().take(MOST_SOUGHT_BOXES).chain(of_capsule.into_iter().flatten())
    }

    pub(super) fn of(self, actor: &Presence) -> DVec3 {
        let Presence { body, hit_boxes, lower_m, .. } = actor;
        let hit_box = |index: u8| hit_boxes.as_deref()?.get(usize::from(index));
        match self {
            Self::HitBox(index) if let Some(it) = hit_box(index) => {
                body.position + it.start.midpoint(it.end)
            }
            Self::Head => body.at_height(head_m(body) - lower_m),
            _ => body.at_height(0.7 * body.height_m() - lower_m),
        }
    }
}

fn head_m(body: &Body) -> f64 {
    body.height_m() - body.capsule.radius_m * 2.0 / 3.0
}

/// Something to take cover from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// Its feet.
    pub position: DVec3,
    /// The horizontal unit vector that it faces along, if it faces anywhere.
    pub heading: Option<DVec3>,
    /// How far the highest part that a bot aims at is above its feet. Without this, it stands.
    #[serde(default)]
    pub height_m: Option<f64>,
}

impl Threat {
    /// An actor, as it is now.
    pub fn of(actor: &Presence) -> Self {
        let (position, heading) = (actor.body.position, Some(actor.heading));
        Self { position, heading, height_m: Some(highest_m(actor)) }
    }

    /// Where its muzzle would be if it stood up.
    pub(super) fn standing(&self, now: &BotSituation) -> DVec3 {
        now.muzzle_at(self.position, Posture::Standing)
    }

    /// What a line of fire has to reach, with the threat as it is.
    pub(super) fn aim_point(&self, now: &BotSituation) -> DVec3 {
        let standing = self.standing(now);
        standing.min(self.height_m.map_or(standing, |it| self.position + UP * it))
    }
}

pub(super) fn highest_m(actor: &Presence) -> f64 {
    let middles = actor.hit_boxes.iter().flat_map(|boxes| boxes.iter());
    let highest = middles.map(|it| it.start.midpoint(it.end).z).reduce(f64::max);
    highest.unwrap_or(head_m(&actor.body) - actor.lower_m)
}

/// An enemy that the bot knows of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contact {
    pub(super) id: ActorId,
    /// Where it was, and where it faced, when that was last known.
    pub(super) threat: Threat,
    /// The bot's memory of it runs from this time.
    pub(super) known_s: f64,
    /// The part of it that was visible at the last look, if any.
    pub(super) exposed: Option<Part>,
    /// The time at which it was at `threat`.
    #[serde(default)]
    pub(super) dated_s: f64,
    /// When the bot itself last saw or heard it, or felt its shot.
    #[serde(default)]
    pub(super) sensed_s: Option<f64>,
    /// The damage that it has lately done to the bot, which fades.
    #[serde(default)]
    pub(super) harm: f64,
    /// How often it had teleported and respawned by `dated_s`.
    #[serde(default)]
    pub(super) jumps: Option<Jumps>,
    /// Where it and the bot were when it last went out of sight.
    #[serde(default)]
    pub(super) last_shown: Option<[DVec3; 2]>,
    /// When the bot first fired at it while it was in sight.
    #[serde(default)]
    pub(super) first_shot_s: Option<f64>,
}

/// The times that an actor has got somewhere without going there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Jumps {
    teleports: u32,
    pub(super) respawns: u32,
}

impl Jumps {
    pub(super) fn of(actor: &Presence) -> Self {
        Self { teleports: actor.teleports, respawns: actor.respawns }
    }
}

impl Contact {
    /// One of whom nothing is known but its place.
    pub(super) fn new(actor: &Presence, now_s: f64) -> Self {
        Self {
            id: actor.id,
            threat: Threat::of(actor),
            known_s: now_s,
            exposed: None,
            dated_s: f64::MIN,
            sensed_s: None,
            harm: 0.0,
            jumps: Some(Jumps::of(actor)),
            last_shown: None,
            first_shot_s: None,
        }
    }

    /// Takes the actor's present place.
    pub(super) fn locate(&mut self, actor: &Presence, now_s: f64) {
        (self.threat, self.jumps) = (Threat::of(actor), Some(Jumps::of(actor)));
        (self.known_s, self.dated_s) = (now_s, now_s);
    }

    /// The same, for a bot that has noticed the actor by itself.
    pub(super) fn sense(&mut self, actor: &Presence, now_s: f64) {
        self.locate(actor, now_s);
        self.sensed_s = Some(now_s);
    }

    /// Whether the actor has got to where it is by going there from where the bot knew it to be.
    pub(super) fn is_followed(&self, actor: &Presence) -> bool {
        self.jumps.is_none_or(|jumps| jumps == Jumps::of(actor))
    }

    pub(super) fn was_sensed_within(&self, time_s: f64, now: &BotSituation) -> bool {
        self.sensed_s.is_some_and(|sensed_s| !now.is_past(sensed_s + time_s))
    }

    /// Whether the bot has seen it there before.
    pub(super) fn is_where_it_showed(&self) -> bool {
        self.last_shown.is_some_and(|[there, _]| there.distance(self.threat.position) <= EXPECTED_M)
    }

    /// The same, from about where the bot is now.
    pub(super) fn is_familiar(&self, now: &BotSituation) -> bool {
        self.is_where_it_showed()
            && self.last_shown.is_some_and(|[_, from]| from.distance(now.feet()) <= SAME_POST_M)
    }

    pub(super) fn distance_m(&self, now: &BotSituation) -> f64 {
        self.threat.position.distance(now.feet())
    }
}

/// Where a bot has noticed an enemy, as it tells its team.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(super) id: ActorId,
    pub(super) threat: Threat,
    pub(super) dated_s: f64,
    pub(super) jumps: Option<Jumps>,
}
