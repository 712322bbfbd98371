//! The rules in a snapshot: what the tunings said, without what is compiled from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::read::{MAX_CONDITIONS, MAX_RULES};
use super::{Masks, Rule, Rules, STATE_SLOTS, StateDefinition};
use crate::saved::{self, InvalidState, each, ensure};
use crate::setting::validate_settings;
use crate::state::bits::Bits;
use crate::state::{Action, Id, Names, Overlay, State};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRules {
    states: Names<State>,
    overlays: Names<Overlay>,
    actions: Names<Action>,
    /// Only for the states that exist.
    definitions: BTreeMap<State, StateDefinition>,
    #[serde(deserialize_with = "saved::list::<MAX_RULES, _, _, _>")]
    rules: Vec<Rule>,
    #[serde(deserialize_with = "saved::list::<MAX_CONDITIONS, _, _, _>")]
    conditions: Vec<String>,
}

impl From<Rules> for SavedRules {
    fn from(whole: Rules) -> Self {
        let defined = whole.states.iter().map(|(it, _)| (it, whole.definition(it).clone()));
        let definitions = defined.collect();
        let Rules {
            states,
            overlays,
            actions,
            rules,
            conditions,
            definitions: _,
            spare_conditions: _,
            masks: _,
        } = whole;
        Self { states, overlays, actions, definitions, rules, conditions }
    }
}

impl TryFrom<SavedRules> for Rules {
    type Error = InvalidState;

    fn try_from(saved: SavedRules) -> Result<Self, InvalidState> {
        saved.validate()?;
        let SavedRules { states, overlays, actions, definitions: defined, rules, conditions } =
            saved;
        let mut definitions = vec![StateDefinition::default(); STATE_SLOTS];
        for (state, definition) in defined {
            definitions[usize::from(state.number())] = definition;
        }
        let (spare_conditions, masks) = (Bits::default(), Masks::default());
        let mut whole = Self {
            states,
            overlays,
            actions,
            definitions,
            rules,
            conditions,
            spare_conditions,
            masks,
        };
        whole.compile();
        Ok(whole)
    }
}

impl SavedRules {
    fn validate(&self) -> Result<(), InvalidState> {
        self.states.validate("states")?;
        self.overlays.validate("overlays")?;
        self.actions.validate("actions")?;
        let is_condition = |index: u8| usize::from(index) < self.conditions.len();
        each("definitions", self.definitions.values(), |definition| {
            validate_settings(&definition.traits, "traits")?;
            validate_settings(&definition.movement, "movement")?;
            definition.movement_with_tag.iter().try_for_each(|(condition, movement)| {
                ensure(is_condition(*condition), "movement_with_tag", "it names no known tag")?;
                validate_settings(movement, "movement_with_tag")
            })
        })?;
        each("rules", self.rules.iter().enumerate(), |(index, rule)| {
            ensure(rule.id.0 == index, "id", "it must be the rule's place in the list")?;
            let mut tags = rule.required_tags.iter().chain(rule.blocked_tags.iter());
            ensure(tags.all(is_condition), "tags", "one of them is not known")?;
            validate_settings(&rule.settings, "settings")
        })
    }
}
