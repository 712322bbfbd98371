//! Decides which running copy of a session owns its record in the store.

use std::time::SystemTime;

use crate::sha256;

/// A running copy's claim to own a session's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) session: String,
    /// The SHA-256 of the resume token, which is itself never kept.
    pub(crate) token: String,
    pub(crate) epoch: u64,
    /// When the copy was started, in microseconds since 1970. It breaks the tie between two copies
    /// that a repeated `Open` has started in the same epoch.
    pub(crate) since_us: u64,
}

/// The store's answer to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClaimOutcome {
    /// There was no record, and there is one now.
    New,
    /// The record exists, and the claimant owns it.
    Owned,
    /// A later claim owns the record.
    Superseded { epoch: u64 },
    /// The id belongs to a session with another token.
    Taken,
    /// Another replica closed the session while this one was not answering.
    Closed,
}

impl Claim {
    pub(crate) fn new(session: &str, token: &str, epoch: u64) -> Self {
        let since_us = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self { session: session.to_owned(), token: sha256(token.as_bytes()), epoch, since_us }
    }

    pub(crate) fn compare_to_owner(&self, owner: Option<&Self>) -> ClaimOutcome {
        match owner {
            None => ClaimOutcome::New,
            Some(owner) if owner.token != self.token => ClaimOutcome::Taken,
            Some(owner) if (owner.epoch, owner.since_us) > (self.epoch, self.since_us) => {
                ClaimOutcome::Superseded { epoch: owner.epoch }
            }
            Some(_) => ClaimOutcome::Owned,
        }
    }
}

impl ClaimOutcome {
    pub(crate) fn is_granted(self) -> bool {
        matches!(self, Self::New | Self::Owned)
    }
}
