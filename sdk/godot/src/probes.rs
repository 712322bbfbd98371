//! Answers the session's casts from Godot's physics space.

use std::collections::HashMap;

use defilade_sdk::v1::answer::Found;
use defilade_sdk::v1::probe::Query;
use defilade_sdk::v1::{Answer, Cast, Hit, Probe, Purpose};
use godot::classes::{
    PhysicsDirectBodyState3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D,
    PhysicsServer3D, PhysicsShapeQueryParameters3D, SphereShape3D,
};
use godot::prelude::*;

use crate::convert::{vector, wire};
use crate::scene;

/// `cast_motion` says only how far a sphere gets. What it touches there is found with this margin.
/// Without one, Jolt often finds nothing. With a wide one, the floor beside the wall may be found.
const CONTACT_MARGIN_M: f32 = 0.002;
/// The rules use a few radii. More than this many come only from a tuning that is being edited.
const MOST_SPHERES: usize = 64;

/// The collision layers that each purpose of a cast meets.
#[derive(Clone, Copy)]
pub(crate) struct Layers {
    pub(crate) cover: u32,
    pub(crate) bullets: u32,
    pub(crate) sight: u32,
}

/// What is kept from one frame to the next, since making it would cost more than a cast.
pub(crate) struct Queries {
    ray: Gd<PhysicsRayQueryParameters3D>,
    sweep: Gd<PhysicsShapeQueryParameters3D>,
    /// By the bits of their radii.
    spheres: HashMap<u32, Gd<SphereShape3D>>,
    keys: Keys,
}

/// The keys of the dictionaries that Godot answers with.
struct Keys {
    position: Variant,
    point: Variant,
    normal: Variant,
    collider_id: Variant,
    rid: Variant,
}

/// The space in one frame.
pub(crate) struct Space<'a> {
    queries: &'a mut Queries,
    state: Gd<PhysicsDirectSpaceState3D>,
    layers: Layers,
    /// What has been hit in this frame, by instance id.
    objects: HashMap<i64, Collider>,
}

struct Collider {
    is_no_cover: bool,
    state: Option<Gd<PhysicsDirectBodyState3D>>,
}

struct Contact {
    distance: f32,
    point: Vector3,
    normal: Vector3,
    started_inside: bool,
    /// As Godot gave it.
    found: VarDictionary,
}

impl Queries {
    pub(crate) fn new() -> Self {
        let mut ray = PhysicsRayQueryParameters3D::new_gd();
        ray.set_hit_from_inside(true);
        let [position, point, normal, collider_id, rid] =
            ["position", "point", "normal", "collider_id", "rid"].map(|key| key.to_variant());
        let keys = Keys { position, point, normal, collider_id, rid };
        Self { ray, sweep: PhysicsShapeQueryParameters3D::new_gd(), spheres: HashMap::new(), keys }
    }

    /// The session knows the actors' bodies itself, so casts pass through them.
    pub(crate) fn ignore(&mut self, bodies: &Array<Rid>) {
        self.ray.set_exclude(bodies);
        self.sweep.set_exclude(bodies);
    }

    pub(crate) fn space(
        &mut self,
        state: Gd<PhysicsDirectSpaceState3D>,
        layers: Layers,
    ) -> Space<'_> {
        if self.spheres.len() > MOST_SPHERES {
            self.spheres.clear();
        }
        Space { queries: self, state, layers, objects: HashMap::new() }
    }
}

