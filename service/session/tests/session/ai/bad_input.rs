//! A bad node, order or `rank_nodes` command is refused with its field, and changes nothing.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::cover_node::Sector;
use defilade_proto::v1::order::Task;
use defilade_proto::v1::{self, CoverNode, RefusalCode, Threat};
use glam::DVec3;

use super::{node, wall_with_nodes};
use crate::support::*;

#[test]
fn a_bad_command_is_refused_by_its_field() {
    use RefusalCode::{Duplicate, Invalid, Limit, Unexpected, Unknown};
    let add = |change: fn(&mut CoverNode)| {
        let mut node = node("new", DVec3::ZERO);
        change(&mut node);
        Kind::AddCoverNode(node)
    };
    let ask = |threats: Vec<Threat>| command!(RankNodes "enemy", threats: threats);
    let at = |position: DVec3| Threat {
        who: wire(position).map(v1::threat::Who::Position),
        facing: None,
    };
    let ghost = Threat { who: Some(v1::threat::Who::Actor("ghost".into())), facing: None };
    let bot = |layer| Some(v1::Ai { targets: vec![], layers: vec![layer] });
    let order = |task| command!(Order "bot", task: Some(task));
    let hold = |position, radius| order(Task::Hold(v1::Hold { position, radius }));
    let patrol = |points: &[DVec3]| {
        order(Task::Patrol(v1::Patrol {
            points: points.iter().filter_map(|it| wire(*it)).collect(),
        }))
    };
    let cases = [
        (command!(Order "enemy"), Unexpected, "actor"),
        (command!(Order "ghost"), Unknown, "actor"),
        (order(Task::MoveTo(wire(DVec3::NAN).unwrap())), Invalid, "move_to"),
        (hold(None, 1.0), Invalid, "hold.position"),
        (hold(wire(DVec3::ZERO), -1.0), Invalid, "hold.radius"),
        (hold(wire(DVec3::ZERO), f64::NAN), Invalid, "hold.radius"),
        (order(Task::Follow("ghost".into())), Unknown, "follow"),
        (order(Task::Assault("bot".into())), Invalid, "assault"),
        (patrol(&[]), Invalid, "patrol.points"),
        (patrol(&[DVec3::ZERO; 65]), Invalid, "patrol.points"),
        (patrol(&[DVec3::ZERO, DVec3::INFINITY]), Invalid, "patrol.points[1]"),
        (add(|it| it.id.clear()), Invalid, "id"),
        (add(|it| it.id = "0".into()), Duplicate, "id"),
        (add(|it| it.position = wire(DVec3::NAN)), Invalid, "position"),
        (add(|it| it.forward = None), Invalid, "forward"),
        (add(|it| it.forward = wire(DVec3::Z)), Invalid, "forward"),
        (add(|it| it.r#type = 9), Invalid, "type"),
        (add(|it| it.sector = Some(Sector::AngleLimit(f64::NAN))), Invalid, "angle_limit"),
        (add(|it| it.layer = 32), Invalid, "layer"),
        (add(|it| it.height = -1.0), Invalid, "height"),
        (add(|_| {}), Limit, "id"),
        (Kind::RemoveCoverNode(v1::RemoveCoverNode { id: "gone".into() }), Unknown, "id"),
        (command!(ReserveNode "enemy", node: "gone".into()), Unknown, "node"),
        (command!(ReserveNode "enemy", node: "0".into()), Duplicate, "node"),
        (command!(ReleaseNode "ghost"), Unknown, "actor"),
        (command!(SetControl "bot", ai: bot(40)), Invalid, "ai.layers"),
        (command!(RankNodes "enemy", nearest: 513), Limit, "nearest"),
        (command!(RankNodes "bot"), Unexpected, "actor"),
        (ask(vec![at(DVec3::ZERO); 17]), Limit, "threats"),
        (ask(vec![at(DVec3::INFINITY)]), Invalid, "threats[0].position"),
        (ask(vec![Threat::default()]), Invalid, "threats[0].actor"),
        (ask(vec![ghost]), Unknown, "threats[0].actor"),
    ];
    let mut setup = wall_with_nodes(&[0.0]);
    setup.limits.max_nodes = 1;
    let mut game = setup.start(Mode::Hosted);
    game.play(0.2, 60.0);
    game.command(command!(RankNodes "bot"));
    let before = game.session.view();
    for (command, code, field) in cases {
        let result = game.tick(0.0, [], [command.clone()]);
        let refusal =
            refusal(&result.results[0]).unwrap_or_else(|| panic!("{command:?} was taken"));
        assert!(refusal.code() == code && refusal.field.ends_with(field), "{refusal}");
        assert_eq!(result.events, []);
    }
    assert_eq!(v1::SessionView { summary: before.summary.clone(), ..game.session.view() }, before);
}

#[test]
fn a_bad_node_in_a_level_refuses_the_opening() {
    for mode in Mode::ALL {
        let refusal = wall_with_nodes(&[1.0, 1.0]).try_start(mode).err().unwrap();
        assert_eq!(refusal.field, "level.cover_nodes[1].id");
    }
}
