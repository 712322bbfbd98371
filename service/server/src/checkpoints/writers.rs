//! The way to the thread on which the keepers run.

use std::sync::Mutex;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::writer::Keeper;
use crate::lock;

pub(crate) struct Keepers {
    sender: mpsc::UnboundedSender<Keeper>,
    receiver: Mutex<Option<mpsc::UnboundedReceiver<Keeper>>>,
    handed_over: CancellationToken,
}

impl Keepers {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self { sender, receiver: Mutex::new(Some(receiver)), handed_over: CancellationToken::new() }
    }

    pub(crate) fn start(&self, keeper: Keeper) {
        // After a shutdown nobody is left to take it.
        self.sender.send(keeper).ok();
    }

    /// Runs the keepers until each has handed its session over in a shutdown.
    pub(crate) async fn run(&self, stopping: &CancellationToken) {
        let _done = self.handed_over.drop_guard_ref();
        let Some(mut receiver) = lock(&self.receiver).take() else { return };
        let mut keepers = JoinSet::new();
        loop {
            tokio::select! {
                biased;
                Some(_) = keepers.join_next() => {}
                Some(keeper) = receiver.recv() => drop(keepers.spawn(keeper.run())),
                () = stopping.cancelled() => break,
            }
        }
        while keepers.join_next().await.is_some() {}
    }

    /// Resolves when [`Self::run`] has.
    pub(crate) async fn handed_over(&self) {
        self.handed_over.cancelled().await;
    }
}
