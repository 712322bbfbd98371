//! A bare tonic stream: what a tick costs when there are no rules to run.

use std::pin::Pin;

use anyhow::Context;
use prost::Message;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tokio_stream::{Stream, StreamExt};
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Response, Status, Streaming};

use crate::process::ServerProcess;
use wire::echo_client::EchoClient;
use wire::echo_server::{Echo, EchoServer};
use wire::{ActorIn, ActorOut, Measures, Mixed, Pair, Reply, Request, Triple};

#[allow(unreachable_pub)]
mod wire {
    tonic::include_proto!("echo");
}

struct Service;

#[tonic::async_trait]
impl Echo for Service {
    type PlayStream = Pin<Box<dyn Stream<Item = Result<Reply, Status>> + Send>>;

    async fn play(
        &self,
        requests: tonic::Request<Streaming<Request>>,
    ) -> Result<Response<Self::PlayStream>, Status> {
        Ok(Response::new(Box::pin(requests.into_inner().map(|request| request.map(reply)))))
    }
}

/// Serves on a free loopback port, which it prints, until the process is ended.
pub(crate) async fn serve() -> anyhow::Result<()> {
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into())?.with_nodelay(Some(true));
    println!("Connect to http://{}", incoming.local_addr()?);
    Ok(Server::builder().serve_with_incoming(EchoServer::new(Service), incoming).await?)
}

/// The client's end.
pub(crate) struct EchoStream {
    request: Request,
    requests: mpsc::Sender<Request>,
    replies: Streaming<Reply>,
}

impl EchoStream {
    pub(crate) async fn open(server: &ServerProcess, actors: usize) -> anyhow::Result<Self> {
        let (requests, receiver) = mpsc::channel(1);
        let mut client = EchoClient::connect(server.endpoint().to_owned()).await?;
        let replies = client.play(ReceiverStream::new(receiver)).await?.into_inner();
        Ok(Self { request: request(actors), requests, replies })
    }

    /// Gives the sizes of the request and of the reply.
    pub(crate) async fn tick(&mut self) -> anyhow::Result<[usize; 2]> {
        self.requests.send(self.request.clone()).await?;
        let reply = self.replies.message().await?.context("the echo ended its stream")?;
        Ok([self.request.encoded_len(), reply.encoded_len()])
    }
}

/// No field is zero, so every one is on the wire.
fn request(actors: usize) -> Request {
    let actor = |id| ActorIn {
        id,
        position: Some(Triple { x: 12.5, y: 1.5, z: -7.25 }),
        velocity: Some(Triple { x: 2.0, y: 0.1, z: 0.5 }),
        yaw: 45.0,
        pitch: -5.0,
        r#move: Some(Pair { x: 0.6, y: 0.8 }),
        buttons: 1 << 14 | 1,
    };
    Request { tick: 1000, dt: 1.0 / 60.0, actors: (1..).take(actors).map(actor).collect() }
}

fn reply(request: Request) -> Reply {
    let actor = |actor: &ActorIn| {
        let Triple { x: a, y: b, z: c } = actor.position.unwrap_or_default();
        let Triple { x: d, y: e, z: f } = actor.velocity.unwrap_or_default();
        let measures = Some(Measures { a, b, c, d, e, f });
        let mixed = Some(Mixed { a: actor.yaw, b: actor.pitch, c, kind: 1, count: 30, flag: true });
        ActorOut { id: actor.id, movement: measures, cover: measures, weapon: mixed, state: mixed }
    };
    Reply { tick: request.tick, actors: request.actors.iter().map(actor).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_yardstick_keeps_its_size() {
        assert_eq!((request(16).encoded_len(), reply(request(16)).encoded_len()), (1032, 1827));
    }
}
