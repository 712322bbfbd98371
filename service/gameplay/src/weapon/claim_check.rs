//! Validating a claim. The client is not trusted, so every part of the claim is checked.

use super::claim::{Claim, Pellet};
use super::claim_log::{ClaimLog, Slot};
use super::event::{Rejection, WeaponEvent};
use super::history::Scene;
use super::hit::HitSource;
use super::id::ModeId;
use super::inventory::Inventory;
use super::round::{Impact, Line, Round, Struck};
use super::settings::{FireType, ModeSettings};
use super::shot::Shooter;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::DVec3;
use crate::time::reached;

/// The tolerance on spread, for directions that a client has rounded to send them.
const SPREAD_SLACK_DEG: f64 = 0.1;

/// The line from the shooter to a claim's origin starts this far inside the capsule's ends, so that
/// it does not touch the floor or the ceiling.
const AXIS_INSET_M: f64 = 0.02;

/// That line extends this far past the origin. An origin exactly on a wall must be refused, because
/// a ray that starts there may miss that wall.
const ORIGIN_CLEARANCE_M: f64 = 0.01;

/// A claim whose round counts as fired. It costs ammo and time even if its pellets are rejected.
pub(super) struct Accepted {
    pub(super) round: Round,
    pub(super) slot: Slot,
    /// The events of its pellets.
    pub(super) events: Vec<WeaponEvent>,
}

/// The answer to a check that needs probes.
type Checked<T> = Result<Result<T, Rejection>, Pending>;

/// A claim, with everything that it is checked against.
pub(super) struct ClaimCheck<'a> {
    pub(super) claim: &'a Claim,
    pub(super) shooter: &'a Shooter<'a>,
    pub(super) scene: Scene<'a>,
    pub(super) claim_log: &'a ClaimLog,
}

