//! What is said over one socket, from the handshake to the close.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use defilade_proto::v1::{Refusal, RefusalCode};
use futures_util::{SinkExt, StreamExt};
use prost::Message as _;
use serde_json::json;
use tokio::io;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tonic::Status;

use super::call::Call;
use super::wire::{READ_BUFFER_BYTES, Wire};
use crate::grpc::refuse;
use crate::service::Service;

/// The text message with which a client ends its side.
const END: &str = "end";
/// The close code of a call that succeeded.
const CLOSE_NORMAL: u16 = 1000;
/// The close code of a call that failed is this plus its gRPC status code.
const CLOSE_FAILED: u16 = 4000;
/// All that a close frame has room for.
const LONGEST_REASON_BYTES: usize = 123;
/// With three pings to a link timeout, the third finds the link lost.
const MOST_UNANSWERED_PINGS: u8 = 2;

/// How a call ended before its time.
enum Ending {
    Failed(Status),
    /// The client has sent its close frame.
    Cancelled,
    Lost,
}

impl From<Error> for Ending {
    fn from(_: Error) -> Self {
        Self::Lost
    }
}

/// Where carrying a call has come to, if it has not failed.
enum Progress {
    Finished,
    /// A large message has been passed on, and this is its permit.
    AfterLargeMessage(OwnedSemaphorePermit),
}

/// Carries a call, or tells why there is none, and closes the socket. `largest_bytes` limits each
/// message of the client's.
pub(super) async fn hold(
    mut wire: Wire,
    service: &Service,
    largest_bytes: usize,
    call: Result<Call, Status>,
) {
    let mut conversation = Conversation::new(&mut wire, service, largest_bytes).await;
    let outcome = match call {
        Ok(mut call) => loop {
            match conversation.carry(&mut call).await {
                // A new conversation has a new buffer, in place of the one that held that message.
                Ok(Progress::AfterLargeMessage(permit)) => {
                    drop(conversation);
                    conversation = Conversation::new(&mut wire, service, largest_bytes).await;
                    conversation.large_permit = Some(permit);
                }
                Ok(Progress::Finished) => break Ok(()),
                Err(ending) => break Err(ending),
            }
        },
        Err(status) => Err(Ending::Failed(status)),
    };
    conversation.large_permit = None;
    if conversation.say_goodbye(outcome).await.is_ok() {
        timeout(service.limits.handshake_timeout, conversation.linger()).await.ok();
    }
}

struct Conversation<'a> {
    socket: WebSocketStream<&'a mut Wire>,
    service: &'a Service,
    largest_bytes: usize,
    /// Held from the end of a large message until the next reply.
    large_permit: Option<OwnedSemaphorePermit>,
}

