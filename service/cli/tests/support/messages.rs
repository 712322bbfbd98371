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

/// A session of `count` actors whose shots are claimed, so that it keeps their recent past.
pub(crate) fn open_claimed(id: &str, count: u32) -> Open {
    let claimed = |number: u32| v1::Spawn {
        shots: v1::ShotMode::Claimed.into(),
        weapons: Some(v1::Loadout { names: vec!["rifle".to_owned()] }),
        ..actor(&number.to_string())
    };
    Open { actors: (0..count).map(claimed).collect(), ..open(id) }
}

/// A sixtieth of a second in which the actors of [`open_claimed`] move all their hit boxes.
pub(crate) fn tick_with_hit_boxes(actors: u32, boxes: u32, random: &mut fastrand::Rng) -> Tick {
    let mut point = || Some([(); 3].map(|()| random.f64() * 100.0).into());
    let input = |number: u32| {
        let hit_box =
            |_| v1::HitBox { start: point(), end: point(), radius: 9.0, ..Default::default() };
        v1::Input {
            who: Some(v1::input::Who::Actor(number.to_string())),
            hit_boxes: Some(v1::HitBoxes { boxes: (0..boxes).map(hit_box).collect() }),
            body: Some(v1::Body { position: point(), grounded: true, ..Default::default() }),
            ..Default::default()
        }
    };
    Tick { inputs: (0..actors).map(input).collect(), ..tick(1.0 / 60.0) }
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
