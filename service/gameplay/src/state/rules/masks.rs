//! The rules compiled to bit sets. For each fact about an actor, a mask holds the actions that the
//! fact blocks.

use super::rule::matches;
use super::{ActorFacts, Rules, STATE_SLOTS};
use crate::setting::Choice;
use crate::state::bits::Bits;
use crate::state::{ActionSet, GamePhase, Id, State, StateContext};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Masks {
    /// Every action in use.
    all: Bits,
    by_state: Vec<Bits>,
    by_phase: [Bits; GamePhase::ALL.len()],
    /// For a state whose limits last while the actor is in another.
    by_lasting_state: Vec<Bits>,
    by_no_stamina: Bits,
    by_no_weapon: Bits,
    /// Indices of the rules that test tags, and of those that have a cooldown.
    with_tags: Vec<usize>,
    pub(super) with_cooldown: Vec<usize>,
    /// Indices of all rules, in the order in which they are asked.
    pub(super) by_priority: Vec<usize>,
}

impl Rules {
    pub(in crate::state) fn permitted(&self, facts: &ActorFacts, cx: &StateContext) -> ActionSet {
        let masks = &self.masks;
        let mut barred = masks.by_state[usize::from(facts.state.number())];
        barred |= masks.by_phase[cx.phase as usize];
        let mut bar_if = |holds: bool, actions: &Bits| {
            if holds {
                barred |= *actions;
            }
        };
        let lasting = |state: State| &masks.by_lasting_state[usize::from(state.number())];
        facts.fallen_in.into_iter().for_each(|state| bar_if(true, lasting(state)));
        bar_if(facts.injured, lasting(State::INJURED));
        bar_if(facts.crouched, lasting(State::CROUCHING));
        bar_if(facts.out_of_stamina, &masks.by_no_stamina);
        bar_if(facts.unarmed, &masks.by_no_weapon);
        for rule in masks.with_tags.iter().map(|&index| &self.rules[index]) {
            let (missing, held) =
                (rule.required_tags - facts.conditions, rule.blocked_tags & facts.conditions);
            bar_if(!(missing.is_empty() & held.is_empty()), &rule.gated);
        }
        for cooldown in facts.cooldowns {
            if let Some(rule) = self.rule(cooldown.rule) {
                bar_if(cooldown.left_s(cx).is_some(), &rule.gated);
            }
        }
        ActionSet(masks.all - barred)
    }

    /// Brings the masks up to date with the tables.
    pub(super) fn compile(&mut self) {
        for rule in &mut self.rules {
            let named = |patterns: &[String], name| patterns.iter().any(|p| matches(p, name));
            let is_gated = |name| named(&rule.actions, name) && !named(&rule.except_actions, name);
            let gated = self.actions.iter().filter(|(_, name)| is_gated(name));
            rule.gated = gated.map(|(action, _)| action.number()).collect();
        }
        let rules = &self.rules;
        let barred = |objects: &dyn Fn(&super::Rule) -> bool| {
            let mut actions = Bits::default();
            rules.iter().filter(|rule| objects(rule)).for_each(|rule| actions |= rule.gated);
            actions
        };
        let indices = |wanted: &dyn Fn(&super::Rule) -> bool| -> Vec<usize> {
            (0..rules.len()).filter(|&index| wanted(&rules[index])).collect()
        };
        let mut by_priority = indices(&|_| true);
        by_priority
            .sort_by(|&a, &b| rules[a].settings.priority.total_cmp(&rules[b].settings.priority));
        self.masks = Masks {
            all: self.actions.iter().map(|(action, _)| action.number()).collect(),
            by_state: (0..STATE_SLOTS)
                .map(|number| barred(&|rule| rule.bars_state(State::from_number(number as u8))))
                .collect(),
            by_phase: std::array::from_fn(|n| {
                barred(&|rule| rule.blocked_phases.contains(n as u8))
            }),
            by_lasting_state: (0..=u8::MAX)
                .map(|number| barred(&|rule| rule.blocked_in.contains(number)))
                .collect(),
            by_no_stamina: barred(&|rule| rule.settings.needs_stamina),
            by_no_weapon: barred(&|rule| rule.settings.needs_weapon),
            with_tags: indices(&|rule| {
                !(rule.required_tags.is_empty() && rule.blocked_tags.is_empty())
            }),
            with_cooldown: indices(&|rule| rule.settings.cooldown_s > 0.0),
            by_priority,
        };
    }
}
