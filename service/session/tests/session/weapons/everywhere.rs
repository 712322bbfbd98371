//! The same shots at every tick rate, in every convention and in every mode.

use defilade_proto::v1::claim_shot::Fired;
use defilade_proto::v1::{self, ShotReason, Spawn};
use defilade_sdk::pellet_offset;
use defilade_world::Coordinates;
use glam::DVec3;

use super::{claimant, events, verdicts, weapon};
use crate::support::{
    Controls, Match, Mode, Setup, armed, block, command, input, spawn, vector, wire,
};

const SEED: u64 = 77;

const TUNING: &str = "
weapons:
  scatter:
    primary: {pellets: 6, spread_deg: 3, FireMode: burst, RecoilPitchKick: 2, RecoilRecoverySpeed: 1}
  lobber:
    primary: {FireType: projectile, projectile_speed_cm_s: 1000, projectile_gravity_cm_s2: 980}
";

/// A match whose figures the test gives in `z_up`.
struct Stage {
    game: Match,
    space: Coordinates,
    hz: f64,
}

fn everywhere(hero: &Spawn, test: impl Fn(Stage)) {
    for (number, &space) in (1..).zip(Coordinates::ALL) {
        let solid = |id, min: [f64; 3], max: [f64; 3]| {
            let [a, b] = [min, max].map(|corner| space.point_out(corner.into()));
            block(id, a.min(b), a.max(b))
        };
        let floor = solid("floor", [-50.0, -50.0, -1.0], [50.0, 50.0, 0.0]);
        let wall = solid("wall", [-50.0, 20.0, 0.0], [50.0, 21.0, 9.0]);
        let runner = spawn("runner", space.point_out(DVec3::new(-4.0, -10.0, 0.0)));
        let mut setup = Setup::empty()
            .seed(SEED)
            .tuning(TUNING)
            .shapes([floor, wall])
            .actors([hero.clone(), runner]);
        setup.open.coordinates = number;
        for (hz, mode) in
            [20.0, 60.0, 240.0].into_iter().flat_map(|hz| Mode::ALL.map(|mode| (hz, mode)))
        {
            println!("{space:?}, {hz} Hz, {mode:?}");
            test(Stage { game: setup.start(mode), space, hz });
        }
    }
}

#[test]
fn a_client_predicts_each_pellet_of_a_burst_and_its_recoil_is_the_same() {
    let hero = Spawn { cosmetics: true, ..armed("hero", [0.0; 3], &["scatter"]) };
    everywhere(&hero, |Stage { mut game, space, hz }| {
        game.input(input("hero").tapping(|taps| taps.fire = 1));
        let events = game.play(0.3, hz);
        let (rounds, impacts) = (events!(ShotFired in events), events!(Impact in events));
        assert_eq!((rounds.len(), impacts.len()), (3, 18));
        for (round, impacts) in rounds.iter().zip(impacts.chunks(6)) {
            let aim = space.direction_in(vector(round.direction));
            let right = aim.cross(DVec3::Z).normalize();
            for (pellet, impact) in (0..).zip(impacts) {
                let [x, y] = pellet_offset(SEED, 1, round.shot_id, pellet, round.spread);
                let flown = space.point_in(vector(impact.point) - vector(round.origin)).normalize();
                assert!(
                    flown.distance((aim + right * x + right.cross(aim) * y).normalize()) < 1e-9
                );
            }
        }
        let left: f64 = [0.1_f64, 0.2, 0.3].iter().map(|ago_s| 2.0 * libm::exp(-ago_s)).sum();
        assert!((weapon(game.actor("hero")).recoil_pitch - left).abs() < 1e-6);
    });
}

#[test]
fn a_lobbed_projectile_lands_where_the_parabola_does() {
    everywhere(&armed("hero", [0.0; 3], &["lobber"]), |Stage { mut game, space, hz }| {
        game.input(input("hero").tapping(|taps| taps.fire = 1));
        let events = game.play(0.6, hz);
        let start = events!(ProjectileSpawned in events)[0];
        let [from, speed] = [start.position, start.velocity].map(|it| space.point_in(vector(it)));
        let flight_s = (speed.z + (speed.z * speed.z + 2.0 * 9.8 * from.z).sqrt()) / 9.8;
        let landed = space.point_in(vector(events!(ProjectileLanded in events)[0].position));
        assert!(landed.distance((from + speed * flight_s).with_z(0.0)) < 0.01, "{landed}");
    });
}

#[test]
fn a_claim_finds_a_runner_where_it_was_shown() {
    everywhere(&claimant("hero", [0.0; 3], &["rifle"]), |Stage { mut game, space, hz }| {
        game.input(input("runner").moving(space.direction_out(DVec3::X)));
        game.play(0.5, hz);
        let shown = game.tick(1.0 / hz, [], []);
        let chest = space.point_in(vector(shown.actors[1].position)) + DVec3::Z;
        game.play(0.15, hz);
        let claims = [Fired::FiredTime(shown.time), Fired::SecondsAgo(0.0)].map(|fired| {
            let direction = wire(space.direction_out(chest - DVec3::Z));
            command!(ClaimShot "hero", fired: Some(fired), direction: direction,
                origin: wire(space.point_out(DVec3::Z)), target: "runner".into())
        });
        let events = game.tick(1.0 / hz, [], claims).events;
        assert_eq!(verdicts(&events), [None, Some(ShotReason::NoHit)]);
        let v1::ShotConfirmed { point, .. } = events!(ShotConfirmed in events)[0];
        let front = chest - (chest - DVec3::Z).normalize() * 0.3;
        assert!(space.point_in(vector(point)).distance(front) < 1e-3);
    });
}
