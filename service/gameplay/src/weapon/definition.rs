//! What each kind of weapon is, as the tuning defines it.

use defilade_document::{Error, Node};
use serde::{Deserialize, Serialize};

use super::settings::{
    LagSettings, MeshSettings, ModeSettings, SpreadSettings, SwaySettings, WeaponSettings,
};
use crate::input::Trigger;
use crate::saved::InvalidState;
use crate::setting::{
    Field, Settings, Shape, Value, apply_settings, apply_settings_except, describe, is_removal,
    validate_settings,
};
use crate::state::Rules;

/// This bounds the casts and the events of one actor's tick.
const MAX_PELLETS_PER_MINUTE: f64 = 120_000.0;

const CUE_ROOT: &str = "GameplayCues.";

/// The description of a tuning's `weapons` section.
pub(crate) const DESCRIPTION: &str =
    "The weapons by name. A new name adds one, and a known name changes it.";

/// The shape of one weapon in that section.
pub(crate) const SHAPE: Shape = Shape::Record(describe::<WeaponSettings>, &PARTS);

const PARTS: [Field; 7] = [
    part::<ModeSettings>(
        &["primary", "PrimaryFireMode"],
        "What the `fire` button does. Naming a mode enables it.",
    ),
    part::<ModeSettings>(
        &["secondary", "SecondaryFireMode"],
        "What the `alt_fire` button does. Naming a mode enables it.",
    ),
    part::<SpreadSettings>(&["spread", "SpreadSettings"], "What changes both modes' spread."),
    part::<SwaySettings>(&["sway", "SwaySettings"], "How it drifts in the hands."),
    part::<LagSettings>(&["lag", "LagSettings"], "How it turns later than the camera."),
    part::<MeshSettings>(
        &["first_person", "FirstPersonSkeletalMeshData"],
        "How its owner sees it.",
    ),
    part::<MeshSettings>(&["third_person", "ThirdPersonSkeletalMeshData"], "How others see it."),
];

const fn part<S: Settings>(keys: &'static [&'static str], description: &'static str) -> Field {
    Field { keys, description, shape: Shape::Record(describe::<S>, &[]) }
}

/// A kind of weapon.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// Its name in the tuning.
    pub name: String,
    /// What it is, apart from its modes.
    pub settings: WeaponSettings,
    modes: [Option<ModeSettings>; 2],
    /// What changes its spread.
    pub spread: SpreadSettings,
    /// How it drifts in the hands.
    pub sway: SwaySettings,
    /// How it turns later than the camera.
    pub lag: LagSettings,
    /// How its owner sees it.
    pub first_person: MeshSettings,
    /// How others see it.
    pub third_person: MeshSettings,
    /// A removed weapon can no longer be handed out. Those already in play work as before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_removed: bool,
    /// The modes that a tuning has removed. They are kept because projectiles in flight may still
    /// refer to them.
    #[serde(default, skip_serializing_if = "has_none")]
    removed_modes: [Option<Box<ModeSettings>>; 2],
}

fn has_none(modes: &[Option<Box<ModeSettings>>; 2]) -> bool {
    modes.iter().all(Option::is_none)
}

impl Weapon {
    /// One with no mode of fire.
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Whether a tuning has taken it out.
    pub fn is_removed(&self) -> bool {
        self.is_removed
    }

    pub(super) fn remove(&mut self) {
        self.is_removed = true;
    }

    /// The mode under a trigger, if it has one and that is enabled.
    pub fn mode(&self, trigger: Trigger) -> Option<&ModeSettings> {
        self.modes[trigger as usize].as_ref().filter(|mode| mode.enabled)
    }

    /// The mode under a trigger, if a tuning has ever named one, enabled or not.
    pub(super) fn named_mode(&self, trigger: Trigger) -> Option<&ModeSettings> {
        self.modes[trigger as usize].as_ref().or(self.removed_modes[trigger as usize].as_deref())
    }

    /// The first of its modes that is enabled.
    pub fn main_mode(&self) -> Option<&ModeSettings> {
        Trigger::BOTH.into_iter().find_map(|trigger| self.mode(trigger))
    }

    /// The most ammo that it holds.
    pub fn max_ammo(&self) -> u32 {
        self.modes.iter().flatten().next().map_or(0, |mode| mode.max_ammo)
    }

    /// What a player is told that it is called.
    pub fn display_name(&self) -> &str {
        if self.settings.display_name.is_empty() { &self.name } else { &self.settings.display_name }
    }

