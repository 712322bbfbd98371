//! What moving shapes do to a body: carry it, and push it.

use std::collections::BTreeMap;

use defilade_gameplay::body::Body;
use glam::DVec3;

use super::Mover;
use super::footing::TOUCH_M;
use super::nearby::first_stop;
use crate::object::Object;

impl<'a> Mover<'a> {
    /// Moves the body with the shape that it stands on, and out of the way of the others that moved
    /// in this tick.
    pub(super) fn follow_moving_shapes(&mut self, body: &Body) {
        let start = self.feet;
        let carrier = if body.grounded { self.carrier() } else { None };
        // The shapes that moved are already at their new poses, so they must not block the body on
        // its way there.
        self.nearby.skip_moved = true;
        if let Some(carrier) = carrier {
            self.slide(self.shift_with(carrier, start));
        }
        let world = self.world;
        for object in world.moved().filter(|object| Some(object.id) != carrier.map(|c| c.id)) {
            self.push_away_from(object, start);
        }
        self.nearby.skip_moved = false;
    }

    /// The velocity of what the body stands on.
    pub(super) fn ground_velocity(&mut self) -> DVec3 {
        let touches = self.nearby.contacts(self.capsule(), TOUCH_M);
        let lowest = touches.max_by(|a, b| a.1.normal.z.total_cmp(&b.1.normal.z));
        lowest.map_or(DVec3::ZERO, |(object, touch)| object.velocity_at(touch.point))
    }

    /// The moving object that the body stood on before the tick, unless fixed ground holds it.
    fn carrier(&mut self) -> Option<&'a Object> {
        let capsule = self.capsule();
        let bounds = capsule.bounds().grown(DVec3::splat(TOUCH_M));
        let fixed =
            self.nearby.contacts(capsule, TOUCH_M).filter(|(object, _)| object.motion.is_none());
        let fixed_z = fixed.map(|(_, touch)| touch.normal.z).fold(TOUCH_M, f64::max);
        let (mut carrier, mut best_z) = (None, fixed_z - 1e-9);
        for object in self.world.moved() {
            let Some(motion) = &object.motion else { continue };
            object.for_each_piece(&motion.from_placement, bounds, |_, piece| {
                let touch = piece.contact(capsule);
                if touch.gap_m < TOUCH_M && touch.normal.z > best_z {
                    (carrier, best_z) = (Some(object), touch.normal.z);
                }
            });
        }
        carrier
    }

    /// Pushes the body out of the path of a moving object. The body is swept in the object's frame,
    /// so even a fast, thin object cannot pass through it.
    fn push_away_from(&mut self, object: &Object, start: DVec3) {
        let seen_from = start + self.shift_with(object, start);
        let (capsule, shift) = (self.capsule().moved(seen_from - self.feet), self.feet - seen_from);
        let mut pieces = BTreeMap::new();
        object.for_each_piece(&object.placement, capsule.bounds().swept(shift), |number, piece| {
            pieces.insert(number, (piece, piece.contact(capsule)));
        });
        if let Some((share, contact)) = first_stop(pieces.into_values(), capsule, shift) {
            self.slide(-shift.project_onto_normalized(contact.normal) * (1.0 - share));
        }
    }

    /// How far `object` would have taken the centre of the round foot of a body at `feet`.
    fn shift_with(&self, object: &Object, feet: DVec3) -> DVec3 {
        let center = feet + DVec3::Z * self.radius_m;
        let carried =
            object.motion.as_ref().map(|motion| motion.from.carry(center, &object.shape.pose));
        carried.unwrap_or(center) - center
    }
}
