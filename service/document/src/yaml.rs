//! Reads YAML.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use crate::node::Path;
use crate::raw::{NODE_SIZE, RawContent, RawNode, check_depth};
use crate::text::Lines;
use crate::{Error, Node};

/// The most that aliases may add to a document, in the unit of [`RawNode::size`].
const MAX_ALIASED_SIZE: usize = 2_000_000;

/// Parses one document. Returns `None` if the text has none, or only a null.
pub(crate) fn parse(text: &str) -> Result<Option<Node>, Error> {
    let parser = Parser::new_from_str(text);
    let mut reader = Reader { text, parser, anchors: BTreeMap::new(), aliased_size: 0 };
    let mut root: Option<Node> = None;
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => return Ok(root),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, line) => {
                let node = reader.value(event, line, 0)?.expand(Arc::new(Path::Root))?;
                if !node.is_null() && root.replace(node).is_some() {
                    return Err(Error::at_line(line, "a second document; a file holds only one"));
                }
            }
        }
    }
}

/// The first line that has a U+FFFD in a key, a value or an alias, and not just in a comment.
pub(crate) fn replaced_line_outside_comments(text: &str) -> Option<usize> {
    let lines = Lines::new(text);
    let is_replaced = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let mut parser = Parser::new_from_str(text);
    while let Some(parsed) = parser.next_event() {
        let Ok((event, span)) = parsed else {
            // The replaced byte may be what broke the syntax. Past a syntax error, the parser
            // cannot say where the comments are, so every `#` is taken to start one.
            let has_it = |line: &str| line.split('#').next().is_some_and(is_replaced);
            return lines.starting_at(1).find(|(_, line)| has_it(line)).map(|(number, _)| number);
        };
        let mut from_here = lines.starting_at(span.start.line());
        match event {
            Event::Scalar(value, ..) if is_replaced(&value) => {
                let found = from_here.find(|(_, line)| is_replaced(line));
                return Some(found.map_or(span.start.line(), |(number, _)| number));
            }
            // Two anchors whose names differ only in replaced bytes would be taken for one.
            Event::Alias(_) => {
                let (number, line) = from_here.next()?;
                let mut name = line.chars().take(span.end.col()).skip(span.start.col());
                if is_replaced(line) && name.any(|letter| letter == char::REPLACEMENT_CHARACTER) {
                    return Some(number);
                }
            }
            Event::StreamEnd => break,
            _ => {}
        }
    }
    None
}

struct Reader<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Rc<RawNode>>,
    aliased_size: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<(Event<'a>, usize), Error> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, span.start.line())),
            Some(Err(error)) => {
                let line = error.marker().line();
                let hint = paste_hint(self.text, line).map(|hint| format!("; {hint}"));
                Err(Error::at_line(line, error.info().to_owned() + &hint.unwrap_or_default()))
            }
            None => Ok((Event::StreamEnd, 0)),
        }
    }

    fn value(&mut self, event: Event<'a>, line: usize, depth: usize) -> Result<Rc<RawNode>, Error> {
        check_depth(depth, line)?;
        let (anchor, shape) = match event {
            Event::Alias(anchor) => return self.alias(anchor, line, depth),
            Event::Scalar(text, style, anchor, tag) => {
                let quoted = style != ScalarStyle::Plain || tag.is_some_and(|t| t.suffix == "str");
                (anchor, RawContent::Scalar { text: Arc::from(text), quoted })
            }
            Event::SequenceStart(anchor, _) => (anchor, RawContent::List(self.children(depth)?)),
            Event::MappingStart(anchor, _) => (anchor, RawContent::Map(self.children(depth)?)),
            _ => return Err(Error::at_line(line, "expected a value")),
        };
        let node = Rc::new(RawNode::new(line, shape));
        if anchor != 0 {
            self.anchors.insert(anchor, Rc::clone(&node));
        }
        Ok(node)
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Rc<RawNode>>, Error> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, line) => children.push(self.value(event, line, depth + 1)?),
            }
        }
    }

    fn alias(&mut self, anchor: usize, line: usize, depth: usize) -> Result<Rc<RawNode>, Error> {
        let Some(node) = self.anchors.get(&anchor) else {
            return Err(Error::at_line(line, "an alias cannot stand inside its own anchor"));
        };
        check_depth(depth + node.height, line)?;
        self.aliased_size += node.size;
        if self.aliased_size > MAX_ALIASED_SIZE {
            let message = format!(
                "aliases repeat more than {} values, or {MAX_ALIASED_SIZE} bytes",
                MAX_ALIASED_SIZE / NODE_SIZE
            );
            return Err(Error::at_line(line, message));
        }
        Ok(Rc::clone(node))
    }
}

/// Names a common leftover of copying and pasting, if one is on `line` or just before it. The
/// parser's own message rarely points to such a cause.
fn paste_hint(text: &str, line: usize) -> Option<String> {
    let mut near = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(3));
    near.find_map(|(number, text)| {
        let hint = match text.trim_start() {
            start if start.starts_with("```") => "is a Markdown fence",
            start if start.starts_with("//") => "starts with `//`, but a comment starts with `#`",
            _ if text.contains('\u{a0}') => "has a no-break space",
            _ => return None,
        };
        Some(format!("line {number} {hint}"))
    })
}
