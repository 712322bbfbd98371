//! Taking and restoring snapshots. The scenarios are played with restores in `service/cli`.

mod brawl;
mod envelope;
mod forgeries;
mod format;
mod rewind;

use std::sync::Arc;

use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, Open, Peer, Refusal, RefusalCode, RemoveShape, Spawn, Tick};
use defilade_session::{Environment, Limits, RULES_VERSION, Session, Snapshot, StoredSnapshot};
use fastrand::Rng;

use self::brawl::DT;
use crate::support::*;

fn encode(session: &Session) -> Vec<u8> {
    session.snapshot().unwrap().encode()
}

fn state_hash(session: &Session) -> u64 {
    session.snapshot().unwrap().state_hash()
}

fn restore(bytes: &[u8], environment: &Environment) -> Result<Session, Refusal> {
    StoredSnapshot::read(bytes)?.restore(environment)
}

fn opening(snapshot: Vec<u8>) -> Open {
    Open { session_id: "copy".into(), snapshot, ..Open::default() }
}

/// The brawl after some random play.
fn under_way(mode: Mode, seed: u64, ticks: u32) -> Match {
    let (mut game, mut random) = (brawl::setup().start(mode), Rng::with_seed(seed));
    (0..ticks).for_each(|_| brawl::play_at_random(&mut game, &mut random));
    game
}

fn play_with_restores(seeds: std::ops::Range<u64>, ticks: u32) {
    for seed in seeds {
        println!("seed {seed}");
        let mut game =
            brawl::setup().seed(seed).restored_every(1).start(Mode::ALL[seed as usize % 3]);
        let mut random = Rng::with_seed(seed);
        (0..ticks).for_each(|_| brawl::play_at_random(&mut game, &mut random));
    }
}

#[test]
fn a_restore_at_every_tick_of_random_play_changes_no_reply() {
    play_with_restores(0..3, 200);
}

#[test]
#[ignore = "takes minutes"]
fn long_a_restore_at_every_tick_of_random_play_changes_no_reply() {
    play_with_restores(3..12, 800);
}

#[test]
fn a_restored_session_looks_the_same_and_encodes_to_the_same_bytes() {
    for mode in Mode::ALL {
        let game = under_way(mode, 1, 200);
        let bytes = encode(&game.session);
        let stored = StoredSnapshot::read(&bytes).unwrap();
        assert_eq!((stored.tick(), stored.rules_version()), (200, RULES_VERSION));
        let mut restored = stored.restore(&brawl::setup().environment()).unwrap();
        assert_eq!(restored.view(), game.session.view());
        assert_eq!(restored.prepare(), []);
        assert!(encode(&restored) == bytes);
    }
}

#[test]
fn a_snapshot_keeps_its_moment_while_the_session_plays_on() {
    fn sent_away(snapshot: impl Send + Sync + Clone + 'static + Into<Snapshot>) -> Vec<u8> {
        snapshot.into().encode()
    }
    let (mut game, mut random) = (under_way(Mode::Hosted, 2, 50), Rng::with_seed(7));
    let snapshot = game.session.snapshot().unwrap();
    (0..300).for_each(|_| brawl::play_at_random(&mut game, &mut random));
    assert!(sent_away(snapshot) == encode(&under_way(Mode::Hosted, 2, 50).session));
}

#[test]
fn the_hash_follows_the_game_and_nothing_else() {
    let mut game = under_way(Mode::Hosted, 3, 30);
    let before = state_hash(&game.session);
    game.session.retune(tuning("weapons: {rifle: {reload_s: 9}}")).unwrap();
    assert_eq!(state_hash(&game.session), before);

    let client = Some(Peer { name: "another".into(), ..Peer::default() });
    let open = Open { client, ..opening(encode(&game.session)) };
    let (mut copy, _) = Session::open(open, &brawl::setup().environment()).unwrap();
    assert_eq!((state_hash(&copy), copy.queued_retunes()), (before, &[][..]));

    copy.tick(Tick::default()).unwrap();
    game.tick(0.0, [], []);
    let hashes = [before, state_hash(&copy), state_hash(&game.session)];
    assert!(hashes[0] != hashes[1] && hashes[1] != hashes[2] && hashes[0] != hashes[2]);
}

#[test]
fn a_session_opens_from_a_snapshot_with_all_its_names_and_its_own_tuning() {
    let game = under_way(Mode::Hosted, 4, 150);
    let tuning = Arc::new(Tuning::from_text("weapons: {sling: {}}").unwrap());
    let environment = Environment { tuning, ..brawl::setup().environment() };
    let (copy, opened) = Session::open(opening(encode(&game.session)), &environment).unwrap();
    let view = game.session.view();
    assert_eq!((opened.session_id.as_str(), opened.tick), ("copy", 150));
    assert_eq!(
        (opened.names, opened.actors, opened.weapons),
        (view.names, view.actors, view.weapons)
    );
    assert_eq!(state_hash(&copy), state_hash(&game.session));
}

