//! The inputs that a fuzzer starts from, made of recordings and level files.

use std::path::Path;
use std::{fs, iter};

use anyhow::Context;
use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::{Open, PlayRequest};
use defilade_session::RULES_VERSION;
use defilade_session::recording::Recording;
use prost::Message;

use crate::{recording, snapshot, stream};

/// A longer stream would slow the fuzzer more than it helps.
const MOST_TICKS: usize = 60;

/// The seeds in a file, each with the name of its target. Other kinds of file have none.
pub fn of_file(path: &Path) -> anyhow::Result<Vec<(&'static str, Vec<u8>)>> {
    let read = || fs::read(path).with_context(|| path.display().to_string());
    Ok(match path.extension().and_then(|extension| extension.to_str()) {
        Some("obj" | "gltf" | "glb") => vec![("level", read()?)],
        Some("tuning") => vec![("tuning", read()?)],
        Some("rec") => of_recording(&read()?)?,
        _ => Vec::new(),
    })
}

fn of_recording(file: &[u8]) -> anyhow::Result<Vec<(&'static str, Vec<u8>)>> {
    let mut recording = Recording::read(file)?;
    // One that was made under other rules does not replay, so it would give a fuzzer no depth.
    if recording.rules_version() != RULES_VERSION {
        return Ok(Vec::new());
    }
    let mut session = recording.start().map_err(anyhow::Error::msg)?;
    let from_snapshot = || Open { snapshot: recording.snapshot().to_vec(), ..Open::default() };
    let open = recording.opening().cloned().unwrap_or_else(from_snapshot);
    let mut seeds = vec![("recording", file.to_vec()), ("recording", recording::seed(file))];
    seeds.extend(open.tuning.clone().map(|tuning| ("tuning", tuning.text.into_bytes())));
    let mut requests = vec![Request::Open(open)];
    for tick in iter::from_fn(|| recording.next_tick().transpose()).take(MOST_TICKS) {
        let tick = tick?;
        tick.replay(&mut session, |_, _| {})?;
        requests.push(Request::Tick(tick.tick));
        requests.extend(tick.answers.into_iter().map(Request::Answers));
    }
    let encode = |request| PlayRequest { kind: Some(request) }.encode_to_vec();
    seeds.push(("stream", stream::join(&requests.into_iter().map(encode).collect::<Vec<_>>())));
    let snapshot = session.snapshot().context("the recording ends within a tick")?;
    seeds.push(("snapshot", snapshot::seed(&snapshot.encode())?));
    Ok(seeds)
}
