//! Why the latest sessions have ended, so that a host that comes back late can be told.

use std::collections::VecDeque;
use std::sync::Mutex;

use defilade_proto::v1::CloseReason;

use crate::lock;

/// Each entry takes 16 bytes.
const MAX_ENDINGS: usize = 16_384;

/// A bounded list of close reasons, keyed by a hash of the session's name and token. The oldest are
/// forgotten first.
#[derive(Default)]
pub(crate) struct CloseHistory(Mutex<VecDeque<(u64, CloseReason)>>);

impl CloseHistory {
    pub(crate) fn note(&self, name: &str, token: &str, reason: CloseReason) {
        let mut close_history = lock(&self.0);
        if close_history.len() == MAX_ENDINGS {
            close_history.pop_front();
        }
        close_history.push_back((key(name, token), reason));
    }

    /// Call this when a session starts again under the same name and token.
    pub(crate) fn forget(&self, name: &str, token: &str) {
        let key = key(name, token);
        lock(&self.0).retain(|(known, _)| *known != key);
    }

    pub(crate) fn find(&self, name: &str, token: &str) -> Option<CloseReason> {
        let key = key(name, token);
        lock(&self.0).iter().rfind(|(known, _)| *known == key).map(|(_, reason)| *reason)
    }
}

fn key(name: &str, token: &str) -> u64 {
    defilade_session::hash(format!("{token} {name}").as_bytes())
}
