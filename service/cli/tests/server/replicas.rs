//! Three replicas on a real Valkey, behind a load balancer.

use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use defilade_sdk::v1::{self, CloseReason, RefusalCode, TickResult};
use defilade_sdk::{Client, Error, Session, Watched};
use rustix::process::Signal;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};

use crate::support::messages::{open, spawn, tick, tick_doing};
use crate::support::{Served, authority, refusal, until};

const TRIANGLE: &[u8] = b"v -9 0 -9\nv 0 0 9\nv 9 0 -9\nf 1 2 3\n";
const RESUMED: &str = r#"resumes_total{outcome="resumed"}"#;

/// A `valkey-server` on a socket of its own, which is killed when this is dropped.
pub(crate) struct Valkey {
    child: Child,
    folder: TempDir,
}

impl Valkey {
    pub(crate) async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let valkey = Self { child: Self::spawn(&folder), folder };
        until("Valkey listens", async || valkey.ask(&["PING"]) == "PONG").await;
        valkey
    }

    fn spawn(folder: &TempDir) -> Child {
        let mut command = Command::new("valkey-server");
        command.args(["--port", "0", "--save", "", "--unixsocket", "valkey.sock"]);
        command.current_dir(folder).stdout(Stdio::null()).spawn().expect("valkey-server is on PATH")
    }

    pub(crate) fn url(&self) -> String {
        format!("redis+unix://{}", self.folder.path().join("valkey.sock").display())
    }

    fn ask(&self, words: &[&str]) -> String {
        let mut command = Command::new("valkey-cli");
        let output =
            command.args(["-s", "valkey.sock"]).args(words).current_dir(&self.folder).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    }

    fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }

    fn replica(&self) -> Served {
        Served::start(&["--store", &self.url(), "--checkpoint-interval", "20ms"])
    }
}

impl Drop for Valkey {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Hands each connection to the first of its replicas that takes it.
struct Balancer {
    address: SocketAddr,
    replicas: Arc<Mutex<Vec<String>>>,
}

impl Balancer {
    async fn start(replicas: &[Served]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let balancer = Self { address: listener.local_addr().unwrap(), replicas: Arc::default() };
        balancer.route_to(replicas);
        let replicas = balancer.replicas.clone();
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let replicas = replicas.lock().unwrap().clone();
                tokio::spawn(async move {
                    for address in replicas {
                        let Ok(mut far) = TcpStream::connect(address).await else { continue };
                        near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
                        tokio::io::copy_bidirectional(&mut near, &mut far).await.ok();
                        break;
                    }
                });
            }
        });
        balancer
    }

    fn route_to(&self, replicas: &[Served]) {
        *self.replicas.lock().unwrap() =
            replicas.iter().map(|it| authority(&it.endpoints[0])).collect();
    }

    async fn client(&self) -> Client {
        Client::connect(&self.address.to_string()).await.unwrap()
    }
}

/// Sessions on a mesh, beside one on a server that nothing happens to. Every tick spawns an actor,
/// so one that was lost or applied twice would show.
struct Matches {
    tried: Vec<Session>,
    unbroken: Session,
    _server: Served,
    ticks: u32,
}

impl Matches {
    async fn open(client: &Client) -> Self {
        let open_on = async |client: &Client, id: &str| {
            let hash = client.upload_level(TRIANGLE).await.unwrap().hash;
            let mut opening = open(id);
            opening.level.as_mut().unwrap().mesh = Some(v1::Mesh { hash, ..Default::default() });
            client.open(opening).await.unwrap()
        };
        let server = Served::start(&[]);
        let unbroken = open_on(&server.client().await, "a").await;
        let tried = vec![
            open_on(client, "a").await,
            open_on(client, "b").await,
            open_on(client, "c").await,
        ];
        Self { tried, unbroken, _server: server, ticks: 0 }
    }

