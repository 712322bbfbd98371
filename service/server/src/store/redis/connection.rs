//! A replica's connection to Valkey or Redis, which also tells the others that it is alive.

use std::io;
use std::time::{Duration, SystemTime};

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, Cmd, FromRedisValue, InfoDict, RedisError, cmd};
use tokio::sync::watch;
use tokio::time::Instant;

use super::scripts::SEND_HEARTBEAT;

const REPLICAS: &str = "defilade:replicas";
pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);
/// A replica that has missed this many heartbeats is not listed.
const MISSED_HEARTBEATS: u32 = 5;
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Connection {
    client: Client,
    /// Where the other replicas reach this one.
    pub(super) replica: String,
    state: watch::Sender<State>,
}

#[derive(Clone)]
enum State {
    Untried,
    Up {
        connection: MultiplexedConnection,
        /// When the connection came back after an outage. `None` if there has been no outage.
        back_since: Option<Instant>,
    },
    Down(String),
}

impl Connection {
    pub(super) fn new(client: Client, replica: String) -> Self {
        Self { client, replica, state: watch::Sender::new(State::Untried) }
    }

    pub(super) async fn query<T: FromRedisValue>(&self, command: &Cmd) -> io::Result<T> {
        let mut states = self.state.subscribe();
        let tried = states.wait_for(|state| !matches!(state, State::Untried)).await;
        match tried.map(|state| state.clone()).expect("the sender is ours") {
            State::Up { mut connection, .. } => {
                command.query_async(&mut connection).await.map_err(|error| match error.code() {
                    Some("OOM") => io::Error::new(io::ErrorKind::StorageFull, error),
                    _ => io::Error::other(error),
                })
            }
            State::Down(why) => Err(io::Error::other(why)),
            State::Untried => unreachable!("it has waited for the first try"),
        }
    }

    /// Whether the store came back from an outage less than `time` ago.
    pub(super) fn came_back_within(&self, time: Duration) -> bool {
        let state = self.state.borrow();
        matches!(&*state, State::Up { back_since: Some(since), .. } if since.elapsed() < time)
    }

    pub(super) async fn replicas(&self) -> io::Result<Vec<String>> {
        self.query(cmd("ZRANGE").arg(REPLICAS).arg(0).arg(-1)).await
    }

    /// Stays connected, reconnecting after each failure, until the future is dropped.
    pub(super) async fn maintain(&self) {
        while let Err(error) = self.stay_connected().await {
            let before = self.state.send_replace(State::Down(error.to_string()));
            if !matches!(before, State::Down(_)) {
                tracing::warn!(%error, "cannot use the store");
            }
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn connect(&self) -> Result<MultiplexedConnection, RedisError> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        self.client.get_multiplexed_async_connection_with_config(&config).await
    }

    /// Connects, and sends this replica's heartbeats until the connection fails.
    async fn stay_connected(&self) -> Result<(), RedisError> {
        let mut connection = self.connect().await?;
        self.heartbeat(&mut connection).await?;
        let back_since = matches!(*self.state.borrow(), State::Down(_)).then(Instant::now);
        self.state.send_replace(State::Up { connection: connection.clone(), back_since });
        tracing::info!("the store is connected");
        warn_of_eviction(&mut connection).await;
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            self.heartbeat(&mut connection).await?;
        }
    }

    async fn heartbeat(&self, connection: &mut MultiplexedConnection) -> Result<(), RedisError> {
        let lifetime_ms = (HEARTBEAT * MISSED_HEARTBEATS).as_millis() as u64;
        let now_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let mut heartbeat = cmd("EVAL");
        heartbeat
            .arg(SEND_HEARTBEAT)
            .arg(1)
            .arg(REPLICAS)
            .arg(&self.replica)
            .arg(lifetime_ms)
            .arg(now_ms);
        heartbeat.exec_async(connection).await
    }
}

/// Warns if the server may evict keys. The check is skipped if the Redis user may not run `INFO`.
async fn warn_of_eviction(connection: &mut MultiplexedConnection) {
    let memory = cmd("INFO").arg("memory").query_async::<InfoDict>(connection).await;
    let policy = memory.ok().and_then(|memory| memory.get::<String>("maxmemory_policy"));
    if let Some(policy) = policy.filter(|policy| policy != "noeviction") {
        tracing::warn!(
            policy,
            "when it is full, the store may evict the sessions that wait for their hosts; set its \
             maxmemory-policy to noeviction"
        );
    }
}
