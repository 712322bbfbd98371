//! How an actor may move: the strictest of its permissions and of what its states allow.

use super::rules::ActorFacts;
use super::{Action, ActionSet, State, StateContext, StateManager};
use crate::setting::{choices, settings};

choices! {
    /// What the player's camera may do.
    pub enum FreeLook {
        /// It turns freely.
        Free = "free",
        /// Only the head turns.
        HeadOnly = "head_only",
        /// It turns just enough to peek.
        Limited = "limited",
        /// It stands at a fixed place.
        Fixed = "fixed",
        /// It follows an animation, and takes no input.
        Locked = "locked",
        /// It is locked, and lies on the ground.
        GroundView = "ground_view",
        /// It jerks about at random.
        Jerky = "jerky",
        /// It leaves the body and flies.
        FreeCamera = "free_camera",
    }
}

settings! {
    /// How an actor may move.
    #[derive(Copy)]
    pub struct Movement {
        /// It may move over the ground.
        walk: bool = "walk", true;
        /// It may sprint. One who may not walk may not sprint.
        sprint: bool = "sprint", true;
        /// It may jump.
        jump: bool = "jump", true;
        /// It may go into a crouch. One who is crouched may stay so, except in `sitting`.
        crouch: bool = "crouch", true;
        /// It has to keep down.
        must_crouch: bool = "must_crouch", false;
        /// What its camera may do.
        free_look: FreeLook = "free_look", FreeLook::Free;
        /// The share of its usual speed at which it moves.
        speed_multiplier: f64 = "speed_multiplier", 1.0, 0.0..=10.0;
        /// The most that this share is while it is neither crouched nor in cover.
        max_upright_multiplier: f64 = "max_upright_multiplier", 10.0, 0.0..=10.0;
    }
}

impl Movement {
    fn restrict(&mut self, other: &Self) {
        self.walk &= other.walk;
        self.sprint &= other.sprint;
        self.jump &= other.jump;
        self.crouch &= other.crouch;
        self.must_crouch |= other.must_crouch;
        self.speed_multiplier *= other.speed_multiplier;
        self.max_upright_multiplier = self.max_upright_multiplier.min(other.max_upright_multiplier);
        if self.free_look == FreeLook::Free {
            self.free_look = other.free_look;
        }
    }
}

impl StateManager {
    /// How the actor may move now.
    pub fn movement(&self, cx: &StateContext) -> Movement {
        self.movement_in(&self.facts(cx), self.permitted(cx), cx)
    }

    /// Whether the state allows no movement at all.
    pub fn movement_blocked(&self, cx: &StateContext) -> bool {
        self.has_trait(|traits| traits.movement_blocked, cx)
    }

    /// Whether the actor's state, injury or crouch hinders it, short of blocking it.
    pub fn movement_restricted(&self, cx: &StateContext) -> bool {
        let is_restricted = |state| cx.rules.traits(state).movement_restricted;
        !self.movement_blocked(cx)
            && (is_restricted(self.current) || self.facts(cx).lasting().any(is_restricted))
    }

    /// `permitted` is what the rules permit under the same `facts`.
    pub(super) fn movement_in(
        &self,
        facts: &ActorFacts,
        permitted: ActionSet,
        cx: &StateContext,
    ) -> Movement {
        let rules = cx.rules;
        let mut movement = *rules.movement(facts.state, facts);
        for state in facts.lasting() {
            movement.restrict(rules.movement(state, facts));
        }
        // An aim goes on slowing the body while it fires or reloads.
        let activity = &self.activity;
        if activity.aiming && facts.state != State::AIMING_FIREARM {
            let aim = rules.movement(State::AIMING_FIREARM, facts);
            let slower = movement.speed_multiplier.min(aim.speed_multiplier);
            movement.restrict(aim);
            movement.speed_multiplier = slower;
        }
        if !(activity.crouched || activity.in_cover || activity.sliding) {
            movement.speed_multiplier =
                movement.speed_multiplier.min(movement.max_upright_multiplier);
        }
        if facts.injured || facts.state == State::INJURED {
            movement.speed_multiplier *= self.settings(cx).injury_speed_multiplier;
        }
        // Only a requested or forced `crouching` holds the actor down. A derived one would
        // otherwise keep itself going for ever.
        movement.must_crouch |= facts.state == State::CROUCHING && !self.control.derives();
        let blocks = |state| rules.traits(state).movement_blocked;
        let free = !(blocks(facts.state) || facts.fallen_in.is_some_and(blocks));
        movement.walk &= free && permitted.contains(Action::WALK);
        movement.sprint &= movement.walk && permitted.contains(Action::SPRINT);
        movement.jump &= free && permitted.contains(Action::JUMP);
        movement.crouch &= free && permitted.contains(Action::CROUCH);
        if !movement.walk {
            movement.speed_multiplier = 0.0;
        }
        movement
    }
}
