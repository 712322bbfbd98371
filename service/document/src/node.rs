//! The tree, and the readers that give its scalars a type.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use crate::names::quoted;
use crate::{Error, same_name, unknown_name};

/// A scalar, a list or a map, with its place in the file.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) line: usize,
    pub(crate) path: Arc<Path>,
    pub(crate) content: Content,
}

/// A key of a map, and its value.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) key: Arc<str>,
    pub(crate) line: usize,
    pub(crate) value: Node,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Scalar { text: Arc<str>, quoted: bool },
    List(Vec<Node>),
    Map(Vec<Entry>),
}

/// The path of a node. It links to its parent's path, so that a long key is not copied for every
/// node beneath it.
#[derive(Debug)]
pub(crate) enum Path {
    Root,
    Key(Arc<Path>, Arc<str>),
    Index(Arc<Path>, usize),
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(parent, key) if matches!(**parent, Self::Root) => f.write_str(key),
            Self::Key(parent, key) => write!(f, "{parent}.{key}"),
            Self::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

impl Entry {
    /// The key, as written.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The value.
    pub fn value(&self) -> &Node {
        &self.value
    }

    /// An error on the key's line.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { line: self.line, ..self.value.error(message) }
    }

    /// Refuses the key, and suggests the nearest of the valid ones.
    pub fn unknown_key<'a>(&self, valid: impl IntoIterator<Item = &'a str>) -> Error {
        self.error(unknown_name("key", &self.key, valid))
    }
}

impl Node {
    /// The line on which the node starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The keys that lead here, as in `actors[0].id`. Empty at the top.
    pub fn path(&self) -> String {
        self.path.to_string()
    }

    /// An error at this node.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { path: self.path(), ..Error::at_line(self.line, message) }
    }

    /// Whether this is `null`, `~` or nothing at all.
    pub fn is_null(&self) -> bool {
        matches!(&self.content, Content::Scalar { text, quoted: false }
            if matches!(&**text, "" | "~" | "null" | "Null" | "NULL"))
    }

    /// Whether this is a list.
    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    /// Whether this is a map.
    pub fn is_map(&self) -> bool {
        matches!(self.content, Content::Map(_))
    }

    /// The text of any scalar but null.
    pub fn as_str(&self) -> Result<&str, Error> {
        self.read("text", Some)
    }

    /// `true`, `yes` or `on`, or their opposites, in any case.
    pub fn as_bool(&self) -> Result<bool, Error> {
        self.read("true or false", |text| {
            let among = |words: [&str; 3]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
            let on = among(["true", "yes", "on"]);
            (on || among(["false", "no", "off"])).then_some(on)
        })
    }

    /// A finite number, quoted or not.
    pub fn as_f64(&self) -> Result<f64, Error> {
        let number: f64 = self.read("a number", |text| text.trim().parse().ok())?;
        if number.is_finite() { Ok(number) } else { Err(self.expected("a finite number")) }
    }

    /// A whole number from 0 up. `3.0` and `1e3` count.
    pub fn as_u64(&self) -> Result<u64, Error> {
        self.read("a whole number from 0 up", |text| {
            text.trim().parse().ok().or_else(|| u64::try_from(parse_whole_number(text)?).ok())
        })
    }

    /// A whole number. `-3.0` and `1e3` count.
    pub fn as_i64(&self) -> Result<i64, Error> {
        self.read("a whole number", |text| {
            text.trim().parse().ok().or_else(|| parse_whole_number(text))
        })
    }

    /// The index of the name that this scalar gives, ignoring case and underscores.
    pub fn one_of(&self, names: &[&str]) -> Result<usize, Error> {
        let word = self.read("a name", Some)?;
        let index = names.iter().position(|name| same_name(name, word));
        index.ok_or_else(|| self.error(unknown_name("value", word, names.iter().copied())))
    }

    /// The items of a list. A key with nothing after it has none.
    pub fn as_list(&self) -> Result<&[Node], Error> {
        match &self.content {
            Content::List(items) => Ok(items),
            _ if self.is_null() => Ok(&[]),
            _ => Err(self.expected("a list")),
        }
    }

    /// The entries of a map, in the file's order. A key with nothing after it has none.
    pub fn as_map(&self) -> Result<&[Entry], Error> {
        match &self.content {
            Content::Map(entries) => Ok(entries),
            _ if self.is_null() => Ok(&[]),
            _ => Err(self.expected("a map")),
        }
    }

    /// The value of a key, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Content::Map(entries) = &self.content else { return None };
        entries.iter().find(|entry| entry.key() == key).map(Entry::value)
    }

    /// The value of a key that this map must have.
    pub fn require(&self, key: &str) -> Result<&Node, Error> {
        self.as_map()?;
        self.get(key).ok_or_else(|| self.error(format!("the key `{key}` is missing")))
    }

    /// Checks that this is a map with no keys but the valid ones.
    pub fn check_keys(&self, valid: &[&str]) -> Result<(), Error> {
        match self.as_map()?.iter().find(|entry| !valid.contains(&entry.key())) {
            Some(entry) => Err(entry.unknown_key(valid.iter().copied())),
            None => Ok(()),
        }
    }

    /// Converts the tree to JSON. No caller names the types here, so quoted scalars become strings,
    /// and so do `yes` and `on`.
    pub fn to_json(&self) -> Value {
        match &self.content {
            _ if self.is_null() => Value::Null,
            Content::Scalar { text, quoted: true } => Value::from(&**text),
            Content::Scalar { text, quoted: false } => plain_to_json(text),
            Content::List(items) => items.iter().map(Self::to_json).collect(),
            Content::Map(entries) => {
                entries.iter().map(|entry| (entry.key(), entry.value.to_json())).collect()
            }
        }
    }

    fn read<'a, T>(
        &'a self,
        wanted: &str,
        convert: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Error> {
        let value = match &self.content {
            Content::Scalar { text, .. } if !self.is_null() => convert(text),
            _ => None,
        };
        value.ok_or_else(|| self.expected(wanted))
    }

    fn expected(&self, wanted: &str) -> Error {
        let found = match &self.content {
            _ if self.is_null() => "nothing".to_owned(),
            Content::Scalar { text, .. } => quoted(text),
            Content::List(_) => "a list".to_owned(),
            Content::Map(_) => "a map".to_owned(),
        };
        self.error(format!("expected {wanted}, found {found}"))
    }
}

/// A whole number written as a decimal, within the range where a double is exact.
fn parse_whole_number(text: &str) -> Option<i64> {
    let number: f64 = text.trim().parse().ok()?;
    (number.fract() == 0.0 && number.abs() <= (1_u64 << 53) as f64).then_some(number as i64)
}

fn plain_to_json(text: &str) -> Value {
    let boolean = text.to_ascii_lowercase().parse::<bool>().ok().map(Value::from);
    boolean
        .or_else(|| text.parse::<u64>().ok().map(Value::from))
        .or_else(|| text.parse::<i64>().ok().map(Value::from))
        .or_else(|| text.parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from))
        .unwrap_or_else(|| Value::from(text))
}
