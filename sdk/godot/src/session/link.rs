//! The connection to the rules. All that may take long happens on another thread.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use defilade_sdk::blocking::{Client, Session};
use defilade_sdk::v1::{self, Answer, Probe, Refusal, RefusalCode, Tick};
use defilade_sdk::{EMBEDDED, Error, Frame};
use godot::classes::Engine;
use godot::obj::Singleton;

use crate::navigation::{LEFT_OUT, Piece};
use crate::problems::Source;
use crate::workers;

/// A sidecar that has given no result for this long is taken to be away.
const AWAY_AFTER_S: f64 = 0.25;

/// A session that is being opened.
pub(super) struct Opening(Option<JoinHandle<Result<Opened, Error>>>);

pub(super) struct Opened {
    pub(super) link: Link,
    /// What it was opened with, less all that was refused.
    pub(super) open: v1::Open,
    pub(super) nodes: Vec<v1::NodeStatus>,
    /// By the id of the actor.
    pub(super) refused_actors: Vec<(String, Refusal)>,
    pub(super) level_errors: Vec<(Option<Source>, String)>,
}

pub(super) struct Link {
    pub(super) client: Client,
    /// It is taken only to be closed.
    session: Option<Session>,
    /// The frames since the last result. Unlike game time, they do not slow with `Engine.time_scale`.
    stale_frames: u32,
}

impl Opening {
    /// An empty endpoint stands for that of the environment, or else for the game's own process.
    pub(super) fn start(endpoint: String, open: v1::Open, pieces: Vec<Piece>) -> Self {
        let given = [Some(endpoint), std::env::var("DEFILADE_ENDPOINT").ok()];
        let endpoint = given.into_iter().flatten().find(|it| !it.is_empty());
        let work = move || open_session(endpoint.as_deref().unwrap_or(EMBEDDED), open, pieces);
        Self(Some(thread::spawn(work)))
    }

    pub(super) fn poll(&mut self) -> Option<Result<Opened, Error>> {
        let outcome = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(outcome.unwrap_or(Err(Error::Closed(v1::CloseReason::Fault))))
    }
}

impl Drop for Opening {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|thread| workers::detach(|| drop(thread.join())));
    }
}

/// One bad actor or collider does not stop the match: it is left out, and named in the log.
fn open_session(endpoint: &str, mut open: v1::Open, pieces: Vec<Piece>) -> Result<Opened, Error> {
    let client = Client::connect(endpoint)?;
    let (mut refused_actors, mut level_errors, mut sources) = (Vec::new(), Vec::new(), Vec::new());
    let unknown = |cause: Refusal| format!("{LEFT_OUT}: {}", cause.rule);
    for piece in pieces {
        match piece.upload(&client) {
            Ok(shape) => {
                open.level.get_or_insert_default().shapes.push(shape);
                sources.push(piece.source);
            }
            Err(Error::Refused(refusal)) => {
                level_errors.push((Some(piece.source), unknown(refusal)))
            }
            Err(error) => return Err(error),
        }
    }
    let session = loop {
        let refusal = match client.open(open.clone()) {
            Ok(session) => break session,
            Err(Error::Refused(refusal)) => refusal,
            Err(error) => return Err(error),
        };
        let shape =
            index_in("level.shapes", &refusal).filter(|_| refusal.code() != RefusalCode::Limit);
        if let Some(index) = index_in("actors", &refusal).filter(|it| *it < open.actors.len()) {
            refused_actors.push((open.actors.remove(index).id, refusal));
        } else if let Some((index, level)) =
            shape.filter(|it| *it < sources.len()).zip(open.level.as_mut())
        {
            level.shapes.remove(index);
            level_errors.push((Some(sources.remove(index)), unknown(refusal)));
        } else if refusal.field.starts_with("level")
            && open.traces() == v1::Traces::Engine
            && open.level.take().is_some()
        {
            level_errors.push((None, format!("bots have no paths: {refusal}")));
        } else {
            return Err(Error::Refused(refusal));
        }
    };
    let id = session.id().to_owned();
    let link = Link { client, session: Some(session), stale_frames: 0 };
    let nodes = link.client.get_session(&id)?.nodes;
    Ok(Opened { link, open, nodes, refused_actors, level_errors })
}

/// The item of a list that a refusal is about.
pub(super) fn index_in(list: &str, refusal: &Refusal) -> Option<usize> {
    refusal.field.strip_prefix(list)?.strip_prefix('[')?.split_once(']')?.0.parse().ok()
}

impl Link {
    pub(super) fn session(&self) -> &Session {
        self.session.as_ref().expect("it is open until it is dropped")
    }

    fn session_mut(&mut self) -> &mut Session {
        self.session.as_mut().expect("it is open until it is dropped")
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        self.stale_frames == 0
    }

    pub(super) fn is_away(&self) -> bool {
        let frames_per_s = f64::from(Engine::singleton().get_physics_ticks_per_second());
        f64::from(self.stale_frames) > AWAY_AFTER_S * frames_per_s
    }

    /// Waits for a sidecar for at most `wait`, and not at all while that is away.
    pub(super) fn tick(
        &mut self,
        tick: Tick,
        wait: Duration,
        answer: impl FnMut(&Probe) -> Answer,
    ) -> Result<Frame, Error> {
        let wait = if self.is_away() { Duration::ZERO } else { wait };
        let frame = self.session_mut().tick(tick, Some(wait), answer)?;
        self.stale_frames = if frame.is_stale { self.stale_frames + 1 } else { 0 };
        Ok(frame)
    }

    /// Keeps the link up while the game is paused. It gives the result of a tick that was under way.
    pub(super) fn poll(
        &mut self,
        answer: impl FnMut(&Probe) -> Answer,
    ) -> Result<Option<Frame>, Error> {
        self.session_mut().poll(answer)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // If this fails, the sidecar lets the session expire.
        self.session
            .take()
            .into_iter()
            .for_each(|session| workers::detach(|| drop(session.close())));
    }
}
