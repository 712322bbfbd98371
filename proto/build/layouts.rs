//! For `src/bounded.rs`: the fields that can take up memory, in all that a `PlayRequest` can hold.

use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{DescriptorProto, FieldDescriptorProto, FileDescriptorSet};

pub(crate) fn generate(descriptors: &FileDescriptorSet) -> String {
    let messages = || descriptors.file.iter().flat_map(|file| &file.message_type);
    let mut reached = vec!["PlayRequest"];
    let mut rows = Vec::new();
    while let Some(&name) = reached.get(rows.len()) {
        let message: &DescriptorProto =
            messages().find(|message| message.name() == name).expect("no message is nested");
        let fields = message.field.iter().filter_map(|field| layout(field, &mut reached));
        rows.push(format!("&[{}]", fields.collect::<Vec<_>>().join(", ")));
    }
    format!("&[\n{}\n]", rows.join(",\n"))
}

fn layout<'a>(field: &'a FieldDescriptorProto, reached: &mut Vec<&'a str>) -> Option<String> {
    let repeated = field.label() == Label::Repeated;
    let (element, content) = match field.r#type() {
        Type::Message => {
            let name = field.type_name().trim_start_matches(".defilade.v1.");
            let row = reached.iter().position(|&known| known == name).unwrap_or_else(|| {
                reached.push(name);
                reached.len() - 1
            });
            (format!("crate::v1::{name}"), format!("Message({row})"))
        }
        Type::String | Type::Bytes => ("String".to_owned(), "Text".to_owned()),
        _ if repeated => ("u64".to_owned(), "Numbers".to_owned()),
        _ => return None,
    };
    let bytes = if repeated { format!("size_of::<{element}>()") } else { "0".to_owned() };
    let number = field.number();
    Some(format!("Field {{ number: {number}, bytes: {bytes}, content: Content::{content} }}"))
}
