//! An actor's `CharacterBody3D`: what is reported of it, and how it follows the outputs.

use defilade_gameplay::body::BodySettings;
use defilade_sdk::v1::{self, CoverOutput};
use godot::classes::{CapsuleShape3D, CharacterBody3D, CollisionShape3D};
use godot::prelude::*;

use super::walker::Walker;
use crate::convert::{flat, vector, wire};

/// A body that the game has put this far from where it was left has been teleported.
const TELEPORT_M: f32 = 1.0;
/// Heights that differ by less are the same.
const HEIGHT_TOLERANCE_M: f32 = 0.005;

/// Who moves a body.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mover {
    Actor,
    Game,
}

pub(super) struct Body {
    pub(super) node: Gd<CharacterBody3D>,
    collider: Gd<CollisionShape3D>,
    /// The copy of the shape that crouching changes. Other bodies may share the scene's.
    own_capsule: Option<Gd<CapsuleShape3D>>,
    /// The capsule's radius and height, as of this frame. Asking Godot each time is slow.
    size: (f32, f32),
    standing_height: f32,
    /// How much shorter the actor has made the capsule.
    lowered_by: f32,
    walker: Walker,
    /// Where the feet were after the last move.
    left_at: Vector3,
    is_teleported: bool,
    /// While it is dead, it is in no collision layer, and this keeps those that it had.
    layers_in_life: Option<u32>,
}

