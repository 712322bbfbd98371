//! What a state manager holds, for someone who inspects a session.

use defilade_gameplay::actor::Context;
use defilade_gameplay::state::StateManager;
use defilade_proto::v1;

use super::output::{after_unspecified, state_number};

pub(crate) fn state_detail(state: &StateManager, cx: &Context) -> v1::StateDetail {
    let history = state.history().map(|change| v1::PastTransition {
        from: state_number(change.from),
        to: state_number(change.to),
        cause: after_unspecified(change.cause as i32),
        time: change.at_s,
    });
    let flags = state.flags(cx).map(|(tag, left_s)| v1::Flag {
        tag: cx.tags.name(tag).to_owned(),
        duration: left_s.map(v1::flag::Duration::Seconds),
    });
    let queue = state.queued().map(|request| v1::QueuedRequest {
        state: state_number(request.state),
        requester: request.requester.clone(),
        priority: request.priority.unsigned_abs(),
        reason: request.reason.clone(),
        seconds: request.duration_s.unwrap_or_default(),
    });
    v1::StateDetail {
        force_stack: state.force_stack().map(state_number).collect(),
        history: history.collect(),
        flags: flags.collect(),
        stamina: state.stamina(),
        stress: state.stress(),
        fear: state.is_afraid(),
        transitioning: state.is_transitioning(cx),
        queue: queue.collect(),
    }
}
