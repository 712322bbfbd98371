//! A level's triangles with their index.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::bounds::Bounds;
use crate::level::{Summary, Triangles};
use crate::tree::Tree;
use crate::triangle::Triangle;

/// Indexed triangles, in the units and axes of their file. A mesh never changes, so sessions of any
/// convention and scale share one.
pub struct Mesh {
    triangles: Triangles,
    summary: Summary,
    pub(crate) bounds: Bounds,
    pub(crate) tree: Tree,
    /// No other mesh of this process has it. It is only for the keys of caches.
    pub(crate) serial: u64,
}

/// The most that building the index takes for each triangle, the index itself included.
const INDEXING_BYTES: usize = 216;

impl Mesh {
    /// A bound on the memory that [`Self::new`] takes at its peak, the triangles included.
    pub fn building_bytes(triangles: &Triangles) -> usize {
        size_of::<Self>() + triangles.size_bytes() + triangles.iter().len() * INDEXING_BYTES
    }

    /// Indexes the triangles. Those with no area still count in the summary, but block nothing.
    pub fn new(mut triangles: Triangles) -> Self {
        let summary = triangles.summary();
        triangles.drop_flat();
        let (min, max) = summary.bounds.unwrap_or_default();
        let bounds = Bounds { min, max };
        let tree = Tree::new(bounds, triangles.iter().map(Bounds::of));
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        Self { triangles, summary, bounds, tree, serial: SERIALS.fetch_add(1, Ordering::Relaxed) }
    }

    /// What the file held.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// The triangles that have an area.
    pub fn triangles(&self) -> &Triangles {
        &self.triangles
    }

    /// The memory that the mesh holds.
    pub fn size_bytes(&self) -> usize {
        size_of::<Self>() + self.triangles.size_bytes() + self.tree.size_bytes()
    }

    #[inline]
    pub(crate) fn triangle(&self, index: u32) -> Triangle {
        self.triangles.get(index as usize)
    }
}

impl std::fmt::Debug for Mesh {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Mesh").field(&self.summary).finish()
    }
}
