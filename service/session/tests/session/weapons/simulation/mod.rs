//! Honest and cheating clients play one match over links that lag, jitter and bunch.

mod client;
mod view;

use std::collections::BTreeMap;

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{ClaimShot, CoverPhase, Event, MoveShape, event};

use self::client::{Client, Conduct, Gun};
use self::view::Frame;
use super::{DT, claimant};
use crate::support::{Match, Mode, Output, Setup, wire};

const SMG: Gun = Gun { name: "smg", interval_s: 0.04, pellets: 1, spread_deg: 0.5 };
const RIFLE: Gun = Gun { name: "rifle", interval_s: 0.1, pellets: 1, spread_deg: 0.0 };
const SHOTGUN: Gun = Gun { name: "shotgun", interval_s: 0.5, pellets: 8, spread_deg: 4.0 };

const CAST: [(Conduct, Gun); 12] = [
    (Conduct::Honest, SMG),
    (Conduct::Honest, SMG),
    (Conduct::Honest, RIFLE),
    (Conduct::Honest, RIFLE),
    (Conduct::Honest, SHOTGUN),
    (Conduct::Honest, SHOTGUN),
    (Conduct::ThroughWalls, RIFLE),
    (Conduct::FromElsewhere, RIFLE),
    (Conduct::TooFast, RIFLE),
    (Conduct::WithoutAmmo, Gun { name: "empty", ..RIFLE }),
    (Conduct::Replayed, RIFLE),
    (Conduct::TooOld, RIFLE),
];

/// Nobody dies, so that every true hit can be confirmed.
const WEAPONS: &str = "
weapons:
  smg: {primary: {RoundsPerMinute: 1500, BaseDamage: 0, MaxAmmo: 1000000, spread_deg: 0.5}}
  rifle: {primary: {BaseDamage: 0, MaxAmmo: 1000000}}
  shotgun: {primary: {RoundsPerMinute: 120, BaseDamage: 0, MaxAmmo: 1000000}}
  empty: {primary: {MaxAmmo: 0}}
";

#[derive(Debug, Default)]
struct Outcome {
    /// The hits that were claimed, and how many of them were confirmed.
    hits: BTreeMap<Conduct, (usize, usize)>,
    /// The rounds that came in one tick with another of the same honest client.
    bunched: usize,
    /// The share of the time that the actors spent in cover.
    in_cover: f64,
}

impl Outcome {
    fn count(&mut self, (conduct, claim): &(Conduct, ClaimShot), events: &[Event]) {
        let handle = claim.actor.parse::<u32>().unwrap() + 1;
        let confirms = |event: &&Event| matches!(event.kind, Some(event::Kind::ShotConfirmed(it)) if it.shot_id == claim.shot_id);
        let (claimed, confirmed) = self.hits.entry(*conduct).or_default();
        *claimed += claim.pellets.iter().filter(|pellet| !pellet.target.is_empty()).count();
        *confirmed += events.iter().filter(|event| event.actor == handle).filter(confirms).count();
    }

    fn honest_share(&self) -> f64 {
        let (claimed, confirmed) = self.hits[&Conduct::Honest];
        confirmed as f64 / claimed as f64
    }

    fn check(&self) {
        assert!(self.honest_share() >= 0.999 && self.in_cover > 0.05, "{self:?}");
        for (conduct, _) in CAST.iter().filter(|(conduct, _)| *conduct != Conduct::Honest) {
            assert!(matches!(self.hits[conduct], (1.., 0)), "{conduct:?}: {self:?}");
        }
    }
}

fn start(seed: u64, rewind: bool) -> Match {
    let actors = CAST.iter().enumerate().map(|(index, (_, gun))| {
        let place = [index as f64 * 1.5 - 9.0, if index % 2 == 0 { -2.5 } else { 1.5 }, 0.0];
        claimant(&index.to_string(), place, &[gun.name])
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
    let mut frames = vec![Frame::of(&game.tick(0.0, [], []), 0)];
    for tick in 1..=ticks {
        let (mut inputs, mut claims) = (Vec::new(), Vec::new());
        for client in &mut clients {
            inputs.extend(client.steer(&frames[tick - 1]));
            let own = client.claims(&frames, tick as f64 * DT, f64::from(round_trip_ms) / 1000.0);
            outcome.bunched += own.iter().filter(|it| it.0 == Conduct::Honest).skip(1).count();
            claims.extend(own);
        }
        let (id, position) = (view::SLIDER.to_string(), wire(view::slider_centre(tick)));
        let slide = Kind::MoveShape(MoveShape { id, position, ..Default::default() });
        let commands = claims.iter().map(|(_, claim)| Kind::ClaimShot(claim.clone()));
        let result = game.tick(DT, inputs, commands.chain([slide]));
        claims.iter().for_each(|claim| outcome.count(claim, &result.events));
        let in_cover = result.actors.iter().filter(|it| it.cover().phase() == CoverPhase::Cover);
        outcome.in_cover += in_cover.count() as f64 / (CAST.len() * ticks) as f64;
        frames.push(Frame::of(&result, tick));
    }
    outcome
}

#[test]
fn honest_hits_count_and_cheats_do_not() {
    simulate(5.0, 0, true).check();
    let lagging = simulate(5.0, 200, true);
    lagging.check();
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
            "{round_trip_ms} ms: {shares:.3?} %\n  with rewind: {with:?}\n  without: {without:?}"
        );
        with.check();
    }
}
