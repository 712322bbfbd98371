//! Scenario files: a level, some actors, their input, and what must happen.
//!
//! Reading a file checks all of it, so that a typing mistake is never taken for a pass.

mod check;
mod expectation;
mod input;
pub(crate) mod json;
mod level;
mod message;
mod path;
mod schema;
mod snapshot;
mod step;
mod vocabulary;
pub(crate) mod write;

use std::ops::RangeInclusive;
use std::path::Path;

use defilade_document::{Error, Node};
use defilade_proto::reflect;
use defilade_proto::v1::{Level, MovementMode, Open, Spawn, Tick, Traces, command};

use crate::text::read_text;
pub(crate) use expectation::{EventCount, Expectation};
use input::Controllers;
pub use level::LevelFile;
use message::Reader;
pub(crate) use step::{LONGEST_STEP_S, Step, one_or_more};

use crate::meshes::MeshFiles;

const KEYS: [&str; 10] = [
    "name",
    "coordinates",
    "tick_rate",
    "seed",
    "level",
    "tuning",
    "actors",
    "snapshot",
    "scripted",
    "steps",
];
pub(crate) const DEFAULT_TICK_RATE: f64 = 60.0;
pub(crate) const TICK_RATES: RangeInclusive<f64> = 4.0..=10_000.0;

/// A scenario that has been read and checked.
pub struct Scenario {
    /// What the file calls it, or else the stem of the file's name.
    pub name: String,
    /// The file's name, for messages.
    pub file: String,
    pub(crate) source: Node,
    pub(crate) open: Open,
    pub(crate) steps: Vec<Step>,
    pub(crate) meshes: MeshFiles,
    /// The runner sends just what the file says, and moves no body itself.
    pub(crate) is_scripted: bool,
}

impl Scenario {
    /// Reads a YAML or JSON file, and the meshes that it names.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        read_file(path, |root| Self::read(root, path))
    }

    /// Reads the text of the file at `path`.
    pub(crate) fn from_text(text: &str, path: &Path) -> Result<Self, Error> {
        let scenario = defilade_document::parse(text).and_then(|root| Self::read(root, path));
        scenario.map_err(|error| error.in_file(path.display()))
    }

    fn read(root: Node, path: &Path) -> Result<Self, Error> {
        root.check_keys(&KEYS)?;
        let mut reader = Reader::new(path.parent().unwrap_or(path));
        let snapshot = root.get("snapshot");
        let is_scripted = root.get("scripted").map(Node::as_bool).transpose()?;
        if let (Some(snapshot), Some(false)) = (snapshot, is_scripted) {
            return Err(snapshot.error("a scenario that starts from a snapshot is always scripted"));
        }
        let is_scripted = is_scripted.unwrap_or(snapshot.is_some());
        reader.known.is_scripted = is_scripted;
        let open = match snapshot {
            Some(node) => snapshot::read_open(&root, node, &mut reader)?,
            None => read_open(&root, &mut reader)?,
        };
        let steps = read_steps(&root, &mut reader)?;
        let name = match root.get("name").filter(|name| !name.is_null()) {
            Some(name) => name.as_str()?.to_owned(),
            None => path.file_stem().unwrap_or_default().display().to_string(),
        };
        let file = path.display().to_string();
        Ok(Self { name, file, source: root, open, steps, meshes: reader.meshes, is_scripted })
    }

    /// Says who answers the probes, and who moves each actor that does not say so itself. A scripted
    /// scenario leaves both to the service, whatever is asked for here.
    pub fn set_modes(&mut self, traces: Traces, movement: MovementMode) {
        let (traces, movement) = match self.is_scripted {
            true => (Traces::Hosted, MovementMode::Hosted),
            false => (traces, movement),
        };
        // A snapshot brings its own kind of traces.
        if self.open.snapshot.is_empty() {
            self.open.set_traces(traces);
        }
        for actor in self.actors_mut().filter(|it| it.movement() == MovementMode::Unspecified) {
            actor.set_movement(movement);
        }
    }

    /// How many steps it has, which is at least one.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Every actor of the scenario, those that its steps spawn included.
    fn actors_mut(&mut self) -> impl Iterator<Item = &mut Spawn> {
        let commands = self.steps.iter_mut().flat_map(|step| &mut step.first.commands);
        self.open.actors.iter_mut().chain(commands.filter_map(|command| match &mut command.kind {
            Some(command::Kind::Spawn(spawn)) => Some(spawn),
            _ => None,
        }))
    }

    /// The message that starts its session.
    pub fn opening(&self) -> &Open {
        &self.open
    }

    /// The files that its level is made of.
    pub fn meshes(&self) -> &MeshFiles {
        &self.meshes
    }

    /// The ticks of all its steps.
    pub fn ticks(&self) -> impl Iterator<Item = Tick> {
        self.steps.iter().flat_map(Step::ticks)
    }
}

fn read_file<T>(path: &Path, read: impl FnOnce(Node) -> Result<T, Error>) -> anyhow::Result<T> {
    read_text(path, |text| read(defilade_document::parse(text)?))
}

/// Reads a level of shapes, written as a scenario's `level` is.
pub fn read_level(text: &str) -> Result<Level, Error> {
    Ok(LevelFile::read(&defilade_document::parse(text)?, Path::new(""))?.level)
}

fn read_open(root: &Node, reader: &mut Reader) -> Result<Open, Error> {
    let kind = reflect::descriptor("Open");
    let mut open = prost_reflect::DynamicMessage::new(kind.clone());
    // The actors wait until the tuning has named their weapons.
    for entry in root.as_map()?.iter().filter(|entry| entry.key() != "actors") {
        if let Some(field) = kind.get_field_by_name(entry.key()) {
            reader.set(&mut open, &field, entry)?;
        }
    }
    let actors = root.get("actors").map_or(Ok(&[][..]), Node::as_list)?;
    // All are named first, so that a bot's target can come after it.
    let keys: Vec<_> = reflect::descriptor("Spawn").fields().collect();
    let keys: Vec<_> = keys.iter().map(|field| field.name()).collect();
    for actor in actors {
        actor.check_keys(&keys)?;
        reader.known.spawn(actor)?;
    }
    let actors = actors.iter().map(|actor| reader.read(actor, "Spawn"));
    Ok(Open { actors: actors.collect::<Result<_, _>>()?, ..reflect::typed(&open) })
}

fn read_steps(root: &Node, reader: &mut Reader) -> Result<Vec<Step>, Error> {
    let rate = root.get("tick_rate").map(|rate| step::number_in(rate, TICK_RATES)).transpose()?;
    let dt = 1.0 / rate.unwrap_or(DEFAULT_TICK_RATE);
    let steps = root.require("steps")?;
    if steps.as_list()?.is_empty() {
        return Err(steps.error("a scenario needs at least one step"));
    }
    let mut controllers = Controllers::default();
    steps.as_list()?.iter().map(|step| Step::read(step, dt, reader, &mut controllers)).collect()
}
