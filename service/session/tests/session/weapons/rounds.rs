//! Weapons with engine traces: how many rounds of probes they take, and what happens when the
//! rounds run out.

use defilade_gameplay::actor::{Actor, ActorSpawn, ActorTick, Context};
use defilade_gameplay::presence::{ActorId, Crowd};
use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::random::ActorRng;
use defilade_gameplay::state::{HealthOwner, TagTable};
use defilade_gameplay::tuning::Tuning;
use defilade_gameplay::weapon::{Arms, History, ShotMode, WeaponEvent};
use defilade_proto::v1::claim_shot::Fired;
use defilade_proto::v1::{Body, CoverMode, CoverPhase, Input, Spawn};
use glam::DVec3;

use super::{DT, claimant, events, verdicts};
use crate::support::{
    Controls, Match, Mode, Output, Setup, armed, block, command, input, spawn, wire,
};

/// An actor with cosmetics behind low cover, and an enemy under its reticle.
fn in_cover(weapon: &str) -> Match {
    let hero = Spawn { cosmetics: true, ..armed("hero", [0.0; 3], &[weapon]) };
    let mut game = Setup::on_floor()
        .tuning("state: {max_health: 100000}")
        .shapes([block("wall", [-3.0, 1.0, 0.0], [3.0, 1.4, 1.1])])
        .actors([hero, spawn("enemy", [0.0, 10.0, 0.0]), spawn("other", [1.0, 10.0, 0.0])])
        .start(Mode::Engine);
    game.input(input("hero").looking_at([0.0, 10.0, 1.2]).tapping(|taps| taps.cover = 1));
    game.play(1.5, 60.0);
    assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Cover);
    game
}

fn most_rounds(game: &mut Match) -> u32 {
    (0..120).map(|_| game.tick(DT, [], []).probe_rounds).max().unwrap()
}

#[test]
fn holding_cover_takes_one_round_and_firing_from_it_at_most_four() {
    for weapon in ["rifle", "shotgun", "launcher"] {
        let mut game = in_cover(weapon);
        assert_eq!(most_rounds(&mut game), 1, "{weapon}");
        game.input(input("hero").holding(|down| down.aim = true));
        game.play(0.5, 60.0);
        game.input(input("hero").holding(|down| (down.aim, down.fire) = (true, true)));
        let rounds = most_rounds(&mut game);
        assert!(rounds <= 4, "{weapon}: {rounds}");
        assert!(game.actor("enemy").health < 100_000.0, "{weapon}");
    }
}

#[test]
fn all_claims_of_a_tick_share_one_round() {
    let hero = Spawn { cover: CoverMode::Off.into(), ..claimant("hero", [0.0; 3], &["rifle"]) };
    let enemy = Spawn { id: "enemy".into(), position: wire([0.0, 10.0, 0.0]), ..hero.clone() };
    let mut game = Setup::on_floor().actors([hero, enemy]).start(Mode::Engine);
    game.play(0.5, 60.0);
    assert_eq!(game.tick(DT, [], []).probe_rounds, 0);
    let claims = [0.2, 0.1, 0.0].map(|ago_s| {
        command!(ClaimShot "hero", fired: Some(Fired::SecondsAgo(ago_s)), target: "enemy".into(),
            origin: wire([0.2, ago_s, 1.4]), direction: wire([0.0, 1.0, 0.0]))
    });
    let result = game.tick(DT, [], claims);
    assert_eq!((result.probe_rounds, verdicts(&result.events)), (1, vec![None; 3]));
    assert_eq!(events!(ShotFired in result.events).len(), 3);
}

/// An empty level that answers so many casts, and then no more.
struct Slow(u32);

impl Probes for Slow {
    fn cast(&mut self, _: Cast) -> Result<Option<Hit>, Pending> {
        self.0 = self.0.checked_sub(1).ok_or(Pending)?;
        Ok(None)
    }
}

#[test]
fn a_stage_that_waits_changes_nothing_and_its_rounds_leave_in_the_next_tick() {
    let tuning = Tuning::from_text("weapons: {rifle: {primary: {RoundsPerMinute: 3600}}}").unwrap();
    let (tags, history) = (TagTable::default(), History::default());
    let at = |now_s| Context::new(&tuning, &tags, Default::default(), now_s, Default::default());
    let start = ActorSpawn {
        rng: ActorRng { seed: 1, actor: ActorId(1) },
        position: DVec3::ZERO,
        look: DVec3::Y,
        profile: Default::default(),
        health: HealthOwner::Hosted,
    };
    let mut actor = Actor::new(start, &at(0.0));
    let rifle = tuning.weapons().find("rifle").unwrap();
    let arms = actor.arms.insert(Arms::new(ShotMode::Simulated).with_feel());
    arms.inventory.give(rifle, None, tuning.weapons(), &mut drop);
    actor.equip(Some(rifle), &at(0.0), &mut drop).unwrap();
    actor.input.fire.update(true, 0);

    let mut everyone = Crowd::default();
    everyone.refill([actor.presence()].into_iter());
    let first = ActorTick { me: &everyone[0], everyone: &everyone, dt: DT, cx: &at(DT) };
    let second = ActorTick { cx: &at(2.0 * DT), ..first };
    for answers in 0..3 {
        let before = actor.clone();
        let shot =
            actor.shoot(first, &history, &mut Slow(answers), &mut |event| panic!("{event:?}"));
        assert_eq!((shot, &actor), (Err(Pending), &before));
    }
    actor.defer_shots(DT);
    let mut rounds = 0;
    let count = &mut |event| rounds += u32::from(matches!(event, WeaponEvent::Fired(_)));
    actor.shoot(second, &history, &mut Slow(u32::MAX), count).unwrap();
    assert_eq!(rounds, 2);
}

#[test]
fn a_barrel_that_pokes_through_a_wall_hits_its_near_side() {
    let mut game = Setup::on_floor()
        .shapes([block("wall", [-3.0, 0.5, 0.0], [3.0, 0.6, 2.5])])
        .actors([armed("hero", [0.0; 3], &["pistol"]), spawn("enemy", [0.0, 10.0, 0.0])])
        .start(Mode::Engine);
    let body = Some(Body { muzzle: wire([0.0, 0.9, 1.45]), grounded: true, ..Body::default() });
    let fire = Input { body, ..input("hero").tapping(|taps| taps.fire = 1) };
    let impact = events!(Impact in game.tick(DT, [fire], []).events)[0];
    assert!(impact.target == 0 && (impact.point.unwrap().y - 0.5).abs() < 1e-9, "{impact:?}");
}
