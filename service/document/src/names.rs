//! Comparing names as people write them, and suggesting the one that was meant.

/// More of a word than this is neither compared nor quoted.
const MAX_SHOWN_CHARS: usize = 80;
/// Up to this many valid names are listed in full.
const MAX_LISTED: usize = 12;
/// Under this likeness, from 0 to 1, a suggestion would mislead.
const MIN_LIKENESS: f64 = 0.7;

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase())
}

/// Whether two names differ only in case and underscores, as `InCutscene` and `in_cutscene` do.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The candidate that `word` most likely stands for, unless none is like it.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name| letters(name).take(MAX_SHOWN_CHARS).collect::<String>();
    let word = plain(word);
    let mut best = None;
    for candidate in candidates {
        let name = plain(candidate);
        let likeness = strsim::jaro_winkler(&word, &name);
        if likeness < MIN_LIKENESS {
            continue;
        }
        // Names with a long common start all look alike to Jaro-Winkler; edits tell them apart.
        let score = likeness + strsim::normalized_damerau_levenshtein(&word, &name);
        if best.is_none_or(|(_, top)| score > top) {
            best = Some((candidate, score));
        }
    }
    best.map(|(candidate, _)| candidate)
}

/// Says that `word` is no known `what`, with the nearest valid name or else the valid ones.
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
