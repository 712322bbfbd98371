//! Where a claim may start, and whether its shooter could be seen from what it hit.

use super::claim_check::{Checked, ClaimCheck};
use super::event::Rejection;
use crate::hitbox::Volume;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, heading, right_of};

/// The line from the shooter to a claim's origin starts this far inside the capsule's ends, so that
/// it does not touch the floor or the ceiling.
const AXIS_INSET_M: f64 = 0.02;

/// That line extends this far past the origin. An origin exactly on a wall must be refused, because
/// a ray that starts there may miss that wall.
const ORIGIN_CLEARANCE_M: f64 = 0.01;

/// The shooter counts as this much wider when it is asked whether it could be seen.
const SEEN_MARGIN_M: f64 = 0.1;

impl<'a> ClaimCheck<'a> {
    /// The point beside or over the shooter's cover that the claim starts at, if the shooter has held
    /// its weapon there since it fired.
    pub(super) fn hand_past_cover(&self, is_throw: bool) -> Option<DVec3> {
        let (origin, fired_s) = (self.claim.origin, self.rewound_s(self.claim.fired_s));
        let hands = self.claim_log.hands_past_cover(fired_s, is_throw);
        let nearest = hands.min_by(|a, b| a.distance(origin).total_cmp(&b.distance(origin)));
        nearest.filter(|it| it.distance(origin) <= self.shooter.settings.origin_side_tolerance_m)
    }

