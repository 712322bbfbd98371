//! Keeps the session's copy of the level like the scene's static colliders. It serves navigation, and
//! with hosted traces all casts.

mod colliders;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::mem::take;
use std::rc::Rc;
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use defilade_sdk::blocking::Client;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::shape::Geometry;
use defilade_sdk::{Error, object_number, v1};
use godot::classes::World3D;
use godot::prelude::*;

use self::colliders::Part;
use crate::commands::Request;
use crate::problems::Source;
use crate::scene;

/// What the log says of a collider that the service has refused.
pub(crate) const LEFT_OUT: &str = "it is not in the copy of the level";

const TREE_SIGNALS: [&str; 2] = ["node_added", "node_removed"];
const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// A shape of the level that has not been sent yet. It can cross to another thread.
pub(crate) struct Piece {
    shape: v1::Shape,
    part: Part,
    pub(crate) source: Source,
}

impl Piece {
    /// The shape, once the service has its mesh. This waits for the service.
    pub(crate) fn upload(&self, client: &Client) -> Result<v1::Shape, Error> {
        let geometry: Geometry = match &self.part {
            Part::Solid(geometry) => geometry.clone(),
            Part::Triangles(corners) => {
                let (file, mesh) = colliders::mesh_file(corners);
                client.upload_level(&file)?;
                mesh
            }
        };
        Ok(v1::Shape { geometry: Some(geometry), ..self.shape.clone() })
    }

    /// Outlasts a sidecar that is away, for as long as the shape is `wanted`.
    fn upload_patiently(&self, client: &Client, wanted: &Weak<()>) -> Result<v1::Shape, Error> {
        loop {
            match self.upload(client) {
                Err(error) if !matches!(error, Error::Refused(_)) && wanted.strong_count() > 0 => {
                    thread::sleep(RETRY_PAUSE);
                }
                outcome => return outcome,
            }
        }
    }
}

/// The pieces of some colliders, each with what came of its upload.
type Uploaded = Vec<(Piece, Result<v1::Shape, Error>)>;

pub(crate) struct Navigation {
    tree: Gd<SceneTree>,
    world: Gd<World3D>,
    layers: u32,
    /// The tree's signals add to this. They may come at any moment, and so must not need the session.
    changed: Rc<RefCell<BTreeSet<InstanceId>>>,
    on_change: Callable,
    /// Those that changed in the frame before. CSG takes a frame to build its collision.
    due: BTreeSet<InstanceId>,
    /// The ids of each collider's shapes.
    shapes: HashMap<InstanceId, Vec<String>>,
    /// The collider of each shape, by the shape's object number.
    colliders: HashMap<u64, InstanceId>,
    /// The shapes that the session has, or has been sent.
    sent: BTreeSet<String>,
    shape_count: u64,
    bounds: Option<Aabb>,
    /// The shapes that the upload replaces go when it is done, so that there is never a hole.
    upload: Option<(JoinHandle<Uploaded>, Vec<String>)>,
    /// An upload gives up once this is gone.
    lifetime: Arc<()>,
}

impl Navigation {
    /// Starts to follow the colliders of a world, and gives those that it has now.
    pub(crate) fn start(
        mut tree: Gd<SceneTree>,
        world: Gd<World3D>,
        layers: u32,
    ) -> (Self, Vec<Piece>) {
        let changed = Rc::new(RefCell::new(BTreeSet::new()));
        let noted = changed.clone();
        let on_change = Callable::from_fn("note_collider", move |arguments| {
            let owner = arguments.first().and_then(|it| colliders::owner_of(it.try_to().ok()?));
            noted.borrow_mut().extend(owner.map(|it| it.instance_id()));
        });
        for signal in TREE_SIGNALS {
            tree.connect(signal, &on_change);
        }
        let (due, shapes, colliders, sent, shape_count, bounds, upload, lifetime) =
            Default::default();
        let mut navigation = Self {
            tree,
            world,
            layers,
            changed,
            on_change,
            due,
            shapes,
            colliders,
            sent,
            shape_count,
            bounds,
            upload,
            lifetime,
        };
        navigation.tree.get_root().into_iter().for_each(|root| navigation.refresh(root.upcast()));
        let all = navigation.changed.take();
        let pieces = navigation.pieces_of(all);
        (navigation, pieces)
    }

