//! A body that stands still needs no move worked out.

use defilade_gameplay::body::{Body, BodySettings, Drive};
use glam::DVec3;

/// A move that left a body as it was. In the same world, it would do so again.
#[derive(Debug)]
pub(super) struct Rest {
    body: Body,
    drive: Drive,
    settings: BodySettings,
    dt: f64,
}

impl Rest {
    /// The move from `body` to `moved`, if it was such a one.
    pub(super) fn after(
        body: &Body,
        moved: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> Option<Box<Self>> {
        is_same(body, moved)
            .then(|| Box::new(Self { body: *body, drive: *drive, settings: settings.clone(), dt }))
    }

    /// Whether this is that move again. The facing plays no part in a move.
    pub(super) fn goes_on(
        &self,
        body: &Body,
        drive: &Drive,
        settings: &BodySettings,
        dt: f64,
    ) -> bool {
        is_same(body, &self.body)
            && bits(drive.velocity) == bits(self.drive.velocity)
            && Drive { facing: self.drive.facing, ..*drive } == self.drive
            && dt == self.dt
            && *settings == self.settings
    }
}

fn is_same(one: &Body, other: &Body) -> bool {
    let vectors = |body: &Body| [body.position, body.velocity, body.launch_velocity].map(bits);
    Body { facing: other.facing, ..*one } == *other && vectors(one) == vectors(other)
}

/// The sign of a zero is a part of the state, and so has to be compared.
fn bits(vector: DVec3) -> [u64; 3] {
    vector.to_array().map(f64::to_bits)
}
