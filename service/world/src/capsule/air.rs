//! One substep of a body that is in the air.

use defilade_gameplay::space::{UP, flat};
use glam::DVec3;

use super::Mover;
use super::footing::{Footing, TOUCH_M};
use super::walls::{MAX_TURNS, Walls};

impl Mover<'_> {
    /// Rises or falls for `dt`. Returns the footing that the body landed on, and whether the fall
    /// has ended. A body that is wedged between steep faces has no footing, but its fall ends
    /// anyway.
    ///
    /// The horizontal and vertical moves are made separately, so that pushing against a steep face
    /// neither climbs it nor slows the fall.
    pub(super) fn move_in_air(&mut self, wanted: DVec3, dt: f64) -> (Option<Footing>, bool) {
        let shift = self.accelerate(wanted, dt);
        let mut walls = Walls::facing(wanted);
        self.move_horizontally(
            shift,
            Footing { level_m: self.feet.z, gradient: DVec3::ZERO },
            &mut walls,
        );
        self.clip_velocity(&walls);

        let gain_m_s = -self.settings.gravity_m_s2 * dt;
        let rise_m = (self.velocity.z + gain_m_s / 2.0) * dt;
        self.velocity.z += gain_m_s;
        let stopped = self.move_vertically(rise_m);
        if rise_m > 0.0 {
            if stopped {
                self.velocity.z = self.velocity.z.min(0.0);
            }
            return (None, false);
        }
        let min_ground_z = self.min_ground_z;
        if stopped || self.lowest_touch().is_some_and(|touch| touch.normal.z >= min_ground_z) {
            self.advance(UP * -TOUCH_M);
            self.velocity.z = 0.0;
            return (self.footing(None), true);
        }
        (None, false)
    }

    /// Moves up or down, sliding along steep faces. Returns whether a walkable face or crease
    /// stopped the move.
    fn move_vertically(&mut self, rise_m: f64) -> bool {
        let (mut walls, mut left) = (Walls::default(), 1.0);
        let mut way = UP * rise_m.signum();
        for _ in 0..MAX_TURNS {
            let Some((share, contact)) = self.advance(way * (rise_m.abs() * left)) else {
                return false;
            };
            left *= 1.0 - share;
            walls.add(contact.normal);
            way = walls.allow(UP * rise_m.signum());
            if flat(way).length() >= way.length() * self.min_ground_z {
                break;
            }
        }
        true
    }
}
