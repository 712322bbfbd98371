//! Receives a level file in chunks.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use defilade_proto::v1::{LevelSummary, Refusal, RefusalCode};
use defilade_session::level_refusal;
use defilade_world::LevelError;
use tokio::task::JoinError;

use super::{Levels, NewFile, Reservation, SaveState, over_budget};
use crate::store;

/// All uploads under way may together hold this many files of the largest size.
const FULL_SIZE_UPLOADS_AT_ONCE: usize = 4;

/// An unfinished upload.
pub(crate) struct Upload {
    levels: Arc<Levels>,
    file: Vec<u8>,
    /// Its share of `arriving_bytes`.
    held_bytes: usize,
    reservation: Reservation,
}

impl Upload {
    pub(crate) fn new(levels: Arc<Levels>) -> Self {
        let reservation = Reservation::new(levels.clone());
        Self { levels, file: Vec::new(), held_bytes: 0, reservation }
    }

    pub(crate) fn push(&mut self, chunk: &[u8]) -> Result<(), Refusal> {
        let limit = self.levels.limits.level.max_bytes;
        if self.file.len() + chunk.len() > limit {
            return Err(level_refusal(LevelError::TooManyBytes { limit }));
        }
        self.reservation.resize(self.file.len() + chunk.len()).map_err(over_budget)?;
        let room = limit.saturating_mul(FULL_SIZE_UPLOADS_AT_ONCE);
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
        let file = NewFile {
            bytes: mem::take(&mut self.file).into_boxed_slice().into(),
            reservation: mem::replace(&mut self.reservation, Reservation::new(self.levels.clone())),
            save_state: SaveState::NotYet,
        };
        let parsed = self.levels.parse(file).await?;
        if let Ok((_, level)) = &parsed {
            // If it fails, the sessions that use the level try again with each checkpoint.
            let saved =
                store::with_timeout(self.levels.transfer_timeout(), self.levels.save(&level.hash))
                    .await;
            if let Err(error) = saved {
                tracing::warn!(hash = level.hash, %error, "the level is in memory, but not in the store");
            }
        }
        Ok(parsed.map(|(_, summary)| summary))
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.levels.arriving_bytes.fetch_sub(self.held_bytes, Ordering::Relaxed);
    }
}
