//! A store in Valkey or Redis, which several replicas share.
//!
//! | Key | Holds |
//! |---|---|
//! | `defilade:session:ID` | A hash of the owner, the two slots and their fingerprints |
//! | `defilade:ending:ID` | A hash of an ended session's token, and why it ended |
//! | `defilade:wanted:ID` | A mark that the host is expected back |
//! | `defilade:sessions` | The set of the records whose end has not been counted, for the sweep |
//! | `defilade:level:HASH` | A level's file |
//! | `defilade:level:HASH:needed` | A mark that a record needs the level |
//! | `defilade:levels` | The set of the levels' keys, for making room |
//! | `defilade:partial:HASH:REPLICA` | The start of a level's file, while a replica saves it |
//! | `defilade:replicas` | A sorted set of addresses, each scored by when it expires |

mod connection;
mod scripts;

use std::io;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::CloseReason;
use redis::{Client, Cmd, cmd};

use self::connection::{Connection, HEARTBEAT};
use super::{Claim, ClaimOutcome, Contents, Fingerprint, Lookup, RecordState, Store};
use crate::Limits;

/// How long an overdue record is kept for its own host. Redis expires keys even while every
/// replica, or Redis itself, is down, and a host that keeps trying must still find its session
/// afterwards.
const GRACE: Duration = Duration::from_secs(3600);

const SESSIONS: &str = "defilade:sessions";
const LEVELS: &str = "defilade:levels";

/// A level travels in pieces, so that it neither holds up the checkpoints nor is copied whole.
const PIECE_BYTES: usize = 1 << 20;

pub(super) struct Redis {
    connection: Connection,
    limits: Limits,
}

impl Redis {
    pub(super) fn new(client: Client, replica: String, limits: &Limits) -> Self {
        Self { connection: Connection::new(client, replica), limits: *limits }
    }

    /// A script about a session, for a caller that has no claim on it.
    fn session_script(&self, script: &str, session: &str) -> Cmd {
        let claim =
            Claim { session: session.to_owned(), token: String::new(), epoch: 0, since_us: 0 };
        self.claim_script(script, &claim, &[])
    }

    /// A script about a session, with the keys and arguments that [`scripts::READ`] takes.
    fn claim_script(&self, script: &str, claim: &Claim, levels: &[String]) -> Cmd {
        let mut command = cmd("EVAL");
        command.arg([scripts::READ, script].concat()).arg(4 + levels.len());
        for kind in ["session", "ending", "wanted"] {
            command.arg(key(kind, &claim.session));
        }
        command.arg(SESSIONS);
        for hash in levels {
            command.arg(key("level", hash));
        }
        // The fence is the epoch and the start time at a fixed width. Lua can then compare fences
        // as text, where its floating-point numbers would lose precision.
        command.arg(&claim.token).arg(format!("{:020} {:020}", claim.epoch, claim.since_us));
        command.arg(milliseconds(self.limits.keep_lost_session)).arg(milliseconds(GRACE));
        command
    }

    /// Removes levels that no record needs, until the rest take at most `bytes`.
    async fn shrink_levels_to(&self, bytes: usize) -> io::Result<()> {
        self.connection
            .query(cmd("EVAL").arg(scripts::SHRINK_LEVELS).arg(1).arg(LEVELS).arg(bytes))
            .await
    }

    /// The time in which every owner notices that the store is back, and renews its sessions.
    fn settling_time(&self) -> Duration {
        HEARTBEAT * 2 + self.limits.checkpoint_interval
    }
}

#[tonic::async_trait]
impl Store for Redis {
    async fn acquire(&self, claim: &Claim, contents: Contents) -> io::Result<RecordState> {
        let mut script = self.claim_script(scripts::ACQUIRE, claim, &contents.levels);
        script.arg(&self.connection.replica).arg(milliseconds(self.limits.keep_unused_level));
        if let Some((slot, bytes)) = contents.checkpoint {
            script.arg(slot).arg(&*bytes);
        }
        let record = match self.connection.query(&script).await {
            // The store is full. Saving a match matters more than keeping levels that no session
            // uses.
            Err(error) if error.kind() == io::ErrorKind::StorageFull => {
                self.shrink_levels_to(0).await?;
                self.connection.query(&script).await
            }
            record => record,
        };
        let (outcome, first, second, missing): (String, Fingerprint, Fingerprint, Vec<usize>) =
            record?;
        let outcome = match outcome.as_str() {
            "new" => ClaimOutcome::New,
            "held" => ClaimOutcome::Owned,
            "closed" => ClaimOutcome::Closed,
            "taken" => ClaimOutcome::Taken,
            fence => {
                let epoch = fence.split(' ').next().unwrap_or_default().parse();
                ClaimOutcome::Superseded { epoch: epoch.map_err(io::Error::other)? }
            }
        };
        let missing = missing.into_iter().filter_map(|index| contents.levels.get(index).cloned());
        Ok(RecordState {
            outcome,
            fingerprints: [first, second],
            missing_levels: missing.collect(),
        })
    }