impl Body {
    /// The body above an actor, or else what is wrong with the scene.
    pub(super) fn find(parent: Option<Gd<Node>>) -> Result<Self, &'static str> {
        let node = parent.and_then(|it| it.try_cast::<CharacterBody3D>().ok());
        let node = node.ok_or("Its parent must be a CharacterBody3D.")?;
        let children = node.get_children();
        let colliders =
            children.iter_shared().filter_map(|it| it.try_cast::<CollisionShape3D>().ok());
        let (collider, capsule) = colliders
            .filter(|it| !it.is_disabled())
            .find_map(|it| Some((it.clone(), capsule_of(&it)?)))
            .ok_or("Its CharacterBody3D needs a CollisionShape3D with a CapsuleShape3D.")?;
        let upright = |basis: Basis| (basis.col_b().y.abs() - 1.0).abs() < 0.01;
        if !upright(node.get_basis() * collider.get_basis()) {
            return Err(
                "Its capsule must be upright and unscaled. Set its size in the CapsuleShape3D.",
            );
        }
        Ok(Self {
            walker: Walker::new(&node),
            node,
            collider,
            own_capsule: None,
            size: radius_and_height(&capsule),
            standing_height: capsule.get_height(),
            lowered_by: 0.0,
            left_at: Vector3::ZERO,
            is_teleported: false,
            layers_in_life: None,
        })
    }

    /// Whether the nodes that it was found with are still as they must be.
    pub(super) fn is_intact(&self) -> bool {
        self.node.is_instance_valid()
            && self.collider.is_instance_valid()
            && self.collider.is_inside_tree()
            && capsule_of(&self.collider).is_some()
    }

    pub(super) fn size(&self) -> (f32, f32) {
        self.size
    }

    /// The game may have resized the capsule since the last frame.
    pub(super) fn measure(&mut self) {
        self.size = capsule_of(&self.collider).map_or(self.size, |it| radius_and_height(&it));
    }

    pub(super) fn feet(&self) -> Vector3 {
        self.collider.get_global_position() + Vector3::DOWN * (self.size().1 / 2.0)
    }

    pub(super) fn is_crouched(&self) -> bool {
        self.size().1 < self.standing_height - HEIGHT_TOLERANCE_M
    }

    pub(super) fn is_grounded(&self, mover: Mover) -> bool {
        match mover {
            Mover::Actor => self.walker.is_grounded(),
            Mover::Game => self.node.is_on_floor(),
        }
    }

    /// Finds out what a body that has not moved yet stands on.
    pub(super) fn start(&mut self, mover: Mover) {
        match mover {
            Mover::Actor => self.walker.settle(&mut self.node),
            Mover::Game => self.node.apply_floor_snap(),
        }
        self.left_at = self.feet();
    }

    pub(super) fn report(
        &mut self,
        facing: Vector3,
        mover: Mover,
        settings: &BodySettings,
        dt: f32,
    ) -> v1::Body {
        self.measure();
        let (radius, height) = self.size;
        if mover == Mover::Actor {
            self.standing_height = height + self.lowered_by;
            let mut feet = self.feet();
            if feet.distance_to(self.left_at) > TELEPORT_M {
                self.is_teleported = true;
                self.start(mover);
                feet = self.feet();
            }
            self.walker.ride(&mut self.node, feet, dt);
        }
        // A single-precision 0.3 is not the tuning's 0.3.
        let exact = |length: f32| (f64::from(length) * 1e5).round() / 1e5;
        let capsule = v1::Capsule {
            radius: exact(radius),
            standing_height: exact(self.standing_height),
            crouched_height: exact(self.crouched_height(settings)),
        };
        v1::Body {
            position: wire(self.feet()),
            velocity: wire(self.node.get_velocity()),
            facing: wire(facing),
            grounded: self.is_grounded(mover),
            crouched: self.is_crouched(),
            teleported: std::mem::take(&mut self.is_teleported),
            capsule: Some(capsule),
            muzzle: None,
            before_move: true,
        }
    }

    /// Puts the feet somewhere else, at rest.
    pub(super) fn teleport(&mut self, feet: Vector3, mover: Mover) {
        let origin = self.node.get_global_position() + feet - self.feet();
        self.node.set_global_position(origin);
        self.node.set_velocity(Vector3::ZERO);
        self.node.reset_physics_interpolation();
        self.start(mover);
    }

    pub(super) fn push(&mut self, velocity: Vector3) {
        self.walker.push(&mut self.node, velocity);
    }

    /// Makes one frame's move.
    pub(super) fn obey(&mut self, cover: &CoverOutput, settings: &BodySettings, dt: f32) {
        self.set_posture(cover.crouch, settings);
        let wanted = vector(cover.desired_velocity);
        if cover.guided {
            self.walker.guide(&mut self.node, wanted, dt);
        } else {
            let feet = self.feet();
            self.walker.walk(&mut self.node, feet, (flat(wanted), cover.jump), settings, dt);
        }
        self.left_at = self.feet();
    }

    /// The dead are in nobody's way.
    pub(super) fn set_dead(&mut self, is_dead: bool) {
        if is_dead && self.layers_in_life.is_none() {
            self.layers_in_life = Some(self.node.get_collision_layer());
            self.node.set_collision_layer(0);
        } else if let Some(layers) = self.layers_in_life.take_if(|_| !is_dead) {
            self.node.set_collision_layer(layers);
        }
    }

    /// Undoes what the actor has changed, when that leaves the body or its session.
    pub(super) fn release(mut self) {
        if self.node.is_instance_valid() {
            self.set_dead(false);
        }
        if self.collider.is_instance_valid() {
            self.lower_by(0.0);
        }
    }

    /// A capsule of another size than the tuning's crouches in the same proportion.
    fn crouched_height(&self, settings: &BodySettings) -> f32 {
        let share = (settings.crouched_height_m / settings.standing_height_m) as f32;
        (self.standing_height * share).max(2.0 * self.size().0)
    }

    fn set_posture(&mut self, crouch: bool, settings: &BodySettings) {
        if crouch {
            self.lower_by(self.standing_height - self.crouched_height(settings));
        } else if self.lowered_by > 0.0 {
            let (place, rise) = (self.node.get_global_transform(), Vector3::UP * self.lowered_by);
            if !self.node.test_move(place, rise) {
                self.lower_by(0.0);
            }
        }
    }

    /// Shortens the capsule from the top.
    fn lower_by(&mut self, lowered_by: f32) {
        let change = lowered_by - self.lowered_by;
        let Some(mut capsule) = (change.abs() > 1e-6).then(|| capsule_of(&self.collider)).flatten()
        else {
            return;
        };
        if self.own_capsule.as_ref() != Some(&capsule) {
            capsule = capsule.duplicate_resource();
            self.collider.set_shape(&capsule);
            self.own_capsule = Some(capsule.clone());
        }
        let (height, position) = (capsule.get_height(), self.collider.get_position());
        capsule.set_height(height - change);
        self.collider.set_position(position + Vector3::DOWN * (change / 2.0));
        (self.lowered_by, self.size) = (lowered_by, radius_and_height(&capsule));
    }
}

fn radius_and_height(capsule: &Gd<CapsuleShape3D>) -> (f32, f32) {
    (capsule.get_radius(), capsule.get_height())
}

fn capsule_of(collider: &Gd<CollisionShape3D>) -> Option<Gd<CapsuleShape3D>> {
    collider.get_shape()?.try_cast().ok()
}
