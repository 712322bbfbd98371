//! The session's states, overlays, actions and gating rules.
//!
//! The rules are evaluated in two ways. `evaluate` tests them one by one and explains the first
//! refusal. `masks` holds the same rules as bit sets, for the fast answer that every actor needs in
//! every tick.

mod evaluate;
mod format;
mod masks;
mod matrix;
mod migration;
mod read;
mod rule;
mod saved;
mod warnings;
mod write;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

pub(super) use format::StateTraits;
pub(crate) use format::TABLE_FIELDS;
use masks::Masks;
use read::MAX_CONDITIONS;
use rule::Rule;
pub(super) use rule::{ActorFacts, Cooldown, RuleId};
use saved::SavedRules;
use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::{Action, Id, Movement, Names, Overlay, State};

/// The built-in tables, as they stand under `state` in a tuning file.
pub(crate) const DEFAULT_TABLES: &str = include_str!("defaults.yaml");

/// One more than the highest number of a state.
const STATE_SLOTS: usize = u8::MAX as usize + 1;

/// Which states, overlays and actions there are, what each state means, and what gates each action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedRules", try_from = "SavedRules")]
pub struct Rules {
    states: Names<State>,
    overlays: Names<Overlay>,
    actions: Names<Action>,
    /// By the number of the state.
    definitions: Vec<StateDefinition>,
    /// A removed rule stays as a blank, so that indices remain valid. Its slot is reused only when
    /// the table is full.
    rules: Vec<Rule>,
    /// The tags that rules and states test, which are called conditions. An unused one also keeps
    /// its slot until the table is full.
    conditions: Vec<String>,
    /// The unused conditions, whose slots may be reused. It is set only while a tuning is being
    /// read.
    spare_conditions: Bits,
    masks: Masks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct StateDefinition {
    traits: StateTraits,
    entered_by: Option<Action>,
    left_by: Option<Action>,
    movement: Movement,
    /// Each with the index of its condition. The first that the actor has replaces `movement`.
    #[serde(deserialize_with = "crate::saved::list::<MAX_CONDITIONS, _, _, _>")]
    movement_with_tag: Vec<(u8, Movement)>,
}

impl Rules {
    pub(crate) fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let mut rules = Rules {
                states: Names::default(),
                overlays: Names::default(),
                actions: Names::default(),
                definitions: vec![StateDefinition::default(); STATE_SLOTS],
                rules: Vec::new(),
                conditions: Vec::new(),
                spare_conditions: Bits::default(),
                masks: Masks::default(),
            };
            let applied = defilade_document::parse(DEFAULT_TABLES).and_then(|n| rules.apply(&n));
            applied.expect("the embedded tables are valid");
            Arc::new(rules)
        });
        Arc::clone(&BUILT_IN)
    }

    /// The names and numbers of the states.
    pub fn states(&self) -> &Names<State> {
        &self.states
    }

    /// The names and numbers of the overlays.
    pub fn overlays(&self) -> &Names<Overlay> {
        &self.overlays
    }

    /// The names and numbers of the actions.
    pub fn actions(&self) -> &Names<Action> {
        &self.actions
    }

    /// What a state means.
    pub(super) fn traits(&self, state: State) -> &StateTraits {
        &self.definition(state).traits
    }

    pub(super) fn conditions(&self) -> &[String] {
        &self.conditions
    }

    /// Whether a condition of `earlier` has had its slot reused for another tag. If so, every
    /// actor's cached matches are stale.
    pub fn has_replaced_tags_of(&self, earlier: &Self) -> bool {
        !self.conditions.starts_with(&earlier.conditions)
    }

    /// The names of all rules and conditions in lower case, including unused ones that still have a
    /// slot.
    pub(crate) fn rule_and_tag_names(&self) -> BTreeSet<String> {
        let names = self.rules.iter().map(|rule| &rule.name).chain(&self.conditions);
        names.map(|name| name.to_ascii_lowercase()).collect()
    }

    pub(crate) fn has_rule(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| rule.name == name && !rule.is_blank())
    }

    /// What a state allows of movement, before permissions are counted.
    pub(super) fn movement(&self, state: State, facts: &ActorFacts) -> &Movement {
        let definition = self.definition(state);
        let mut rows = definition.movement_with_tag.iter();
        let row = rows.find(|(condition, _)| facts.conditions.contains(*condition));
        row.map_or(&definition.movement, |(_, movement)| movement)
    }

    fn definition(&self, state: State) -> &StateDefinition {
        &self.definitions[usize::from(state.number())]
    }

    fn rule(&self, id: RuleId) -> Option<&Rule> {
        self.rules.get(id.0)
    }

    pub(super) fn rule_count(&self) -> usize {
        self.rules.len()
    }
}
