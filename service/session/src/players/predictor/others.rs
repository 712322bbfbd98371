//! The other actors, as a prediction meets them.

use defilade_gameplay::presence::Presence;
use defilade_gameplay::space::DVec3;

/// They are taken to keep their course for at most this long.
const LONGEST_GUESS_S: f64 = 0.5;

#[derive(Default)]
pub(super) struct Others {
    /// As the player sees them, in the order of their handles. Its shots meet these.
    pub(super) seen: Vec<Presence>,
    /// The moment that the player sees.
    pub(super) seen_s: f64,
    /// As the latest update has them, which is less far in the past, and the time of that.
    pub(super) latest: Vec<Presence>,
    pub(super) latest_s: f64,
}

impl Others {
    /// Where they are likely to be at `now_s`. The service rewinds shots and not bodies, so these are
    /// what stops `me`.
    pub(super) fn guess(&self, me: &Presence, now_s: f64) -> Vec<Presence> {
        let ahead_s = (now_s - self.latest_s).clamp(0.0, LONGEST_GUESS_S);
        let moved = self.latest.iter().map(|other| {
            let (way, length_m) =
                (other.body.velocity.with_z(0.0) * ahead_s).normalize_and_length();
            let mut other = other.clone();
            if length_m > 0.0 {
                other.body.position += way * length_m.min(free_way_m(&other, way, me));
            }
            other
        });
        moved.collect()
    }
}

/// How far `other` can go along a level `way` before it meets `me`.
fn free_way_m(other: &Presence, way: DVec3, me: &Presence) -> f64 {
    let to_me = (me.body.position - other.body.position).with_z(0.0);
    let (along_m, reach_m) =
        (to_me.dot(way), me.body.capsule.radius_m + other.body.capsule.radius_m);
    let depth_squared = reach_m * reach_m - (to_me.length_squared() - along_m * along_m);
    match along_m > 0.0 && depth_squared > 0.0 {
        true => (along_m - depth_squared.sqrt()).max(0.0),
        false => f64::INFINITY,
    }
}
