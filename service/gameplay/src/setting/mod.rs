//! Describing and reading a setting: its key, unit, default, range and meaning.
//!
//! Each system declares its own settings with `settings!`. This module knows none of the systems;
//! [`tuning`](crate::tuning) gathers their settings into profiles.

mod describe;
mod read;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

pub use self::describe::Description;
pub(crate) use self::describe::{describe, settings_tree};
pub(crate) use self::read::{Field, Shape, Values, is_removal, read_settings};
pub use self::read::{apply_settings, apply_settings_except};
use crate::saved::InvalidState;

/// The longest value of a text setting.
const MAX_TEXT_BYTES: usize = 256;

/// Which profile of a tuning an actor takes its settings from. The default is the session's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileId(pub(crate) usize);

/// A setting's value as a file writes it, in the unit that its key names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A number, whole or not.
    Number(f64),
    /// Free text, or the snake_case name of a choice.
    Text(String),
}

impl Value {
    /// The value as JSON. A whole number is written without a fraction, so that a count accepts it.
    pub fn to_json(&self) -> Json {
        match *self {
            Self::Switch(on) => json!(on),
            Self::Number(number) if number as i64 as f64 == number => json!(number as i64),
            Self::Number(number) => json!(number),
            Self::Text(ref text) => json!(text),
        }
    }
}

impl fmt::Display for Value {
    /// The value as YAML.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) if is_plain_word(text) => text.fmt(f),
            Self::Text(text) => serde_json::Value::from(text.as_str()).fmt(f),
        }
    }
}

fn is_plain_word(text: &str) -> bool {
    !matches!(text, "" | "null" | "true" | "false")
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// What values a setting takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// On or off.
    Switch,
    /// Any number in the setting's range.
    Number,
    /// A whole number in the setting's range.
    Count,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// Free text.
    Text,
}

/// One field of the settings struct `S`.
pub struct Setting<S> {
    /// The key in a file. It ends in the unit, if there is one.
    pub key: &'static str,
    /// Other keys that mean the same, in the same unit.
    pub aliases: &'static [&'static str],
    /// What the setting does, a line at a time.
    pub description: &'static [&'static str],
    /// What values it takes.
    pub kind: Kind,
    /// The allowed numbers, in the key's unit.
    pub range: Option<RangeInclusive<f64>>,
    /// Reads the field.
    pub get: fn(&S) -> Value,
    /// Writes a value of the right kind to the field.
    pub set: fn(&mut S, &Value),
    /// Whether a file could have given the field its value.
    pub fits: fn(&S) -> bool,
}

/// A struct made by `settings!`.
pub trait Settings: Default + Clone + 'static {
    /// Every field, in order.
    const SETTINGS: &'static [Setting<Self>];
}

/// Checks that each setting read from the snapshot field `field` is in its range.
pub fn validate_settings<S: Settings>(settings: &S, field: &str) -> Result<(), InvalidState> {
    match S::SETTINGS.iter().find(|setting| !(setting.fits)(settings)) {
        Some(setting) => Err(InvalidState::new(setting.key, "it is out of range").within(field)),
        None => Ok(()),
    }
}

/// A type that a field of [`Settings`] can have.
pub trait SettingType: Sized {
    /// What a file may give for it.
    const KIND: Kind;

    /// From the unit that `key` names to the rules' own.
    fn scaled_for(self, _key: &str) -> Self {
        self
    }

    /// The value as a file writes it under `key`.
    fn to_value(&self, key: &str) -> Value;

    /// The value in the unit of its key, if it is of the right kind.
    fn from_value(value: &Value) -> Option<Self>;

    /// Whether it is within `range`, which is in the unit of `key`.
    fn fits(&self, _key: &str, _range: Option<RangeInclusive<f64>>) -> bool {
        true
    }
}

/// Converts the literal that a default is written as. `From` would not do: a plain `1` would be
/// inferred as an `i32`, which does not convert to `u32`.
pub(crate) trait FromDefault<Literal> {
    fn from_default(literal: Literal) -> Self;
}

impl<T: SettingType> FromDefault<T> for T {
    fn from_default(literal: T) -> Self {
        literal
    }
}

impl FromDefault<&str> for String {
    fn from_default(literal: &str) -> Self {
        literal.to_owned()
    }
}

