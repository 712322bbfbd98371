//! Taking in a level file, chunk by chunk.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use bytes::Bytes;
use defilade_proto::v1::{LevelSummary, Refusal, RefusalCode};
use defilade_session::level_refusal;
use defilade_world::LevelError;
use tokio::task::JoinError;

use super::Levels;
use crate::store;

/// All uploads under way may together hold this many files of the largest size.
const LARGEST_UPLOADS_AT_ONCE: usize = 4;

/// A file on its way in.
pub(crate) struct Upload {
    levels: Arc<Levels>,
    file: Vec<u8>,
    /// Its share of `arriving_bytes`.
    held_bytes: usize,
}

impl Upload {
    pub(crate) fn new(levels: Arc<Levels>) -> Self {
        Self { levels, file: Vec::new(), held_bytes: 0 }
    }

    pub(crate) fn push(&mut self, chunk: &[u8]) -> Result<(), Refusal> {
        let limit = self.levels.limits.level.max_bytes;
        if self.file.len() + chunk.len() > limit {
            return Err(level_refusal(LevelError::TooManyBytes { limit }));
        }
        let room = limit.saturating_mul(LARGEST_UPLOADS_AT_ONCE);
        let reserve = |held: usize| Some(held + chunk.len()).filter(|&held| held <= room);
        let arriving = &self.levels.arriving_bytes;
        if arriving.fetch_update(Ordering::Relaxed, Ordering::Relaxed, reserve).is_err() {
            let rule = format!("the uploads under way may hold {room} bytes in all; try again");
            return Err(Refusal::new(RefusalCode::Limit, "level", "", rule));
        }
        self.file.extend_from_slice(chunk);
        self.held_bytes = self.file.len();
        Ok(())
    }

    /// Parses the file, and hands it to the store. The outer error is a panic.
    pub(crate) async fn store(mut self) -> Result<Result<LevelSummary, Refusal>, JoinError> {
        let file = Bytes::from(std::mem::take(&mut self.file));
        let whereabouts = self.levels.whereabouts_of_new(&file);
        let parsed = self.levels.parse(file, whereabouts).await?;
        if let Ok(level) = &parsed {
            // If it fails, the sessions that use the level try again with each checkpoint.
            store::within(self.levels.patience(), self.levels.secure(&level.hash)).await.ok();
        }
        Ok(parsed)
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.levels.arriving_bytes.fetch_sub(self.held_bytes, Ordering::Relaxed);
    }
}
