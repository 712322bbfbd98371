//! The tail: the requests that a host has sent since the last durable tick, which it repeats after
//! a crash of the service.

use std::collections::VecDeque;

use prost::Message;

use crate::v1::play_request::Kind as Request;
use crate::v1::play_response::Kind as Reply;
use crate::v1::{PlayRequest, Repeat, Tuning};

/// How far a session has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    tick: u64,
    /// The round whose answers it waits for, or [`Self::DONE`].
    round: u32,
}

impl Position {
    const DONE: u32 = u32::MAX;

    /// `None` for a reply that leaves the session where it was.
    pub(super) fn after(reply: &Reply) -> Option<Self> {
        match reply {
            Reply::Opened(opened) => Some(Self { tick: opened.tick, round: Self::DONE }),
            Reply::Result(result) => Some(Self { tick: result.tick, round: Self::DONE }),
            Reply::Probes(batch) => Some(Self { tick: batch.tick, round: batch.round }),
            Reply::Refusal(_) | Reply::Closed(_) | Reply::Resumed(_) => None,
        }
    }

    /// The tick that the next message belongs to.
    pub(super) fn next_tick(self) -> u64 {
        self.tick + u64::from(self.round == Self::DONE)
    }
}

#[derive(Default)]
pub(super) struct Tail {
    /// The session's position before the first request in `sent`. `None` before the session's first
    /// reply.
    start: Option<Position>,
    sent: VecDeque<Sent>,
    bytes: usize,
    digest: u64,
}

struct Sent {
    wire: Vec<u8>,
    retunes: Vec<Tuning>,
    led_to: Position,
}

impl Tail {
    /// The session's position after the latest reply.
    pub(super) fn end(&self) -> Option<Position> {
        self.sent.back().map(|sent| sent.led_to).or(self.start)
    }

    /// The service's digest of all replies, as of the latest one.
    pub(super) fn digest(&self) -> u64 {
        self.digest
    }

    /// Keeps an encoded request, unless its reply says that it changed nothing.
    pub(super) fn push(&mut self, wire: Option<Vec<u8>>, reply: &Reply, digest: u64) {
        let Some(led_to) = Position::after(reply) else { return };
        self.digest = digest;
        let retunes = match reply {
            Reply::Result(result) => result.retunes.clone(),
            Reply::Probes(batch) => batch.retunes.clone(),
            _ => Vec::new(),
        };
        match wire {
            Some(wire) => {
                let sent = Sent { wire, retunes, led_to };
                self.bytes += sent.bytes();
                self.sent.push_back(sent);
            }
            None => self.start = Some(led_to),
        }
    }

    /// Drops the requests that a checkpoint covers, and then the oldest ones until the rest fit in
    /// `max_bytes`. Returns whether any was dropped.
    pub(super) fn forget(&mut self, durable_tick: u64, max_bytes: usize) -> bool {
        let before = self.sent.len();
        while let Some(oldest) = self
            .sent
            .pop_front_if(|oldest| oldest.led_to.tick <= durable_tick || self.bytes > max_bytes)
        {
            self.bytes -= oldest.bytes();
            self.start = Some(oldest.led_to);
        }
        self.sent.len() < before
    }

    /// The messages that take a session from `position` to the end, if it still has them all.
    pub(super) fn since(&self, position: Option<Position>) -> Option<Vec<PlayRequest>> {
        if position < self.start {
            return None;
        }
        self.sent.iter().filter(|sent| Some(sent.led_to) > position).map(Sent::to_repeat).collect()
    }
}

impl Sent {
    fn to_repeat(&self) -> Option<PlayRequest> {
        let kind = match PlayRequest::decode(&*self.wire).ok()?.kind? {
            Request::Tick(tick) => {
                Request::Repeat(Repeat { tick: Some(tick), retunes: self.retunes.clone() })
            }
            other => other,
        };
        Some(PlayRequest { kind: Some(kind) })
    }

    fn bytes(&self) -> usize {
        let retunes: usize = self.retunes.iter().map(|retune| retune.text.len()).sum();
        size_of::<Self>() + self.wire.len() + retunes
    }
}
