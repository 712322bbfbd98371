//! The configuration in `docs/api.md`, on a real nginx.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use defilade_sdk::v1::watch_response::Kind as Watched;
use defilade_sdk::{Client, Options};

use crate::support::messages::{open, open_claimed, tick, tick_with_hit_boxes};
use crate::support::{Served, authority, until};
use crate::tls::Papers;

/// These stand in for nginx's defaults of a minute, which the documented block has to override.
const SHORT_TIMEOUTS: &str =
    "client_body_timeout 1s; send_timeout 1s; grpc_read_timeout 1s; grpc_send_timeout 1s;";

/// An nginx of one process, which is killed when this is dropped.
struct Nginx {
    child: Child,
    address: String,
    papers: Papers,
}

impl Nginx {
    async fn start(served: &Served) -> Self {
        let manual = fs::read_to_string("../../docs/api.md").unwrap();
        let (_, rest) = manual.split_once("```nginx\n").expect("the manual has a block for nginx");
        let (documented, _) = rest.split_once("```").unwrap();

        let papers = Papers::new();
        let folder = papers.path("").display().to_string();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let server = documented
            .replace("listen 443", &format!("listen {address}"))
            .replace("127.0.0.1:9460", &authority(&served.endpoints[0]))
            .replace("/etc/defilade/", &folder);
        assert!(server.contains(&address), "it must listen only on loopback");
        let scratch = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
            .map(|name| format!("{name}_temp_path {name};"))
            .concat();
        let config = format!(
            "daemon off; master_process off; pid pid; error_log stderr; events {{}}
            http {{ access_log off; {scratch} {SHORT_TIMEOUTS} {server} }}"
        );
        fs::write(papers.path("nginx.conf"), config).unwrap();

        let mut command = Command::new("nginx");
        command.args(["-p", &folder, "-c", "nginx.conf", "-e", "stderr"]);
        let nginx = Self { child: command.spawn().unwrap(), address, papers };
        until("nginx listens", async || TcpStream::connect(&nginx.address).is_ok()).await;
        nginx
    }

    /// It does not resume, since that would hide a broken stream.
    async fn client(&self) -> Client {
        let options = Options::default().with_ca_file(self.papers.path("ca"));
        let options = options.at(&format!("https://{}", self.address));
        Client::connect_with(&options).await.unwrap().with_resume(None)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_carries_a_large_upload_many_ticks_a_pause_and_many_matches() {
    let served = Served::start(&[]);
    let nginx = Nginx::start(&served).await;
    let client = nginx.client().await;

    let level = format!("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n# {}", "x".repeat(3 << 20));
    assert_eq!(client.upload_level(level.as_bytes()).await.unwrap().triangles, 1);

    let mut session = client.open(open_claimed("match", 16)).await.unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    // Together these have over 2 MiB.
    for _ in 0..150 {
        session.tick(tick_with_hit_boxes(16, 16, &mut random)).await.unwrap();
    }

    let mut watcher = client.watch("match").await.unwrap();
    assert!(matches!(watcher.next().await, Ok(Some(Watched::Baseline(_)))));
    tokio::time::sleep(Duration::from_millis(2500)).await;
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 151);
    assert!(matches!(watcher.next().await, Ok(Some(Watched::Update(_)))));

    let opening = (0..150).map(|number| client.open(open(&format!("more-{number}"))));
    let opening = futures_util::future::try_join_all(opening);
    let _more = tokio::time::timeout(Duration::from_secs(30), opening).await.unwrap().unwrap();
    assert_eq!(served.metric("links_lost_total"), 0.0);
}
