//! Changing the tables from the `state` section of a tuning.

use defilade_document::{Entry, Error, Node, same_name, unknown_name};

use super::format::{self, RULE_FIELDS, STATE_FIELDS, TABLE_FIELDS};
use super::rule::matches;
use super::{Rule, Rules, StateDefinition};
use crate::setting::{Choice, Field, apply_settings, apply_settings_except, is_removal};
use crate::state::bits::Bits;
use crate::state::error::check_length;
use crate::state::names::snake_case;
use crate::state::tags::check_tag;
use crate::state::{Action, GamePhase, Id, Movement, Names, StateError};

pub(super) const MAX_RULES: usize = 1024;
pub(super) const MAX_LIST_LENGTH: usize = 256;
pub(super) const MAX_CONDITIONS: usize = u8::MAX as usize + 1;

impl Rules {
    /// Whether a `state` section has any of the tables.
    pub(crate) fn are_named_in(section: &Node) -> bool {
        Field::keys_of(TABLE_FIELDS).iter().any(|key| section.get(key).is_some())
    }

    /// Reads the tables of a `state` section. An error leaves them half changed.
    pub(crate) fn apply(&mut self, section: &Node) -> Result<(), Error> {
        self.spare_conditions = self.unused_conditions();
        // Each table may name what an earlier one adds.
        if let Some(node) = format::OVERLAYS.find(section)? {
            read_additions(&mut self.overlays, node, |name| snake_case("overlay", name))?;
        }
        if let Some(node) = format::ACTIONS.find(section)? {
            let dotted = |name: &str| check_tag("action", name).map(|()| name.to_owned());
            read_additions(&mut self.actions, node, dotted)?;
        }
        let states = format::STATES.find(section)?.map_or(Ok(&[][..]), Node::as_map)?;
        states.iter().try_for_each(|entry| self.read_state(entry))?;
        if let Some(node) = format::RULES.find(section)? {
            self.read_rules(node)?;
        }
        states.iter().try_for_each(|entry| self.check_removed_state(entry))?;
        self.spare_conditions = Bits::default();
        self.compile();
        Ok(())
    }

    fn unused_conditions(&self) -> Bits {
        let rows = self.definitions.iter().flat_map(|state| &state.movement_with_tag);
        let mut used: Bits = rows.map(|(condition, _)| *condition).collect();
        for rule in &self.rules {
            used |= rule.required_tags;
            used |= rule.blocked_tags;
        }
        (0..=u8::MAX).take(self.conditions.len()).collect::<Bits>() - used
    }

    fn read_state(&mut self, entry: &Entry) -> Result<(), Error> {
        let node = entry.value();
        if is_removal(node) {
            let state = remove_added(&mut self.states, entry)?;
            self.definitions[usize::from(state.number())] = StateDefinition::default();
            return Ok(());
        }
        let state = snake_case("state", entry.key()).and_then(|name| self.states.add(&name));
        let state = state.map_err(|error| entry.error(error.to_string()))?;
        let mut definition = self.definition(state).clone();
        apply_settings_except(&mut definition.traits, node, &Field::keys_of(STATE_FIELDS))?;
        if let Some(node) = format::ENTERED_BY.find(node)? {
            definition.entered_by = self.read_action(node)?;
        }
        if let Some(node) = format::LEFT_BY.find(node)? {
            definition.left_by = self.read_action(node)?;
        }
        if let Some(node) = format::MOVEMENT.find(node)? {
            apply_settings(&mut definition.movement, node)?;
        }
        if let Some(node) = format::MOVEMENT_WITH_TAG.find(node)? {
            for entry in node.as_map()? {
                self.read_movement_with_tag(&mut definition.movement_with_tag, entry)?;
            }
        }
        self.definitions[usize::from(state.number())] = definition;
        Ok(())
    }

    fn read_action(&self, node: &Node) -> Result<Option<Action>, Error> {
        (!node.is_null()).then(|| read_name(node, |name| self.actions.find(name))).transpose()
    }

