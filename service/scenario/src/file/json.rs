//! Outputs and events as JSON, with names in place of numbers. Checks are judged on the same JSON
//! that `--json` prints.

use defilade_proto::v1::{ActorOutput, Event, NameTable};
use defilade_sdk::Names;
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, ReflectMessage, Value as Wire};
use serde_json::{Map, Value};

use super::schema;

/// The actors' outputs by their ids.
pub(crate) fn actors(outputs: &[ActorOutput], names: &Names) -> Value {
    let entry = |output: &ActorOutput| {
        let id = names.text(NameTable::Actors, output.handle).unwrap_or_default();
        (id, message(&reflect("ActorOutput", output), names))
    };
    outputs.iter().map(entry).collect()
}

/// An event as one flat object, `kind` first.
pub(crate) fn event(event: &Event, names: &Names) -> Value {
    let event = reflect("Event", event);
    let mut flat = Map::new();
    let kind = event.fields().find(|(field, _)| field.containing_oneof().is_some());
    flat.insert("kind".into(), kind.as_ref().map_or("unknown", |(field, _)| field.name()).into());
    flat.extend(fields(&event, names));
    if let Some((_, Wire::Message(details))) = kind {
        flat.extend(fields(details, names));
    }
    flat.into()
}

pub(super) fn reflect(name: &str, message: &impl Message) -> DynamicMessage {
    let mut reflected = DynamicMessage::new(schema::descriptor(name));
    reflected.transcode_from(message).expect("a message fits its own descriptor");
    reflected
}

fn message(message: &DynamicMessage, names: &Names) -> Value {
    let fields = fields(message, names);
    if schema::is_vector(&message.descriptor()) {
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
    schema::own_fields(&message.descriptor()).map(entry).collect()
}

pub(super) fn value(wire: &Wire, field: &FieldDescriptor, names: &Names) -> Value {
    let name = |table, number| Value::from(names.text(table, number).unwrap_or_default());
    match (wire, schema::name_table(field)) {
        (Wire::List(items), _) => items.iter().map(|item| value(item, field, names)).collect(),
        (Wire::U32(number), Some(table)) => name(table, *number),
        (Wire::Bytes(bits), Some(table)) => set_bits(bits).map(|bit| name(table, bit)).collect(),
        (Wire::Bytes(bytes), None) => bytes.iter().copied().collect(),
        (Wire::EnumNumber(number), _) => enum_word(*number, field, names).into(),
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

fn set_bits(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
    (0..).zip(bits).filter_map(|(number, set)| set.then_some(number))
}

/// A value from a newer service than this build shows as its number.
fn enum_word(number: i32, field: &FieldDescriptor, names: &Names) -> String {
    let Kind::Enum(values) = field.kind() else { return number.to_string() };
    let added = || names.text(schema::added_values(&values)?, number.try_into().ok()?);
    let built_in = values.get_value(number).map(|value| schema::word(&value));
    built_in.or_else(|| added().map(str::to_owned)).unwrap_or_else(|| number.to_string())
}
