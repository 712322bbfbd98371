//! A TCP load balancer.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use defilade_sdk::Client;
use tokio::net::{TcpListener, TcpStream};

use crate::support::{Served, authority};

/// Hands each connection to the first of its replicas that takes it.
pub(crate) struct Balancer {
    address: SocketAddr,
    routes: Arc<Mutex<Routes>>,
}

#[derive(Default)]
struct Routes {
    replicas: Vec<String>,
    takes_turns: bool,
}

impl Routes {
    fn next(&mut self) -> Vec<String> {
        let order = self.replicas.clone();
        self.replicas.rotate_left(self.takes_turns.into());
        order
    }
}

impl Balancer {
    pub(crate) async fn start(replicas: &[Served]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let balancer = Self { address: listener.local_addr().unwrap(), routes: Arc::default() };
        balancer.route_to(replicas);
        let routes = balancer.routes.clone();
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let replicas = routes.lock().unwrap().next();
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

    /// From now on, each connection is offered first to the next replica.
    pub(crate) fn taking_turns(self) -> Self {
        self.routes.lock().unwrap().takes_turns = true;
        self
    }

    pub(crate) fn route_to(&self, replicas: &[Served]) {
        self.routes.lock().unwrap().replicas =
            replicas.iter().map(|it| authority(&it.endpoints[0])).collect();
    }

    pub(crate) async fn client(&self) -> Client {
        Client::connect(&self.address.to_string()).await.unwrap()
    }
}
