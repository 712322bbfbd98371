//! From text to a tree.
//!
//! The first pass keeps an alias as a shared pointer, and knows how large the tree would be with
//! all of them written out. Only a tree within the limits is then written out.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use crate::names::quoted;
use crate::node::{Content, Path};
use crate::text::{json_as_yaml, likely_slip};
use crate::{Entry, Error, Node};

const MAX_DEPTH: usize = 64;
/// What aliases may add to a document, counting each byte of text and [`NODE_SIZE`] for each node.
const MAX_ALIASED_SIZE: usize = 2_000_000;
/// A node costs far more to write out than its text, which the copies share.
const NODE_SIZE: usize = 16;

/// Parses one YAML or JSON document. An empty one is an empty map.
pub fn parse(text: &str) -> Result<Node, Error> {
    let text = json_as_yaml(text.strip_prefix('\u{feff}').unwrap_or(text));
    let parser = Parser::new_from_str(&text);
    let mut reader = Reader { text: &text, parser, anchors: BTreeMap::new(), aliased_size: 0 };
    let mut root: Option<Node> = None;
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, line) => {
                let node = reader.value(event, line, 0)?.write_out(Arc::new(Path::Root))?;
                if !node.is_null() && root.replace(node).is_some() {
                    return Err(Error::at_line(line, "a second document; a file holds only one"));
                }
            }
        }
    }
    let empty = || Node { line: 1, path: Arc::new(Path::Root), content: Content::Map(Vec::new()) };
    Ok(root.unwrap_or_else(empty))
}

struct Reader<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Rc<Draft>>,
    aliased_size: usize,
}

struct Draft {
    line: usize,
    size: usize,
    height: usize,
    shape: Shape,
}

enum Shape {
    Scalar {
        text: Arc<str>,
        quoted: bool,
    },
    List(Vec<Rc<Draft>>),
    /// Keys and values in turn.
    Map(Vec<Rc<Draft>>),
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<(Event<'a>, usize), Error> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, span.start.line())),
            Some(Err(error)) => {
                let line = error.marker().line();
                let slip = likely_slip(self.text, line).map(|slip| format!("; {slip}"));
                Err(Error::at_line(line, error.info().to_owned() + &slip.unwrap_or_default()))
            }
            None => Ok((Event::StreamEnd, 0)),
        }
    }

    fn value(&mut self, event: Event<'a>, line: usize, depth: usize) -> Result<Rc<Draft>, Error> {
        check_depth(depth, line)?;
        let (anchor, shape) = match event {
            Event::Alias(anchor) => return self.alias(anchor, line, depth),
            Event::Scalar(text, style, anchor, tag) => {
                let quoted = style != ScalarStyle::Plain || tag.is_some_and(|t| t.suffix == "str");
                (anchor, Shape::Scalar { text: Arc::from(text), quoted })
            }
            Event::SequenceStart(anchor, _) => (anchor, Shape::List(self.children(depth)?)),
            Event::MappingStart(anchor, _) => (anchor, Shape::Map(self.children(depth)?)),
            _ => return Err(Error::at_line(line, "expected a value")),
        };
        let draft = Rc::new(Draft::new(line, shape));
        if anchor != 0 {
            self.anchors.insert(anchor, Rc::clone(&draft));
        }
        Ok(draft)
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Rc<Draft>>, Error> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, line) => children.push(self.value(event, line, depth + 1)?),
            }
        }
    }

    fn alias(&mut self, anchor: usize, line: usize, depth: usize) -> Result<Rc<Draft>, Error> {
        let Some(draft) = self.anchors.get(&anchor) else {
            return Err(Error::at_line(line, "an alias cannot stand inside its own anchor"));
        };
        check_depth(depth + draft.height, line)?;
        self.aliased_size += draft.size;
        if self.aliased_size > MAX_ALIASED_SIZE {
            let message = format!(
                "aliases repeat more than {} values, or {MAX_ALIASED_SIZE} bytes",
                MAX_ALIASED_SIZE / NODE_SIZE
            );
            return Err(Error::at_line(line, message));
        }
        Ok(Rc::clone(draft))
    }
}

fn check_depth(depth: usize, line: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        return Err(Error::at_line(line, format!("nested more than {MAX_DEPTH} levels deep")));
    }
    Ok(())
}

impl Draft {
    fn new(line: usize, shape: Shape) -> Self {
        let (size, height) = match &shape {
            Shape::Scalar { text, .. } => (text.len(), 0),
            Shape::List(children) | Shape::Map(children) => (
                children.iter().map(|child| child.size).sum(),
                children.iter().map(|child| child.height + 1).max().unwrap_or(0),
            ),
        };
        Self { line, size: size + NODE_SIZE, height, shape }
    }

    fn write_out(&self, path: Arc<Path>) -> Result<Node, Error> {
        let content = match &self.shape {
            Shape::Scalar { text, quoted: false } if is_not_finite(text) => {
                return Err(self.error(&path, format!("expected a finite number, found `{text}`")));
            }
            Shape::Scalar { text, quoted } => {
                Content::Scalar { text: Arc::clone(text), quoted: *quoted }
            }
            Shape::List(items) => {
                let place = |index| Arc::new(Path::Index(Arc::clone(&path), index));
                let items = items.iter().enumerate().map(|(at, item)| item.write_out(place(at)));
                Content::List(items.collect::<Result<_, _>>()?)
            }
            Shape::Map(children) => Content::Map(entries(children, &path)?),
        };
        Ok(Node { line: self.line, path, content })
    }

    /// The entries that this value of a `<<` key brings, the strongest first.
    fn merged(&self, path: &Arc<Path>) -> Result<Vec<Entry>, Error> {
        match &self.shape {
            Shape::Map(children) => entries(children, path),
            Shape::List(maps) => maps.iter().try_fold(Vec::new(), |mut all, map| {
                all.extend(map.merged(path)?);
                Ok(all)
            }),
            Shape::Scalar { .. } => Err(self.error(path, "`<<` takes a map or a list of maps")),
        }
    }

    fn error(&self, path: &Path, message: impl Into<String>) -> Error {
        Error { path: path.to_string(), ..Error::at_line(self.line, message) }
    }
}

/// A map's entries: those merged in, unless it has the same key itself, and then its own.
fn entries(children: &[Rc<Draft>], path: &Arc<Path>) -> Result<Vec<Entry>, Error> {
    let (mut merged, mut own) = (Vec::new(), Vec::new());
    let mut lines = BTreeMap::new();
    for [key, value] in children.as_chunks().0 {
        let Shape::Scalar { text, quoted: is_quoted } = &key.shape else {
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
        let mut value = value.write_out(place)?;
        if value.is_null() {
            // The parser places an absent value at whatever follows it.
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
