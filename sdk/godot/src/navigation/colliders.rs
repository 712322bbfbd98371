//! The static colliders of a scene, as the shapes of a level for navigation.

use defilade_sdk::v1::shape::Geometry;
use defilade_sdk::{level_hash, v1};
use godot::classes::{
    AnimatableBody3D, BoxShape3D, CapsuleShape3D, CollisionShape3D, ConcavePolygonShape3D,
    ConvexPolygonShape3D, CsgShape3D, CylinderShape3D, GridMap, HeightMapShape3D, Shape3D,
    SphereShape3D, StaticBody3D, WorldBoundaryShape3D,
};
use godot::prelude::*;

use crate::convert::wire;

/// The boxes of a collider that has more shapes than this become one mesh, as those of a `GridMap` do.
/// A level can have far more triangles than shapes.
const MOST_SHAPES: usize = 64;
/// An endless floor is cut off this far beyond the other colliders.
const BOUNDARY_MARGIN_M: f32 = 10.0;

/// What a collider is made of.
pub(super) enum Part {
    Solid(Geometry),
    /// Corners in threes, anticlockwise from outside.
    Triangles(Vec<Vector3>),
}

/// The node whose collision `node` is a part of, if that stands still.
pub(super) fn owner_of(node: Gd<Node>) -> Option<Gd<Node3D>> {
    match_class! { node,
        _ @ AnimatableBody3D => None,
        it @ StaticBody3D => Some(it.upcast()),
        it @ GridMap => Some(it.upcast()),
        it @ CollisionShape3D => it.get_parent().filter(|it| it.is_class("StaticBody3D")).and_then(owner_of),
        it @ CsgShape3D => match it.get_parent().filter(|it| it.is_class("CSGShape3D")) {
            Some(parent) => owner_of(parent),
            None => Some(it.upcast()),
        },
        _ => None,
    }
}

/// The shapes of such a node, each with its place in the world. It has none unless it is in `layers`.
pub(super) fn shapes_of(owner: Gd<Node3D>, layers: u32) -> Vec<(Gd<Shape3D>, Transform3D)> {
    let place = owner.get_global_transform();
    let (layer, shapes) = match_class! { owner,
        it @ StaticBody3D => (it.get_collision_layer(), body_shapes(&it)),
        it @ GridMap => (it.get_collision_layer(), grid_shapes(&it)),
        mut it @ CsgShape3D => {
            let baked = it.is_using_collision().then(|| it.bake_collision_shape()).flatten();
            (it.get_collision_layer(), baked.map(|it| (it.upcast(), Transform3D::IDENTITY)).into_iter().collect())
        },
        _ => (0, Vec::new()),
    };
    let shapes = shapes.into_iter().filter(|_| layer & layers != 0);
    shapes.map(|(shape, within)| (shape, place * within)).collect()
}

fn body_shapes(body: &Gd<StaticBody3D>) -> Vec<(Gd<Shape3D>, Transform3D)> {
    let mut shapes = Vec::new();
    for owner in body.get_shape_owners().as_slice().iter().map(|it| it.cast_unsigned()) {
        if !body.is_shape_owner_disabled(owner) {
            let own = (0..body.shape_owner_get_shape_count(owner))
                .filter_map(|index| body.shape_owner_get_shape(owner, index));
            shapes.extend(own.map(|shape| (shape, body.shape_owner_get_transform(owner))));
        }
    }
    shapes
}

fn grid_shapes(grid: &Gd<GridMap>) -> Vec<(Gd<Shape3D>, Transform3D)> {
    let Some(library) = grid.get_mesh_library() else { return Vec::new() };
    let (items, mut shapes) = (library.get_item_list(), Vec::new());
    for cell in grid.get_used_cells().iter_shared() {
        let item = grid.get_cell_item(cell);
        if !items.contains(item) {
            continue;
        }
        let basis = grid.get_cell_item_basis(cell) * grid.get_cell_scale();
        let place = Transform3D::new(basis, grid.map_to_local(cell));
        // Each shape is followed by its place within the item.
        let list: Vec<_> = library.get_item_shapes(item).iter_shared().collect();
        shapes.extend(list.chunks_exact(2).filter_map(|pair| {
            Some((pair[0].try_to().ok()?, place * pair[1].try_to::<Transform3D>().ok()?))
        }));
    }
    shapes
}