impl<'a> Conversation<'a> {
    async fn new(wire: &'a mut Wire, service: &'a Service, largest_bytes: usize) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(Some(largest_bytes))
            .max_message_size(Some(largest_bytes));
        let socket = WebSocketStream::from_raw_socket(wire, Role::Server, Some(config)).await;
        Self { socket, service, largest_bytes, large_permit: None }
    }

    /// Nothing is read while a write waits, so a client that does not read is not read from.
    async fn carry(&mut self, call: &mut Call) -> Result<Progress, Ending> {
        let period = self.service.limits.ping_interval();
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut unanswered = 0;
        loop {
            tokio::select! {
                biased;
                _ = pings.tick() => {
                    if unanswered == MOST_UNANSWERED_PINGS {
                        return Err(Ending::Lost);
                    }
                    // While the call is behind, nobody listens for the answer.
                    let listening = call.requests.as_ref().is_none_or(|room| room.capacity() > 0);
                    unanswered += u8::from(listening);
                    self.socket.send(Message::Ping(Bytes::new())).await?;
                }
                turn = next_turn(&mut self.socket, call) => match turn {
                    Turn::Client(message) => {
                        unanswered = 0;
                        let is_data = matches!(&message, Some(Ok(it)) if it.is_binary() || it.is_text());
                        self.take(message, call).await?;
                        if is_data && let Some(permit) = self.socket.get_mut().end_message() {
                            return Ok(Progress::AfterLargeMessage(permit));
                        }
                    }
                    Turn::Service(Some(reply)) => {
                        self.large_permit = None;
                        self.socket.send(Message::Binary(reply.map_err(Ending::Failed)?)).await?;
                    }
                    Turn::Service(None) => return Ok(Progress::Finished),
                },
            }
        }
    }

    async fn take(&mut self, message: Heard, call: &mut Call) -> Result<(), Ending> {
        let limits = &self.service.limits;
        let refusal = match message.ok_or(Ending::Lost)? {
            Ok(Message::Binary(message)) => return call.send(message).map_err(Ending::Failed),
            Ok(Message::Text(text)) if text == END => {
                call.requests = None;
                return Ok(());
            }
            // The pong leaves before more is read, so that pongs cannot pile up.
            Ok(Message::Ping(_)) => return Ok(self.socket.flush().await?),
            Ok(Message::Pong(_) | Message::Frame(_)) => return Ok(()),
            Ok(Message::Close(_)) => return Err(Ending::Cancelled),
            Ok(Message::Text(_)) | Err(Error::Utf8(_)) => {
                let rule = format!("a message must be binary, or the text `{END}`");
                Refusal::new(RefusalCode::Invalid, "message", "", rule)
            }
            Err(Error::Capacity(_)) if self.largest_bytes == limits.max_opening_bytes() => {
                limits.oversized_play_request()
            }
            Err(Error::Capacity(_)) => {
                let rule = format!("a message may have at most {} bytes", self.largest_bytes);
                Refusal::new(RefusalCode::Limit, "message", "", rule)
            }
            Err(_) => return Err(Ending::Lost),
        };
        Err(Ending::Failed(refuse(self.service, refusal)))
    }

    async fn say_goodbye(&mut self, outcome: Result<(), Ending>) -> Result<(), Ending> {
        let frame = match outcome {
            Ok(()) => CloseFrame { code: CLOSE_NORMAL.into(), reason: "".into() },
            Err(Ending::Failed(status)) => {
                self.socket.feed(Message::text(status_json(&status))).await?;
                let text = status.message();
                let reason = text[..text.floor_char_boundary(LONGEST_REASON_BYTES)].into();
                CloseFrame { code: (CLOSE_FAILED + status.code() as u16).into(), reason }
            }
            Err(Ending::Cancelled) => return Ok(()),
            Err(Ending::Lost) => return Err(Ending::Lost),
        };
        Ok(self.socket.close(Some(frame)).await?)
    }

    /// Finishes the closing handshake, and reads what is still on its way. To drop a socket with
    /// unread bytes would reset it, and the client could lose the status.
    async fn linger(&mut self) -> io::Result<u64> {
        while let Some(Ok(_)) = self.socket.next().await {}
        self.socket.get_mut().drain().await
    }
}

type Heard = Option<Result<Message, Error>>;

enum Turn {
    Client(Heard),
    Service(Option<Result<Bytes, Status>>),
}

/// Waits for either side, and favours neither. The client is read only when the call has room.
async fn next_turn(socket: &mut WebSocketStream<&mut Wire>, call: &mut Call) -> Turn {
    let listening = async {
        if let Some(requests) = &call.requests {
            requests.reserve().await.ok();
        }
        socket.next().await
    };
    tokio::select! {
        message = listening => Turn::Client(message),
        reply = call.replies.next() => Turn::Service(reply),
    }
}

fn status_json(status: &Status) -> String {
    let mut json = json!({ "code": status.code() as i32, "message": status.message() });
    if let Some(refusal) = Refusal::from_status(status) {
        json["refusal"] = STANDARD.encode(refusal.encode_to_vec()).into();
    }
    json.to_string()
}
