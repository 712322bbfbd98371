//! The handler of the Play stream, in a real server in this process.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::play_response::Kind as Reply;
use defilade_proto::v1::{Close, CloseReason, PlayRequest, PlayResponse, UploadLevelRequest};
use defilade_server::{Config, Server};
use prost::Message;
use tokio_tungstenite::tungstenite::{self, Message as Frame, WebSocket};

use crate::play;

static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let mut config = Config { threads: NonZeroUsize::MIN, ..Config::loopback() };
    config.limits.session = play::limits();
    let server = Server::start(config).expect("loopback has free ports");
    let mut upload = call(&server, "UploadLevel");
    let file = UploadLevelRequest { chunk: play::MESH_FILE.to_vec() }.encode_to_vec();
    for frame in [Frame::binary(file), Frame::text("end")] {
        upload.send(frame).expect("the call is open");
    }
    upload.read().expect("an upload gets a reply");
    server
});

/// A socket whose calls outlast the signals of libFuzzer's timer.
struct Uninterrupted(TcpStream);

fn retried(mut call: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

impl Read for Uninterrupted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        retried(|| self.0.read(buffer))
    }
}

impl Write for Uninterrupted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retried(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn call(server: &Server, method: &str) -> WebSocket<Uninterrupted> {
    let url = server.websocket_url().expect("the WebSocket port is on");
    let address = url.trim_start_matches("ws://").trim_end_matches('/');
    let connection = TcpStream::connect(address).expect("the server listens");
    connection.set_nodelay(true).expect("it is a TCP socket");
    let url = format!("{url}defilade.v1.DefiladeService/{method}");
    tungstenite::client(url, Uninterrupted(connection)).expect("the server takes the call").0
}

/// The input is requests, each after its length. Every one must get a reply, and none a fault. They
/// go over WebSocket, which carries any bytes as they are.
pub fn run(input: &[u8]) -> bool {
    let mut socket = call(&SERVER, "Play");
    let close = PlayRequest { kind: Some(Request::Close(Close::default())) }.encode_to_vec();
    let mut has_played = false;
    for request in split(input).into_iter().chain([&close[..]]) {
        socket.send(Frame::binary(request.to_vec())).expect("the stream is open");
        let wire = loop {
            match socket.read() {
                Ok(Frame::Binary(wire)) => break wire,
                Ok(Frame::Ping(_)) => {}
                other => panic!("the stream has ended with {other:?}"),
            }
        };
        match PlayResponse::decode(wire).expect("a reply is sound").kind {
            Some(Reply::Closed(closed)) => {
                assert_ne!(closed.reason(), CloseReason::Fault);
                return has_played;
            }
            reply => has_played |= matches!(reply, Some(Reply::Result(_))),
        }
    }
    panic!("`close` did not close the session");
}

pub(crate) fn split(mut input: &[u8]) -> Vec<&[u8]> {
    let mut requests = Vec::new();
    while let Ok(length) = prost::decode_length_delimiter(&mut input) {
        let (request, rest) = input.split_at(length.min(input.len()));
        requests.push(request);
        input = rest;
    }
    requests
}

pub(crate) fn join(requests: &[Vec<u8>]) -> Vec<u8> {
    let mut input = Vec::new();
    for request in requests {
        prost::encode_length_delimiter(request.len(), &mut input).expect("a vector grows");
        input.extend(request);
    }
    input
}
