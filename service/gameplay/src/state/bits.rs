//! Sets of small numbers.

use std::ops::{BitAnd, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

use super::{Action, Id};

/// A set of `u8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bits([u64; 4]);

impl Bits {
    pub(super) fn contains(&self, number: u8) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    pub(super) fn set(&mut self, number: u8, member: bool) {
        let word = &mut self.0[usize::from(number / 64)];
        *word = *word & !(1 << (number % 64)) | u64::from(member) << (number % 64);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub(super) fn first(&self) -> Option<u8> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index as u8 * 64 + self.0[index].trailing_zeros() as u8)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.first().inspect(|&number| self.set(number, false)))
    }
}

impl FromIterator<u8> for Bits {
    fn from_iter<T: IntoIterator<Item = u8>>(numbers: T) -> Self {
        let mut bits = Self::default();
        numbers.into_iter().for_each(|number| bits.set(number, true));
        bits
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|index| self.0[index] | other.0[index]);
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

/// A set of actions, as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet(pub(super) Bits);

impl ActionSet {
    /// Whether the action is in the set.
    pub fn contains(&self, action: Action) -> bool {
        self.0.contains(action.number())
    }

    /// The actions, by rising number.
    pub fn iter(&self) -> impl Iterator<Item = Action> + use<> {
        self.0.iter().map(Action::from_number)
    }

    /// Action `n` is bit `n % 64` of word `n / 64`. Words of zeros at the end are left out.
    pub fn words(&self) -> &[u64] {
        let words = &self.0.0;
        &words[..words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)]
    }
}
