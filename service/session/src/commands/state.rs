//! The commands of the state manager.

use defilade_gameplay::actor::Context;
use defilade_gameplay::setting::Choice;
use defilade_gameplay::state::{GamePhase, Request, State, VitalsReport};
use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::set_vitals::{NewFear, NewHealth, NewShield, NewStamina, NewStress};
use defilade_proto::v1::{self, Refusal, set_flag};

use super::{CommandOutcome, CommandRunner};
use crate::outbox::Outbox;
use crate::wire::{self, invalid, state_refusal};

/// The duration of a flag that lasts until it is cleared.
const UNTIL_CLEARED_S: f64 = -1.0;

impl CommandRunner<'_> {
    fn state_named(&self, name: &str, cx: &Context) -> Result<State, Refusal> {
        self.globals.limits.check_text("state", name)?;
        cx.rules.states().find(name).map_err(|error| state_refusal("state", name, error))
    }

    pub(super) fn request_state(
        &mut self,
        command: &v1::RequestState,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let cx = self.globals.context();
        let request = Request {
            state: self.state_named(&command.state, &cx)?,
            requester: command.requester.clone(),
            priority: priority(command.priority)?,
            reason: command.reason.clone(),
            duration_s: Some(command.seconds).filter(|seconds| *seconds != 0.0),
        };
        let actor = self.roster.actor(&command.actor)?;
        let answer = actor.state.request(request, &cx, &mut outbox.state_events(actor.id, &cx));
        let permission = answer.map_err(|error| state_refusal("state", &command.state, error))?;
        Ok(Some(Outcome::Permission(wire::permission(permission))))
    }

    pub(super) fn can_transition_to(
        &mut self,
        command: &v1::CanTransitionTo,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let cx = self.globals.context();
        let state = self.state_named(&command.state, &cx)?;
        self.globals.limits.check_text("requester", &command.requester)?;
        let priority = priority(command.priority)?;
        let request = Request { priority, ..Request::new(state, &command.requester) };
        let actor = self.roster.actor(&command.actor)?;
        let permission = wire::permission(actor.state.can_transition_to(&request, &cx));
        let v1::Permission { result, reason } = permission.clone();
        let checked = v1::TransitionChecked { state: wire::state_number(state), result, reason };
        outbox.push(actor.id, Kind::TransitionChecked(checked));
        Ok(Some(Outcome::Permission(permission)))
    }

    pub(super) fn force_state(
        &mut self,
        command: &v1::ForceState,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let cx = self.globals.context();
        let state = self.state_named(&command.state, &cx)?;
        let actor = self.roster.actor(&command.actor)?;
        let events = &mut outbox.state_events(actor.id, &cx);
        let forced = actor.state.force(state, &command.reason, &cx, events);
        forced.map(|()| None).map_err(|error| state_refusal("state", &command.state, error))
    }

    pub(super) fn restore_state(
        &mut self,
        command: &v1::RestoreState,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.globals.context());
        actor.state.restore(&cx, &mut outbox.state_events(actor.id, &cx));
        Ok(None)
    }

    pub(super) fn check_action(
        &mut self,
        command: &v1::CheckAction,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let permission =
            self.roster.check_permission(&command.actor, &command.action, self.globals)?;
        let v1::Permission { result, reason } = permission.clone();
        let checked = v1::ActionChecked { action: command.action.clone(), result, reason };
        outbox.push(self.roster.handle("actor", &command.actor)?, Kind::ActionChecked(checked));
        Ok(Some(Outcome::Permission(permission)))
    }

    pub(super) fn action_done(&mut self, command: &v1::ActionDone) -> CommandOutcome {
        let (name, cx) = (&command.action, self.globals.context());
        self.globals.limits.check_text("action", name)?;
        let action = cx.rules.actions().find(name);
        let action = action.map_err(|error| state_refusal("action", name, error))?;
        self.roster.actor(&command.actor)?.state.action_done(action, &cx);
        Ok(None)
    }

    pub(super) fn set_overlay(
        &mut self,
        command: &v1::SetOverlay,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let (name, cx) = (&command.overlay, self.globals.context());
        self.globals.limits.check_text("overlay", name)?;
        let overlay = cx.rules.overlays().find(name);
        let overlay = overlay.map_err(|error| state_refusal("overlay", name, error))?;
        let actor = self.roster.actor(&command.actor)?;
        actor.state.set_overlay(overlay, &mut outbox.state_events(actor.id, &cx));
        Ok(None)
    }

    pub(super) fn set_flag(
        &mut self,
        command: &v1::SetFlag,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let actor = self.roster.actor(&command.actor)?;
        self.globals.limits.check_id("tag", &command.tag)?;
        let refuse = |error| state_refusal("tag", &command.tag, error);
        let known = self.globals.tags.next();
        let tag = self.globals.tags.intern(&command.tag).map_err(refuse)?;
        let duration_s = command.duration.map(|set_flag::Duration::Seconds(seconds)| seconds);
        let duration_s = duration_s.filter(|seconds| *seconds != UNTIL_CLEARED_S);
        let (id, cx) = (actor.id, self.globals.context());
        let set = actor.state.set_flag(tag, duration_s, &cx, &mut outbox.state_events(id, &cx));
        set.map(|()| None).map_err(refuse).inspect_err(|_| self.globals.tags.truncate(known))
    }

    pub(super) fn clear_flag(
        &mut self,
        command: &v1::ClearFlag,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.globals.context());
        self.globals.limits.check_id("tag", &command.tag)?;
        if let Some(tag) = cx.tags.find(&command.tag) {
            actor.state.clear_flag(tag, &cx, &mut outbox.state_events(actor.id, &cx));
        }
        Ok(None)
    }

    pub(super) fn set_vitals(
        &mut self,
        command: &v1::SetVitals,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.globals.context());
        let report = VitalsReport {
            health: command.new_health.map(|NewHealth::Health(health)| health),
            shield: command.new_shield.map(|NewShield::Shield(shield)| shield),
            stamina: command.new_stamina.map(|NewStamina::Stamina(stamina)| stamina),
            stress: command.new_stress.map(|NewStress::Stress(stress)| stress),
            fear: command.new_fear.map(|NewFear::Fear(fear)| fear),
        };
        let set = actor.state.set_vitals(report, &cx, &mut outbox.state_events(actor.id, &cx));
        set.map(|()| None).map_err(|error| state_refusal("", "", error))
    }

    pub(super) fn set_phase(&mut self, command: v1::SetPhase) -> CommandOutcome {
        let is_named =
            |phase: &&GamePhase| wire::after_unspecified(**phase as i32) == command.phase;
        let unnamed = || invalid("phase", command.phase, "it must be one of the game phases");
        self.globals.phase = *GamePhase::ALL.iter().find(is_named).ok_or_else(unnamed)?;
        Ok(None)
    }
}

fn priority(given: u32) -> Result<i32, Refusal> {
    let priority = i32::try_from(given).ok().filter(|priority| *priority <= Request::OVERRIDE);
    priority.ok_or_else(|| invalid("priority", given, "it must be from 0 to 100"))
}
