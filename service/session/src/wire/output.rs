//! The state manager's outputs on the wire.

use defilade_gameplay::actor::Context;
use defilade_gameplay::state::{Abilities, Id, Permission, StateManager};
use defilade_proto::v1;

pub(crate) fn state_output(state: &StateManager, cx: &Context) -> v1::StateOutput {
    let Abilities { permitted, movement, .. } = state.abilities(cx);
    v1::StateOutput {
        current: state_number(state.current()),
        previous: state_number(state.previous()),
        overlay: state_number(state.overlay()),
        force_depth: state.force_depth() as u32,
        tags: state.tags().map(|tag| tag.number()).collect(),
        permitted: permitted.words().iter().flat_map(|word| word.to_le_bytes()).collect(),
        movement: Some(v1::MovementPermissions {
            walk: movement.walk,
            sprint: movement.sprint,
            jump: movement.jump,
            crouch: movement.crouch,
            speed_multiplier: movement.speed_multiplier,
            must_crouch: movement.must_crouch,
            free_look: after_unspecified(movement.free_look as i32),
        }),
        heart_rate: state.heart_rate_bpm(),
        vital_signal: after_unspecified(state.vital_signal() as i32),
        injured: state.is_injured(),
        in_combat: state.in_combat(cx),
        in_action: state.in_action(cx),
        action_intensity: state.action_intensity(cx),
        movement_blocked: state.movement_blocked(cx),
        movement_restricted: state.movement_restricted(cx),
        dead: !state.is_alive(),
        downed_left: state.downed().map_or(0.0, |downed| (downed.until_s - cx.now_s).max(0.0)),
        revive_progress: state.revive_progress(cx),
        reviver: state.downed().and_then(|downed| downed.help).map_or(0, |(helper, _)| helper.0),
    }
}

pub(crate) fn permission(permission: Permission) -> v1::Permission {
    v1::Permission {
        result: after_unspecified(permission.result as i32),
        reason: permission.reason,
    }
}

/// The protobuf value for the variant at `position`. The protobuf enum must list the same names in
/// the same order, after its `UNSPECIFIED`.
pub(crate) fn after_unspecified(position: i32) -> i32 {
    position + 1
}

/// The wire's value for a state or an overlay.
pub(crate) fn state_number<I: Id>(id: I) -> i32 {
    let number = i32::from(id.number());
    if id.number() < I::FIRST_ADDED { after_unspecified(number) } else { number }
}

#[cfg(test)]
mod tests {
    use defilade_gameplay::setting::Choice;
    use defilade_gameplay::state::{
        Cause, FreeLook, GamePhase, Overlay, PermissionResult, State, VitalSignal,
    };

    use super::*;

    fn check<E: TryFrom<i32>>(names: &[&str], prefix: &str, wire_name: fn(&E) -> &'static str) {
        let on_wire = (0..).map_while(|position| E::try_from(after_unspecified(position)).ok());
        let on_wire: Vec<_> = on_wire.map(|value| wire_name(&value).to_lowercase()).collect();
        let own: Vec<_> = names.iter().map(|name| format!("{prefix}_{name}")).collect();
        assert_eq!(on_wire, own);
    }

    #[test]
    fn the_enums_that_are_converted_by_position_list_the_same_names() {
        check(State::BUILT_IN, "state", v1::State::as_str_name);
        check(Overlay::BUILT_IN, "overlay", v1::Overlay::as_str_name);
        check(PermissionResult::NAMES, "permission_result", v1::PermissionResult::as_str_name);
        check(VitalSignal::NAMES, "vital_signal", v1::VitalSignal::as_str_name);
        check(Cause::NAMES, "state_cause", v1::StateCause::as_str_name);
        check(FreeLook::NAMES, "free_look", v1::FreeLook::as_str_name);
        check(GamePhase::NAMES, "game_phase", v1::GamePhase::as_str_name);
    }
}
