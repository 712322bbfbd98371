//! A store in Valkey or Redis, which several replicas share.
//!
//! `defilade:session:ID` is a hash of the owner and the two slots, `defilade:level:HASH` is a file,
//! and `defilade:replicas` is a sorted set of addresses, each scored by when it expires.

use std::io;
use std::time::Duration;

use bytes::Bytes;
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, Cmd, FromRedisValue, RedisError, cmd};
use tokio::sync::watch;

use super::{Claim, Slot, Store, Verdict};
use crate::Limits;

const REPLICAS: &str = "defilade:replicas";
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A replica that has missed this many heartbeats is not listed.
const MISSED_HEARTBEATS: u32 = 5;
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);
const TIMEOUT: Duration = Duration::from_secs(5);

/// [`Claim::judge`], for a script whose first two arguments are the token and the fence.
const JUDGE: &str = "
    local token, fence, closed = unpack(redis.call('HMGET', KEYS[1], 'token', 'fence', 'closed'))
    if closed then
        if token == ARGV[1] then return 'closed' end
        redis.call('DEL', KEYS[1])
        token, fence = nil, nil
    end
    if token and token ~= ARGV[1] then return 'taken' end
    if fence and fence > ARGV[2] then return fence end";

/// A full server refuses only a script's first write. So a checkpoint comes first, and a bare claim,
/// which a resume needs and which takes no more room, comes after a write that is always allowed.
const HOLD: &str = "
    if ARGV[5] then redis.call('HSET', KEYS[1], ARGV[5], ARGV[6]) end
    redis.call('PEXPIRE', KEYS[1], ARGV[4])
    redis.call('HSET', KEYS[1], 'token', ARGV[1], 'fence', ARGV[2], 'replica', ARGV[3])
    redis.call('PEXPIRE', KEYS[1], ARGV[4])
    return token and 'held' or 'new'";

const REMOVE: &str = "
    redis.call('DEL', KEYS[1])
    return 'held'";

/// An owner that was only slow would write a deleted record again, so a mark is left to expire.
const CLOSE: &str = "
    if redis.call('HDEL', KEYS[1], 0, 1, 'replica') > 0 then
        redis.call('HSET', KEYS[1], 'closed', 1)
    end";

/// By the store's clock, as the replicas' own may differ.
const BEAT: &str = "
    local time = redis.call('TIME')
    local now = time[1] * 1000 + math.floor(time[2] / 1000)
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
    redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
    redis.call('PEXPIRE', KEYS[1], ARGV[2])";

pub(super) struct Redis {
    client: Client,
    /// Where the other replicas reach this one.
    replica: String,
    keep_session_ms: u64,
    keep_level_ms: u64,
    level_timeout: Duration,
    /// `None` until the first try has ended.
    connection: watch::Sender<Option<Result<MultiplexedConnection, String>>>,
}

impl Redis {
    pub(super) fn new(client: Client, replica: String, limits: &Limits) -> Self {
        let milliseconds = |time: Duration| (time.as_millis() as u64).max(1);
        Self {
            client,
            replica,
            keep_session_ms: milliseconds(limits.keep_lost_session),
            keep_level_ms: milliseconds(limits.keep_unused_level),
            level_timeout: limits.upload_timeout,
            connection: watch::Sender::new(None),
        }
    }

