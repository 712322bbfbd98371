//! Checks on state that is read from a snapshot, which may come from anyone.
//!
//! A type that lasts from one tick to the next derives `Serialize` and `Deserialize`, so the names
//! of its fields are part of the snapshot format. To bound a single field, name one of the readers
//! here in a serde attribute. Checks that involve several fields, or a table, go in the type's
//! `validate` method.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::space::DVec3;

/// The largest magnitude of a finite number in a game's state.
pub const LARGEST: f64 = 1e15;

/// The latest session time. Up to here, adding the shortest tick to a time still changes it.
pub const LATEST_S: f64 = 1e10;

/// A saved state that play could not have reached, and that the rules cannot run on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {rule}")]
pub struct InvalidState {
    /// The path to what is wrong.
    pub field: String,
    /// What is wrong with it.
    pub rule: String,
    /// Whether it exceeds a limit of the service, as opposed to being impossible.
    pub is_over_limit: bool,
}

impl InvalidState {
    /// `field` breaks `rule`.
    pub fn new(field: impl Display, rule: impl Display) -> Self {
        Self { field: field.to_string(), rule: rule.to_string(), is_over_limit: false }
    }

    /// Puts `parent` in front of the path to the faulty field.
    #[must_use]
    pub fn within(self, parent: impl Display) -> Self {
        Self { field: format!("{parent}.{}", self.field), ..self }
    }
}

/// Fails with `field` and `rule` unless `holds` is true.
pub fn ensure(holds: bool, field: &str, rule: &str) -> Result<(), InvalidState> {
    if holds { Ok(()) } else { Err(InvalidState::new(field, rule)) }
}

/// Fails if `field` has more than `most` entries.
pub fn ensure_at_most(count: usize, most: usize, field: &str) -> Result<(), InvalidState> {
    if count <= most {
        return Ok(());
    }
    let rule = format!("it has {count} entries; the limit is {most}");
    Err(InvalidState { is_over_limit: true, ..InvalidState::new(field, rule) })
}

/// Validates each entry of the list `field`.
pub fn each<T>(
    field: &str,
    entries: impl IntoIterator<Item = T>,
    mut validate: impl FnMut(T) -> Result<(), InvalidState>,
) -> Result<(), InvalidState> {
    entries.into_iter().enumerate().try_for_each(|(index, entry)| {
        validate(entry).map_err(|fault| fault.within(format_args!("{field}[{index}]")))
    })
}

/// Whether the values are strictly increasing.
pub fn ascends<T: PartialOrd>(values: impl IntoIterator<Item = T>) -> bool {
    values.into_iter().is_sorted_by(|earlier, later| earlier < later)
}

/// Reads a list, and fails as soon as it has more than `MOST` entries.
pub fn list<'de, const MOST: usize, D, T, List>(deserializer: D) -> Result<List, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
    List: From<Vec<T>> + IntoIterator<Item = T>,
{
    deserializer.deserialize_seq(ListReader { most: MOST, entry: PhantomData }).map(List::from)
}

struct ListReader<T> {
    most: usize,
    entry: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListReader<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Vec<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_element()? {
            if entries.len() == self.most {
                return Err(Error::custom(format_args!("it has at most {} entries", self.most)));
            }
            entries.push(entry);
        }
        Ok(entries)
    }
}

/// Reads an index into a table of `LENGTH` entries.
pub(crate) fn index<'de, const LENGTH: usize, D, Index>(deserializer: D) -> Result<Index, D::Error>
where
    D: Deserializer<'de>,
    Index: Deserialize<'de> + Into<usize> + Copy,
{
    let index = Index::deserialize(deserializer)?;
    if index.into() < LENGTH {
        return Ok(index);
    }
    Err(Error::custom(format_args!("it must be below {LENGTH}")))
}

/// Reads a finite number that is not negative.
pub(crate) fn amount<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    match f64::deserialize(deserializer)? {
        amount @ 0.0..=f64::MAX => Ok(amount),
        _ => Err(Error::custom("it must be finite, and not negative")),
    }
}

/// Reads a unit vector.
pub(crate) fn direction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DVec3, D::Error> {
    let direction = Some(DVec3::deserialize(deserializer)?).filter(|it| it.is_normalized());
    direction.ok_or_else(|| Error::custom("it must be a unit vector"))
}
