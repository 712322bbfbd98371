//! For `src/writer.rs`: how to write each message that a `TickResult` can hold.

use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{DescriptorProto, FieldDescriptorProto, FileDescriptorSet};

pub(crate) fn generate(descriptors: &FileDescriptorSet) -> String {
    let messages = || descriptors.file.iter().flat_map(|file| &file.message_type);
    let (mut reached, mut writers) = (vec!["TickResult"], Vec::new());
    while let Some(&name) = reached.get(writers.len()) {
        let message = messages().find(|message| message.name() == name);
        let body = body(message.expect("no message is nested"), &mut reached);
        let body = body.as_deref().unwrap_or("prost::Message::encode_raw(self, out);");
        let head = "#[inline] fn write(&self, out: &mut Vec<u8>)";
        writers.push(format!("impl Fields for crate::v1::{name} {{ {head} {{ {body} }} }}\n"));
    }
    writers.concat()
}

/// `None` for a message that is left to prost.
fn body<'a>(message: &'a DescriptorProto, reached: &mut Vec<&'a str>) -> Option<String> {
    let mut fields: Vec<_> = message.field.iter().collect();
    // prost writes them in this order.
    fields.sort_by_key(|field| field.number());
    let statement = |field: &&FieldDescriptorProto| {
        Some(format!("{}::<{}>(&self.r#{}, out); ", function(field)?, field.number(), field.name()))
    };
    let body: String = fields.iter().map(statement).collect::<Option<_>>()?;
    for field in fields.into_iter().filter(|field| field.r#type() == Type::Message) {
        let held = field.type_name().trim_start_matches(".defilade.v1.");
        if !reached.contains(&held) {
            reached.push(held);
        }
    }
    Some(body).filter(|body| !body.is_empty())
}

fn function(field: &FieldDescriptorProto) -> Option<&'static str> {
    Some(match (field.r#type(), field.label() == Label::Repeated) {
        _ if field.oneof_index.is_some() => return None,
        (Type::Message, _) => "messages",
        (Type::Double, false) => "double",
        (Type::Bool | Type::Enum | Type::Int32 | Type::Uint32 | Type::Uint64, false) => "whole",
        (Type::Uint32, true) => "wholes",
        (Type::Bytes | Type::String, false) => "bytes",
        _ => return None,
    })
}
