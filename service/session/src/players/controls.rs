//! From a player's controls to an `Input`. The service and the client both go through here, so they
//! play the same bits.

use defilade_gameplay::actor::{Actor, Context};
use defilade_gameplay::space::DVec3;
use defilade_proto::v1::controls::View;
use defilade_proto::v1::{self, Controls, Vec3, input};
use defilade_world::World;

use super::sight::reach_toward;
use crate::multiplayer::Terms;
use crate::wire::Space;

/// The controls without the fields that a tick would refuse.
pub(super) fn sound_part(controls: Controls, space: Space) -> Controls {
    let is_sound = |vector: &Vec3| space.point_in("", *vector).is_ok();
    Controls {
        r#move: controls.r#move.filter(is_sound),
        view: controls.view.filter(|view| match view {
            View::Look(look) => space.direction_in("", *look).is_ok(),
            View::Cursor(point) => is_sound(point),
        }),
        camera_offset: controls.camera_offset.filter(is_sound),
        shoulder: controls.shoulder().into(),
        ..controls
    }
}

/// Where an actor's controls are played.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) world: Option<&'a World>,
    pub(super) cx: &'a Context<'a>,
    pub(super) terms: Terms,
    pub(super) space: Space,
}

/// What a player puts into a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Intent {
    pub(super) controls: Controls,
    /// As `Input.seen_target_distance`.
    pub(super) seen_target: Option<f64>,
}

/// The input for the `step` after the one that left the actor as it is.
pub(super) fn input_of(
    Intent { controls, seen_target }: Intent,
    step: u32,
    actor: &Actor,
    at: Surroundings,
) -> v1::Input {
    let camera = controls.camera_offset.and_then(|offset| camera(offset, actor, at));
    v1::Input {
        who: Some(input::Who::Handle(actor.id.0)),
        sequence: step,
        r#move: Some(as_sent(controls.r#move.unwrap_or_default())),
        view: controls.view.map(|view| match view {
            View::Look(look) => input::View::Look(as_sent(look)),
            View::Cursor(point) => input::View::Cursor(as_sent(point)),
        }),
        viewpoint: Some(camera.map_or(input::Viewpoint::CameraAtEyes(true), |camera| {
            input::Viewpoint::Camera(as_sent(camera))
        })),
        shoulder: controls.shoulder,
        perspective: Some(input::Perspective::FirstPerson(controls.first_person)),
        buttons: Some(controls.buttons.unwrap_or_default()),
        presses: controls.presses,
        seen_target: seen_target.map(input::SeenTarget::SeenTargetDistance),
        ..v1::Input::default()
    }
}

/// A camera behind a wall would show its player what is there, through what the crosshair finds.
fn camera(offset: Vec3, actor: &Actor, at: Surroundings) -> Option<Vec3> {
    let (eyes, boom) = (actor.body.eyes(&actor.profile(at.cx).body), boom(offset, actor, at));
    at.space.point(at.world.map_or(eyes + boom, |world| reach_toward(world, eyes, boom)))
}

/// From an actor's eyes to its camera, as far as the session lets that be.
pub(super) fn boom(offset: Vec3, actor: &Actor, at: Surroundings) -> DVec3 {
    let wanted = actor.body.position + at.space.point_in("", offset).unwrap_or_default();
    (wanted - actor.body.eyes(&actor.profile(at.cx).body)).clamp_length_max(at.terms.camera_reach_m)
}

/// Protobuf turns -0 into 0.
fn as_sent(vector: Vec3) -> Vec3 {
    <[f64; 3]>::from(vector).map(|part| part + 0.0).into()
}