    async fn connect(&self, timeout: Duration) -> Result<MultiplexedConnection, RedisError> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(timeout));
        self.client.get_multiplexed_async_connection_with_config(&config).await
    }

    async fn ask<T: FromRedisValue>(&self, command: &Cmd) -> io::Result<T> {
        let mut tried = self.connection.subscribe();
        let connection = tried.wait_for(Option::is_some).await.ok().and_then(|it| it.clone());
        let mut connection = connection.expect("the sender is ours").map_err(io::Error::other)?;
        command.query_async(&mut connection).await.map_err(io::Error::other)
    }

    /// A level can be large, and must not hold up the checkpoints.
    async fn ask_apart<T: FromRedisValue>(&self, command: &Cmd) -> io::Result<T> {
        let mut connection = self.connect(self.level_timeout).await.map_err(io::Error::other)?;
        command.query_async(&mut connection).await.map_err(io::Error::other)
    }

    /// Connects, and says that this replica is there until the connection fails.
    async fn stay_connected(&self) -> Result<(), RedisError> {
        let mut connection = self.connect(TIMEOUT).await?;
        let mut beat = cmd("EVAL");
        let lifetime_ms = (HEARTBEAT * MISSED_HEARTBEATS).as_millis() as u64;
        beat.arg(BEAT).arg(1).arg(REPLICAS).arg(&self.replica).arg(lifetime_ms);
        beat.exec_async(&mut connection).await?;
        self.connection.send_replace(Some(Ok(connection.clone())));
        tracing::info!("the store is connected");
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            beat.exec_async(&mut connection).await?;
        }
    }
}

#[tonic::async_trait]
impl Store for Redis {
    async fn hold(&self, claim: &Claim, checkpoint: Option<(Slot, Bytes)>) -> io::Result<Verdict> {
        let mut script = judged(HOLD, claim);
        script.arg(&self.replica).arg(self.keep_session_ms);
        if let Some((slot, bytes)) = checkpoint {
            script.arg(slot).arg(&*bytes);
        }
        Ok(match self.ask::<String>(&script).await?.as_str() {
            "new" => Verdict::New,
            "held" => Verdict::Held,
            "closed" => Verdict::Closed,
            "taken" => Verdict::Taken,
            fence => {
                let epoch = fence.split(' ').next().unwrap_or_default().parse();
                Verdict::Superseded { epoch: epoch.map_err(io::Error::other)? }
            }
        })
    }

    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        let slots: (Option<Vec<u8>>, Option<Vec<u8>>) =
            self.ask(cmd("HMGET").arg(session_key(session)).arg(0).arg(1)).await?;
        Ok([slots.0.map(Bytes::from), slots.1.map(Bytes::from)])
    }

    async fn remove(&self, session: &str, claim: Option<&Claim>) -> io::Result<()> {
        match claim {
            Some(claim) => self.ask(&judged(REMOVE, claim)).await,
            None => self.ask(cmd("EVAL").arg(CLOSE).arg(1).arg(session_key(session))).await,
        }
    }

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()> {
        let mut set = cmd("SET");
        set.arg(level_key(hash)).arg(&*file).arg("PX").arg(self.keep_level_ms);
        self.ask_apart(&set).await
    }

    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>> {
        if !self.renew_level(hash).await? {
            return Ok(None);
        }
        let file: Option<Vec<u8>> = self.ask_apart(cmd("GET").arg(level_key(hash))).await?;
        Ok(file.map(Bytes::from))
    }

    async fn renew_level(&self, hash: &str) -> io::Result<bool> {
        self.ask(cmd("PEXPIRE").arg(level_key(hash)).arg(self.keep_level_ms)).await
    }

    async fn owner(&self, session: &str) -> io::Result<Option<String>> {
        self.ask(cmd("HGET").arg(session_key(session)).arg("replica")).await
    }

    async fn replicas(&self) -> io::Result<Vec<String>> {
        self.ask(cmd("ZRANGE").arg(REPLICAS).arg(0).arg(-1)).await
    }

    async fn maintain(&self) {
        while let Err(error) = self.stay_connected().await {
            let before = self.connection.send_replace(Some(Err(error.to_string())));
            if !matches!(before, Some(Err(_))) {
                tracing::warn!(%error, "the store does not answer");
            }
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }
}

/// A script that runs `then` if the claim is granted. Fences of one width compare as text, which
/// spares them Lua's floating point.
fn judged(then: &str, claim: &Claim) -> Cmd {
    let mut script = cmd("EVAL");
    script.arg([JUDGE, then].concat()).arg(1).arg(session_key(&claim.session));
    script.arg(&claim.token).arg(format!("{:020} {:020}", claim.epoch, claim.since_us));
    script
}

fn session_key(session: &str) -> String {
    format!("defilade:session:{session}")
}

fn level_key(hash: &str) -> String {
    format!("defilade:level:{hash}")
}
