//! The gRPC sockets, and how their connections reach the tick threads.

#[cfg(unix)]
mod unix;

use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::stream::{self, Stream, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tonic::transport::server::Connected;

use crate::{Address, StartError};

/// How long to wait after a failed accept, which mostly means that file descriptors have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// A bound socket.
pub(crate) struct Listener {
    address: Address,
    socket: Bound,
}

enum Bound {
    Tcp(TcpListener),
    #[cfg(unix)]
    Unix(unix::SocketFile),
}

impl Listener {
    pub(crate) fn bind(address: &Address) -> Result<Self, StartError> {
        let bound = match address {
            Address::Tcp(address) => bind_tcp(*address).map(|(listener, address)| Self {
                address: Address::Tcp(address),
                socket: Bound::Tcp(listener),
            }),
            #[cfg(unix)]
            Address::Unix(path) => unix::SocketFile::bind(path)
                .map(|file| Self { address: address.clone(), socket: Bound::Unix(file) }),
            #[cfg(not(unix))]
            Address::Unix(_) => Err(io::ErrorKind::Unsupported.into()),
        };
        bound.map_err(|source| StartError::Listen { address: address.clone(), source })
    }

    /// The address, with the port that it really has.
    pub(crate) fn address(&self) -> &Address {
        &self.address
    }

    /// Joins the current runtime. The future hands each new connection to `dealer`.
    pub(crate) fn accept_for(self, dealer: Arc<Dealer>) -> io::Result<impl Future<Output = ()>> {
        let mut incoming: Incoming = match self.socket {
            Bound::Tcp(listener) => Box::new(accept_tcp(listener)?),
            #[cfg(unix)]
            Bound::Unix(file) => Box::new(file.accept()?),
        };
        Ok(async move {
            while let Some(accepted) = incoming.next().await {
                match accepted {
                    Ok(connection) => dealer.deal(connection),
                    Err(error) => {
                        tracing::warn!(address = %self.address, %error, "cannot accept a connection");
                        tokio::time::sleep(ACCEPT_PAUSE).await;
                    }
                }
            }
        })
    }
}

type Incoming = Box<dyn Stream<Item = io::Result<Accepted>> + Send + Unpin>;

/// Binds a listener that a runtime can take over, and tells the address that it got.
pub(crate) fn bind_tcp(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

fn accept_tcp(listener: TcpListener) -> io::Result<impl Stream<Item = io::Result<Accepted>>> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    Ok(stream::poll_fn(move |context| {
        listener.poll_accept(context).map(|accepted| {
            Some(accepted.and_then(|(stream, _)| {
                // tonic sets this only on sockets that it accepts itself.
                stream.set_nodelay(true)?;
                stream.into_std().map(Accepted::Tcp)
            }))
        })
    }))
}

/// A connection that belongs to no runtime yet.
pub(crate) enum Accepted {
    Tcp(TcpStream),
    #[cfg(unix)]
    Unix(std::os::unix::net::UnixStream),
}

impl Accepted {
    /// Joins the current runtime.
    pub(crate) fn adopt(self) -> io::Result<Box<dyn Connection>> {
        Ok(match self {
            Self::Tcp(stream) => Box::new(tokio::net::TcpStream::from_std(stream)?),
            #[cfg(unix)]
            Self::Unix(stream) => Box::new(tokio::net::UnixStream::from_std(stream)?),
        })
    }
}

/// A connection of either kind.
pub(crate) trait Connection: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Connection for T {}

impl Connected for Box<dyn Connection> {
    type ConnectInfo = ();

    fn connect_info(&self) {}
}

/// Deals connections round to the tick threads.
pub(crate) struct Dealer {
    hands: Vec<mpsc::UnboundedSender<Accepted>>,
    dealt: AtomicUsize,
}

impl Dealer {
    pub(crate) fn new(hands: Vec<mpsc::UnboundedSender<Accepted>>) -> Self {
        Self { hands, dealt: AtomicUsize::new(0) }
    }

    fn deal(&self, connection: Accepted) {
        let turn = self.dealt.fetch_add(1, Ordering::Relaxed) % self.hands.len();
        // A thread is gone only in a shutdown, when closing the connection is the right answer.
        self.hands[turn].send(connection).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn connections_are_dealt_in_turn_and_send_without_delay() {
        let (hands, mut threads): (Vec<_>, Vec<_>) =
            (0..2).map(|_| mpsc::unbounded_channel()).unzip();
        let listener = Listener::bind(&"localhost:0".parse().unwrap()).unwrap();
        let address = listener.address().to_string();
        tokio::spawn(listener.accept_for(Arc::new(Dealer::new(hands))).unwrap());
        for turn in [0, 1, 0, 1] {
            let client = TcpStream::connect(&address).unwrap();
            let Some(Accepted::Tcp(stream)) = threads[turn].recv().await else {
                panic!("expected a TCP connection");
            };
            assert_eq!(stream.peer_addr().unwrap(), client.local_addr().unwrap());
            assert!(stream.nodelay().unwrap());
        }
    }
}
