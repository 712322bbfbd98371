//! A server's threads, from start to shutdown.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::{io, sync};

use tokio::runtime::{self, Handle};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use tonic::transport::Channel;

use crate::grpc::{self, Health};
use crate::listener::{Dealer, Entrance, Port};
use crate::ports::{Addresses, Ports, pipe_to};
use crate::replicas::Replicas;
use crate::service::Service;
use crate::{Config, StartError, Token, tuning_file};

/// A running service. Dropping it shuts it down.
pub struct Server {
    addresses: Addresses,
    /// The way in for this process itself, which no gate guards.
    inside: Arc<Entrance>,
    _threads: Threads,
}

impl Server {
    /// Binds every address, and serves on threads of its own. Clients can connect once it returns.
    pub fn start(config: Config) -> Result<Self, StartError> {
        config.check()?;
        let ports = Ports::bind(&config)?;
        let addresses = ports.addresses.clone();
        let own_address = config.store.replica_address(&config, &addresses.grpc)?;
        let store = config.store.open(&config, &addresses.grpc[0], own_address.clone());
        let replicas = own_address.zip(store.clone()).map(|(own_address, store)| {
            let authorization = config.access.token.as_ref().and_then(Token::authorization);
            Replicas::new(own_address, store, authorization, ports.certificate.clone())
        });
        let service = Service::new(&config, store, replicas);
        let mut threads = Threads::new(service.clone());
        let dealer = threads.start_ticking(config.threads.get()).map_err(StartError::Thread)?;
        threads.start_keeping().map_err(StartError::Thread)?;
        let health = Health::new();
        let calls = grpc::routes(&service, &health);
        let inside =
            Entrance::new(Port::Grpc, calls.clone(), None, service.clone(), dealer.clone());
        let (control, _) = spawn("control".to_owned(), move || {
            let mut acceptors = ports.open(&service, calls, &dealer)?;
            Ok(async move {
                health.set_serving().await;
                tokio::spawn(tuning_file::follow(service.clone()));
                service.stopping.run_until_cancelled(service.sweep()).await;
                let deadline = Instant::now() + service.limits.shutdown_timeout;
                health.set_stopping().await;
                service.drain().await;
                acceptors.shutdown().await;
                if timeout_at(deadline, dealer.drain()).await.is_err() {
                    tracing::warn!("dropping the connections that outlasted the shutdown timeout");
                }
            })
        })
        .map_err(StartError::Thread)?;
        threads.control = Some(control);
        Ok(Self { addresses, inside, _threads: threads })
    }

    /// The first gRPC address, as a client writes it.
    pub fn grpc_endpoint(&self) -> String {
        self.addresses.grpc[0].endpoint(self.addresses.tls)
    }

    /// Every gRPC address, as a client writes it.
    pub fn grpc_endpoints(&self) -> impl Iterator<Item = String> {
        self.addresses.grpc.iter().map(|address| address.endpoint(self.addresses.tls))
    }

    /// Where Play is served over WebSocket, unless that port is off. The other calls are below it.
    pub fn websocket_url(&self) -> Option<String> {
        let scheme = if self.addresses.tls { "wss" } else { "ws" };
        Some(format!("{scheme}://{}/", self.addresses.websocket?))
    }

    /// The root of the HTTP routes, unless that port is off.
    pub fn admin_url(&self) -> Option<String> {
        let scheme = if self.addresses.tls { "https" } else { "http" };
        Some(format!("{scheme}://{}/", self.addresses.admin?))
    }

    /// A gRPC connection for this process itself, which needs no token and no certificate. Call it
    /// within a tokio runtime.
    pub fn channel(&self) -> Channel {
        pipe_to(self.inside.clone())
    }

    /// Tells hosts and watchers that their sessions are closed, and blocks until their connections
    /// have ended or the deadline has passed.
    pub fn shutdown(self) {
        drop(self);
    }
}

/// Dropping them stops the service, and waits for them.
struct Threads {
    service: Arc<Service>,
    /// It ends when the connections have drained. Until then HTTP says that the service is not ready.
    control: Option<JoinHandle<()>>,
    workers: Vec<JoinHandle<()>>,
    drained: CancellationToken,
}

impl Threads {
    fn new(service: Arc<Service>) -> Self {
        Self { service, control: None, workers: Vec::new(), drained: CancellationToken::new() }
    }

    /// Starts the tick threads, which run whatever the dealer gives them.
    fn start_ticking(&mut self, count: usize) -> io::Result<Arc<Dealer>> {
        let mut runtimes = Vec::new();
        for number in 0..count {
            let drained = self.drained.clone().cancelled_owned();
            let (thread, runtime) = spawn(format!("tick-{number}"), || Ok(drained))?;
            self.workers.push(thread);
            runtimes.push(runtime);
        }
        Ok(Arc::new(Dealer::new(runtimes)))
    }

    /// Starts the thread that writes the checkpoints.
    fn start_keeping(&mut self) -> io::Result<()> {
        let service = self.service.clone();
        let (thread, _) = spawn("store".to_owned(), || Ok(async move { service.keep().await }))?;
        self.workers.push(thread);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.service.stopping.cancel();
        self.control.take().into_iter().for_each(join);
        self.drained.cancel();
        self.workers.drain(..).for_each(join);
    }
}

/// Runs the future that `prepare` makes on a new thread with a runtime of its own.
fn spawn<F: Future<Output = ()>>(
    name: String,
    prepare: impl FnOnce() -> io::Result<F> + Send + 'static,
) -> io::Result<(JoinHandle<()>, Handle)> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let (report, outcome) = sync::mpsc::channel();
    let thread = thread::Builder::new().name(name).spawn(move || {
        runtime.block_on(async {
            match prepare() {
                Ok(work) => {
                    report.send(Ok(Handle::current())).ok();
                    work.await;
                }
                Err(error) => drop(report.send(Err(error))),
            }
        });
        // A level that is still being parsed must not hold up the exit.
        runtime.shutdown_background();
    })?;
    Ok((thread, outcome.recv().map_err(io::Error::other)??))
}

fn join(thread: JoinHandle<()>) {
    if thread.join().is_err() {
        tracing::error!("a server thread ended in a panic");
    }
}
