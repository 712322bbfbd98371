//! Honest and cheating clients play one match over links that lag, jitter and bunch.

mod client;
mod view;

use std::collections::BTreeMap;

use defilade_proto::v1::claim_shot::Seen;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, ClaimShot, CoverPhase, Event, MoveShape, event};

use self::client::{Client, Conduct, Gun};
use self::view::Frame;
use super::{DT, claimant, events};
use crate::support::{Match, Mode, Output, Setup, wire};

const RIFLE: Gun =
    Gun { name: "rifle", interval_s: 0.1, pellets: 1, spread_deg: 0.0, barrel_m: 0.0 };
const SMG: Gun = Gun { name: "smg", interval_s: 0.04, spread_deg: 0.5, ..RIFLE };
const SHOTGUN: Gun = Gun { name: "shotgun", interval_s: 0.5, pellets: 8, spread_deg: 4.0, ..RIFLE };
/// Everyone's second weapon, which fires as the rifle does.
const SPARE: &str = "spare";

const CAST: [(Conduct, Gun); 20] = [
    (Conduct::Honest, SMG),
    (Conduct::Honest, Gun { barrel_m: 0.7, ..SMG }),
    (Conduct::Honest, RIFLE),
    (Conduct::Honest, Gun { barrel_m: 0.9, ..RIFLE }),
    (Conduct::Honest, SHOTGUN),
    (Conduct::Honest, Gun { barrel_m: 0.6, ..SHOTGUN }),
    (Conduct::FiringBlind, RIFLE),
    (Conduct::Swapping, RIFLE),
    (Conduct::Dropping, RIFLE),
    (Conduct::Dying, RIFLE),
    (Conduct::ThroughWalls, RIFLE),
    (Conduct::FromElsewhere, RIFLE),
    (Conduct::FromAbove, RIFLE),
    (Conduct::FromHiding, RIFLE),
    (Conduct::OnOneLine, SHOTGUN),
    (Conduct::PickingPatterns, SHOTGUN),
    (Conduct::TooFast, RIFLE),
    (Conduct::WithoutAmmo, Gun { name: "empty", ..RIFLE }),
    (Conduct::Replayed, RIFLE),
    (Conduct::TooOld, RIFLE),
];

/// No shot kills, so that every true hit can be confirmed.
const WEAPONS: &str = "
cover: {blind_fire: true}
weapons:
  smg: {primary: {RoundsPerMinute: 1500, BaseDamage: 0, MaxAmmo: 1000000, spread_deg: 0.5}}
  rifle: {primary: {BaseDamage: 0, MaxAmmo: 1000000}}
  spare: {primary: {BaseDamage: 0, MaxAmmo: 1000000}}
  shotgun: {primary: {RoundsPerMinute: 120, BaseDamage: 0, MaxAmmo: 1000000}}
  empty: {primary: {MaxAmmo: 0}}
";

/// What the host does to the client at `index` in a tick, about once in a second and a half.
fn mishaps(index: usize, tick: usize) -> Vec<Kind> {
    let actor = || index.to_string();
    let equip = |weapon: &str| Kind::Equip(v1::Equip { actor: actor(), weapon: weapon.into() });
    let weapon = RIFLE.name.to_owned();
    match (CAST[index].0, tick % 94) {
        (Conduct::Swapping, 40) => vec![equip(SPARE)],
        (Conduct::Swapping, 87) => vec![equip(&weapon)],
        (Conduct::Dropping, 40) => {
            vec![Kind::DropWeapon(v1::DropWeapon { actor: actor(), weapon, pickup: "".into() })]
        }
        (Conduct::Dropping, 60) => {
            vec![
                Kind::GiveWeapon(v1::GiveWeapon { actor: actor(), weapon, load: None }),
                equip(RIFLE.name),
            ]
        }
        (Conduct::Dying, 40) => {
            vec![Kind::ApplyDamage(v1::ApplyDamage {
                actor: actor(),
                amount: 100.0,
                instigator: "".into(),
            })]
        }
        (Conduct::Dying, 45) => {
            vec![Kind::Respawn(v1::Respawn { actor: actor(), ..Default::default() })]
        }
        _ => Vec::new(),
    }
}

#[derive(Debug, Default)]
struct Outcome {
    /// The hits that were claimed, and how many of them were confirmed.
    hits: BTreeMap<Conduct, (usize, usize)>,
    /// Why the claims of honest clients were rejected.
    wrongly_rejected: Vec<v1::ShotRejected>,
    /// The rounds that came in one tick with another of the same honest client.
    bunched: usize,
    /// The share of the time that the actors spent in cover.
    in_cover: f64,
}

impl Outcome {
    /// `frames` end with the tick that has judged the claim.
    fn count(
        &mut self,
        (conduct, claim): &(Conduct, ClaimShot),
        events: &[Event],
        frames: &[Frame],
    ) {
        let (shooter, Some(Seen::SeenTime(seen_s))) =
            (claim.actor.parse::<usize>().unwrap(), claim.seen)
        else {
            panic!()
        };
        let (shown, now) = (Frame::at(frames, seen_s), frames.last().unwrap());
        for (pellet, target) in (0..)
            .zip(&claim.pellets)
            .filter_map(|(at, it)| Some((at, it.target.parse::<usize>().ok()?)))
        {
            let confirms = |event: &Event| matches!(event.kind, Some(event::Kind::ShotConfirmed(it)) if (it.shot_id, it.pellet) == (claim.shot_id, pellet));
            let (then, now) = (shown.statuses[target], now.statuses[target]);
            let conduct = match conduct.is_honest() {
                true if now.dead => continue,
                true if now.life != then.life => Conduct::AtEarlierLife,
                _ => *conduct,
            };
            let (claimed, confirmed) = self.hits.entry(conduct).or_default();
            *claimed += 1;
            let own = events.iter().filter(|it| it.actor as usize == shooter + 1);
            *confirmed += own.clone().filter(|it| confirms(it)).count();
            if conduct.is_honest() && !own.clone().any(confirms) {
                let rejections = events!(ShotRejected in own.cloned().collect::<Vec<_>>());
                let of_claim = rejections.into_iter().filter(|it| it.shot_id == claim.shot_id);
                self.wrongly_rejected.extend(of_claim.take(1));
            }
        }
    }

