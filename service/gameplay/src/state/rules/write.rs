//! The tables as the `state` section of a tuning would give them, with every field.

use serde_json::{Map, Value as Json};

use super::{Rule, Rules, StateDefinition, format};
use crate::setting::{Choice, Field, settings_tree};
use crate::state::bits::Bits;
use crate::state::{Action, GamePhase, Id, Names, State};

type Tree = Map<String, Json>;

impl Rules {
    /// What has been removed is left out.
    pub(crate) fn tables(&self) -> Tree {
        let states = self.states.iter();
        let states = states.map(|(state, name)| (name, self.write_state(self.definition(state))));
        let rules = self.rules.iter().filter(|rule| !rule.is_blank());
        let rules = rules.map(|rule| (&rule.name, self.write_rule(rule)));
        Tree::from_iter([
            entry(&format::OVERLAYS, additions(&self.overlays)),
            entry(&format::ACTIONS, additions(&self.actions)),
            entry(&format::STATES, states.collect()),
            entry(&format::RULES, rules.collect()),
        ])
    }

    /// A state of which a tuning has given only the name.
    pub(crate) fn blank_state() -> Tree {
        Self::built_in().write_state(&StateDefinition::default())
    }

    /// A rule of which a tuning has given only the name.
    pub(crate) fn blank_rule() -> Tree {
        Self::built_in().write_rule(&Rule::default())
    }

    fn write_state(&self, state: &StateDefinition) -> Tree {
        let action = |action: Option<Action>| action.map(|it| self.actions.name(it)).into();
        let rows = state.movement_with_tag.iter();
        let rows = rows.map(|(tag, row)| (&self.conditions[usize::from(*tag)], settings_tree(row)));
        let mut tree = settings_tree(&state.traits);
        tree.extend([
            entry(&format::ENTERED_BY, action(state.entered_by)),
            entry(&format::LEFT_BY, action(state.left_by)),
            entry(&format::MOVEMENT, settings_tree(&state.movement).into()),
            entry(&format::MOVEMENT_WITH_TAG, rows.collect()),
        ]);
        tree
    }

    fn write_rule(&self, rule: &Rule) -> Tree {
        let states = |set| sorted(set, |number| self.states.name(State::from_number(number)));
        let tags = |set| sorted(set, |index| &self.conditions[usize::from(index)]);
        let phase = |index| GamePhase::NAMES.get(usize::from(index)).copied().unwrap_or_default();
        let mut tree = settings_tree(&rule.settings);
        tree.extend([
            entry(&format::GATED, rule.actions.clone().into()),
            entry(&format::EXCEPT, rule.except_actions.clone().into()),
            entry(&format::REQUESTERS, rule.requesters.clone().into()),
            entry(&format::BLOCKED_IN, states(rule.blocked_in)),
            entry(&format::ONLY_IN, states(rule.only_in)),
            entry(&format::BLOCKED_PHASES, sorted(rule.blocked_phases, phase)),
            entry(&format::REQUIRED_TAGS, tags(rule.required_tags)),
            entry(&format::BLOCKED_TAGS, tags(rule.blocked_tags)),
        ]);
        tree
    }
}

fn entry(field: &Field, value: Json) -> (String, Json) {
    (field.keys[0].to_owned(), value)
}

fn additions<I: Id>(names: &Names<I>) -> Json {
    let added = names.iter().filter(|(id, _)| id.number() >= I::FIRST_ADDED);
    added.map(|(_, name)| (name, "add")).collect()
}

/// Two sessions may number the same names differently, so the numbers must not give the order.
fn sorted<'a>(set: Bits, name: impl Fn(u8) -> &'a str) -> Json {
    let mut names: Vec<_> = set.iter().map(name).collect();
    names.sort_unstable();
    names.into()
}
