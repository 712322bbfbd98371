//! The connection beneath a WebSocket. It lets only one socket at a time receive a large message.
//!
//! tungstenite buffers a whole message before passing it on, and never shrinks its buffer. So this
//! wrapper parses the frame headers as they pass. A large message waits for a shared permit. No
//! read goes past the end of a frame, so the relay can drop tungstenite's buffer between messages
//! without losing a byte.

use std::io::{self, Cursor};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader, ReadBuf};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_util::sync::PollSemaphore;

pub(super) const READ_BUFFER_BYTES: usize = 4 << 10;

pub(super) struct LimitedConnection {
    connection: BufReader<TokioIo<Upgraded>>,
    frames: Frames,
    /// A message over this size is large.
    usual_bytes: u64,
    permits: PollSemaphore,
    /// The permit for the large message that is being read, and when it was given.
    permit: Option<(OwnedSemaphorePermit, Instant)>,
}

impl LimitedConnection {
    /// `permits` has one permit, and all sockets share it.
    pub(super) fn new(connection: Upgraded, usual_bytes: usize, permits: Arc<Semaphore>) -> Self {
        Self {
            connection: BufReader::with_capacity(READ_BUFFER_BYTES, TokioIo::new(connection)),
            frames: Frames::default(),
            usual_bytes: usual_bytes as u64,
            permits: PollSemaphore::new(permits),
            permit: None,
        }
    }

    /// Call it when a message is complete. For a large one it gives the permit, which the caller
    /// keeps for as long as the message is in memory.
    pub(super) fn end_message(&mut self) -> Option<OwnedSemaphorePermit> {
        self.frames.message_bytes = 0;
        self.permit.take().map(|(permit, _)| permit)
    }

    /// Whether nothing is read, because a large message waits for the permit.
    pub(super) fn is_waiting(&self) -> bool {
        self.frames.message_bytes > self.usual_bytes && self.permit.is_none()
    }

    /// For how long a large message has been arriving, with others kept out.
    pub(super) fn permit_age(&self) -> Duration {
        self.permit.as_ref().map_or(Duration::ZERO, |(_, since)| since.elapsed())
    }

    /// Ends our side, and drops whatever the client still sends.
    pub(super) async fn drain(&mut self) -> io::Result<u64> {
        self.permit = None;
        self.connection.shutdown().await?;
        tokio::io::copy(&mut self.connection, &mut tokio::io::sink()).await
    }
}

/// How far the client's frames have been read.
#[derive(Default)]
struct Frames {
    /// The start of a header that is not complete yet.
    header: Vec<u8>,
    payload_left: u64,
    /// The payloads of the present message's frames, as their headers state them.
    message_bytes: u64,
}

impl Frames {
    /// Consumes `bytes` up to the end of the current frame, and returns how many were consumed.
    fn advance(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut count = 0;
        while self.payload_left == 0 && count < bytes.len() {
            self.header.push(bytes[count]);
            count += 1;
            let parsed = FrameHeader::parse(&mut Cursor::new(&self.header));
            if let Some((header, length)) = parsed.map_err(io::Error::other)? {
                if let OpCode::Data(Data::Binary | Data::Text | Data::Continue) = header.opcode {
                    self.message_bytes = self.message_bytes.saturating_add(length);
                }
                self.header.clear();
                self.payload_left = length;
                break;
            }
        }
        let payload = self.payload_left.min((bytes.len() - count) as u64);
        self.payload_left -= payload;
        Ok(count + payload as usize)
    }
}

impl AsyncRead for LimitedConnection {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let Self { connection, frames, usual_bytes, permits, permit } = self.get_mut();
        if frames.message_bytes > *usual_bytes && permit.is_none() {
            *permit = ready!(permits.poll_acquire(context)).map(|it| (it, Instant::now()));
        }
        let bytes = ready!(Pin::new(&mut *connection).poll_fill_buf(context))?;
        let count = frames.advance(&bytes[..bytes.len().min(out.remaining())])?;
        out.put_slice(&bytes[..count]);
        Pin::new(connection).consume(count);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for LimitedConnection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.connection).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.connection).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.connection).poll_shutdown(context)
    }
}
