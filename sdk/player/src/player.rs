//! The client as its wrappers see it.

use std::collections::VecDeque;
use std::sync::Arc;

use defilade_proto::v1::join_request::Kind as Request;
use defilade_proto::v1::join_response::Kind as Response;
use defilade_proto::v1::{
    Controls, Hello, JoinEndReason, JoinRequest, JoinResponse, Leave, MeshPart, PlayerFrame,
    PlayerStats, Refusal,
};
use defilade_session::RULES_VERSION;
use defilade_session::players::{MeshStore, ended};
use prost::Message;

use crate::game::{Game, malformed};
use crate::link::{Link, LinkAction};

/// It sends something at least this often, so that the service knows it is there.
const KEEP_ALIVE_S: f64 = 0.9;
/// The most meshes that a `Hello` names, which keeps it under the limit on messages.
const MOST_NAMED_MESHES: usize = 128;

/// Whether a client plays its own actor ahead of the service.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It does, wherever the session allows it.
    On,
    /// It shows the actor as the service has it, a round trip late.
    Off,
}

/// One player in one match. It joins again by itself when its link breaks.
pub struct Player {
    hello: Hello,
    link: Link,
    outgoing: VecDeque<JoinRequest>,
    last_sent_s: f64,
    /// It is kept while the link is down, to have something to show.
    game: Option<Game>,
    /// `game` is that of the present stream.
    has_joined: bool,
    /// The latest update that a frame has used. While a game draws no frames, the service therefore
    /// merges its updates, and none pile up here.
    seen_step: u32,
    meshes: Arc<MeshStore>,
    arriving_mesh: MeshPart,
    /// The meshes that the next frame hands out.
    new_meshes: Vec<MeshPart>,
    stats: PlayerStats,
}

impl Player {
    /// A client that will join with the ticket of `hello`.
    pub fn new(hello: Hello, prediction: Prediction) -> Self {
        let rules_version = if prediction == Prediction::On { RULES_VERSION } else { 0 };
        Self {
            hello: Hello { rules_version, meshes: Vec::new(), ..hello },
            link: Link::new(),
            outgoing: VecDeque::new(),
            last_sent_s: 0.0,
            game: None,
            has_joined: false,
            seen_step: 0,
            meshes: Arc::default(),
            arriving_mesh: MeshPart::default(),
            new_meshes: Vec::new(),
            stats: PlayerStats::default(),
        }
    }

    /// What to do with the stream, if anything. Call it in each frame, after the messages that have
    /// arrived, and about once a second while no frames are drawn.
    pub fn poll_link(&mut self, now_s: f64) -> Option<LinkAction> {
        let action = self.link.poll(now_s);
        if action == Some(LinkAction::Dial) {
            (self.has_joined, self.seen_step) = (false, 0);
            (self.outgoing, self.arriving_mesh) = Default::default();
            self.send(Some(Request::Hello(self.hello.clone())), now_s);
        }
        self.keep_alive(now_s);
        action
    }

    /// Takes one encoded `JoinResponse`.
    pub fn handle_message(&mut self, message: &[u8], now_s: f64) {
        if !self.link.is_up() {
            return;
        }
        self.link.note_message(now_s);
        if let Err(refusal) = self.take(message, now_s) {
            let why = format!("the service sent what this client cannot use: {refusal}");
            self.link.end(ended(JoinEndReason::BadMessage, why), now_s);
        }
        self.keep_alive(now_s);
    }

    /// Notes that the stream has failed or ended, with the `cause` for the player to read.
    pub fn handle_link_lost(&mut self, cause: &str, now_s: f64) {
        if self.link.is_up() {
            self.link.end(ended(JoinEndReason::LinkLost, cause), now_s);
        }
    }

    /// Plays up to now with these controls, and gives what to draw. Call it at any frame rate.
    pub fn advance(&mut self, controls: Controls, now_s: f64) -> PlayerFrame {
        let mut frame = PlayerFrame {
            status: self.link.status().into(),
            ended: self.link.ending().cloned(),
            meshes: std::mem::take(&mut self.new_meshes),
            stats: Some(PlayerStats { rejoins: self.link.rejoins(), ..self.stats }),
            ..PlayerFrame::default()
        };
        self.stats.corrected_by = 0.0;
        let Some(game) = &mut self.game else { return frame };
        let inputs = game.advance(controls, now_s, &mut frame);
        if self.has_joined && self.link.is_up() {
            self.seen_step = game.step;
            self.stats.steps += inputs.len() as u64;
            inputs.into_iter().for_each(|input| self.send(Some(Request::Input(input)), now_s));
        }
        frame
    }

    /// The next encoded `JoinRequest` to send. It may be empty.
    pub fn poll_message(&mut self) -> Option<Vec<u8>> {
        self.outgoing.pop_front().map(|request| request.encode_to_vec())
    }

    /// Gives up the actor. Send what is left to poll, and then drop the stream.
    pub fn leave(&mut self) {
        if self.link.is_up() {
            self.send(Some(Request::Leave(Leave {})), self.last_sent_s);
        }
        if self.link.ending().is_none() {
            self.link.end(ended(JoinEndReason::Left, "you have left the match"), self.last_sent_s);
        }
    }

    fn take(&mut self, message: &[u8], now_s: f64) -> Result<(), Refusal> {
        let response = JoinResponse::decode(message).map_err(|_| malformed("message"))?;
        match (response.kind, self.game.as_mut().filter(|_| self.has_joined)) {
            (Some(Response::Mesh(part)), _) => self.take_mesh_part(part)?,
            (Some(Response::Update(update)), Some(game)) => {
                game.handle_update(update, &self.meshes, now_s, &mut self.stats)?;
            }
            // An engine's own channel may still hold updates of the stream before.
            (Some(Response::Update(stale)), None) if stale.baseline.is_none() => {}
            (Some(Response::Update(first)), None) => {
                (self.game, self.has_joined) = (Some(Game::new(first, &self.meshes, now_s)?), true);
                self.link.note_joined();
            }
            (Some(Response::Ended(why)), _) => self.link.end(why, now_s),
            (None, _) => {}
        }
        Ok(())
    }

    fn take_mesh_part(&mut self, mut part: MeshPart) -> Result<(), Refusal> {
        self.arriving_mesh.vertices.append(&mut part.vertices);
        self.arriving_mesh.indices.append(&mut part.indices);
        if part.last {
            let whole = MeshPart {
                hash: part.hash,
                last: true,
                format: part.format,
                ..std::mem::take(&mut self.arriving_mesh)
            };
            self.meshes.add(&whole)?;
            if self.hello.meshes.len() < MOST_NAMED_MESHES {
                self.hello.meshes.push(whole.hash.clone());
            }
            self.new_meshes.push(whole);
        }
        Ok(())
    }

    fn keep_alive(&mut self, now_s: f64) {
        if self.link.is_up() && now_s - self.last_sent_s >= KEEP_ALIVE_S {
            self.send(None, now_s);
        }
    }

    fn send(&mut self, kind: Option<Request>, now_s: f64) {
        self.outgoing.push_back(JoinRequest { kind, seen_step: self.seen_step });
        self.last_sent_s = now_s;
    }
}
