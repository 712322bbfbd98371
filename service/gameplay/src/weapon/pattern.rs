//! The seeded pattern of a round's pellets, and whether claimed pellets have it.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::random::{ActorRng, RandomStream};
use crate::space::{DVec3, heading, right_of};

/// An aim that rises or falls by more than this has no steady right, so its pattern may be turned.
const STEEP_Z: f64 = 0.99;

/// Each step of the fit gains several digits.
const FIT_STEPS: usize = 4;

/// Where the pellets of one round go. They fall evenly on a disc across the aim.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) rng: ActorRng,
    pub(super) shot_id: u64,
}

/// The aim and the spread that best explain some pellets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub(super) aim: DVec3,
    pub(super) spread_deg: f64,
    /// The way that the pattern's right lies, in the plane across the aim.
    roll: DVec2,
}

impl Pattern {
    /// Where a pellet lies in a disc of radius 1: to the right, and up.
    fn offset(self, pellet: u32) -> DVec2 {
        let sample =
            |index| self.rng.sample(RandomStream::Spread, self.shot_id, 2 * pellet + index);
        let (sin, cos) = libm::sincos(TAU * sample(1));
        DVec2::new(cos, sin) * sample(0).sqrt()
    }

    /// The unit vector along which a pellet leaves.
    pub(super) fn direction(self, pellet: u32, aim: DVec3, spread_deg: f64) -> DVec3 {
        if spread_deg == 0.0 {
            return aim;
        }
        off_aim(aim, self.offset(pellet) * libm::tan(spread_deg.to_radians()))
    }

    /// Fits the pattern to its first pellets by least squares, in the plane across the aim. It is free
    /// to turn there, so that the fit also settles for an aim that is straight up or down.
    pub(super) fn fit(self, directions: &[DVec3]) -> Fit {
        let count = directions.len() as f64;
        let offsets: Vec<_> = (0..directions.len() as u32).map(|it| self.offset(it)).collect();
        let middle = offsets.iter().sum::<DVec2>() / count;
        let size: f64 = offsets.iter().map(|it| it.distance_squared(middle)).sum();
        let mut aim = directions.iter().sum::<DVec3>().normalize_or(DVec3::Z);
        let mut scale = DVec2::ZERO;
        for step in 0..=FIT_STEPS {
            let (right, up) = axes(aim);
            let seen = directions
                .iter()
                .map(|it| DVec2::new(it.dot(right), it.dot(up)) / it.dot(aim).max(0.01));
            let turned = seen.clone().zip(&offsets).map(|(seen, offset)| {
                let offset = *offset - middle;
                DVec2::new(offset.dot(seen), offset.perp_dot(seen))
            });
            scale = turned.sum::<DVec2>() / size.max(1e-12);
            if step < FIT_STEPS {
                aim = off_aim(aim, seen.sum::<DVec2>() / count - scale.rotate(middle));
            }
        }
        let roll = if aim.z.abs() > STEEP_Z { scale.normalize_or(DVec2::X) } else { DVec2::X };
        Fit { aim, spread_deg: libm::atan(scale.length()).to_degrees(), roll }
    }

    /// How far the worst of the pellets is from its place, at the fitted aim and this spread.
    pub(super) fn worst_deg(self, directions: &[DVec3], fit: Fit, spread_deg: f64) -> f64 {
        let scale = fit.roll * libm::tan(spread_deg.to_radians());
        let chords = (0..).zip(directions).map(|(pellet, direction)| {
            off_aim(fit.aim, scale.rotate(self.offset(pellet))).distance(*direction)
        });
        2.0 * libm::asin((chords.fold(0.0, f64::max) / 2.0).min(1.0)).to_degrees()
    }
}

/// The direction of a pellet once the aim of its round has turned `from` one unit vector `to` another.
pub fn reaimed(pellet: DVec3, from: DVec3, to: DVec3) -> DVec3 {
    let ((right, up), (new_right, new_up)) = (axes(from), axes(to));
    to * pellet.dot(from) + new_right * pellet.dot(right) + new_up * pellet.dot(up)
}

fn axes(aim: DVec3) -> (DVec3, DVec3) {
    let right = heading(aim).map_or(DVec3::X, right_of);
    (right, right.cross(aim))
}

fn off_aim(aim: DVec3, offset: DVec2) -> DVec3 {
    let (right, up) = axes(aim);
    (aim + right * offset.x + up * offset.y).normalize()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::presence::ActorId;

    #[test]
    fn a_pattern_is_recognised_at_any_aim_and_that_of_another_round_is_not() {
        let (mut random, rng) = (Rng::with_seed(1), ActorRng { seed: 5, actor: ActorId(3) });
        for shot_id in 0..3000 {
            let mut within = || 2.0 * random.f64() - 1.0;
            let flatness = [1.0, 0.1, 0.001, 0.0][shot_id as usize % 4];
            let aim = DVec3::new(within() * flatness, within() * flatness, within()).normalize();
            let (pattern, spread_deg) = (Pattern { rng, shot_id }, 2.0 + 18.0 * within().abs());
            let pellets = 0..random.u32(2..=12);
            let honest: Vec<_> = pellets.map(|it| pattern.direction(it, aim, spread_deg)).collect();
            let fit = pattern.fit(&honest);
            let worst_deg = pattern.worst_deg(&honest, fit, fit.spread_deg);
            assert!(
                worst_deg < 0.01 && (fit.spread_deg - spread_deg).abs() < 0.01,
                "{aim} {fit:?}"
            );

            let new_aim = DVec3::new(aim.z, aim.x, aim.y);
            let wanted = pattern.direction(0, new_aim, spread_deg);
            assert!(reaimed(honest[0], aim, new_aim).distance(wanted) < 1e-9, "{aim}");

            let other = Pattern { rng, shot_id: shot_id + 1 };
            let fit = other.fit(&honest);
            assert!(honest.len() < 6 || other.worst_deg(&honest, fit, fit.spread_deg) > 0.1);
        }
    }
}
