//! An engine repeats an actor's whole input in every tick. A scenario gives what changes.

use std::collections::BTreeMap;

use defilade_sdk::v1::input::Viewpoint;
use defilade_sdk::v1::{Buttons, Input, Presses};
use serde_json::{Map, Value};

use crate::file::write;

/// What the inputs so far have left set for each actor.
#[derive(Default)]
pub(super) struct Controls(BTreeMap<String, Input>);

impl Controls {
    /// Forgets an actor's input, after its controls have been reset.
    pub(super) fn release(&mut self, actor: &str) {
        self.0.remove(actor);
    }

    /// The keys for what `input` changes. There are none if it only repeats.
    pub(super) fn changes(&mut self, actor: &str, input: &Input) -> Map<String, Value> {
        let (last, given) = (self.0.entry(actor.to_owned()).or_default(), input.clone());
        let viewpoint = given.viewpoint.filter(|it| *it != Viewpoint::CameraAtEyes(false));
        let is_new_shoulder = given.shoulder != 0 && given.shoulder != last.shoulder;
        last.shoulder = if is_new_shoulder { given.shoulder } else { last.shoulder };
        let changes = Input {
            who: None,
            r#move: if_new(given.r#move, &mut last.r#move),
            view: if_new(given.view, &mut last.view),
            viewpoint: if_new(viewpoint, &mut last.viewpoint),
            shoulder: if is_new_shoulder { given.shoulder } else { 0 },
            perspective: if_new(given.perspective, &mut last.perspective),
            buttons: None,
            presses: given.presses.filter(|presses| *presses != Presses::default()),
            hit_boxes: if_new(given.hit_boxes, &mut last.hit_boxes),
            ..given
        };
        let mut keys = fields("Input", &changes);
        if keys.shift_remove("camera_at_eyes").is_some() {
            keys.insert("camera".to_owned(), Value::Null);
        }
        if let Some(down) = input.buttons {
            keys.extend(button_changes(last.buttons.replace(down), down));
        }
        keys
    }
}

fn if_new<T: Clone + PartialEq>(given: Option<T>, last: &mut Option<T>) -> Option<T> {
    let new = given.filter(|given| last.as_ref() != Some(given))?;
    Some(last.insert(new).clone())
}

fn button_changes(last: Option<Buttons>, down: Buttons) -> Map<String, Value> {
    let (before, now) = (fields("Buttons", &last.unwrap_or_default()), fields("Buttons", &down));
    let pressed = now.keys().filter(|name| !before.contains_key(*name)).map(|name| (name, true));
    let released = before.keys().filter(|name| !now.contains_key(*name)).map(|name| (name, false));
    let mut changes: Map<_, _> =
        pressed.chain(released).map(|(name, is_down)| (name.clone(), is_down.into())).collect();
    if last.is_none() && changes.is_empty() {
        // A snapshot may have buttons down, and naming any button lets go of all that are not held.
        changes.insert("fire".to_owned(), false.into());
    }
    changes
}

/// Those that are not at their defaults.
fn fields(name: &str, message: &impl prost::Message) -> Map<String, Value> {
    match write::value(name, message, &mut str::to_owned) {
        Value::Object(fields) => fields,
        _ => unreachable!("a message of several fields is a map"),
    }
}
