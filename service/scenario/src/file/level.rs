//! A level in YAML: that of a scenario, or a file of its own.

use std::path::{Path, PathBuf};

use defilade_document::{Error, Node};
use defilade_gameplay::setting::Choice;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::reflect;
use defilade_proto::v1::Level;
use defilade_world::Coordinates;
use prost_reflect::DynamicMessage;

use super::message::Reader;
use super::{KEYS, included, read_file};
use crate::meshes::MeshFiles;

/// A level, with what it takes to build it.
#[derive(Default)]
pub struct LevelFile {
    /// Its shapes and nodes.
    pub level: Level,
    /// Its axes and unit, if the file names them.
    pub coordinates: Option<Coordinates>,
    /// The files that it places.
    pub meshes: MeshFiles,
    /// The tuning of the scenario that it is from, or else the defaults.
    pub tuning: Tuning,
    /// The file that has the level, if this one only names that.
    pub included: Option<PathBuf>,
}

impl LevelFile {
    /// Reads a YAML or JSON file, and the meshes that it names.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        read_file(path, |root| Self::read(&root, path.parent().unwrap_or(path)))
    }

    /// Whether a file has geometry and only a level's keys, and so cannot be meant as a scenario.
    pub fn is_bare(path: &Path) -> bool {
        let has_geometry = |root: &Node| root.get("shapes").or(root.get("mesh")).is_some();
        read_file(path, |root| check_bare_keys(&root).map(|()| has_geometry(&root)))
            .unwrap_or(false)
    }

    /// Reads a scenario's `level`, or a document with the keys of one and `coordinates`. The paths
    /// of meshes start at `folder`.
    pub(crate) fn read(root: &Node, folder: &Path) -> Result<Self, Error> {
        let mut reader = Reader::new(folder);
        let level = if root.get("level").or(root.get("steps")).is_some() {
            root.check_keys(&KEYS)?;
            included::read_level(root, &mut reader)?
        } else {
            read_bare(root, &mut reader)?
        };
        let named = root.get("coordinates").map(|name| name.one_of(Coordinates::NAMES));
        let coordinates = named.transpose()?.map(|index| Coordinates::ALL[index]);
        let mut tuning = Tuning::default();
        root.get("tuning").map_or(Ok(()), |change| tuning.apply(change))?;
        let included = root.get("level").and_then(|it| it.as_str().ok()).map(|it| folder.join(it));
        Ok(Self { level, coordinates, meshes: reader.meshes, tuning, included })
    }
}

fn check_bare_keys(root: &Node) -> Result<(), Error> {
    let fields: Vec<_> = reflect::descriptor("Level").fields().collect();
    let keys: Vec<_> = fields.iter().map(|field| field.name()).chain(["coordinates"]).collect();
    root.check_keys(&keys)
}

fn read_bare(root: &Node, reader: &mut Reader) -> Result<Level, Error> {
    check_bare_keys(root)?;
    let kind = reflect::descriptor("Level");
    let mut level = DynamicMessage::new(kind.clone());
    for entry in root.as_map()? {
        if let Some(field) = kind.get_field_by_name(entry.key()) {
            reader.set(&mut level, &field, entry)?;
        }
    }
    Ok(reflect::typed(&level))
}
