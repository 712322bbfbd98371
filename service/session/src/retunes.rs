//! Changes to a session's tuning, which are called retunes.
//!
//! A retune comes either from the session's own users or from a change of the service's tuning
//! file. Both travel as the same message, so that a replay needs no file. A retune from the file
//! is marked by its first line, and does not override the keys that the session has set itself.

use std::sync::Arc;

use defilade_document::Node;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{self, Refusal};

use crate::globals::Globals;
use crate::labels::Labels;
use crate::navigation::Navigation;
use crate::roster::Roster;
use crate::traces::Traces;
use crate::wire::invalid;

const FROM_FILE: &str = "# From the tuning file.\n";

/// Whether a retune comes from [`Session::changes_to_follow`](crate::Session::changes_to_follow).
pub fn is_from_file(retune: &v1::Tuning) -> bool {
    retune.text.starts_with(FROM_FILE)
}

/// Applies `change` to a copy of `tuning`. Also returns the parsed change, which tells its keys.
pub(crate) fn apply_to_copy(
    tuning: &Tuning,
    change: &v1::Tuning,
) -> Result<(Arc<Tuning>, Node), Refusal> {
    let refuse = |error: defilade_document::Error| invalid("text", "", error.to_string());
    let (mut next, root) =
        (tuning.clone(), defilade_document::parse(&change.text).map_err(refuse)?);
    next.apply(&root).map_err(refuse)?;
    Ok((Arc::new(next), root))
}

/// The retunes that wait for the start of the next tick.
#[derive(Default)]
pub(crate) struct RetuneQueue {
    changes: Vec<v1::Tuning>,
    /// The tuning that they would produce. A further retune is checked against this.
    outcome: Option<Arc<Tuning>>,
}

impl RetuneQueue {
    pub(crate) fn changes(&self) -> &[v1::Tuning] {
        &self.changes
    }

    /// What `current` will be once the queued retunes are applied.
    pub(crate) fn next_tuning(&self, current: &Arc<Tuning>) -> Arc<Tuning> {
        self.outcome.as_ref().unwrap_or(current).clone()
    }

    /// Queues all of `changes`, or none if one is refused.
    pub(crate) fn push_all(
        &mut self,
        changes: Vec<v1::Tuning>,
        current: &Arc<Tuning>,
    ) -> Result<(), Refusal> {
        let mut outcome = self.outcome.clone();
        for change in &changes {
            let next = apply_to_copy(outcome.as_ref().unwrap_or(current), change);
            outcome = Some(next.map_err(|refusal| refusal.within("tuning"))?.0);
        }
        self.outcome = outcome;
        self.changes.extend(changes);
        Ok(())
    }

    /// Empties the queue.
    pub(crate) fn take(&mut self) -> Vec<v1::Tuning> {
        std::mem::take(self).changes
    }

    /// See [`Session::retain_retunes`](crate::Session::retain_retunes).
    pub(crate) fn retain(&mut self, keep: impl FnMut(&v1::Tuning) -> bool, current: &Arc<Tuning>) {
        for change in self.take().into_iter().filter(keep) {
            if self.push_all(vec![change.clone()], current).is_err() {
                self.changes.push(change);
            }
        }
    }

    /// See [`Session::changes_to_follow`](crate::Session::changes_to_follow).
    pub(crate) fn changes_to_follow(&self, file: &Tuning, globals: &Globals) -> Vec<v1::Tuning> {
        let (tuning, mut own_keys) =
            (self.next_tuning(globals.tuning()), globals.own_keys().clone());
        let own = self.changes.iter().filter(|retune| !is_from_file(retune));
        for root in own.filter_map(|retune| defilade_document::parse(&retune.text).ok()) {
            Arc::make_mut(&mut own_keys).add(&root, &tuning);
        }
        let changes = tuning.changes_to_follow(file, &own_keys).into_iter();
        changes.map(|change| v1::Tuning { text: format!("{FROM_FILE}{change}") }).collect()
    }
}

/// Applies a retune to every part of a session that depends on the tuning.
pub(crate) struct Retuner<'a> {
    pub(crate) globals: &'a mut Globals,
    pub(crate) labels: &'a mut Labels,
    pub(crate) traces: &'a Traces,
    pub(crate) navigation: &'a mut Option<Navigation>,
    pub(crate) roster: &'a mut Roster,
}

impl Retuner<'_> {
    /// Applies a queued retune, whether it comes from the file or is the session's own.
    pub(crate) fn apply(&mut self, retune: &v1::Tuning) -> Result<(), Refusal> {
        if !is_from_file(retune) {
            return self.apply_own(retune);
        }
        let (tuning, _) = apply_to_copy(self.globals.tuning(), retune)?;
        self.globals.own_keys_mut().forget_dropped_rules(&tuning);
        self.switch_to(tuning);
        Ok(())
    }

    /// Applies a retune, and marks its keys as the session's own.
    pub(crate) fn apply_own(&mut self, change: &v1::Tuning) -> Result<(), Refusal> {
        let (tuning, root) = apply_to_copy(self.globals.tuning(), change)?;
        self.globals.own_keys_mut().add(&root, &tuning);
        self.switch_to(tuning);
        Ok(())
    }

    fn switch_to(&mut self, tuning: Arc<Tuning>) {
        let (arsenal, earlier) = (tuning.weapons(), self.globals.tuning().weapons());
        self.labels.number_cues(arsenal, arsenal.changed_since(earlier));
        if let Some((navigation, level)) = self.navigation.as_mut().zip(self.traces.level()) {
            navigation.retune(level, &tuning);
        }
        let has_replaced_tags = tuning.rules().has_replaced_tags_of(self.globals.tuning().rules());
        self.globals.set_tuning(tuning);
        let cx = self.globals.context();
        for member in self.roster.members_mut() {
            member.retune(member.actor.profile_id(), &cx, self.labels);
            if has_replaced_tags {
                member.actor.state.match_tags(&cx);
            }
        }
    }
}
