//! What a press of the cover button does: a slide to near cover, or a run to far cover.

use super::kind::CoverKind;
use super::run::Run;
use super::situation::{CoverResult, Situation};
use super::slide::Slide;
use super::target::{self, Target};
use crate::probe::Probes;
use crate::sense::Face;

/// The way to the cover that the button finds.
// It lives only until the caller matches on it, so a box would only add an allocation.
#[allow(clippy::large_enum_variant)]
pub(super) enum Approach {
    Slide(Slide),
    Run(Run),
}

impl Approach {
    /// The way to cover other than `own`, which the actor is at. The marker shows this too.
    pub(super) fn find(
        now: &Situation,
        own: Option<&Face>,
        probes: &mut dyn Probes,
    ) -> CoverResult<Self> {
        if let Some(reason) = now.entry_restriction(CoverKind::Sticky) {
            return Ok(Err(reason));
        }
        let target = match target::find(now, own, probes)? {
            Ok(target) => target,
            Err(reason) => return Ok(Err(reason)),
        };
        let is_near = own.is_none() && target.is_within_reach(now);
        let can_slide = if is_near { target.has_floor_all_the_way(now, probes) } else { Ok(false) };
        if can_slide == Ok(true) {
            return Ok(Ok(Self::Slide(Slide::new(target))));
        }
        // This runs while the floor is pending too, so that the two share a round.
        let run = Run::start(target, now, probes);
        can_slide?;
        Ok(run?.map(Self::Run))
    }

    pub(super) fn target(&self) -> &Target {
        match self {
            Self::Slide(slide) => &slide.target,
            Self::Run(run) => &run.target,
        }
    }
}