    /// Checks that the origin is close to some position that the shooter has had since it fired, or
    /// to its `hand`, with no wall between the two. The walls are taken at the same time as for the
    /// pellets, so that the whole line from the shooter to the target is clear at one moment.
    pub(super) fn check_origin(
        &self,
        aim: DVec3,
        hand: Option<DVec3>,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Checked<()> {
        let origin = self.claim.origin;
        let bodies = self.bodies(|body| (self.excess(body, aim).is_some(), self.gap_m(body)));
        let (distance_m, limit_m) = self.excess(&bodies[0], aim).unwrap_or_default();
        let near = bodies.iter().filter(|body| hand.is_none() && self.excess(body, aim).is_none());
        let mut outcome = Ok(Err(Rejection::OriginTooFar { distance_m, limit_m }));
        for from in near.map(|body| body.axis_point_nearest(origin, AXIS_INSET_M)).chain(hand) {
            let line = Cast::line(Purpose::Bullet, from, origin);
            let beyond = Cast { length_m: line.length_m + ORIGIN_CLEARANCE_M, ..line };
            match probes.cast_past(beyond, ago_s) {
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

    /// For a pellet without a target: checks that the shooter could be seen from where its ray ends.
    pub(super) fn check_shown_along(
        &self,
        ray: Cast,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Checked<()> {
        // A clear barrel that leads back to the body shows it to the whole line of fire.
        let lead_m = self.shooter.settings.origin_tolerance_m;
        let barrel = Cast::ray(Purpose::Bullet, ray.origin, -ray.direction, lead_m);
        let bodies = self.bodies(|body| body.nearest_to_ray(&barrel).map(|it| it.distance_m));
        if bodies.iter().any(|body| self.gap_m(body) <= SEEN_MARGIN_M) {
            return Ok(Ok(()));
        }
        if let Some(near) = bodies[0].hit(&barrel.with_radius(SEEN_MARGIN_M))
            && probes.cast_past(Cast { length_m: near.distance_m, ..barrel }, ago_s)?.is_none()
        {
            return Ok(Ok(()));
        }
        let wall = probes.cast_past(ray, ago_s)?;
        let distance_m =
            wall.map_or(ray.length_m, |it| (it.distance_m - ORIGIN_CLEARANCE_M).max(0.0));
        let is_seen = self.is_seen_from(ray.at(distance_m), ago_s, probes)?;
        Ok(if is_seen { Ok(()) } else { Err(Rejection::ShooterHidden { distance_m }) })
    }

    /// Whether any of the shooter, at some moment since it fired, could be seen from `point`. The
    /// caller has found the line from the origin to that point clear.
    pub(super) fn is_seen_from(
        &self,
        point: DVec3,
        ago_s: f64,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let origin = self.claim.origin;
        let gap_m = |body: &Volume| body.nearest_to(origin).map_or(f64::MAX, |it| it.distance_m);
        let bodies = self.bodies(gap_m);
        if gap_m(&bodies[0]) <= SEEN_MARGIN_M {
            return Ok(true);
        }
        let line = Cast::line(Purpose::Bullet, point, origin);
        let back = Cast {
            length_m: line.length_m + 2.0 * self.shooter.settings.origin_tolerance_m,
            ..line
        };
        let mut is_seen = Ok(false);
        for outermost in bodies.iter().flat_map(|body| outline(body, &back)) {
            match probes.cast_past(Cast::line(Purpose::Bullet, point, outermost), ago_s) {
                Ok(None) => return Ok(true),
                Ok(Some(_)) => {}
                Err(pending) => is_seen = Err(pending),
            }
        }
        is_seen
    }

    /// The shooter at the moment since it fired at which it was nearest to the origin.
    pub(super) fn nearest_body(&self) -> Volume<'a> {
        self.bodies(|body| self.gap_m(body))[0]
    }

    /// The shooter at the moment since it fired that has the least `misfit`, then as it was when it
    /// fired and as it is now.
    fn bodies<T: PartialOrd>(&self, misfit: impl Fn(&Volume) -> T) -> Vec<Volume<'a>> {
        let (me, now_s) = (self.shooter.presence, self.now_s());
        let (trail, fired_s) =
            (self.scene.history.trail(me.id), self.rewound_s(self.claim.fired_s));
        let body_at = |time_s| trail.map_or(me.volume(), |trail| trail.at(time_s));
        let since = trail.into_iter().flat_map(|trail| trail.times_after(fired_s));
        let all = [fired_s].into_iter().chain(since).chain([now_s]).map(body_at);
        let all = all.map(|body| (misfit(&body), body));
        let best = all.reduce(|best, it| if it.0 < best.0 { it } else { best }).map(|it| it.1);
        let mut bodies: Vec<_> = best.into_iter().chain([fired_s, now_s].map(body_at)).collect();
        bodies.dedup();
        bodies
    }

    /// How far the origin is from a capsule.
    fn gap_m(&self, body: &Volume) -> f64 {
        let origin = self.claim.origin;
        origin.distance(body.axis_point_nearest(origin, body.radius_m)) - body.radius_m
    }

    /// The distance and the limit by which the origin is too far from a body, if it is. A barrel may
    /// lead the body, but it points away from it.
    fn excess(&self, body: &Volume, aim: DVec3) -> Option<(f64, f64)> {
        let settings = self.shooter.settings;
        let (lead_m, side_m) = (settings.origin_tolerance_m, settings.origin_side_tolerance_m);
        let barrel = Cast::ray(Purpose::Bullet, self.claim.origin, -aim, lead_m);
        let aside_m = Volume { boxes: None, ..*body }.nearest_to_ray(&barrel)?.distance_m;
        [(self.gap_m(body), lead_m.max(side_m)), (aside_m, side_m)]
            .into_iter()
            .find(|it| it.0 > it.1)
    }
}

/// The points of a widened body that are likeliest to show to one who looks along `sight`: the one
/// nearest to that line, its top, and its two sides. None is on its front, which may be in a wall.
fn outline(body: &Volume, sight: &Cast) -> Vec<DVec3> {
    let on_line = |point: DVec3| {
        sight.at((point - sight.origin).dot(sight.direction).clamp(0.0, sight.length_m))
    };
    let nearest = body
        .nearest_to_ray(sight)
        .map(|it| it.point.move_towards(on_line(it.point), SEEN_MARGIN_M));
    let aside =
        heading(sight.direction).map_or(DVec3::X, right_of) * (body.radius_m + SEEN_MARGIN_M);
    let beyond = [body.feet + UP * body.height_m * 2.0].into_iter().chain(
        [aside, -aside]
            .map(|it| body.axis_point_nearest(on_line(body.feet), body.radius_m) + it * 2.0),
    );
    let widened = beyond.filter_map(|point| body.nearest_to(point));
    nearest.into_iter().chain(widened.map(|it| it.point + it.normal * SEEN_MARGIN_M)).collect()
}
