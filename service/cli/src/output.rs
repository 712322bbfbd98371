//! The files that a command writes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

/// Enough of a file to tell its kind.
const START_BYTES: u64 = 64;

/// Makes a file, and its folder. It replaces only one whose start `is_alike` accepts, so that a
/// slip in the order of the arguments destroys nothing.
pub(crate) fn create(path: &Path, kind: &str, is_alike: fn(&[u8]) -> bool) -> anyhow::Result<File> {
    let create = || {
        if path.is_file() {
            let mut start = Vec::new();
            File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
            ensure!(start.is_empty() || is_alike(&start), "it exists, and is not a {kind}");
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(File::create(path)?)
    };
    create().with_context(|| cannot_write(path))
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
