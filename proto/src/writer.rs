//! Encoding a tick's result in one pass.
//!
//! prost computes a nested message's length again for each enclosing message, and writes keys a
//! byte at a time, which would take a tenth of a tick. Here the keys are constants, and each length
//! is filled in after its content has been written.

use prost::encoding::{WireType, encode_varint, encoded_len_varint};

use crate::v1::play_response::Kind;

/// The number of `PlayResponse.result`.
const RESULT_FIELD: u32 = 2;

impl Kind {
    /// Appends the same bytes as [`Self::encode`] does, and faster.
    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Result(result) => messages::<RESULT_FIELD>([result], out),
            other => other.encode(out),
        }
    }
}

trait Fields {
    fn write(&self, out: &mut Vec<u8>);
}

include!(concat!(env!("OUT_DIR"), "/writers.rs"));

/// Writes a field's key and the first bytes of its value together.
#[inline(always)]
fn begin<const FIELD: u32, const N: usize>(kind: WireType, value: [u8; N], out: &mut Vec<u8>) {
    const { assert!(FIELD < 1 << 11 && N <= 8, "they must fit in ten bytes") };
    let (key, mut all) = (FIELD << 3 | kind as u32, [0; 10]);
    let key_bytes = if key < 0x80 { 1 } else { 2 };
    all[..2].copy_from_slice(&[key as u8 | (key_bytes as u8 - 1) << 7, (key >> 7) as u8]);
    all[key_bytes..key_bytes + N].copy_from_slice(&value);
    out.extend_from_slice(&all[..key_bytes + N]);
}

#[inline(always)]
fn double<const FIELD: u32>(value: &f64, out: &mut Vec<u8>) {
    if *value != 0.0 {
        begin::<FIELD, 8>(WireType::SixtyFourBit, value.to_le_bytes(), out);
    }
}

#[inline(always)]
fn whole<const FIELD: u32>(value: &(impl Into<i128> + Copy), out: &mut Vec<u8>) {
    match (*value).into() as u64 {
        0 => {}
        small @ ..0x80 => begin::<FIELD, 1>(WireType::Varint, [small as u8], out),
        large => {
            begin::<FIELD, 0>(WireType::Varint, [], out);
            encode_varint(large, out);
        }
    }
}

#[inline(always)]
fn wholes<const FIELD: u32>(values: &[u32], out: &mut Vec<u8>) {
    if !values.is_empty() {
        delimited::<FIELD>(out, |out| {
            values.iter().for_each(|it| encode_varint((*it).into(), out))
        });
    }
}

#[inline(always)]
fn bytes<const FIELD: u32>(value: &impl AsRef<[u8]>, out: &mut Vec<u8>) {
    if !value.as_ref().is_empty() {
        delimited::<FIELD>(out, |out| out.extend_from_slice(value.as_ref()));
    }
}

#[inline(always)]
fn messages<'a, const FIELD: u32>(
    values: impl IntoIterator<Item = &'a (impl Fields + 'a)>,
    out: &mut Vec<u8>,
) {
    for value in values {
        delimited::<FIELD>(out, |out| value.write(out));
    }
}

#[inline(always)]
fn delimited<const FIELD: u32>(out: &mut Vec<u8>, content: impl FnOnce(&mut Vec<u8>)) {
    begin::<FIELD, 1>(WireType::LengthDelimited, [0], out);
    let start = out.len();
    content(out);
    match out.len() - start {
        short @ ..0x80 => out[start - 1] = short as u8,
        long => make_room_for_length(long, start, out),
    }
}

fn make_room_for_length(length: usize, start: usize, out: &mut Vec<u8>) {
    let more = encoded_len_varint(length as u64) - 1;
    out.resize(start + length + more, 0);
    out.copy_within(start..start + length, start + more);
    encode_varint(length as u64, &mut &mut out[start - 1..]);
}
