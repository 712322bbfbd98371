//! Changes to a stream that leave its messages decodable, and so reach the checks behind the decoder.

use std::sync::LazyLock;

use fastrand::Rng;
use prost::Message;
use prost_reflect::{
    DescriptorPool, DynamicMessage, Kind, MessageDescriptor, ReflectMessage, Value,
};

use crate::stream::{join, split};

const NUMBERS: [f64; 16] = [
    0.0,
    1.0,
    -1.0,
    1e-300,
    1e-6,
    0.25,
    45.0,
    110.0,
    -300.0,
    9e6,
    -9e6,
    1e9,
    1e15,
    1e308,
    f64::INFINITY,
    f64::NAN,
];
const COUNTS: [u64; 8] = [0, 1, 2, 3, 128, 65_536, u32::MAX as u64, u64::MAX];
const TEXTS: [&str; 10] =
    ["", "hero", "foe", "wall", "floor", "rifle", "shotgun", "dead", "Action.Weapon.Fire", "a.b"];
/// Messages nest, so a new one stops growing by chance.
const GROWTH: f64 = 0.5;

static REQUEST: LazyLock<MessageDescriptor> = LazyLock::new(|| {
    let pool = DescriptorPool::decode(defilade_proto::DESCRIPTORS).expect("they are generated");
    pool.get_message_by_name("defilade.v1.PlayRequest").expect("it is in the API")
});

/// An input of the [`stream`](crate::stream) target with one request changed, repeated or left out.
pub fn mutate(input: &[u8], seed: u32) -> Vec<u8> {
    let random = &mut Rng::with_seed(seed.into());
    let mut requests: Vec<_> = split(input).into_iter().map(<[u8]>::to_vec).collect();
    if requests.is_empty() {
        requests.push(Vec::new());
    }
    // Half of the changes go to the first request, which holds the level and the actors.
    let index = if random.bool() { 0 } else { random.usize(..requests.len()) };
    match random.u8(..12) {
        0 => drop(requests.remove(index)),
        1 => requests.insert(random.usize(..=requests.len()), requests[index].clone()),
        _ => {
            let decoded = DynamicMessage::decode(REQUEST.clone(), &requests[index][..]);
            let mut request = decoded.unwrap_or_else(|_| DynamicMessage::new(REQUEST.clone()));
            change_a_field(&mut request, random);
            requests[index] = request.encode_to_vec();
        }
    }
    join(&requests)
}

fn change_a_field(message: &mut DynamicMessage, random: &mut Rng) {
    let present: Vec<_> = message.fields().map(|(field, _)| field).collect();
    let is_new = present.is_empty() || random.u8(..4) == 0;
    let fields = if is_new { message.descriptor().fields().collect() } else { present };
    let Some(field) = random.choice(fields) else { return };
    if random.u8(..20) == 0 {
        return message.clear_field(&field);
    }
    match message.get_field_mut(&field) {
        Value::List(entries) if entries.is_empty() || random.u8(..4) == 0 => {
            let mut entry = Value::default_value(&field.kind());
            change(&mut entry, &field.kind(), random);
            entries.push(entry);
        }
        Value::List(entries) => {
            let index = random.usize(..entries.len());
            change(&mut entries[index], &field.kind(), random);
        }
        value => change(value, &field.kind(), random),
    }
}

fn change(value: &mut Value, kind: &Kind, random: &mut Rng) {
    let count = COUNTS[random.usize(..COUNTS.len())];
    match value {
        Value::Message(message) => {
            let is_new = message.fields().next().is_none();
            change_a_field(message, random);
            for _ in 0..8 {
                if is_new && random.f64() < GROWTH {
                    change_a_field(message, random);
                }
            }
        }
        Value::F64(number) if random.bool() => *number += (random.f64() - 0.5) * 200.0,
        Value::F64(number) => *number = NUMBERS[random.usize(..NUMBERS.len())],
        Value::F32(number) => *number = NUMBERS[random.usize(..NUMBERS.len())] as f32,
        Value::U64(number) => *number = count,
        Value::U32(number) => *number = count as u32,
        Value::I64(number) => *number = count as i64,
        Value::I32(number) => *number = count as i32,
        Value::Bool(switch) => *switch = !*switch,
        Value::String(text) => *text = TEXTS[random.usize(..TEXTS.len())].to_owned(),
        Value::EnumNumber(number) => {
            let known = kind.as_enum().map_or(0, |it| it.values().len());
            *number = random.i32(0..=known as i32);
        }
        Value::Bytes(_) | Value::List(_) | Value::Map(_) => {}
    }
}
