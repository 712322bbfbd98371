//! Decodes the bytes of a file.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::Error;

/// The message for a byte that is not UTF-8, in a place where its meaning matters.
pub const NOT_UTF_8: &str = "this line has a byte that is not UTF-8; save the file as UTF-8";

/// The text of a file.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// The text, without its byte order mark.
    pub text: Cow<'a, str>,
    /// Whether some bytes were not UTF-8, and have been replaced with U+FFFD. If not, any U+FFFD in
    /// the text is a character that the file really holds.
    pub is_lossy: bool,
}

impl Decoded<'_> {
    /// Whether `part`, which comes from this text, has a byte that was replaced.
    pub fn has_replaced_byte(&self, part: &str) -> bool {
        self.is_lossy && part.contains(char::REPLACEMENT_CHARACTER)
    }
}

/// Decodes UTF-8, or the encoding that a byte order mark names.
///
/// Bytes that are not UTF-8 are replaced rather than refused, because only the reader of a format
/// knows where they are harmless. That reader must check [`Decoded::has_replaced_byte`].
pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    let (text, encoding, is_lossy) = UTF_8.decode(bytes);
    if is_lossy && encoding != UTF_8 {
        let message = format!("this is not valid {}", encoding.name());
        return Err(Error::at_line(first_replaced_line(&text), message));
    }
    if let Some(offset) = text.find('\0') {
        let message = "this is not text, or it is UTF-16 without a byte order mark: it has a zero \
                       byte; if it is text, save the file as UTF-8";
        return Err(Error::at_line(Lines::new(&text).number_at(offset), message));
    }
    Ok(Decoded { text, is_lossy })
}

/// The line of the first U+FFFD in `text`.
pub(crate) fn first_replaced_line(text: &str) -> usize {
    Lines::new(text).number_at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0))
}

/// The lines of a text, numbered from 1. As in YAML, a line ends with LF, CR LF or a lone CR.
pub(crate) struct Lines<'a> {
    text: &'a str,
    /// The byte offset at which each line starts.
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let after_breaks = text.match_indices(['\n', '\r']).map(|(offset, _)| offset + 1);
        let starts = after_breaks.filter(|&after| !text[after - 1..].starts_with("\r\n"));
        Self { text, starts: [0].into_iter().chain(starts).collect() }
    }

    /// The number of the line that holds the byte at `offset`.
    pub(crate) fn number_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    /// The lines from number `first` on, each with its number and its line ending.
    pub(crate) fn starting_at(&self, first: usize) -> impl Iterator<Item = (usize, &'a str)> {
        (first.max(1)..=self.starts.len()).map(|number| {
            let end = self.starts.get(number).copied().unwrap_or(self.text.len());
            (number, &self.text[self.starts[number - 1]..end])
        })
    }
}
