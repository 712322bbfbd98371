//! A player at the far end of a link: it roams, takes cover, and shoots at what it is shown.

use defilade_proto::v1::claim_shot::{Fired, Seen};
use defilade_proto::v1::{ClaimShot, ClaimedPellet, Input};
use defilade_sdk::pellet_offset;
use fastrand::Rng;
use glam::DVec3;

use super::super::DT;
use super::view::Frame;
use crate::support::{Controls, input, wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Conduct {
    Honest,
    ThroughWalls,
    FromElsewhere,
    TooFast,
    WithoutAmmo,
    Replayed,
    TooOld,
}

/// A weapon of the simulation's tuning.
#[derive(Clone, Copy)]
pub(super) struct Gun {
    pub(super) name: &'static str,
    pub(super) interval_s: f64,
    pub(super) pellets: u32,
    pub(super) spread_deg: f64,
}

/// A round on its way to the service.
struct Pull {
    shot_id: u64,
    fired_s: f64,
    seen_s: f64,
    arrives_s: f64,
}

pub(super) struct Client {
    index: usize,
    conduct: Conduct,
    gun: Gun,
    seed: u64,
    random: Rng,
    next_fire_s: f64,
    last_shot_id: u64,
    under_way: Vec<Pull>,
    to_replay: Vec<ClaimShot>,
}

impl Client {
    pub(super) fn new(index: usize, conduct: Conduct, gun: Gun, seed: u64) -> Self {
        let random = Rng::with_seed(seed * 100 + index as u64);
        let (under_way, to_replay) = Default::default();
        Self {
            index,
            conduct,
            gun,
            seed,
            random,
            next_fire_s: 1.0,
            last_shot_id: 0,
            under_way,
            to_replay,
        }
    }

    /// About twice a second it heads for another place, and changes what it holds down.
    pub(super) fn steer(&mut self, now: &Frame) -> Option<Input> {
        let random = &mut self.random;
        if random.u32(0..30) != 0 {
            return None;
        }
        let goal = DVec3::new(random.f64() * 20.0 - 10.0, random.f64() * 16.0 - 8.0, 0.0);
        let way = (goal - now.bodies[self.index].0).with_z(0.0).normalize_or(DVec3::X);
        let [crouch, sprint, aim, cover] = [4, 3, 3, 3].map(|one_in| random.u32(0..one_in) == 0);
        let input = input(&self.index.to_string()).moving(way).looking(way.with_z(-0.15));
        let input =
            input.holding(|down| (down.crouch, down.sprint, down.aim) = (crouch, sprint, aim));
        Some(input.tapping(|taps| taps.cover = cover.into()))
    }

    /// The claims that reach the service by `now_s`, each with the conduct that it shows.
    pub(super) fn claims(
        &mut self,
        frames: &[Frame],
        now_s: f64,
        round_trip_s: f64,
    ) -> Vec<(Conduct, ClaimShot)> {
        self.pull_trigger(now_s, round_trip_s);
        let mut claims: Vec<_> =
            self.to_replay.drain(..).map(|it| (Conduct::Replayed, it)).collect();
        let arrived: Vec<_> =
            self.under_way.extract_if(.., |pull| pull.arrives_s <= now_s).collect();
        for pull in arrived {
            let Some(claim) = self.shoot(&pull, frames) else { continue };
            match self.conduct {
                Conduct::TooFast => {
                    let fired = Some(Fired::FiredTime(pull.fired_s - self.gun.interval_s * 0.3));
                    let extra = ClaimShot { shot_id: pull.shot_id + 1, fired, ..claim.clone() };
                    claims.extend([(Conduct::Honest, claim), (Conduct::TooFast, extra)]);
                }
                Conduct::Replayed => {
                    self.to_replay.push(claim.clone());
                    claims.push((Conduct::Honest, claim));
                }
                conduct => claims.push((conduct, claim)),
            }
        }
        claims
    }

    /// Fires at the full rate. The way down takes 40 to 50% of the round trip. The way up takes 15
    /// to 25%, on a link that then holds its messages and delivers them in bunches, 25% apart.
    fn pull_trigger(&mut self, now_s: f64, round_trip_s: f64) {
        while self.next_fire_s <= now_s {
            let (fired_s, bunch_s) = (self.next_fire_s, (round_trip_s / 4.0).max(1e-9));
            let mut leg_s = |least: f64| round_trip_s * (least + 0.1 * self.random.f64());
            // The others are shown a tick late, so that there are two frames to blend.
            let stale_s = if self.conduct == Conduct::TooOld { 0.26 } else { DT };
            let seen_s = fired_s - leg_s(0.4) - stale_s;
            let arrives_s = ((fired_s + leg_s(0.15)) / bunch_s).ceil() * bunch_s;
            self.last_shot_id += 2;
            self.under_way.push(Pull { shot_id: self.last_shot_id, fired_s, seen_s, arrives_s });
            self.next_fire_s += self.gun.interval_s;
        }
    }

    /// The claim for a round, if the client had someone to shoot at. A client predicts its own body,
    /// so it fired from where the service has that body only when the round arrives.
    fn shoot(&mut self, pull: &Pull, frames: &[Frame]) -> Option<ClaimShot> {
        let (me, shown) = (self.index, Frame::at(frames, pull.seen_s));
        let (feet, height_m) = Frame::at(frames, pull.arrives_s).bodies[me];
        let muzzle = feet + DVec3::Z * (height_m - 0.26);
        let (origin, aim) = (0..8).find_map(|_| self.take_aim(&shown, muzzle))?;
        let right = aim.cross(DVec3::Z).normalize();
        let pellets = (0..self.gun.pellets).map(|pellet| {
            let [x, y] =
                pellet_offset(self.seed, me as u32 + 1, pull.shot_id, pellet, self.gun.spread_deg);
            let direction = (aim + right * x + right.cross(aim) * y).normalize();
            let target = match self.conduct {
                Conduct::ThroughWalls => shown.actor_on(me, origin, direction).map(|hit| hit.0),
                _ => shown.hit(me, origin, direction),
            };
            let target = target.map(|index| index.to_string()).unwrap_or_default();
            ClaimedPellet { direction: wire(direction), target }
        });
        Some(ClaimShot {
            actor: me.to_string(),
            shot_id: pull.shot_id,
            fired: Some(Fired::FiredTime(pull.fired_s)),
            seen: Some(Seen::SeenTime(pull.seen_s)),
            origin: wire(origin),
            pellets: pellets.collect(),
            ..ClaimShot::default()
        })
    }

    /// An origin and a direction toward some point of someone, from edge to edge and head to foot.
    fn take_aim(&mut self, shown: &Frame, muzzle: DVec3) -> Option<(DVec3, DVec3)> {
        let random = &mut self.random;
        let (feet, height_m) = shown.bodies[random.usize(0..shown.bodies.len())];
        let error = DVec3::new(random.f64() - 0.5, random.f64() - 0.5, 0.0) * 0.6;
        let point = feet + error + DVec3::Z * height_m * random.f64();
        let origin = match self.conduct {
            Conduct::FromElsewhere => {
                Some(muzzle.move_towards(point, 3.0)).filter(|at| *at != point)?
            }
            _ => muzzle,
        };
        let aim = (point - origin).try_normalize()?;
        let (_, distance_m) = shown.actor_on(self.index, origin, aim)?;
        let is_hidden = shown.wall_m(origin, aim) < distance_m;
        (is_hidden == (self.conduct == Conduct::ThroughWalls)).then_some((origin, aim))
    }
}
