//! Settings as the inspector's properties, such as `body/radius_cm` or `weapons/rifle/primary/damage`.

use std::sync::LazyLock;

use defilade_document::unknown_name;
use defilade_gameplay::setting::{Description, Kind};
use defilade_gameplay::tuning::{Group, Tuning, sections, weapon_groups};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use serde_json::{Value as Json, json};

/// The end of a key, and the unit that it stands for. A longer end comes before a shorter one.
const UNITS: [(&str, &str); 8] = [
    ("_cm_s2", "cm/s²"),
    ("_cm_s", "cm/s"),
    ("_deg_s", "°/s"),
    ("_per_s", "/s"),
    ("_cm", "cm"),
    ("_deg", "°"),
    ("_bpm", "bpm"),
    ("_s", "s"),
];

static SECTIONS: LazyLock<Vec<Group>> = LazyLock::new(sections);
static WEAPON: LazyLock<Vec<Group>> = LazyLock::new(weapon_groups);
static DEFAULTS: LazyLock<Json> = LazyLock::new(|| Tuning::default().settings());

/// A setting at one place of a tuning.
pub(super) struct Property<'a> {
    /// `weapons` or `profiles`, and a name in that table; none for the session's own sections.
    pub(super) entry: Option<(&'a str, &'a str)>,
    pub(super) group: &'static Group,
    pub(super) setting: &'static Description,
}

impl<'a> Property<'a> {
    pub(super) fn find(path: &'a str) -> Option<Self> {
        let (folder, key) = path.rsplit_once('/')?;
        let (table, rest) = folder.split_once('/').unwrap_or(("", folder));
        let groups = if table == "weapons" { &*WEAPON } else { &*SECTIONS };
        // The group of a weapon's own settings fits any folder, and so is tried last.
        groups.iter().rev().find_map(|group| {
            let setting = group.settings.iter().find(|setting| setting.key == key)?;
            let name = rest.strip_suffix(group.keys.first().copied().unwrap_or_default())?;
            let entry = match table {
                "" if name.is_empty() => None,
                "weapons" if group.keys.is_empty() => Some((table, name)),
                "weapons" | "profiles" => Some((table, name.strip_suffix('/')?)),
                _ => return None,
            };
            Some(Self { entry, group, setting })
        })
    }

    /// Its value in a document that spells its keys as we do. A profile follows the session.
    pub(super) fn value_in<'j>(&self, values: &'j Json) -> Option<&'j Json> {
        let within = |root: &'j Json| {
            let group = self.group.keys.first().map_or(Some(root), |key| root.get(key))?;
            group.get(self.setting.key)
        };
        match self.entry {
            None => within(values),
            Some((table @ "profiles", name)) => within(values[table].get(name)?).or(within(values)),
            Some((table, name)) => within(values[table].get(name)?),
        }
    }

    /// The value that it has if the text does not give one.
    pub(super) fn inherited(&self, values: &Json) -> Json {
        let found = match self.entry {
            Some(("profiles", _)) => Self { entry: None, ..*self }.value_in(values),
            _ => self.value_in(&DEFAULTS),
        };
        found.cloned().unwrap_or_else(|| self.setting.default.to_json())
    }

    pub(super) fn variant(&self, value: &Json) -> Option<Variant> {
        Some(match self.setting.kind {
            Kind::Switch => value.as_bool()?.to_variant(),
            Kind::Number => value.as_f64()?.to_variant(),
            Kind::Count => value.as_i64()?.to_variant(),
            Kind::Choice(_) | Kind::Text => value.as_str()?.to_variant(),
        })
    }

    pub(super) fn json(&self, value: &Variant) -> Result<Json, String> {
        let number = value.try_to::<f64>().or_else(|_| value.try_to::<i64>().map(|it| it as f64));
        let json = match self.setting.kind {
            Kind::Switch => value.try_to::<bool>().ok().map(Json::from),
            // A slider's steps leave errors in the last digits.
            Kind::Number | Kind::Count => number.ok().filter(|it| it.is_finite()).map(|it| {
                let rounded = (it * 1e9).round() / 1e9;
                if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
            }),
            Kind::Choice(_) | Kind::Text => {
                value.try_to_relaxed::<GString>().ok().map(|it| it.to_string().into())
            }
        };
        json.ok_or_else(|| {
            format!("expected a value of type {}, found `{value}`", type_name(self.setting))
        })
    }
}

