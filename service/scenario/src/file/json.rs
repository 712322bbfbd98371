//! Outputs and events as JSON, with names in place of numbers. Checks are judged on the same JSON
//! that `--json` prints.

use defilade_proto::reflect::{self, enum_word, reflected, set_bits};
use defilade_proto::v1::{ActorOutput, Event, NameTable};
use defilade_sdk::Names;
use prost_reflect::{DynamicMessage, FieldDescriptor, ReflectMessage, Value as Wire};
use serde_json::{Map, Value};

/// The actors' outputs by their ids.
pub(crate) fn actors(outputs: &[ActorOutput], names: &Names) -> Value {
    let entry = |output: &ActorOutput| {
        let id = names.text(NameTable::Actors, output.handle).unwrap_or_default();
        (id, message(&reflected("ActorOutput", output), names))
    };
    outputs.iter().map(entry).collect()
}

/// An event as one flat object, `kind` first.
pub(crate) fn event(event: &Event, names: &Names) -> Value {
    let event = reflected("Event", event);
    let mut flat = Map::new();
    let kind = event.fields().find(|(field, _)| field.containing_oneof().is_some());
    flat.insert("kind".into(), kind.as_ref().map_or("unknown", |(field, _)| field.name()).into());
    flat.extend(fields(&event, names));
    if let Some((_, Wire::Message(details))) = kind {
        flat.extend(fields(details, names));
    }
    flat.into()
}

fn message(message: &DynamicMessage, names: &Names) -> Value {
    let fields = fields(message, names);
    if reflect::is_vector(&message.descriptor()) {
        fields.into_values().collect()
    } else {
        fields.into()
    }
}

fn fields(message: &DynamicMessage, names: &Names) -> Map<String, Value> {
    let entry = |field: FieldDescriptor| {
        // An alternative that was not chosen has no default to show.
        let chosen = field.containing_oneof().is_none() || message.has_field(&field);
        let shown = chosen.then(|| value(&message.get_field(&field), &field, names));
        (field.name().to_owned(), shown.unwrap_or_default())
    };
    reflect::own_fields(&message.descriptor()).map(entry).collect()
}

pub(super) fn value(wire: &Wire, field: &FieldDescriptor, names: &Names) -> Value {
    let name = |table, number| Value::from(names.text(table, number).unwrap_or_default());
    match (wire, reflect::name_table(field)) {
        (Wire::List(items), _) => items.iter().map(|item| value(item, field, names)).collect(),
        (Wire::U32(number), Some(table)) => name(table, *number),
        (Wire::Bytes(bits), Some(table)) => set_bits(bits).map(|bit| name(table, bit)).collect(),
        (Wire::Bytes(bytes), None) => bytes.iter().copied().collect(),
        (Wire::EnumNumber(number), _) => {
            enum_word(*number, field, |table, number| names.text(table, number)).into()
        }
        (Wire::Message(inner), _) => message(inner, names),
        (Wire::Bool(on), _) => (*on).into(),
        (Wire::String(text), _) => text.as_str().into(),
        // Adding zero turns -0 into 0. What is not finite becomes null, which fails every check.
        (Wire::F64(number), _) => (number + 0.0).into(),
        (Wire::F32(number), _) => (number + 0.0).into(),
        (Wire::I32(number), _) => (*number).into(),
        (Wire::I64(number), _) => (*number).into(),
        (Wire::U32(number), None) => (*number).into(),
        (Wire::U64(number), _) => (*number).into(),
        (Wire::Map(_), _) => Value::Null,
    }
}