/// Files give lengths in centimetres, and the rules work in metres.
fn file_units_per_own(key: &str) -> f64 {
    let centimetres = ["_cm", "_cm_s", "_cm_s2"].iter().any(|unit| key.ends_with(unit));
    if centimetres { 100.0 } else { 1.0 }
}

impl SettingType for f64 {
    const KIND: Kind = Kind::Number;

    fn scaled_for(self, key: &str) -> Self {
        self / file_units_per_own(key)
    }

    fn to_value(&self, key: &str) -> Value {
        // Rounding undoes the error of the two conversions, so that 35 is shown as 35.
        Value::Number((self * file_units_per_own(key) * 1e9).round() / 1e9)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(*number) } else { None }
    }

    fn fits(&self, key: &str, range: Option<RangeInclusive<f64>>) -> bool {
        let (least, most) = range.unwrap_or(f64::MIN..=f64::MAX).into_inner();
        (least.scaled_for(key)..=most.scaled_for(key)).contains(self)
    }
}

impl SettingType for u32 {
    const KIND: Kind = Kind::Count;

    fn to_value(&self, _key: &str) -> Value {
        Value::Number(f64::from(*self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        f64::from_value(value).map(|number| number as u32)
    }

    fn fits(&self, _key: &str, range: Option<RangeInclusive<f64>>) -> bool {
        range.is_none_or(|range| range.contains(&f64::from(*self)))
    }
}

impl SettingType for bool {
    const KIND: Kind = Kind::Switch;

    fn to_value(&self, _key: &str) -> Value {
        Value::Switch(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Switch(on) = value { Some(*on) } else { None }
    }
}

impl SettingType for String {
    const KIND: Kind = Kind::Text;

    fn to_value(&self, _key: &str) -> Value {
        Value::Text(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.clone()) } else { None }
    }

    fn fits(&self, _key: &str, _range: Option<RangeInclusive<f64>>) -> bool {
        self.len() <= MAX_TEXT_BYTES
    }
}

/// An enum made by `choices!`, whose variants have snake_case names.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every variant, in order.
    const ALL: &'static [Self];
    /// Their names, in the same order.
    const NAMES: &'static [&'static str];

    /// The name of this variant.
    fn name(self) -> &'static str;
}

impl<C: Choice> SettingType for C {
    const KIND: Kind = Kind::Choice(C::NAMES);

    fn to_value(&self, _key: &str) -> Value {
        Value::Text(self.name().to_owned())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Text(name) = value else { return None };
        C::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

/// Declares a struct of settings. A field reads `name: type = "key" | "Alias", default, range;`,
/// with the default and the range in the key's unit. Aliases and the range may be left out.
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $field:ident: $type:ty = $key:literal $(| $alias:literal)*, $default:expr $(, $range:expr)?;
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        $visibility struct $name {$(
            $(#[doc = $doc])+
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                use $crate::setting::{FromDefault, SettingType};
                Self {$( $field: <$type>::from_default($default).scaled_for($key), )*}
            }
        }

        impl $crate::setting::Settings for $name {
            const SETTINGS: &'static [$crate::setting::Setting<Self>] = {
                use $crate::setting::{Setting, SettingType};
                &[$(Setting {
                    key: $key,
                    aliases: &[$($alias),*],
                    description: &[$($doc),+],
                    kind: <$type>::KIND,
                    range: $crate::setting::settings!(@range $($range)?),
                    get: |settings| settings.$field.to_value($key),
                    set: |settings, value| {
                        if let Some(value) = <$type>::from_value(value) {
                            settings.$field = value.scaled_for($key);
                        }
                    },
                    fits: |settings| {
                        settings.$field.fits($key, $crate::setting::settings!(@range $($range)?))
                    },
                }),*]
            };
        }
    };
    (@range) => { None };
    (@range $range:expr) => { Some(*$range.start() as f64..=*$range.end() as f64) };
}

/// Declares an enum whose variants are named in files: `Variant = "snake_case",`.
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {$( $(#[$variant_attribute:meta])* $variant:ident = $text:literal, )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {$( $(#[$variant_attribute])* #[serde(rename = $text)] $variant, )*}

        impl $crate::setting::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const NAMES: &'static [&'static str] = &[$($text),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

pub(crate) use {choices, settings};
