//! A session's name tables.

use std::collections::BTreeMap;

use crate::v1::{Name, NameTable, StateOutput};

/// The names behind the numbers in a session's outputs and events.
#[derive(Clone, Debug, Default)]
pub struct Names {
    tables: BTreeMap<i32, Table>,
}

#[derive(Clone, Debug, Default)]
struct Table {
    texts: BTreeMap<u32, String>,
    numbers: BTreeMap<String, u32>,
}

impl Names {
    /// The name that has this number.
    pub fn text(&self, table: NameTable, number: u32) -> Option<&str> {
        self.tables.get(&table.into())?.texts.get(&number).map(String::as_str)
    }

    /// The number that has this name. For an actor id that was used again, it is the latest handle.
    pub fn number(&self, table: NameTable, text: &str) -> Option<u32> {
        self.tables.get(&table.into())?.numbers.get(text).copied()
    }

    /// Whether an actor in this state may do `action`, such as `"Action.Weapon.Fire"`. Case is
    /// ignored, and an unknown action is never permitted.
    pub fn permitted(&self, state: &StateOutput, action: &str) -> bool {
        let bit = self.number(NameTable::Actions, action).or_else(|| {
            let actions = &self.tables.get(&NameTable::Actions.into())?.numbers;
            actions.iter().find(|(name, _)| name.eq_ignore_ascii_case(action)).map(|(_, &bit)| bit)
        });
        bit.is_some_and(|bit| {
            state.permitted.get(bit as usize / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1)
        })
    }

    /// Whether an actor in this state has the tag or flag `name`, or one beneath it: `State.Cover`
    /// matches `State.Cover.Low`. Case is ignored.
    pub fn has_tag(&self, state: &StateOutput, name: &str) -> bool {
        let tags = state.tags.iter().filter_map(|&tag| self.text(NameTable::Tags, tag));
        tags.filter_map(|tag| tag.split_at_checked(name.len())).any(|(start, rest)| {
            start.eq_ignore_ascii_case(name) && (rest.is_empty() || rest.starts_with('.'))
        })
    }

    /// Adds the entries that a message carries.
    pub fn learn(&mut self, names: &[Name]) {
        for name in names {
            let table = self.tables.entry(name.table).or_default();
            table.texts.insert(name.number, name.text.clone());
            let latest = table.numbers.entry(name.text.clone()).or_default();
            *latest = name.number.max(*latest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(table: NameTable, entries: &[(u32, &str)]) -> Names {
        let entry = |&(number, text): &(u32, &str)| Name {
            table: table.into(),
            number,
            text: text.to_owned(),
        };
        let mut names = Names::default();
        names.learn(&entries.iter().map(entry).collect::<Vec<_>>());
        names
    }

    #[test]
    fn a_reused_id_gives_its_latest_handle_and_old_handles_keep_their_names() {
        let names = names(NameTable::Actors, &[(3, "hero"), (1, "hero")]);
        assert_eq!(names.number(NameTable::Actors, "hero"), Some(3));
        assert_eq!(names.text(NameTable::Actors, 1), Some("hero"));
        assert_eq!(names.text(NameTable::Weapons, 1), None);
    }

    #[test]
    fn only_a_known_action_whose_bit_is_set_is_permitted() {
        let names = names(NameTable::Actions, &[(0, "Walk"), (9, "Fire"), (16, "Vault")]);
        let state = StateOutput { permitted: vec![0, 0b10], ..Default::default() };
        for (action, permitted) in
            [("Fire", true), ("fire", true), ("Walk", false), ("Vault", false), ("Fly", false)]
        {
            assert_eq!(names.permitted(&state, action), permitted, "{action}");
        }
    }
}
