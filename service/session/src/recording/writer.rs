//! Writing a recording file.

use std::collections::BTreeSet;
use std::io::{self, Seek, Write};

use defilade_proto::v1::{Open, PlayRequest, play_request};
use prost::Message;

use super::frame::{self, Position};
use super::log::Log;
use super::recorder::{Content, Part};
use super::schema::{self, entry};

/// A recording file that is being written. Whenever it stops, the file replays that far.
pub struct Writer<W> {
    file: W,
    position: Position,
    has_started: bool,
    /// The meshes that a reader has by now.
    meshes: BTreeSet<String>,
}

impl<W: Write + Seek> Writer<W> {
    /// Takes an empty file.
    pub fn new(mut file: W) -> io::Result<Self> {
        file.write_all(&frame::header(0))?;
        let position = Position::after_header();
        Ok(Self { file, position, has_started: false, meshes: BTreeSet::new() })
    }

    /// Embeds the level file that has this hash, unless it is in already.
    pub fn mesh(
        &mut self,
        hash: &str,
        file: impl FnOnce() -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        if self.meshes.contains(hash) {
            return Ok(());
        }
        let mesh = schema::Mesh { hash: hash.to_owned(), file: file()? };
        self.meshes.insert(hash.to_owned());
        self.append(&Log::of(entry::Kind::Mesh(mesh)))
    }

    /// Writes the encoded snapshot that play starts from, after its meshes. `open` is the message
    /// that led to it, if no tick did.
    pub fn start(&mut self, snapshot: Vec<u8>, open: Option<&Open>) -> io::Result<()> {
        let open = open.map(encode_open).unwrap_or_default();
        self.write_start(schema::Start { snapshot, open, limits: None })
    }

    /// Writes a stretch of play.
    pub fn append(&mut self, log: &Log) -> io::Result<()> {
        self.position.write(&mut self.file, &log.0)?;
        self.file.flush()
    }

    /// Writes what a [`Recorder`](super::Recorder) gave. `files` finds a level file by its hash.
    pub fn part(
        &mut self,
        part: &Part,
        files: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        match &*part.content {
            Content::Played(log) => self.append(log),
            Content::State { snapshot, .. } if self.has_started => {
                self.append(&Log::of(entry::Kind::StateHash(snapshot.state_hash())))
            }
            Content::State { snapshot, open, limits, .. } => {
                for (hash, _) in snapshot.meshes() {
                    self.mesh(&hash, || files(&hash))?;
                }
                let (snapshot, limits) = (snapshot.encode(), Some((*limits).into()));
                self.write_start(schema::Start { snapshot, open: open.clone(), limits })
            }
            Content::Mesh { hash, mesh: Some(_) } => self.mesh(hash, || files(hash)),
            Content::Mesh { hash, mesh: None } if self.meshes.remove(hash) => {
                let gone = schema::Mesh { hash: hash.clone(), file: Vec::new() };
                self.append(&Log::of(entry::Kind::Mesh(gone)))
            }
            Content::Mesh { .. } => Ok(()),
        }
    }

    /// Whether the snapshot is written. Until then, there is nothing to replay.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// The size of the file, less what a failed write has left at its end.
    pub fn size_bytes(&self) -> u64 {
        self.position.bytes
    }

    /// What it writes to.
    pub fn file(&self) -> &W {
        &self.file
    }

    /// Marks the file as whole. From now on, one that is shorter is damaged.
    pub fn finish(mut self) -> io::Result<W> {
        self.file.rewind()?;
        self.file.write_all(&frame::header(self.position.bytes))?;
        self.file.flush()?;
        Ok(self.file)
    }

    fn write_start(&mut self, start: schema::Start) -> io::Result<()> {
        self.append(&Log::of(entry::Kind::Start(start)))?;
        self.has_started = true;
        Ok(())
    }
}

/// `open` without its secret, since recordings are passed around. Empty if it names a snapshot.
pub(super) fn encode_open(open: &Open) -> Vec<u8> {
    if !open.snapshot.is_empty() {
        return Vec::new();
    }
    let open = Open { resume_token: String::new(), record: false, ..open.clone() };
    PlayRequest { kind: Some(play_request::Kind::Open(open)) }.encode_to_vec()
}
