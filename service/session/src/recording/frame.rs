//! The frame of a recording file: a header, and checksummed records that can be appended.
//!
//! The header has the file's length once it is finished, and 0 until then. That tells a file whose
//! writer crashed from one that lost its end afterwards.

use std::io::{self, Read, Write};

/// The first bytes of every recording. A conversion of text changes them, which reveals that damage.
const MAGIC: [u8; 12] = *b"\x89DFLDREC\r\n\x1a\n";
const FORMAT_VERSION: u32 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 4 + 8 + 4;
/// A length, its checksum, and the checksum after the content.
const RECORD_FRAME_BYTES: u64 = 12;
/// A level file is one record.
const LARGEST_RECORD_BYTES: u32 = 1 << 30;

/// Why a recording cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// It does not begin as one.
    #[error("it is not a recording, or its start is damaged")]
    NotARecording,
    /// A later release wrote it.
    #[error("it is in format {0}, and this release reads format {FORMAT_VERSION}")]
    Format(u32),
    /// It is not as it was written.
    #[error("it is damaged at byte {at}: {what}")]
    Damaged {
        /// Where the record at fault begins.
        at: u64,
        /// What is wrong with it.
        what: String,
    },
    /// Its bytes could not be had.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Whether a file with this start is meant to be a recording.
pub fn is_recording(start: &[u8]) -> bool {
    start.starts_with(&MAGIC)
}

pub(super) fn header(file_bytes: u64) -> Vec<u8> {
    let mut header =
        [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &file_bytes.to_le_bytes()].concat();
    header.extend(crc32fast::hash(&header).to_le_bytes());
    header
}

/// How far a file has been read or written.
pub(super) struct Position {
    pub(super) bytes: u64,
    /// Of all content so far, so that no record can be moved or left out.
    checksum: u32,
}

impl Position {
    pub(super) fn after_header() -> Self {
        Self { bytes: HEADER_BYTES as u64, checksum: 0 }
    }

    /// Writes one record.
    pub(super) fn write(&mut self, file: &mut impl Write, content: &[u8]) -> io::Result<()> {
        let length = u32::try_from(content.len()).ok();
        let length = length.filter(|length| *length <= LARGEST_RECORD_BYTES).ok_or_else(|| {
            io::Error::other(format!("a record has at most {LARGEST_RECORD_BYTES} bytes"))
        })?;
        let length = length.to_le_bytes();
        file.write_all([length, crc32fast::hash(&length).to_le_bytes()].as_flattened())?;
        file.write_all(content)?;
        let (next, checksum) = self.after(content);
        file.write_all(&checksum)?;
        *self = next;
        Ok(())
    }

    /// The position after a record, and the checksum that ends it.
    fn after(&self, content: &[u8]) -> (Self, [u8; 4]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(content);
        let (bytes, checksum) =
            (self.bytes + RECORD_FRAME_BYTES + content.len() as u64, hasher.finalize());
        (Self { bytes, checksum }, checksum.to_le_bytes())
    }
}

/// The records of a file, one at a time.
pub(super) struct Records<R> {
    file: R,
    /// `None` if it was never finished.
    file_bytes: Option<u64>,
    position: Position,
    latest_start: u64,
}

impl<R: Read> Records<R> {
    pub(super) fn open(file: R) -> Result<Self, Unreadable> {
        let position = Position::after_header();
        let mut records = Self { file, file_bytes: None, position, latest_start: 0 };
        let header = records.up_to(HEADER_BYTES as u64)?;
        let fields = header.strip_prefix(&MAGIC).ok_or(Unreadable::NotARecording)?;
        let &[version, low, high, checksum] = fields.as_chunks().0 else {
            return Err(records.damaged("it ends inside its header"));
        };
        if crc32fast::hash(&header[..HEADER_BYTES - 4]).to_le_bytes() != checksum {
            return Err(records.damaged("its header does not fit its checksum"));
        }
        let [version, low, high] = [version, low, high].map(u32::from_le_bytes);
        if version != FORMAT_VERSION {
            return Err(Unreadable::Format(version));
        }
        records.file_bytes = Some(u64::from(high) << 32 | u64::from(low)).filter(|&all| all > 0);
        Ok(records)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.file_bytes.is_some()
    }

    /// The content of the next whole record.
    pub(super) fn next(&mut self) -> Result<Option<Vec<u8>>, Unreadable> {
        self.latest_start = self.position.bytes;
        let head = self.up_to(8)?;
        if self.file_bytes.is_some_and(|all| self.position.bytes >= all) {
            let is_exact = head.is_empty() && self.file_bytes == Some(self.position.bytes);
            return if is_exact { Ok(None) } else { Err(self.damaged("it goes on past its end")) };
        }
        let &[length, checksum] = head.as_chunks().0 else { return self.cut_short() };
        if crc32fast::hash(&length).to_le_bytes() != checksum {
            return Err(self.damaged("a record's length does not fit its checksum"));
        }
        let length = u32::from_le_bytes(length);
        if length > LARGEST_RECORD_BYTES {
            return Err(self.damaged(format!("a record has over {LARGEST_RECORD_BYTES} bytes")));
        }
        let (content, checksum) = (self.up_to(length.into())?, self.up_to(4)?);
        if content.len() < length as usize || checksum.len() < 4 {
            return self.cut_short();
        }
        let (next, wanted) = self.position.after(&content);
        if checksum != wanted {
            return Err(self.damaged("a record does not fit its checksum"));
        }
        self.position = next;
        Ok(Some(content))
    }

    /// An error that points at the latest record.
    pub(super) fn damaged(&self, what: impl Into<String>) -> Unreadable {
        Unreadable::Damaged { at: self.latest_start, what: what.into() }
    }

    fn cut_short(&self) -> Result<Option<Vec<u8>>, Unreadable> {
        match self.file_bytes {
            Some(all) => Err(self.damaged(format!("it had {all} bytes, and has lost its end"))),
            None => Ok(None),
        }
    }

    /// The buffer grows with what is there, not with what a length claims.
    fn up_to(&mut self, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.by_ref().take(count).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
