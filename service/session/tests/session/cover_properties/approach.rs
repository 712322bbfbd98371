//! One random approach to a wall, and what the actor did in it.

use defilade_gameplay::probe::{Cast, Purpose};
use defilade_gameplay::space::{right_of, turned};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, ActorOutput, CoverReason, Input, Side};
use defilade_world::World;
use fastrand::Rng;
use glam::DVec3;

use crate::support::*;

/// Each part of a play lasts a whole number of these, so that all tick rates change input together.
const BEAT_S: f64 = 0.05;
const TAKING_BEATS: u32 = 24;
const STEADY_BEATS: u32 = 50;
const RESTING_BEATS: u32 = 30;

/// An actor takes cover, holds one input for a while, and lets go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach {
    start: DVec3,
    look: DVec3,
    pub(super) sticky: bool,
    crouch: bool,
    pub(super) steady_move: DVec3,
    /// Where it aims, if it does.
    steady_aim: Option<DVec3>,
    shoulder: Side,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Rate {
    Hz(u32),
    /// Ticks of 1 to 50 ms, from this seed.
    Uneven(u64),
}

/// The actor after one tick.
pub(super) struct Moment {
    pub(super) time_s: f64,
    pub(super) dt: f64,
    pub(super) is_steady: bool,
    pub(super) output: ActorOutput,
    pub(super) left_for: Option<CoverReason>,
}

impl Approach {
    /// An approach from `start`, if there is a wall near it in a random direction.
    pub(super) fn from(start: DVec3, world: &World, random: &mut Rng) -> Option<Self> {
        let mut within = |most: f64| (2.0 * random.f64() - 1.0) * most;
        let look = turned(DVec3::Y, within(180.0));
        let hit = world.cast(Cast::ray(Purpose::Cover, start + DVec3::Z * 0.69, look, 2.3))?;
        let inward =
            -hit.normal.with_z(0.0).try_normalize().filter(|_| hit.normal.z.abs() < 0.4)?;
        let along = right_of(inward) * within(1.0).signum();
        let steady_move = turned(along, within(40.0)) * (0.8 + within(0.5)).min(1.0);
        let aim = turned(inward, within(70.0)).with_z(within(0.2));
        let (aims, stands_still) = (random.u8(..4) == 0, random.u8(..5) == 0);
        (look.dot(inward) > 0.5).then(|| Self {
            start,
            look,
            sticky: random.u8(..3) > 0,
            crouch: random.u8(..3) == 0,
            steady_move: if aims || stands_still { DVec3::ZERO } else { steady_move },
            steady_aim: aims.then_some(aim),
            shoulder: Side::Right,
        })
    }

    /// The same approach in a level that is mirrored in Y.
    pub(super) fn mirrored(self) -> Self {
        Self {
            start: mirror(self.start),
            look: mirror(self.look),
            steady_move: mirror(self.steady_move),
            steady_aim: self.steady_aim.map(mirror),
            shoulder: Side::Left,
            ..self
        }
    }

    pub(super) fn play(&self, setup: &Setup, rate: Rate) -> Vec<Moment> {
        self.play_in(Mode::Hosted, setup, rate)
    }

    pub(super) fn play_in(&self, mode: Mode, setup: &Setup, rate: Rate) -> Vec<Moment> {
        let hero = v1::Spawn { look: wire(self.look), ..spawn("hero", self.start) };
        let mut game = setup.clone().actors([hero]).start(mode);
        let mut random = Rng::with_seed(if let Rate::Uneven(seed) = rate { seed } else { 0 });
        let mut moments = Vec::new();
        for beat in 0..TAKING_BEATS + STEADY_BEATS + RESTING_BEATS {
            let mut input = Some(self.input(beat));
            for dt in rate.ticks(&mut random) {
                let mut result = game.tick(dt, input.take(), []);
                let left_for = result.events.iter().find_map(|event| match &event.kind {
                    Some(Kind::CoverLeft(left)) => Some(left.reason()),
                    _ => None,
                });
                let is_steady = (TAKING_BEATS..TAKING_BEATS + STEADY_BEATS).contains(&beat);
                let output = result.actors.remove(0);
                moments.push(Moment { time_s: result.time, dt, is_steady, output, left_for });
            }
        }
        moments
    }

    fn input(&self, beat: u32) -> Input {
        let hero = Input { shoulder: self.shoulder.into(), ..input("hero") };
        let (movement, look, cover, aim) = match beat.checked_sub(TAKING_BEATS) {
            None if self.sticky => (DVec3::ZERO, self.look, beat == 3, false),
            None => {
                (if beat < 20 { self.look * 0.9 } else { DVec3::ZERO }, self.look, false, false)
            }
            Some(0..STEADY_BEATS) => {
                let look = self.steady_aim.unwrap_or(self.look);
                (self.steady_move, look, false, self.steady_aim.is_some())
            }
            Some(_) => (DVec3::ZERO, self.look, false, false),
        };
        hero.moving(movement).looking(look).holding(|down| {
            (down.cover, down.aim, down.crouch) = (cover, aim, self.crouch);
        })
    }
}

impl Rate {
    /// The ticks of one step of the play.
    fn ticks(self, random: &mut Rng) -> Vec<f64> {
        match self {
            Self::Hz(hz) => vec![1.0 / f64::from(hz); (BEAT_S * f64::from(hz)).round() as usize],
            Self::Uneven(_) => {
                let shares: Vec<f64> = (0..random.u8(1..6)).map(|_| 0.1 + random.f64()).collect();
                let whole: f64 = shares.iter().sum();
                shares.iter().map(|share| BEAT_S * share / whole).collect()
            }
        }
    }
}

pub(super) fn mirror(vector: DVec3) -> DVec3 {
    vector.with_y(-vector.y)
}
