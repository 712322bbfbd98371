//! What an actor can lay its hands on: pickups, and team-mates who are downed.

use super::{Actor, ActorTick, Context};
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::state::Action;
use crate::weapon::{Pickup, PickupId};

/// Only this many of the nearest are tested for walls, which bounds the casts.
const MOST_TESTED: usize = 8;

/// What is within an actor's reach after the tick's movement, with no wall between.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The pickups that it has a use for, each with its distance. Nearest first.
    pickups: Vec<(f64, Pickup)>,
    /// The team-mate whom it is reviving.
    pub revives: Option<ActorId>,
}

impl Actor {
    /// The stage after the shots: finds what it can reach.
    pub fn reach(
        &self,
        tick: ActorTick,
        pickups: &[Pickup],
        probes: &mut dyn Probes,
    ) -> Result<Reach, Pending> {
        if (pickups.is_empty() && !self.input.interact.held) || !self.may_pick_up(tick.cx) {
            return Ok(Reach::default());
        }
        let reach_m = self.profile(tick.cx).combat.pickup_reach_m;
        let near = pickups.iter().filter_map(|it| Some((it.distance_m(&self.body, reach_m)?, *it)));
        let near =
            nearest(near.filter(|(_, it)| self.lacks(it) || self.is_topped_up_by(it, tick.cx)));
        let open =
            all_answered(near.map(|it| Ok(it.1.is_open_to(&self.body, probes)?.then_some(it))));
        let revives = self.downed_mate(tick, probes)?;
        Ok(Reach { pickups: open?.into_iter().flatten().collect(), revives })
    }

    /// The nearest team-mate who is downed, if the actor holds `interact` and can get at one.
    fn downed_mate(
        &self,
        tick: ActorTick,
        probes: &mut dyn Probes,
    ) -> Result<Option<ActorId>, Pending> {
        let ActorTick { me, everyone, cx, .. } = tick;
        if !(self.input.interact.held && self.state.permits(Action::INTERACT_HOLD, cx)) {
            return Ok(None);
        }
        let (feet, reach_m) = (self.body.position, self.profile(cx).state.revive_reach_m);
        let mates = everyone.around(feet, reach_m).filter(|it| it.downed && !me.is_enemy_of(it));
        let mut mates: Vec<_> = mates.map(|it| (it.body.position.distance(feet), it)).collect();
        mates.sort_by_key(|(_, mate)| mate.id);
        let middle = |of: &Presence| of.body.at_height(of.body.capsule.crouched_height_m / 2.0);
        let open = all_answered(nearest(mates.into_iter().filter(|it| it.0 <= reach_m)).map(
            |(_, mate)| {
                let is_blocked =
                    probes.is_blocked(Cast::line(Purpose::Bullet, middle(me), middle(mate)))?;
                Ok((!is_blocked).then_some(mate.id))
            },
        ))?;
        Ok(open.into_iter().flatten().next())
    }

    /// The pickup that the interact button would take.
    pub fn prompt(&self, reach: &Reach, cx: &Context) -> Option<PickupId> {
        let new = reach.pickups.iter().find(|(_, pickup)| self.lacks(pickup));
        new.filter(|_| reach.revives.is_none() && self.may_pick_up(cx)).map(|(_, pickup)| pickup.id)
    }

    /// The pickup that it accepts by pressing the interact button in this tick.
    pub fn accepted(&self, reach: &Reach, cx: &Context) -> Option<PickupId> {
        self.input.interact.pressed().then(|| self.prompt(reach, cx)).flatten()
    }

    /// Its distance from a pickup, if it wants that pickup. The nearest such actor gets it.
    pub fn would_take(
        &self,
        pickup: &Pickup,
        (reach, accepted): (&Reach, Option<PickupId>),
        cx: &Context,
    ) -> Option<f64> {
        let (distance_m, _) = reach.pickups.iter().find(|(_, near)| near.id == pickup.id)?;
        let tops_up = self.is_topped_up_by(pickup, cx) && self.may_pick_up(cx);
        (tops_up || accepted == Some(pickup.id)).then_some(*distance_m)
    }

    fn lacks(&self, pickup: &Pickup) -> bool {
        self.arms.as_ref().is_some_and(|arms| arms.inventory.get(pickup.weapon).is_none())
    }

    fn is_topped_up_by(&self, pickup: &Pickup, cx: &Context) -> bool {
        self.arms.as_ref().is_some_and(|arms| arms.is_topped_up_by(pickup, cx.tuning.weapons()))
    }

    fn may_pick_up(&self, cx: &Context) -> bool {
        self.state.is_up() && self.state.permits(Action::INTERACT, cx)
    }
}

impl Reach {
    /// Leaves out the pickups that are gone.
    pub fn keep_pickups(&mut self, remaining: &[Pickup]) {
        self.pickups.retain(|(_, near)| remaining.iter().any(|it| it.id == near.id));
    }
}

fn nearest<T>(all: impl Iterator<Item = (f64, T)>) -> impl Iterator<Item = (f64, T)> {
    let mut all: Vec<_> = all.collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    all.into_iter().take(MOST_TESTED)
}
