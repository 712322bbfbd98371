//! The kinds of weapon in a session, by name and by number.

use std::sync::{Arc, LazyLock};

use defilade_document::{Entry, Error, Node, unknown_name};
use serde::{Deserialize, Deserializer, Serialize};

use super::definition::Weapon;
use super::id::{ModeId, WeaponId};
use super::settings::ModeSettings;
use crate::saved::{self, InvalidState, each, ensure};
use crate::setting::is_removal;
use crate::state::Rules;

const MAX_WEAPONS: usize = 1024;
const MAX_NAME_BYTES: usize = 256;

/// The built-in weapons, in the format of a tuning's `weapons`.
pub(crate) const BUILT_IN: &str = include_str!("built_in.yaml");

/// All kinds of weapon in a session. It is append-only, and shared until a tuning changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arsenal(#[serde(deserialize_with = "saved_weapons")] Arc<Vec<Weapon>>);

fn saved_weapons<'de, D: Deserializer<'de>>(source: D) -> Result<Arc<Vec<Weapon>>, D::Error> {
    saved::list::<MAX_WEAPONS, _, _, _>(source).map(Arc::new)
}

impl Default for Arsenal {
    fn default() -> Self {
        static DEFAULT: LazyLock<Arsenal> = LazyLock::new(|| {
            let mut arsenal = Arsenal(Arc::default());
            defilade_document::parse(BUILT_IN)
                .and_then(|node| arsenal.apply(&node, &Rules::built_in()))
                .expect("the built-in weapons are sound");
            arsenal
        });
        DEFAULT.clone()
    }
}

impl Arsenal {
    /// Finds a weapon by name, even a removed one. The error suggests the most similar name.
    pub fn find(&self, name: &str) -> Result<WeaponId, String> {
        let names = || self.0.iter().map(|weapon| weapon.name.as_str());
        let index = names().position(|known| known == name);
        index.map(WeaponId).ok_or_else(|| unknown_name("weapon", name, names()))
    }

    /// The weapon with an id from this arsenal.
    pub fn get(&self, id: WeaponId) -> &Weapon {
        &self.0[id.0]
    }

    /// The settings of a mode that has been fired, even if it has been disabled or removed since.
    pub fn mode(&self, id: ModeId) -> &ModeSettings {
        self.get(id.weapon).named_mode(id.trigger).expect("the mode has been fired")
    }

    /// All weapons, in the order of their ids.
    pub fn all(&self) -> &[Weapon] {
        &self.0
    }

    /// The weapons that are new or different, compared with an earlier arsenal of the same session.
    pub fn changed_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = WeaponId> {
        let compared = if Arc::ptr_eq(&self.0, &earlier.0) { 0 } else { self.0.len() };
        (0..compared).filter(|&index| earlier.0.get(index) != self.0.get(index)).map(WeaponId)
    }

    /// The ids of all weapons, in order.
    pub fn ids(&self) -> impl Iterator<Item = WeaponId> + use<> {
        (0..self.0.len()).map(WeaponId)
    }

    pub(crate) fn apply(&mut self, node: &Node, rules: &Rules) -> Result<(), Error> {
        for entry in node.as_map()? {
            if is_removal(entry.value()) {
                let WeaponId(index) = self.find(entry.key()).map_err(|why| entry.error(why))?;
                Arc::make_mut(&mut self.0)[index].remove();
                continue;
            }
            let WeaponId(index) = self.find(entry.key()).or_else(|_| self.add(entry))?;
            Arc::make_mut(&mut self.0)[index].apply(entry.value(), rules)?;
        }
        Ok(())
    }

    fn add(&mut self, entry: &Entry) -> Result<WeaponId, Error> {
        if entry.key().is_empty() || entry.key().len() > MAX_NAME_BYTES {
            return Err(entry.error(format!("a name has 1 to {MAX_NAME_BYTES} bytes")));
        }
        if self.0.len() == MAX_WEAPONS {
            return Err(entry.error(format!("a session has at most {MAX_WEAPONS} weapons")));
        }
        Arc::make_mut(&mut self.0).push(Weapon::new(entry.key()));
        Ok(WeaponId(self.0.len() - 1))
    }

    /// Checks an arsenal that was read from a snapshot.
    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        each("weapons", self.all(), Weapon::validate)
    }

    /// Checks the weapons that `field` of a snapshot names.
    pub fn validate_ids(
        &self,
        field: &str,
        ids: impl IntoIterator<Item = WeaponId>,
    ) -> Result<(), InvalidState> {
        let are_known = ids.into_iter().all(|id| id.0 < self.0.len());
        ensure(are_known, field, "the tuning has no such weapon")
    }

    pub(super) fn validate_mode(&self, field: &str, id: ModeId) -> Result<(), InvalidState> {
        let mode = self.0.get(id.weapon.0).and_then(|it| it.named_mode(id.trigger));
        ensure(mode.is_some(), field, "the tuning has no such mode of fire")
    }
}
