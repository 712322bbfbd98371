//! The tree as a parser gives it, and its expansion into [`Node`]s.
//!
//! Here a YAML alias is a shared pointer, and each node knows how large it would be with all aliases
//! expanded. So a document can be refused for its size before the memory is spent.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use crate::names::quoted;
use crate::node::{Content, Path};
use crate::{Entry, Error, Node};

const MAX_DEPTH: usize = 64;
/// What a node counts for in [`RawNode::size`], besides its text. Expanding a node costs far more
/// than its text does, because the copies share the text.
pub(crate) const NODE_SIZE: usize = 16;

pub(crate) struct RawNode {
    line: usize,
    /// The bytes of text in the expanded node, plus [`NODE_SIZE`] for each node in it.
    pub(crate) size: usize,
    /// How many levels of nodes are beneath it.
    pub(crate) height: usize,
    shape: RawContent,
}

pub(crate) enum RawContent {
    Scalar {
        text: Arc<str>,
        quoted: bool,
    },
    List(Vec<Rc<RawNode>>),
    /// The keys and their values, alternating.
    Map(Vec<Rc<RawNode>>),
}

pub(crate) fn check_depth(depth: usize, line: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        return Err(Error::at_line(line, format!("nested more than {MAX_DEPTH} levels deep")));
    }
    Ok(())
}

impl RawNode {
    pub(crate) fn new(line: usize, shape: RawContent) -> Self {
        let (size, height) = match &shape {
            RawContent::Scalar { text, .. } => (text.len(), 0),
            RawContent::List(children) | RawContent::Map(children) => (
                children.iter().map(|child| child.size).sum(),
                children.iter().map(|child| child.height + 1).max().unwrap_or(0),
            ),
        };
        Self { line, size: size + NODE_SIZE, height, shape }
    }

    pub(crate) fn expand(&self, path: Arc<Path>) -> Result<Node, Error> {
        let content = match &self.shape {
            RawContent::Scalar { text, quoted: false } if is_not_finite(text) => {
                return Err(self.error(&path, format!("expected a finite number, found `{text}`")));
            }
            RawContent::Scalar { text, quoted } => {
                Content::Scalar { text: Arc::clone(text), quoted: *quoted }
            }
            RawContent::List(items) => {
                let place = |index| Arc::new(Path::Index(Arc::clone(&path), index));
                let items = items.iter().enumerate().map(|(at, item)| item.expand(place(at)));
                Content::List(items.collect::<Result<_, _>>()?)
            }
            RawContent::Map(children) => Content::Map(entries(children, &path)?),
        };
        Ok(Node { line: self.line, path, content })
    }

    /// The entries that this value of a `<<` merge key adds. Of two with the same key, the earlier
    /// one wins.
    fn merged(&self, path: &Arc<Path>) -> Result<Vec<Entry>, Error> {
        match &self.shape {
            RawContent::Map(children) => entries(children, path),
            RawContent::List(maps) => maps.iter().try_fold(Vec::new(), |mut all, map| {
                all.extend(map.merged(path)?);
                Ok(all)
            }),
            RawContent::Scalar { .. } => {
                Err(self.error(path, "`<<` takes a map or a list of maps"))
            }
        }
    }

    fn error(&self, path: &Path, message: impl Into<String>) -> Error {
        Error { path: path.to_string(), ..Error::at_line(self.line, message) }
    }
}

/// Expands a map. The merged entries come first, except those whose key the map sets itself.
fn entries(children: &[Rc<RawNode>], path: &Arc<Path>) -> Result<Vec<Entry>, Error> {
    let (mut merged, mut own) = (Vec::new(), Vec::new());
    let mut lines = BTreeMap::new();
    for [key, value] in children.as_chunks().0 {
        let RawContent::Scalar { text, quoted: is_quoted } = &key.shape else {
            return Err(key.error(path, "a key must be text, not a list or a map"));
        };
        if &**text == "<<" && !is_quoted {
            merged.extend(value.merged(path)?);
            continue;
        }
        let place = Arc::new(Path::Key(Arc::clone(path), Arc::clone(text)));
        if let Some(first) = lines.insert(Arc::clone(text), key.line) {
            let message = format!("duplicate key {}; it is also on line {first}", quoted(text));
            return Err(key.error(&place, message));
        }
        let mut value = value.expand(place)?;
        if value.is_null() {
            // The YAML parser gives an absent value the line of whatever follows it.
            value.line = key.line;
        }
        own.push(Entry { key: Arc::clone(text), line: key.line, value });
    }
    let mut taken: BTreeSet<_> = lines.into_keys().collect();
    merged.retain(|entry| taken.insert(Arc::clone(&entry.key)));
    merged.append(&mut own);
    Ok(merged)
}

fn is_not_finite(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-']);
    unsigned.eq_ignore_ascii_case(".nan") || unsigned.eq_ignore_ascii_case(".inf")
}
