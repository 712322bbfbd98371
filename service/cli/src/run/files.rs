//! Finds the scenario files, and the place of each one's recording.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use defilade_scenario::LevelFile;

use crate::search;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// The files among `paths`, and the scenarios beneath the directories, in name order. The file
/// `tuning` and the levels that scenarios share may lie among them, and are left out.
pub(super) fn find(paths: &[PathBuf], tuning: Option<&Path>) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = search::files(paths, &EXTENSIONS)?;
    files.retain(|file| paths.contains(file) || !LevelFile::is_bare(file));
    ensure!(!files.is_empty(), "there is no scenario to play, only levels");
    if let Some(tuning) = tuning.and_then(|path| path.canonicalize().ok()) {
        files.retain(|file| !file.canonicalize().is_ok_and(|file| file == tuning));
        ensure!(!files.is_empty(), "there is no scenario to play, only the tuning");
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
