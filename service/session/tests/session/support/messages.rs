//! Short ways to write and read messages.

use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::input::{View, Who};
use defilade_proto::v1::{
    self, ActorOutput, Buttons, CommandResult, CoverOutput, Input, Loadout, Presses, Refusal,
    Shape, Spawn, StateOutput, Vec3, shape,
};
pub(crate) use defilade_scenario::vectors::vector;
use glam::DVec3;

pub(crate) fn wire(vector: impl Into<DVec3>) -> Option<Vec3> {
    defilade_scenario::vectors::wire(vector.into())
}

pub(crate) fn tuning(text: &str) -> v1::Tuning {
    v1::Tuning { text: text.into() }
}

/// A box along the axes.
pub(crate) fn block(id: &str, min: impl Into<DVec3>, max: impl Into<DVec3>) -> Shape {
    let solid = v1::Box { min: wire(min), max: wire(max), ..Default::default() };
    Shape { id: id.into(), geometry: Some(shape::Geometry::Box(solid)), ..Shape::default() }
}

/// An actor that looks forward, and whose weapons the engine keeps.
pub(crate) fn spawn(id: &str, position: impl Into<DVec3>) -> Spawn {
    Spawn { id: id.into(), position: wire(position), ..Spawn::default() }
}

/// An actor with the first of `weapons` in its hand.
pub(crate) fn armed(id: &str, position: impl Into<DVec3>, weapons: &[&str]) -> Spawn {
    let names = weapons.iter().map(|name| name.to_string()).collect();
    Spawn { weapons: Some(Loadout { names }), ..spawn(id, position) }
}

/// An input that changes nothing, to build on with [`Controls`].
pub(crate) fn input(id: &str) -> Input {
    Input { who: Some(Who::Actor(id.into())), ..Input::default() }
}

/// Builds an input: `input("hero").moving([1.0, 0.0, 0.0]).holding(|down| down.aim = true)`.
pub(crate) trait Controls {
    fn moving(self, direction: impl Into<DVec3>) -> Self;
    fn looking(self, direction: impl Into<DVec3>) -> Self;
    fn looking_at(self, point: impl Into<DVec3>) -> Self;
    /// Holds the buttons that `set` names, and lets go of all others.
    fn holding(self, set: impl FnOnce(&mut Buttons)) -> Self;
    /// Counts presses that came and went since the last tick.
    fn tapping(self, set: impl FnOnce(&mut Presses)) -> Self;
}

impl Controls for Input {
    fn moving(self, direction: impl Into<DVec3>) -> Self {
        Self { r#move: wire(direction), ..self }
    }

    fn looking(self, direction: impl Into<DVec3>) -> Self {
        Self { view: wire(direction).map(View::Look), ..self }
    }

    fn looking_at(self, point: impl Into<DVec3>) -> Self {
        Self { view: wire(point).map(View::LookAt), ..self }
    }

    fn holding(mut self, set: impl FnOnce(&mut Buttons)) -> Self {
        set(self.buttons.insert(Buttons::default()));
        self
    }

    fn tapping(mut self, set: impl FnOnce(&mut Presses)) -> Self {
        set(self.presses.insert(Presses::default()));
        self
    }
}

/// The parts that every output has.
pub(crate) trait Output {
    fn feet(&self) -> DVec3;
    fn cover(&self) -> &CoverOutput;
    fn state(&self) -> &StateOutput;
}

impl Output for ActorOutput {
    fn feet(&self) -> DVec3 {
        vector(self.position)
    }

    fn cover(&self) -> &CoverOutput {
        self.cover.as_ref().unwrap()
    }

    fn state(&self) -> &StateOutput {
        self.state.as_ref().unwrap()
    }
}

pub(crate) fn refusal(result: &CommandResult) -> Option<&Refusal> {
    match &result.outcome {
        Some(Outcome::Refusal(refusal)) => Some(refusal),
        _ => None,
    }
}

/// Whether no number anywhere in a result is NaN or infinite.
pub(crate) fn is_finite(result: &v1::TickResult) -> bool {
    let text = format!("{result:?}");
    ![": NaN", ": inf", ": -inf"].iter().any(|number| text.contains(number))
}

/// A command for an actor, with some of its other fields: `command!(SetTeam "hero", team: name)`.
macro_rules! command {
    ($kind:ident $actor:expr $(, $field:ident: $value:expr)*) => {{
        use defilade_proto::v1::{command::Kind, $kind};
        #[allow(clippy::needless_update)]
        let message = $kind { actor: $actor.into(), $($field: $value,)* ..Default::default() };
        Kind::$kind(message)
    }};
}
pub(crate) use command;
