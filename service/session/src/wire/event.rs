//! The rules' events on the wire.

use defilade_gameplay::actor::Context;
use defilade_gameplay::cover::{AimPose, CornerKind, CoverEvent};
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::setting::Choice;
use defilade_gameplay::state::{Credit, StateEvent};
use defilade_proto::v1::{self, event::Kind};

use super::Space;
use super::cover::{aim_pose, reason, side};
use super::output::{after_unspecified, permission, state_number};

pub(crate) fn aim_log(from: Option<AimPose>, to: Option<AimPose>) -> Kind {
    let name = |pose: Option<AimPose>| pose.map_or("None".to_owned(), |pose| format!("{pose:?}"));
    log_info(format!("aim pose: {} > {}", name(from), name(to)))
}

fn log_info(message: String) -> Kind {
    Kind::Log(v1::Log { warning: false, message })
}

fn log_warning(message: String) -> Kind {
    Kind::Log(v1::Log { warning: true, message })
}

pub(crate) fn cover_event(event: CoverEvent, space: Space) -> Kind {
    match event {
        CoverEvent::Entered { kind, low } => {
            Kind::CoverEntered(v1::CoverEntered { sticky: kind.is_sticky(), low })
        }
        CoverEvent::Left(why) => {
            let (code, figures) = reason(Some(why), space);
            let (reason_value, reason_limit) = (figures.value, figures.limit);
            Kind::CoverLeft(v1::CoverLeft { reason: code.into(), reason_value, reason_limit })
        }
        CoverEvent::CornerTurned { side: end, corner } => {
            let inside = corner == CornerKind::Inside;
            Kind::CornerTurned(v1::CornerTurned { side: side(end), inside })
        }
        CoverEvent::VaultReady { top, landing, from_sprint } => Kind::VaultReady(v1::VaultReady {
            top: space.point(top),
            landing: space.point(landing),
            from_sprint,
        }),
        CoverEvent::SwatTurnStarted { side: toward, goal } => {
            Kind::SwatTurnStarted(v1::SwatTurnStarted {
                side: side(toward),
                goal: space.point(goal),
            })
        }
        CoverEvent::AimPoseChanged { from, to } => {
            Kind::AimPoseChanged(v1::AimPoseChanged { from: aim_pose(from), to: aim_pose(to) })
        }
    }
}

/// An event of one actor's state, after the actor that it is about: for a kill, the killer.
pub(crate) fn state_event(actor: ActorId, event: StateEvent, cx: &Context) -> (ActorId, Kind) {
    let credited = |credit: Credit, kind: fn(v1::LifeChanged) -> Kind| {
        let weapon = credit.weapon.map_or(0, |index| index.saturating_add(1));
        (credit.actor.unwrap_or(ActorId(0)), kind(v1::LifeChanged { target: actor.0, weapon }))
    };
    let tag_name = |tag| cx.tags.name(tag).to_owned();
    let state_name = |state| cx.rules.states().name(state);
    let kind = match event {
        StateEvent::Killed(credit) => return credited(credit, Kind::Killed),
        StateEvent::Downed(credit) => return credited(credit, Kind::Downed),
        StateEvent::Revived(credit) => return credited(credit, Kind::Revived),
        StateEvent::Changed(change) => Kind::StateChanged(v1::StateChanged {
            from: state_number(change.from),
            to: state_number(change.to),
            cause: after_unspecified(change.cause as i32),
        }),
        StateEvent::Requested(request) => Kind::StateChangeRequested(v1::StateChangeRequested {
            state: state_number(request.state),
            requester: request.requester,
            priority: request.priority.unsigned_abs(),
            reason: request.reason,
        }),
        StateEvent::Denied { request, permission: denial } => {
            let v1::Permission { result, reason } = permission(denial);
            Kind::StateChangeDenied(v1::StateChangeDenied {
                state: state_number(request.state),
                requester: request.requester,
                priority: request.priority.unsigned_abs(),
                result,
                reason,
                request_reason: request.reason,
            })
        }
        StateEvent::OverlayChanged { from, to } => Kind::OverlayChanged(v1::OverlayChanged {
            from: state_number(from),
            to: state_number(to),
        }),
        StateEvent::FlagRegistered { tag, duration_s } => {
            Kind::FlagRegistered(v1::FlagRegistered {
                tag: tag_name(tag),
                duration: duration_s.map(v1::flag_registered::Duration::Seconds),
            })
        }
        StateEvent::FlagExpired { tag } => {
            Kind::FlagExpired(v1::FlagExpired { tag: tag_name(tag) })
        }
        StateEvent::ForcePushed { state, covered, reason } => Kind::ForcePushed(v1::ForcePushed {
            state: state_number(state),
            previous: state_number(covered),
            reason,
        }),
        StateEvent::ForcePopped { state } => {
            Kind::ForcePopped(v1::ForcePopped { state: state_number(state) })
        }
        StateEvent::VitalSignalChanged { from, to } => {
            let (from, to) = (after_unspecified(from as i32), after_unspecified(to as i32));
            Kind::VitalSignalChanged(v1::VitalSignalChanged { from, to })
        }
        StateEvent::HeartRateChanged { bpm } => {
            Kind::HeartRateChanged(v1::HeartRateChanged { bpm })
        }
        StateEvent::InjuryChanged { injured, health_ratio } => {
            Kind::InjuryChanged(v1::InjuryChanged { injured, health_ratio })
        }
        StateEvent::LogTransition { transition, reason } => {
            let (from, to) = (state_name(transition.from), state_name(transition.to));
            let line = format!("state: {from} > {to}, {} {reason}", transition.cause.name());
            log_info(line.trim_end().to_owned())
        }
        StateEvent::MissingRequester { state, requester } => {
            let state = state_name(state);
            let fault = match requester.as_str() {
                "" => "names no requester".to_owned(),
                name => format!("has `{name}` as its requester, which is no tag"),
            };
            log_warning(format!("the request for {state} {fault}"))
        }
    };
    (actor, kind)
}
