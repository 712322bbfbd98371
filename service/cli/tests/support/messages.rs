//! Messages for a small match, in Unreal's coordinates.

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{self, Open, Tick};

/// A session with a floor and one actor, `hero`, whom the engine moves.
pub(crate) fn open(id: &str) -> Open {
    let floor = v1::Box {
        min: Some([-2000.0, -2000.0, -20.0].into()),
        max: Some([2000.0, 2000.0, 0.0].into()),
        ..Default::default()
    };
    let geometry = Some(v1::shape::Geometry::Box(floor));
    let shapes = vec![v1::Shape { id: "floor".to_owned(), geometry, ..Default::default() }];
    Open {
        session_id: id.to_owned(),
        level: Some(v1::Level { shapes, ..Default::default() }),
        actors: vec![actor("hero")],
        ..Default::default()
    }
}

/// The same, with engine traces. Its hero looks for cover in every tick, and so makes probes.
pub(crate) fn open_probing(id: &str) -> Open {
    let actors = vec![v1::Spawn { cover_target: true, ..actor("hero") }];
    Open { traces: v1::Traces::Engine.into(), level: None, actors, ..open(id) }
}

pub(crate) fn actor(id: &str) -> v1::Spawn {
    v1::Spawn { id: id.to_owned(), position: Some([0.0; 3].into()), ..Default::default() }
}

pub(crate) fn tick(dt: f64) -> Tick {
    Tick { dt, ..Default::default() }
}

pub(crate) fn tick_doing(dt: f64, commands: impl IntoIterator<Item = Kind>) -> Tick {
    let commands = commands.into_iter().map(|kind| v1::Command { kind: Some(kind) }).collect();
    Tick { commands, ..tick(dt) }
}

pub(crate) fn spawn(id: &str) -> Kind {
    Kind::Spawn(actor(id))
}

/// A command that gives an event and changes nothing.
pub(crate) fn check(action: &str) -> Kind {
    Kind::CheckAction(v1::CheckAction { actor: "hero".to_owned(), action: action.to_owned() })
}
