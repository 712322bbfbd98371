//! Comparing names as people write them, and suggesting the one that was meant.

/// Only this many characters of a word are compared, or quoted in a message.
const MAX_SHOWN_CHARS: usize = 80;
/// Up to this many valid names are listed in full.
const MAX_LISTED: usize = 12;
/// A candidate whose similarity (from 0 to 1) is below this is not suggested, since it would
/// mislead.
const MIN_SIMILARITY: f64 = 0.7;
/// A word counts as a typo of a candidate if at least this share of it needs no edit.
const TYPO_SHARE: f64 = 0.8;

fn normalized_chars(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase())
}

/// Whether two names differ only in case and underscores, as `InCutscene` and `in_cutscene` do.
pub fn same_name(a: &str, b: &str) -> bool {
    normalized_chars(a).eq(normalized_chars(b))
}

/// The candidate that `word` most likely stands for, unless none is like it.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name| normalized_chars(name).take(MAX_SHOWN_CHARS).collect::<String>();
    let (written, word) = (word, plain(word));
    let mut best = None;
    for candidate in candidates {
        // The API puts the name of an enum in front of each value, as in `STATE_HIDING`.
        let is_api_name = written.ends_with(&format!("_{}", candidate.to_ascii_uppercase()));
        let name = plain(candidate);
        let similarity = strsim::jaro_winkler(&word, &name);
        if similarity < MIN_SIMILARITY && !is_api_name {
            continue;
        }
        // Names with a long common start all look alike to Jaro-Winkler; edits tell them apart.
        let unedited = strsim::normalized_damerau_levenshtein(&word, &name);
        let score = (unedited >= TYPO_SHARE, is_api_name, similarity + unedited);
        if best.is_none_or(|(_, top)| score > top) {
            best = Some((candidate, score));
        }
    }
    best.map(|(candidate, _)| candidate)
}

/// The message for a `word` that is not a valid `what`. It suggests the nearest valid name, or else
/// lists the valid ones.
pub fn unknown_name<'a>(
    what: &str,
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    let hint = match nearest(word, candidates.iter().copied()) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if candidates.is_empty() => String::new(),
        None => {
            let (listed, rest) = candidates.split_at(candidates.len().min(MAX_LISTED));
            let more = if rest.is_empty() { "" } else { ", ..." };
            format!("; expected one of {}{more}", listed.join(", "))
        }
    };
    format!("unknown {what} {}{hint}", quoted(word))
}

/// A user's text in backticks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}
