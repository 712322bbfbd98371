//! Which effects a machine plays.

use crate::v1::event::Kind;
use crate::v1::{Cue, Event};

/// The cues among `events` that this machine is to play, each with its instigator's handle.
///
/// `local` has the handles of the actors that are controlled here. They have played their own
/// muzzle flashes and predicted impacts at once, so those cues are left out and nothing plays twice.
pub fn cues_to_play<'a>(
    events: &'a [Event],
    local: &'a [u32],
) -> impl Iterator<Item = (u32, &'a Cue)> {
    events.iter().filter_map(|event| match &event.kind {
        Some(Kind::Cue(cue)) if !(cue.predicted && local.contains(&event.actor)) => {
            Some((event.actor, cue))
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_local_actor_has_predicted_is_left_out() {
        let cue = |actor, tag, predicted| {
            let kind = Some(Kind::Cue(Cue { tag, predicted, ..Cue::default() }));
            Event { actor, kind, ..Event::default() }
        };
        let events = [cue(1, 10, true), cue(1, 11, false), cue(2, 12, true), Event::default()];
        let played: Vec<_> = cues_to_play(&events, &[1]).map(|(by, cue)| (by, cue.tag)).collect();
        assert_eq!(played, [(1, 11), (2, 12)]);
    }
}
