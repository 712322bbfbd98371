//! A player's inputs, between their arrival and their steps.

use std::collections::VecDeque;

use defilade_gameplay::saved::LATEST_S;
use defilade_proto::v1::player_input::SeenTarget;
use defilade_proto::v1::{PlayerClaim, PlayerInput, Refusal, Trigger};

use super::controls::{Intent, sound_part};
use crate::inputs::seen_target_in;
use crate::multiplayer::Terms;
use crate::wire::{Space, choice, invalid};

/// The largest message that a player may send.
pub const MAX_REQUEST_BYTES: usize = 16 << 10;

/// The most claims in one input, and the most pellets in them. They fit into a message.
pub(super) const MAX_CLAIMS: usize = 16;
pub(super) const MAX_PELLETS: usize = 256;

/// An input is taken if its step is at most this far from the session's, either way.
const WINDOW_S: f64 = 2.0;
/// After this long without an input, the actor lets go of everything.
const LONGEST_REPEAT_S: f64 = 0.5;

/// When an input came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is played in its step.
    OnTime,
    /// Its step has been relayed. Its presses and claims go with the next.
    Late,
    /// It was a repeat, or too far from the session's step.
    Ignored,
}

/// What a player does in one step.
pub(super) struct Due {
    pub(super) intent: Intent,
    pub(super) claims: Vec<PlayerClaim>,
    /// The input that was made for this very step, without its claims.
    pub(super) own_input: Option<PlayerInput>,
}

#[derive(Default)]
pub(super) struct Inbox {
    /// In the order of their steps.
    waiting: VecDeque<PlayerInput>,
    /// What the latest step has left held.
    pub(super) held: Intent,
    newest_step: u32,
    relayed_step: u32,
    /// The latest step to which any input contributed.
    fed_step: u32,
    /// The step and the slack of the input that came closest to being late.
    pub(super) tightest: Option<(u32, i32)>,
}

impl Inbox {
    pub(super) fn put(&mut self, input: PlayerInput, terms: Terms) -> Arrival {
        let slack = i64::from(input.step) - i64::from(self.relayed_step) - 1;
        if input.step <= self.newest_step || slack.abs() > terms.steps_in(WINDOW_S).into() {
            return Arrival::Ignored;
        }
        if self.tightest.is_none_or(|(_, least)| slack < least.into()) {
            self.tightest = Some((input.step, slack as i32));
        }
        self.newest_step = input.step;
        self.waiting.push_back(input);
        if slack < 0 { Arrival::Late } else { Arrival::OnTime }
    }

    /// Takes all that is due by `step`. However many inputs that is, they make one.
    pub(super) fn take(&mut self, step: u32, terms: Terms) -> Due {
        let mut due = Due { intent: self.held, claims: Vec::new(), own_input: None };
        let Intent { controls, seen_target } = &mut due.intent;
        while let Some(mut input) = self.waiting.pop_front_if(|input| input.step <= step) {
            *controls = controls.followed_by(input.controls.unwrap_or_default());
            *seen_target = input.seen_target.map(|SeenTarget::SeenTargetDistance(it)| it);
            if input.step < step {
                // The actor has moved on since, so where it is says nothing of the client's error.
                input.claims.iter_mut().for_each(|claim| claim.feet = None);
            }
            due.claims.append(&mut input.claims);
            due.own_input = Some(input).filter(|input| input.step == step);
            self.fed_step = step;
        }
        if step - self.fed_step > terms.steps_in(LONGEST_REPEAT_S) {
            (controls.r#move, controls.buttons, *seen_target) = (None, None, None);
        }
        self.held = Intent { controls: controls.held(), seen_target: *seen_target };
        self.relayed_step = step;
        due
    }
}

/// Refuses an input of which a tick would refuse any part for its form.
pub(super) fn check_input(input: &PlayerInput, space: Space) -> Result<(), Refusal> {
    if input.controls.is_some_and(|controls| sound_part(controls, space) != controls) {
        let rule = "each number must be finite and in range, and a direction must not be zero";
        return Err(invalid("controls", "", rule));
    }
    if let Some(SeenTarget::SeenTargetDistance(distance)) = input.seen_target {
        seen_target_in(distance, space)?;
    }
    let pellets: usize = input.claims.iter().map(|claim| claim.pellets.len()).sum();
    if input.claims.len() > MAX_CLAIMS || pellets > MAX_PELLETS {
        let rule = format!("an input has at most {MAX_CLAIMS}, with {MAX_PELLETS} pellets in all");
        return Err(invalid("claims", "", rule));
    }
    input
        .claims
        .iter()
        .try_for_each(|claim| check_claim(claim, space).map_err(|it| it.within("claims")))
}

fn check_claim(claim: &PlayerClaim, space: Space) -> Result<(), Refusal> {
    choice::<Trigger>("trigger", claim.trigger)?;
    space.required_point_in("origin", claim.origin)?;
    space.optional_point_in("feet", claim.feet)?;
    space.optional_point_in("aimed_at", claim.aimed_at)?;
    let is_timed = [claim.fired_time, claim.seen_time].iter().all(|time| time.abs() <= LATEST_S);
    if claim.shot_id == 0 || claim.pellets.is_empty() || !is_timed {
        return Err(invalid("", "", "a claim needs an id, times in range, and a pellet"));
    }
    let mut directions = claim.pellets.iter().map(|pellet| pellet.direction.unwrap_or_default());
    directions.try_for_each(|direction| space.direction_in("pellets", direction).map(drop))
}
