//! A store in memory that has bad days.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use bytes::Bytes;

use crate::lock;
use crate::store::{Claim, Slot, Store, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Weather {
    #[default]
    Fine,
    Slow(Duration),
    Full,
    Down,
    /// It does what it is asked, and the answer is lost.
    Mute,
}

#[derive(Default)]
pub(super) struct Memory {
    pub(super) weather: Mutex<Weather>,
    sessions: Mutex<BTreeMap<String, Record>>,
    levels: Mutex<BTreeMap<String, Bytes>>,
}

struct Record {
    owner: Claim,
    slots: [Option<Bytes>; 2],
    latest: Slot,
    is_torn: [bool; 2],
}

impl Memory {
    /// Cuts the latest checkpoint short, unless the other is torn already. Tells whether it did.
    pub(super) fn tear(&self, share: f64) -> bool {
        let mut sessions = lock(&self.sessions);
        let Some(record) = sessions.values_mut().find(|it| it.is_torn == [false; 2]) else {
            return false;
        };
        let Some(bytes) = &mut record.slots[record.latest] else { return false };
        bytes.truncate((bytes.len() as f64 * share) as usize);
        record.is_torn[record.latest] = true;
        true
    }

    pub(super) fn is_empty(&self) -> bool {
        lock(&self.sessions).is_empty()
    }

    async fn call<T>(&self, grows: bool, work: impl FnOnce() -> T) -> io::Result<T> {
        let weather = *lock(&self.weather);
        match weather {
            Weather::Down => return Err(io::ErrorKind::ConnectionRefused.into()),
            Weather::Full if grows => return Err(io::ErrorKind::StorageFull.into()),
            Weather::Slow(delay) => tokio::time::sleep(delay / 2).await,
            _ => {}
        }
        let done = work();
        match weather {
            Weather::Mute => return Err(io::ErrorKind::TimedOut.into()),
            Weather::Slow(delay) => tokio::time::sleep(delay / 2).await,
            _ => {}
        }
        Ok(done)
    }
}

#[tonic::async_trait]
impl Store for Memory {
    async fn hold(&self, claim: &Claim, checkpoint: Option<(Slot, Bytes)>) -> io::Result<Verdict> {
        self.call(checkpoint.is_some(), || {
            let mut sessions = lock(&self.sessions);
            let verdict = claim.judge(sessions.get(&claim.session).map(|record| &record.owner));
            if verdict.is_granted() {
                let record = sessions.entry(claim.session.clone()).or_insert_with(|| Record {
                    owner: claim.clone(),
                    slots: [None, None],
                    latest: 0,
                    is_torn: [false; 2],
                });
                record.owner = claim.clone();
                if let Some((slot, bytes)) = checkpoint {
                    (record.slots[slot], record.is_torn[slot]) = (Some(bytes), false);
                    record.latest = slot;
                }
            }
            verdict
        })
        .await
    }

    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        let slots = || lock(&self.sessions).get(session).map(|record| record.slots.clone());
        self.call(false, || slots().unwrap_or_default()).await
    }

    async fn remove(&self, session: &str, claim: Option<&Claim>) -> io::Result<()> {
        self.call(false, || {
            let mut sessions = lock(&self.sessions);
            let owner = sessions.get(session).map(|record| &record.owner);
            if claim.is_none_or(|claim| claim.judge(owner).is_granted()) {
                sessions.remove(session);
            }
        })
        .await
    }

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()> {
        self.call(true, || drop(lock(&self.levels).insert(hash.to_owned(), file))).await
    }

    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>> {
        self.call(false, || lock(&self.levels).get(hash).cloned()).await
    }

    async fn renew_level(&self, hash: &str) -> io::Result<bool> {
        self.call(false, || lock(&self.levels).contains_key(hash)).await
    }
}
