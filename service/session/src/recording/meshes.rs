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
pub(super) struct Embedded(Mutex<LoadedMeshes>);

#[derive(Default)]
struct LoadedMeshes {
    files: BTreeMap<String, Arc<[u8]>>,
    /// The meshes that the service had loaded at this point of the recording.
    meshes: BTreeMap<String, Arc<Mesh>>,
    bytes: usize,
}

impl Embedded {
    pub(super) fn apply_entry(
        &self,
        schema::Mesh { hash, file }: schema::Mesh,
    ) -> Result<(), String> {
        let mut loaded = self.loaded();
        if file.is_empty() {
            loaded.meshes.remove(&hash);
            return Ok(());
        }
        // The service may have had higher limits than the default ones.
        let usual = LevelLimits::default();
        let limits =
            LevelLimits { max_bytes: 4 * usual.max_bytes, max_triangles: 4 * usual.max_triangles };
        let triangles = level::parse_stored(&file, &limits);
        let mesh = Mesh::new(triangles.map_err(|error| format!("a mesh cannot be read: {error}"))?);
        loaded.bytes += hash.len() + file.len() + mesh.size_bytes();
        if loaded.bytes > BUDGET_BYTES {
            return Err(format!("its meshes take over {BUDGET_BYTES} bytes of memory"));
        }
        loaded.meshes.insert(hash.clone(), Arc::new(mesh));
        loaded.files.insert(hash, file.into());
        Ok(())
    }

    pub(super) fn file(&self, hash: &str) -> Option<Arc<[u8]>> {
        self.loaded().files.get(hash).cloned()
    }

    fn loaded(&self) -> MutexGuard<'_, LoadedMeshes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Meshes for Embedded {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.loaded().meshes.get(hash).cloned()
    }
}
