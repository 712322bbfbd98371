//! Blows: whom one reaches, for simulated and claimed ones alike.

use super::round::Impact;
use super::settings::ModeSettings;
use super::shot::Shooter;
use crate::hitbox::{SurfaceHit, Volume, Zone};
use crate::presence::Presence;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, UP, flat, heading, yaw_between_deg};

/// A blow is tried on this many of the nearest in its arc, which bounds its casts.
const MOST_TRIED: usize = 4;

/// Where a blow comes from, and where it goes.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub(super) origin: DVec3,
    /// A horizontal unit vector.
    pub(super) heading: DVec3,
    /// The level to which the arm can be raised, to reach over low cover.
    pub(super) overhead_z: f64,
}

impl Swing {
    /// The nearest point of a body, if that is within the arc. `slack_m` widens the body.
    pub(super) fn aimed_at(
        &self,
        body: &Volume,
        mode: &ModeSettings,
        slack_m: f64,
    ) -> Option<SurfaceHit> {
        let way = flat(body.feet - self.origin);
        let slack_deg = libm::atan2(slack_m, way.length()).to_degrees();
        let off_deg = heading(way).map_or(0.0, |way| yaw_between_deg(self.heading, way).abs());
        // The point is at the height of the shoulder, wherever the striker looks, so it is no headshot.
        let hit = SurfaceHit { zone: Zone::Body, ..body.nearest_to(self.origin)? };
        Some(hit).filter(|_| off_deg <= mode.arc_deg / 2.0 + slack_deg + 1e-9)
    }

    /// How far off a wall stops the blow, if one does. A blow that cannot go straight to `point` goes
    /// up, across and down on the head.
    pub(super) fn stopped_m(
        &self,
        point: DVec3,
        body: &Volume,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Result<Option<f64>, Pending> {
        let head = body.feet + UP * (body.height_m - body.radius_m);
        let [raised, above] =
            [self.origin, head].map(|it| it.with_z(self.overhead_z.max(self.origin.z)));
        let legs = [(self.origin, point), (self.origin, raised), (raised, above), (above, head)];
        let [straight, up, across, down] =
            legs.map(|(from, to)| probes.cast_past(Cast::line(Purpose::Bullet, from, to), ago_s));
        let goes_over = [up?, across?, down?] == [None; 3];
        Ok(straight?.filter(|_| !goes_over).map(|wall| wall.distance_m))
    }
}

impl Shooter<'_> {
    /// A blow from `origin`, in a direction.
    pub(super) fn swing(&self, origin: DVec3, direction: DVec3) -> Swing {
        let heading = heading(direction).unwrap_or(self.camera.heading);
        Swing { origin, heading, overhead_z: self.standing_eyes_z }
    }

    /// What a blow hits: the nearest whom it can hurt, or else the level under the crosshair.
    pub(super) fn strike(
        &self,
        mode: &ModeSettings,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Option<Impact>, Pending> {
        let (swing, filter) =
            (self.swing(self.shoulder, self.camera.heading), self.damage_filter());
        let others = everyone.iter().filter(|other| filter.can_hurt(other));
        let aimed = others.filter_map(|it| Some((it, swing.aimed_at(&it.volume(), mode, 0.0)?)));
        let mut near: Vec<_> = aimed.filter(|(_, hit)| hit.distance_m <= mode.range_m).collect();
        near.sort_by(|a, b| a.1.distance_m.total_cmp(&b.1.distance_m));
        let ahead = Cast::ray(Purpose::Bullet, self.shoulder, self.camera.forward, mode.range_m);
        let wall = probes.cast(ahead);
        let reached = all_answered(near.into_iter().take(MOST_TRIED).map(|(other, hit)| {
            let stopped_m = swing.stopped_m(hit.point, &other.volume(), 0.0, probes)?;
            Ok(stopped_m.is_none().then(|| hit.on(other.id)))
        }))?;
        let on_wall = wall?.map(|wall| Impact::on_wall(&ahead, wall));
        Ok(reached.into_iter().flatten().next().or(on_wall))
    }
}
