//! What a value must be: read against the value's type, and judged on its JSON.

use defilade_document::{Entry, Error, Node, same_name};
use defilade_sdk::v1::NameTable;
use prost_reflect::MessageDescriptor;
use serde_json::Value;

use super::message::vector;
use super::path::Path;
use super::schema::Type;
use super::vocabulary::Vocabulary;

/// How far a number may be from a literal.
const TOLERANCE: f64 = 1e-3;

const OPERATORS: [&str; 7] = ["min", "max", "near", "within", "not", "one_of", "has"];

/// A condition on one value.
#[derive(Clone, Debug)]
pub(crate) enum Check {
    Switch(bool),
    Text(String),
    /// An enum's value, whatever its case and underscores.
    Word(String),
    Between {
        min: f64,
        max: f64,
    },
    Near {
        number: f64,
        within: f64,
    },
    NearVector {
        vector: [f64; 3],
        within: f64,
    },
    /// These items and no others, in any order.
    Items(Vec<Check>),
    Has(Box<Check>),
    Fields(Vec<(Path, Check)>),
    Not(Box<Check>),
    OneOf(Vec<Check>),
}

impl Check {
    /// Reads a check on a value of the given type.
    pub(crate) fn read(node: &Node, of: &Type, known: &Vocabulary) -> Result<Self, Error> {
        if node.is_map() { Self::operator(node, of, known) } else { Self::literal(node, of, known) }
    }

    /// Reads entries whose keys are paths into the fields of `messages`.
    pub(crate) fn fields<'a>(
        entries: impl IntoIterator<Item = &'a Entry>,
        messages: &[MessageDescriptor],
        known: &Vocabulary,
    ) -> Result<Self, Error> {
        let field = |entry: &Entry| {
            let (path, of) =
                Path::resolve(entry.key(), messages).map_err(|why| entry.error(why))?;
            Ok((path, Self::read(entry.value(), &of, known)?))
        };
        entries.into_iter().map(field).collect::<Result<_, _>>().map(Self::Fields)
    }

    fn literal(node: &Node, of: &Type, known: &Vocabulary) -> Result<Self, Error> {
        Ok(match of {
            Type::Switch => Self::Switch(node.as_bool()?),
            Type::Number => Self::Near { number: node.as_f64()?, within: TOLERANCE },
            Type::Vector => Self::NearVector { vector: vector(node)?, within: TOLERANCE },
            Type::Text => Self::Text(node.as_str()?.to_owned()),
            Type::Name(NameTable::Tags) => Self::Word(node.as_str()?.to_owned()),
            Type::Name(table) => Self::Text(known.shown_name(node, *table)?),
            Type::Enum(values) => Self::Word(known.shown_word(node, values)?),
            Type::List(item) if node.is_list() => Self::Items(Self::each(node, item, known)?),
            Type::List(_) => return Err(node.error("expected a list, or {has: VALUE}")),
            Type::Message(_) => return Err(node.error("expected a map of fields and checks")),
        })
    }

    fn operator(node: &Node, of: &Type, known: &Vocabulary) -> Result<Self, Error> {
        let entries = node.as_map()?;
        let mut keys: Vec<&str> = entries.iter().map(Entry::key).collect();
        keys.sort_unstable();
        let inner = |key, of| Self::read(node.require(key)?, of, known).map(Box::new);
        Ok(match (keys.as_slice(), of) {
            (["not"], _) => Self::Not(inner("not", of)?),
            (["one_of"], _) => match Self::each(node.require("one_of")?, of, known)? {
                options if options.is_empty() => return Err(node.error("one_of lists nothing")),
                options => Self::OneOf(options),
            },
            (["has"], Type::List(item)) => Self::Has(inner("has", item)?),
            (["min"] | ["max"] | ["max", "min"], Type::Number) => Self::between(node)?,
            (["near"] | ["near", "within"], Type::Number) => {
                Self::Near { number: node.require("near")?.as_f64()?, within: within(node)? }
            }
            (["near"] | ["near", "within"], Type::Vector) => {
                Self::NearVector { vector: vector(node.require("near")?)?, within: within(node)? }
            }
            ([_, ..], Type::Message(message)) => {
                Self::fields(entries, std::slice::from_ref(message), known)?
            }
            _ => {
                node.check_keys(&OPERATORS)?;
                let (keys, of) = (keys.join(", "), of.describe());
                return Err(node.error(format!("the check {{{keys}}} does not fit {of}")));
            }
        })
    }

    fn each(list: &Node, of: &Type, known: &Vocabulary) -> Result<Vec<Self>, Error> {
        list.as_list()?.iter().map(|item| Self::read(item, of, known)).collect()
    }

    fn between(node: &Node) -> Result<Self, Error> {
        let min = node.get("min").map_or(Ok(f64::NEG_INFINITY), Node::as_f64)?;
        let max = node.get("max").map_or(Ok(f64::INFINITY), Node::as_f64)?;
        if min > max {
            return Err(node.error(format!("min {min} is above max {max}")));
        }
        Ok(Self::Between { min, max })
    }

    /// Whether `got` passes. A value that is missing passes nothing, even under `not`.
    pub(crate) fn holds(&self, got: &Value) -> bool {
        self.judge(got) == Some(true)
    }

    fn judge(&self, got: &Value) -> Option<bool> {
        Some(match self {
            Self::Switch(on) => got.as_bool()? == *on,
            Self::Text(text) => got.as_str()? == text,
            Self::Word(word) => same_name(got.as_str()?, word),
            Self::Between { min, max } => (*min..=*max).contains(&got.as_f64()?),
            Self::Near { number, within } => (got.as_f64()? - number).abs() <= *within,
            Self::NearVector { vector, within } => {
                let square = |axis: usize| Some((got[axis].as_f64()? - vector[axis]).powi(2));
                (square(0)? + square(1)? + square(2)?).sqrt() <= *within
            }
            Self::Items(wanted) => pair_off(wanted, got.as_array()?),
            Self::Has(check) => got.as_array()?.iter().any(|item| check.holds(item)),
            Self::Fields(fields) => fields
                .iter()
                .try_fold(true, |all, (path, check)| Some(check.judge(path.pick(got))? && all))?,
            Self::Not(check) => !check.judge(got)?,
            Self::OneOf(options) => {
                options.iter().try_fold(false, |any, option| Some(option.judge(got)? || any))?
            }
        })
    }
}

fn within(check: &Node) -> Result<f64, Error> {
    let node = check.require("within")?;
    let within = node.as_f64()?;
    if within < 0.0 { Err(node.error(format!("{within} is below 0"))) } else { Ok(within) }
}

/// Whether each check can be given an item of its own, with none left over.
fn pair_off(checks: &[Check], items: &[Value]) -> bool {
    /// Finds an item for `check`. If that is taken, the check that holds it looks for another.
    fn assign<'a>(
        check: &'a Check,
        items: &[Value],
        holders: &mut [Option<&'a Check>],
        tried: &mut [bool],
    ) -> bool {
        for (index, item) in items.iter().enumerate() {
            if !tried[index] && check.holds(item) {
                tried[index] = true;
                if holders[index].is_none_or(|holder| assign(holder, items, holders, tried)) {
                    holders[index] = Some(check);
                    return true;
                }
            }
        }
        false
    }
    let mut holders = vec![None; items.len()];
    checks.len() == items.len()
        && checks
            .iter()
            .all(|check| assign(check, items, &mut holders, &mut vec![false; items.len()]))
}
