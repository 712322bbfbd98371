//! An immutable index of boxes: parry's BVH, repacked with four children to a node so that one
//! pass over a node's arrays tests them all.

use glam::{DVec3, Vec3};
use parry3d::bounding_volume::{Aabb, BoundingVolume};
use parry3d::partitioning::{Bvh, BvhBuildStrategy, BvhNodeIndex, TraversalAction};

use crate::bounds::Bounds;
use crate::ray::Ray;

const WIDTH: usize = 4;

/// Marks a child as an item's number rather than a node's.
const LEAF: u32 = 1 << 31;

/// A margin for `f32` rounding, as a fraction of the largest coordinate involved.
const ROUNDING: f64 = 2e-6;

#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    /// By axis, then minimum and maximum, then child. An unused child's box is inside out.
    planes: [[[f32; WIDTH]; 2]; 3],
    children: [u32; WIDTH],
}

/// Finds the items near a ray or a box. It may report extra items, but never misses one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// The root comes first. Boxes are relative to `origin`, in multiples of `unit`, so that `f32`
    /// serves at any place and scale.
    nodes: Vec<Node>,
    origin: DVec3,
    per_unit: f64,
}

/// A ray with a thickness, prepared for testing against nodes.
struct ThickRay {
    /// For each axis, whether the ray meets a box's minimum (0) or its maximum (1) first.
    first: [usize; 3],
    near_origin: [f32; 3],
    far_origin: [f32; 3],
    inverse: [f32; 3],
}

impl Tree {
    /// Indexes numbered items that all lie within `whole`.
    pub(crate) fn new(whole: Bounds, items: impl Iterator<Item = Bounds>) -> Self {
        let (origin, per_unit) = (whole.center(), whole.half_size().max_element().recip());
        let pack = |point: DVec3| ((point - origin) * per_unit).as_vec3();
        let boxes: Vec<_> = items.map(|item| Aabb::new(pack(item.min), pack(item.max))).collect();
        let mut tree = Self { nodes: Vec::new(), origin, per_unit };
        if !boxes.is_empty() {
            // parry splits by volume, and triangles are flat. Padding gives them a volume that
            // grows with their area.
            let sizes = boxes.iter().map(|aabb| f64::from(aabb.extents().max_element()));
            let padding = (sizes.sum::<f64>() / boxes.len() as f64) as f32;
            let padded = boxes.iter().map(|aabb| aabb.loosened(padding)).enumerate();
            let bvh = Bvh::from_iter(BvhBuildStrategy::Binned, padded);
            // Reserving up front avoids copying the nodes. This is enough, because only a node
            // whose children are all items can have fewer than four.
            tree.nodes.reserve_exact(2 * boxes.len() / 3 + 1);
            tree.pack(&bvh, None, &boxes);
            drop((bvh, boxes));
            tree.nodes.shrink_to_fit();
        }
        tree
    }

    pub(crate) fn size_bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    /// Visits the items within `radius` of a ray, nearer ones first. `visit` returns the distance
    /// beyond which items no longer matter. That distance and `length` are in lengths of the ray's
    /// direction.
    #[inline]
    pub(crate) fn along(
        &self,
        Ray { origin, direction }: Ray,
        radius: f64,
        length: f64,
        mut visit: impl FnMut(u32) -> f64,
    ) {
        let Some(root) = self.nodes.first() else { return };
        let origin = (origin - self.origin) * self.per_unit;
        let margin = radius * self.per_unit + ROUNDING * (1.0 + origin.abs().max_element());
        let toward = direction.signum() * margin;
        let ray = ThickRay {
            first: direction.to_array().map(|part| usize::from(part.is_sign_negative())),
            near_origin: (origin + toward).as_vec3().to_array(),
            far_origin: (origin - toward).as_vec3().to_array(),
            inverse: (direction * self.per_unit)
                .as_vec3()
                .recip()
                .clamp(Vec3::MIN, Vec3::MAX)
                .into(),
        };
        self.descend(root, &ray, &mut (length as f32), &mut visit);
    }

    /// Visits the items that may intersect `bounds`.
    pub(crate) fn within(&self, bounds: Bounds, mut visit: impl FnMut(u32)) {
        let Some(root) = self.nodes.first() else { return };
        let pack = |point: DVec3, margin: f64| {
            ((point - self.origin) * self.per_unit + margin).as_vec3().to_array()
        };
        self.collect(root, &[pack(bounds.min, -ROUNDING), pack(bounds.max, ROUNDING)], &mut visit);
    }

