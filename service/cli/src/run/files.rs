//! Finding the scenario files.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// The files among `paths`, and the scenarios beneath the directories, in name order.
pub(super) fn find(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            let found =
                search(path).with_context(|| format!("cannot search {}", path.display()))?;
            ensure!(!found.is_empty(), "{} holds no .yaml, .yml or .json file", path.display());
            files.extend(found);
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

fn search(directory: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(directory).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry));
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(is_scenario).map(DirEntry::into_path).collect())
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_scenario(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    entry.file_type().is_file()
        && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
