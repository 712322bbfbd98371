//! What real physics engines do and the hosted world does not: skins, tremors and inexact rays.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{
    Body, Cast, Command, CoverOutput, CoverPhase, CoverReason, Hit, Input, RemoveShape, Shape,
    Tick, TickResult, answer, event, probe,
};
use defilade_session::Progress;

use crate::support::{Controls, Match, Mode, Output, Setup, block, input, spawn, vector, wire};

fn wall(top_m: f64) -> Shape {
    block("wall", [-3.0, 0.32, 0.0], [3.0, 0.72, top_m])
}

/// A hero who stands at a wall and never moves, in an engine with quirks.
struct Quirky {
    game: Match,
    body: Body,
    /// Changes a true hit.
    distort: fn(&Cast, &mut Hit),
}

impl Quirky {
    fn at(shapes: impl IntoIterator<Item = Shape>, feet: [f64; 3]) -> Self {
        let game =
            Setup::on_floor().shapes(shapes).actors([spawn("hero", feet)]).start(Mode::Engine);
        let body = Body { position: wire(feet), grounded: true, ..Body::default() };
        Self { game, body, distort: |_, _| {} }
    }

    fn tick(&mut self, input: Input) -> TickResult {
        let inputs = vec![Input { body: Some(self.body), ..input }];
        let mut progress = self.game.session.tick(Tick { dt: 0.05, inputs, ..Tick::default() });
        loop {
            let batch = match progress.unwrap() {
                Progress::Done(result) => return result,
                Progress::Probes(batch) => batch,
            };
            let mut answers = self.game.answers(&batch);
            for (probe, answer) in batch.probes.iter().zip(&mut answers.answers) {
                if let (Some(probe::Query::Cast(cast)), Some(answer::Found::Hit(hit))) =
                    (&probe.query, &mut answer.found)
                {
                    (self.distort)(cast, hit);
                }
            }
            progress = self.game.session.answer(answers);
        }
    }

    fn settle(&mut self) -> CoverOutput {
        let results: Vec<_> = (0..6).map(|_| self.tick(input("hero"))).collect();
        assert!(results.iter().all(|result| result.refusals.is_empty()));
        results[5].actors[0].cover().clone()
    }

    fn take_cover(&mut self) -> CoverOutput {
        self.tick(input("hero").tapping(|presses| presses.cover = 1));
        let cover = self.settle();
        assert_eq!(cover.phase(), CoverPhase::Cover);
        cover
    }

    fn change_level(&mut self, changes: impl IntoIterator<Item = Kind>) {
        let commands = changes.into_iter().map(|kind| Command { kind: Some(kind) }).collect();
        self.game.send(Tick { commands, ..Tick::default() }).unwrap();
    }
}

fn remove(id: &str) -> Kind {
    Kind::RemoveShape(RemoveShape { id: id.into() })
}

#[test]
fn the_class_goes_by_the_floor_wherever_a_controller_rests_its_capsule() {
    for feet_m in [-0.04, 0.0, 0.08] {
        for (top_m, low) in [(1.43, true), (1.49, false)] {
            let cover = Quirky::at([wall(top_m)], [0.0, 0.0, feet_m]).take_cover();
            assert_eq!(cover.low, low, "feet at {feet_m} m, top at {top_m} m");
        }
    }
}

#[test]
fn the_floor_is_no_low_wall_to_a_capsule_that_has_sunk_into_it() {
    let mut hero = Quirky::at([wall(2.0)], [0.0, 0.0, -0.04]);
    hero.take_cover();
    hero.change_level([remove("wall")]);
    assert_eq!(hero.tick(input("hero")).actors[0].cover().reason(), CoverReason::NoWall);
}

#[test]
fn a_body_that_only_trembles_sees_its_wall_shot_down() {
    let mut hero = Quirky::at([wall(2.0)], [0.0; 3]);
    hero.body.velocity = wire([0.0, 0.0, 0.002]);
    assert!(!hero.take_cover().low);
    hero.change_level([remove("wall"), Kind::AddShape(wall(1.0))]);
    assert!(hero.settle().low);
}

#[test]
fn rays_that_stop_short_still_find_the_narrowest_opening() {
    let next_door = block("next door", [3.1, 0.32, 0.0], [6.0, 0.72, 2.0]);
    let mut hero = Quirky::at([wall(2.0), next_door], [2.6, 0.0, 0.0]);
    hero.distort = |_, hit| hit.distance = (hit.distance - 0.002).max(0.0);
    assert!(hero.take_cover().edge_right);
}

#[test]
fn a_vault_lands_as_near_when_a_ray_grazes_the_far_edge() {
    let landing_m = |depth_m: f64| {
        let wall = block("wall", [-3.0, 0.32, 0.0], [3.0, 0.32 + depth_m, 1.1]);
        let mut hero = Quirky::at([wall], [0.0; 3]);
        hero.body.facing = wire([0.0, 1.0, 0.0]);
        hero.take_cover();
        let jump = input("hero").tapping(|presses| presses.jump = 1);
        let inputs = std::iter::once(jump).chain(std::iter::repeat_n(input("hero"), 20));
        let mut events = inputs.flat_map(|input| hero.tick(input).events);
        events.find_map(|event| match event.kind {
            Some(event::Kind::VaultReady(vault)) => Some(vector(vault.landing).y),
            _ => None,
        })
    };
    // Imitate an engine whose grazing rays hit a wall that they miss by a centimetre.
    assert_eq!(landing_m(0.41).unwrap(), landing_m(0.4).unwrap());
}

#[test]
fn a_sphere_that_starts_in_contact_needs_no_flag_and_no_normal() {
    let level = [wall(1.0), block("post", [-0.03, 0.32, 0.0], [0.03, 0.72, 2.0])];
    let mut hero = Quirky::at(level.clone(), [0.0; 3]);
    hero.distort = |cast, hit| {
        if hit.started_inside && cast.radius > 0.0 {
            *hit = Hit { object: hit.object, point: wire([0.0; 3]), ..Hit::default() };
        }
    };
    assert_eq!(hero.take_cover(), Quirky::at(level, [0.0; 3]).take_cover());
}
