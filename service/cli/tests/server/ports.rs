//! Which ports are open, and to whom.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use rustix::process::Signal;

use crate::socket::Socket;
use crate::support::{Served, serve_command};

/// A server with gRPC on this Unix socket, which is told of no other port but by `flags`.
fn on_socket(path: &Path, flags: &[&str]) -> Command {
    let mut command = serve_command(flags);
    command.env("DEFILADE_GRPC", format!("unix:{}", path.display()));
    command.env_remove("DEFILADE_WEBSOCKET").env_remove("DEFILADE_ADMIN");
    command
}

/// How many TCP ports the process listens on, by the kernel's account.
#[cfg(target_os = "linux")]
fn tcp_listeners(served: &Served) -> usize {
    const LISTEN: &str = "0A";
    let process = format!("/proc/{}", served.pid().as_raw_nonzero());
    let descriptors = fs::read_dir(format!("{process}/fd")).unwrap();
    let files: Vec<_> = descriptors.filter_map(|fd| fs::read_link(fd.ok()?.path()).ok()).collect();
    let table = fs::read_to_string(format!("{process}/net/tcp")).unwrap();
    let is_own_listener = |line: &&str| {
        let columns: Vec<&str> = line.split_whitespace().collect();
        columns[3] == LISTEN && files.contains(&format!("socket:[{}]", columns[9]).into())
    };
    table.lines().filter(is_own_listener).count()
}

#[tokio::test]
async fn with_grpc_on_a_unix_socket_only_the_ports_that_are_asked_for_are_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("play.sock");

    let mut served = Served::spawn(&mut on_socket(&path, &["--demo"]));
    assert_eq!((&*served.websocket, &*served.admin), ("", ""));
    #[cfg(target_os = "linux")]
    assert_eq!(tcp_listeners(&served), 0);
    assert_eq!(served.client().await.list_sessions().await.unwrap()[0].session_id, "demo");
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());

    let served = Served::spawn(&mut on_socket(&path, &["--admin", "localhost:0"]));
    assert_eq!((&*served.websocket, served.get("/api/sessions").status), ("", 200));
    #[cfg(target_os = "linux")]
    assert_eq!(tcp_listeners(&served), 1);
}

#[tokio::test]
async fn each_port_can_be_off() {
    let served = Served::start(&["--websocket", "off"]);
    assert_eq!((&*served.websocket, served.get("/healthz").status), ("", 200));

    let served = Served::start(&["--admin", "off"]);
    assert_eq!(served.admin, "");
    #[cfg(target_os = "linux")]
    assert_eq!(tcp_listeners(&served), 2);
    Socket::connect(&served.websocket, "ListSessions", &[]).await.unwrap();
    // Without an admin view, a page from its usual port is some other program's.
    let page = Socket::connect(&served.websocket, "", &["Origin: http://127.0.0.1:9462"]).await;
    assert_eq!(page.err(), Some(403));
}

#[test]
fn a_socket_has_the_mode_that_the_umask_leaves_whatever_a_stale_one_had() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("play.sock");
    for (umask, mode) in [("007", 0o770), ("077", 0o700)] {
        let serve = on_socket(&path, &["--websocket=off", "--admin=off"]);
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("umask {umask} && exec \"$0\" \"$@\"")]);
        shell.arg(serve.get_program()).args(serve.get_args()).env_clear();
        shell.envs(serve.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let _killed_at_the_end = Served::spawn(&mut shell);
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[tokio::test]
async fn a_shutdown_leaves_the_socket_of_the_next_service_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("play.sock");
    let flags = ["--grpc", &format!("unix:{}", path.display())];
    let mut old = Served::start(&flags);
    fs::remove_file(&path).unwrap();
    let new = Served::start(&flags);

    old.signal(Signal::TERM);
    assert!(old.exit().await.success());

    assert!(path.exists());
    new.client().await.list_sessions().await.unwrap();
}
