//! The stand-in engine as the host of a session on a service.

mod transcript;

use defilade_sdk::v1::{Open, Tick, TickResult, Traces};
use defilade_sdk::{Client, Error, Session};
use defilade_session::recording::Log;
use defilade_session::{Environment, Limits};

use crate::engine::Engine;
use crate::meshes::MeshFiles;

/// A session, with an [`Engine`] that does whatever the session's modes leave to the game.
pub struct Host {
    session: Session,
    engine: Engine,
    /// What has gone over the wire, if that is being recorded.
    log: Option<Log>,
}

impl Host {
    /// Opens a session. With engine traces, the level stays here.
    pub async fn open(client: &Client, open: Open, meshes: &MeshFiles) -> Result<Self, Error> {
        let engine = engine_for(&open, meshes)?;
        if open.traces() != Traces::Engine {
            meshes.upload(client).await?;
        }
        let session = client.open(Engine::open_for_service(open.clone())).await?;
        Self::start(session, engine, &open)
    }

    /// Goes on with a session that was restored or taken over. `open` is what first started it, and
    /// its shapes and actors must not have changed since.
    pub fn attach(session: Session, open: &Open, meshes: &MeshFiles) -> Result<Self, Error> {
        Self::start(session, engine_for(open, meshes)?, open)
    }

    fn start(session: Session, mut engine: Engine, open: &Open) -> Result<Self, Error> {
        engine.start(open, &session.opened().actors).map_err(Error::Refused)?;
        Ok(Self { session, engine, log: None })
    }

    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The engine.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Plays a tick. In the result, a body that the engine moves is where its move has left it.
    pub async fn tick(&mut self, tick: Tick) -> Result<TickResult, Error> {
        self.tick_observed(tick, |_, _| {}).await
    }

    /// As [`Self::tick`]. `observe` sees the tick as it is sent, and the engine that answers it.
    pub async fn tick_observed(
        &mut self,
        mut tick: Tick,
        observe: impl FnOnce(&Tick, &Engine),
    ) -> Result<TickResult, Error> {
        let pending = self.engine.begin_tick(&mut tick).map_err(Error::Refused)?;
        observe(&tick, &self.engine);
        let mut result = self.send(tick).await?;
        self.engine.end_tick(pending, &mut result).map_err(Error::Refused)?;
        Ok(result)
    }

    /// Plays a tick just as it is given, and answers its probes. The engine moves nothing.
    pub(crate) async fn send(&mut self, tick: Tick) -> Result<TickResult, Error> {
        let engine = &self.engine;
        match &mut self.log {
            Some(log) => transcript::play(&mut self.session, tick, engine, log).await,
            None => self.session.tick_with(tick, |probe| engine.answer(probe)).await,
        }
    }

    /// From now on, writes down what goes over the wire.
    pub(crate) fn start_log(&mut self) {
        self.log = Some(Log::default());
    }

    /// What has been written down since the last call.
    pub(crate) fn take_log(&mut self) -> Log {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Ends the session.
    pub async fn close(self) -> Result<(), Error> {
        self.session.close().await.map(drop)
    }
}

/// It takes any number of shapes, since only the service knows its own limit.
fn engine_for(open: &Open, meshes: &MeshFiles) -> Result<Engine, Error> {
    let limits = Limits { max_shapes: usize::MAX, ..Limits::default() };
    Engine::new(open, &Environment { limits, ..meshes.environment() }).map_err(Error::Refused)
}
