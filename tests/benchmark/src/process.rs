//! A server in a process of its own, so that its CPU time is its alone.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::Context;

/// A running server. It is ended when this is dropped.
pub(crate) struct ServerProcess {
    child: Child,
    endpoint: String,
    /// Kept open, so that the server can finish what it prints.
    output: BufReader<ChildStdout>,
}

impl ServerProcess {
    /// Starts `defilade serve` on free ports, with its defaults but for `flags`.
    pub(crate) fn service(binary: &Path, flags: &[&str]) -> anyhow::Result<Self> {
        let mut serve = Command::new(binary);
        serve.args(["serve", "--log-level", "error"]).args(flags);
        for port in ["--grpc", "--websocket", "--admin"] {
            serve.args([port, "127.0.0.1:0"]);
        }
        Self::start(&mut serve)
    }

    /// Starts a server, and waits for the line that says where to connect.
    pub(crate) fn start(command: &mut Command) -> anyhow::Result<Self> {
        let program = command.get_program().display().to_string();
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {program}"))?;
        let output = BufReader::new(child.stdout.take().context("the output is piped")?);
        let mut server = Self { child, endpoint: String::new(), output };
        let mut lines = (&mut server.output).lines().map_while(Result::ok);
        let address = lines.find_map(|line| {
            let port = line.split_once("Connect to")?.1.split_once("127.0.0.1:")?.1;
            Some(format!("http://127.0.0.1:{}", port.split_whitespace().next()?))
        });
        server.endpoint = address.with_context(|| format!("{program} ended without an address"))?;
        Ok(server)
    }

    pub(crate) fn endpoint(&self) -> &str {
        &self.endpoint
    }

    pub(crate) fn resident_kib(&self) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(line.context("the process has ended")?.trim_end_matches("kB").trim().parse()?)
    }

    /// The time that its tick threads have run, in the kernel too.
    pub(crate) fn tick_thread_time(&self) -> anyhow::Result<Duration> {
        let mut total = Duration::ZERO;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let thread = thread?.path();
            // Another thread may end at any moment.
            if fs::read_to_string(thread.join("comm")).is_ok_and(|name| name.starts_with("tick")) {
                let figures = fs::read_to_string(thread.join("schedstat"))?;
                total +=
                    Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
            }
        }
        Ok(total)
    }

    /// The time that all of its threads have run, in the kernel too.
    #[cfg(target_os = "linux")]
    pub(crate) fn cpu_time(&self) -> anyhow::Result<Duration> {
        let process = nix::unistd::Pid::from_raw(self.child.id().try_into()?);
        Ok(nix::time::clock_getcpuclockid(process)?.now()?.into())
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn cpu_time(&self) -> anyhow::Result<Duration> {
        anyhow::bail!("the benchmark reads another process's CPU clock, which needs Linux")
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
