//! The triangles of one primitive of a glTF mesh.

use glam::DVec3;
use gltf::json::mesh::{LINE_STRIP, POINTS, TRIANGLE_FAN, TRIANGLE_STRIP, TRIANGLES};

use super::accessor::{Data, Elements};
use super::{DRACO, schema, unsupported};
use crate::LevelError;

/// A primitive that has been checked and counted, but not yet read.
pub(super) struct Primitive<'a> {
    pub(super) triangles: usize,
    mode: u32,
    positions: Elements<'a, 3>,
    indices: Option<Elements<'a, 1>>,
}

impl<'a> Primitive<'a> {
    /// `None` for one that draws no triangles.
    pub(super) fn new(
        data: &'a Data,
        primitive: &schema::Primitive,
    ) -> Result<Option<Self>, LevelError> {
        let mode = primitive.mode.unwrap_or(TRIANGLES);
        let Some(positions) = primitive.attributes.position else { return Ok(None) };
        if (POINTS..=LINE_STRIP).contains(&mode) {
            return Ok(None);
        }
        let positions = data.elements(positions)?;
        if positions.is_blank() && data.document.extensions_used.0.iter().any(|name| name == DRACO)
        {
            return Err(unsupported(DRACO));
        }
        let indices = primitive.indices.map(|indices| data.elements(indices)).transpose()?;
        let corners = indices.as_ref().map_or(positions.count, |indices| indices.count);
        let triangles = match mode {
            TRIANGLES => corners / 3,
            TRIANGLE_STRIP | TRIANGLE_FAN => corners.saturating_sub(2),
            _ => return Err(LevelError::Gltf(format!("a primitive has the unknown mode {mode}"))),
        };
        Ok((triangles > 0).then_some(Self { triangles, mode, positions, indices }))
    }

    /// A bound on the memory that [`Self::read`] takes.
    pub(super) fn reading_bytes(&self) -> usize {
        let vertices = self.positions.count.min(3 * self.triangles);
        2 * self.triangles * size_of::<[u32; 3]>() + vertices * size_of::<DVec3>()
    }

    /// The vertices that the triangles use, and the triangles as positions among those. Many small
    /// primitives may share one large accessor, so no other vertex is read.
    pub(super) fn read(&self) -> Result<(Vec<DVec3>, Vec<[u32; 3]>), LevelError> {
        let mut triangles: Vec<_> = (0..self.triangles).map(|index| self.corners(index)).collect();
        let mut used = triangles.as_flattened().to_vec();
        used.sort_unstable();
        used.dedup();
        let count = self.positions.count;
        if let Some(last) = used.last().filter(|last| **last as usize >= count) {
            return Err(LevelError::Gltf(format!(
                "a triangle uses vertex {last}, of only {count}"
            )));
        }
        for corner in triangles.as_flattened_mut() {
            *corner = used.partition_point(|vertex| vertex < corner) as u32;
        }
        let vertices = used.iter().map(|vertex| self.positions.get(*vertex as usize).into());
        Ok((vertices.collect(), triangles))
    }

    fn corners(&self, triangle: usize) -> [u32; 3] {
        let places = match self.mode {
            TRIANGLES => [0, 1, 2].map(|corner| 3 * triangle + corner),
            TRIANGLE_FAN => [0, triangle + 1, triangle + 2],
            _ => [triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2],
        };
        places
            .map(|place| self.indices.as_ref().map_or(place as u32, |all| all.get(place)[0] as u32))
    }
}
