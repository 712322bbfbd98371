//! Decodes a request only after checking how much memory that will take.
//!
//! An empty element of a repeated field is two bytes on the wire and a whole struct in memory, so a
//! limit on the wire size alone lets a 4 MiB message ask for a gigabyte.

use prost::Message;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use crate::v1::{PlayRequest, Refusal, RefusalCode};

/// A field that can take up memory outside the struct that holds it.
struct Field {
    number: u32,
    /// What each occurrence adds to a vector. Zero unless the field is repeated.
    bytes: usize,
    content: Content,
}

enum Content {
    /// Its row in [`LAYOUTS`].
    Message(usize),
    Text,
    #[allow(dead_code, reason = "the generator emits it for a repeated number")]
    Numbers,
}

/// A row for each message that a `PlayRequest` can hold. The first is its own.
const LAYOUTS: &[&[Field]] = include!(concat!(env!("OUT_DIR"), "/layouts.rs"));

/// The most bytes of memory that one byte on the wire can turn into.
const WORST_GROWTH: usize = {
    let (mut worst, mut row) = (size_of::<u64>(), 0);
    while row < LAYOUTS.len() {
        let mut column = 0;
        while column < LAYOUTS[row].len() {
            let growth = LAYOUTS[row][column].bytes.div_ceil(2);
            worst = if growth > worst { growth } else { worst };
            column += 1;
        }
        row += 1;
    }
    worst
};

impl PlayRequest {
    /// Decodes a request, unless its elements and text would take more than `limit_bytes`.
    pub fn decode_bounded(wire: &[u8], limit_bytes: usize) -> Result<Self, Refusal> {
        let malformed = |rule| Refusal::new(RefusalCode::Invalid, "message", "", rule);
        // An ordinary tick is too short to exceed the limit even in the worst case, so it is not
        // scanned.
        if wire.len().saturating_mul(WORST_GROWTH) > limit_bytes {
            let bytes = decoded_bytes(wire)
                .ok_or_else(|| malformed("it is not a Protobuf message".to_owned()))?;
            if bytes > limit_bytes {
                let rule = format!(
                    "it would take {bytes} bytes once decoded, and the limit is {limit_bytes}"
                );
                return Err(Refusal::new(RefusalCode::Limit, "message", "", rule));
            }
        }
        Self::decode(wire).map_err(|error| malformed(error.to_string()))
    }
}

/// The heap memory that a decoded request takes, not counting spare capacity in its vectors.
/// Returns `None` if it is malformed.
fn decoded_bytes(wire: &[u8]) -> Option<usize> {
    let mut total = 0_usize;
    let mut unread = vec![(LAYOUTS[0], wire)];
    while let Some((layout, wire)) = unread.last_mut() {
        if wire.is_empty() {
            unread.pop();
            continue;
        }
        let (number, wire_type) = decode_key(wire).ok()?;
        let field = layout.iter().find(|field| field.number == number);
        total = total.saturating_add(field.map_or(0, |field| field.bytes));
        let (Some(field), WireType::LengthDelimited) = (field, wire_type) else {
            skip_field(wire_type, number, wire, DecodeContext::default()).ok()?;
            continue;
        };
        let length = usize::try_from(decode_varint(wire).ok()?).ok()?;
        let content = wire.split_off(..length)?;
        match field.content {
            Content::Message(row) => unread.push((LAYOUTS[row], content)),
            Content::Text => total = total.saturating_add(length),
            Content::Numbers => total = total.saturating_add(length.saturating_mul(field.bytes)),
        }
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::v1::{self, command, play_request};

    fn tick(tick: v1::Tick) -> Vec<u8> {
        PlayRequest { kind: Some(play_request::Kind::Tick(tick)) }.encode_to_vec()
    }

    #[test]
    fn the_scan_counts_elements_and_text_at_every_depth() {
        let weapons = Some(v1::Loadout { names: vec!["rifle".to_owned(), String::new()] });
        let spawn = v1::Spawn { id: "hero".to_owned(), weapons, ..Default::default() };
        let wire = tick(v1::Tick {
            dt: 0.1,
            inputs: vec![v1::Input::default(); 3],
            commands: vec![v1::Command { kind: Some(command::Kind::Spawn(spawn)) }],
            return_probes: true,
        });
        let structs =
            3 * size_of::<v1::Input>() + size_of::<v1::Command>() + 2 * size_of::<String>();
        assert_eq!(decoded_bytes(&wire), Some(structs + "hero".len() + "rifle".len()));
    }

    #[test]
    fn the_limit_is_exact() {
        let inputs = vec![v1::Input::default(); 1000];
        let wire = tick(v1::Tick { inputs, ..Default::default() });
        let bytes = 1000 * size_of::<v1::Input>();
        assert!(PlayRequest::decode_bounded(&wire, bytes).is_ok());
        let refusal = PlayRequest::decode_bounded(&wire, bytes - 1).unwrap_err();
        assert_eq!(refusal.code(), RefusalCode::Limit);
    }

    #[test]
    fn a_cut_message_is_refused_whether_or_not_it_is_scanned() {
        let inputs = vec![v1::Input { sequence: 300, ..Default::default() }; 4];
        let wire = tick(v1::Tick { inputs, ..Default::default() });
        for length in 1..wire.len() {
            for limit_bytes in [0, usize::MAX] {
                let refusal = PlayRequest::decode_bounded(&wire[..length], limit_bytes);
                assert_eq!(refusal.unwrap_err().code(), RefusalCode::Invalid);
            }
        }
    }
}