    /// Every setting with its path in a tuning, such as `primary.range_cm`.
    pub fn values(&self) -> Vec<(String, Value)> {
        fn of<S: Settings>(part: Option<&Field>, settings: &S) -> Vec<(String, Value)> {
            let prefix = part.map_or(String::new(), |part| format!("{}.", part.keys[0]));
            let all = S::SETTINGS.iter();
            all.map(|setting| (prefix.clone() + setting.key, (setting.get)(settings))).collect()
        }
        let [primary, secondary, spread, sway, lag, first_person, third_person] = &PARTS;
        let mut values = of(None, &self.settings);
        for (part, mode) in [primary, secondary].into_iter().zip(&self.modes) {
            values.extend(mode.iter().flat_map(|mode| of(Some(part), mode)));
        }
        values.extend(of(Some(spread), &self.spread));
        values.extend(of(Some(sway), &self.sway));
        values.extend(of(Some(lag), &self.lag));
        values.extend(of(Some(first_person), &self.first_person));
        values.extend(of(Some(third_person), &self.third_person));
        values
    }

    pub(super) fn apply(&mut self, node: &Node, rules: &Rules) -> Result<(), Error> {
        fn apply_part<S: Settings>(part: &Field, to: &mut S, node: &Node) -> Result<(), Error> {
            part.find(node)?.map_or(Ok(()), |node| apply_settings(to, node))
        }
        if self.is_removed {
            // A removed weapon that is defined again starts from the defaults.
            (0..self.modes.len()).for_each(|index| self.remove_mode(index));
            let removed_modes = std::mem::take(&mut self.removed_modes);
            *self = Self { removed_modes, ..Self::new(&self.name) };
        }
        apply_settings_except(&mut self.settings, node, &Field::keys_of(&PARTS))?;
        if let Err(unknown) = rules.overlays().find(&self.settings.overlay) {
            return Err(node.get("overlay").unwrap_or(node).error(unknown.to_string()));
        }
        check_cue(&self.settings.equip_cue).map_err(|fault| node.error(fault))?;
        let [primary, secondary, spread, sway, lag, first_person, third_person] = &PARTS;
        for (index, part) in [primary, secondary].into_iter().enumerate() {
            let Some(node) = part.find(node)? else { continue };
            if is_removal(node) {
                self.remove_mode(index);
                continue;
            }
            self.removed_modes[index] = None;
            let mode = self.modes[index].get_or_insert_default();
            apply_settings(mode, node)?;
            check_mode(mode).map_err(|fault| node.error(fault))?;
        }
        apply_part(spread, &mut self.spread, node)?;
        apply_part(sway, &mut self.sway, node)?;
        apply_part(lag, &mut self.lag, node)?;
        apply_part(first_person, &mut self.first_person, node)?;
        apply_part(third_person, &mut self.third_person, node)
    }

    fn remove_mode(&mut self, index: usize) {
        if let Some(mode) = self.modes[index].take() {
            self.removed_modes[index] = Some(Box::new(mode));
        }
    }

    pub(super) fn validate(&self) -> Result<(), InvalidState> {
        validate_settings(&self.settings, "settings")?;
        for mode in Trigger::BOTH.into_iter().filter_map(|trigger| self.named_mode(trigger)) {
            validate_settings(mode, "modes")?;
            check_mode(mode).map_err(|fault| InvalidState::new("modes", fault))?;
        }
        validate_settings(&self.spread, "spread")?;
        validate_settings(&self.sway, "sway")?;
        validate_settings(&self.lag, "lag")?;
        validate_settings(&self.first_person, "first_person")?;
        validate_settings(&self.third_person, "third_person")
    }
}

fn check_mode(mode: &ModeSettings) -> Result<(), String> {
    let pellets = mode.rounds_per_minute * f64::from(mode.pellets);
    if pellets > MAX_PELLETS_PER_MINUTE {
        let most = MAX_PELLETS_PER_MINUTE;
        return Err(format!("it fires {pellets} pellets a minute; the limit is {most}"));
    }
    if mode.falloff_end_m > 0.0 && mode.falloff_end_m < mode.falloff_start_m {
        return Err("`falloff_start_cm` must be at most `falloff_end_cm`".to_owned());
    }
    let cues = [&mode.fire_cue, &mode.stop_fire_cue, &mode.impact_cue];
    cues.into_iter().try_for_each(|tag| check_cue(tag))
}

fn check_cue(tag: &str) -> Result<(), String> {
    let root = tag.get(..CUE_ROOT.len());
    if tag.is_empty() || root.is_some_and(|root| root.eq_ignore_ascii_case(CUE_ROOT)) {
        return Ok(());
    }
    Err(format!("the cue `{tag}` must start with `{CUE_ROOT}`"))
}
