//! The reader of snapshots. A fuzzer cannot guess a checksum, so the target adds that.

use defilade_proto::v1::Open;
use defilade_session::{Session, hash};
use prost::Message;

use crate::play;

const MAGIC: &[u8] = b"DFLDSNAP";

/// The fields of a snapshot's envelope that make up the state.
#[derive(Message)]
struct Envelope {
    #[prost(uint32, tag = "1")]
    format_version: u32,
    #[prost(uint64, tag = "3")]
    tick: u64,
    #[prost(string, repeated, tag = "4")]
    mesh_hashes: Vec<String>,
    #[prost(message, required, tag = "7")]
    tuning: Part,
    #[prost(message, required, tag = "8")]
    nodes: Part,
    #[prost(message, required, tag = "9")]
    state: Part,
    #[prost(message, required, tag = "10")]
    own_keys: Part,
}

#[derive(Message)]
struct Part {
    #[prost(uint64, tag = "1")]
    length: u64,
    #[prost(bytes, tag = "2")]
    content: Vec<u8>,
}

/// The input is an envelope. A part whose length is 0 is compressed first, so that the fuzzer can
/// work on its plain values.
pub fn run(input: &[u8]) -> bool {
    let mut snapshot = [MAGIC, input].concat();
    if let Ok(mut envelope) = Envelope::decode(input) {
        for part in envelope.parts().into_iter().filter(|part| part.length == 0) {
            let content = lz4_flex::compress(&part.content);
            *part = Part { length: part.content.len() as u64, content };
        }
        // A field that comes twice takes its later value, but a list would be doubled.
        envelope.mesh_hashes.clear();
        snapshot.extend(envelope.encode_to_vec());
    }
    snapshot.extend(hash(&snapshot).to_le_bytes());
    let open = Open { session_id: "fuzz".into(), snapshot, ..Open::default() };
    let environment = play::environment();
    let Ok((session, _)) = Session::open(open, &environment) else { return false };
    play::exercise(session, &environment);
    true
}

pub(crate) fn seed(snapshot: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut envelope = Envelope::decode(&snapshot[MAGIC.len()..snapshot.len() - size_of::<u64>()])?;
    for part in envelope.parts() {
        let content = lz4_flex::decompress(&part.content, part.length as usize)?;
        *part = Part { length: 0, content };
    }
    Ok(envelope.encode_to_vec())
}

impl Envelope {
    fn parts(&mut self) -> [&mut Part; 4] {
        [&mut self.tuning, &mut self.nodes, &mut self.state, &mut self.own_keys]
    }
}