    /// Takes note of the shapes that the session was opened with.
    pub(crate) fn opened_with(&mut self, shapes: impl IntoIterator<Item = String>) {
        self.sent.extend(shapes);
    }

    /// Turns the object number of one of its shapes into the instance id of the collider.
    pub(crate) fn name_collider(&self, object: &mut u64) {
        *object = self.colliders.get(object).map_or(*object, |id| id.to_i64().cast_unsigned());
    }

    /// Has all colliders sent again, if these are other layers than before.
    pub(crate) fn follow_layers(&mut self, layers: u32) {
        if std::mem::replace(&mut self.layers, layers) != layers {
            self.tree.get_root().into_iter().for_each(|root| self.refresh(root.upcast()));
        }
    }

    /// Has the colliders at and under a node sent again.
    pub(crate) fn refresh(&mut self, node: Gd<Node>) {
        let mut open = vec![node];
        while let Some(node) = open.pop() {
            open.extend(node.get_children_ex().include_internal(true).done().iter_shared());
            self.changed.borrow_mut().extend(colliders::owner_of(node).map(|it| it.instance_id()));
        }
    }

    /// The commands that bring the level up to date, as far as their meshes have been uploaded.
    pub(crate) fn take_requests(&mut self, client: &Client, session: &Source) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some((upload, old)) = self.upload.take_if(|(upload, _)| upload.is_finished()) {
            for id in old.into_iter().filter(|id| self.sent.remove(id)) {
                self.colliders.remove(&object_number(&id));
                requests
                    .push(Request::new(Kind::RemoveShape(v1::RemoveShape { id }), session.clone()));
            }
            for (piece, shape) in upload.join().unwrap_or_default() {
                match shape {
                    Ok(shape) => {
                        self.sent.insert(shape.id.clone());
                        requests.push(Request::new(Kind::AddShape(shape), piece.source));
                    }
                    Err(error) => piece.source.error(format_args!("{LEFT_OUT}: {error}")),
                }
            }
        }
        if self.upload.is_none() && !self.due.is_empty() {
            let due = take(&mut self.due);
            let old = due.iter().filter_map(|id| self.shapes.remove(id)).flatten().collect();
            let (pieces, client) = (self.pieces_of(due), client.clone());
            let wanted = Arc::downgrade(&self.lifetime);
            let upload = move || {
                let upload = |piece: &Piece| piece.upload_patiently(&client, &wanted);
                let shapes: Vec<_> = pieces.iter().map(upload).collect();
                pieces.into_iter().zip(shapes).collect()
            };
            self.upload = Some((thread::spawn(upload), old));
        }
        self.due.append(&mut self.changed.borrow_mut());
        requests
    }

    fn pieces_of(&mut self, colliders: BTreeSet<InstanceId>) -> Vec<Piece> {
        let nodes =
            colliders.into_iter().filter_map(|id| Gd::<Node3D>::try_from_instance_id(id).ok());
        let is_here = |node: &Gd<Node3D>| {
            scene::world_of(&node.clone().upcast()).as_ref() == Some(&self.world)
        };
        let mut found: Vec<_> = nodes
            .filter(is_here)
            .map(|it| (colliders::shapes_of(it.clone(), self.layers), it))
            .collect();
        // An endless floor comes last, since the others say how far it must reach.
        found.sort_by_key(|(shapes, _)| {
            shapes.iter().any(|(it, _)| it.is_class("WorldBoundaryShape3D"))
        });
        let mut pieces = Vec::new();
        for (shapes, node) in found {
            let (source, no_cover) =
                (Source::of(&node), scene::is_no_cover(&node.clone().upcast()));
            for part in colliders::parts(shapes, &mut self.bounds) {
                self.shape_count += 1;
                let id = format!("{:.40}#{}", node.get_name().to_string(), self.shape_count);
                self.shapes.entry(node.instance_id()).or_default().push(id.clone());
                self.colliders.insert(object_number(&id), node.instance_id());
                let shape = v1::Shape { id, no_cover, ..v1::Shape::default() };
                pieces.push(Piece { shape, part, source: source.clone() });
            }
        }
        pieces
    }
}

impl Drop for Navigation {
    fn drop(&mut self) {
        if self.tree.is_instance_valid() {
            TREE_SIGNALS.iter().for_each(|signal| self.tree.disconnect(*signal, &self.on_change));
        }
    }
}
