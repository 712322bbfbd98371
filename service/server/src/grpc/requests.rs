//! Cuts the body of a Play stream into its requests.
//!
//! tonic's reader has one size limit for all messages of a stream, and keeps a buffer as large as
//! the largest of them. This reader allows a large message only if it opens a session, since that
//! one may hold a snapshot.

use std::sync::Arc;

use axum::body::{Body, BodyDataStream};
use bytes::{Buf, Bytes};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tonic::{Code, Status};

use super::refuse;
use crate::limits::{may_hold_snapshot, snapshot_bytes};
use crate::service::Service;

/// A flag for compression, and the message's length.
const HEADER_BYTES: usize = 5;

/// Makes the requests that are over the usual limit wait for each other, so that together they
/// take no more memory than the largest may.
#[derive(Clone)]
pub(super) struct LargeRequests(Arc<Semaphore>);

impl LargeRequests {
    pub(super) fn new(service: &Service) -> Self {
        let kib = service.limits.max_opening_bytes().div_ceil(1024);
        Self(Arc::new(Semaphore::new(kib.min(Semaphore::MAX_PERMITS))))
    }

    async fn acquire(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        let kib = u32::try_from(bytes.div_ceil(1024)).ok()?;
        self.0.clone().acquire_many_owned(kib).await.ok()
    }
}

/// The stream of encoded requests. It ends after an error.
pub(super) fn read(
    body: Body,
    service: Arc<Service>,
    large: LargeRequests,
) -> impl Stream<Item = Result<Bytes, Status>> + Unpin {
    let chunks = body.into_data_stream();
    let reader = Reader { chunks, unread: Bytes::new(), service, large, permit: None };
    Box::pin(stream::try_unfold(reader, |mut reader| async move {
        match reader.next().await {
            Ok(request) => Ok(request.map(|request| (request, reader))),
            // To the session, a cancelled stream is a lost link like one that has ended.
            Err(status) if status.code() == Code::Cancelled => Ok(None),
            Err(status) => Err(status),
        }
    }))
}

struct Reader {
    chunks: BodyDataStream,
    /// The rest of the latest chunk.
    unread: Bytes,
    service: Arc<Service>,
    large: LargeRequests,
    /// Held from the start of a large request until it has been answered.
    permit: Option<OwnedSemaphorePermit>,
}

impl Reader {
    async fn next(&mut self) -> Result<Option<Bytes>, Status> {
        self.permit = None;
        if !self.fill().await? {
            return Ok(None);
        }
        let mut header = self.take(HEADER_BYTES).await?;
        if header.get_u8() != 0 {
            return Err(Status::internal("the service takes no compressed messages"));
        }
        let length = header.get_u32() as usize;
        if length <= self.service.limits.max_message_bytes {
            return self.take(length).await.map(Some);
        }
        // The future is boxed so that its size does not add to the state of every stream.
        Box::pin(self.take_large(length)).await.map(Some)
    }

    async fn take_large(&mut self, length: usize) -> Result<Bytes, Status> {
        let limits = self.service.limits;
        let is_allowed = length <= limits.max_opening_bytes()
            && self.fill().await?
            && may_hold_snapshot(&self.unread);
        if !is_allowed {
            return Err(refuse(&self.service, limits.oversized_play_request()));
        }
        self.permit = self.large.acquire(length).await;
        // Other large requests may be waiting for this memory, so a slow sender must not hold it
        // for long.
        let Ok(request) = timeout(limits.upload_timeout, self.take(length)).await else {
            return Err(refuse(&self.service, limits.slow_snapshot()));
        };
        let request = request?;
        if length - snapshot_bytes(&request) > limits.max_message_bytes {
            return Err(refuse(&self.service, limits.oversized_play_request()));
        }
        Ok(request)
    }

    /// The next `count` bytes. They are copied only if they span chunks.
    async fn take(&mut self, count: usize) -> Result<Bytes, Status> {
        if count == 0 || self.fill().await? && self.unread.len() >= count {
            return Ok(self.unread.split_to(count));
        }
        let mut bytes = Vec::with_capacity(count);
        while bytes.len() < count {
            if !self.fill().await? {
                return Err(Status::internal("the stream ends inside a message"));
            }
            let length = self.unread.len().min(count - bytes.len());
            bytes.extend_from_slice(&self.unread.split_to(length));
        }
        Ok(bytes.into())
    }

    /// Waits until there are unread bytes. Returns false at the end of the body.
    async fn fill(&mut self) -> Result<bool, Status> {
        while self.unread.is_empty() {
            let Some(chunk) = self.chunks.next().await else { return Ok(false) };
            self.unread = chunk.map_err(|error| Status::from_error(error.into_inner()))?;
        }
        Ok(true)
    }
}
