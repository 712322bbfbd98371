//! Finds the scenario files, and the place of each one's recording.

use std::collections::BTreeSet;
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

/// Where each of `files` is recorded. One scenario that was named itself goes to `target`. For
/// several, `target` is a folder, laid out as the one that they were found in.
pub(super) fn recording_paths(target: &Path, given: &[PathBuf], files: &[PathBuf]) -> Vec<PathBuf> {
    if matches!(given, [only] if !only.is_dir()) && !target.is_dir() {
        return vec![target.to_owned()];
    }
    let mut taken = BTreeSet::new();
    let destination = |file: &PathBuf| {
        let mut folders = given.iter().filter(|path| path.is_dir());
        let within = folders.find_map(|folder| file.strip_prefix(folder).ok());
        let name = target.join(within.unwrap_or(Path::new(file.file_name().unwrap_or_default())));
        let numbered = (2..).map(|number| name.with_extension(format!("{number}.rec")));
        let mut choices = [name.with_extension("rec")].into_iter().chain(numbered);
        choices.find(|choice| taken.insert(choice.clone())).expect("numbers do not run out")
    };
    files.iter().map(destination).collect()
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
