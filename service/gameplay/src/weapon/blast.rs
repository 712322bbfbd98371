//! Whom a blast hurts.

use serde::{Deserialize, Serialize};

use super::event::WeaponEvent;
use super::history::Scene;
use super::id::WeaponId;
use super::settings::CombatSettings;
use crate::presence::{ActorId, DamageFilter, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, UP};

/// A blast starts this far off a surface, so that the surface does not block all of it.
pub(super) const LIFT_M: f64 = 0.02;

/// A blast of a command bursts out of a solid whose top is at most this far above it.
const BARREL_M: f64 = 2.0;

/// An explosion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    /// Where it goes off.
    pub centre: DVec3,
    /// How far it reaches.
    pub radius_m: f64,
    /// In points at the centre.
    pub damage: f64,
    /// What caused it, unless a command did.
    pub weapon: Option<WeaponId>,
    pub(super) filter: DamageFilter,
}

/// Where and when a blast goes off.
#[derive(Clone, Copy)]
pub struct BlastScene<'a> {
    /// The actors.
    pub scene: Scene<'a>,
    /// The present, in session time.
    pub now_s: f64,
    /// What is lower than this does not stop a blast.
    pub step_m: f64,
}

impl Blast {
    /// One that comes from no weapon. It spares whom the blasts of its `instigator` would.
    pub fn new(
        centre: DVec3,
        radius_m: f64,
        damage: f64,
        instigator: Option<(&Presence, &CombatSettings)>,
    ) -> Self {
        let filter = instigator.map_or_else(DamageFilter::of_nobody, |(actor, settings)| {
            actor.damage_filter(settings.friendly_fire).with_self_damage(settings.self_damage)
        });
        Self { centre: centre + UP * LIFT_M, radius_m, damage, weapon: None, filter }
    }

    /// Who caused it.
    pub fn instigator(&self) -> ActorId {
        self.filter.shooter
    }

    /// The events of its going off at `at_s`. An actor is hurt if the blast has a clear line to its
    /// nearest point, its middle or its head. `spared` was hit directly.
    pub fn go_off(
        &self,
        at_s: f64,
        spared: Option<ActorId>,
        BlastScene { scene, now_s, step_m }: BlastScene,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let ago_s = ago_s(at_s, now_s);
        let exposed =
            scene.everyone.iter().filter(|it| Some(it.id) != spared && self.filter.can_blast(it));
        let in_reach = exposed.filter_map(|other| {
            let body = scene.history.volume_at(other, at_s)?;
            let nearest =
                body.nearest_to(self.centre).filter(|it| it.distance_m < self.radius_m)?;
            let [middle, head] = [body.height_m / 2.0, body.height_m - body.radius_m]
                .map(|height_m| body.feet + UP * height_m);
            Some((other.id, nearest.distance_m, [nearest.point, middle, head]))
        });
        let hurts = all_answered(in_reach.map(|(target, distance_m, points)| {
            let raised = self.raised_centre(step_m, ago_s, probes);
            let is_reached = reaches_any(self.centre, points, ago_s, probes)?
                || raised?.map_or(Ok(false), |from| reaches_any(from, points, ago_s, probes))?;
            let amount = self.damage * (1.0 - distance_m / self.radius_m);
            Ok(is_reached.then_some(WeaponEvent::Hurt {
                weapon: self.weapon,
                target,
                amount,
                zone: None,
            }))
        }))?;
        Ok([WeaponEvent::Exploded(self.clone())]
            .into_iter()
            .chain(hurts.into_iter().flatten())
            .collect())
    }

    /// The point over the centre that is just above a step, if the centre is lower than that. For a
    /// blast inside a barrel or the like, it is the top of that.
    fn raised_centre(
        &self,
        step_m: f64,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Result<Option<DVec3>, Pending> {
        let [floor, ceiling] = [-UP, UP].map(|way| {
            probes.cast_past(Cast::ray(Purpose::Bullet, self.centre, way, step_m + LIFT_M), ago_s)
        });
        let down = Cast::ray(Purpose::Bullet, self.centre + UP * BARREL_M, -UP, BARREL_M);
        let lid =
            self.weapon.is_none().then(|| probes.cast_past(down, ago_s)).transpose()?.flatten();
        if let Some((inside, lid)) = ceiling?.zip(lid)
            && inside.started_inside
            && lid.object == inside.object
            && !lid.started_inside
        {
            return Ok(Some(lid.point + UP * LIFT_M));
        }
        let room_m = ceiling?.map_or(f64::INFINITY, |hit| hit.distance_m - LIFT_M);
        let rise_m =
            floor?.filter(|hit| !hit.started_inside).map(|hit| step_m + LIFT_M - hit.distance_m);
        Ok(rise_m.map(|rise_m| self.centre + UP * rise_m.min(room_m).max(0.0)))
    }
}

fn reaches_any(
    from: DVec3,
    points: [DVec3; 3],
    ago_s: f64,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let [one, two, three] =
        points.map(|to| probes.cast_past(Cast::line(Purpose::Bullet, from, to), ago_s));
    Ok([one?, two?, three?].contains(&None))
}

/// How long ago `time_s` was. A difference that is only rounding counts as zero.
pub(super) fn ago_s(time_s: f64, now_s: f64) -> f64 {
    if crate::time::reached(time_s, now_s) { 0.0 } else { now_s - time_s }
}
