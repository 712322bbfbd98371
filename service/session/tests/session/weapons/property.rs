//! Whatever actors press, swap, drop and claim, ammo is conserved and no fire rate is exceeded.

use std::collections::BTreeMap;

use defilade_proto::v1::claim_shot::Fired;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{Event, Input, NameTable, ShotFired, Trigger, event};
use fastrand::Rng;

use super::{claimant, weapon};
use crate::support::{Controls, Match, Mode, Setup, armed, command, input, wire};

const ACTORS: [&str; 2] = ["tapper", "claimer"];
const WEAPONS: [&str; 3] = ["fast", "slow", "burst"];
/// How early a round of each may be. A claim may also be 5 ms ahead of the clock.
const SLACKS_S: [f64; 2] = [0.0, 0.035 + 0.005];

const TUNING: &str = "
weapons:
  fast:
    magazine_size: 20
    reload_s: 0.3
    primary: {FireMode: full_auto, RoundsPerMinute: 2400, MaxAmmo: 300}
    secondary: {RoundsPerMinute: 300, ammo_cost: 3}
  slow:
    primary: {RoundsPerMinute: 150, MaxAmmo: 12, FireType: projectile}
  burst:
    magazine_size: 7
    reload_s: 0.1
    primary: {FireMode: burst, RoundsPerMinute: 1200, burst_pause_s: 0.2, MaxAmmo: 90}
";

/// A round's cost, and the least time before the next.
fn terms(game: &Match, round: &ShotFired) -> (u32, f64) {
    match (game.text(NameTable::Weapons, round.weapon), round.trigger()) {
        ("fast", Trigger::Primary) => (1, 0.025),
        ("fast", _) => (3, 0.2),
        ("slow", _) => (1, 0.4),
        _ => (1, 0.05),
    }
}

fn any_input(actor: &str, random: &mut Rng) -> Input {
    let (held, mut taps) = (random.u8(0..6), |one_in: u32| u32::from(random.u32(0..one_in) == 0));
    let (fire, alt_fire, reload, interact) = (taps(2) * 1000, taps(9), taps(25), taps(3));
    input(actor).holding(|down| (down.fire, down.alt_fire) = (held < 3, held == 3)).tapping(|it| {
        (it.fire, it.alt_fire, it.reload, it.interact) = (fire, alt_fire, reload, interact)
    })
}

fn any_command(random: &mut Rng) -> Kind {
    let (actor, weapon) = (ACTORS[random.usize(0..2)], WEAPONS[random.usize(0..3)].to_owned());
    match random.u8(0..60) {
        0 => command!(DropWeapon actor, weapon: weapon, pickup: random.u64(..).to_string()),
        1..8 => command!(Equip actor, weapon: weapon),
        _ => {
            command!(ClaimShot "claimer", fired: Some(Fired::SecondsAgo(random.f64() * 0.3 - 0.02)),
            trigger: 1 + i32::from(random.u8(0..9) == 0),
            origin: wire([0.7, 0.0, 1.0]), direction: wire([0.0, 1.0, 0.0]))
        }
    }
}

/// The ammo that is neither carried nor lying about, and the rounds that each actor has fired.
#[derive(Default)]
struct Books {
    lying: BTreeMap<u32, u32>,
    /// The pickup that each actor has made of each weapon that it no longer carries.
    dropped: BTreeMap<(u32, u32), u32>,
    used: u32,
    rounds: BTreeMap<u32, Vec<ShotFired>>,
}

impl Books {
    fn enter(&mut self, game: &Match, event: Event) {
        match event.kind.unwrap() {
            event::Kind::PickupSpawned(pickup) => {
                self.lying.insert(pickup.pickup, pickup.ammo);
                let unplaced = self.dropped.values_mut().filter(|it| **it == 0);
                unplaced.for_each(|it| *it = pickup.pickup);
            }
            event::Kind::CarriedChanged(change) if change.carried => {
                self.dropped.remove(&(event.actor, change.weapon));
            }
            event::Kind::CarriedChanged(change) => {
                self.dropped.insert((event.actor, change.weapon), 0);
            }
            // What a taker has no room for is lost with the pickup.
            event::Kind::PickupTaken(taken) => {
                self.used += self.lying.remove(&taken.pickup).unwrap() - taken.ammo
            }
            event::Kind::ShotFired(round) => {
                // A late claim for a dropped weapon is paid by its pickup, while that is there.
                let cost = terms(game, &round).0;
                self.used += match self.dropped.get(&(event.actor, round.weapon)) {
                    None => cost,
                    Some(pickup) => self.lying.get_mut(pickup).map_or(0, |ammo| {
                        *ammo -= cost;
                        cost
                    }),
                };
                self.rounds.entry(event.actor).or_default().push(round);
            }
            _ => {}
        }
    }

    fn total(&self, game: &Match) -> u32 {
        let carried = ACTORS.iter().flat_map(|actor| &weapon(game.actor(actor)).carried);
        assert!(carried.clone().all(|it| it.magazine <= it.ammo && it.ammo <= it.max_ammo));
        carried.map(|it| it.ammo).chain(self.lying.values().copied()).sum::<u32>() + self.used
    }
}

fn check_rates(game: &Match, rounds: &mut [ShotFired], slack_s: f64) {
    rounds.sort_by(|a, b| a.fired_time.total_cmp(&b.fired_time));
    // A round is due when all before it have had their time, so slack cannot add up.
    let mut due_s = f64::NEG_INFINITY;
    for round in rounds.iter() {
        assert!(round.fired_time >= due_s - slack_s - 1e-5, "{round:?} was due at {due_s}");
        due_s = due_s.max(round.fired_time) + terms(game, round).1;
    }
    let burst = game.number(NameTable::Weapons, "burst");
    let times: Vec<_> =
        rounds.iter().filter(|it| it.weapon == burst).map(|it| it.fired_time).collect();
    assert!(times.windows(4).all(|four| four[3] - four[0] >= 0.35 - slack_s - 1e-5));
}

#[test]
fn ammo_is_conserved_and_no_fire_rate_is_beaten() {
    let actors =
        [armed("tapper", [0.0; 3], &WEAPONS), claimant("claimer", [0.7, 0.0, 0.0], &WEAPONS)];
    let setup = Setup::on_floor().tuning(TUNING).actors(actors);
    let mut fired = [0; 2];
    for seed in 0..30 {
        println!("seed {seed}");
        let (mut game, mut random) =
            (setup.start(Mode::ALL[seed as usize % 3]), Rng::with_seed(seed));
        let mut books = Books::default();
        let total = books.total(&game);
        for _ in 0..300 {
            let dt =
                [0.0, 1.0 / 240.0, 1.0 / 60.0, 0.05, random.f64() * 0.2 + 1e-3][random.usize(0..5)];
            let inputs = ACTORS.map(|actor| any_input(actor, &mut random));
            let commands: Vec<_> = (0..random.u8(0..5)).map(|_| any_command(&mut random)).collect();
            for event in game.tick(dt, inputs, commands).events {
                books.enter(&game, event);
            }
            assert_eq!(books.total(&game), total);
        }
        for (handle, rounds) in &mut books.rounds {
            check_rates(&game, rounds, SLACKS_S[*handle as usize - 1]);
            fired[*handle as usize - 1] += rounds.len();
        }
    }
    assert!(fired.iter().all(|rounds| *rounds > 500), "{fired:?}");
}
