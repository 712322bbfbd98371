//! A compact encoding of a trail's samples, which are the largest part of a snapshot.
//!
//! A sample is a row of 64-bit words. Each word is XORed with the same word of the previous row,
//! and stored as a length byte followed by that many low bytes. An unchanged word therefore takes
//! one byte. The times are stored separately, because all trails have the same ones and the
//! compressor can then share them.

use std::collections::VecDeque;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Sample;
use crate::hitbox::{HitBox, Zone};
use crate::saved::LARGEST;
use crate::space::DVec3;

/// More than any trail reaches.
const MOST_SAMPLES: usize = 4096;

const ZONES: [Zone; 3] = [Zone::Head, Zone::Body, Zone::Legs];

#[derive(Serialize, Deserialize)]
struct Packed {
    #[serde(with = "serde_bytes")]
    times: Vec<u8>,
    /// The feet, the radius, the height, the number of hit boxes, and then eight words for each.
    #[serde(with = "serde_bytes")]
    shapes: Vec<u8>,
}

pub(super) fn serialize<S: Serializer>(
    samples: &VecDeque<Sample>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (mut times, mut shapes) = (Writer::default(), Writer::default());
    for Sample { time_s, feet, radius_m, height_m, boxes } in samples {
        times.numbers([*time_s]);
        times.rows.end_row();
        shapes.numbers([feet.x, feet.y, feet.z, *radius_m, *height_m]);
        let boxes = boxes.as_deref().unwrap_or_default();
        shapes.word(boxes.len() as u64);
        for HitBox { start, end, radius_m, zone } in boxes {
            shapes.numbers([start.x, start.y, start.z, end.x, end.y, end.z, *radius_m]);
            shapes.word(ZONES.iter().take_while(|known| *known != zone).count() as u64);
        }
        shapes.rows.end_row();
    }
    Packed { times: times.bytes, shapes: shapes.bytes }.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<VecDeque<Sample>, D::Error> {
    let packed = Packed::deserialize(deserializer)?;
    unpack(&packed).ok_or_else(|| Error::custom("they are damaged, out of order or out of range"))
}

fn unpack(packed: &Packed) -> Option<VecDeque<Sample>> {
    let [mut times, mut shapes] =
        [&packed.times, &packed.shapes].map(|bytes| Reader { bytes, rows: Rows::default() });
    let mut samples = VecDeque::<Sample>::new();
    while !times.bytes.is_empty() && samples.len() < MOST_SAMPLES {
        let time_s = times.number()?;
        let (feet, radius_m, height_m) = (shapes.point()?, shapes.size()?, shapes.size()?);
        let count = shapes.word().filter(|count| *count <= HitBox::MOST as u64)?;
        let boxes = (0..count).map(|_| shapes.hit_box()).collect::<Option<Vec<_>>>()?;
        let boxes = (count > 0).then(|| boxes.into());
        samples.push_back(Sample { time_s, feet, radius_m, height_m, boxes });
        times.rows.end_row();
        shapes.rows.end_row();
    }
    let is_whole = times.bytes.is_empty() && shapes.bytes.is_empty() && !samples.is_empty();
    (is_whole && samples.iter().is_sorted_by_key(|sample| sample.time_s)).then_some(samples)
}

/// The latest word of each column.
#[derive(Default)]
struct Rows {
    words: Vec<u64>,
    column: usize,
}

impl Rows {
    /// Moves to the next column, and returns its word from the previous row.
    fn above(&mut self) -> &mut u64 {
        if self.column == self.words.len() {
            self.words.push(0);
        }
        self.column += 1;
        &mut self.words[self.column - 1]
    }

    fn end_row(&mut self) {
        self.column = 0;
    }
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    rows: Rows,
}

impl Writer {
    fn word(&mut self, word: u64) {
        let change = std::mem::replace(self.rows.above(), word) ^ word;
        let unused = change.leading_zeros() as usize / 8;
        self.bytes.push(8 - unused as u8);
        self.bytes.extend_from_slice(&change.to_le_bytes());
        self.bytes.truncate(self.bytes.len() - unused);
    }

    fn numbers<const COUNT: usize>(&mut self, numbers: [f64; COUNT]) {
        numbers.into_iter().for_each(|number| self.word(number.to_bits()));
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    rows: Rows,
}

impl Reader<'_> {
    fn word(&mut self) -> Option<u64> {
        let length = usize::from(*self.bytes.split_off_first()?);
        let mut change = [0; 8];
        change.get_mut(..length)?.copy_from_slice(self.bytes.split_off(..length)?);
        let word = self.rows.above();
        *word ^= u64::from_le_bytes(change);
        Some(*word)
    }

    fn number(&mut self) -> Option<f64> {
        Some(f64::from_bits(self.word()?)).filter(|number| number.abs() <= LARGEST)
    }

    fn size(&mut self) -> Option<f64> {
        self.number().filter(|size| *size >= 0.0)
    }

    fn point(&mut self) -> Option<DVec3> {
        Some(DVec3::new(self.number()?, self.number()?, self.number()?))
    }

    fn hit_box(&mut self) -> Option<HitBox> {
        let (start, end, radius_m) = (self.point()?, self.point()?, self.size()?);
        let zone = *ZONES.get(usize::try_from(self.word()?).ok()?)?;
        Some(HitBox { start, end, radius_m, zone })
    }
}
