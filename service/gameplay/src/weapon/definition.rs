//! What each kind of weapon is, as the tuning defines it.

use std::sync::{Arc, LazyLock};

use defilade_document::{Entry, Error, Node, unknown_name};

use crate::state::Rules;
use crate::tuning::{Field, Shape, apply_settings, apply_settings_except};
use crate::tuning::{choices, describe, settings};

const MAX_WEAPONS: usize = 1024;
const MAX_NAME_BYTES: usize = 256;

/// The built-in weapons, in the format of a tuning's `weapons`.
pub(crate) const BUILT_IN: &str = include_str!("built_in.yaml");

/// What a tuning's `weapons` is for.
pub(crate) const DESCRIPTION: &str =
    "The weapons by name. A new name adds one, and a known name changes it.";

/// What one weapon looks like there.
pub(crate) const SHAPE: Shape = Shape::Record(describe::<WeaponSettings>, MODE_FIELDS);

const MODE_FIELDS: &[Field] = &[
    Field {
        keys: &["primary", "PrimaryFireMode"],
        description: "What the `fire` button does. Naming a mode enables it.",
        shape: Shape::Record(describe::<ModeSettings>, &[]),
    },
    Field {
        keys: &["secondary", "SecondaryFireMode"],
        description: "What the `alt_fire` button does. Naming a mode enables it.",
        shape: Shape::Record(describe::<ModeSettings>, &[]),
    },
];

choices! {
    /// How a round travels.
    pub enum FireType {
        /// It arrives at once.
        Hitscan = "hitscan",
    }
}

choices! {
    /// What a held trigger does.
    pub enum FireMode {
        /// It keeps firing.
        FullAuto = "full_auto",
        /// It fires once.
        SingleShot = "single_shot",
    }
}

settings! {
    /// How an actor's shots count.
    pub struct CombatSettings {
        /// Its shots hit its own team. When off, they pass through team-mates.
        friendly_fire: bool = "friendly_fire", false;
    }
}

settings! {
    /// What a weapon is, apart from its modes.
    pub struct WeaponSettings {
        /// The overlay that equipping it sets.
        overlay: String = "overlay", "empty";
    }
}

settings! {
    /// One of a weapon's two ways to fire.
    pub struct ModeSettings {
        /// The mode can be fired.
        enabled: bool = "enabled" | "bEnabled", true;
        /// How its rounds travel.
        fire_type: FireType = "fire_type" | "FireType", FireType::Hitscan;
        /// What a held trigger does.
        fire_mode: FireMode = "fire_mode" | "FireMode", FireMode::SingleShot;
        /// The most rounds a minute, for single shots too.
        rounds_per_minute: f64 = "rounds_per_minute" | "RoundsPerMinute", 600.0, 0.1..=60_000.0;
        /// The most ammo that the weapon holds. Both modes draw on the primary mode's.
        max_ammo: u32 = "max_ammo" | "MaxAmmo", 30, 0.0..=1e9;
        /// The ammo that a round costs; 0 for a mode that never runs out.
        ammo_cost: u32 = "ammo_cost", 1, 0.0..=1e9;
        /// The pellets in a round.
        pellets: u32 = "pellets", 1, 1.0..=64.0;
        /// The health points that each pellet takes.
        damage: f64 = "damage" | "BaseDamage", 10.0, 0.0..=1e9;
        /// How far a pellet flies.
        range_m: f64 = "range_cm" | "MaxRange", 10_000.0, 0.0..=1e7;
    }
}

/// A weapon's two ways to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Under the `fire` button.
    Primary,
    /// Under the `alt_fire` button.
    Secondary,
}

/// A kind of weapon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weapon {
    /// Its name in the tuning.
    pub name: String,
    /// What it is, apart from its modes.
    pub settings: WeaponSettings,
    modes: [Option<ModeSettings>; 2],
}

impl Weapon {
    /// The mode under a trigger, if it has one and that is enabled.
    pub fn mode(&self, trigger: Trigger) -> Option<&ModeSettings> {
        self.modes[trigger as usize].as_ref().filter(|mode| mode.enabled)
    }

    /// The most ammo that it holds.
    pub fn max_ammo(&self) -> u32 {
        self.modes.iter().flatten().next().map_or(0, |mode| mode.max_ammo)
    }

    fn apply(&mut self, node: &Node, rules: &Rules) -> Result<(), Error> {
        apply_settings_except(&mut self.settings, node, &Field::keys_of(MODE_FIELDS))?;
        if let Err(unknown) = rules.overlays().find(&self.settings.overlay) {
            return Err(node.get("overlay").unwrap_or(node).error(unknown.to_string()));
        }
        for (field, mode) in MODE_FIELDS.iter().zip(&mut self.modes) {
            if let Some(node) = field.find(node)? {
                apply_settings(mode.get_or_insert_default(), node)?;
            }
        }
        Ok(())
    }
}

/// A kind of weapon's place in its [`Arsenal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponId(usize);

impl WeaponId {
    /// Its place, from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// All kinds of weapon in a session. It is append-only, and shared until a tuning changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Arsenal(Arc<Vec<Weapon>>);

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
    /// The weapon of a name; or else a message that suggests the nearest.
    pub fn find(&self, name: &str) -> Result<WeaponId, String> {
        let names = || self.0.iter().map(|weapon| weapon.name.as_str());
        let index = names().position(|known| known == name);
        index.map(WeaponId).ok_or_else(|| unknown_name("weapon", name, names()))
    }

    /// The weapon with an id from this arsenal.
    pub fn get(&self, id: WeaponId) -> &Weapon {
        &self.0[id.0]
    }

    /// All weapons, in the order of their ids.
    pub fn all(&self) -> &[Weapon] {
        &self.0
    }

    pub(crate) fn apply(&mut self, node: &Node, rules: &Rules) -> Result<(), Error> {
        for entry in node.as_map()? {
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
        Arc::make_mut(&mut self.0)
            .push(Weapon { name: entry.key().to_owned(), ..Weapon::default() });
        Ok(WeaponId(self.0.len() - 1))
    }
}