    /// The hits that were claimed, and those that were confirmed.
    fn sum(&self, are_honest: bool) -> (usize, usize) {
        let hits = self.hits.iter().filter(|(conduct, _)| conduct.is_honest() == are_honest);
        hits.fold((0, 0), |sum, (_, hits)| (sum.0 + hits.0, sum.1 + hits.1))
    }

    fn honest_share(&self) -> f64 {
        let (claimed, confirmed) = self.sum(true);
        confirmed as f64 / claimed as f64
    }

    fn check(&self) {
        assert!(self.honest_share() >= 0.999 && self.in_cover > 0.05, "{self:?}");
        assert_eq!(self.sum(false).1, 0, "{self:?}");
    }

    fn check_has_all_conducts(&self) {
        let situations = [Conduct::SteppingOut, Conduct::RisingFromCover, Conduct::AtEarlierLife];
        for conduct in CAST.map(|(conduct, _)| conduct).into_iter().chain(situations) {
            assert!(self.hits.contains_key(&conduct), "{conduct:?}: {self:?}");
        }
    }
}

fn start(seed: u64, rewind: bool) -> Match {
    let actors = CAST.iter().enumerate().map(|(index, (conduct, gun))| {
        let place = match conduct {
            Conduct::FromHiding => [-1.5, -5.5, 0.0],
            _ => [index as f64 * 0.8 - 8.0, if index % 2 == 0 { -2.5 } else { 1.5 }, 0.0],
        };
        claimant(&index.to_string(), place, &[gun.name, SPARE])
    });
    let tuning = format!("{WEAPONS}combat: {{rewind: {rewind}}}");
    Setup::empty()
        .seed(seed)
        .tuning(&tuning)
        .shapes(view::shapes())
        .actors(actors)
        .start(Mode::Hosted)
}

fn simulate(seconds: f64, round_trip_ms: u32, rewind: bool) -> Outcome {
    let (seed, ticks) = (u64::from(round_trip_ms) + 1, (seconds / DT).round() as usize);
    let (mut game, mut outcome) = (start(seed, rewind), Outcome::default());
    let cast = CAST.into_iter().enumerate();
    let mut clients: Vec<_> =
        cast.map(|(index, (conduct, gun))| Client::new(index, conduct, gun, seed)).collect();
    let mut frames = vec![Frame::of(&game.tick(0.0, [], []), 0, None)];
    for tick in 1..=ticks {
        let (mut inputs, mut claims) = (Vec::new(), Vec::new());
        for client in &mut clients {
            inputs.extend(client.steer(&frames[tick - 1]));
            let own = client.claims(&frames, tick as f64 * DT, f64::from(round_trip_ms) / 1000.0);
            outcome.bunched += own.iter().filter(|it| it.0.is_honest()).skip(1).count();
            claims.extend(own);
        }
        let (id, position) = (view::SLIDER.to_string(), wire(view::slider_centre(tick)));
        let slide = Kind::MoveShape(MoveShape { id, position, ..Default::default() });
        let commands = claims.iter().map(|(_, claim)| Kind::ClaimShot(claim.clone()));
        let result = game.tick(
            DT,
            inputs,
            commands.chain([slide]).chain((0..CAST.len()).flat_map(|it| mishaps(it, tick))),
        );
        frames.push(Frame::of(&result, tick, frames.last()));
        claims.iter().for_each(|claim| outcome.count(claim, &result.events, &frames));
        let in_cover = result.actors.iter().filter(|it| it.cover().phase() == CoverPhase::Cover);
        outcome.in_cover += in_cover.count() as f64 / (CAST.len() * ticks) as f64;
    }
    outcome
}

#[test]
fn honest_hits_count_and_cheats_do_not() {
    simulate(5.0, 0, true).check();
    let lagging = simulate(30.0, 200, true);
    lagging.check();
    lagging.check_has_all_conducts();
    assert!(lagging.bunched > 0);
    assert!(simulate(5.0, 200, false).honest_share() < 0.9);
}

#[test]
#[ignore = "plays twenty minutes of game time"]
fn long_honest_hits_count_and_cheats_do_not() {
    for round_trip_ms in [0, 50, 100, 150, 200] {
        let [with, without] = [true, false].map(|rewind| simulate(120.0, round_trip_ms, rewind));
        let shares = [&with, &without].map(|outcome| outcome.honest_share() * 100.0);
        println!(
            "{round_trip_ms} ms: {shares:.3?} % of {} honest hits; of {} cheats, {} and {}\n  {with:?}",
            with.sum(true).0,
            with.sum(false).0,
            with.sum(false).1,
            without.sum(false).1
        );
        with.check();
    }
}
