//! Cutting a face of any number of corners into triangles.

use earcut::Earcut;
use glam::DVec3;

/// Appends two fewer triangles than the face has `corners`, which are positions in `vertices`.
pub(super) fn triangulate(corners: &[u32], vertices: &[DVec3], triangles: &mut Vec<[u32; 3]>) {
    let first = vertices[corners[0] as usize];
    let offset = |corner: u32| vertices[corner as usize] - first;
    let fan = corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]]);
    let normals = fan.clone().map(|[_, b, c]| offset(b).cross(offset(c)));
    let normal: DVec3 = normals.clone().sum();

    // A triangle fan is correct unless one of its triangles faces backwards, which happens in a
    // concave face.
    let folds = normals.into_iter().any(|part| part.dot(normal) < 0.0);
    let Some(normal) = normal.try_normalize().filter(|_| folds) else {
        return triangles.extend(fan);
    };
    let (x, y) = normal.any_orthonormal_pair();
    let outline = corners.iter().map(|corner| [x, y].map(|axis| axis.dot(offset(*corner))));
    let mut ears = Vec::<u32>::new();
    Earcut::new().earcut(outline, &[], &mut ears);

    let end = triangles.len() + corners.len() - 2;
    let (ears, _) = ears.as_chunks::<3>();
    triangles.extend(ears.iter().map(|ear| ear.map(|corner| corners[corner as usize])));
    // Corners that repeat or lie on a line give no ear. They count as triangles with no area.
    triangles.resize(end, [corners[0]; 3]);
}
