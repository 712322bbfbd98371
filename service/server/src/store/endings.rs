//! Why the latest sessions have ended, so that a host that comes back late can be told.

use std::collections::VecDeque;
use std::sync::Mutex;

use defilade_proto::v1::CloseReason;

use crate::lock;

/// Each takes 16 bytes.
const MOST_ENDINGS: usize = 16_384;

/// A session is known here by its name and the hash of its token. The oldest are forgotten.
#[derive(Default)]
pub(crate) struct Endings(Mutex<VecDeque<(u64, CloseReason)>>);

impl Endings {
    pub(crate) fn note(&self, name: &str, token: &str, reason: CloseReason) {
        let mut endings = lock(&self.0);
        if endings.len() == MOST_ENDINGS {
            endings.pop_front();
        }
        endings.push_back((key(name, token), reason));
    }

    /// For a session that starts again under the same name and token.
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
