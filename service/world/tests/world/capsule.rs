//! The hosted capsule. Each case is played at three tick rates, on solids and on meshes, and both
//! along the axes and turned.

use defilade_gameplay::body::{Body, BodySettings, Drive};
use defilade_gameplay::probe::ObjectId;
use defilade_world::{Geometry, Pose, Shape, World};
use glam::{DQuat, DVec3, dvec3};

use crate::support::{as_mesh, block, floor, mesh_of, quads, world_of};

/// One variant of a case. Its vectors are those of the unturned level.
struct Play {
    world: World,
    settings: BodySettings,
    body: Body,
    drive: Drive,
    dt: f64,
    turn: DQuat,
    /// The body after each tick of the last `go`.
    trail: Vec<Body>,
}

impl Play {
    fn go(&mut self, velocity: impl Into<DVec3>, seconds: f64) -> Body {
        let drive = Drive { velocity: self.turn * velocity.into(), ..self.drive };
        self.trail.clear();
        for _ in 0..((seconds / self.dt).round() as u32).max(1) {
            self.world.advance(self.dt);
            self.body = self.world.carry(&self.body, &self.settings);
            self.body = self.world.move_capsule(&self.body, &drive, &self.settings, self.dt);
            let [position, velocity] =
                [self.body.position, self.body.velocity].map(|v| self.turn.inverse() * v);
            self.trail.push(Body { position, velocity, ..self.body });
        }
        self.trail[self.trail.len() - 1]
    }

    #[track_caller]
    fn always(&self, holds: impl Fn(&Body) -> bool) {
        assert_eq!(self.trail.iter().find(|body| !holds(body)), None);
    }

    /// Goes on pressing, and checks that nothing moves at all.
    #[track_caller]
    fn stays(&mut self, velocity: impl Into<DVec3>) {
        let before = self.trail[self.trail.len() - 1].position;
        self.go(velocity, 0.5);
        self.always(|body| {
            body.position == before && body.velocity == DVec3::ZERO && body.grounded
        });
    }
}

fn check(shapes: &[Shape], start: impl Into<DVec3> + Copy, case: impl Fn(&mut Play)) {
    for rate in [20.0, 60.0, 240.0] {
        for (meshes, turn) in [(false, 0.0), (true, 0.0), (false, 0.61), (true, 2.3)] {
            println!("{rate} Hz, meshes {meshes}, turned {turn}");
            let turn = DQuat::from_rotation_z(turn);
            let world = world_of(shapes.iter().cloned().map(|shape| {
                let pose = Pose {
                    position: turn * shape.pose.position,
                    rotation: turn * shape.pose.rotation,
                };
                let shape = Shape { pose, velocity: turn * shape.velocity, ..shape };
                if meshes { as_mesh(shape) } else { shape }
            }));
            let settings = BodySettings::default();
            let body = Body::standing(turn * start.into(), settings.capsule());
            let drive = Drive {
                velocity: DVec3::ZERO,
                facing: DVec3::X,
                crouch: false,
                jump: false,
                guided: false,
            };
            case(&mut Play {
                world,
                settings,
                body,
                drive,
                dt: 1.0 / rate,
                turn,
                trail: Vec::new(),
            });
        }
    }
}

#[track_caller]
fn check_near(got: DVec3, wanted: [f64; 3]) {
    assert!(got.abs_diff_eq(wanted.into(), 1e-4), "{got} should be {wanted:?}");
}

/// A block across the way, from `x` on.
fn kerb(x: f64, height_m: f64) -> Shape {
    block([x, -50.0, 0.0], [50.0, 50.0, height_m])
}

/// A slope that rises from x = 1 to a level top.
fn ramp(angle_deg: f64, height_m: f64) -> Shape {
    let top_x = 1.0 + height_m / libm::tan(angle_deg.to_radians());
    let side = |y| {
        [
            dvec3(1.0, y, 0.0),
            dvec3(top_x, y, height_m),
            dvec3(50.0, y, height_m),
            dvec3(50.0, y, 0.0),
        ]
    };
    Shape::fixed(
        Geometry::Hull { points: [side(-50.0), side(50.0)].concat().into() },
        Pose::default(),
    )
}

