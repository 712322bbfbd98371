//! Working out a level's navmeshes and nodes, on whichever thread is to do it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use defilade_world::{Plan, Survey, SurveyCache};

/// Slow work that a session will need the result of. It is a pure function of what it was given, so
/// it may run on any thread and at any time. If nobody has run it by the time that its result is
/// needed, the tick does so itself. Clones are the same job.
#[derive(Clone)]
pub struct Job(Arc<Work>);

struct Work {
    plan: Plan,
    cache: Arc<SurveyCache>,
    /// An earlier job, whose result is used if it has one. It is let go once this one is done.
    earlier: Mutex<Option<Job>>,
    survey: OnceLock<Survey>,
}

impl Job {
    pub(super) fn new(plan: Plan, cache: Arc<SurveyCache>) -> Self {
        Self(Arc::new(Work { plan, cache, earlier: Mutex::default(), survey: OnceLock::new() }))
    }

    /// A job for another plan, which redoes only what differs from this one.
    pub(super) fn followed_by(&self, plan: Plan) -> Self {
        // Jobs that nobody has needed must not pile up in a chain.
        let before = self.earlier().filter(|_| !self.is_done());
        let earlier = Mutex::new(Some(before.unwrap_or_else(|| self.clone())));
        Self(Arc::new(Work { plan, cache: self.0.cache.clone(), earlier, survey: OnceLock::new() }))
    }

    /// Does the work, which can take seconds. If another thread is doing it, this waits for that.
    pub fn run(&self) {
        self.survey(|_, _| {});
    }

    /// Whether its result is there.
    pub fn is_done(&self) -> bool {
        self.0.survey.get().is_some()
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.0.plan
    }

    pub(super) fn survey(&self, progress: impl FnMut(usize, usize)) -> &Survey {
        let Work { plan, cache, earlier, survey } = &*self.0;
        survey.get_or_init(|| {
            let before = self.earlier();
            let made = Survey::make(
                plan,
                before.as_ref().and_then(|it| it.0.survey.get()),
                cache,
                progress,
            );
            earlier.lock().unwrap_or_else(PoisonError::into_inner).take();
            made
        })
    }

    fn earlier(&self) -> Option<Self> {
        self.0.earlier.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
