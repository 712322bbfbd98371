//! The one-pass encoder gives prost's bytes.

use defilade_proto::DESCRIPTORS;
use defilade_proto::v1::play_response::Kind;
use fastrand::Rng;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, Value};

fn any_message(descriptor: MessageDescriptor, random: &mut Rng) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    for field in descriptor.fields().filter(|field| !field.is_map()) {
        let count = random.usize(..3);
        let mut values = std::iter::repeat_with(|| any_value(field.kind(), random)).take(count);
        let value =
            if field.is_list() { Some(Value::List(values.collect())) } else { values.next() };
        value.into_iter().for_each(|value| message.set_field(&field, value));
    }
    message
}

fn any_value(kind: prost_reflect::Kind, random: &mut Rng) -> Value {
    use prost_reflect::Kind::*;
    // Of any length on the wire.
    let whole = random.u64(..) >> random.u32(..64);
    let length = [0, 5, 127, 128, 20_000][random.usize(..5)];
    match kind {
        Message(descriptor) => Value::Message(any_message(descriptor, random)),
        Double => Value::F64([0.0, -0.0, f64::NAN, random.f64()][random.usize(..4)]),
        Bool => Value::Bool(random.bool()),
        Enum(_) => Value::EnumNumber(whole as i32),
        Int32 | Sint32 => Value::I32(whole as i32),
        Uint32 => Value::U32(whole as u32),
        Uint64 | Fixed64 => Value::U64(whole),
        String => Value::String("x".repeat(length)),
        Bytes => Value::Bytes(vec![7; length].into()),
        other => panic!("no result had a {other:?} when this was written"),
    }
}

#[test]
fn any_result_is_written_as_prost_would() {
    let pool = DescriptorPool::decode(DESCRIPTORS).unwrap();
    let descriptor = pool.get_message_by_name("defilade.v1.TickResult").unwrap();
    for seed in 0..200 {
        let message = any_message(descriptor.clone(), &mut Rng::with_seed(seed));
        let kind = Kind::Result(message.transcode_to().unwrap());
        let (mut ours, mut prosts) = (vec![1], vec![1]);
        kind.write(&mut ours);
        kind.encode(&mut prosts);
        assert!(ours == prosts, "seed {seed}");
    }
}
