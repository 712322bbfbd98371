//! The marker: the cover that the button would take.
//!
//! The button's search takes some seventy casts, in several rounds. So in most ticks the marker only
//! glances along the same lines, and keeps the last verdict while they meet the same walls.

use serde::{Deserialize, Serialize};

use super::approach::Approach;
use super::kind::CoverKind;
use super::situation::Situation;
use super::target::{Direction, is_own_cover};
use crate::probe::{Pending, Probes};
use crate::sense::Face;
use crate::space::{DVec3, flat};
use crate::time::reached;

/// How long a verdict holds while the lines rest, and while they sweep along the same planes.
const RESTING_S: f64 = 0.25;
const SWEEPING_S: f64 = 0.1;

/// A spot this near to a plane lies in it.
const IN_PLANE_M: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Marker {
    /// What each line met when the verdict was reached, in the order of [`Direction::ALL`].
    spots: [Option<Spot>; 4],
    age_s: f64,
    /// The cover, at the point to mark, and the line that found it.
    shown: Option<(Face, Direction)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Spot {
    point: DVec3,
    normal: DVec3,
    /// The button prefers what is within its reach, so the verdict can change with this.
    is_near: bool,
}

impl Marker {
    pub(super) fn face(&self) -> Option<Face> {
        self.shown.map(|(face, _)| face)
    }

    pub(super) fn updated(
        &self,
        now: &Situation,
        own: Option<&Face>,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        if !now.shows_target || now.entry_restriction(CoverKind::Sticky).is_some() {
            return Ok(Self::default());
        }
        // Testing the footing has cost a round, and a search may need all that a tick has.
        if !now.body.grounded {
            return Ok(*self);
        }
        let [aimed, ahead, left, right] = Direction::ALL.map(|it| glance(it, own, now, probes));
        let (spots, age_s) = ([aimed?, ahead?, left?, right?], self.age_s + now.dt);
        if spots.iter().all(Option::is_none) {
            return Ok(Self::default());
        }
        let is_same = |(new, old): (&Option<Spot>, &Option<Spot>)| match (new, old) {
            (Some(new), Some(old)) => new.keeps_verdict_of(old, age_s, now),
            _ => new.is_none() && old.is_none(),
        };
        if spots.iter().zip(&self.spots).all(is_same) {
            let shown = self.shown.map(|(face, found)| {
                let face = face.after(now.dt);
                let spot = Direction::ALL.iter().zip(spots).find(|(it, _)| **it == found);
                let point = spot.and_then(|(_, spot)| spot).map_or(face.point, |spot| spot.point);
                (Face { point: face.across_from(point), ..face }, found)
            });
            return Ok(Self { age_s, shown, ..*self });
        }
        let approach = Approach::find(now, own, probes)?;
        let shown = approach.ok().map(|approach| (approach.target().face, approach.target().found));
        Ok(Self { spots, age_s: 0.0, shown })
    }
}

impl Spot {
    fn keeps_verdict_of(&self, old: &Self, age_s: f64, now: &Situation) -> bool {
        let offset = self.point - old.point;
        let lasts_s = if offset.length() <= now.tolerances.radius_m / 2.0 {
            RESTING_S
        } else if offset.dot(old.normal).abs() <= IN_PLANE_M {
            SWEEPING_S
        } else {
            0.0
        };
        self.is_near == old.is_near && !reached(age_s, lasts_s)
    }
}

fn glance(
    direction: Direction,
    own: Option<&Face>,
    now: &Situation,
    probes: &mut dyn Probes,
) -> Result<Option<Spot>, Pending> {
    let Some(look) = direction.look(own, now) else { return Ok(None) };
    let face = look.glance(probes)?.ok().map(|sight| sight.face);
    Ok(face.filter(|face| !is_own_cover(face, own, now)).map(|Face { point, normal, .. }| {
        let is_near = flat(point - now.body.position).length() <= now.settings.sticky_reach_m;
        Spot { point, normal, is_near }
    }))
}
