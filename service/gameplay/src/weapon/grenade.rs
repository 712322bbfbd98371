//! The flight of a projectile with a fuse: it bounces, comes to rest, and bursts when its time is up.

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::blast::{BlastScene, LIFT_M};
use super::event::{Emit, FlightEnd, WeaponEvent};
use super::flight::{CHORD_S, Flight};
use super::hit::HitSource;
use super::projectile::Projectile;
use super::round::{Impact, Struck};
use super::settings::ModeSettings;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, flat};
use crate::time::reached;

/// Each bounce costs an engine a round. Further ones are caught up on in the next tick.
const MOST_BOUNCES_IN_A_TICK: u32 = 2;

/// What bounces off the ground more slowly than this stays there.
const REST_M_S: f64 = 0.5;

/// Ground whose normal rises by less than this is too steep to rest on.
const GROUND_NORMAL_Z: f64 = 0.7;

/// The share of its speed with which it falls back off a body.
const BODY_BOUNCE: f64 = 0.1;

/// What it lies on is looked for this far to each side of where it should be.
const SUPPORT_M: f64 = 0.05;

/// What a projectile with a fuse has beyond any other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fuse {
    /// When it bursts, in session time.
    pub ends_s: f64,
    /// The normal of what it lies on.
    pub resting_on: Option<DVec3>,
    /// It has hit an actor, and passes through actors from then on.
    pub(super) has_struck: bool,
}

/// A grenade that has yet to burst, as bots see it.
#[derive(Clone, Debug)]
pub struct LiveGrenade {
    pub(crate) thrown_s: f64,
    /// How far its blast will reach.
    pub(crate) radius_m: f64,
    fuse: Fuse,
    projectile: Projectile,
}

impl LiveGrenade {
    pub(crate) fn thrower(&self) -> ActorId {
        self.projectile.shooter()
    }

    pub(crate) fn can_hurt(&self, actor: &Presence) -> bool {
        self.projectile.filter.can_blast(actor)
    }

    /// Where it will come down on a floor at this height, or burst before that.
    pub(crate) fn expected_at(&self, floor_z: f64, now_s: f64) -> DVec3 {
        let Projectile { position, velocity, gravity_m_s2, .. } = self.projectile;
        let root =
            (velocity.z * velocity.z + 2.0 * gravity_m_s2 * (position.z - floor_z)).max(0.0).sqrt();
        let falls_s =
            if self.fuse.resting_on.is_some() { 0.0 } else { (velocity.z + root) / gravity_m_s2 };
        let time_s = falls_s.min(self.fuse.ends_s - now_s).max(0.0);
        position + velocity * time_s - UP * (gravity_m_s2 * time_s * time_s / 2.0)
    }
}

impl Projectile {
    /// It as a danger to run from, if it has a fuse and a blast.
    pub fn as_grenade(&self, arsenal: &Arsenal) -> Option<LiveGrenade> {
        let (fuse, radius_m) = (self.fuse?, arsenal.mode(self.mode).splash_radius_m);
        (radius_m > 0.0).then(|| LiveGrenade {
            thrown_s: self.launched_s,
            radius_m,
            fuse,
            projectile: self.clone(),
        })
    }

    /// As [`Self::fly`], with this fuse.
    pub(super) fn fly_fused(
        &mut self,
        mut fuse: Fuse,
        arsenal: &Arsenal,
        at: BlastScene,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<Flight, Pending> {
        let (mode, goal_s) = (arsenal.mode(self.mode), self.goal_s(at.now_s));
        let (mut next, mut events, mut bounces) = (self.clone(), Vec::new(), 0);
        if let Some(normal) = fuse.resting_on
            && !next.ride(normal, goal_s, mode.projectile_radius_m, probes)?
        {
            fuse.resting_on = None;
            events.push(next.bounced(fuse));
        }
        while fuse.resting_on.is_none() && bounces < MOST_BOUNCES_IN_A_TICK {
            let before = next.clone();
            let Some(chord) = next.advance(goal_s, CHORD_S, mode) else { break };
            let everyone = if fuse.has_struck { &[] } else { &at.scene.everyone[..] };
            let Some((impact, _)) = next.first_impact(&chord, everyone, at, probes)? else {
                continue;
            };
            let share = (impact.distance_m / chord.cast.length_m.max(1e-9)).min(1.0);
            next.time_s = before.time_s + (next.time_s - before.time_s) * share;
            next.placed_s = before.placed_s.max(next.time_s);
            next.velocity = before.velocity.lerp(next.velocity, share);
            next.position = chord.cast.at(impact.distance_m);
            if let Struck::Actor(..) = impact.struck {
                (next.velocity, fuse.has_struck) = (flat(next.velocity) * -BODY_BOUNCE, true);
                let source = HitSource { mode: self.mode, shot_id: self.shot_id, predicted: false };
                let impact = Impact { distance_m: next.flown_m, ..impact };
                impact.report(source, arsenal, &mut |event| events.push(event));
            } else {
                fuse.resting_on = next.bounce(&impact, mode);
                bounces += 1;
            }
            events.push(next.bounced(fuse));
        }
        let flight = if reached(at.now_s, fuse.ends_s) { Flight::Ended } else { Flight::InAir };
        if flight == Flight::Ended {
            events.push(WeaponEvent::Landed { projectile: next.clone(), end: FlightEnd::Burst });
            let blast = next.blast(next.position, mode);
            events.extend(
                blast.map_or(Ok(Vec::new()), |it| it.go_off(fuse.ends_s, None, at, probes))?,
            );
        }
        *self = Self { fuse: Some(fuse), ..next };
        events.into_iter().for_each(emit);
        Ok(flight)
    }

    /// Leaves a wall with a share of its speed. Returns the wall's normal if it stays there.
    fn bounce(&mut self, wall: &Impact, mode: &ModeSettings) -> Option<DVec3> {
        // Its thrower's cover stops only its centre, which leaves the rest of it in the wall.
        let sunk_m = mode.projectile_radius_m - (self.position - wall.point).dot(wall.normal);
        self.position += wall.normal * (sunk_m.max(0.0) + LIFT_M / 2.0);
        self.own_cover_m = None;
        let into_m_s = self.velocity.dot(wall.normal).min(0.0);
        self.velocity = (self.velocity - wall.normal * 2.0 * into_m_s) * mode.bounce;
        let is_spent = wall.normal.z >= GROUND_NORMAL_Z && self.velocity.length() < REST_M_S;
        (mode.bounce == 0.0 || is_spent).then(|| {
            self.velocity = DVec3::ZERO;
            wall.normal
        })
    }

    /// Goes along with what it lies on, until `goal_s`. Returns whether that is still there.
    fn ride(
        &mut self,
        normal: DVec3,
        goal_s: f64,
        radius_m: f64,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let dt = (goal_s - self.time_s).max(0.0);
        let above = self.position + self.velocity * dt + normal * SUPPORT_M;
        let down = Cast::ray(Purpose::Bullet, above, -normal, 2.0 * SUPPORT_M + LIFT_M);
        let Some(support) = probes.cast(down.with_radius(radius_m))? else { return Ok(false) };
        (self.position, self.velocity) = (self.position + support.velocity * dt, support.velocity);
        (self.time_s, self.placed_s) = (self.time_s + dt, self.placed_s.max(goal_s));
        Ok(true)
    }

    fn bounced(&self, fuse: Fuse) -> WeaponEvent {
        WeaponEvent::Bounced(Self { fuse: Some(fuse), ..self.clone() })
    }
}
