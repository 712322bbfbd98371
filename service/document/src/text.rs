//! From the bytes of a file to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Anything else is read as Latin-1.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark_len..]);
    let line_of = |offset: usize| 1 + text[..offset].matches('\n').count();
    if malformed {
        let line = text.find(char::REPLACEMENT_CHARACTER).map_or(1, line_of);
        return Err(Error::at_line(line, format!("this is not valid {}", encoding.name())));
    }
    if let Some(offset) = text.find('\0') {
        return Err(Error::at_line(line_of(offset), "this is not text: it has a zero byte"));
    }
    Ok(text)
}

/// Line breaks and punctuation are ASCII, which in UTF-16 puts zeros in every other byte.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) * 8 > start.len() {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// What a paste may have left on a line that does not parse, or just before it.
pub(crate) fn likely_slip(text: &str, line: usize) -> Option<String> {
    let mut near = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(3));
    near.find_map(|(number, text)| {
        let slip = match text.trim_start() {
            start if start.starts_with("```") => "is a Markdown fence",
            start if start.starts_with("//") => "starts with `//`, but a comment starts with `#`",
            _ if text.contains('\u{a0}') => "has a no-break space",
            _ => return None,
        };
        Some(format!("line {number} {slip}"))
    })
}

/// Rewrites the two things that JSON allows and the YAML parser does not: tabs between tokens, and
/// escaped surrogate pairs. Lines stay where they are, and other text is left alone.
pub(crate) fn json_as_yaml(text: &str) -> Cow<'_, str> {
    let at_risk = text.contains('\t') || text.contains("\\u");
    if !at_risk || serde_json::from_str::<serde_json::Value>(text).is_err() {
        return Cow::Borrowed(text);
    }
    let mut yaml = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find('"') {
        yaml.push_str(&rest[..start].replace('\t', " "));
        rest = &rest[start..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<serde_json::Value>();
        let Some(Ok(string)) = values.next() else { break };
        yaml.push_str(&string.to_string());
        rest = &rest[values.byte_offset()..];
    }
    yaml.push_str(&rest.replace('\t', " "));
    Cow::Owned(yaml)
}
