//! Carrying out an order: going where it says, and fighting within it.

use super::{Action, Mind, Motive, Proposal};
use crate::ai::contact::Contact;
use crate::ai::errand::{Gait, Trip};
use crate::ai::order::{Area, Order};
use crate::ai::path::{SHORTFALL_M, is_within};
use crate::ai::ranges::Ranges;
use crate::presence::ActorId;
use crate::probe::Probes;
use crate::space::DVec3;

/// It has arrived at a place from this near.
const THERE_M: f64 = 0.2;

/// It may be this far out of its area before it goes back, so that it does not hover at the border.
const SLACK_M: f64 = SHORTFALL_M + 0.05;

/// At a node it may be further out, as it steps out to fire.
const NODE_SLACK_M: f64 = 1.2;

/// How near a follower keeps to its leader, in peace and in a fight.
const FOLLOW_M: f64 = 4.0;
const FOLLOW_IN_A_FIGHT_M: f64 = 8.0;

/// How far from its route a patrol fights.
const PATROL_M: f64 = 10.0;

/// An enemy keeps a bot in a fight for this long after it was last noticed.
const ENGAGED_S: f64 = 8.0;

/// An assault closes to this distance, and goes on fighting up to twice as far off.
const ASSAULT_M: f64 = 4.0;

/// It waits this long for one who hides, and then goes right up to it.
const ASSAULT_PATIENCE_S: f64 = 1.0;
const TOUCHING_M: f64 = 1.2;

/// A bot that is hit on its way fights for this long, within this distance of where that happened.
const PAUSE_S: f64 = 4.0;
const PAUSE_M: f64 = 6.0;

/// The ground to which its order keeps it while it fights.
pub(super) fn area(mind: &Mind) -> Option<Area> {
    let now = mind.now;
    let around = |id, radius_m| Some(Area { centre: now.actor(id)?.body.position, radius_m });
    match mind.order? {
        Order::MoveTo(_) => None,
        Order::Hold(area) => Some(*area),
        Order::Follow(leader) => {
            around(*leader, if is_engaged(mind) { FOLLOW_IN_A_FIGHT_M } else { FOLLOW_M })
        }
        Order::Assault(quarry) => around(*quarry, 2.0 * ASSAULT_M),
        Order::Patrol { points, next } => {
            let to = *points.get(*next)?;
            let from = points[next.checked_sub(1).unwrap_or(points.len() - 1)];
            let share = (now.feet() - from).dot(to - from) / from.distance_squared(to).max(1e-9);
            Some(Area { centre: from.lerp(to, share.clamp(0.0, 1.0)), radius_m: PATROL_M })
        }
    }
}

/// Goes to where the order wants the bot, unless it is there.
pub(super) fn travel(mind: &Mind, _: &mut dyn Probes) -> Proposal {
    let Some(order) = mind.order else { return Ok(None) };
    let (now, is_on_its_way) = (mind.now, mind.ongoing(Motive::Order, f64::INFINITY).is_some());
    let slack_m = if now.holds_node { NODE_SLACK_M } else { SLACK_M };
    let left = area(mind).filter(|it| is_on_its_way || !it.widened(slack_m).contains(now.feet()));
    let to = |goal, reach_m| Trip::to(goal, reach_m, Gait::Fighting);
    let after = |actor, reach_m| Trip { goal_moves: true, ..to(actor, reach_m) };
    let trip = match order {
        Order::MoveTo(goal) => Some(to(*goal, THERE_M)),
        Order::Hold(_) => left.map(|it| Trip {
            enough_m: it.radius_m,
            ..to(it.centre, (it.radius_m / 2.0).max(THERE_M))
        }),
        Order::Follow(_) => left.map(|it| {
            let is_far_behind = it.centre.distance(now.feet()) > 2.0 * FOLLOW_IN_A_FIGHT_M;
            let gait = if is_far_behind { Gait::Sprinting } else { Gait::Fighting };
            Trip { gait, enough_m: it.radius_m, ..after(it.centre, FOLLOW_M / 2.0) }
        }),
        Order::Patrol { points, next } => {
            let fights = is_engaged(mind) && left.is_none_or(|it| it.contains(now.feet()));
            let keeps_its_post =
                points.len() == 1 && is_within(2.0 * SHORTFALL_M, now.feet(), points[0]);
            points
                .get(*next)
                .filter(|_| !fights && !keeps_its_post)
                .map(|goal| to(*goal, SHORTFALL_M))
        }
        Order::Assault(quarry) => {
            assault(*quarry, left.is_some(), mind).map(|(goal, reach_m)| after(goal, reach_m))
        }
    };
    Ok(trip.map(Action::Go))
}

/// Where an assault has to go and how near, if it is too far off or cannot fire from where it is.
fn assault(quarry: ActorId, is_too_far: bool, mind: &Mind) -> Option<(DVec3, f64)> {
    let (now, targeting) = (mind.now, mind.targeting);
    let goal = now.actor(quarry)?.body.position;
    let is_out_of_range = goal.distance(now.feet()) > Ranges::working(now).far_m;
    let must_go = is_too_far || is_out_of_range || mind.hidden_target(ASSAULT_PATIENCE_S).is_some();
    let is_sighted = targeting.has_shot() && targeting.target_id() == Some(quarry);
    let near_m = if is_sighted { ASSAULT_M.min(Ranges::working(now).wanted_m) } else { TOUCHING_M };
    must_go.then_some((goal, near_m))
}

/// Stops to fight from cover for a moment, when it is hit on its way to a place.
pub(super) fn take_cover_on_the_way(mind: &Mind, _: &mut dyn Probes) -> Proposal {
    let now = mind.now;
    if !matches!(mind.order, Some(Order::MoveTo(_) | Order::Hold(_))) {
        return Ok(None);
    }
    let flinch = now.settings.flinch_damage;
    let is_hit = flinch > 0.0 && mind.targeting.target.is_some_and(|it| it.harm >= flinch);
    let starts = is_hit && now.settings.use_cover && mind.intent.motive == Some(Motive::Order);
    let here = Action::Fight(Some(Area { centre: now.feet(), radius_m: PAUSE_M }));
    Ok(mind.ongoing(Motive::UnderFire, PAUSE_S).or(starts.then_some(here)))
}

/// Whether it has lately noticed an enemy that it could fight without straying far.
fn is_engaged(mind: &Mind) -> bool {
    let now = mind.now;
    let is_near =
        |it: &Contact| it.distance_m(now) <= Ranges::working(now).wanted_m + PATROL_M / 2.0;
    let target = mind.targeting.target.filter(|_| now.has_ammo() || now.melee.is_some());
    target.is_some_and(|it| it.was_sensed_within(ENGAGED_S, now) && is_near(&it))
}
