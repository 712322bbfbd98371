//! Where a glTF's scene puts its meshes and its empties.

use std::collections::BTreeMap;

use glam::{DAffine3, DMat4, DQuat, DVec3};

use super::accessor::{Data, Elements};
use super::schema::{Document, Node};
use crate::LevelError;

/// The copies of a mesh that one node makes.
pub(super) struct Copies<'a> {
    pub(super) count: usize,
    node: DAffine3,
    instances: Option<Box<Instances<'a>>>,
}

struct Instances<'a> {
    translations: Option<Elements<'a, 3>>,
    rotations: Option<Elements<'a, 4>>,
    scales: Option<Elements<'a, 3>>,
}

impl<'a> Copies<'a> {
    fn new(data: &'a Data, node: &Node, transform: DAffine3) -> Result<Self, LevelError> {
        let Some(instancing) = &node.extensions.instancing else {
            return Ok(Self { count: 1, node: transform, instances: None });
        };
        let accessors = &instancing.attributes;
        let translations = accessors.translation.map(|index| data.elements(index)).transpose()?;
        let rotations = accessors.rotation.map(|index| data.elements(index)).transpose()?;
        let scales = accessors.scale.map(|index| data.elements(index)).transpose()?;
        let mut counts = (translations.iter().chain(&scales).map(|all| all.count))
            .chain(rotations.iter().map(|all| all.count));
        let count = counts.next().unwrap_or(1);
        if counts.any(|other| other != count) {
            return Err(LevelError::Gltf("a node's instance attributes differ in count".into()));
        }
        let instances = Some(Box::new(Instances { translations, rotations, scales }));
        Ok(Self { count, node: transform, instances })
    }

    /// From the mesh's frame to the scene's, for each copy.
    pub(super) fn transforms(&self) -> impl Iterator<Item = DAffine3> {
        (0..self.count).map(|copy| {
            let Some(instances) = &self.instances else { return self.node };
            let translation = instances.translations.as_ref().map(|all| all.get(copy));
            let rotation = instances.rotations.as_ref().map(|all| all.get(copy));
            let scale = instances.scales.as_ref().map(|all| all.get(copy));
            self.node * compose(translation.unwrap_or_default(), rotation, scale)
        })
    }
}

/// What the default scene holds.
#[derive(Default)]
pub(super) struct Scene<'a> {
    /// The copies of each mesh.
    pub(super) meshes: BTreeMap<u32, Vec<Copies<'a>>>,
    /// The named nodes that have no mesh, by their numbers.
    pub(super) empties: BTreeMap<u32, PlacedNode<'a>>,
}

pub(super) struct PlacedNode<'a> {
    pub(super) node: &'a Node<'a>,
    /// From the node's frame to the scene's.
    pub(super) transform: DAffine3,
}

/// Walks the default scene. No node is visited twice, so the work is bounded by the size of the
/// file.
pub(super) fn read<'a>(data: &'a Data) -> Result<Scene<'a>, LevelError> {
    let nodes = &data.document.nodes;
    let mut reached = vec![false; nodes.0.len()];
    let mut open = Vec::new();
    let mut reach = |open: &mut Vec<_>, index: u32, parent: DAffine3| {
        let node = nodes.get("node", index)?;
        if std::mem::replace(&mut reached[index as usize], true) {
            let problem = format!("node {index} has two parents, or is its own ancestor");
            return Err(LevelError::Gltf(problem));
        }
        open.push((index, node, parent * local_transform(node)));
        Ok(())
    };
    for root in roots(data.document)? {
        reach(&mut open, root, DAffine3::IDENTITY)?;
    }
    let mut scene = Scene::default();
    while let Some((index, node, transform)) = open.pop() {
        if let Some(mesh) = node.mesh {
            scene.meshes.entry(mesh).or_default().push(Copies::new(data, node, transform)?);
        } else if node.name.is_some() {
            scene.empties.insert(index, PlacedNode { node, transform });
        }
        for child in &node.children {
            reach(&mut open, *child, transform)?;
        }
    }
    Ok(scene)
}

/// The nodes of the default scene; with no scene, all that have no parent.
fn roots(document: &Document) -> Result<Vec<u32>, LevelError> {
    if document.scene.is_some() || !document.scenes.0.is_empty() {
        return Ok(document.scenes.get("scene", document.scene.unwrap_or(0))?.nodes.clone());
    }
    let mut children: Vec<_> =
        document.nodes.0.iter().flat_map(|node| &node.children).copied().collect();
    children.sort_unstable();
    let all = 0..document.nodes.0.len() as u32;
    Ok(all.filter(|node| children.binary_search(node).is_err()).collect())
}

fn local_transform(node: &Node) -> DAffine3 {
    match &node.matrix {
        Some(matrix) => DAffine3::from_mat4(DMat4::from_cols_array(matrix)),
        None => compose(node.translation, node.rotation, node.scale),
    }
}

fn compose(translation: [f64; 3], rotation: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> DAffine3 {
    let rotation = rotation.and_then(|rotation| glam::DVec4::from(rotation).try_normalize());
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        rotation.map_or(DQuat::IDENTITY, DQuat::from_vec4),
        translation.into(),
    )
}
