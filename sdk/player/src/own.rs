//! The player's own actor: its steps, their inputs, and where it is drawn between them.

use std::collections::VecDeque;
use std::sync::Arc;

use defilade_gameplay::space::{DVec3, easing};
use defilade_proto::v1::{
    ActorOutput, Controls, PlayerFrame, PlayerInput, PlayerUpdate, Refusal, SeenActor, Vec3,
};
use defilade_session::players::{LARGEST_ERROR_M, MeshStore, Predicted, Predictor};
use defilade_world::Coordinates;

use crate::clock::{Caution, Clock};
use crate::timeline::Timeline;

/// How far ahead it starts, before the service has said how its inputs arrive.
const FIRST_LEAD_S: f64 = 0.1;
/// It stops this far ahead of the latest update, as when the host has paused.
const MOST_LEAD_S: f64 = 1.0;
/// An input waits for the next frame, and the lead allows for that. A longer wait than this is a stall,
/// and is not put down to the network.
const LONGEST_FRAME_S: f64 = 0.07;
/// Each second, what is left to show of a correction shrinks by this many times its size.
const EASING_PER_S: f64 = 12.0;

/// The moment of a frame.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// On the caller's clock.
    pub(crate) now_s: f64,
    pub(crate) elapsed_s: f64,
    /// The session's time at which the others are shown.
    pub(crate) seen_s: f64,
}

pub(crate) struct OwnActor {
    coordinates: Coordinates,
    step_s: f64,
    predictor: Option<Predictor>,
    pub(crate) clock: Clock,
    /// What it is drawn at, as a number of steps times their length. It never goes back.
    pub(crate) time_s: f64,
    /// The latest step that has an input, and that of the latest update.
    step: u32,
    confirmed_step: u32,
    /// Those of the frames since that input.
    controls: Controls,
    /// The clock's offset at each recent input, oldest first.
    offsets: VecDeque<(u32, f64)>,
    /// From where it is predicted to where it is drawn, in session units.
    error: DVec3,
}

impl OwnActor {
    pub(crate) fn new(
        first: &PlayerUpdate,
        predictor: Option<Predictor>,
        coordinates: Coordinates,
        step_s: f64,
        now_s: f64,
    ) -> Self {
        let time_s = f64::from(first.step) * step_s;
        Self {
            coordinates,
            step_s,
            predictor,
            clock: Clock::new(Caution::Early, now_s - time_s - FIRST_LEAD_S, step_s),
            time_s,
            step: first.step,
            confirmed_step: first.step,
            controls: Controls::default(),
            offsets: VecDeque::new(),
            error: DVec3::ZERO,
        }
    }

    /// Shows the prediction where the others are in the latest update, whose time is `time_s`.
    pub(crate) fn follow_others(&mut self, timeline: &Timeline, time_s: f64) {
        self.predictor.iter_mut().for_each(|it| it.set_latest(&timeline.all_latest(), time_s));
    }

    /// Returns how far the update has moved the actor, in session units.
    pub(crate) fn handle_update(
        &mut self,
        update: &PlayerUpdate,
        meshes: &Arc<MeshStore>,
    ) -> Result<f64, Refusal> {
        while self.offsets.pop_front_if(|(step, _)| *step < update.tightest_input).is_some() {}
        if let Some((_, offset_s)) = self.offsets.pop_front_if(|it| it.0 == update.tightest_input) {
            // The slack is rounded down to whole steps. Aiming between two of its values holds the
            // worst inputs at the edge of having one step to spare.
            self.clock.add_sample(offset_s + (f64::from(update.input_slack) - 0.5) * self.step_s);
        }
        (self.confirmed_step, self.step) = (update.step, self.step.max(update.step));
        let Some(predictor) = &mut self.predictor else { return Ok(0.0) };
        let before = predictor.position_at(self.step);
        predictor.handle_update(update, meshes)?;
        let moved = before - predictor.position_at(self.step);
        self.error += moved;
        if self.error.length() > self.coordinates.length_out(LARGEST_ERROR_M) {
            self.error = DVec3::ZERO;
        }
        Ok(moved.length())
    }