    fn read_movement_with_tag(
        &mut self,
        rows: &mut Vec<(u8, Movement)>,
        entry: &Entry,
    ) -> Result<(), Error> {
        let condition = self.condition(entry.key()).map_err(|e| entry.error(e.to_string()))?;
        if is_removal(entry.value()) {
            rows.retain(|(known, _)| *known != condition);
            return Ok(());
        }
        let index = rows.iter().position(|(known, _)| *known == condition).unwrap_or_else(|| {
            rows.push((condition, Movement::default()));
            rows.len() - 1
        });
        apply_settings(&mut rows[index].1, entry.value())
    }

    /// Refuses to remove a state that a rule still names. Dropping it from the rule silently could
    /// empty `only_in`, which would then allow every state.
    fn check_removed_state(&self, entry: &Entry) -> Result<(), Error> {
        for rule in self.rules.iter().filter(|_| is_removal(entry.value())) {
            let mut named = rule.blocked_in.iter().chain(rule.only_in.iter()).map(Id::from_number);
            if named.any(|state| same_name(self.states.name(state), entry.key())) {
                return Err(entry.error(format!("the rule `{}` still names this state", rule.name)));
            }
        }
        Ok(())
    }

    fn read_rules(&mut self, node: &Node) -> Result<(), Error> {
        if !node.is_list() {
            return node.as_map()?.iter().try_for_each(|e| self.read_rule(e.key(), e.value()));
        }
        // A rule in a list has no name, so its text serves as one. Applying the same file again
        // then adds no duplicate.
        node.as_list()?.iter().try_for_each(|item| {
            item.as_map()?;
            self.add_or_change_rule(&item.to_json().to_string(), item)
        })
    }

    fn read_rule(&mut self, name: &str, node: &Node) -> Result<(), Error> {
        // A rule from a list has its own text as its name, however long that is.
        if !name.starts_with('{') {
            check_length("a rule's name", name).map_err(|error| node.error(error.to_string()))?;
        }
        if !is_removal(node) {
            return self.add_or_change_rule(name, node);
        }
        let index = self.rule_index(name).ok_or_else(|| node.error(self.unknown_rule(name)))?;
        self.rules[index] = Rule::blank(index, name);
        Ok(())
    }

    fn add_or_change_rule(&mut self, name: &str, node: &Node) -> Result<(), Error> {
        let index = self.rule_index(name);
        let place = index.unwrap_or_else(|| self.place_for_rule());
        let mut rule = match index {
            Some(index) => self.rules[index].clone(),
            None => Rule::blank(place, name),
        };
        self.read_rule_fields(&mut rule, node)?;
        if rule.is_blank() {
            let is_misspelt = index.is_none() && format::GATED.find(node)?.is_none();
            let hint =
                if is_misspelt { format!(" ({})", self.unknown_rule(name)) } else { String::new() };
            return Err(node.error(format!("a rule needs `actions` or `requesters`{hint}")));
        }
        match self.rules.get_mut(place) {
            Some(known) => *known = rule,
            None if place == MAX_RULES => {
                return Err(node.error(format!("a session has at most {MAX_RULES} rules")));
            }
            None => self.rules.push(rule),
        }
        Ok(())
    }

    /// The slot for a new rule: at the end, or that of a removed rule if the table is full.
    fn place_for_rule(&self) -> usize {
        let is_full = self.rules.len() == MAX_RULES;
        let removed = is_full.then(|| self.rules.iter().rposition(Rule::is_blank));
        removed.flatten().unwrap_or(self.rules.len())
    }

    fn read_rule_fields(&mut self, rule: &mut Rule, node: &Node) -> Result<(), Error> {
        apply_settings_except(&mut rule.settings, node, &Field::keys_of(RULE_FIELDS))?;

        let action = |item: &Node| read_name(item, |name| self.action_pattern(name));
        read_list(&mut rule.actions, &format::GATED, node, action)?;
        read_list(&mut rule.except_actions, &format::EXCEPT, node, action)?;
        let requester = |item: &Node| read_name(item, requester_pattern);
        read_list(&mut rule.requesters, &format::REQUESTERS, node, requester)?;

        let state = |item: &Node| read_name(item, |name| self.states.find(name).map(Id::number));
        read_list(&mut rule.blocked_in, &format::BLOCKED_IN, node, state)?;
        read_list(&mut rule.only_in, &format::ONLY_IN, node, state)?;
        let phase = |item: &Node| item.one_of(GamePhase::NAMES).map(|index| index as u8);
        read_list(&mut rule.blocked_phases, &format::BLOCKED_PHASES, node, phase)?;

        let mut tag = |item: &Node| read_name(item, |name| self.condition(name));
        read_list(&mut rule.required_tags, &format::REQUIRED_TAGS, node, &mut tag)?;
        read_list(&mut rule.blocked_tags, &format::BLOCKED_TAGS, node, &mut tag)
    }