impl ClaimCheck<'_> {
    pub(super) fn shot_id(&self) -> u64 {
        self.claim.shot_id.unwrap_or(self.claim_log.highest_id().saturating_add(1))
    }

    /// Runs the checks in their order. No cast depends on another, so they all share one round.
    pub(super) fn run(&self, inventory: &Inventory, probes: &mut dyn Probes) -> Checked<Accepted> {
        let (id, slot) = match self.check_against_log(inventory) {
            Ok(mode_and_slot) => mode_and_slot,
            Err(rejection) => return Ok(Err(rejection)),
        };
        let (round, origin) = (self.round(id), self.check_origin(id, probes));
        let pellets = self.check_spread(&round).map(|()| self.trace_all(&round, probes));
        let pellets = origin?.and(pellets);
        match pellets {
            Ok(events) => Ok(Ok(Accepted { round, slot, events: events? })),
            Err(rejection) => Ok(Err(rejection)),
        }
    }

    fn check_against_log(&self, inventory: &Inventory) -> Result<(ModeId, Slot), Rejection> {
        let (claim, settings) = (self.claim, self.shooter.settings);
        self.claim_log.check_new(self.shot_id())?;

        let usable = self.claim_log.usable_weapon_at(claim.fired_s);
        let weapon = usable.filter(|held| claim.weapon.is_none_or(|named| named == *held));
        let id = ModeId { weapon: weapon.ok_or(Rejection::NotPermitted)?, trigger: claim.trigger };
        let mode = self.shooter.arsenal.get(id.weapon).mode(id.trigger);
        let mode = mode.ok_or(Rejection::NotPermitted)?;

        let ready = inventory.get(id.weapon).map_or(0, |carried| carried.ready());
        if ready < mode.ammo_cost {
            return Err(Rejection::NoAmmo { ready, cost: mode.ammo_cost });
        }
        let limit_s = settings.max_claim_age_s;
        for age_s in [claim.seen_s, claim.fired_s].map(|time_s| claim.received_s - time_s) {
            if !reached(limit_s, age_s) || !reached(age_s, -settings.clock_slack_s) {
                return Err(Rejection::TooOld { age_s, limit_s });
            }
        }
        Ok((id, self.claim_log.find_slot(id, mode, claim.fired_s, settings.rate_slack_s)?))
    }

    fn now_s(&self) -> f64 {
        self.shooter.span.end_s
    }

    /// The time to which the world is rewound for something that happened at `time_s`. It is the
    /// present if rewinding is off.
    fn rewound_s(&self, time_s: f64) -> f64 {
        if self.shooter.settings.rewind { time_s.min(self.now_s()) } else { self.now_s() }
    }

    /// The time to which the world is rewound for the pellets. A hitscan shot uses what the shooter
    /// saw, which cannot be later than when it fired.
    fn traced_s(&self, id: ModeId) -> f64 {
        let Claim { fired_s, seen_s, .. } = *self.claim;
        self.rewound_s(match self.shooter.arsenal.mode(id).fire_type {
            FireType::Hitscan => seen_s.min(fired_s),
            FireType::Projectile => fired_s,
        })
    }

    fn round(&self, id: ModeId) -> Round {
        let (claim, arsenal) = (self.claim, self.shooter.arsenal);
        let sum: DVec3 = claim.pellets.iter().map(|pellet| pellet.direction).sum();
        Round {
            shot_id: self.shot_id(),
            mode: id,
            time_s: claim.fired_s.min(self.now_s()),
            rewind_s: self.now_s() - self.traced_s(id),
            line: Line { origin: claim.origin, direction: sum.normalize_or(DVec3::Z) },
            spread_deg: arsenal.get(id.weapon).spread.widest_cone_deg(arsenal.mode(id))
                + self.shooter.blind_spread_deg(),
        }
    }

    /// Checks that the origin is close to some position that the shooter has had since it fired,
    /// with no wall between the two. The walls are taken at the same time as for the pellets, so
    /// that the whole line from the shooter to the target is clear at one moment.
    fn check_origin(&self, id: ModeId, probes: &mut dyn Probes) -> Checked<()> {
        let (origin, limit_m) = (self.claim.origin, self.shooter.settings.origin_tolerance_m);
        let (me, now_s) = (self.shooter.presence, self.now_s());
        let (trail, fired_s) =
            (self.scene.history.trail(me.id), self.rewound_s(self.claim.fired_s));
        let body_at = |time_s| trail.map_or(me.volume(), |trail| trail.at(time_s));
        let gap_m = |time_s| {
            let body = body_at(time_s);
            origin.distance(body.axis_point_nearest(origin, body.radius_m)) - body.radius_m
        };
        let since = trail.into_iter().flat_map(|trail| trail.times_after(fired_s)).chain([now_s]);
        let nearest_s =
            since.fold(
                fired_s,
                |best_s, time_s| if gap_m(time_s) < gap_m(best_s) { time_s } else { best_s },
            );

        let mut outcome =
            Ok(Err(Rejection::OriginTooFar { distance_m: gap_m(nearest_s), limit_m }));
        for time_s in [nearest_s, fired_s, now_s].into_iter().filter(|at_s| gap_m(*at_s) <= limit_m)
        {
            let from = body_at(time_s).axis_point_nearest(origin, AXIS_INSET_M);
            let line = Cast::line(Purpose::Bullet, from, origin);
            let beyond = Cast { length_m: line.length_m + ORIGIN_CLEARANCE_M, ..line };
            match probes.cast_past(beyond, now_s - self.traced_s(id)) {
                Ok(None) => return Ok(Ok(())),
                Ok(Some(wall)) => {
                    let (distance_m, wall_m) = (line.length_m, wall.distance_m);
                    outcome =
                        outcome.and(Ok(Err(Rejection::OriginBehindWall { distance_m, wall_m })));
                }
                Err(pending) => outcome = Err(pending),
            }
        }
        outcome
    }

    fn check_spread(&self, round: &Round) -> Result<(), Rejection> {
        let (pellets, most) = (&self.claim.pellets, self.shooter.arsenal.mode(round.mode).pellets);
        if pellets.len() > most as usize {
            return Err(Rejection::TooManyPellets { pellets: pellets.len(), most });
        }
        let cosines = pellets.iter().enumerate().flat_map(|(index, one)| {
            pellets[..index].iter().map(|other| one.direction.dot(other.direction))
        });
        let angle_deg = libm::acos(cosines.fold(1.0, f64::min).max(-1.0)).to_degrees();
        let limit_deg = 2.0 * round.spread_deg;
        if angle_deg > limit_deg + SPREAD_SLACK_DEG {
            return Err(Rejection::PelletsTooFarApart { angle_deg, limit_deg });
        }
        Ok(())
    }

    fn trace_all(
        &self,
        round: &Round,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for (index, pellet) in (0..).zip(&self.claim.pellets) {
            answered = self.trace(round, index, pellet, probes, &mut events).and(answered);
        }
        answered.map(|()| events)
    }

    fn trace(
        &self,
        round: &Round,
        pellet: u32,
        &Pellet { direction, target }: &Pellet,
        probes: &mut dyn Probes,
        events: &mut Vec<WeaponEvent>,
    ) -> Result<(), Pending> {
        let (arsenal, shot_id) = (self.shooter.arsenal, round.shot_id);
        let mode: &ModeSettings = arsenal.mode(round.mode);
        if mode.fire_type == FireType::Projectile {
            let projectile =
                self.shooter.launch(round, self.traced_s(round.mode), pellet, direction);
            events.push(WeaponEvent::Launched(projectile));
            return Ok(());
        }
        let ray = Cast::ray(Purpose::Bullet, self.claim.origin, direction, mode.range_m);
        let ago_s = self.now_s() - self.traced_s(round.mode);
        let source = HitSource { mode: round.mode, shot_id, predicted: true };
        let Some(target) = target else {
            if let Some(wall) = probes.cast_past(ray, ago_s)? {
                let emit = &mut |event| events.push(event);
                Impact::on_wall(&ray, wall).report(source, arsenal, emit);
            }
            return Ok(());
        };
        match self.hit_on_target(ray, target, ago_s, probes)? {
            Ok(impact) => {
                events.push(WeaponEvent::Confirmed {
                    shot_id,
                    pellet,
                    target,
                    point: impact.point,
                });
                impact.report(source, arsenal, &mut |event| events.push(event));
            }
            Err(reason) => {
                events.push(WeaponEvent::Rejected {
                    shot_id,
                    pellet: Some((pellet, target)),
                    reason,
                });
            }
        }
        Ok(())
    }

    /// Finds where a ray hits its target, at the position where the shooter saw it. A near miss
    /// counts as a hit on the nearest point. Either way, nothing may lie between the origin and
    /// that point.
    fn hit_on_target(
        &self,
        ray: Cast,
        target: ActorId,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Checked<Impact> {
        let (everyone, seen_s) = (self.scene.everyone, self.now_s() - ago_s);
        let other = Presence::find(everyone, target);
        let Some(other) = other.filter(|other| self.shooter.damage_filter().can_hurt(other)) else {
            return Ok(Err(Rejection::CannotBeHurt));
        };
        let volume = self.scene.history.volume_at(other, seen_s);
        let sweep_m = self.shooter.settings.sweep_radius_m;
        let surface_hit = match volume.hit(&ray).ok_or_else(|| volume.nearest_to_ray(&ray)) {
            Ok(surface_hit) => surface_hit,
            Err(Some(near)) if near.distance_m <= sweep_m => near,
            Err(near) => {
                let gap_m = near.map_or(ray.length_m, |near| near.distance_m);
                return Ok(Err(Rejection::Missed { gap_m, sweep_m }));
            }
        };
        let sight = Cast::line(Purpose::Bullet, ray.origin, surface_hit.point);
        let distance_m = sight.length_m;
        let wall_m = probes.cast_past(sight, ago_s)?.map(|wall| wall.distance_m);
        // Another body blocks the shot only if it is strictly in front. Where two bodies overlap, a
        // hit on either is accepted.
        let body_m = || {
            self.body_in_the_way_m(Cast { length_m: distance_m, ..ray }, target, seen_s)
                .filter(|body_m| *body_m < distance_m)
        };
        if let Some(wall_m) = wall_m.or_else(body_m) {
            return Ok(Err(Rejection::Occluded { distance_m, wall_m }));
        }
        let struck = Struck::Actor(target, surface_hit.zone);
        Ok(Ok(Impact { struck, point: surface_hit.point, normal: surface_hit.normal, distance_m }))
    }

    /// The distance along a ray at which an actor other than the target would have stopped it.
    /// Those actors are shrunk by the same margin that enlarges the target, so that a graze does
    /// not block.
    fn body_in_the_way_m(&self, ray: Cast, target: ActorId, seen_s: f64) -> Option<f64> {
        let (Scene { everyone, history }, filter) = (self.scene, self.shooter.damage_filter());
        let narrowed = ray.with_radius(-self.shooter.settings.sweep_radius_m);
        let others = everyone.iter().filter(|other| other.id != target && filter.can_hurt(other));
        let trails = others.filter_map(|other| history.trail(other.id));
        let shown = trails.filter(|trail| trail.reaches_back_to(seen_s));
        let surface_hits = shown.filter_map(|trail| trail.at(seen_s).hit(&narrowed));
        surface_hits.map(|surface_hit| surface_hit.distance_m).reduce(f64::min)
    }
}
