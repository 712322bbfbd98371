//! A step's `expect`, `always` and `events`.

use defilade_document::{Entry, Error, Node, unknown_name};
use defilade_proto::reflect;
use serde_json::Value;

use super::check::Check;
use super::path::Path;
use super::schema::Type;
use super::vocabulary::Vocabulary;

/// A check on one field of one actor's output.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    /// The key and the check as the file has them.
    pub(crate) source: Entry,
    pub(crate) actor: String,
    pub(crate) path: Path,
    pub(crate) check: Check,
}

/// A check on how many of a step's events fit a pattern.
#[derive(Clone, Debug)]
pub(crate) struct EventCount {
    pub(crate) source: Node,
    pub(crate) kind: String,
    pub(crate) count: Check,
    fields: Check,
}

impl Expectation {
    pub(crate) fn read(entry: &Entry, known: &Vocabulary) -> Result<Self, Error> {
        let (actor, path) = known.split_actor(entry.key()).map_err(|why| entry.error(why))?;
        let output = [reflect::descriptor("ActorOutput")];
        let (path, of) = Path::resolve(path, &output).map_err(|why| entry.error(why))?;
        let check = Check::read(entry.value(), &of, known)?;
        Ok(Self { source: entry.clone(), actor: actor.to_owned(), path, check })
    }
}

impl EventCount {
    pub(crate) fn read(node: &Node, known: &Vocabulary) -> Result<Self, Error> {
        let kind_node = node.require("kind")?;
        let kind = kind_node.as_str()?;
        let kinds = reflect::event_kinds();
        let Some((_, details)) = kinds.iter().find(|(name, _)| name == kind) else {
            let names = kinds.iter().map(|(name, _)| name.as_str());
            return Err(kind_node.error(unknown_name("event kind", kind, names)));
        };
        let messages = [reflect::descriptor("Event"), details.clone()];
        let fields: Vec<_> = messages.iter().flat_map(reflect::own_fields).collect();
        let keys = || fields.iter().map(|field| field.name()).chain(["kind", "count"]);
        let entries = node.as_map()?;
        let is_valid = |entry: &Entry| keys().any(|key| entry.key().split('.').next() == Some(key));
        if let Some(entry) = entries.iter().find(|entry| !is_valid(entry)) {
            return Err(entry.error(unknown_name("event field", entry.key(), keys())));
        }
        let patterns = entries.iter().filter(|entry| !matches!(entry.key(), "kind" | "count"));
        Ok(Self {
            source: node.clone(),
            kind: kind.to_owned(),
            fields: Check::fields(patterns, &messages, known)?,
            count: match node.get("count") {
                Some(count) => Check::read(count, &Type::Number, known)?,
                None => Check::Between { min: 1.0, max: f64::INFINITY },
            },
        })
    }

    /// Whether an event is one of those that are counted.
    pub(crate) fn matches(&self, event: &Value) -> bool {
        event["kind"] == self.kind && self.fields.holds(event)
    }
}