    fn rule_index(&self, name: &str) -> Option<usize> {
        self.rules.iter().position(|rule| rule.name == name)
    }

    fn unknown_rule(&self, name: &str) -> String {
        unknown_name("rule", name, self.rules.iter().map(|rule| rule.name.as_str()))
    }

    /// Refuses a pattern that matches no action. It is probably a typo, which would leave the
    /// intended action ungated.
    fn action_pattern(&self, pattern: &str) -> Result<String, StateError> {
        if self.actions.iter().any(|(_, name)| matches(pattern, name)) {
            return Ok(pattern.to_owned());
        }
        self.actions.find(pattern).map(|action| self.actions.name(action).to_owned())
    }

    /// The index of a tag among the conditions, to which it is added if it is new.
    fn condition(&mut self, tag: &str) -> Result<u8, StateError> {
        check_tag("tag", tag)?;
        let known = self.conditions.iter().position(|known| known.eq_ignore_ascii_case(tag));
        let index = u8::try_from(known.unwrap_or(self.conditions.len())).ok();
        let full = StateError::Full { what: "tags in rules", limit: MAX_CONDITIONS };
        let index = index.or(self.spare_conditions.first()).ok_or(full)?;
        self.spare_conditions.set(index, false);
        match self.conditions.get_mut(usize::from(index)) {
            Some(_) if known.is_some() => {}
            Some(spare) => tag.clone_into(spare),
            None => self.conditions.push(tag.to_owned()),
        }
        Ok(index)
    }
}

fn requester_pattern(pattern: &str) -> Result<String, StateError> {
    if pattern != "*" {
        check_tag("requester", pattern)?;
    }
    Ok(pattern.to_owned())
}

fn read_name<T>(node: &Node, find: impl FnOnce(&str) -> Result<T, StateError>) -> Result<T, Error> {
    find(node.as_str()?).map_err(|error| node.error(error.to_string()))
}

/// Replaces a list if the map has its field. One name stands for a list of one.
fn read_list<T, List: FromIterator<T>>(
    list: &mut List,
    field: &Field,
    map: &Node,
    read_item: impl FnMut(&Node) -> Result<T, Error>,
) -> Result<(), Error> {
    let Some(node) = field.find(map)? else { return Ok(()) };
    let items = if node.as_str().is_ok() { std::slice::from_ref(node) } else { node.as_list()? };
    if items.len() > MAX_LIST_LENGTH {
        return Err(node.error(format!("a list has at most {MAX_LIST_LENGTH} names")));
    }
    *list = items.iter().map(read_item).collect::<Result<_, _>>()?;
    Ok(())
}

fn read_additions<I: Id>(
    names: &mut Names<I>,
    node: &Node,
    spell: impl Fn(&str) -> Result<String, StateError>,
) -> Result<(), Error> {
    if !node.is_map() {
        let add = |item| read_name(item, |name| names.add(&spell(name)?)).map(drop);
        return node.as_list()?.iter().try_for_each(add);
    }
    for entry in node.as_map()? {
        if entry.value().one_of(&["add", "remove"])? == 0 {
            let added = spell(entry.key()).and_then(|name| names.add(&name));
            added.map_err(|error| entry.error(error.to_string()))?;
        } else {
            remove_added(names, entry)?;
        }
    }
    Ok(())
}

/// Removes a name that a tuning has added. Built-in names cannot be removed, because they are part
/// of the API and cover and weapons depend on them.
fn remove_added<I: Id>(names: &mut Names<I>, entry: &Entry) -> Result<I, Error> {
    let id = names.remove(entry.key()).map_err(|error| entry.error(error.to_string()))?;
    if id.number() < I::FIRST_ADDED {
        return Err(entry.error(format!("a built-in {} cannot be removed", I::WHAT)));
    }
    Ok(id)
}