    async fn extend(&self, claim: &Claim, time: Duration) -> io::Result<()> {
        self.connection
            .query(self.claim_script(scripts::EXTEND, claim, &[]).arg(milliseconds(time)))
            .await
    }

    async fn look_up(&self, claim: &Claim) -> io::Result<Lookup> {
        let state: String =
            self.connection.query(&self.claim_script(scripts::LOOK_UP, claim, &[])).await?;
        let is_unsettled = self.connection.came_back_within(self.settling_time());
        Ok(match (CloseReason::from_str_name(&state), state.as_str()) {
            (Some(reason), _) => Lookup::Ended(reason),
            (None, "overdue") => Lookup::Overdue,
            (None, _) if is_unsettled => Lookup::Unsettled,
            (None, "stored") => Lookup::Stored,
            (None, _) => Lookup::Unknown,
        })
    }

    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        let slots: (Option<Vec<u8>>, Option<Vec<u8>>) =
            self.connection.query(cmd("HMGET").arg(key("session", session)).arg(0).arg(1)).await?;
        Ok([slots.0.map(Bytes::from), slots.1.map(Bytes::from)])
    }

    async fn release(&self, claim: &Claim, reason: Option<CloseReason>) -> io::Result<()> {
        let mut script = self.claim_script(scripts::RELEASE, claim, &[]);
        self.connection.query(script.arg(reason.map(|reason| reason.as_str_name()))).await
    }

    async fn close(&self, session: &str) -> io::Result<()> {
        self.connection.query(&self.session_script(scripts::CLOSE, session)).await
    }

    async fn note_loss(&self, claim: &Claim) -> io::Result<()> {
        self.connection.query(&self.claim_script(scripts::NOTE_LOSS, claim, &[])).await
    }

    async fn sweep(&self, running: Vec<String>) -> io::Result<Vec<String>> {
        // Nobody could renew a record while the store was down.
        if self.connection.came_back_within(self.limits.keep_lost_session) {
            return Ok(Vec::new());
        }
        let mut script = cmd("EVAL");
        script
            .arg(scripts::SWEEP)
            .arg(1)
            .arg(SESSIONS)
            .arg(key("session", ""))
            .arg(key("wanted", ""));
        self.connection.query(script.arg(milliseconds(GRACE)).arg(running)).await
    }

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()> {
        self.shrink_levels_to(self.limits.level_budget_bytes.saturating_sub(file.len())).await?;
        let partial = key("partial", &format!("{hash}:{}", self.connection.replica));
        for (index, piece) in file.chunks(PIECE_BYTES).enumerate() {
            let mut script = cmd("EVAL");
            script
                .arg(scripts::SAVE_PIECE)
                .arg(3)
                .arg(&partial)
                .arg(key("level", hash))
                .arg(LEVELS);
            script.arg(index * PIECE_BYTES).arg(piece).arg(file.len());
            script.arg(milliseconds(self.limits.upload_timeout));
            script.arg(milliseconds(self.limits.keep_unused_level));
            if let Err(error) = self.connection.query::<()>(&script).await {
                // In a full store, the pieces written so far would leave no room for checkpoints.
                self.connection.query::<()>(cmd("DEL").arg(&partial)).await.ok();
                return Err(error);
            }
        }
        Ok(())
    }

    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>> {
        let Some(size) = self.renew_level(hash).await? else { return Ok(None) };
        let mut file = Vec::with_capacity(size);
        for start in (0..size).step_by(PIECE_BYTES) {
            let mut get = cmd("GETRANGE");
            get.arg(key("level", hash)).arg(start).arg(start + PIECE_BYTES - 1);
            file.extend(self.connection.query::<Vec<u8>>(&get).await?);
        }
        Ok((file.len() == size).then(|| file.into()))
    }

    async fn renew_level(&self, hash: &str) -> io::Result<Option<usize>> {
        let mut script = cmd("EVAL");
        script.arg(scripts::RENEW_LEVEL).arg(1).arg(key("level", hash));
        self.connection.query(script.arg(milliseconds(self.limits.keep_unused_level))).await
    }

    async fn owner(&self, session: &str) -> io::Result<Option<String>> {
        self.connection.query(&self.session_script(scripts::OWNER, session)).await
    }

    async fn replicas(&self) -> io::Result<Vec<String>> {
        self.connection.replicas().await
    }

    async fn maintain(&self) {
        self.connection.maintain().await;
    }
}

fn key(kind: &str, name: &str) -> String {
    format!("defilade:{kind}:{name}")
}

fn milliseconds(time: Duration) -> u64 {
    (time.as_millis() as u64).max(1)
}
