//! The reader of recordings.

use defilade_session::recording::{Recording, is_recording};

/// The magic, format version 1, and the length of a file that is not finished.
const HEADER: &[u8] = b"\x89DFLDREC\r\n\x1a\n\x01\0\0\0\0\0\0\0\0\0\0\0";
const CHECKSUM_BYTES: usize = 4;
/// The rest are only read, since play is slow and the stream has a target of its own.
const TICKS_PLAYED: usize = 3;

/// The input is a whole file, or else the entries of one, which get their checksums here.
pub fn run(input: &[u8]) -> bool {
    let file = if is_recording(input) { input.to_vec() } else { framed(input) };
    let Ok(mut recording) = Recording::read(&file[..]) else { return false };
    let Ok(mut session) = recording.start() else { return false };
    recording.opening();
    for count in 0.. {
        let Ok(tick) = recording.next_tick() else { return false };
        let Some(tick) = tick else { break };
        if count < TICKS_PLAYED {
            tick.replay(&mut session, |_, _| {}).ok();
        }
    }
    true
}

fn framed(entries: &[u8]) -> Vec<u8> {
    let length = (entries.len() as u32).to_le_bytes();
    let checked = |piece: &[u8]| [piece, &crc32fast::hash(piece).to_le_bytes()].concat();
    [HEADER, &length, entries].map(checked).concat()
}

/// The entries of a sound file.
pub(crate) fn seed(file: &[u8]) -> Vec<u8> {
    let (mut entries, mut rest) = (Vec::new(), &file[HEADER.len() + CHECKSUM_BYTES..]);
    while let Some((length, after)) = rest.split_first_chunk() {
        let (record, after) =
            after[CHECKSUM_BYTES..].split_at(u32::from_le_bytes(*length) as usize);
        entries.extend(record);
        rest = &after[CHECKSUM_BYTES..];
    }
    entries
}