impl Space<'_> {
    pub(crate) fn answer(&mut self, probe: &Probe) -> Answer {
        let Some(Query::Cast(cast)) = &probe.query else { return Answer::default() };
        let mask = match cast.purpose() {
            Purpose::Bullet => self.layers.bullets,
            Purpose::Sight => self.layers.sight,
            Purpose::Cover | Purpose::Unspecified => self.layers.cover,
        };
        let contact = if cast.radius > 0.0 { self.sweep(cast, mask) } else { self.ray(cast, mask) };
        Answer { found: contact.map(|contact| Found::Hit(self.hit(cast, &contact))) }
    }

    fn ray(&mut self, cast: &Cast, mask: u32) -> Option<Contact> {
        let (Queries { ray, keys, .. }, from) = (&mut *self.queries, vector(cast.origin));
        ray.set_from(from);
        ray.set_to(from + vector(cast.direction) * cast.length as f32);
        ray.set_collision_mask(mask);
        let found = Some(self.state.intersect_ray(&*ray)).filter(|found| !found.is_empty())?;
        let (point, normal): (Vector3, Vector3) =
            (found.at(&keys.position).to(), found.at(&keys.normal).to());
        let started_inside = normal == Vector3::ZERO;
        Some(Contact { distance: from.distance_to(point), point, normal, started_inside, found })
    }

    fn sweep(&mut self, cast: &Cast, mask: u32) -> Option<Contact> {
        let (from, direction) = (vector(cast.origin), vector(cast.direction));
        let (radius, length) = (cast.radius as f32, cast.length as f32);
        let Queries { sweep, spheres, .. } = &mut *self.queries;
        let sphere = spheres.entry(radius.to_bits()).or_insert_with(|| {
            let mut sphere = SphereShape3D::new_gd();
            sphere.set_radius(radius);
            sphere
        });
        sweep.set_shape_rid(sphere.get_rid());
        sweep.set_collision_mask(mask);
        // `cast_motion` ignores what the sphere starts in.
        if let Some(overlap) = self.touch(from, 0.0) {
            return Some(Contact { started_inside: true, ..overlap });
        }
        self.queries.sweep.set_motion(direction * length);
        let shares = self.state.cast_motion(&self.queries.sweep);
        let &[free, blocked] = shares.as_slice() else { return None };
        if free >= 1.0 {
            return None;
        }
        let contact = self.touch(from + direction * (blocked * length), CONTACT_MARGIN_M)?;
        // Godot Physics finds the distance only to a 256th of the length. The plane of the contact
        // gives the rest.
        let gap = (from - contact.point).dot(contact.normal) - radius;
        let to_plane = gap / (-direction.dot(contact.normal)).max(f32::EPSILON);
        Some(Contact { distance: to_plane.clamp(free * length, blocked * length), ..contact })
    }

    /// What the sphere touches most deeply when its centre is at `at`.
    fn touch(&mut self, at: Vector3, margin: f32) -> Option<Contact> {
        let Queries { sweep, keys, .. } = &mut *self.queries;
        sweep.set_transform(Transform3D::new(Basis::IDENTITY, at));
        sweep.set_motion(Vector3::ZERO);
        sweep.set_margin(margin);
        let found = Some(self.state.get_rest_info(&*sweep)).filter(|found| !found.is_empty())?;
        let (point, normal) = (found.at(&keys.point).to(), found.at(&keys.normal).to());
        Some(Contact { distance: 0.0, point, normal, started_inside: false, found })
    }

    fn hit(&mut self, cast: &Cast, contact: &Contact) -> Hit {
        let keys = &self.queries.keys;
        let id: i64 = contact.found.at(&keys.collider_id).to();
        let collider = self
            .objects
            .entry(id)
            .or_insert_with(|| Collider::new(id, contact.found.at(&keys.rid).to()));
        let velocity = collider.state.as_ref().map(|body| {
            body.get_velocity_at_local_position(contact.point - body.get_transform().origin)
        });
        Hit {
            distance: f64::from(contact.distance).min(cast.length),
            point: wire(contact.point),
            normal: wire(contact.normal).filter(|_| contact.normal != Vector3::ZERO),
            object: id.cast_unsigned(),
            velocity: velocity.filter(|it| *it != Vector3::ZERO).and_then(wire),
            no_cover: collider.is_no_cover,
            started_inside: contact.started_inside,
        }
    }
}

impl Collider {
    fn new(id: i64, body: Rid) -> Self {
        let node = InstanceId::try_from_i64(id).and_then(|id| Gd::try_from_instance_id(id).ok());
        let state = PhysicsServer3D::singleton().body_get_direct_state(body);
        Self { is_no_cover: node.is_some_and(|node| scene::is_no_cover(&node)), state }
    }
}