const ORIGIN: DVec3 = DVec3::ZERO;
const STILL: DVec3 = DVec3::ZERO;

#[test]
fn it_covers_the_same_ground_at_any_rate_and_over_seams() {
    let tiles: Vec<_> = (-2..12)
        .map(|x| f64::from(x) * 0.5)
        .map(|x| block([x, -1.0, -1.0], [x + 0.5, 1.0, 0.0]))
        .collect();
    check(&tiles, ORIGIN, |play| {
        check_near(play.go([4.5, 0.0, 0.0], 1.0).position, [4.5 - 4.5 * 4.5 / 40.0, 0.0, 0.0]);
        assert_eq!(
            (play.body.velocity, play.body.facing),
            (play.turn * (DVec3::X * 4.5), DVec3::X)
        );
        play.always(|body| body.grounded && body.position.z.abs() < 1e-6);
        check_near(play.go(STILL, 0.25).position, [4.5, 0.0, 0.0]);
        play.stays(STILL);
    });
}

#[test]
fn touching_a_wall_it_moves_along_and_away_but_not_into_it() {
    for (way, end) in [(DVec3::Y, DVec3::Y), (DVec3::NEG_X, DVec3::NEG_X), (DVec3::X, ORIGIN)] {
        check(&[floor(), kerb(0.3, 3.0)], ORIGIN, |play| {
            play.body.velocity = play.turn * way;
            check_near(play.go(way, 1.0).position, end.into());
        });
    }
}

#[test]
fn it_slides_along_a_wall_and_rests_in_a_corner() {
    let across = Pose { position: dvec3(0.0, 8.0, 0.0), rotation: DQuat::from_rotation_z(0.5) };
    let across = Shape::fixed(Geometry::Box { size: dvec3(20.0, 0.2, 6.0) }, across);
    check(&[floor(), kerb(1.0, 3.0), across], ORIGIN, |play| {
        check_near(play.go([3.0, 4.0, 0.0], 1.0).velocity, [0.0, 4.0, 0.0]);
        play.go([3.0, 4.0, 0.0], 1.5);
        play.always(|body| (body.position.x - 0.7).abs() < 1e-4);
        play.stays([3.0, 4.0, 0.0]);
    });
}

#[test]
fn it_does_not_swing_about_a_wide_corner() {
    let walls = [-0.3, 0.3].map(|turn| {
        let pose = Pose { position: DVec3::X * 2.0, rotation: DQuat::from_rotation_z(turn) };
        Shape::fixed(Geometry::Box { size: dvec3(0.2, 20.0, 6.0) }, pose)
    });
    check(&[&walls[..], &[floor()]].concat(), DVec3::Y * 0.5, |play| {
        assert!(play.go([5.0, 0.5, 0.0], 2.0).position.y.abs() < 1e-4);
        play.stays([5.0, 0.5, 0.0]);
    });
}

#[test]
fn the_seams_of_a_wall_take_no_speed() {
    let wall = mesh_of(quads(dvec3(0.3, -1.0, 0.0), DVec3::Y * 6.0, DVec3::Z * 6.0, 37));
    check(&[floor(), wall], ORIGIN, |play| {
        play.body.velocity = play.turn * DVec3::Y;
        check_near(play.go([3.0, 1.0, 0.0], 4.0).position, [0.0, 4.0, 0.0]);
        play.always(|body| body.velocity.abs_diff_eq(DVec3::Y, 1e-6));
    });
}

#[test]
fn a_wall_of_quads_neither_holds_nor_slows_a_fall() {
    let wall = mesh_of(quads(dvec3(0.3, -3.0, 0.0), DVec3::Y * 6.0, DVec3::Z * 6.0, 12));
    check(&[floor(), wall], [0.0, 0.1, 3.0], |play| {
        check_near(play.go([5.0, 0.0, 0.0], 0.75).position, [0.0, 0.1, 3.0 - 4.9 * 0.75 * 0.75]);
        play.always(|body| !body.grounded);
        check_near(play.go([5.0, 0.0, 0.0], 0.05).position, [0.0, 0.1, 0.0]);
        play.stays([5.0, 0.0, 0.0]);
    });
}

