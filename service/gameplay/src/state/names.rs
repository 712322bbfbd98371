//! The tables that give states, overlays and actions their numbers.

use std::marker::PhantomData;

use defilade_document::{same_name, unknown_name};
use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::{Id, StateError};
use crate::saved::{InvalidState, ensure_at_most};

/// The built-in names of a kind of id, and those that tunings added.
///
/// It is append-only. A name that a tuning removes can no longer be found, but keeps its number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Names<I> {
    added: Vec<String>,
    removed: Bits,
    #[serde(skip)]
    id: PhantomData<I>,
}

impl<I> Default for Names<I> {
    fn default() -> Self {
        Self { added: Vec::new(), removed: Bits::default(), id: PhantomData }
    }
}

impl<I: Id> Names<I> {
    /// The id of a name, ignoring case and underscores.
    pub fn find(&self, name: &str) -> Result<I, StateError> {
        self.get(name).ok_or_else(|| {
            StateError::Unknown(unknown_name(I::WHAT, name, self.iter().map(|(_, name)| name)))
        })
    }

    /// The name of an id: dotted for an action, and otherwise snake_case. Empty if it has none.
    pub fn name(&self, id: I) -> &str {
        let name = match id.number().checked_sub(I::FIRST_ADDED) {
            Some(index) => self.added.get(usize::from(index)).map(String::as_str),
            None => I::BUILT_IN.get(usize::from(id.number())).copied(),
        };
        name.unwrap_or_default()
    }

    /// Every id in use with its name, by rising number.
    pub fn iter(&self) -> impl Iterator<Item = (I, &str)> {
        self.ever_used().filter(|(id, _)| !self.removed.contains(id.number()))
    }

    /// The names that tunings added, removed ones too. The first has the number [`Id::FIRST_ADDED`].
    pub fn added(&self) -> &[String] {
        &self.added
    }

    pub(super) fn get(&self, name: &str) -> Option<I> {
        self.iter().find(|(_, known)| same_name(known, name)).map(|(id, _)| id)
    }

    pub(super) fn contains(&self, id: I) -> bool {
        !self.name(id).is_empty() && !self.removed.contains(id.number())
    }

    /// The id of a name, which is added or brought back if need be.
    pub(super) fn add(&mut self, name: &str) -> Result<I, StateError> {
        let known = self.get_even_if_removed(name);
        if let Some(id) = known {
            self.removed.set(id.number(), false);
            return Ok(id);
        }
        let limit = usize::from(I::MAX_ADDED);
        if self.added.len() == limit {
            return Err(StateError::Full { what: "added names", limit });
        }
        let id = I::from_number(I::FIRST_ADDED + self.added.len() as u8);
        self.added.push(name.to_owned());
        Ok(id)
    }

    /// Removing a name twice is no error, so that a file can be applied again.
    pub(super) fn remove(&mut self, name: &str) -> Result<I, StateError> {
        let known = self.get_even_if_removed(name);
        let id = known.map_or_else(|| self.find(name), Ok)?;
        self.removed.set(id.number(), true);
        Ok(id)
    }

    fn get_even_if_removed(&self, name: &str) -> Option<I> {
        self.ever_used().find(|(_, known)| same_name(known, name)).map(|(id, _)| id)
    }

    fn ever_used(&self) -> impl Iterator<Item = (I, &str)> {
        let built_in = I::BUILT_IN.iter().map(|name| -> &str { name }).zip(0..);
        let added = self.added.iter().map(String::as_str).zip(I::FIRST_ADDED..);
        built_in.chain(added).map(|(name, number)| (I::from_number(number), name))
    }

    /// Checks a table that was read from a snapshot.
    pub(super) fn validate(&self, field: &str) -> Result<(), InvalidState> {
        ensure_at_most(self.added.len(), I::MAX_ADDED.into(), field)
    }
}

/// The name of a state or an overlay as outputs give it: `GrappleSwing` is `grapple_swing`.
pub(super) fn snake_case(what: &'static str, name: &str) -> Result<String, StateError> {
    super::error::check_length(what, name)?;
    let well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if !well_formed {
        let rule = "it is a letter followed by letters, digits and underscores";
        return Err(StateError::BadName { what, name: name.to_owned(), rule });
    }
    let mut snake = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if after_lowercase && letter.is_ascii_uppercase() {
            snake.push('_');
        }
        after_lowercase = letter.is_ascii_lowercase();
        snake.push(letter.to_ascii_lowercase());
    }
    Ok(snake)
}
