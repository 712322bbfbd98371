//! The API as people read it, with words and names in place of numbers. Scenario files and the
//! Godot add-on both show it this way. All of it comes from the descriptors, so a new command, output
//! or event needs no code here.

use std::sync::LazyLock;

use prost::Message;
use prost_reflect::{
    DescriptorPool, DynamicMessage, EnumDescriptor, EnumValueDescriptor, FieldDescriptor, Kind,
    MessageDescriptor,
};

use crate::v1::NameTable;

/// The fields whose numbers stand for names. For `bytes`, the numbers are those of the set bits.
const NAMED_FIELDS: [(&str, NameTable); 15] = [
    ("reviver", NameTable::Actors),
    ("actor", NameTable::Actors),
    ("handle", NameTable::Actors),
    ("target", NameTable::Actors),
    ("holder", NameTable::Actors),
    ("node", NameTable::Nodes),
    ("permitted", NameTable::Actions),
    ("tags", NameTable::Tags),
    ("equipped", NameTable::Weapons),
    ("weapon", NameTable::Weapons),
    ("previous", NameTable::Weapons),
    ("movement_mode", NameTable::Labels),
    ("tag", NameTable::Labels),
    ("pickup", NameTable::Pickups),
    ("prompt", NameTable::Pickups),
];

/// The enums that a tuning can add values to.
const OPEN_ENUMS: [(&str, NameTable); 2] =
    [("State", NameTable::States), ("Overlay", NameTable::Overlays)];

static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    DescriptorPool::decode(crate::DESCRIPTORS).expect("the build made the descriptors")
});

/// The message of `defilade.v1` that has this name.
pub fn descriptor(name: &str) -> MessageDescriptor {
    POOL.get_message_by_name(&format!("defilade.v1.{name}")).expect("a message of the API")
}

/// Whether it is a `Vec3`.
pub fn is_vector(message: &MessageDescriptor) -> bool {
    message.name() == "Vec3"
}

/// The table that names the numbers in a field.
pub fn name_table(field: &FieldDescriptor) -> Option<NameTable> {
    let numbered = matches!(field.kind(), Kind::Uint32 | Kind::Bytes);
    look_up(&NAMED_FIELDS, field.name()).filter(|_| numbered)
}

/// The table that names the values that a tuning added to an enum.
pub fn added_values(values: &EnumDescriptor) -> Option<NameTable> {
    look_up(&OPEN_ENUMS, values.name())
}

/// The table that a list gives for a name.
pub fn look_up(tables: &[(&str, NameTable)], name: &str) -> Option<NameTable> {
    tables.iter().find(|(key, _)| *key == name).map(|&(_, table)| table)
}

/// `COVER_PHASE_SLIDING` as `sliding`, and any unspecified value as `none`.
pub fn word(value: &EnumValueDescriptor) -> String {
    if value.number() == 0 {
        return "none".to_owned();
    }
    let unspecified = value.parent_enum().default_value();
    let prefix = unspecified.name().trim_end_matches("UNSPECIFIED");
    value.name().strip_prefix(prefix).unwrap_or(value.name()).to_ascii_lowercase()
}

/// Each kind of event, with the message that holds its further fields.
pub fn event_kinds() -> Vec<(String, MessageDescriptor)> {
    let event = descriptor("Event");
    let kinds = event.fields().filter(|field| field.containing_oneof().is_some());
    kinds
        .filter_map(|kind| Some((kind.name().to_owned(), kind.kind().as_message()?.clone())))
        .collect()
}

/// The fields of a message, less the members of its `kind`, which an event shows flat.
pub fn own_fields(message: &MessageDescriptor) -> impl Iterator<Item = FieldDescriptor> {
    let is_event = message.name() == "Event";
    message.fields().filter(move |field| !(is_event && field.containing_oneof().is_some()))
}

/// A generated message as one whose fields can be listed. `name` is that of its type.
pub fn reflected(name: &str, message: &impl Message) -> DynamicMessage {
    let mut reflected = DynamicMessage::new(descriptor(name));
    reflected.transcode_from(message).expect("a message fits its own descriptor");
    reflected
}

/// The generated type of a message that was built by reflection.
pub fn typed<M: Message + Default>(message: &DynamicMessage) -> M {
    message.transcode_to().expect("a message fits its own descriptor")
}

/// The numbers of the bits that are set, as in `StateOutput.permitted`.
pub fn set_bits(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
    (0..).zip(bits).filter_map(|(number, set)| set.then_some(number))
}

/// The word for a number in an enum's field. `added` names the values that a tuning has added. A value
/// from a newer service than this build shows as its number.
pub fn enum_word<'a>(
    number: i32,
    field: &FieldDescriptor,
    added: impl FnOnce(NameTable, u32) -> Option<&'a str>,
) -> String {
    let Kind::Enum(values) = field.kind() else { return number.to_string() };
    let added = || added(added_values(&values)?, number.try_into().ok()?);
    let built_in = values.get_value(number).map(|value| word(&value));
    built_in.or_else(|| added().map(str::to_owned)).unwrap_or_else(|| number.to_string())
}
