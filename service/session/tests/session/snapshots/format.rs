//! What keeps the snapshots of every release open to the later ones. See `docs/formats.md`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use defilade_proto::v1::command::Kind as Command;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, CoverPhase, Input, NameTable, Side, State, Tick};
use defilade_session::{Progress, Session};

use super::envelope::Envelope;
use super::{DT, brawl, encode, opening};
use crate::support::*;

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[allow(clippy::disallowed_methods, reason = "it is a switch of the tests")]
fn is_updating() -> bool {
    env::var("UPDATE_FIXTURES").is_ok_and(|value| value == "1")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The definition that starts at `lines`, with what serde reads of it.
fn definition<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut words = Vec::new();
    for line in lines {
        let text = line.trim();
        if !text.starts_with("//") && (!text.starts_with("#[") || text.starts_with("#[serde")) {
            // A setting's key, default and range are no part of the format.
            let text =
                text.split_once(" = \"").filter(|_| text.ends_with(';')).map_or(text, |it| it.0);
            let is_visibility =
                |word: &&str| word.starts_with("pub(") || ["pub", "crate::state)"].contains(word);
            words.extend(text.split_whitespace().filter(|word| !is_visibility(word)));
        }
        if line == "}" || line == text && line.ends_with(';') {
            break;
        }
    }
    words.join(" ")
}

/// Each type that is serialized, from the source, so that none depends on a play reaching it.
fn serialized_types() -> BTreeSet<String> {
    let folders = ["../gameplay/src", "../world/src", "src"].map(in_crate);
    let mut types = BTreeSet::new();
    for source in
        folders.iter().flat_map(|it| files_in(it)).map(|it| fs::read_to_string(it).unwrap())
    {
        for (number, line) in source.lines().enumerate() {
            let is_derived = line.starts_with("#[derive(") && line.contains("Serialize");
            if is_derived || ["settings! {", "choices! {", "sections! {"].contains(&line) {
                types.insert(definition(source.lines().skip(number)));
            }
        }
    }
    types
}

#[test]
fn the_serialized_types_change_only_on_purpose() {
    let (path, types) = (in_crate("tests/fixtures/serialized-types.txt"), serialized_types());
    if is_updating() {
        fs::write(&path, types.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let known = fs::read_to_string(path).unwrap().lines().map(String::from).collect();
    let changed: Vec<_> = types.symmetric_difference(&known).collect();
    assert!(
        changed.is_empty(),
        "What a snapshot holds has changed: {changed:#?}\nSee that earlier snapshots still open \
         (docs/formats.md). Then run `UPDATE_FIXTURES=1 cargo test --workspace serialized_types`."
    );
}

/// The hero is half way round a corner, a shell is in the air, and the bots are at work.
fn rich_moment() -> Vec<u8> {
    let mut game = brawl::setup().start(Mode::Hosted);
    let gunner = || input("gunner").looking([0.0, -0.3, 1.0]);
    let claimer = Input { hit_boxes: brawl::hit_boxes(0.1), ..input("claimer") };
    game.tick(DT, [input("hero").tapping(|it| it.cover = 1), claimer], []);
    game.play(1.0, 60.0);
    game.command(Command::SetTuning(tuning("weapons: {mortar: {display_name: Old Faithful}}")));
    game.command(command!(SetFlag "hero", tag: "Status.Webbed".into()));
    game.command(command!(DropWeapon "hero", weapon: "shotgun".into(), pickup: "loot".into()));
    game.command(command!(Equip "claimer", weapon: "rifle".into()));
    game.tick(DT, [input("hero").moving([1.0, 0.0, 0.0]), gunner().tapping(|it| it.fire = 1)], []);
    game.tick(DT, [], [brawl::claim(&game, "gunner", 0.0)]);
    game.command(Command::RemoveShape(v1::RemoveShape { id: "barrier".into() }));
    game.command(command!(ForceState "gunner", state: "sitting".into()));
    game.command(command!(ForceState "gunner", state: "dazed".into()));
    for _ in 0..120 {
        if game.actor("hero").cover().animation.as_ref().unwrap().corner_progress > 0.3 {
            return encode(&game.session);
        }
        game.tick(DT, [], []);
    }
    panic!("the hero does not turn the corner");
}

fn check_rich_moment(bytes: Vec<u8>) {
    let (mut session, opened) =
        Session::open(opening(bytes), &brawl::setup().environment()).unwrap();
    let has_name =
        |table, text| opened.names.iter().any(|it| it.table() == table && it.text == text);
    assert!(has_name(NameTable::Pickups, "loot") && has_name(NameTable::States, "dazed"));
    assert!(has_name(NameTable::Tags, "Status.Webbed") && has_name(NameTable::Nodes, "own"));
    assert!(format!("{:?}", opened.weapons).contains("Old Faithful"));
    assert_eq!(opened.actors[0].cover().phase(), CoverPhase::Cover);
    assert!(opened.actors[3..].iter().any(|bot| bot.ai.as_ref().unwrap().node != 0));

    let mut events = Vec::new();
    for number in opened.tick + 1..opened.tick + 300 {
        let pop = v1::Command { kind: Some(command!(RestoreState "gunner")) };
        let commands = if number == opened.tick + 1 { vec![pop] } else { Vec::new() };
        let Ok(Progress::Done(result)) = session.tick(Tick { dt: DT, commands, ..Tick::default() })
        else {
            panic!("tick {number} did not finish");
        };
        assert_eq!((result.tick, &result.refusals[..]), (number, &[][..]));
        events.extend(result.events.into_iter().filter_map(|event| event.kind));
    }
    let happened = |is_it: fn(&Kind) -> bool| events.iter().any(is_it);
    assert!(happened(|it| matches!(it, Kind::CornerTurned(turn) if turn.side() == Side::Right)));
    assert!(happened(|it| matches!(it, Kind::ProjectileLanded(_))));
    assert!(happened(
        |it| matches!(it, Kind::ForcePopped(popped) if popped.state() == State::Sitting)
    ));
    assert!(happened(|it| matches!(it, Kind::ShotFired(_))));

    let shapes = session.view().level.unwrap().shapes;
    let cart = shapes.into_iter().find(|shape| shape.id == "cart").unwrap().geometry;
    let Some(v1::shape::Geometry::Box(cart)) = cart else { panic!("the cart is a box") };
    assert!((vector(cart.center).x + 8.0 - 0.5 * session.summary().time).abs() < 1e-9);
}

#[test]
fn the_fixture_of_every_format_opens_and_plays_on() {
    let fresh = rich_moment();
    let latest = Envelope::open(&fresh).format_version;
    let path = |version| in_crate(&format!("tests/fixtures/format-{version}.snapshot"));
    if is_updating() {
        fs::write(path(latest), &fresh).unwrap();
    }
    check_rich_moment(fresh);
    for version in 1..=latest {
        let fixture = fs::read(path(version));
        check_rich_moment(fixture.expect("a new format needs a fixture: set UPDATE_FIXTURES=1"));
    }
}