#[test]
fn it_walks_up_and_down_a_step_at_any_speed() {
    for step in [kerb(1.0, 0.05), kerb(1.0, 0.2), kerb(1.0, 0.35), ramp(60.0, 0.3)] {
        for way in [dvec3(0.25, 0.0, 0.0), dvec3(2.0, 3.0, 0.0), dvec3(7.0, 0.0, 0.0)] {
            check(&[floor(), step.clone()], [0.5, 0.0, 0.0], |play| {
                for (way, high) in [(way, true), (-way, false)] {
                    play.body.velocity = play.turn * way;
                    let end = play.go(way, 1.0 / way.x.abs());
                    play.always(|body| body.grounded && body.velocity.abs_diff_eq(way, 1e-6));
                    assert_eq!(end.position.z > 0.04, high, "{end:?}");
                }
            });
        }
    }
}

#[test]
fn it_steps_over_a_sill_under_a_lintel_that_leaves_little_room() {
    // With only 3 cm to spare, a body at a run bumps its head, and has to gain speed again.
    let cases = [(0.1, 0.03, 0.5), (0.1, 0.15, 5.0), (0.2, 0.03, 2.0), (0.33, 0.03, 2.0)];
    for (sill_m, spare_m, speed_m_s) in cases {
        let lintel = block([1.0, -50.0, sill_m + 1.72 + spare_m], [50.0, 50.0, 4.0]);
        check(&[floor(), kerb(1.0, sill_m), lintel], [0.0; 3], |play| {
            let end = play.go([speed_m_s, 0.0, 0.0], 4.0 / speed_m_s);
            assert!(end.position.x > 3.0 && (end.position.z - sill_m).abs() < 1e-4, "{end:?}");
            play.always(|body| body.grounded);
        });
    }
}

#[test]
fn it_climbs_nothing_higher_or_steeper() {
    for obstacle in
        [kerb(1.0, 0.36), kerb(1.0, 0.5), ramp(46.0, 0.5), ramp(60.0, 0.5), ramp(47.0, 5.0)]
    {
        for speed in [0.5, 7.0, 30.0] {
            check(&[floor(), obstacle.clone()], ORIGIN, |play| {
                play.go([speed, 0.0, 0.0], 2.0);
                play.always(|body| {
                    body.grounded && body.position.z < 1e-4 && body.position.x < 1.0
                });
                play.stays([speed, 0.0, 0.0]);
            });
        }
    }
}

#[test]
fn it_keeps_its_footing_on_a_sloping_plinth() {
    let wall = block([1.3, -50.0, 0.0], [2.0, 50.0, 3.0]);
    for (angle_deg, height_m) in [(50.0, 0.2), (60.0, 0.3), (70.0, 0.34)] {
        check(&[floor(), ramp(angle_deg, height_m), wall.clone()], ORIGIN, |play| {
            for velocity in [[1.0, 2.0, 0.0], [0.0, 2.0, 0.0], [-0.2, 2.0, 0.0]] {
                play.go(velocity, 1.5);
                play.always(|body| body.grounded);
            }
        });
    }
}

#[test]
fn a_round_foot_does_not_roll_over_a_lowered_step_height() {
    check(&[floor(), kerb(1.0, 0.07)], ORIGIN, |play| {
        play.settings.step_height_m = 0.03;
        assert!(play.go([5.0, 0.0, 0.0], 1.0).position.x < 1.0);
    });
}

