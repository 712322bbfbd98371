//! At any plain block, in any mode and at any rate, the whole routine of cover works: the slide,
//! the edge, the step out and back, the vault and the corner.

use defilade_gameplay::space::{right_of, turned};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, AimPose, CoverPhase, Shape, shape};
use fastrand::Rng;
use glam::DVec3;

use crate::support::*;

/// A block whose front face is 2 m from the origin, along `inward`.
#[derive(Debug)]
struct Case {
    inward: DVec3,
    /// The way along the face to the end that is visited.
    along: DVec3,
    size: DVec3,
    start_m: f64,
    hz: f64,
    mode: Mode,
}

impl Case {
    fn random(random: &mut Rng) -> Self {
        let (hz, mode) =
            ([20.0, 30.0, 60.0, 144.0][random.usize(..4)], Mode::ALL[random.usize(..3)]);
        // Use round sizes, as designers do. They land exactly on the rules' own round limits.
        let mut centimetres = |least: u32, most: u32| f64::from(random.u32(least..=most)) / 100.0;
        let inward = turned(DVec3::Y, 100.0 * centimetres(0, 24) * 15.0);
        let along = right_of(inward) * (centimetres(0, 1) - 0.005).signum();
        let size = DVec3::new(centimetres(200, 400), centimetres(2, 120), centimetres(72, 260));
        Self { inward, along, size, start_m: centimetres(0, 160), hz, mode }
    }

    fn start(&self) -> Match {
        let solid = v1::Box {
            center: wire((self.inward * (2.0 + self.size.y / 2.0)).with_z(self.size.z / 2.0)),
            size: wire(self.size),
            forward: wire(self.inward),
            ..Default::default()
        };
        let block = Shape {
            id: "block".into(),
            geometry: Some(shape::Geometry::Box(solid)),
            ..Shape::default()
        };
        let hero =
            v1::Spawn { look: wire(self.inward), ..spawn("hero", self.inward * self.start_m) };
        Setup::on_floor().shapes([block]).actors([hero]).start(self.mode)
    }

    /// How far inside the visited end the actor is.
    fn inside_end_m(&self, game: &Match) -> f64 {
        self.size.x / 2.0 - game.actor("hero").feet().dot(self.along)
    }

    fn take_cover(&self, game: &mut Match) {
        game.input(input("hero").tapping(|presses| presses.cover = 1));
        game.play(1.0, self.hz);
        let cover = game.actor("hero").cover();
        assert_eq!((cover.phase(), cover.low), (CoverPhase::Cover, self.size.z < 1.46), "{self:?}");
        assert!((cover.top_height - self.size.z).abs() < 0.01, "{} in {self:?}", cover.top_height);
    }

    fn go_to_edge(&self, game: &mut Match) {
        game.input(input("hero").moving(self.along));
        let is_at_edge = |cover: &v1::CoverOutput| cover.edge_left || cover.edge_right;
        let arrived = (0..(2.0 * self.hz) as u32).any(|_| {
            game.play(0.0, self.hz);
            is_at_edge(game.actor("hero").cover())
        });
        game.input(input("hero").moving(DVec3::ZERO));
        game.play(0.4, self.hz);
        assert!(arrived && (0.3..=0.45).contains(&self.inside_end_m(game)), "{self:?}");
    }

    fn step_out_and_back(&self, game: &mut Match) {
        let home_m = self.inside_end_m(game);
        game.input(input("hero").holding(|down| down.aim = true));
        game.play(1.2, self.hz);
        // A crouched muzzle clears a wall that is lower than it.
        if self.size.z > 1.0 {
            let pose = game.actor("hero").cover().aim_pose();
            assert!(matches!(pose, AimPose::EdgeLeft | AimPose::EdgeRight), "{pose:?} in {self:?}");
            assert!((self.inside_end_m(game) + 0.5).abs() < 0.06, "{self:?}");
        }
        game.input(input("hero").holding(|_| {}));
        game.play(1.2, self.hz);
        assert!((self.inside_end_m(game) - home_m).abs() < 0.045, "{self:?}");
    }

    fn vault(&self, game: &mut Match) {
        game.input(input("hero").tapping(|presses| presses.jump = 1));
        game.play(2.3, self.hz);
        let feet = game.actor("hero").feet();
        assert!(
            feet.dot(self.inward) >= 2.29 + self.size.y && feet.z.abs() < 0.01,
            "{feet} in {self:?}"
        );
    }

    fn turn_corner(&self, game: &mut Match) {
        game.input(input("hero").moving(self.along));
        let events = game.play(1.1, self.hz);
        let turned = events.iter().any(|event| matches!(event.kind, Some(Kind::CornerTurned(_))));
        assert_eq!(turned, self.size.y > 0.495, "{self:?}");
        assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Cover, "{self:?}");
    }
}

#[test]
fn the_whole_routine_works_at_any_block() {
    let mut random = Rng::with_seed(1);
    for _ in 0..600 {
        let case = Case::random(&mut random);
        let mut game = case.start();
        case.take_cover(&mut game);
        case.go_to_edge(&mut game);
        case.step_out_and_back(&mut game);
        if case.size.z < 1.46 && random.bool() {
            case.vault(&mut game);
        } else {
            case.turn_corner(&mut game);
        }
    }
}
