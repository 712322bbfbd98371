//! Firing simulated rounds: aiming from the muzzle, and tracing the pellets.

use super::arsenal::Arsenal;
use super::cadence::Volley;
use super::claim::Pellet;
use super::event::WeaponEvent;
use super::hit::HitSource;
use super::pattern::Pattern;
use super::projectile::Projectile;
use super::round::{Impact, Line, Round, Struck};
use super::settings::{CombatSettings, FireType, ModeSettings, WeaponSlot};
use crate::input::{Camera, Input, View};
use crate::presence::{Crowd, DamageFilter, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::random::ActorRng;
use crate::sense::Face;
use crate::space::{DVec3, flat};
use crate::time::TimeSpan;

/// The camera looks this much further than the weapon reaches, since it is not at the muzzle.
const CAMERA_SLACK_M: f64 = 5.0;

/// A line that runs nearly along the shooter's wall has passed the shooter's cover by this distance.
const FURTHEST_OWN_COVER_M: f64 = 5.0;

/// An actor with weapons, after the tick's movement.
#[derive(Clone, Copy)]
pub struct Shooter<'a> {
    /// Who it is.
    pub presence: &'a Presence,
    /// Its triggers and its view.
    pub input: &'a Input,
    /// The ray under its crosshair.
    pub camera: Camera,
    /// Its eyes.
    pub eyes: DVec3,
    /// The point of its axis at the muzzle's height.
    pub shoulder: DVec3,
    /// The muzzle, if the engine or cover has put it elsewhere than at the shoulder.
    pub muzzle: Option<DVec3>,
    /// Where a throw leaves, if it goes over or round the shooter's cover.
    pub past_cover: Option<DVec3>,
    /// The level of its eyes when it stands.
    pub standing_eyes_z: f64,
    /// The wall that it is at, if it is in cover.
    pub cover: Option<OwnCover>,
    /// How much wider its spread is whenever it fires blind.
    pub blind_fire_spread_deg: f64,
    /// It aims, and is permitted to.
    pub aiming: bool,
    /// It is permitted to fire.
    pub may_fire: bool,
    /// It is permitted to aim a throw.
    pub may_aim_throw: bool,
    /// It is permitted to throw.
    pub may_throw: bool,
    /// It is permitted to strike.
    pub may_melee: bool,
    /// It is permitted to reload.
    pub may_reload: bool,
    /// The game is paused, or the actor is in a menu that stops its play.
    pub paused: bool,
    /// How its shots count.
    pub settings: &'a CombatSettings,
    /// The kinds of weapon.
    pub arsenal: &'a Arsenal,
    /// Its random numbers.
    pub rng: ActorRng,
    /// The span of session time that its weapons play in this tick.
    pub span: TimeSpan,
}

/// The wall that a shooter is in cover at.
#[derive(Clone, Copy, Debug)]
pub struct OwnCover {
    /// Its plane.
    pub face: Face,
    /// How far behind that plane things still count as this cover.
    pub depth_m: f64,
    /// How much wider the spread is, if the shooter fires blind.
    pub blind_spread_deg: Option<f64>,
}

impl OwnCover {
    /// How far a line goes until it is `depth_m` behind the face, if it heads that way.
    fn reached_m(&self, origin: DVec3, direction: DVec3, depth_m: f64) -> Option<f64> {
        let closing = direction.dot(-self.face.normal);
        let distance_m = (self.face.clearance_m(origin) + depth_m) / closing;
        (closing > 0.0).then(|| distance_m.clamp(0.0, FURTHEST_OWN_COVER_M))
    }
}

