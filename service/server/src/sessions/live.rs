//! One session, with its link and its watchers.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{
    CloseReason, Refusal, SessionSummary, SessionView, TickResult, Tuning, event,
};
use defilade_session::{Progress, Session};
use tokio_util::sync::CancellationToken;

use super::audience::{Audience, Ticket};
use crate::metrics::Metrics;
use crate::workload::echo_bytes;
use crate::{Limits, lock};

/// The most `log` events of one tick that are copied to the service's log.
const MOST_LOG_LINES: usize = 64;

/// A session as its host, its watchers and the registry share it.
pub(crate) struct Live {
    id: String,
    state: Mutex<State>,
    dismissal: CancellationToken,
}

enum State {
    Running(Box<Running>),
    Over {
        reason: CloseReason,
        /// The baseline for a watcher that was too slow to see the end.
        last_view: Option<Arc<SessionView>>,
    },
}

impl Live {
    pub(super) fn new(id: String, session: Session, dismissal: CancellationToken) -> Self {
        let running = Running {
            session,
            link: Link::Idle,
            audience: Audience::default(),
            faulty: false,
            unheard_bytes: 0,
        };
        Self { id, state: Mutex::new(State::Running(Box::new(running))), dismissal }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// Runs `call` under the lock, or tells why the session is over.
    pub(super) fn with<T>(&self, call: impl FnOnce(&mut Running) -> T) -> Result<T, CloseReason> {
        match &mut *lock(&self.state) {
            State::Running(running) if running.faulty => Err(CloseReason::Fault),
            State::Running(running) => Ok(call(running)),
            State::Over { reason, .. } => Err(*reason),
        }
    }

    /// Ends the session with the last view that `see_off` gives, unless it is over already. Either
    /// way, it tells why the session ended.
    pub(super) fn end(
        &self,
        reason: CloseReason,
        see_off: impl FnOnce(&mut Running) -> Option<Arc<SessionView>>,
    ) -> CloseReason {
        let mut state = lock(&self.state);
        let last_view = match &mut *state {
            State::Running(running) => see_off(running),
            State::Over { reason, .. } => return *reason,
        };
        *state = State::Over { reason, last_view };
        drop(state);
        self.dismissal.cancel();
        reason
    }

    /// The view that the session ended with, if anyone was watching.
    pub(super) fn last_view(&self) -> Option<Arc<SessionView>> {
        match &*lock(&self.state) {
            State::Running(_) => None,
            State::Over { last_view, .. } => last_view.clone(),
        }
    }

    /// Counts a tick's refusals, and copies its `log` events to the service's log.
    pub(super) fn report(&self, result: &TickResult, metrics: &Metrics) {
        let (session, tick) = (self.id(), result.tick);
        let of_commands = result.results.iter().filter_map(|result| match &result.outcome {
            Some(Outcome::Refusal(refusal)) => Some(refusal),
            _ => None,
        });
        for refusal in result.refusals.iter().chain(of_commands) {
            metrics.count_refusal(refusal);
            tracing::debug!(session, tick, %refusal, "part of a tick refused");
        }
        let mut logs = result.events.iter().filter_map(|event| match &event.kind {
            Some(event::Kind::Log(log)) => Some((event.actor, log)),
            _ => None,
        });
        for (actor, log) in logs.by_ref().take(MOST_LOG_LINES) {
            // A line can quote a client's text, which must not start a line of its own.
            let line = log.message.replace(char::is_control, " ");
            if log.warning {
                tracing::warn!(session, tick, actor, "{line}");
            } else {
                tracing::info!(session, tick, actor, "{line}");
            }
        }
        if let lines @ 1.. = logs.count() {
            tracing::warn!(session, tick, lines, "the rest of this tick's log was left out");
        }
    }
}

/// A session that is not over.
pub(crate) struct Running {
    pub(crate) session: Session,
    link: Link,
    audience: Audience,
    /// It has panicked and is about to be ended. Nobody may play it meanwhile.
    faulty: bool,
    /// Of the retunes that no tick's result has repeated yet.
    unheard_bytes: usize,
}

/// What the host is up to.
#[derive(Clone, Copy)]
enum Link {
    /// Between ticks.
    Idle,
    /// Answering the probes of a tick that has taken this long to play so far.
    Probing { spent: Duration },
    /// Gone.
    Lost { since: Instant },
}

impl Running {
    pub(crate) fn summary(&self) -> SessionSummary {
        SessionSummary { connected: self.link.is_connected(), ..self.session.summary() }
    }

    pub(crate) fn view(&self) -> SessionView {
        self.link.mark(self.session.view())
    }

    pub(crate) fn retune(&mut self, tuning: Tuning, limits: &Limits) -> Result<(), Refusal> {
        limits.check_retune(&tuning, self.unheard_bytes)?;
        let bytes = echo_bytes(&tuning);
        self.session.retune(tuning)?;
        self.unheard_bytes += bytes;
        Ok(())
    }

    pub(super) fn step(
        &mut self,
        metrics: &Metrics,
        step: impl FnOnce(&mut Session) -> Result<Progress, Refusal>,
    ) -> Result<Progress, Refusal> {
        let started = Instant::now();
        let progress = step(&mut self.session)?;
        let spent = match self.link {
            Link::Probing { spent } => spent + started.elapsed(),
            Link::Idle | Link::Lost { .. } => started.elapsed(),
        };
        match &progress {
            Progress::Probes(_) => {
                self.link = Link::Probing { spent };
                metrics.probe_rounds.inc();
            }
            Progress::Done(result) => {
                self.link = Link::Idle;
                self.unheard_bytes -= result.retunes.iter().map(echo_bytes).sum::<usize>();
                metrics.ticks.inc();
                metrics.tick_duration.observe(spent.as_secs_f64());
                self.audience.show(result);
                self.admit();
            }
        }
        Ok(progress)
    }

    /// Asks for a baseline and the updates after it. Between probe rounds the session holds part of
    /// a tick whose events are yet to come, so the seat is given when that tick ends.
    pub(super) fn seat(&mut self) -> Ticket {
        let ticket = self.audience.queue();
        if !matches!(self.link, Link::Probing { .. }) {
            self.admit();
        }
        ticket
    }

    pub(super) fn lose_link(&mut self) {
        self.link = Link::Lost { since: Instant::now() };
        if self.audience.is_present() {
            // No tick is coming to carry what the watchers are still owed.
            self.audience.catch_up(Arc::new(self.view()));
        }
    }

    pub(super) fn lost_for(&self, duration: Duration) -> bool {
        matches!(self.link, Link::Lost { since } if since.elapsed() >= duration)
    }

    pub(super) fn mark_faulty(&mut self) {
        self.faulty = true;
    }

    /// Gives the watchers what they are still owed. `view` may fail, as the session may be unsound.
    pub(super) fn see_off(
        &mut self,
        view: impl FnOnce(&Session) -> Option<SessionView>,
    ) -> Option<Arc<SessionView>> {
        if !self.audience.is_present() {
            return None;
        }
        let view = Arc::new(self.link.mark(view(&self.session)?));
        self.audience.catch_up(view.clone());
        Some(view)
    }

    fn admit(&mut self) {
        if self.audience.has_queue() {
            self.audience.catch_up(Arc::new(self.view()));
        }
    }
}

impl Link {
    fn is_connected(self) -> bool {
        !matches!(self, Self::Lost { .. })
    }

    fn mark(self, mut view: SessionView) -> SessionView {
        view.summary.get_or_insert_default().connected = self.is_connected();
        view
    }
}
