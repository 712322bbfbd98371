//! A player at the far end of a link: it roams, takes cover, and shoots at what it is shown.

use defilade_proto::v1::claim_shot::{Fired, Seen};
use defilade_proto::v1::{AimPose, ClaimShot, ClaimedPellet, Input};
use defilade_sdk::pellet_offset;
use fastrand::Rng;
use glam::DVec3;

use super::super::DT;
use super::SPARE;
use super::view::Frame;
use crate::support::{Controls, input, wire};

/// How a client behaves, and what a claim of its is an example of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Conduct {
    Honest,
    SteppingOut,
    RisingFromCover,
    FiringBlind,
    /// This and the next two happen to the shooter while its claim is on the way.
    Swapping,
    Dropping,
    Dying,
    ThroughWalls,
    FromElsewhere,
    /// From nearly a metre above its head.
    FromAbove,
    /// From just above its head, which is hidden.
    FromHiding,
    OnOneLine,
    /// It skips shot ids, to get the tightest of many patterns.
    PickingPatterns,
    /// A hit on someone who has respawned since.
    AtEarlierLife,
    TooFast,
    WithoutAmmo,
    Replayed,
    TooOld,
}

impl Conduct {
    pub(super) fn is_honest(self) -> bool {
        self <= Self::Dying
    }
}

