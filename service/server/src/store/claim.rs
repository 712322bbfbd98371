//! Which copy of a session counts.

use std::time::SystemTime;

use crate::sha256;

/// One running copy of a session asks to be the one that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) session: String,
    /// The SHA-256 of the resume token, which is itself never kept.
    pub(crate) token: String,
    pub(crate) epoch: u64,
    /// When the copy was made. It decides between two that one repeated `Open` has started.
    pub(crate) since_us: u64,
}

/// What a store makes of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// There was no record, and there is one now.
    New,
    /// The record is the claimant's.
    Held,
    /// A later claim has it.
    Superseded { epoch: u64 },
    /// The id belongs to a session with another token.
    Taken,
    /// Another replica has closed the session, when this one did not answer.
    Closed,
}

impl Claim {
    pub(crate) fn new(session: &str, token: &str, epoch: u64) -> Self {
        let since_us = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self { session: session.to_owned(), token: sha256(token.as_bytes()), epoch, since_us }
    }

    pub(crate) fn judge(&self, owner: Option<&Self>) -> Verdict {
        match owner {
            None => Verdict::New,
            Some(owner) if owner.token != self.token => Verdict::Taken,
            Some(owner) if (owner.epoch, owner.since_us) > (self.epoch, self.since_us) => {
                Verdict::Superseded { epoch: owner.epoch }
            }
            Some(_) => Verdict::Held,
        }
    }
}

impl Verdict {
    pub(crate) fn is_granted(self) -> bool {
        matches!(self, Self::New | Self::Held)
    }
}
