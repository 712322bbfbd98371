//! Follows the file of `--tuning` as it is edited.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use defilade_gameplay::tuning::Tuning;

use crate::lock;
use crate::service::Service;

/// The content is polled. That also sees a rename, and a ConfigMap's swap of links.
const PERIOD: Duration = Duration::from_millis(200);

pub(crate) struct TuningFile {
    pub(crate) path: PathBuf,
    fault: Mutex<Option<String>>,
}

impl TuningFile {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, fault: Mutex::default() }
    }

    /// Why the file is not in force, if it is not.
    pub(crate) fn fault(&self) -> Option<String> {
        lock(&self.fault).clone()
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.path)
            .map_err(|error| format!("cannot read {}: {error}", self.path.display()))
    }

    fn take_up(&self, content: Result<Vec<u8>, String>, service: &Service) {
        let in_file =
            |error: defilade_document::Error| error.in_file(self.path.display()).to_string();
        let fault = content.and_then(|bytes| apply(&bytes, service).map_err(in_file)).err();
        if let Some(fault) = &fault {
            tracing::error!(%fault, "the tuning file is broken, so the last sound one stays in force");
        }
        service.metrics.tuning_broken.set(fault.is_some().into());
        *lock(&self.fault) = fault;
    }
}

fn apply(bytes: &[u8], service: &Service) -> Result<(), defilade_document::Error> {
    let tuning = Tuning::from_text(&defilade_document::decode_text(bytes)?)?;
    if tuning != *service.sessions.tuning() {
        service.sessions.retune_all(Arc::new(tuning));
        service.metrics.tuning_reloads.inc();
        tracing::info!("the tuning file is taken up");
    }
    Ok(())
}

/// Runs for as long as it is polled.
pub(crate) async fn follow(service: Arc<Service>) {
    let (mut taken, mut previous) = (None, None);
    while service.tuning_file.is_some() {
        tokio::time::sleep(PERIOD).await;
        let service = service.clone();
        let look = move || {
            let Some(file) = &service.tuning_file else { return (taken, previous) };
            let content = Some(file.read());
            // An editor empties a file before it writes it, so a content has to be seen twice.
            let is_news = content == previous && content != taken;
            if let Some(content) = content.clone().filter(|_| is_news) {
                file.take_up(content, &service);
            }
            (if is_news { previous } else { taken }, content)
        };
        (taken, previous) = tokio::task::spawn_blocking(look).await.unwrap_or_default();
    }
}