    fn descend(
        &self,
        node: &Node,
        ray: &ThickRay,
        limit: &mut f32,
        visit: &mut impl FnMut(u32) -> f64,
    ) {
        let (mut enters, mut leaves) = ([0.0_f32; WIDTH], [*limit; WIDTH]);
        for (axis, planes) in node.planes.iter().enumerate() {
            let (near, far) = (&planes[ray.first[axis] & 1], &planes[!ray.first[axis] & 1]);
            for child in 0..WIDTH {
                let enter = (near[child] - ray.near_origin[axis]) * ray.inverse[axis];
                let leave = (far[child] - ray.far_origin[axis]) * ray.inverse[axis];
                // Unlike `max` and `min`, these compile to one instruction for all four children.
                enters[child] = if enter > enters[child] { enter } else { enters[child] };
                leaves[child] = if leave < leaves[child] { leave } else { leaves[child] };
            }
        }
        let mut open = mask(|child| enters[child] <= leaves[child]);
        while open != 0 {
            let mut nearest = first_of(open);
            let mut others = open & (open - 1);
            while others != 0 {
                if enters[first_of(others)] < enters[nearest] {
                    nearest = first_of(others);
                }
                others &= others - 1;
            }
            if enters[nearest] > *limit {
                return;
            }
            open &= !(1 << nearest);
            match node.children[nearest] {
                child if child & LEAF != 0 => *limit = visit(child & !LEAF) as f32,
                child => self.descend(&self.nodes[child as usize], ray, limit, visit),
            }
        }
    }

    fn collect(&self, node: &Node, query: &[[f32; 3]; 2], visit: &mut impl FnMut(u32)) {
        let mut open = u32::MAX;
        for (axis, [min, max]) in node.planes.iter().enumerate() {
            open &= mask(|child| (min[child] <= query[1][axis]) & (max[child] >= query[0][axis]));
        }
        while open != 0 {
            match node.children[first_of(open)] {
                child if child & LEAF != 0 => visit(child & !LEAF),
                child => self.collect(&self.nodes[child as usize], query, visit),
            }
            open &= open - 1;
        }
    }

    /// Adds the node for a branch of `bvh`, and those under it. Returns its number and its box.
    fn pack(&mut self, bvh: &Bvh, branch: Option<BvhNodeIndex>, boxes: &[Aabb]) -> (u32, Aabb) {
        let number = self.nodes.len();
        let unused = [[f32::INFINITY; WIDTH], [f32::NEG_INFINITY; WIDTH]];
        self.nodes.push(Node { planes: [unused; 3], children: [0; WIDTH] });
        let mut whole = Aabb::new_invalid();
        for (slot, bvh_child) in largest_children(bvh, branch).into_iter().enumerate() {
            let (child, aabb) = match bvh_child.item {
                Some(item) => (item | LEAF, boxes[item as usize]),
                None => self.pack(bvh, Some(bvh_child.index), boxes),
            };
            let node = &mut self.nodes[number];
            node.children[slot] = child;
            for (axis, [min, max]) in node.planes.iter_mut().enumerate() {
                (min[slot], max[slot]) = (aabb.mins[axis], aabb.maxs[axis]);
            }
            whole.merge(&aabb);
        }
        (number as u32, whole)
    }
}

#[inline]
fn mask(is_set: impl Fn(usize) -> bool) -> u32 {
    (0..WIDTH).fold(0, |mask, child| mask | u32::from(is_set(child)) << child)
}

#[inline]
fn first_of(mask: u32) -> usize {
    mask.trailing_zeros() as usize % WIDTH
}

/// A node of parry's BVH.
struct BvhChild {
    index: BvhNodeIndex,
    item: Option<u32>,
    volume: f32,
}

/// Up to four descendants that together cover a branch, found by opening the largest in turn.
fn largest_children(bvh: &Bvh, branch: Option<BvhNodeIndex>) -> Vec<BvhChild> {
    let mut children = Vec::with_capacity(WIDTH);
    let mut next = branch;
    loop {
        bvh.traverse_indexed(next, |node, index| {
            if Some(index) == next {
                return TraversalAction::Continue;
            }
            children.push(BvhChild { index, item: node.leaf_data(), volume: node.volume() });
            TraversalAction::Prune
        });
        let branches =
            children.iter().enumerate().filter(|(_, bvh_child)| bvh_child.item.is_none());
        match branches.max_by(|a, b| a.1.volume.total_cmp(&b.1.volume)) {
            Some((slot, _)) if children.len() < WIDTH => {
                next = Some(children.swap_remove(slot).index)
            }
            _ => return children,
        }
    }
}
