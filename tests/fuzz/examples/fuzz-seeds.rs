//! `fuzz-seeds CORPUS FOLDER...` writes the seeds of the files in the folders to `CORPUS/TARGET`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Context;
use walkdir::WalkDir;

fn main() -> anyhow::Result<()> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let corpus = paths.next().context("usage: fuzz-seeds CORPUS FOLDER...")?;
    for entry in paths.flat_map(WalkDir::new) {
        for (target, seed) in defilade_fuzz::seeds::of_file(entry?.path())? {
            let folder = corpus.join(target);
            fs::create_dir_all(&folder)?;
            fs::write(folder.join(format!("{:016x}", defilade_session::hash(&seed))), seed)?;
        }
    }
    Ok(())
}
