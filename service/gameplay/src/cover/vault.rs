//! Vaulting over low cover.

use serde::{Deserialize, Serialize};

use super::reason::{Reason, figures};
use super::sense::floor_below;
use super::situation::{CoverResult, Situation};
use super::wall::Wall;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::saved;
use crate::space::{DVec3, UP};

/// The spacing of the rays that look for the far side of the cover.
const SAMPLE_SPACING_M: f64 = 0.1;

/// Those rays are offset by this much from round distances. Walls often end exactly there, and an
/// engine's ray can hit an edge that it misses by a centimetre.
const GRAZE_M: f64 = 0.012;

/// The room left between the capsule and the cover, above it and behind it.
const CLEARANCE_M: f64 = 0.05;

/// How long a vault takes, and after how long one that has not landed is given up.
const CROSSING_S: f64 = 0.9;
const LONGEST_S: f64 = 1.5;

/// A leg of the crossing is done this near to its end.
const REACHED_M: f64 = 0.02;

/// A vault: up, across, and down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Vault {
    /// The near edge of the wall's top.
    pub(super) top: DVec3,
    /// The horizontal direction of the crossing.
    pub(super) heading: DVec3,
    /// The ends of the three legs.
    way: [DVec3; 3],
    #[serde(deserialize_with = "saved::index::<3, _, _>")]
    leg: usize,
    #[serde(deserialize_with = "saved::amount")]
    speed_m_s: f64,
    elapsed_s: f64,
    /// The wall's velocity, so that a vault on a moving train ends on the train.
    velocity: DVec3,
}

/// How far a vault has come.
#[derive(PartialEq)]
pub(super) enum VaultProgress {
    Crossing,
    /// The body has landed, or the vault has timed out.
    Ended,
}

impl Vault {
    pub(super) fn plan(wall: &Wall, now: &Situation, probes: &mut dyn Probes) -> CoverResult<Self> {
        if !wall.height.low {
            return Ok(Err(Reason::TooHigh(figures(wall.height.top_m, now.high_cover_m()))));
        }
        if !now.allowed.vault {
            return Ok(Err(Reason::NotPermitted));
        }
        let (feet, heading) = (now.body.position, -wall.face.normal);
        let top = wall.face.across_from(feet + UP * wall.height.top_m);
        let (depth_m, crest_m) = measure_depth(top, heading, now, probes)?;
        let radius_m = now.body.capsule.radius_m;
        let beyond =
            (top + heading * (depth_m + radius_m + CLEARANCE_M)).with_z(crest_m + CLEARANCE_M);
        let above = feet.with_z(beyond.z);

        let drop_m = beyond.z - feet.z + now.settings.vault_max_drop_m;
        let floor = floor_below(beyond + UP * 0.1, drop_m + 0.1, probes);
        let passes = [(feet + UP * now.body_settings.step_height_m, above), (above, beyond)]
            .map(|(from, to)| has_room(from, to, now, probes));
        for has_room in passes {
            if !has_room? {
                return Ok(Err(Reason::NoRoomToPass));
            }
        }
        let Some(landing) = floor? else { return Ok(Err(Reason::NoRoomToLand)) };
        // Leave out the last part of the descent, where a sloping floor would touch the capsule.
        let nearly_down = landing.with_z((landing.z + radius_m / 2.0).min(beyond.z));
        if !has_room(beyond, nearly_down, now, probes)? {
            return Ok(Err(Reason::NoRoomToLand));
        }
        let length_m = feet.distance(above) + above.distance(beyond) + beyond.distance(landing);
        Ok(Ok(Self {
            top,
            heading,
            way: [above, beyond, landing],
            leg: 0,
            speed_m_s: length_m / CROSSING_S,
            elapsed_s: 0.0,
            velocity: wall.face.velocity,
        }))
    }

    pub(super) fn landing(&self) -> DVec3 {
        self.way[2]
    }

    /// Plays one tick of the vault.
    pub(super) fn advance(&mut self, now: &Situation) -> VaultProgress {
        self.elapsed_s += now.dt;
        self.way = self.way.map(|point| point + self.velocity * now.dt);
        let position = now.body.position;
        // An engine may play its own vault animation, and report the body again only at the
        // landing.
        let is_across = (position - self.landing()).dot(self.heading) > -REACHED_M;
        if is_across {
            self.leg = 2;
        } else if position.z > self.way[0].z - REACHED_M {
            self.leg = self.leg.max(1);
        }
        let has_landed =
            is_across && (now.body.grounded || position.z < self.landing().z + REACHED_M);
        if !has_landed && self.elapsed_s < LONGEST_S {
            VaultProgress::Crossing
        } else {
            VaultProgress::Ended
        }
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let way = self.way[self.leg] - now.body.position;
        (way / now.dt).clamp_length_max(self.speed_m_s) + self.velocity
    }
}

/// How deep the cover is, and the height of its highest point. Cover that is too deep to clear
/// counts as having no depth, so that the vault lands on top.
fn measure_depth(
    top: DVec3,
    heading: DVec3,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<(f64, f64), Pending> {
    let step_m = now.body_settings.step_height_m;
    let count = (now.settings.vault_max_depth_m / SAMPLE_SPACING_M).ceil() as u32;
    let samples = (1..=count).map(|sample| {
        let depth_m = f64::from(sample) * SAMPLE_SPACING_M + GRAZE_M;
        let origin = top + heading * depth_m + UP * step_m;
        (depth_m, Cast::ray(Purpose::Cover, origin, -UP, 2.0 * step_m))
    });
    samples.clone().for_each(|(_, ray)| probes.ask_ahead(ray));
    let mut crest_m = top.z;
    for (depth_m, ray) in samples {
        match probes.cast(ray)? {
            None => return Ok((depth_m, crest_m)),
            Some(hit) if hit.started_inside => break,
            Some(hit) => crest_m = crest_m.max(hit.point.z),
        }
    }
    Ok((0.0, crest_m))
}

/// Whether a crouched body can go straight from one place of its feet to another.
fn has_room(
    from: DVec3,
    to: DVec3,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let capsule = now.body.capsule;
    let (lowest_m, highest_m) =
        (capsule.radius_m, capsule.height_m(Posture::Crouched) - capsule.radius_m);
    let spheres = [lowest_m, f64::midpoint(lowest_m, highest_m), highest_m].map(|height_m| {
        let lift = UP * height_m;
        Cast::line(Purpose::Cover, from + lift, to + lift).with_radius(0.9 * capsule.radius_m)
    });
    Ok(probes.cast_all(spheres)?.iter().all(Option::is_none))
}
