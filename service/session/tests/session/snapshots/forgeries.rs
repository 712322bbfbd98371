//! Snapshots that are damaged, or that were changed and given a new checksum.

use std::panic::{AssertUnwindSafe, catch_unwind};

use defilade_proto::v1::{AnswerBatch, Input, Refusal, RefusalCode, Tick};
use defilade_session::{Progress, Session, StoredSnapshot};
use fastrand::Rng;
use rmpv::Value;

use super::envelope::{Envelope, Part, at};
use super::{DT, brawl, encode, opening, under_way};
use crate::support::*;

fn refusal_of(envelope: &Envelope) -> Refusal {
    let opened = Session::open(opening(envelope.seal()), &brawl::setup().environment());
    opened.err().expect("it must be refused")
}

fn sound() -> Envelope {
    Envelope::open(&encode(&under_way(Mode::Hosted, 1, 10).session))
}

#[test]
fn every_cut_and_every_changed_byte_is_found() {
    let mut bytes = encode(&Setup::on_floor().start(Mode::Hosted).session);
    for place in 0..bytes.len() {
        let wanted = if place < 8 { "not a Defilade snapshot" } else { "checksum" };
        let cut = StoredSnapshot::read(&bytes[..place]).err().unwrap();
        bytes[place] ^= 0x10;
        let changed = StoredSnapshot::read(&bytes).err().unwrap();
        bytes[place] ^= 0x10;
        assert!(cut.rule.contains(wanted) && changed.rule.contains(wanted), "{cut}; {changed}");
    }
}

#[test]
fn a_later_format_is_refused_as_that() {
    let refusal = refusal_of(&Envelope { format_version: 1000, ..sound() });
    assert_eq!((&*refusal.field, &*refusal.value), ("snapshot.format_version", "1000"));
    assert!(refusal.rule.contains("a later release"));
}

#[test]
fn a_part_that_would_cost_too_much_is_refused_before_it_is_read() {
    let list_of = |count: u32, entry| {
        [&[0xdd][..], &count.to_be_bytes(), &vec![entry; count as usize]].concat()
    };
    let sound = sound();
    for (code, rule, state) in [
        (RefusalCode::Limit, "decompressed", Part { length: 1 << 40, ..sound.state.clone() }),
        (RefusalCode::Invalid, "LZ4", Part { length: 1 << 24, compressed: vec![0; 9] }),
        (RefusalCode::Invalid, "LZ4", Part { length: 99, ..sound.state.clone() }),
        (RefusalCode::Limit, "levels", Part::of_bytes(&[0x91; 100_000])),
        (RefusalCode::Limit, "values", Part::of_bytes(&list_of(34_000_000, 0xc0))),
        (RefusalCode::Invalid, "", Part::of_bytes(&[0xdd, 0xff, 0xff, 0xff, 0xff])),
    ] {
        let refusal = refusal_of(&Envelope { state, ..sound.clone() });
        assert!(refusal.code() == code && refusal.rule.contains(rule), "{refusal}");
    }
}

#[test]
fn an_impossible_value_is_refused_by_its_path() {
    const HERO: &str = "roster.members.0.actor";
    let sound = sound();
    for (path, value, field) in [
        (format!("{HERO}.body.position.1"), f64::NAN.into(), "[0].actor.body.position[1]"),
        (format!("{HERO}.body.velocity.0"), f64::INFINITY.into(), "[0].actor.body.velocity[0]"),
        (format!("{HERO}.body.grounded"), "yes".into(), "[0].actor.body.grounded"),
        (format!("{HERO}.profile"), 7.into(), "[0].actor.profile"),
        (format!("{HERO}.arms.inventory.carried.1.weapon"), 99.into(), "arms.inventory.carried"),
        (format!("{HERO}.team"), "x".repeat(600).into(), "[0].actor.team"),
        ("roster.members.1.id".into(), "hero".into(), "roster.members[1].id"),
        ("roster.last_handle".into(), 2.into(), "roster.members[2].actor.id"),
        ("history.trails.0.samples.times".into(), Value::Binary(vec![9]), "trails[0].samples"),
        ("level.world.objects.0.pose.rotation.3".into(), 2.0.into(), "world.objects[0].shape"),
        ("navigation.present.walkers".into(), Value::Array(Vec::new()), "present.walkers"),
        ("navigation.present.walkers.0.radius_m".into(), 0.0.into(), "walkers[0].radius_m"),
        ("now_s".into(), 1e14.into(), "state.now_s"),
    ] {
        let mut forged = sound.clone();
        forged.state.edit(|state| *at(state, &path) = value);
        let refusal = refusal_of(&forged);
        assert!(
            refusal.field.starts_with("snapshot.state.") && refusal.field.ends_with(field),
            "{refusal}"
        );
    }
    let mut forged = sound.clone();
    forged.tuning.edit(|tuning| *at(tuning, "own.body.radius_m") = (-1.0).into());
    assert!(refusal_of(&forged).rule.contains("own.body.radius_cm: it is out of range"));
    assert!(refusal_of(&Envelope { tick: u64::MAX, ..sound.clone() }).field.ends_with("tick"));
    assert!(refusal_of(&Envelope { mesh_hashes: Vec::new(), ..sound }).field.ends_with("geometry"));
}

#[test]
fn a_setting_that_a_snapshot_lacks_takes_its_default() {
    let (mut older, environment) = (sound(), brawl::setup().environment());
    let whole = super::restore(&older.seal(), &environment).unwrap();
    older.tuning.edit(|tuning| *at(tuning, "own.cover") = Value::Map(Vec::new()));
    let filled = super::restore(&older.seal(), &environment).unwrap();
    assert_eq!(super::state_hash(&filled), super::state_hash(&whole));
}

