//! Gives the stored tables of rules version 1 the defaults that were corrected since.

use super::read::MAX_RULES;
use super::{Rule, RuleId, Rules};
use crate::state::{Id, Movement, State};

const ADDED_RULES: [&str; 2] = ["no_gameplay_input", "keep_still"];
const SLOWED: [State; 4] = [
    State::AIMING_FIREARM,
    State::DEPLOYING_SHIELD,
    State::PUSHING_OBJECT,
    State::USING_CONSUMABLE,
];
const HIDDEN: [State; 2] = [State::PEEKING, State::HOLDING_BREATH];

impl Rules {
    /// What differs from the defaults of that version was set by the user, and stays.
    pub(crate) fn migrate_from_version_1(&mut self) {
        let today = Self::built_in();
        for added in today.rules.iter().filter(|rule| ADDED_RULES.contains(&&*rule.name)) {
            if !self.has_rule(&added.name) && self.rules.len() < MAX_RULES {
                let blocked = added.blocked_in.iter().map(State::from_number);
                let blocked = blocked.filter(|state| self.states.contains(*state));
                let (id, blocked_in) =
                    (RuleId(self.rules.len()), blocked.map(State::number).collect());
                self.rules.push(Rule { id, blocked_in, ..added.clone() });
            }
        }
        for state in SLOWED {
            let movement = &mut self.definitions[usize::from(state.number())].movement;
            if *movement == Movement::default() {
                *movement = today.definition(state).movement;
            }
        }
        let way_out = self.definition(State::HIDING).left_by;
        for state in HIDDEN {
            let left_by = &mut self.definitions[usize::from(state.number())].left_by;
            *left_by = left_by.or(way_out);
        }
        self.compile();
    }
}
