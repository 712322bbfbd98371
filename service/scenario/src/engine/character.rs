//! A body that the engine moves.

use defilade_gameplay::body::{Body, BodySettings, Drive};
use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::space::{DVec3, flat};
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{self, ActorOutput, CoverOutput, Spawn};
use defilade_world::{Coordinates, World, reach_m};

use crate::vectors::{vector, wire};

pub(super) struct Character {
    pub(super) id: String,
    pub(super) profile: String,
    /// The body that the next tick reports.
    pub(super) reported: Option<v1::Body>,
    /// See [`Body::launch_velocity`], which no message carries.
    launch_velocity: DVec3,
}

impl Character {
    pub(super) fn new(spawn: &Spawn) -> Self {
        let (id, profile) = (spawn.id.clone(), spawn.profile.clone());
        Self { id, profile, reported: None, launch_velocity: DVec3::ZERO }
    }

    /// Puts the body on the ground, where the session has it.
    pub(super) fn stand(&mut self, output: &ActorOutput) {
        self.reported = Some(v1::Body { grounded: true, ..report(output) });
    }

    pub(super) fn settings<'a>(&self, tuning: &'a Tuning) -> &'a BodySettings {
        &tuning.profile(self.profile_id(tuning)).body
    }

    pub(super) fn profile_id(&self, tuning: &Tuning) -> ProfileId {
        // A profile that only the service's own tuning has is unknown here.
        tuning.profile_id(&self.profile).unwrap_or_default()
    }

    /// Carries the body along with a shape under it that has just moved.
    pub(super) fn ride(
        &mut self,
        world: &World,
        coordinates: Coordinates,
        settings: &BodySettings,
    ) {
        let Some(reported) = &mut self.reported else { return };
        let before = body(reported, coordinates, settings);
        let after = world.carry(&before, settings);
        if after != before {
            reported.position = wire(coordinates.point_out(after.position));
        }
    }

    /// Adds a velocity, in the session's units, to that of the body.
    pub(super) fn push(
        &mut self,
        velocity: DVec3,
        world: &World,
        coordinates: Coordinates,
        settings: &BodySettings,
    ) {
        let Some(reported) = &mut self.reported else { return };
        let before =
            Body { launch_velocity: self.launch_velocity, ..body(reported, coordinates, settings) };
        let pushed = world.push(&before, coordinates.point_in(velocity), settings);
        self.launch_velocity = pushed.launch_velocity;
        (reported.velocity, reported.grounded) =
            (wire(coordinates.point_out(pushed.velocity)), pushed.grounded);
    }

    /// Makes the move that an output asks for, and writes the moved body over the output's.
    ///
    /// The move starts from the output's body, not the last one here: a teleport may have come between.
    pub(super) fn apply_output(
        &mut self,
        output: &mut ActorOutput,
        (world, enemies): (&World, impl Iterator<Item = Body>),
        coordinates: Coordinates,
        settings: &BodySettings,
        dt: f64,
    ) {
        if let Some(cover) = output.cover.as_ref().filter(|_| dt > 0.0) {
            // A teleport leaves the body at rest.
            let is_at_rest = vector(output.velocity) == DVec3::ZERO;
            let launch_velocity = if is_at_rest { DVec3::ZERO } else { self.launch_velocity };
            let body = Body { launch_velocity, ..body_of(output, coordinates, settings) };
            let drive = drive(cover, &body, coordinates);
            let reach_m = reach_m(&body, &drive, dt);
            let is_near = |it: &Body| {
                flat(it.position - body.position).length() <= reach_m + it.capsule.radius_m
            };
            let enemies: Vec<_> = enemies.filter(is_near).collect();
            let moved = world.move_capsule_among(&enemies, &body, &drive, settings, dt);
            self.launch_velocity = moved.launch_velocity;
            output.position = wire(coordinates.point_out(moved.position));
            output.velocity = wire(coordinates.point_out(moved.velocity));
            output.facing = wire(coordinates.direction_out(moved.facing));
            output.grounded = moved.grounded;
            output.crouched = moved.crouched;
        }
        self.reported = Some(report(output));
    }
}

pub(super) fn body_of(
    output: &ActorOutput,
    coordinates: Coordinates,
    settings: &BodySettings,
) -> Body {
    body(&report(output), coordinates, settings)
}

fn body(reported: &v1::Body, coordinates: Coordinates, settings: &BodySettings) -> Body {
    Body {
        position: coordinates.point_in(vector(reported.position)),
        velocity: coordinates.point_in(vector(reported.velocity)),
        launch_velocity: DVec3::ZERO,
        facing: coordinates.direction_in(vector(reported.facing)),
        grounded: reported.grounded,
        crouched: reported.crouched,
        capsule: settings.capsule(),
    }
}

fn drive(cover: &CoverOutput, body: &Body, coordinates: Coordinates) -> Drive {
    let facing = cover.animation.as_ref().and_then(|animation| animation.smoothed_facing);
    Drive {
        velocity: coordinates.point_in(vector(cover.desired_velocity)),
        facing: facing.map_or(body.facing, |_| coordinates.direction_in(vector(facing))),
        crouch: cover.crouch,
        jump: cover.jump,
        guided: cover.guided,
    }
}

fn report(output: &ActorOutput) -> v1::Body {
    let &ActorOutput { position, velocity, facing, grounded, crouched, .. } = output;
    let unmoved = v1::Body { before_move: true, ..v1::Body::default() };
    v1::Body { position, velocity, facing, grounded, crouched, ..unmoved }
}
