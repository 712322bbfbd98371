//! How a session's tuning changes: by its own tunings, and by the service's file beneath them.
//!
//! A change of the file is an ordinary retune, so a repeat or a replay needs no file. Its first
//! line tells it from the session's own tunings, whose keys the file does not reach.

use std::sync::Arc;

use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{self, Refusal};

use crate::rulebook;
use crate::session::Session;
use crate::snapshot::PartCache;
use crate::traces::Traces;

const FROM_FILE: &str = "# From the tuning file.\n";

/// Whether a retune is one that [`Session::changes_to_follow`] gave.
pub fn is_from_file(retune: &v1::Tuning) -> bool {
    retune.text.starts_with(FROM_FILE)
}

impl Session {
    /// The tuning of its next tick.
    pub fn next_tuning(&self) -> Arc<Tuning> {
        self.retuned.as_ref().unwrap_or(&self.rules.tuning).clone()
    }

    /// Its tuning, without the retunes that wait.
    pub fn tuning(&self) -> &Tuning {
        &self.rules.tuning
    }

    /// Queues a change of tuning for the start of the next tick, whose replies tell the host. So
    /// the state only ever changes by messages that the host knows of.
    pub fn retune(&mut self, change: v1::Tuning) -> Result<(), Refusal> {
        self.retune_together(vec![change])
    }

    /// Queues all of `changes`, or none.
    pub fn retune_together(&mut self, changes: Vec<v1::Tuning>) -> Result<(), Refusal> {
        let mut retuned = self.retuned.clone();
        for change in &changes {
            let next = rulebook::changed(retuned.as_ref().unwrap_or(&self.rules.tuning), change);
            retuned = Some(next.map_err(|refusal| refusal.within("tuning"))?.0);
        }
        self.retuned = retuned;
        self.retunes.extend(changes);
        Ok(())
    }

    /// The retunes that wait for the next tick.
    pub fn queued_retunes(&self) -> &[v1::Tuning] {
        &self.retunes
    }

    /// Drops those of them that `keep` does not pick, and checks the rest against the tuning as it
    /// is now. One that no longer fits stays, so that the next tick tells the host why.
    pub fn retain_retunes(&mut self, keep: impl FnMut(&v1::Tuning) -> bool) {
        self.retunes.retain(keep);
        self.retuned = None;
        for change in std::mem::take(&mut self.retunes) {
            if self.retune(change.clone()).is_err() {
                self.retunes.push(change);
            }
        }
    }

    /// The retunes that put `file` beneath the session's own values, after those that wait. There
    /// are none if the session holds that already.
    pub fn changes_to_follow(&self, file: &Tuning) -> Vec<v1::Tuning> {
        let (tuning, mut own_keys) = (self.next_tuning(), self.rules.own_keys.clone());
        let own = self.retunes.iter().filter(|retune| !is_from_file(retune));
        for root in own.filter_map(|retune| defilade_document::parse(&retune.text).ok()) {
            Arc::make_mut(&mut own_keys).add(&root, &tuning);
        }
        let changes = tuning.changes_to_follow(file, &own_keys).into_iter();
        changes.map(|change| v1::Tuning { text: format!("{FROM_FILE}{change}") }).collect()
    }

    /// Applies a retune at the start of a tick.
    pub(crate) fn apply_retune(&mut self, retune: &v1::Tuning) -> Result<(), Refusal> {
        if !is_from_file(retune) {
            return self.apply_own_tuning(retune);
        }
        let (tuning, _) = rulebook::changed(&self.rules.tuning, retune)?;
        Arc::make_mut(&mut self.rules.own_keys).forget_dropped_rules(&tuning);
        self.adopt(tuning);
        Ok(())
    }

    /// Applies a tuning whose keys are the session's own from now on.
    pub(crate) fn apply_own_tuning(&mut self, change: &v1::Tuning) -> Result<(), Refusal> {
        let (tuning, root) = rulebook::changed(&self.rules.tuning, change)?;
        Arc::make_mut(&mut self.rules.own_keys).add(&root, &tuning);
        self.adopt(tuning);
        Ok(())
    }

    fn adopt(&mut self, tuning: Arc<Tuning>) {
        let (arsenal, earlier) = (tuning.weapons(), self.rules.tuning.weapons());
        self.labels.learn_cues(arsenal, arsenal.changed_since(earlier));
        if let Traces::Hosted(level) = &mut self.traces {
            level.retune(&tuning);
        }
        let has_replaced_tags = tuning.rules().has_replaced_tags_of(self.rules.tuning.rules());
        (self.rules.tuning, self.rules.packed_tuning) = (tuning, PartCache::default());
        let cx = self.rules.context();
        for member in &mut self.roster.members {
            member.retune(member.actor.profile_id(), &cx, &mut self.labels);
            if has_replaced_tags {
                member.actor.state.match_tags(&cx);
            }
        }
    }
}
