//! Dotted, hierarchical names that ignore case, and their numbers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::StateError;
use super::error::check_length;

/// The number of a tag in a session's [`TagTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tag(pub(super) u32);

impl Tag {
    /// Its number in outputs.
    pub fn number(self) -> u32 {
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

/// The tags that a session has seen, each in its first spelling.
///
/// The first `KEPT` tags are kept for ever. A later tag is forgotten some time after the last actor
/// has lost it, and gets a new number if it is used again. No number ever stands for two names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Arc<Vec<String>>", try_from = "Arc<Vec<String>>")]
pub struct TagTable {
    /// Shared with the snapshots that were taken since the last change.
    names: Arc<Vec<String>>,
    /// The tags that were added after `names` was full. A snapshot stores them in a separate field.
    later: LaterTags,
    by_lowercase_name: Arc<BTreeMap<String, Tag>>,
}

/// The tags that a [`TagTable`] may forget.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LaterTags(Arc<BTreeMap<Tag, String>>);

impl LaterTags {
    /// Whether the session has never had more tags than it keeps for ever.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Default for TagTable {
    fn default() -> Self {
        let numbered =
            BUILT_IN.iter().zip(0..).map(|(name, n)| (name.to_ascii_lowercase(), Tag(n)));
        let names = Arc::new(BUILT_IN.map(str::to_owned).into());
        Self { names, later: LaterTags::default(), by_lowercase_name: Arc::new(numbered.collect()) }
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
            if table.intern(name)?.0 as usize != number {
                let rule = "the built-in tags come first, and none comes twice";
                return Err(StateError::BadName { what: "tag", name: name.clone(), rule });
            }
        }
        Ok(table)
    }
}

impl TagTable {
    /// How many tags are kept for ever.
    const KEPT: usize = 16_384;
    /// Unused later tags are forgotten once there are more later tags than this.
    const MOST_LATER: usize = 4096;

    /// The number of a tag, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Tag, StateError> {
        check_tag("tag", name)?;
        self.find(name).map_or_else(|| self.add(self.next(), name), Ok)
    }

    fn add(&mut self, tag: Tag, name: &str) -> Result<Tag, StateError> {
        if tag.0 == u32::MAX {
            return Err(StateError::Full { what: "tags in the session", limit: tag.0 as usize });
        }
        match self.names.len() < Self::KEPT {
            true => Arc::make_mut(&mut self.names).push(name.to_owned()),
            false => drop(Arc::make_mut(&mut self.later.0).insert(tag, name.to_owned())),
        }
        Arc::make_mut(&mut self.by_lowercase_name).insert(name.to_ascii_lowercase(), tag);
        Ok(tag)
    }

    /// The number that the next new tag gets.
    pub fn next(&self) -> Tag {
        Tag(self.later.0.last_key_value().map_or(self.names.len() as u32, |(last, _)| last.0 + 1))
    }

    /// Forgets the tags from `first` on, to undo an [`Self::intern`] that nothing has used.
    pub fn truncate(&mut self, first: Tag) {
        if (first.0 as usize) < self.names.len() {
            for name in Arc::make_mut(&mut self.names).drain(first.0 as usize..) {
                Arc::make_mut(&mut self.by_lowercase_name).remove(&name.to_ascii_lowercase());
            }
        }
        for name in Arc::make_mut(&mut self.later.0).split_off(&first).into_values() {
            Arc::make_mut(&mut self.by_lowercase_name).remove(&name.to_ascii_lowercase());
        }
    }

    /// If there are many later tags, forgets those that are not `in_use`.
    pub fn forget_unused(&mut self, in_use: impl Iterator<Item = Tag>) {
        if self.later.0.len() <= Self::MOST_LATER {
            return;
        }
        // Keep the last one, because the next number is derived from it.
        let kept: BTreeSet<_> = in_use.chain([Tag(self.next().0 - 1)]).collect();
        let later = Arc::make_mut(&mut self.later.0);
        for (_, name) in later.extract_if(.., |tag, _| !kept.contains(tag)) {
            Arc::make_mut(&mut self.by_lowercase_name).remove(&name.to_ascii_lowercase());
        }
    }

    /// The number of a tag that the table has.
    pub fn find(&self, name: &str) -> Option<Tag> {
        self.by_lowercase_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The name of a tag. Empty for one that the table does not have.
    pub fn name(&self, tag: Tag) -> &str {
        let name = self.names.get(tag.0 as usize).or_else(|| self.later.0.get(&tag));
        name.map_or("", String::as_str)
    }

    /// The names from the number `first` on, each after its number.
    pub fn names_from(&self, first: u32) -> impl Iterator<Item = (u32, &str)> {
        let kept = self.names.get(first as usize..).unwrap_or_default().iter().zip(first..);
        let later = self.later.0.range(Tag(first)..).map(|(tag, name)| (name, tag.0));
        kept.chain(later).map(|(name, number)| (number, name.as_str()))
    }

    /// The later tags, which a snapshot stores separately.
    pub fn later(&self) -> LaterTags {
        self.later.clone()
    }

    /// Restores what [`Self::later`] returned.
    pub fn restore_later(&mut self, later: &LaterTags) -> Result<(), StateError> {
        for (&tag, name) in later.0.iter() {
            check_tag("tag", name)?;
            if self.names.len() < Self::KEPT || tag < self.next() || self.find(name).is_some() {
                let rule = "later tags come after a full table, and none comes twice";
                return Err(StateError::BadName { what: "tag", name: name.clone(), rule });
            }
            self.add(tag, name)?;
        }
        Ok(())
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
