//! What a player does at a row that is cover, and what must hold meanwhile.

use std::fmt::Display;

use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{CoverPhase, Event, Input};
use glam::DVec3;

use super::case::{Case, Entry, Failure, Fault, Finish, Player, require};
use crate::support::*;

const FULL_SPEED_M_S: f64 = 2.0;
const LEAST_SPEED_SHARE: f64 = 0.85;
/// The time that a slide gets to reach its speed.
const SPEED_UP_S: f64 = 0.2;
/// A shorter slide says too little about the speed.
const LEAST_TIMED_S: f64 = 0.3;
const MOST_NORMAL_DEG: f64 = 20.0;
/// This near to an end of the row, an edge may show and the normal may turn.
const END_ZONE_M: f64 = 0.62;
/// The capsule's radius, less a centimetre.
const HIDDEN_M: f64 = 0.29;
/// A last prop with a larger radius may be followed round.
const FOLLOWED_RADIUS_M: f64 = 0.45;
/// A vault may end on top of a row that is deeper. The limit is 150 cm, and rows are uneven.
const DEEP_M: f64 = 1.45;

pub(super) fn play(case: &Case) -> Result<(), Failure> {
    let foe = spawn("foe", case.row.world_point(case.foe));
    let mut routine = Routine { case, player: Player::start(case, [case.hero(), foe]) };
    routine.take_cover()?;
    if case.finish == Finish::ShootAndVault || case.entry == Entry::Walk {
        routine.slide_to(case.stop_m)?;
        routine.hold("stop", hero().moving(DVec3::ZERO), 0.3)?;
    }
    if case.finish == Finish::ShootAndVault {
        routine.shoot()?;
        return routine.vault();
    }
    if case.entry == Entry::Walk {
        // Soft cover would let the actor walk off the end.
        routine.hold("make it sticky", hero().tapping(|presses| presses.cover = 1), 0.3)?;
    }
    match routine.slide_to_end()? {
        End::Edge => routine.shoot(),
        End::FollowedRound => Ok(()),
    }
}

enum End {
    Edge,
    FollowedRound,
}

struct Routine<'a> {
    case: &'a Case,
    player: Player<'a>,
}