#[test]
fn it_takes_stairs_while_pressed_to_their_side() {
    for (rise_m, tread_m) in [(0.18, 0.28), (0.2, 0.2), (0.35, 0.4)] {
        let stairs = (1..=6).map(f64::from).map(|step| kerb(0.5 + step * tread_m, step * rise_m));
        let shapes: Vec<_> =
            stairs.chain([floor(), block([-9.0, 0.3, 0.0], [50.0, 1.0, 9.0])]).collect();
        check(&shapes, ORIGIN, |play| {
            check_near(play.go([2.0, 1.0, 0.0], 2.0).position, [3.9, 0.0, 6.0 * rise_m]);
            play.always(|body| body.grounded);
            check_near(play.go([-2.0, 1.0, 0.0], 2.5).position, [-0.7, 0.0, 0.0]);
            play.always(|body| body.grounded);
        });
    }
}

#[test]
fn it_keeps_its_speed_and_its_footing_on_slopes() {
    for angle_deg in [10.0, 30.0, 45.0] {
        check(&[floor(), ramp(angle_deg, 2.0)], ORIGIN, |play| {
            play.go([5.0, 0.0, 0.0], 0.4);
            assert!((play.go(STILL, 0.5).position.x - 2.0).abs() < 1e-4);
            play.stays(STILL);
            for (speed, end) in [(5.0, [17.0, 0.0, 2.0]), (-5.5, [0.5, 0.0, 0.0])] {
                play.body.velocity = play.turn * DVec3::X * speed;
                check_near(play.go([speed, 0.0, 0.0], 3.0).position, end);
                play.always(|body| body.grounded);
            }
        });
    }
}

#[test]
fn it_falls_off_a_ledge_and_down_a_steep_face() {
    for ledge in [kerb(1.0, 2.0), ramp(65.0, 2.0)] {
        check(&[floor(), ledge], [2.5, 0.0, 2.0], |play| {
            let end = play.go([-1.0, 0.0, 0.0], 3.0);
            assert!(end.grounded && end.position.z.abs() < 1e-4);
            play.always(|body| !body.grounded || !(0.01..1.3).contains(&body.position.z));
        });
    }
}

#[test]
fn it_rests_in_a_crease_of_steep_faces_and_jumps_out() {
    let face = |x| quads(DVec3::Y * -5.0, dvec3(x, 0.0, 4.0), DVec3::Y * 10.0, 3);
    check(&[mesh_of([face(2.0), face(-2.0)].concat())], [0.4, 0.0, 2.0], |play| {
        let rest = play.go(STILL, 2.0);
        play.stays(STILL);
        play.drive.jump = true;
        assert!(play.go(STILL, 0.2).position.z > rest.position.z + 0.5);
    });
}

#[test]
fn it_jumps_as_high_at_any_rate_or_up_to_a_ceiling() {
    for (ceiling_m, top_m) in [(5.0, 0.9), (2.0, 0.28)] {
        check(&[floor(), block([-5.0, -5.0, ceiling_m], [5.0, 5.0, 6.0])], ORIGIN, |play| {
            play.drive.jump = true;
            assert!(!play.go(STILL, 0.0).grounded);
            play.drive.jump = false;
            check_near(play.go(STILL, 1.0).position, [0.0; 3]);
            let highest_m = play.trail.iter().map(|body| body.position.z).fold(0.0, f64::max);
            assert!((highest_m - top_m).abs() < 0.005, "{highest_m}");
            play.stays(STILL);
        });
    }
}

#[test]
fn it_stands_only_where_there_is_room() {
    check(&[floor(), block([1.0, -5.0, 1.3], [3.0, 5.0, 2.0])], ORIGIN, |play| {
        check_near(play.go([2.0, 0.0, 0.0], 1.0).position, [0.7, 0.0, 0.0]);
        play.drive.crouch = true;
        play.go([2.0, 0.0, 0.0], 0.5);
        play.drive.crouch = false;
        assert!(!play.go([2.0, 0.0, 0.0], 1.5).crouched);
        play.always(|body| body.crouched || body.position.x > 3.29);
    });
}

