//! A scenario that starts in the middle of a match.

use std::fs;

use defilade_document::{Error, Node};
use defilade_proto::v1::{Open, Traces};
use defilade_session::Session;

use super::message::Reader;

/// The keys that cannot stand beside `snapshot`, since it holds their values.
const REPLACED_KEYS: [&str; 5] = ["coordinates", "seed", "level", "tuning", "actors"];

/// Reads `snapshot`, which is a path or `{path, meshes}`, and learns the names in it.
pub(super) fn read_open(root: &Node, node: &Node, reader: &mut Reader) -> Result<Open, Error> {
    if let Some(replaced) = root.as_map()?.iter().find(|entry| REPLACED_KEYS.contains(&entry.key()))
    {
        return Err(replaced.error("the snapshot has this already; change it with a command"));
    }
    let path = if node.is_map() {
        node.check_keys(&["path", "meshes"])?;
        for mesh in node.get("meshes").map_or(Ok(&[][..]), Node::as_list)? {
            reader.load_mesh(mesh)?;
        }
        node.require("path")?
    } else {
        node
    };
    let file = reader.folder.join(path.as_str()?);
    let snapshot = fs::read(&file)
        .map_err(|error| path.error(format!("cannot read {}: {error}", file.display())))?;
    if snapshot.is_empty() {
        return Err(path.error(format!("{} is empty", file.display())));
    }
    let open = Open { snapshot, ..Open::default() };
    let named = Open { session_id: "scenario".to_owned(), ..open.clone() };
    let (session, _) = Session::open(named, &reader.meshes.environment())
        .map_err(|refusal| path.error(format!("cannot open {}: {refusal}", file.display())))?;
    if session.summary().traces() == Traces::Engine {
        return Err(path.error("its session had engine traces, so it holds no level to play in"));
    }
    reader.known.start_from(&session);
    Ok(open)
}