/// The solids of a collider, and then all its triangles as one part. `bounds` grows to hold them, and
/// limits an endless floor.
pub(super) fn parts(
    shapes: Vec<(Gd<Shape3D>, Transform3D)>,
    bounds: &mut Option<Aabb>,
) -> Vec<Part> {
    let (has_many, mut parts, mut triangles) = (shapes.len() > MOST_SHAPES, Vec::new(), Vec::new());
    for (shape, place) in shapes {
        let mut placed = |points: Vec<Vector3>| -> Vec<Vector3> {
            let points: Vec<_> = points.into_iter().map(|it| place * it).collect();
            for &point in &points {
                *bounds =
                    Some(bounds.map_or(Aabb::new(point, Vector3::ZERO), |it| it.expand(point)));
            }
            points
        };
        // Godot's faces are clockwise from outside, unless their place mirrors them.
        let mut add_faces = |mut corners: Vec<Vector3>| {
            if place.basis.determinant() > 0.0 {
                corners.reverse();
            }
            triangles.append(&mut corners);
        };
        let solid = match_class! { shape,
            it @ BoxShape3D => {
                let faces = placed(box_faces(it.get_size()));
                if has_many {
                    add_faces(faces);
                    continue;
                }
                block(it.get_size(), place)
            },
            it @ CylinderShape3D => {
                let (radius, height) = (it.get_radius(), it.get_height());
                placed(box_faces(Vector3::new(2.0 * radius, height, 2.0 * radius)));
                cylinder(radius, height, place)
            },
            it @ SphereShape3D => hull(placed(capsule_points(it.get_radius(), 2.0 * it.get_radius()))),
            it @ CapsuleShape3D => hull(placed(capsule_points(it.get_radius(), it.get_height()))),
            it @ ConvexPolygonShape3D => hull(placed(it.get_points().to_vec())),
            it @ ConcavePolygonShape3D => {
                add_faces(placed(it.get_faces().to_vec()));
                continue;
            },
            it @ HeightMapShape3D => {
                add_faces(placed(terrain_faces(&it)));
                continue;
            },
            it @ WorldBoundaryShape3D => {
                triangles.extend(endless_floor(place * it.get_plane(), bounds.unwrap_or_default()));
                continue;
            },
            _ => continue,
        };
        parts.push(Part::Solid(solid));
    }
    parts.extend((!triangles.is_empty()).then_some(Part::Triangles(triangles)));
    parts
}

/// An OBJ file of the triangles, and the geometry that names it.
pub(super) fn mesh_file(corners: &[Vector3]) -> (Vec<u8>, Geometry) {
    let mut text = String::new();
    for triangle in corners.chunks_exact(3) {
        text.extend(triangle.iter().map(|it| format!("v {} {} {}\n", it.x, it.y, it.z)));
        text += "f -3 -2 -1\n";
    }
    let mesh = v1::Mesh { hash: level_hash(text.as_bytes()), ..v1::Mesh::default() };
    (text.into_bytes(), Geometry::Mesh(mesh))
}

fn block(size: Vector3, place: Transform3D) -> Geometry {
    Geometry::Box(v1::Box {
        center: wire(place.origin),
        size: wire(size * place.basis.get_scale().abs()),
        forward: wire(-place.basis.col_c()),
        up: wire(place.basis.col_b()),
        ..v1::Box::default()
    })
}

fn cylinder(radius: f32, height: f32, place: Transform3D) -> Geometry {
    let scale = place.basis.get_scale().abs();
    Geometry::Cylinder(v1::Cylinder {
        base: wire(place * (Vector3::DOWN * (height / 2.0))),
        radius: (radius * scale.x.max(scale.z)).into(),
        height: (height * scale.y).into(),
        up: wire(place.basis.col_b()),
    })
}

fn hull(points: Vec<Vector3>) -> Geometry {
    Geometry::Hull(v1::Hull {
        points: points.into_iter().filter_map(wire).collect(),
        ..v1::Hull::default()
    })
}

fn box_faces(size: Vector3) -> Vec<Vector3> {
    let axes = [Vector3::RIGHT, Vector3::UP, Vector3::BACK];
    let sides = (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| (axis, sign)));
    let corners = sides.flat_map(|(axis, sign)| {
        let (out, u, v) = (axes[axis] * sign, axes[(axis + 1) % 3] * sign, axes[(axis + 2) % 3]);
        [-u - v, -u + v, u + v, -u - v, u + v, u - v].map(|it| (out + it) * size / 2.0)
    });
    corners.collect()
}

fn capsule_points(radius: f32, height: f32) -> Vec<Vector3> {
    let rings =
        [-1.0, 1.0].into_iter().flat_map(|end| [0.0, 30.0, 60.0, 85.0].map(|it: f32| (end, it)));
    let points = rings.flat_map(|(end, latitude_deg)| {
        let (up, out) = latitude_deg.to_radians().sin_cos();
        let first = Vector3::new(out * radius, end * (height / 2.0 - radius + up * radius), 0.0);
        (0..12_u8)
            .map(move |step| first.rotated(Vector3::UP, f32::from(step) * 30_f32.to_radians()))
    });
    points.collect()
}

fn terrain_faces(terrain: &Gd<HeightMapShape3D>) -> Vec<Vector3> {
    let (width, depth) = (terrain.get_map_width() as usize, terrain.get_map_depth() as usize);
    let heights = terrain.get_map_data();
    let centred = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let corner = |x, z| Vector3::new(centred(x, width), heights[z * width + x], centred(z, depth));
    let cells = (1..depth).flat_map(|z| (1..width).map(move |x| (x, z)));
    let triangles = cells.flat_map(|(x, z)| {
        let (first, second) = (corner(x, z - 1), corner(x - 1, z));
        [[corner(x - 1, z - 1), first, second], [first, corner(x, z), second]]
    });
    // A height that is not a number is a hole.
    triangles.filter(|it| it.iter().all(|corner| corner.is_finite())).flatten().collect()
}

/// Two triangles of the plane under `bounds`. A boundary that is a wall gives none.
fn endless_floor(plane: Plane, bounds: Aabb) -> Vec<Vector3> {
    let area = bounds.grow(BOUNDARY_MARGIN_M);
    let (low, high) = (area.position, area.end());
    let corners =
        [(low.x, low.z), (low.x, high.z), (high.x, high.z), (high.x, low.z)].map(|(x, z)| {
            Vector3::new(x, (plane.d - plane.normal.x * x - plane.normal.z * z) / plane.normal.y, z)
        });
    [0, 1, 2, 0, 2, 3].into_iter().filter(|_| plane.normal.y > 0.5).map(|it| corners[it]).collect()
}
