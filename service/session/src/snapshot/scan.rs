//! A first pass over a part, before it is deserialized. It allocates almost nothing. It limits what
//! deserializing can cost, and checks the bounds that apply to all numbers and texts.

use std::fmt;

use defilade_gameplay::saved::LARGEST;
use defilade_proto::v1::{Refusal, RefusalCode};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Limits;

/// The longest text that the rules keep, ids aside.
const MOST_TEXT_BYTES: usize = 256;

/// The limit on nesting. It is more than twice what any real state has.
const MOST_DEPTH: usize = 32;

/// A value takes at least about this many bytes with its name, and tens of bytes once it is
/// deserialized. So the number of values is limited too.
const BYTES_PER_VALUE: usize = 8;

/// What a part may hold.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The size after decompression.
    pub(super) bytes: usize,
    pub(super) text_bytes: usize,
    /// The largest magnitude of a finite number.
    pub(super) magnitude: f64,
}

impl Bounds {
    /// For a tuning, whose settings have ranges of their own.
    pub(super) fn loose(bytes: usize) -> Self {
        Self { bytes, text_bytes: bytes, magnitude: f64::MAX }
    }

    pub(super) fn strict(bytes: usize, limits: &Limits) -> Self {
        // The id of a level's node joins the id of its shape and the name of its empty with a
        // slash.
        let id_bytes = limits.max_id_bytes.saturating_mul(2).saturating_add(1);
        Self { bytes, text_bytes: id_bytes.max(MOST_TEXT_BYTES), magnitude: LARGEST }
    }
}

pub(super) fn check(plain: &[u8], bounds: Bounds) -> Result<(), Refusal> {
    let (scan, outcome) = Scan::over(plain, bounds);
    outcome.map_err(|error| Refusal::new(scan.code, format_path(&scan.path), "", error.to_string()))
}

/// The path to the value at which deserializing failed, after it had read `read` bytes. That is the
/// outermost value that ends there, or else the one in progress.
///
/// The path is found by scanning again, because a deserializer that tracked it would duplicate the
/// generated code of every type.
pub(super) fn path_at(plain: &[u8], read: usize, bounds: Bounds) -> String {
    let [before, after] =
        [read.saturating_sub(1), read].map(|end| Scan::over(&plain[..end], bounds).0.path);
    let shared = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
    format_path(&before[..before.len().min(shared + 1)])
}

fn format_path(path: &[Step]) -> String {
    path.iter().map(Step::to_string).collect::<String>().trim_start_matches('.').to_owned()
}

struct Scan<'de> {
    bounds: Bounds,
    values: usize,
    /// The path to the current value. After a failure it points at the faulty one.
    path: Vec<Step<'de>>,
    code: RefusalCode,
}

/// One step of a path, into a map or a list.
#[derive(PartialEq)]
enum Step<'de> {
    Name(&'de str),
    Index(u64),
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(formatter, ".{name:.64}"),
            Self::Index(index) => write!(formatter, "[{index}]"),
        }
    }
}

impl<'de> Deserialize<'de> for Step<'de> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Key;

        impl<'de> Visitor<'de> for Key {
            type Value = Step<'de>;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a name or a number as a key")
            }

            fn visit_borrowed_str<E>(self, name: &'de str) -> Result<Step<'de>, E> {
                Ok(Step::Name(name))
            }

            fn visit_u64<E>(self, index: u64) -> Result<Step<'de>, E> {
                Ok(Step::Index(index))
            }
        }

        source.deserialize_any(Key)
    }
}

impl<'de> Scan<'de> {
    fn over(plain: &'de [u8], bounds: Bounds) -> (Self, Result<(), rmp_serde::decode::Error>) {
        let mut scan = Self { bounds, values: 0, path: Vec::new(), code: RefusalCode::Invalid };
        let outcome = scan.deserialize(&mut rmp_serde::Deserializer::from_read_ref(plain));
        (scan, outcome)
    }

    fn limit<E: Error>(&mut self, count: usize, most: usize, what: &str) -> Result<(), E> {
        if count <= most {
            return Ok(());
        }
        self.code = RefusalCode::Limit;
        Err(E::custom(format_args!("it has more than {most} {what}")))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Scan<'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        self.values += 1;
        self.limit(self.values, self.bounds.bytes / BYTES_PER_VALUE, "values")?;
        self.limit(self.path.len(), MOST_DEPTH, "levels")?;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Scan<'de> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a plain value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.limit(text.len(), self.bounds.text_bytes, "bytes")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        // A named field may use infinity for "never" or "unlimited". A list entry, such as a
        // coordinate, may not.
        let is_field = matches!(self.path.last(), Some(Step::Name(_)));
        if number.abs() <= self.bounds.magnitude || is_field && number.is_infinite() {
            return Ok(());
        }
        Err(E::custom(format_args!("{number:e} is out of range")))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for index in 0.. {
            self.path.push(Step::Index(index));
            let entry = list.next_element_seed(&mut *self)?;
            self.path.pop();
            if entry.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key()? {
            self.path.push(key);
            map.next_value_seed(&mut *self)?;
            self.path.pop();
        }
        Ok(())
    }
}
