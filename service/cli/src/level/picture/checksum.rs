//! The last line of a picture, which shows whether anyone has edited it. One that nobody has can be
//! drawn again without asking.

use std::fs;
use std::path::Path;

use defilade_session::hash;

const START: &str = "<!-- defilade checksum ";

pub(in crate::level) fn append(svg: String) -> String {
    let checksum = hash(svg.as_bytes());
    format!("{svg}{START}{checksum:016x} -->\n")
}

pub(in crate::level) fn is_unedited(path: &Path) -> bool {
    // Reading a pipe would wait for ever.
    let text = path.is_file().then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default();
    text.rsplit_once(START).is_some_and(|(svg, _)| append(svg.to_owned()) == text)
}
