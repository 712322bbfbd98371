//! The level files that a recording holds.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_world::{LevelLimits, Mesh, level};

use super::schema;
use crate::Meshes;

/// All files and their triangles together may take this much memory.
const BUDGET_BYTES: usize = 2 << 30;

/// The meshes that have been read so far, by their hashes.
#[derive(Default)]
pub(super) struct Embedded(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    files: BTreeMap<String, Arc<[u8]>>,
    /// Those that the service had at this point.
    meshes: BTreeMap<String, Arc<Mesh>>,
    bytes: usize,
}

impl Embedded {
    pub(super) fn take(&self, schema::Mesh { hash, file }: schema::Mesh) -> Result<(), String> {
        let mut shelf = self.shelf();
        if file.is_empty() {
            shelf.meshes.remove(&hash);
            return Ok(());
        }
        // The service may have had higher limits than the default ones.
        let usual = LevelLimits::default();
        let limits =
            LevelLimits { max_bytes: 4 * usual.max_bytes, max_triangles: 4 * usual.max_triangles };
        let triangles = level::parse_stored(&file, &limits);
        let mesh = Mesh::new(triangles.map_err(|error| format!("a mesh cannot be read: {error}"))?);
        shelf.bytes += hash.len() + file.len() + mesh.size_bytes();
        if shelf.bytes > BUDGET_BYTES {
            return Err(format!("its meshes take over {BUDGET_BYTES} bytes of memory"));
        }
        shelf.meshes.insert(hash.clone(), Arc::new(mesh));
        shelf.files.insert(hash, file.into());
        Ok(())
    }

    pub(super) fn file(&self, hash: &str) -> Option<Arc<[u8]>> {
        self.shelf().files.get(hash).cloned()
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Meshes for Embedded {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.shelf().meshes.get(hash).cloned()
    }
}
