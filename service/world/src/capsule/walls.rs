//! Clips a motion against the surfaces that it has hit.

use glam::DVec3;

use super::Mover;
use super::bodies::first_in_the_way;
use crate::piece::Contact;

/// The most surfaces that one slide follows. It stops at the next.
pub(super) const MAX_TURNS: usize = 8;

/// A motion is stopped completely if clipping leaves less than this fraction of it.
const MIN_SHARE: f64 = 1e-4;

/// The unit normals of the surfaces in the way.
#[derive(Clone, Copy, Default)]
pub(super) struct Walls {
    normals: [DVec3; MAX_TURNS],
    len: usize,
    /// Where the body is trying to go, if it walks.
    aim: DVec3,
    /// The body is walking into a corner. Sliding further would overshoot the corner and oscillate
    /// forever.
    cornered: bool,
}

impl Walls {
    /// No walls yet, for a body that tries to go along `aim`.
    pub(super) fn facing(aim: DVec3) -> Self {
        Self { aim, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn add(&mut self, normal: DVec3) {
        let known = self.normals[..self.len].iter().any(|other| other.abs_diff_eq(normal, 1e-9));
        if !known && self.len < MAX_TURNS {
            self.normals[self.len] = normal;
            self.len += 1;
            self.cornered =
                self.len > 1 && self.aim != DVec3::ZERO && self.allow(self.aim) == DVec3::ZERO;
        }
    }

    /// The motion nearest to `motion` that enters no wall: itself, its part along one wall, its
    /// part along the crease of two, or none.
    pub(super) fn allow(&self, motion: DVec3) -> DVec3 {
        if self.cornered {
            return DVec3::ZERO;
        }
        let normals = &self.normals[..self.len];
        let length = motion.length();
        let is_free = |way: &DVec3| normals.iter().all(|normal| normal.dot(*way) >= -1e-9 * length);
        if is_free(&motion) {
            return motion;
        }
        let along_walls = normals.iter().map(|normal| motion.reject_from_normalized(*normal));
        let along_creases = normals.iter().enumerate().flat_map(|(index, a)| {
            let creases = normals[..index].iter().filter_map(|b| a.cross(*b).try_normalize());
            creases.map(|crease| motion.project_onto_normalized(crease))
        });
        along_walls
            .chain(along_creases)
            .filter(|way| is_free(way) && way.length() > MIN_SHARE * length)
            .max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
            .unwrap_or_default()
    }
}

impl Mover<'_> {
    /// Moves by `shift` or until stopped. If stopped, returns the share covered and the contact.
    pub(super) fn advance(&mut self, shift: DVec3) -> Option<(f64, Contact)> {
        let stop = self.nearby.sweep(self.capsule(), shift);
        let stop = match first_in_the_way(self.others, self.capsule(), shift) {
            Some(body) if stop.is_none_or(|(share, _)| body.0 < share) => Some(body),
            _ => stop,
        };
        self.feet += shift * stop.map_or(1.0, |(share, _)| share);
        stop
    }

    /// Moves by `shift`, sliding along any obstacles. Returns the surfaces that it hit.
    pub(super) fn slide(&mut self, mut shift: DVec3) -> Walls {
        let mut walls = Walls::default();
        for _ in 0..MAX_TURNS {
            let Some((share, contact)) = self.advance(walls.allow(shift)) else { break };
            shift *= 1.0 - share;
            walls.add(contact.normal);
        }
        walls
    }
}
