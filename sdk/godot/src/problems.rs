//! Tells the user of mistakes: in Godot's log while the game runs, and as configuration warnings in
//! the editor.

use std::fmt::Display;

use godot::classes::Engine;
use godot::prelude::*;

/// Who made a mistake. It keeps the node's path, since the node may be gone when that shows.
#[derive(Clone, Debug)]
pub(crate) struct Source(String);

impl Source {
    pub(crate) fn of(node: &Gd<impl Inherits<Node>>) -> Self {
        let node = node.clone().upcast::<Node>();
        let place = if node.is_inside_tree() {
            node.get_path().to_string()
        } else {
            node.get_name().to_string()
        };
        Self(format!("{} \"{place}\"", node.get_class()))
    }

    pub(crate) fn of_resource(resource: &Gd<Resource>) -> Self {
        Self(format!("{} \"{}\"", resource.get_class(), resource.get_path()))
    }

    pub(crate) fn error(&self, cause: impl Display) {
        godot_error!("{}: {cause}", self.0);
    }

    pub(crate) fn warning(&self, cause: impl Display) {
        godot_warn!("{}: {cause}", self.0);
    }
}

pub(crate) fn is_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

/// The configuration warnings that the editor shows. They depend on other nodes and on resources,
/// which do not say when they change, so a node looks again now and then.
#[derive(Default)]
pub(crate) struct Warnings(Vec<String>);

impl Warnings {
    pub(crate) fn are_due() -> bool {
        Engine::singleton().get_physics_frames().is_multiple_of(30)
    }

    /// Says whether they differ from the last.
    pub(crate) fn replace(&mut self, problems: Vec<String>) -> bool {
        std::mem::replace(&mut self.0, problems) != self.0
    }
}

pub(crate) fn packed(problems: &[String]) -> PackedStringArray {
    problems.iter().map(GString::from).collect()
}

/// Makes enums properties. The derived `Var` would panic at a number that is none of the choices.
macro_rules! choice_properties {
    ($($choice:ident),+) => {$(
        impl godot::register::property::Var for $choice {
            type PubType = Self;

            fn var_get(field: &Self) -> i64 {
                *field as i64
            }

            fn var_set(field: &mut Self, value: i64) {
                match Self::try_from_godot(value) {
                    Ok(choice) => *field = choice,
                    Err(_) => godot_error!(
                        "Defilade: {value} is no choice of {}, so the property stays as it was.",
                        stringify!($choice)
                    ),
                }
            }

            fn var_pub_get(field: &Self) -> Self {
                *field
            }

            fn var_pub_set(field: &mut Self, value: Self) {
                *field = value;
            }
        }
    )+};
}
pub(crate) use choice_properties;
