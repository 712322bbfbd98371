//! A second reader and writer of the envelope, written from `docs/formats.md`.

use defilade_session::hash;
use prost::Message;
use rmpv::Value;

const MAGIC: &[u8] = b"DFLDSNAP";

#[derive(Clone, Message)]
pub(super) struct Envelope {
    #[prost(uint32, tag = "1")]
    pub(super) format_version: u32,
    #[prost(uint32, tag = "2")]
    pub(super) rules_version: u32,
    #[prost(uint64, tag = "3")]
    pub(super) tick: u64,
    #[prost(string, repeated, tag = "4")]
    pub(super) mesh_hashes: Vec<String>,
    #[prost(string, tag = "5")]
    pub(super) session_id: String,
    #[prost(message, required, tag = "7")]
    pub(super) tuning: Part,
    #[prost(message, required, tag = "8")]
    pub(super) nodes: Part,
    #[prost(message, required, tag = "9")]
    pub(super) state: Part,
    #[prost(message, optional, tag = "10")]
    pub(super) own_keys: Option<Part>,
}

#[derive(Clone, Message)]
pub(super) struct Part {
    #[prost(uint64, tag = "1")]
    pub(super) length: u64,
    #[prost(bytes, tag = "2")]
    pub(super) compressed: Vec<u8>,
}

impl Envelope {
    pub(super) fn open(bytes: &[u8]) -> Self {
        Self::decode(&bytes[MAGIC.len()..bytes.len() - 8]).unwrap()
    }

    pub(super) fn seal(&self) -> Vec<u8> {
        let sealed = [MAGIC, &self.encode_to_vec()].concat();
        [&sealed[..], &hash(&sealed).to_le_bytes()].concat()
    }
}

impl Part {
    pub(super) fn of_bytes(plain: &[u8]) -> Self {
        Self { length: plain.len() as u64, compressed: lz4_flex::compress(plain) }
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Value)) {
        let mut plain = lz4_flex::decompress(&self.compressed, self.length as usize).unwrap();
        let mut value = rmpv::decode::read_value(&mut &plain[..]).unwrap();
        edit(&mut value);
        plain.clear();
        rmpv::encode::write_value(&mut plain, &value).unwrap();
        *self = Self::of_bytes(&plain);
    }
}

/// The value at a path such as `roster.members.0.id`.
pub(super) fn at<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(root, |value, step| match value {
        Value::Array(entries) => &mut entries[step.parse::<usize>().unwrap()],
        Value::Map(fields) => {
            let field = fields.iter_mut().find(|(name, _)| name.as_str() == Some(step));
            &mut field.unwrap_or_else(|| panic!("{path} has no `{step}`")).1
        }
        _ => panic!("{path} ends before `{step}`"),
    })
}
