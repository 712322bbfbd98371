//! A spectator's end of a session.

use tonic::Streaming;

use crate::v1::WatchResponse;
/// What a [`Watcher`] is told.
pub use crate::v1::watch_response::Kind as Watched;
use crate::{Error, Names};

/// Follows a session: a baseline, then updates. One that reads too slowly gets a gap and a new
/// baseline.
#[derive(Debug)]
pub struct Watcher {
    messages: Streaming<WatchResponse>,
    names: Names,
    closed: bool,
}

impl Watcher {
    pub(crate) fn new(messages: Streaming<WatchResponse>) -> Self {
        Self { messages, names: Names::default(), closed: false }
    }

    /// Waits for the next message. `None` follows [`Watched::Closed`]. Dropping the future loses
    /// nothing.
    pub async fn next(&mut self) -> Result<Option<Watched>, Error> {
        while !self.closed {
            let message = self.messages.message().await.map_err(|status| Error::lost(&status))?;
            // A newer service may send kinds that this client does not know.
            let Some(watched) = message.ok_or_else(Error::ended)?.kind else { continue };
            match &watched {
                Watched::Baseline(view) => self.names.learn(&view.names),
                Watched::Update(update) => self.names.learn(&update.names),
                Watched::Gap(_) => {}
                Watched::Closed(_) => self.closed = true,
            }
            return Ok(Some(watched));
        }
        Ok(None)
    }

    /// The name tables, as of the latest message.
    pub fn names(&self) -> &Names {
        &self.names
    }
}
