//! Bots and cover nodes. Most of their behaviour is in the scenarios.

mod bad_input;
mod fights;
mod ground;
mod tactics;

use std::collections::BTreeSet;

use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, AiActivity, CoverNode, NameTable, Spawn};
use glam::DVec3;

use crate::support::*;

const HARMLESS: &str = "weapons: {rifle: {primary: {damage: 0}}}";

fn bot(id: &str, position: impl Into<DVec3>, team: &str) -> Spawn {
    Spawn { team: team.into(), ai: Some(v1::Ai::default()), ..armed(id, position, &["rifle"]) }
}

/// A node that faces forward.
fn node(id: &str, position: impl Into<DVec3>) -> CoverNode {
    CoverNode {
        id: id.into(),
        position: wire(position),
        forward: wire(DVec3::Y),
        ..Default::default()
    }
}

/// A bot behind a long low wall with these nodes along it, and an enemy in front.
fn wall_with_nodes(xs: &[f64]) -> Setup {
    let enemy = Spawn { look: wire(DVec3::NEG_Y), ..spawn("enemy", [0.0, 18.0, 0.0]) };
    let mut setup = Setup::empty()
        .shapes([
            block("floor", [-20.0, -20.0, -1.0], [20.0, 20.0, 0.0]),
            block("wall", [-9.0, 3.4, 0.0], [9.0, 3.8, 1.1]),
        ])
        .actors([bot("bot", DVec3::ZERO, "blue"), enemy])
        .tuning(HARMLESS);
    let nodes = xs.iter().map(|x| node(&x.to_string(), [*x, 3.0, 0.0]));
    setup.open.level.as_mut().unwrap().cover_nodes.extend(nodes);
    setup
}

#[test]
fn the_seed_chooses_among_near_equals_and_never_a_worse_node() {
    let picks = (0..40).map(|seed| {
        let mut game = wall_with_nodes(&[-1.0, 0.0, 1.0, 5.0]).seed(seed).start(Mode::Hosted);
        game.play(0.2, 60.0);
        game.text(NameTable::Nodes, game.actor("bot").ai.as_ref().unwrap().node).to_owned()
    });
    assert_eq!(picks.collect::<BTreeSet<_>>(), ["-1", "0", "1"].map(String::from).into());
}

/// The activities of half a minute at one node, each with its length.
fn cycle(mode: Mode, hz: f64) -> Vec<(AiActivity, f64)> {
    let events = wall_with_nodes(&[0.0]).start(mode).play(30.0, hz);
    let changes = events.iter().filter_map(|event| match &event.kind {
        Some(Kind::ActivityChanged(change)) => Some((change.to(), event.tick as f64 / hz)),
        _ => None,
    });
    let changes: Vec<_> = changes.skip_while(|(to, _)| *to != AiActivity::Hiding).collect();
    changes.windows(2).map(|pair| (pair[0].0, pair[1].1 - pair[0].1)).take(8).collect()
}

#[test]
fn hiding_and_attacking_last_as_long_in_every_mode_and_at_every_rate() {
    let usual = cycle(Mode::Hosted, 60.0);
    assert_eq!(usual.len(), 8);
    for (activity, seconds) in &usual {
        let range = if *activity == AiActivity::Hiding { 1.5..3.05 } else { 2.0..4.1 };
        assert!(range.contains(seconds), "{usual:?}");
    }
    for (mode, hz) in [(Mode::Hosted, 20.0), (Mode::Moved, 240.0), (Mode::Engine, 30.0)] {
        let other = cycle(mode, hz);
        let is_like = |(a, b): (&(AiActivity, f64), &(AiActivity, f64))| {
            a.0 == b.0 && (a.1 - b.1).abs() < 0.2
        };
        assert!(usual.iter().zip(&other).all(is_like), "{usual:?}\n{other:?}");
    }
}

#[test]
fn a_hiding_bot_takes_one_round_and_an_attacking_one_at_most_four() {
    let mut game = wall_with_nodes(&[-6.0, -3.0, 0.0, 3.0, 6.0]).start(Mode::Engine);
    let (mut hidden_ticks, mut hiding_for) = (0, 0);
    for _ in 0..1800 {
        let result = game.tick(1.0 / 60.0, [], []);
        let activity = game.actor("bot").ai.as_ref().unwrap().activity();
        hiding_for = if activity == AiActivity::Hiding { hiding_for + 1 } else { 0 };
        let is_settled = hiding_for > 40;
        hidden_ticks += u32::from(is_settled);
        let most = match activity {
            AiActivity::Hiding if is_settled => 1,
            AiActivity::Attacking => 4,
            _ => 6,
        };
        assert!(result.probe_rounds <= most, "{} rounds in {result:?}", result.probe_rounds);
    }
    assert!(hidden_ticks > 200);
}

#[test]
fn without_paths_a_bot_takes_only_a_node_that_it_can_walk_straight_to() {
    let fence = block("fence", [-1.0, 1.4, 0.0], [1.0, 1.6, 0.6]);
    for mode in Mode::ALL {
        let mut game =
            wall_with_nodes(&[0.0, 6.0]).shapes([fence.clone()]).without_paths().start(mode);
        game.play(2.5, 60.0);
        assert!(game.actor("bot").feet().distance([6.0, 3.0, 0.0].into()) < 0.2, "{mode:?}");
    }
}

#[test]
fn a_view_lists_the_nodes_with_their_holders() {
    let mut game = wall_with_nodes(&[0.0, 6.0]).start(Mode::Hosted);
    game.play(0.2, 60.0);
    let view = game.session.view();
    let nodes =
        view.nodes.iter().map(|it| (it.description.as_ref().unwrap().id.as_str(), it.holder));
    assert_eq!(nodes.collect::<Vec<_>>(), [("0", game.actor("bot").handle), ("6", 0)]);
    assert_eq!(view.level.unwrap().cover_nodes.len(), 2);
}

#[test]
fn a_bot_finds_a_new_path_before_it_meets_a_wall_that_appears_on_its_way() {
    let mut setup = wall_with_nodes(&[0.0]);
    setup.open.actors[0].position = wire([0.0, -9.0, 0.0]);
    setup.open.actors[0].ai = Some(v1::Ai { targets: vec!["enemy".into()], layers: Vec::new() });
    let corners = |game: &Match| game.actor("bot").ai.as_ref().unwrap().path.len();
    let mut game = setup.start(Mode::Hosted);
    game.play(0.3, 60.0);
    assert_eq!(corners(&game), 1);
    game.command(v1::command::Kind::AddShape(block("new", [-2.0, 0.0, 0.0], [2.0, 0.4, 0.6])));
    game.play(0.35, 60.0);
    assert!(corners(&game) > 1 && game.actor("bot").feet().y < -2.0);
    game.play(4.0, 60.0);
    assert!(game.actor("bot").feet().distance(DVec3::Y * 3.0) < 0.5);
}
