//! The settings' own descriptions: as a list for editors, as a file of the defaults, and as the
//! reference page.

use super::profile::SECTIONS;
use crate::setting::{Description, Field, Kind, Shape};
use crate::state::DEFAULT_TABLES;
use crate::weapon;

impl Description {
    fn allowed(&self) -> String {
        match (self.kind, &self.range) {
            (Kind::Switch, _) => "true or false".to_owned(),
            (Kind::Text, _) => "text".to_owned(),
            (Kind::Choice(names), _) => names.join(", "),
            (_, Some(range)) => format!("{} to {}", range.start(), range.end()),
            (Kind::Number, None) => "a number".to_owned(),
            (Kind::Count, None) => "a whole number".to_owned(),
        }
    }

    fn yaml(&self) -> String {
        let comment: String = self.lines.iter().map(|line| format!("# {line}\n")).collect();
        let aliases = match self.aliases {
            [] => String::new(),
            aliases => format!(" Also named {}.", aliases.join(" or ")),
        };
        format!("{comment}# Takes {}.{aliases}\n{}: {}\n", self.allowed(), self.key, self.default)
    }
}

/// The settings that stand together in one map of a tuning file.
pub struct Group {
    /// The map's key, and then its aliases. A weapon's own settings have none.
    pub keys: Vec<&'static str>,
    /// In the order of the reference page.
    pub settings: Vec<Description>,
}

/// The sections of a tuning, which a profile has too.
pub fn sections() -> Vec<Group> {
    SECTIONS.iter().map(|it| Group { keys: vec![it.name], settings: (it.describe)() }).collect()
}

/// A weapon's own settings, and then its parts, such as the fire modes.
pub fn weapon_groups() -> Vec<Group> {
    fn groups(keys: &[&'static str], shape: &Shape) -> Vec<Group> {
        let Shape::Record(describe, parts) = shape else { return Vec::new() };
        let own = Group { keys: keys.to_vec(), settings: describe() };
        [own].into_iter().chain(parts.iter().flat_map(|it| groups(it.keys, &it.shape))).collect()
    }
    groups(&[], &weapon::SHAPE)
}

/// A tuning file with every default in it, each under its description.
pub fn defaults_yaml() -> String {
    let mut yaml =
        "# The default tuning. A file of your own names only what it changes.\n".to_owned();
    for section in SECTIONS {
        yaml += &format!("\n# {}\n{}:\n", section.description, section.name);
        for setting in (section.describe)() {
            yaml += &indented(&setting.yaml());
        }
        if section.name == "state" {
            yaml += &format!("\n{}", indented(DEFAULT_TABLES));
        }
    }
    yaml += &format!("\n# {}\nweapons:\n{}", weapon::DESCRIPTION, indented(weapon::BUILT_IN));
    yaml + &format!("\n# {PROFILES}\nprofiles: {{}}\n")
}

pub(super) const PROFILES: &str =
    "Named sets of sections for some of the actors. What one leaves out follows the session.";

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

const INTRODUCTION: &str = "Every key of a [tuning](tuning.md), as `defilade tuning reference` \
    prints it. A key's suffix is its unit.";

/// The reference page of all settings.
pub fn settings_markdown() -> String {
    let mut page = format!("# Settings\n\n{INTRODUCTION}\n");
    for section in SECTIONS {
        let settings = (section.describe)();
        page += &chapter(section.name, section.description, &settings, section.shared);
    }
    if let Shape::Record(describe, modes) = weapon::SHAPE {
        page += &chapter("weapons.NAME", weapon::DESCRIPTION, &describe(), modes);
    }
    page + &format!("\n## `profiles`\n\n{PROFILES}\n")
}

/// The table of one map, and then those of the maps inside it.
fn chapter(path: &str, about: &str, settings: &[Description], fields: &[Field]) -> String {
    let mut page = format!("\n## `{path}`\n\n{about}\n\n");
    page += "| Key | Default | Values | Meaning | Also named |\n|---|---|---|---|---|\n";
    for setting in settings {
        let default = format!("`{}`", setting.default);
        let meaning = setting.lines.join(" ");
        page += &row(setting.key, &default, &setting.allowed(), &meaning, setting.aliases);
    }
    for field in fields {
        page += &row(field.keys[0], "", field.shape.allowed(), field.description, &field.keys[1..]);
    }
    for field in fields {
        let (path, shape) = match &field.shape {
            Shape::Table(shape) | Shape::TableOrList(shape) => {
                (format!("{path}.{}.NAME", field.keys[0]), *shape)
            }
            shape => (format!("{path}.{}", field.keys[0]), shape),
        };
        if let Shape::Record(describe, fields) = shape {
            page += &chapter(&path, field.description, &describe(), fields);
        }
    }
    page
}

fn row(key: &str, default: &str, allowed: &str, meaning: &str, aliases: &[&str]) -> String {
    let aliases: Vec<_> = aliases.iter().map(|alias| format!("`{alias}`")).collect();
    let meaning = meaning.replace('|', "\\|");
    format!("| `{key}` | {default} | {allowed} | {meaning} | {} |\n", aliases.join(", "))
}

impl Shape {
    fn allowed(&self) -> &'static str {
        match self {
            Self::Name => "a name",
            Self::Names => "a list of names",
            Self::Additions => "a list of names, or a map of names to `add` or `remove`",
            Self::Record(..) => "a map, as below",
            Self::Table(_) | Self::TableOrList(_) => "a map of names to maps, or to `remove`",
        }
    }
}