#[test]
fn what_a_snapshot_settles_cannot_be_given_beside_it() {
    let setup = Setup::on_floor();
    let plain = opening(encode(&setup.start(Mode::Hosted).session));
    for (field, open) in [
        ("coordinates", Open { coordinates: 1, ..plain.clone() }),
        ("traces", Open { traces: 1, ..plain.clone() }),
        ("seed", Open { seed: 1, ..plain.clone() }),
        ("level", Open { level: Some(v1::Level::default()), ..plain.clone() }),
        ("tuning", Open { tuning: Some(tuning("")), ..plain.clone() }),
        ("actors", Open { actors: vec![Spawn::default()], ..plain.clone() }),
    ] {
        let refusal = Session::open(open, &setup.environment()).err().unwrap();
        assert_eq!((refusal.code(), refusal.field.as_str()), (RefusalCode::Unexpected, field));
    }
}

#[test]
fn a_mesh_is_needed_for_as_long_as_a_claim_can_meet_it() {
    let mut game = brawl::setup().start(Mode::Hosted);
    game.tick(DT, [], []);
    game.command(Kind::RemoveShape(RemoveShape { id: "barrier".into() }));
    game.play(1.0, 10.0);
    let snapshot = game.session.snapshot().unwrap();
    assert_eq!(snapshot.meshes()[0].0, "barrier");
    assert_eq!(StoredSnapshot::read(&snapshot.encode()).unwrap().mesh_hashes(), ["barrier"]);
    let refusal = restore(&snapshot.encode(), &Setup::empty().environment()).err().unwrap();
    assert_eq!((refusal.code(), refusal.value.as_str()), (RefusalCode::Unknown, "barrier"));

    game.play(1.0, 10.0);
    assert_eq!(game.session.mesh_hashes(), [""; 0]);
    assert!(restore(&encode(&game.session), &Setup::empty().environment()).is_ok());
}

#[test]
fn a_restore_obeys_the_limits_of_its_environment() {
    let mut game = brawl::setup().start(Mode::Hosted);
    let commands =
        ["sitting", "dazed"].map(|state| command!(ForceState "hero", state: state.into()));
    game.tick(DT, [], commands.into_iter().chain([command!(SetFlag "hero", tag: "A".into())]));
    let (bytes, usual) = (encode(&game.session), Limits::default());
    for (field, limits) in [
        ("history", Limits { max_actors: 4, ..usual }),
        ("level.shapes", Limits { max_shapes: 6, ..usual }),
        ("nodes.entries", Limits { max_nodes: 3, ..usual }),
        ("roster.members[1].id", Limits { max_id_bytes: 5, ..usual }),
        ("roster.members[0].actor.state.force_stack", Limits { max_force_depth: 0, ..usual }),
        ("roster.members[0].actor.state.flags", Limits { max_flags: 0, ..usual }),
    ] {
        let environment = Environment { limits, ..brawl::setup().environment() };
        let refusal = restore(&bytes, &environment).err().unwrap();
        assert_eq!(
            (refusal.code(), refusal.field),
            (RefusalCode::Limit, format!("snapshot.state.{field}"))
        );
    }
}

/// Actors on the run who claim their shots, so that their past is kept.
fn crowd(count: usize) -> Match {
    let place = |index: usize| [(index % 32) as f64 * 2.0, (index / 32) as f64 * 2.0, 0.0];
    let claimant = |index: usize| Spawn {
        shots: v1::ShotMode::Claimed.into(),
        ..armed(&index.to_string(), place(index), &["rifle", "pistol"])
    };
    let mut game = Setup::on_floor().actors((0..count).map(claimant)).start(Mode::Hosted);
    let mut random = Rng::with_seed(1);
    let way = |index: usize| input(&index.to_string()).moving([random.f64(), random.f64(), 0.0]);
    game.tick(DT, (0..count).map(way), []);
    game.play(0.6, 60.0);
    game
}

#[test]
fn a_snapshot_stays_small_and_the_largest_crowd_fits_a_message() {
    let sizes = [16, 1024].map(|count| {
        let bytes = encode(&crowd(count).session);
        assert!(Session::open(opening(bytes.clone()), &Setup::empty().environment()).is_ok());
        bytes.len()
    });
    assert!(sizes[0] < 32 << 10 && sizes[1] < 2 << 20, "{sizes:?}");
}