fn children(value: &mut Value) -> Vec<(String, &mut Value)> {
    match value {
        Value::Array(entries) => {
            entries.iter_mut().enumerate().map(|(index, it)| (index.to_string(), it)).collect()
        }
        Value::Map(fields) => fields.iter_mut().map(|(name, it)| (name.to_string(), it)).collect(),
        _ => Vec::new(),
    }
}

fn count(value: &mut Value) -> usize {
    1 + children(value).into_iter().map(|(_, child)| count(child)).sum::<usize>()
}

/// Changes the value that comes `place` values after `value`, and says what it did.
fn mutate_at(value: &mut Value, mut place: usize, random: &mut Rng) -> String {
    if place == 0 {
        mutate(value, random);
        return format!("= {:.80}", value.to_string());
    }
    for (name, child) in children(value) {
        match count(child) {
            size if place > size => place -= size,
            _ => return format!("{name} {}", mutate_at(child, place - 1, random)),
        }
    }
    unreachable!("the place is within the value")
}

fn mutate(value: &mut Value, random: &mut Rng) {
    const NUMBERS: [f64; 10] =
        [0.0, -1.0, 1e-300, 0.5, 40.0, 9e6, 9e14, -9e14, f64::INFINITY, f64::NEG_INFINITY];
    const COUNTS: [u64; 10] = [0, 1, 2, 5, 31, 127, 255, 65_535, u32::MAX as u64, u64::MAX];
    match value {
        Value::F64(_) if random.u8(..12) == 0 => *value = u64::MAX.into(),
        Value::F64(number) => *number = NUMBERS[random.usize(..NUMBERS.len())],
        Value::Nil if random.bool() => *value = NUMBERS[random.usize(..NUMBERS.len())].into(),
        Value::Integer(_) | Value::Nil => *value = COUNTS[random.usize(..COUNTS.len())].into(),
        Value::Boolean(switch) => *switch = !*switch,
        Value::Binary(bytes) if !bytes.is_empty() => {
            let place = random.usize(..bytes.len());
            bytes[place] = random.u8(..);
        }
        Value::Array(entries) if !entries.is_empty() => {
            let [one, other] = [(); 2].map(|()| random.usize(..entries.len()));
            match random.u8(..5) {
                0 => entries.clear(),
                1 => drop(entries.remove(one)),
                2 => entries.push(entries[one].clone()),
                3 => entries.fill(0.0.into()),
                _ => entries.swap(one, other),
            }
        }
        Value::String(_) => {
            *value = ["", "hero", "Secondary", "Left", "idle"][random.usize(..5)].into()
        }
        _ => *value = Value::Nil,
    }
}

/// Does with a session what a host and a watcher would.
fn exercise(mut session: Session, engine: &Match, random: &mut Rng) {
    for dt in [DT, 0.0, 0.25, DT, 0.25] {
        let press = |id| -> Input {
            let [fire, cover, aim, reload] = [(); 4].map(|()| random.bool());
            let held = input(id).moving([1.0, random.f64(), 0.0]);
            held.holding(|it| (it.fire, it.cover, it.aim, it.reload) = (fire, cover, aim, reload))
        };
        let inputs = ["hero", "gunner"].map(press).into_iter().filter(|_| dt == 0.0).collect();
        let commands = [brawl::claim(engine, "hero", 0.1), command!(RestoreState "gunner")];
        let commands = commands.map(|kind| defilade_proto::v1::Command { kind: Some(kind) }).into();
        let mut progress = session.tick(Tick { dt, inputs, commands, return_probes: false });
        while let Ok(Progress::Probes(batch)) = progress {
            let answers: AnswerBatch = engine.answers(&batch);
            progress = session.answer(answers);
        }
        progress.unwrap();
    }
    session.view();
    encode(&session);
}

fn forge(seeds: std::ops::Range<u64>, tries: u32) {
    let environment = brawl::setup().environment();
    let (mut refused, mut played, mut crashes) = (0, 0, Vec::new());
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let game = under_way(Mode::ALL[seed as usize % 3], seed, random.u32(20..200));
        let sound = Envelope::open(&encode(&game.session));
        for _ in 0..tries {
            let mut forged = sound.clone();
            let part = match random.u8(..10) {
                0 => &mut forged.tuning,
                1 => &mut forged.nodes,
                _ => &mut forged.state,
            };
            let mut changes = Vec::new();
            part.edit(|value| {
                for _ in 0..random.u8(1..4) {
                    let place = random.usize(..count(value));
                    changes.push(mutate_at(value, place, &mut random));
                }
            });
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                let (session, _) = Session::open(opening(forged.seal()), &environment)?;
                exercise(session, &game, &mut random);
                Ok::<_, Refusal>(())
            }));
            match outcome {
                Ok(Ok(())) => played += 1,
                Ok(Err(refusal)) => refused += u32::from(refusal.field.starts_with("snapshot.")),
                Err(_) => crashes.push(format!("seed {seed}: {changes:?}")),
            }
        }
    }
    println!("{refused} were refused, and {played} played on");
    assert!(crashes.is_empty(), "{crashes:#?}");
    assert!(refused > 0 && played > 0);
}

#[test]
fn a_changed_snapshot_is_refused_or_plays_on() {
    forge(0..3, 100);
}

#[test]
#[ignore = "takes minutes"]
fn long_a_changed_snapshot_is_refused_or_plays_on() {
    forge(3..27, 300);
}
