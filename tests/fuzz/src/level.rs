//! The reader of OBJ, glTF and GLB files.

use defilade_proto::v1;
use defilade_session::Session;
use defilade_world::{LevelLimits, level};

use crate::play;

const LIMITS: LevelLimits = LevelLimits { max_bytes: 1 << 20, max_triangles: 10_000 };

/// The input is a level file.
pub fn run(input: &[u8]) -> bool {
    let Ok(triangles) = level::parse(input, &LIMITS) else { return false };
    let environment = play::environment_with(triangles);
    let mut open = play::duel();
    let mesh = v1::Mesh { hash: "0".repeat(64), ..Default::default() };
    open.level.get_or_insert_default().mesh = Some(mesh);
    let Ok((mut session, _)) = Session::open(open, &environment) else { return false };
    session.prepare();
    play::exercise(session, &environment);
    true
}
