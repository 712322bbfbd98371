//! Passes checkpoint writers to the store thread, and runs them there.

use std::sync::Mutex;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::writer::CheckpointWriter;
use crate::lock;

pub(crate) struct CheckpointWriters {
    sender: mpsc::UnboundedSender<CheckpointWriter>,
    receiver: Mutex<Option<mpsc::UnboundedReceiver<CheckpointWriter>>>,
    handed_over: CancellationToken,
}

impl CheckpointWriters {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self { sender, receiver: Mutex::new(Some(receiver)), handed_over: CancellationToken::new() }
    }

    pub(crate) fn start(&self, writer: CheckpointWriter) {
        // Sending fails only after a shutdown, when the writer is no longer needed.
        self.sender.send(writer).ok();
    }

    /// Runs the writers. Returns after a shutdown has begun and each writer has saved its session.
    pub(crate) async fn run(&self, stopping: &CancellationToken) {
        let _done = self.handed_over.drop_guard_ref();
        let Some(mut receiver) = lock(&self.receiver).take() else { return };
        let mut writers = JoinSet::new();
        loop {
            tokio::select! {
                biased;
                Some(_) = writers.join_next() => {}
                Some(writer) = receiver.recv() => drop(writers.spawn(writer.run())),
                () = stopping.cancelled() => break,
            }
        }
        while writers.join_next().await.is_some() {}
    }

    /// Waits until [`Self::run`] has returned.
    pub(crate) async fn handed_over(&self) {
        self.handed_over.cancelled().await;
    }
}
