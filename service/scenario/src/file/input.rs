//! A step's `input`. A file sets buttons one by one, and the wire carries all of them at once.

use std::collections::BTreeMap;

use defilade_document::{Error, Node};
use defilade_proto::reflect;
use defilade_proto::v1::Input;
use prost_reflect::{DynamicMessage, ReflectMessage, Value};

use super::message::Reader;

/// The fields of `Input` that the runner fills in itself.
const RESERVED: [&str; 4] = ["actor", "handle", "buttons", "camera_at_eyes"];

/// The buttons that each actor holds, as the steps read so far have left them.
#[derive(Default)]
pub(crate) struct Controllers(BTreeMap<String, DynamicMessage>);

impl Controllers {
    /// Lets go of all of an actor's buttons.
    pub(crate) fn release(&mut self, actor: &str) {
        self.0.remove(actor);
    }

    /// Reads what one actor's input changes.
    pub(crate) fn read(
        &mut self,
        actor: &str,
        changes: &Node,
        reader: &mut Reader,
    ) -> Result<Input, Error> {
        let held = self.0.entry(actor.to_owned());
        let held = held.or_insert_with(|| DynamicMessage::new(reflect::descriptor("Buttons")));
        let buttons: Vec<_> = held.descriptor().fields().collect();
        let mut input = DynamicMessage::new(reflect::descriptor("Input"));
        let fields: Vec<_> =
            input.descriptor().fields().filter(|field| !RESERVED.contains(&field.name())).collect();

        input.set_field_by_name("actor", Value::String(actor.to_owned()));
        for entry in changes.as_map()? {
            if let Some(button) = buttons.iter().find(|button| button.name() == entry.key()) {
                reader.set(held, button, entry)?;
                input.set_field_by_name("buttons", Value::Message(held.clone()));
            } else if entry.key() == "camera" && entry.value().is_null() {
                input.set_field_by_name("camera_at_eyes", Value::Bool(true));
            } else if entry.key() == "body" && !reader.known.is_scripted {
                return Err(entry.error("the runner reports the bodies, unless `scripted` is true"));
            } else if let Some(field) = fields.iter().find(|field| field.name() == entry.key()) {
                reader.set(&mut input, field, entry)?;
            } else {
                return Err(entry.unknown_key(fields.iter().chain(&buttons).map(|key| key.name())));
            }
        }
        Ok(reflect::typed(&input))
    }
}