    /// Long enough for several checkpoints.
    async fn play(&mut self) {
        for _ in 0..12 {
            self.ticks += 1;
            let next = tick_doing(0.1, [spawn(&self.ticks.to_string())]);
            let expected: TickResult = self.unbroken.tick(next.clone()).await.unwrap();
            for session in &mut self.tried {
                assert_eq!(session.tick(next.clone()).await.unwrap(), expected);
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    async fn close(self, valkey: &Valkey) {
        let expected = self.unbroken.close().await.unwrap();
        for session in self.tried {
            assert_eq!(session.close().await.unwrap(), expected);
        }
        assert_eq!(valkey.ask(&["KEYS", "defilade:session:*"]), "");
    }
}

async fn three_replicas() -> (Valkey, Vec<Served>, Balancer, Matches) {
    let valkey = Valkey::start().await;
    let replicas = vec![valkey.replica(), valkey.replica(), valkey.replica()];
    let balancer = Balancer::start(&replicas).await;
    let mut matches = Matches::open(&balancer.client().await).await;
    matches.play().await;
    (valkey, replicas, balancer, matches)
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_killing_a_replica_loses_no_session() {
    let (valkey, mut replicas, _balancer, mut matches) = three_replicas().await;
    for _ in 0..2 {
        drop(replicas.remove(0));
        matches.play().await;
        assert_eq!(replicas[0].metric(RESUMED), 3.0);
    }
    matches.close(&valkey).await;
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_a_replica_that_is_paused_past_a_takeover_gives_way() {
    let (valkey, replicas, balancer, mut matches) = three_replicas().await;
    replicas[0].signal(Signal::STOP);
    balancer.route_to(&replicas[1..]);
    matches.play().await;

    // It wakes with a tick in its socket, which the host has since sent elsewhere.
    replicas[0].signal(Signal::CONT);

    replicas[0].until_metric(r#"sessions_closed_total{reason="superseded"}"#, 3.0).await;
    assert!(
        valkey.ask(&["HGET", "defilade:session:a", "replica"])
            == authority(&replicas[1].endpoints[0])
    );
    replicas[1].signal(Signal::KILL);
    matches.play().await;
    matches.close(&valkey).await;
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_restarting_all_replicas_in_turn_plays_no_tick_twice() {
    let (valkey, mut replicas, balancer, mut matches) = three_replicas().await;
    for _ in 0..3 {
        let mut leaving = replicas.remove(0);
        replicas.push(valkey.replica());
        balancer.route_to(&replicas);
        leaving.signal(Signal::TERM);
        assert!(leaving.exit().await.success());
        matches.play().await;
        assert_eq!(replicas[0].metric("ticks_total"), 3.0 * 12.0);
    }
    matches.close(&valkey).await;
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_any_replica_answers_for_a_session_or_a_level() {
    let valkey = Valkey::start().await;
    let (owner, other) = (valkey.replica(), valkey.replica());
    let (host, visitor) = (owner.client().await, other.client().await);
    let hash = host.upload_level(TRIANGLE).await.unwrap().hash;
    assert_eq!(visitor.get_level(&hash).await.unwrap().unwrap().triangles, 1);

    for host in [host.clone(), host.with_resume(None)] {
        let mut session = host.open(open("match")).await.unwrap();
        if session.resume_token().is_some() {
            assert_eq!(refusal(visitor.open(open("match")).await).code(), RefusalCode::Duplicate);
        }
        let mut watcher = visitor.watch("match").await.unwrap();
        visitor.retune("match", "cover: {sticky_reach_cm: 200}").await.unwrap();

        assert_eq!(session.tick(tick(0.1)).await.unwrap().retunes.len(), 1);
        assert_eq!(visitor.list_sessions().await.unwrap()[0].tick, 1);
        assert!(other.get("/api/sessions").body.contains(r#""session_id":"match""#));
        assert_eq!(visitor.export_snapshot("match").await.unwrap().tick, 1);
        assert_eq!(
            refusal(visitor.check_permission("match", "nobody", "Fly").await).field,
            "actor"
        );
        assert!(matches!(watcher.next().await, Ok(Some(Watched::Baseline(_)))));
        assert!(matches!(watcher.next().await, Ok(Some(Watched::Update(_)))));
        visitor.close_session("match").await.unwrap();
        assert!(matches!(session.tick(tick(0.1)).await, Err(Error::Closed(CloseReason::Admin))));
        assert_eq!(refusal(visitor.get_session("match").await).code(), RefusalCode::Unknown);
    }
    assert_eq!(owner.metric("calls_forwarded_total"), 0.0);
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_a_replica_says_only_what_is_true_of_anothers_session() {
    let mut valkey = Valkey::start().await;
    let (owner, other, mut leaving) = (valkey.replica(), valkey.replica(), valkey.replica());
    let (host, visitor) = (owner.client().await, other.client().await);
    let mut doomed = host.open(open("doomed")).await.unwrap();
    let _kept = host.open(open("kept")).await.unwrap();

    let mut watcher = leaving.client().await.watch("kept").await.unwrap();
    watcher.next().await.unwrap();
    leaving.signal(Signal::TERM);
    assert!(matches!(watcher.next().await, Err(Error::LinkLost(why)) if why.contains("stopping")));
    drop(watcher);
    leaving.exit().await;

    owner.signal(Signal::STOP);
    visitor.close_session("doomed").await.unwrap();
    owner.signal(Signal::CONT);
    owner.until_metric(r#"sessions_closed_total{reason="admin"}"#, 1.0).await;
    assert!(matches!(doomed.tick(tick(0.1)).await, Err(Error::Closed(CloseReason::Admin))));
    visitor.open(open("doomed")).await.unwrap();

    valkey.kill();
    assert_eq!(other.get("/api/sessions/kept").status, 503);
}

#[tokio::test]
#[ignore = "needs valkey-server"]
async fn valkey_play_goes_on_while_it_is_full_or_down() {
    let valkey = &mut Valkey::start().await;
    let mut replica = valkey.replica();
    let balancer = Balancer::start(std::slice::from_ref(&replica)).await;
    let mut session = balancer.client().await.open(open("match")).await.unwrap();
    let mut ticks = 0;
    let mut play_until = async |is_durable: bool| {
        until("the replies tell", async || {
            ticks += 1;
            assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, ticks);
            session.is_durable() == is_durable
        })
        .await;
    };

    valkey.ask(&["CONFIG", "SET", "maxmemory", "1"]);
    play_until(false).await;
    drop(replica);
    replica = valkey.replica();
    balancer.route_to(std::slice::from_ref(&replica));
    play_until(false).await;
    valkey.ask(&["CONFIG", "SET", "maxmemory", "0"]);
    play_until(true).await;
    valkey.kill();
    play_until(false).await;
    valkey.child = Valkey::spawn(&valkey.folder);
    play_until(true).await;
}
