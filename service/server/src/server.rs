//! A server's threads, from start to shutdown.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::{io, sync};

use tokio::runtime;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::grpc::{self, Health};
use crate::listener::{Dealer, Listener};
use crate::service::Service;
use crate::{Address, Config, StartError, http};

/// A running service. Dropping it shuts it down.
pub struct Server {
    service: Arc<Service>,
    grpc: Vec<Address>,
    admin: SocketAddr,
    tick_threads: Vec<JoinHandle<()>>,
    control_thread: Option<JoinHandle<()>>,
    /// Cancelled once the tick threads are gone. Until then HTTP says that the service is not ready.
    drained: CancellationToken,
}

impl Server {
    /// Binds every address, and serves on threads of its own. Clients can connect once it returns.
    pub fn start(config: Config) -> Result<Self, StartError> {
        config.check()?;
        let listeners = config.grpc.iter().map(Listener::bind).collect::<Result<Vec<_>, _>>()?;
        let (admin, admin_address) = crate::listener::bind_tcp(config.admin)
            .map_err(|source| StartError::Listen { address: Address::Tcp(config.admin), source })?;
        let mut server = Self {
            service: Service::new(
                &config,
                config.store.open(listeners[0].address(), &config.limits),
            ),
            grpc: listeners.iter().map(|listener| listener.address().clone()).collect(),
            admin: admin_address,
            tick_threads: Vec::new(),
            control_thread: None,
            drained: CancellationToken::new(),
        };
        server.spawn_threads(config.threads.get(), listeners, admin).map_err(StartError::Thread)?;
        Ok(server)
    }

    /// The first gRPC address, as a client writes it.
    pub fn grpc_endpoint(&self) -> String {
        self.grpc[0].endpoint()
    }

    /// Every gRPC address, with the port that it really has.
    pub fn grpc_addresses(&self) -> &[Address] {
        &self.grpc
    }

    /// The root of the HTTP routes.
    pub fn admin_url(&self) -> String {
        format!("http://{}/", self.admin)
    }

    /// Tells hosts and watchers that their sessions are closed, and blocks until their connections
    /// have ended or the deadline has passed.
    pub fn shutdown(self) {
        drop(self);
    }

    fn spawn_threads(
        &mut self,
        tick_threads: usize,
        listeners: Vec<Listener>,
        admin: TcpListener,
    ) -> io::Result<()> {
        let health = Health::new();
        let mut hands = Vec::new();
        for number in 0..tick_threads {
            let (hand, connections) = mpsc::unbounded_channel();
            let work = grpc::serve(self.service.clone(), health.clone(), connections);
            self.tick_threads.push(spawn(format!("tick-{number}"), || Ok(work))?);
            hands.push(hand);
        }
        let service = self.service.clone();
        self.tick_threads
            .push(spawn("store".to_owned(), || Ok(async move { service.keep().await }))?);
        let (service, drained) = (self.service.clone(), self.drained.clone());
        self.control_thread = Some(spawn("control".to_owned(), move || {
            let dealer = Arc::new(Dealer::new(hands));
            let mut acceptors = JoinSet::new();
            for listener in listeners {
                acceptors.spawn(listener.accept_for(dealer.clone())?);
            }
            tokio::spawn(http::serve(service.clone(), admin)?);
            Ok(async move {
                health.set_serving().await;
                service.stopping.run_until_cancelled(service.sweep()).await;
                health.set_stopping().await;
                service.drain().await;
                // A tick thread drains its connections once it can be dealt no more.
                acceptors.shutdown().await;
                drop(dealer);
                drained.cancelled().await;
            })
        })?);
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.service.stopping.cancel();
        self.tick_threads.drain(..).for_each(join);
        self.drained.cancel();
        self.control_thread.take().into_iter().for_each(join);
    }
}

/// Runs the future that `prepare` makes on a new thread with a runtime of its own.
fn spawn<F: Future<Output = ()>>(
    name: String,
    prepare: impl FnOnce() -> io::Result<F> + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let (report, outcome) = sync::mpsc::channel();
    let thread = thread::Builder::new().name(name).spawn(move || {
        let ran = runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
            let ran = runtime.block_on(async {
                let work = prepare()?;
                report.send(Ok(())).ok();
                work.await;
                Ok(())
            });
            // A level that is still being parsed must not hold up the exit.
            runtime.shutdown_background();
            ran
        });
        report.send(ran).ok();
    })?;
    outcome.recv().map_err(io::Error::other)??;
    Ok(thread)
}

fn join(thread: JoinHandle<()>) {
    if thread.join().is_err() {
        tracing::error!("a server thread ended in a panic");
    }
}
