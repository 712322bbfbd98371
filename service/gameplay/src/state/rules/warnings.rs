//! Rules that are allowed, but probably not meant.

use super::{Rule, Rules};
use crate::state::tags::{self, is_within};
use crate::state::{Action, Id, State};

/// The actions that continue while an input is held, each with the state and the tag that it
/// causes.
const HELD: [(Action, State, Option<&str>); 5] = [
    (Action::WALK, State::WALKING, None),
    (Action::WALK, State::JOGGING, None),
    (Action::SPRINT, State::SPRINTING, None),
    (Action::AIM, State::AIMING_FIREARM, Some(tags::AIMING)),
    (Action::FIRE, State::FIRING_FIREARM, Some(tags::FIRING)),
];

impl Rules {
    pub(crate) fn warnings(&self) -> Vec<String> {
        self.dead_ends()
            .chain(self.rules.iter().flat_map(|rule| self.self_blocking_actions(rule)))
            .collect()
    }

    /// Warns of each state from which no request leads back to standing or moving about. A request
    /// for a stagger or a death does not count as a way out.
    fn dead_ends(&self) -> impl Iterator<Item = String> {
        let can_leave = |from: State| {
            let is_way_out = |to| to != from && (to == State::IDLE || !self.traits(to).in_action);
            self.states.iter().any(|(to, _)| is_way_out(to) && self.can_ever_request(from, to))
        };
        let dead_ends =
            self.states.iter().filter(move |&(state, _)| state != State::DEAD && !can_leave(state));
        dead_ends.map(|(_, name)| {
            format!("no permitted request can leave the state `{name}`; only an override can")
        })
    }

    /// Warns of each action that a rule blocks by a state or tag which that same action causes.
    fn self_blocking_actions(&self, rule: &Rule) -> impl Iterator<Item = String> {
        HELD.into_iter().filter_map(|(action, state, tag)| {
            let mut blocked =
                rule.blocked_tags.iter().map(|index| self.conditions[usize::from(index)].as_str());
            let own_tag = tag.and_then(|tag| blocked.find(|blocked| is_within(tag, blocked)));
            // If no everyday state may start the action, the rule is meant for states that the
            // engine sets, and the action cannot flicker.
            let starts = [State::IDLE, State::WALKING, State::JOGGING, State::AIMING_FIREARM]
                .into_iter()
                .any(|from| !rule.bars_state(from));
            let own_state = rule.bars_state(state).then(|| self.states.name(state));
            let cause = own_state.filter(|_| starts).or(own_tag)?;
            rule.gated.contains(action.number()).then(|| {
                let (rule, action) = (&rule.name, self.actions.name(action));
                format!(
                    "the rule `{rule}` bars {action} with `{cause}`, which that action brings \
                     about; it will stop and start while its input is held"
                )
            })
        })
    }
}