/// The settings of the session's own sections, each after its path.
pub(crate) fn section_settings() -> &'static [(String, &'static Description)] {
    static ALL: LazyLock<Vec<(String, &Description)>> =
        LazyLock::new(|| paths("", &SECTIONS).collect());
    &ALL
}

/// The settings of a weapon, each after its path within that.
pub(crate) fn weapon_settings() -> impl Iterator<Item = (String, &'static Description)> {
    paths("", &WEAPON)
}

/// What is wrong with a path that looks as if it were a setting's, and is not.
pub(super) fn misspelling(path: &str, values: &Json) -> Option<String> {
    let (top, _) = path.split_once(['/', '.'])?;
    values.get(top)?;
    let tables = table_properties(values).into_iter().map(|it| it.property_name.to_string());
    let known: Vec<_> = section_settings().iter().map(|it| it.0.clone()).chain(tables).collect();
    let cause = unknown_name("setting", path, known.iter().map(String::as_str));
    Some(format!("{cause} (rules, states and other tables are set in `text`)"))
}

/// The properties of the weapons and the profiles that a tuning has.
pub(super) fn table_properties(values: &Json) -> Vec<PropertyInfo> {
    let mut list = Vec::new();
    for (table, groups) in [("weapons", &*WEAPON), ("profiles", &*SECTIONS)] {
        for name in values[table].as_object().into_iter().flat_map(|entries| entries.keys()) {
            for (path, setting) in paths(&format!("{table}/{name}/"), groups) {
                // A weapon need not have both fire modes.
                if Property::find(&path).is_some_and(|it| it.value_in(values).is_some()) {
                    list.push(info(&path, setting));
                }
            }
        }
    }
    list
}

fn paths(
    prefix: &str,
    groups: &'static [Group],
) -> impl Iterator<Item = (String, &'static Description)> {
    groups.iter().flat_map(move |group| {
        let folder = group.keys.first().map(|key| format!("{key}/")).unwrap_or_default();
        group.settings.iter().map(move |it| (format!("{prefix}{folder}{}", it.key), it))
    })
}

/// The property is not stored, since the text is.
pub(super) fn info(path: &str, setting: &Description) -> PropertyInfo {
    let plain = match setting.kind {
        Kind::Switch => PropertyInfo::new_var::<bool>(path),
        Kind::Number => PropertyInfo::new_var::<f64>(path),
        Kind::Count => PropertyInfo::new_var::<i64>(path),
        Kind::Choice(_) | Kind::Text => PropertyInfo::new_var::<GString>(path),
    };
    let unit = UNITS.iter().find(|(end, _)| setting.key.ends_with(end));
    let suffix = unit.map(|(_, unit)| format!(",suffix:{unit}")).unwrap_or_default();
    let (hint, text) = match (setting.kind, &setting.range) {
        (Kind::Choice(names), _) => (PropertyHint::ENUM, names.join(",")),
        (kind, Some(range)) => {
            let step = if kind == Kind::Count { 1.0 } else { 0.0001 };
            (PropertyHint::RANGE, format!("{},{},{step}{suffix}", range.start(), range.end()))
        }
        (_, None) => (PropertyHint::NONE, String::new()),
    };
    in_editor(plain, hint, &text)
}

/// Two fields in which picking a file loads or saves it.
pub(super) fn file_pickers(load: &str, save: &str) -> [PropertyInfo; 2] {
    [(load, PropertyHint::GLOBAL_FILE), (save, PropertyHint::GLOBAL_SAVE_FILE)].map(
        |(name, hint)| {
            in_editor(PropertyInfo::new_var::<GString>(name), hint, "*.yaml,*.yml,*.json")
        },
    )
}

fn in_editor(plain: PropertyInfo, hint: PropertyHint, text: &str) -> PropertyInfo {
    let hint_info = PropertyHintInfo { hint, hint_string: text.into() };
    PropertyInfo { hint_info, usage: PropertyUsageFlags::EDITOR, ..plain }
}

pub(crate) fn type_name(setting: &Description) -> &'static str {
    match setting.kind {
        Kind::Switch => "bool",
        Kind::Number => "float",
        Kind::Count => "int",
        Kind::Choice(_) | Kind::Text => "String",
    }
}