    /// Plays the steps that are due, and fills in what `frame` says of this actor. Its `actors` must
    /// be there. Returns the inputs to send.
    pub(crate) fn advance(
        &mut self,
        controls: Controls,
        moment: Moment,
        frame: &mut PlayerFrame,
    ) -> Vec<PlayerInput> {
        self.controls =
            self.controls.followed_by(Predictor::sound_part(controls, self.coordinates));
        self.clock.follow(moment.elapsed_s);
        let confirmed_s = f64::from(self.confirmed_step) * self.step_s;
        let lead_s = moment.now_s - self.clock.offset_s() - confirmed_s;
        if lead_s < self.step_s {
            // It would send no inputs from here, and so never learn how late it is.
            self.clock.shift(lead_s - self.step_s - FIRST_LEAD_S);
        }
        let limit_s = confirmed_s + MOST_LEAD_S;
        self.time_s = (moment.now_s - self.clock.offset_s()).min(limit_s).max(self.time_s);
        let steps = self.time_s / self.step_s;
        let (open_step, share) = ((steps as u32).saturating_add(1), steps.fract());
        self.predictor.iter_mut().for_each(|it| it.set_seen(&frame.actors, moment.seen_s));
        let mut inputs = Vec::new();
        while self.step < open_step - 1 {
            inputs.push(self.play(moment, frame));
        }

        // The step under way is tried with this frame's controls, so that they show at once. If
        // something happens in it, such as a shot, that must not be taken back by a later frame.
        let Some(preview) = self.predictor.as_ref().map(|it| it.preview(self.controls)) else {
            return inputs;
        };
        if preview.has_events && self.step < open_step {
            inputs.push(self.play(moment, frame));
        }
        let Some(predictor) = &self.predictor else { return inputs };
        let end = match self.step < open_step {
            true => vector(preview.output.position),
            false => predictor.position_at(open_step),
        };
        self.error *= 1.0 - easing(EASING_PER_S, moment.elapsed_s);
        let drawn = predictor.position_at(open_step - 1).lerp(end, share) + self.error;
        let output = ActorOutput { position: Some(drawn.to_array().into()), ..preview.output };
        frame.moving_shapes =
            predictor.moving_shapes(f64::from(self.step + 1) * self.step_s - self.time_s);
        let handle = frame.handle;
        let own = frame.actors.iter_mut().find(|actor| actor.handle == handle);
        frame.predicted = own.map(|own| show(output, self.controls, own));
        inputs
    }

    fn play(&mut self, moment: Moment, frame: &mut PlayerFrame) -> PlayerInput {
        let controls = self.controls;
        (self.step, self.controls) = (self.step + 1, controls.held());
        if self.offsets.len() as f64 * self.step_s > 2.0 * MOST_LEAD_S {
            self.offsets.pop_front();
        }
        let sent_s = moment.now_s - f64::from(self.step) * self.step_s;
        self.offsets.push_back((self.step, self.clock.offset_s().max(sent_s - LONGEST_FRAME_S)));
        let Some(predictor) = &mut self.predictor else {
            return PlayerInput { step: self.step, controls: Some(controls), ..Default::default() };
        };
        let Predicted { input, mut events, mut shots } = predictor.play(controls);
        frame.events.append(&mut events);
        frame.shots.append(&mut shots);
        input
    }
}

/// Puts the prediction into the player's `own` entry. Returns it with the health that only the
/// service knows.
fn show(output: ActorOutput, controls: Controls, own: &mut SeenActor) -> ActorOutput {
    (own.position, own.velocity, own.facing) = (output.position, output.velocity, output.facing);
    (own.crouched, own.grounded) = (output.crouched, output.grounded);
    own.aiming = controls.buttons.is_some_and(|buttons| buttons.aim) && !own.dead && !own.downed;
    own.cover.clone_from(&output.cover);
    if let Some(defilade_proto::v1::controls::View::Look(look)) = controls.view {
        own.look = Some(vector(Some(look)).normalize_or_zero().to_array().into());
    }
    if let Some(state) = &output.state {
        (own.state, own.overlay) = (state.current, state.overlay);
    }
    if let Some(weapon) = &output.weapon {
        (own.weapon, own.ammo, own.magazine) = (weapon.equipped, weapon.ammo, weapon.magazine);
    }
    ActorOutput { health: own.health, shield: own.shield, ..output }
}

fn vector(vector: Option<Vec3>) -> DVec3 {
    DVec3::from_array(vector.unwrap_or_default().into())
}
