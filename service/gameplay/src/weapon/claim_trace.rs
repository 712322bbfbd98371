//! What the pellets of an accepted claim hit, in the world as its shooter saw it.

use super::claim::Pellet;
use super::claim_check::{Checked, ClaimCheck};
use super::event::{Rejection, WeaponEvent};
use super::hit::HitSource;
use super::round::{Impact, Round};
use super::settings::{FireType, ModeSettings};
use crate::hitbox::Volume;
use crate::presence::{ActorId, DamageFilter, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};

impl<'a> ClaimCheck<'a> {
    /// The events of the pellets. If it `must_show`, the shooter hits only from where it can be hit.
    pub(super) fn trace_all(
        &self,
        round: &Round,
        must_show: bool,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for pellet in (0..).zip(self.claim.pellets.iter().copied()) {
            answered = self.trace(round, pellet, must_show, probes, &mut events).and(answered);
        }
        answered.map(|()| events)
    }

    fn trace(
        &self,
        round: &Round,
        (pellet, Pellet { direction, target }): (u32, Pellet),
        must_show: bool,
        probes: &mut dyn Probes,
        events: &mut Vec<WeaponEvent>,
    ) -> Result<(), Pending> {
        let (arsenal, shot_id, ago_s) = (self.shooter.arsenal, round.shot_id, round.rewind_s);
        let mode = arsenal.mode(round.mode);
        let ray = Cast::ray(Purpose::Bullet, self.claim.origin, direction, mode.range_m);
        let source = HitSource { mode: round.mode, shot_id, predicted: true };
        let flies = mode.fire_type == FireType::Projectile;
        let Some(target) = target.filter(|_| !flies) else {
            let wall = if flies { Ok(None) } else { probes.cast_past(ray, ago_s) };
            if must_show && let Err(reason) = self.check_shown_along(ray, ago_s, probes)? {
                let pellet = Some((pellet, target.unwrap_or(ActorId(0))));
                events.push(WeaponEvent::Rejected { shot_id, pellet, reason });
            } else if flies {
                let placed_s = self.traced_s(round.mode);
                let launched =
                    self.shooter.launch(round, placed_s, pellet, direction, self.filter());
                events.push(WeaponEvent::Launched(launched));
            } else if let Some(wall) = wall? {
                Impact::on_wall(&ray, wall)
                    .report(source, arsenal, &mut |event| events.push(event));
            }
            return Ok(());
        };
        let other = Presence::find(self.scene.everyone, target);
        let hit = match other.and_then(|other| self.as_seen(other, ago_s, &self.filter())) {
            None => Err(Rejection::CannotBeHurt),
            Some(body) if mode.fire_type == FireType::Melee => {
                self.blow_on(ray, (target, &body), mode, ago_s, probes)?
            }
            Some(body) => self.hit_on(ray, (target, &body), must_show, ago_s, probes)?,
        };
        match hit {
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

    /// Whom the round could hurt when it was fired.
    fn filter(&self) -> DamageFilter {
        let (shooter, fired_s) = (self.shooter, self.rewound_s(self.claim.fired_s));
        let me = self.scene.history.in_team_at(shooter.presence, fired_s);
        me.damage_filter(shooter.settings.friendly_fire)
            .with_self_damage(shooter.settings.self_damage)
    }

    /// The shape that the shooter saw of another actor, if the round can hurt that.
    fn as_seen(
        &self,
        other: &'a Presence,
        ago_s: f64,
        filter: &DamageFilter,
    ) -> Option<Volume<'a>> {
        let (history, fired_s) = (self.scene.history, self.rewound_s(self.claim.fired_s));
        let body = history.volume_at(other, self.now_s() - ago_s)?;
        filter.can_hurt(&history.in_team_at(other, fired_s)).then_some(body)
    }

    /// Finds where a ray hits its target. A near miss counts as a hit on the nearest point. Either
    /// way, nothing may lie between the origin and that point.
    fn hit_on(
        &self,
        ray: Cast,
        (target, body): (ActorId, &Volume),
        must_show: bool,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Checked<Impact> {
        let sweep_m = self.shooter.settings.sweep_radius_m;
        let surface_hit = match body.hit(&ray).ok_or_else(|| body.nearest_to_ray(&ray)) {
            Ok(surface_hit) => surface_hit,
            Err(Some(near)) if near.distance_m <= sweep_m => near,
            Err(near) => {
                let gap_m = near.map_or(ray.length_m, |near| near.distance_m);
                return Ok(Err(Rejection::Missed { gap_m, sweep_m }));
            }
        };
        let sight = Cast::line(Purpose::Bullet, ray.origin, surface_hit.point);
        let distance_m = sight.length_m;
        let wall = probes.cast_past(sight, ago_s);
        let is_seen = !must_show || self.is_seen_from(surface_hit.point, ago_s, probes)?;
        // Another body blocks the shot only if it is strictly in front. Where two bodies overlap, a
        // hit on either is accepted.
        let body_m = || {
            self.body_in_the_way_m(Cast { length_m: distance_m, ..ray }, target, ago_s)
                .filter(|body_m| *body_m < distance_m)
        };
        Ok(match wall?.map(|wall| wall.distance_m).or_else(body_m) {
            Some(wall_m) => Err(Rejection::Occluded { distance_m, wall_m }),
            None if !is_seen => Err(Rejection::ShooterHidden { distance_m }),
            None => Ok(Impact { distance_m, ..surface_hit.on(target) }),
        })
    }

    /// Finds where a blow along a ray lands. It is measured from the shooter's axis, as a simulated
    /// one is, so that the tolerance of the origin adds nothing to its reach.
    fn blow_on(
        &self,
        ray: Cast,
        (target, body): (ActorId, &Volume),
        mode: &ModeSettings,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Checked<Impact> {
        let (slack_m, striker) = (self.shooter.settings.sweep_radius_m, self.nearest_body());
        let swing = self
            .shooter
            .swing(striker.axis_point_nearest(ray.origin, striker.radius_m), ray.direction);
        let reach_m = mode.range_m + slack_m;
        let Some(hit) = swing.aimed_at(body, mode, slack_m).filter(|it| it.distance_m <= reach_m)
        else {
            let distance_m = body.nearest_to(swing.origin).map_or(0.0, |it| it.distance_m);
            return Ok(Err(Rejection::OutOfReach { distance_m, reach_m }));
        };
        Ok(match swing.stopped_m(hit.point, body, ago_s, probes)? {
            Some(wall_m) => Err(Rejection::Occluded { distance_m: hit.distance_m, wall_m }),
            None => Ok(hit.on(target)),
        })
    }

    /// The distance along a ray at which an actor other than the target would have stopped it.
    /// Those actors are shrunk by the same margin that enlarges the target, so that a graze does
    /// not block.
    fn body_in_the_way_m(&self, ray: Cast, target: ActorId, ago_s: f64) -> Option<f64> {
        let (history, filter, seen_s) = (self.scene.history, self.filter(), self.now_s() - ago_s);
        let narrowed = ray.with_radius(-self.shooter.settings.sweep_radius_m);
        let others = self.scene.everyone.iter().filter(|other| other.id != target);
        let in_the_way = others.filter_map(|other| {
            let trail = history.trail(other.id).filter(|trail| trail.reaches_back_to(seen_s))?;
            let hit = trail.at(seen_s).hit(&narrowed)?;
            self.as_seen(other, ago_s, &filter).map(|_| hit.distance_m)
        });
        in_the_way.reduce(f64::min)
    }
}
