//! What all actors of a session share: the tuning, the tags and the game phase.

use std::sync::Arc;

use defilade_document::Node;
use defilade_gameplay::actor::Context;
use defilade_gameplay::state::{self, GamePhase, TagTable};
use defilade_gameplay::tuning::{OwnKeys, Tuning};
use defilade_proto::v1::{self, Refusal};

use crate::environment::Limits;
use crate::snapshot::PartCache;
use crate::wire::invalid;

pub(crate) struct Rulebook {
    /// The service's own, until the session changes it.
    pub(crate) tuning: Arc<Tuning>,
    /// The same, as snapshots hold it.
    pub(crate) packed_tuning: PartCache,
    /// The parts of the tuning that the service's file does not reach.
    pub(crate) own_keys: Arc<OwnKeys>,
    pub(crate) tags: TagTable,
    pub(crate) phase: GamePhase,
    pub(crate) limits: Limits,
    /// The start of the tick while its commands run, and its end from then on.
    pub(crate) now_s: f64,
}

impl Rulebook {
    pub(crate) fn new(tuning: Arc<Tuning>, limits: Limits) -> Self {
        Self {
            tuning,
            packed_tuning: PartCache::default(),
            own_keys: Arc::default(),
            tags: TagTable::default(),
            phase: GamePhase::default(),
            limits,
            now_s: 0.0,
        }
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let limits = state::Limits {
            force_depth: self.limits.max_force_depth,
            flags: self.limits.max_flags,
        };
        Context::new(&self.tuning, &self.tags, self.phase, self.now_s, limits)
    }
}

/// `tuning` with what `change` names changed, and `change` as a tree.
pub(crate) fn changed(
    tuning: &Tuning,
    change: &v1::Tuning,
) -> Result<(Arc<Tuning>, Node), Refusal> {
    let refuse = |error: defilade_document::Error| invalid("text", "", error.to_string());
    let (mut next, root) =
        (tuning.clone(), defilade_document::parse(&change.text).map_err(refuse)?);
    next.apply(&root).map_err(refuse)?;
    Ok((Arc::new(next), root))
}
