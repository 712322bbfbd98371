//! Dotted, hierarchical names that ignore case, and their numbers.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::StateError;
use super::error::check_length;

/// The number of a tag in a session's [`TagTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tag(pub(super) u16);

impl Tag {
    /// The index of the tag's name in [`TagTable::names`].
    pub fn number(self) -> u16 {
        self.0
    }
}

pub(super) const AIMING: &str = "State.Weapon.Aiming";
pub(super) const FIRING: &str = "State.Weapon.Firing";

/// The tags that follow from an actor's activity, by number.
pub(super) const BUILT_IN: [&str; 8] = [
    "State.Cover",
    "State.Cover.Sticky",
    "State.Cover.Low",
    "State.Cover.Aiming",
    "State.Airborne",
    AIMING,
    FIRING,
    "State.Weapon.Reloading",
];

/// Every tag that a session has seen, each in its first spelling. It is append-only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Arc<Vec<String>>", try_from = "Arc<Vec<String>>")]
pub struct TagTable {
    /// Shared with the snapshots that were taken since the last change.
    names: Arc<Vec<String>>,
    by_lowercase_name: Arc<BTreeMap<String, Tag>>,
}

impl Default for TagTable {
    fn default() -> Self {
        let numbered =
            BUILT_IN.iter().zip(0..).map(|(name, n)| (name.to_ascii_lowercase(), Tag(n)));
        let names = Arc::new(BUILT_IN.map(str::to_owned).into());
        Self { names, by_lowercase_name: Arc::new(numbered.collect()) }
    }
}

impl From<TagTable> for Arc<Vec<String>> {
    fn from(table: TagTable) -> Self {
        table.names
    }
}

impl TryFrom<Arc<Vec<String>>> for TagTable {
    type Error = StateError;

    fn try_from(names: Arc<Vec<String>>) -> Result<Self, StateError> {
        let mut table = Self::default();
        for (number, name) in names.iter().enumerate() {
            if usize::from(table.intern(name)?.0) != number {
                let rule = "the built-in tags come first, and none comes twice";
                return Err(StateError::BadName { what: "tag", name: name.clone(), rule });
            }
        }
        Ok(table)
    }
}

impl TagTable {
    /// How many different tags a session can have.
    const CAPACITY: usize = 16_384;

    /// The number of a tag, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Tag, StateError> {
        check_tag("tag", name)?;
        if let Some(tag) = self.find(name) {
            return Ok(tag);
        }
        if self.names.len() == Self::CAPACITY {
            return Err(StateError::Full { what: "tags in the session", limit: Self::CAPACITY });
        }
        let tag = Tag(self.names.len() as u16);
        Arc::make_mut(&mut self.names).push(name.to_owned());
        Arc::make_mut(&mut self.by_lowercase_name).insert(name.to_ascii_lowercase(), tag);
        Ok(tag)
    }

    /// Forgets all but the first `count` tags, to undo an [`Self::intern`] that nothing has used.
    pub fn truncate(&mut self, count: usize) {
        for name in Arc::make_mut(&mut self.names).drain(count..) {
            Arc::make_mut(&mut self.by_lowercase_name).remove(&name.to_ascii_lowercase());
        }
    }

    /// The number of a tag that the session has seen.
    pub fn find(&self, name: &str) -> Option<Tag> {
        self.by_lowercase_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The name of a tag. Empty for one from another table.
    pub fn name(&self, tag: Tag) -> &str {
        self.names.get(usize::from(tag.0)).map_or("", String::as_str)
    }

    /// All names, by number.
    pub fn names(&self) -> &[String] {
        &self.names
    }
}

/// Whether `name` is `parent` or lies beneath it, as `State.Cover.Low` does beneath `state.cover`.
pub(super) fn is_within(name: &str, parent: &str) -> bool {
    name.split_at_checked(parent.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(parent) && (rest.is_empty() || rest.starts_with('.'))
    })
}

pub(super) fn check_tag(what: &'static str, name: &str) -> Result<(), StateError> {
    check_length(what, name)?;
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_-:/".contains(letter);
    if name.split('.').all(|part| !part.is_empty() && part.chars().all(is_allowed)) {
        return Ok(());
    }
    let rule = "it is words joined by dots, as in `State.Cover.Low`";
    Err(StateError::BadName { what, name: name.to_owned(), rule })
}
