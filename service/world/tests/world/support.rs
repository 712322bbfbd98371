//! What several tests need.

use std::path::{Path, PathBuf};

use defilade_world::level::{self, LevelError, LevelLimits, Triangles};

pub(crate) fn shared_levels() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/levels")
}

pub(crate) fn load(path: &Path) -> Result<Triangles, LevelError> {
    level::parse(&level::read_file(path)?, &LevelLimits::default())
}