impl Shooter<'_> {
    pub(super) fn damage_filter(&self) -> DamageFilter {
        let settings = self.settings;
        self.presence.damage_filter(settings.friendly_fire).with_self_damage(settings.self_damage)
    }

    pub(super) fn speed_m_s(&self) -> f64 {
        flat(self.presence.body.velocity).length()
    }

    /// How much blind fire adds to the spread now.
    pub(super) fn blind_spread_deg(&self) -> f64 {
        self.cover.and_then(|cover| cover.blind_spread_deg).unwrap_or(0.0)
    }

    /// Launches one pellet of a round whose origin refers to the level as it was at `placed_s`.
    pub(super) fn launch(
        &self,
        round: &Round,
        placed_s: f64,
        pellet: u32,
        direction: DVec3,
        filter: DamageFilter,
    ) -> Projectile {
        let mode = self.arsenal.mode(round.mode);
        let cover = self.cover.filter(|_| mode.projectile_radius_m > 0.0);
        Projectile {
            own_cover_m: cover
                .and_then(|it| it.reached_m(round.line.origin, direction, it.depth_m)),
            ..Projectile::new(round, placed_s, pellet, direction, mode, filter)
        }
    }

    /// The muzzle, pointed as the camera is.
    pub fn line(&self) -> Line {
        Line { origin: self.muzzle.unwrap_or(self.shoulder), direction: self.camera.forward }
    }

    /// The ray under the crosshair, from the shooter on. In blind fire it starts behind the
    /// shooter's cover, which the camera may be looking straight at.
    pub(super) fn crosshair(&self, purpose: Purpose, mode: &ModeSettings) -> Cast {
        let (origin, forward) = (self.camera.beyond(&self.presence.body), self.camera.forward);
        let blind = self.cover.filter(|cover| cover.blind_spread_deg.is_some());
        let skipped_m = blind.and_then(|cover| cover.reached_m(origin, forward, cover.depth_m));
        Cast::ray(
            purpose,
            origin + forward * skipped_m.unwrap_or(0.0),
            forward,
            mode.range_m + CAMERA_SLACK_M,
        )
    }

    /// Fires all rounds of a volley, and returns their events.
    pub(super) fn fire(
        &self,
        volley: &mut Volley,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let shooter = if volley.slot == WeaponSlot::Throw { &self.throwing() } else { self };
        shooter.fire_as_posed(volley, everyone, probes)
    }

    fn fire_as_posed(
        &self,
        volley: &mut Volley,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let (id, mode, kind, filter) = (volley.id, volley.mode, volley.kind, self.damage_filter());
        let line = match mode.fire_type {
            FireType::Melee => Line { origin: self.shoulder, direction: self.camera.forward },
            _ => self.aim(mode, &filter, everyone, probes)?,
        };
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for due in volley {
            let spread_deg = kind.spread.cone_deg(mode, self.speed_m_s(), due.heat, self.aiming)
                + self.blind_spread_deg();
            let round = Round {
                shot_id: due.shot_id,
                mode: id,
                time_s: due.time_s,
                line,
                spread_deg,
                rewind_s: 0.0,
            };
            events.push(WeaponEvent::Fired(round));
            let pattern = Pattern { rng: self.rng, shot_id: round.shot_id };
            for pellet in 0..mode.pellets {
                let direction = pattern.direction(pellet, line.direction, spread_deg);
                let impact: Result<Option<Impact>, Pending> = match mode.fire_type {
                    FireType::Projectile => {
                        let projectile =
                            self.launch(&round, self.span.end_s, pellet, direction, filter.clone());
                        events.push(WeaponEvent::Launched(projectile));
                        continue;
                    }
                    FireType::Melee => self.strike(mode, everyone, probes),
                    FireType::Hitscan => {
                        let ray = Cast::ray(Purpose::Bullet, line.origin, direction, mode.range_m);
                        probes.cast(ray).map(|wall| filter.first_on(ray, wall, everyone))
                    }
                };
                // After a pending pellet the others are still cast, so that they share a round.
                answered = answered.and(impact.map(drop));
                if let Ok(Some(impact)) = impact {
                    let source = HitSource { mode: id, shot_id: round.shot_id, predicted: false };
                    impact.report(source, self.arsenal, &mut |event| events.push(event));
                }
            }
        }
        answered.map(|()| events)
    }

    /// Where the pellets of a round that it has just fired went, and whom each hit.
    pub(crate) fn pellets_of(
        &self,
        round: &Round,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Vec<Pellet>, Pending> {
        let (mode, filter) = (self.arsenal.mode(round.mode), self.damage_filter());
        let pattern = Pattern { rng: self.rng, shot_id: round.shot_id };
        let pellets = (0..mode.pellets).map(|pellet| {
            let direction = pattern.direction(pellet, round.line.direction, round.spread_deg);
            let ray = Cast::ray(Purpose::Bullet, round.line.origin, direction, mode.range_m);
            let impact = match mode.fire_type {
                FireType::Projectile => None,
                FireType::Melee => self.strike(mode, everyone, probes)?,
                FireType::Hitscan => filter.first_on(ray, probes.cast(ray)?, everyone),
            };
            let target = impact.and_then(|impact| match impact.struck {
                Struck::Actor(actor, _) => Some(actor),
                Struck::Level(_) => None,
            });
            Ok(Pellet { direction, target })
        });
        pellets.collect()
    }

    /// The line from the muzzle to what the camera aims at.
    pub(super) fn aim(
        &self,
        mode: &ModeSettings,
        filter: &DamageFilter,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Line, Pending> {
        let barrel = self.muzzle.map(|muzzle| Cast::line(Purpose::Bullet, self.shoulder, muzzle));
        let obstruction = barrel.map(|barrel| probes.cast(barrel));
        let aim_point = match self.input.view {
            View::Cursor(point) => point,
            _ => {
                let crosshair = self.crosshair(Purpose::Bullet, mode);
                let is_blind = self.cover.is_some_and(|cover| cover.blind_spread_deg.is_some());
                let wall = probes.cast(crosshair)?.filter(|hit| !(is_blind && hit.started_inside));
                let seen = filter.first_on(crosshair, wall, everyone);
                crosshair.at(seen.map_or(crosshair.length_m, |seen| seen.distance_m))
            }
        };
        // If the barrel pokes through a wall, the shot goes into that wall and does not start
        // behind it.
        if let (Some(barrel), Some(_)) = (barrel, obstruction.transpose()?.flatten()) {
            return Ok(Line { origin: barrel.origin, direction: barrel.direction });
        }
        let Line { origin, direction: forward } = self.line();
        let is_ahead =
            |way: &DVec3| matches!(self.input.view, View::Cursor(_)) || way.dot(forward) > 0.0;
        let way = (aim_point - origin).try_normalize().filter(is_ahead);
        Ok(Line { origin, direction: way.unwrap_or(forward) })
    }
}