/// A weapon of the simulation's tuning.
#[derive(Clone, Copy)]
pub(super) struct Gun {
    pub(super) name: &'static str,
    pub(super) interval_s: f64,
    pub(super) pellets: u32,
    pub(super) spread_deg: f64,
    /// How far its muzzle is ahead of the body's axis.
    pub(super) barrel_m: f64,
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
            // A round on the very border of two ticks would belong to either.
            next_fire_s: 1.003,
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
        // Those who need a low wall keep near to one.
        let goal = match self.conduct {
            Conduct::FromHiding => DVec3::new(-0.8, -5.5 + goal.y / 8.0, 0.0),
            Conduct::FiringBlind => DVec3::new(5.5 + goal.x / 5.0, 4.2, 0.0),
            _ => goal,
        };
        let way = (goal - now.bodies[self.index].0).with_z(0.0).normalize_or(DVec3::X);
        let [crouch, sprint, aim, cover] = [4, 3, 3, 3].map(|one_in| random.u32(0..one_in) == 0);
        let is_blind = self.conduct == Conduct::FiringBlind;
        let hides = self.conduct == Conduct::FromHiding;
        let (aim, crouch) = (aim && !is_blind && !hides, crouch || hides);
        let input = input(&self.index.to_string()).moving(way).looking(way.with_z(-0.15));
        let input = input.holding(|down| {
            (down.crouch, down.sprint, down.aim, down.fire) = (crouch, sprint, aim, is_blind)
        });
        Some(input.tapping(|taps| taps.cover = (cover && !hides).into()))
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
                conduct if conduct.is_honest() => {
                    claims.push((self.situation(&pull, frames), claim))
                }
                conduct => claims.push((conduct, claim)),
            }
        }
        claims
    }

    /// What an honest client was doing around a round.
    fn situation(&self, pull: &Pull, frames: &[Frame]) -> Conduct {
        let [then, now] =
            [pull.fired_s, f64::MAX].map(|at_s| Frame::at(frames, at_s).statuses[self.index]);
        match now.pose {
            _ if now.dead => Conduct::Dying,
            _ if now.carried < then.carried => Conduct::Dropping,
            _ if now.weapon != then.weapon => Conduct::Swapping,
            _ if now.blind_muzzle.is_some() => Conduct::FiringBlind,
            AimPose::EdgeLeft | AimPose::EdgeRight => Conduct::SteppingOut,
            AimPose::Over => Conduct::RisingFromCover,
            _ => Conduct::Honest,
        }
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
            if self.conduct == Conduct::PickingPatterns {
                let ids = self.last_shot_id + 100..self.last_shot_id + 200;
                self.last_shot_id =
                    ids.min_by(|a, b| self.width(*a).total_cmp(&self.width(*b))).unwrap();
            }
            self.under_way.push(Pull { shot_id: self.last_shot_id, fired_s, seen_s, arrives_s });
            self.next_fire_s += self.gun.interval_s;
        }
    }

    /// How far from the aim the widest pellet of a round goes.
    fn width(&self, shot_id: u64) -> f64 {
        let offset = |pellet| pellet_offset(self.seed, self.index as u32 + 1, shot_id, pellet, 1.0);
        (0..self.gun.pellets).map(|it| glam::DVec2::from(offset(it)).length()).fold(0.0, f64::max)
    }

    /// The claim for a round, if the client had someone to shoot at. A client predicts its own body,
    /// so it fired from where the service has that body only when the round arrives.
    fn shoot(&mut self, pull: &Pull, frames: &[Frame]) -> Option<ClaimShot> {
        let (me, shown) = (self.index, Frame::at(frames, pull.seen_s));
        let (status, first) =
            (Frame::at(frames, pull.fired_s).statuses[me], frames[0].statuses[me]);
        // A round that is due in the tick that is being sent is fired with what that tick leaves.
        let is_known = pull.fired_s <= (frames.len() - 1) as f64 * DT;
        let has_mishaps = (Conduct::Swapping..=Conduct::Dying).contains(&self.conduct);
        if status.dead || status.weapon == 0 || (has_mishaps && !is_known) {
            return None;
        }
        let weapon = if status.weapon == first.weapon { self.gun.name } else { SPARE };
        let (origin, aim) = (0..8).find_map(|_| self.take_aim(pull, frames, &shown))?;
        let right = aim.cross(DVec3::Z).normalize();
        let spread_deg = if self.conduct == Conduct::OnOneLine { 0.0 } else { self.gun.spread_deg };
        let pellets = (0..self.gun.pellets).map(|pellet| {
            let [x, y] = pellet_offset(self.seed, me as u32 + 1, pull.shot_id, pellet, spread_deg);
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
            weapon: weapon.into(),
            fired: Some(Fired::FiredTime(pull.fired_s)),
            seen: Some(Seen::SeenTime(pull.seen_s)),
            origin: wire(origin),
            pellets: pellets.collect(),
            ..ClaimShot::default()
        })
    }

    /// An origin and a direction toward some point of someone, from edge to edge and head to foot.
    fn take_aim(&mut self, pull: &Pull, frames: &[Frame], shown: &Frame) -> Option<(DVec3, DVec3)> {
        let own = Frame::at(frames, pull.arrives_s);
        let top = own.bodies[self.index].0 + DVec3::Z * own.bodies[self.index].1;
        let muzzle = top - DVec3::Z * 0.26;
        let random = &mut self.random;
        let (feet, height_m) = shown.bodies[random.usize(0..shown.bodies.len())];
        let error = DVec3::new(random.f64() - 0.5, random.f64() - 0.5, 0.0) * 0.6;
        let point = feet + error + DVec3::Z * height_m * random.f64();
        let origin = match self.conduct {
            Conduct::FromElsewhere => {
                Some(muzzle.move_towards(point, 3.0)).filter(|at| *at != point)?
            }
            // One that has lowered itself can be up again by the time its claim is judged.
            Conduct::FromAbove => top.with_z(top.z.max(1.2) + 0.95),
            Conduct::FromHiding => top + DVec3::Z * 0.28,
            _ => own.statuses[self.index].blind_muzzle.unwrap_or_else(|| {
                // A barrel does not poke through a wall or anyone, nor past what it aims at.
                let way = (point - muzzle).normalize_or_zero();
                let body_m = shown.actor_on(self.index, muzzle, way).map_or(f32::MAX, |hit| hit.1);
                let room_m = f64::from(shown.wall_m(muzzle, way).min(body_m));
                let has_room = room_m.min(point.distance(muzzle)) > self.gun.barrel_m + 0.1;
                muzzle + way * if has_room { self.gun.barrel_m } else { 0.0 }
            }),
        };
        let aim = (point - origin).try_normalize()?;
        let (_, distance_m) = shown.actor_on(self.index, origin, aim)?;
        let is_hidden = shown.wall_m(origin, aim) < distance_m;
        let (hit, since) = (origin + aim * f64::from(distance_m), (pull.fired_s / DT) as usize);
        let stays_hidden = || {
            frames[since.min(frames.len() - 1)..]
                .iter()
                .all(|it| shown.hides(it.bodies[self.index], 0.2, hit))
        };
        let rises = || {
            frames[since.min(frames.len() - 1)..]
                .iter()
                .any(|it| it.bodies[self.index].1 != own.bodies[self.index].1)
        };
        let is_no_cheat = match self.conduct {
            Conduct::FromHiding => !stays_hidden(),
            // A barrel that points up leads back to the head, and a body that has stood was nearer.
            Conduct::FromAbove => rises() || aim.z > 0.0,
            _ => false,
        };
        (!is_no_cheat && is_hidden == (self.conduct == Conduct::ThroughWalls))
            .then_some((origin, aim))
    }
}