#[test]
fn a_guided_body_ignores_gravity_but_not_walls() {
    check(&[floor(), kerb(1.0, 3.0)], ORIGIN, |play| {
        play.drive.guided = true;
        let end = play.go([2.0, 0.0, 1.0], 1.0);
        check_near(end.position, [0.7, 0.0, 1.0]);
        check_near(end.velocity, [0.0, 0.0, 1.0]);
        assert!(!end.grounded && play.go([0.0, 0.0, -3.0], 0.5).grounded);
    });
}

#[test]
fn it_rides_what_it_stands_on() {
    for velocity in [dvec3(20.0, 0.0, 0.0), dvec3(0.0, 1.0, 8.0), dvec3(1.0, 0.0, -8.0)] {
        let cabin =
            [block([-2.0, -2.0, -0.1], [2.0, 2.0, 0.0]), block([1.0, -2.0, 0.0], [1.1, 2.0, 2.0])];
        check(&cabin.map(|part| Shape { velocity, ..part }), ORIGIN, |play| {
            check_near(play.go(STILL, 1.0).position, velocity.into());
            play.always(|body| body.grounded && body.velocity == DVec3::ZERO);
            check_near(play.go([2.0, 0.0, 0.0], 1.0).position - velocity * 2.0, [0.7, 0.0, 0.0]);
        });
    }
}

#[test]
fn it_rides_a_turntable_but_not_a_jump() {
    check(&[block([-2.0, -2.0, -1.0], [2.0, 2.0, 0.0])], DVec3::X, |play| {
        let mut pose = play.world.pose(ObjectId(0)).unwrap();
        for _ in 0..40 {
            pose.rotation *= DQuat::from_rotation_z(std::f64::consts::FRAC_PI_2 / 40.0);
            play.world.place(ObjectId(0), pose).unwrap();
            play.go(STILL, 0.0);
        }
        play.world
            .place(ObjectId(0), Pose { position: pose.position + DVec3::X * 9.0, ..pose })
            .unwrap();
        let end = play.go(STILL, 0.0);
        check_near(end.position.with_z(0.0), [0.0, 1.0, 0.0]);
        assert!(!end.grounded);
    });
}

#[test]
fn a_fast_thin_wall_pushes_it_along() {
    let wall = Shape { velocity: DVec3::X * 20.0, ..block([-1.02, -5.0, 0.0], [-1.0, 5.0, 3.0]) };
    check(&[floor(), wall], ORIGIN, |play| {
        check_near(play.go(STILL, 1.0).position, [19.3, 0.0, 0.0])
    });
}

#[test]
fn it_is_pushed_out_of_what_it_starts_in() {
    for (start, end) in [
        ([0.0, 0.0, -0.1], [0.0, 0.0, 0.0]),
        ([0.0, 0.0, -0.4], [0.0, 0.0, 0.0]),
        ([0.0, 0.0, 0.005], [0.0, 0.0, 0.0]),
        ([0.9, 0.0, -0.05], [0.7, 0.0, 0.0]),
    ] {
        check(&[floor(), kerb(1.0, 3.0)], start, |play| {
            check_near(play.go(STILL, 0.0).position, end);
            play.stays(STILL);
        });
    }
    check(&[floor()], ORIGIN, |play| {
        play.world.add(ObjectId(9), kerb(-2.0, 3.0)).unwrap();
        play.go(STILL, 0.0);
        check_near(play.body.position, [-2.3, 0.0, 0.0]);
    });
}

#[test]
fn a_hitch_at_high_speed_tunnels_through_nothing() {
    let wall = mesh_of(quads(dvec3(5.0, -9.0, 0.0), DVec3::Y * 18.0, DVec3::Z * 9.0, 1));
    let ground = mesh_of(quads(dvec3(-9.0, -9.0, 0.0), DVec3::X * 18.0, DVec3::Y * 18.0, 1));
    for start in [ORIGIN, DVec3::Z * 3.0] {
        check(&[wall.clone(), ground.clone()], start, |play| {
            (play.dt, play.body.velocity) = (0.25, play.turn * dvec3(50.0, 0.0, -50.0));
            check_near(play.go([50.0, 0.0, 0.0], 0.25).position, [4.7, 0.0, 0.0]);
        });
    }
}