impl Routine<'_> {
    fn take_cover(&mut self) -> Result<(), Failure> {
        let input = match self.case.entry {
            Entry::Button => hero().tapping(|presses| presses.cover = 1),
            Entry::Walk => {
                self.buttons(false).moving(self.case.row.world_direction(self.case.heading))
            }
        };
        self.player.input("take cover", input);
        let is_taken = (0..self.case.ticks(1.5)).any(|_| {
            self.player.tick();
            self.player.cover().phase() == CoverPhase::Cover
        });
        self.require(is_taken, Fault::NotTaken, "no cover")?;
        self.check_cover()?;
        self.hold("settle", hero().moving(DVec3::ZERO), 0.5)
    }

    /// Pushes along the row until the feet reach `goal_m`, and goes on pushing.
    fn slide_to(&mut self, goal_m: f64) -> Result<(), Failure> {
        self.player.input("slide", hero().moving(self.case.row.world_direction(DVec3::X)));
        let mut places_m = vec![self.player.feet().x];
        let allowed_s = 1.0 + 2.0 * (goal_m - places_m[0]) / FULL_SPEED_M_S;
        // The look-ahead of one tick keeps a slow tick from carrying the actor far past the goal.
        while self.player.feet().x + FULL_SPEED_M_S / self.case.hz < goal_m {
            self.require(places_m.len() as f64 / self.case.hz < allowed_s, Fault::Slow, "stuck")?;
            self.tick()?;
            places_m.push(self.player.feet().x);
        }
        let timed = places_m.get(self.case.ticks(SPEED_UP_S) as usize..).unwrap_or_default();
        let timed_s = timed.len().saturating_sub(1) as f64 / self.case.hz;
        if timed_s < LEAST_TIMED_S {
            return Ok(());
        }
        let share = (timed[timed.len() - 1] - timed[0]) / timed_s / FULL_SPEED_M_S;
        let detail = format!("{:.0}% of full speed for {timed_s:.1} s", 100.0 * share);
        self.require(share >= LEAST_SPEED_SHARE, Fault::Slow, &detail)
    }

    /// Lets go of the stick when the edge shows, because pushing on would turn the corner.
    fn slide_to_end(&mut self) -> Result<End, Failure> {
        let row = &self.case.row;
        self.slide_to(row.length_m - self.end_zone_m())?;
        for _ in 0..self.case.ticks(1.5) {
            if self.player.edges()[1] {
                break;
            }
            self.tick()?;
            if row.end_radius_m > FOLLOWED_RADIUS_M && self.player.normal_deg() > 45.0 {
                return Ok(End::FollowedRound);
            }
        }
        self.hold("rest", hero().moving(DVec3::ZERO), 0.4)?;
        let inside_m = row.length_m - self.player.feet().x;
        let detail = format!("rests {inside_m:.2} inside the end");
        self.require(self.player.edges()[1], Fault::NoEdge, &detail)?;
        self.require(inside_m >= HIDDEN_M, Fault::Exposed, &detail)?;
        Ok(End::Edge)
    }

    fn shoot(&mut self) -> Result<(), Failure> {
        let target = self.case.row.world_point(self.case.foe.with_z(1.5));
        self.hold("aim", self.buttons(true).looking_at(target), 1.0)?;
        self.player.input("fire", hero().tapping(|presses| presses.fire = 1));
        let mut events = Vec::new();
        for _ in 0..self.case.ticks(0.1) {
            events.extend(self.tick()?);
        }
        let is_hit = events.iter().any(|event| matches!(event.kind, Some(Kind::Damage(_))));
        let impact = events.iter().find_map(|event| match &event.kind {
            Some(Kind::Impact(impact)) => Some(self.case.row.local_point(vector(impact.point))),
            _ => None,
        });
        let detail = format!("{:?}, impact {impact:.2?}", self.player.cover().aim_pose());
        self.require(is_hit, Fault::Missed, &detail)?;
        let return_s = if self.case.finish == Finish::StepOutAtEnd { 1.1 } else { 0.4 };
        self.hold("hide", self.buttons(false), return_s)
    }

    fn vault(&mut self) -> Result<(), Failure> {
        self.player.input("vault", hero().tapping(|presses| presses.jump = 1));
        for _ in 0..self.case.ticks(2.4) {
            self.player.tick();
        }
        let (feet, depth_m) = (self.player.feet(), self.case.row.depth_m);
        let is_behind = feet.y > depth_m && feet.z.abs() < 0.05;
        let is_on_top = depth_m > DEEP_M && feet.y > 0.0 && feet.z > 0.7;
        self.require(is_behind || is_on_top, Fault::NotVaulted, "ends")
    }

    /// Soft cover needs a crouch wherever the row is low.
    fn buttons(&self, aim: bool) -> Input {
        let crouch = self.case.entry == Entry::Walk && self.case.row.is_low() != Some(false);
        hero().holding(|down| (down.aim, down.crouch) = (aim, crouch))
    }

    fn hold(&mut self, purpose: &str, input: Input, seconds: f64) -> Result<(), Failure> {
        self.player.input(purpose, input);
        (0..self.case.ticks(seconds)).try_for_each(|_| self.tick().map(drop))
    }

    /// Plays a tick in which the actor must be in cover.
    fn tick(&mut self) -> Result<Vec<Event>, Failure> {
        let events = self.player.tick();
        let has_left = events.iter().any(|event| matches!(event.kind, Some(Kind::CoverLeft(_))));
        let is_held = !has_left && self.player.cover().phase() == CoverPhase::Cover;
        self.require(is_held, Fault::Left, "out of cover")?;
        self.check_cover()?;
        Ok(events)
    }

    fn check_cover(&self) -> Result<(), Failure> {
        let (row, cover) = (&self.case.row, self.player.cover());
        let is_right = row.is_low().is_none_or(|low| low == cover.low);
        self.require(is_right, Fault::WrongClass, format_args!("top {:.2}", cover.top_height))?;
        if !(self.end_zone_m()..row.length_m - self.end_zone_m()).contains(&self.player.feet().x) {
            return Ok(());
        }
        let normal_deg = self.player.normal_deg();
        let is_straight = normal_deg.abs() <= MOST_NORMAL_DEG;
        self.require(is_straight, Fault::NormalOff, format_args!("{normal_deg:.0} degrees"))?;
        self.require(self.player.edges() == [false; 2], Fault::EarlyEdge, "an edge")
    }

    fn end_zone_m(&self) -> f64 {
        END_ZONE_M + self.case.row.end_recess_m
    }

    fn require(&self, holds: bool, fault: Fault, what: impl Display) -> Result<(), Failure> {
        let (feet, reason) = (self.player.feet(), self.player.cover().reason());
        require(holds, fault, || format!("{what} at {feet:.2}, reason {reason:?}"))
    }
}

fn hero() -> Input {
    input("hero")
}
