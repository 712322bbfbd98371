//! Chooses between the JSON parser and the YAML parser.

use std::borrow::Cow;
use std::sync::Arc;

use crate::json::Json;
use crate::node::{Content, Path};
use crate::text::{NOT_UTF_8, decode, first_replaced_line};
use crate::{Error, Node, yaml};

/// Parses one YAML or JSON document. An empty one is an empty map.
///
/// U+FFFD is an ordinary character here, so that a stored text which holds one still opens.
/// [`decode_text`] refuses the ones that stand for bytes in another encoding.
pub fn parse(text: &str) -> Result<Node, Error> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let root = match Json::check_syntax(text) {
        Ok(json) => json.parse()?,
        // Broken JSON fails in both parsers. The one that read further has found the real mistake.
        Err(json_error) => yaml::parse(text).map_err(|yaml_error| {
            let looks_like_json = text.trim_start().starts_with(['{', '[']);
            if looks_like_json && json_error.line > yaml_error.line {
                json_error
            } else {
                yaml_error
            }
        })?,
    };
    let empty = || Node { line: 1, path: Arc::new(Path::Root), content: Content::Map(Vec::new()) };
    Ok(root.unwrap_or_else(empty))
}

/// Decodes a YAML or JSON file for [`parse`]. A byte that is not UTF-8 is allowed only in a comment.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let decoded = decode(bytes)?;
    if !decoded.is_lossy {
        return Ok(decoded.text);
    }
    let line = match Json::check_syntax(&decoded.text) {
        // JSON has no comments.
        Ok(_) => Some(first_replaced_line(&decoded.text)),
        Err(_) => yaml::replaced_line_outside_comments(&decoded.text),
    };
    line.map_or(Ok(decoded.text), |line| Err(Error::at_line(line, NOT_UTF_8)))
}
