//! glTF 2.0 and GLB: the triangles and cover nodes of the default scene.
//!
//! The gltf crate is used only to split and join a GLB. Its document types hold transforms in
//! `f32`, refuse a file for faults in its materials, and trust an accessor's offsets.

mod accessor;
mod container;
mod empty;
mod encoding;
mod primitive;
mod scene;
mod schema;

pub(super) use container::{Container, is_data_uri, split_glb};

use self::accessor::Data;
use self::primitive::Primitive;
use self::scene::Copies;
use self::schema::{Document, List};
use super::{LevelError, LevelLimits, MemoryBudget, Triangles, excerpt};

const DRACO: &str = "KHR_draco_mesh_compression";

/// The extensions to geometry that are read.
const SUPPORTED: [&str; 2] = ["KHR_mesh_quantization", "EXT_mesh_gpu_instancing"];

/// An extension with one of these in its name changes only how a level looks.
const VISUAL_ONLY: [&str; 6] = ["material", "texture", "light", "image", "technique", "animation"];

pub(super) fn parse(
    container: &Container,
    limits: &LevelLimits,
    budget: &mut MemoryBudget,
) -> Result<Triangles, LevelError> {
    budget.reserve(container.document_bytes())?;
    let document = container.document()?;
    check_requirements(&document)?;
    let buffers = document.buffers.0.iter().enumerate();
    let buffers = buffers.map(|(index, buffer)| container.buffer(index, &buffer.uri));
    let data = Data { document: &document, buffers: List(buffers.collect::<Result<_, _>>()?) };

    let scene = scene::read(&data)?;
    let empties = empty::read(&scene.empties)?;

    // All triangles are counted before any is read, so that an oversized level is refused before it
    // takes memory.
    let (mut models, mut total) = (Vec::new(), 0_usize);
    for (mesh, mut copies) in scene.meshes {
        let primitives = document.meshes.get("mesh", mesh)?.primitives.iter();
        let primitives =
            primitives.filter_map(|primitive| Primitive::new(&data, primitive).transpose());
        let primitives = primitives.collect::<Result<Vec<_>, _>>()?;
        copies.retain(|copies| copies.count > 0);
        let each = primitives.iter().map(|part| part.triangles).fold(0, usize::saturating_add);
        let count = copies.iter().map(|copies| copies.count).fold(0, usize::saturating_add);
        total = total.saturating_add(each.saturating_mul(count));
        limits.check_triangles(total)?;
        if count > 0 {
            models.push(Model { primitives, copies });
        }
    }
    Ok(assemble(&models, total, budget)?.with_empties(empties))
}

/// A mesh, and the copies of it that the scene places.
struct Model<'a> {
    primitives: Vec<Primitive<'a>>,
    copies: Vec<Copies<'a>>,
}

fn assemble(
    models: &[Model],
    total: usize,
    budget: &mut MemoryBudget,
) -> Result<Triangles, LevelError> {
    budget.reserve(total * size_of::<[u32; 3]>())?;
    let (mut all_vertices, mut all_corners) = (Vec::new(), Vec::with_capacity(total));
    for Model { primitives, copies } in models {
        let count: usize = copies.iter().map(|copies| copies.count).sum();
        for primitive in primitives {
            budget.reserve_briefly(primitive.reading_bytes())?;
            let (vertices, corners) = primitive.read()?;
            budget.reserve(count.saturating_mul(size_of_val(vertices.as_slice())))?;
            budget.reserve_briefly(
                size_of_val(vertices.as_slice()) + size_of_val(corners.as_slice()),
            )?;
            for transform in copies.iter().flat_map(Copies::transforms) {
                let first = all_vertices.len() as u32;
                // Mirroring would turn a triangle's front to the back.
                let order =
                    if transform.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
                all_vertices
                    .extend(vertices.iter().map(|vertex| transform.transform_point3(*vertex)));
                all_corners
                    .extend(corners.iter().map(|corners| order.map(|at| first + corners[at])));
            }
        }
    }
    Triangles::new(all_vertices, all_corners)
}

fn check_requirements(document: &Document) -> Result<(), LevelError> {
    let version = &document.asset.version;
    if version.split('.').next() != Some("2") {
        return Err(LevelError::Gltf(format!(
            "the version is {:?}, but must be 2",
            excerpt(version)
        )));
    }
    let is_harmless = |name: &str| {
        SUPPORTED.contains(&name) || VISUAL_ONLY.iter().any(|subject| name.contains(subject))
    };
    match document.extensions_required.0.iter().find(|name| !is_harmless(name)) {
        Some(name) => Err(unsupported(name)),
        None => Ok(()),
    }
}

fn unsupported(extension: &str) -> LevelError {
    let advice = match extension {
        DRACO => "export the level again with Draco compression off",
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => {
            "export the level again with meshopt compression off (for gltfpack, leave out -c)"
        }
        _ => "export the level again without it",
    };
    LevelError::Unsupported { extension: excerpt(extension), advice }
}
