//! One numbered case: a row, a way to approach it, and the match in which it is played.

use std::fmt;

use defilade_gameplay::space::{turned, yaw_between_deg};
use defilade_proto::v1::{CoverOutput, Event, Input, Spawn};
use fastrand::Rng;
use glam::DVec3;

use super::row::{PropKind, RandomLengths, Row};
use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    NotTaken,
    Left,
    WrongClass,
    NormalOff,
    EarlyEdge,
    Slow,
    NoEdge,
    Exposed,
    Missed,
    NotVaulted,
    Taken,
    Marked,
}

/// The first thing that went wrong in a case.
pub(super) struct Failure {
    pub(super) fault: Fault,
    pub(super) detail: String,
}

pub(super) fn require(
    holds: bool,
    fault: Fault,
    detail: impl FnOnce() -> String,
) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure { fault, detail: detail() }) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Button,
    Walk,
}

/// What the actor does once it has slid along the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    ShootAndVault,
    StepOutAtEnd,
}

/// Points and directions are in the row's coordinates.
pub(super) struct Case {
    number: u64,
    pub(super) kind: &'static str,
    pub(super) row: Row,
    pub(super) hz: f64,
    mode: Mode,
    start: DVec3,
    pub(super) heading: DVec3,
    look: DVec3,
    pub(super) entry: Entry,
    pub(super) finish: Finish,
    /// The X at which the actor stops, to shoot over the row or to make soft cover sticky.
    pub(super) stop_m: f64,
    pub(super) foe: DVec3,
    /// Every tick is printed.
    pub(super) is_traced: bool,
}

impl Case {
    pub(super) fn new(number: u64, kinds: &[PropKind]) -> Self {
        let random = &mut Rng::with_seed(number);
        let kind = kinds[number as usize % kinds.len()];
        let row = Row::random(kind, random);
        let heading = turned(DVec3::Y, random.jitter(40.0));
        let approach = heading * random.between(1.0, 2.2);
        // Both the start and the point that it looks at are well inside the row.
        let start = DVec3::new(random.between(0.9, 1.2) - approach.x.min(0.0), -approach.y, 0.0);
        let look =
            if random.bool() { heading } else { approach.with_z(random.between(-1.1, -0.6)) };
        let stop_m = row.length_m - random.between(1.0, 1.6);
        let (finish, foe_m) = if row.is_low() == Some(true) && random.u8(..3) > 0 {
            (Finish::ShootAndVault, stop_m + random.jitter(1.5))
        } else {
            (Finish::StepOutAtEnd, row.length_m + random.between(0.3, 1.0))
        };
        Self {
            number,
            kind: kind.0,
            row,
            hz: [20.0, 30.0, 60.0, 144.0][random.usize(..4)],
            mode: Mode::ALL[random.usize(..3)],
            start,
            heading,
            look: look.normalize(),
            entry: if random.u8(..4) == 0 { Entry::Walk } else { Entry::Button },
            finish,
            stop_m,
            foe: DVec3::new(foe_m, 8.0, 0.0),
            is_traced: false,
        }
    }

    pub(super) fn hero(&self) -> Spawn {
        let look = wire(self.row.world_direction(self.look));
        Spawn { look, ..armed("hero", self.row.world_point(self.start), &["gun"]) }
    }

    pub(super) fn ticks(&self, seconds: f64) -> u32 {
        (seconds * self.hz).ceil() as u32
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, kind, row, hz, mode, entry, finish, .. } = self;
        write!(f, "case {number}: {kind}, {:.2} long, {:.2} deep", row.length_m, row.depth_m)?;
        if let Some(top_m) = row.top_m {
            write!(f, ", {top_m:.2} high")?;
        }
        write!(f, ", {hz} Hz, {mode:?}, {entry:?}, {finish:?}")
    }
}

/// Plays the hero of a case, and reads its output in the row's coordinates.
pub(super) struct Player<'a> {
    case: &'a Case,
    game: Match,
    /// It is sent with the next tick.
    input: Option<Input>,
}

impl<'a> Player<'a> {
    pub(super) fn start(case: &'a Case, actors: impl IntoIterator<Item = Spawn>) -> Self {
        let setup = case.row.setup().tuning("weapons: {gun: {primary: {damage: 1}}}");
        Self { case, game: setup.actors(actors).start(case.mode), input: None }
    }

    /// Changes the input. `purpose` is for the trace.
    pub(super) fn input(&mut self, purpose: &str, input: Input) {
        if self.case.is_traced {
            println!("-- {purpose}");
        }
        self.input = Some(input);
    }

    pub(super) fn tick(&mut self) -> Vec<Event> {
        let result = self.game.tick(1.0 / self.case.hz, self.input.take(), []);
        assert_eq!(result.refusals, [], "{}", self.case);
        if self.case.is_traced {
            self.print(result.time);
        }
        result.events
    }

    pub(super) fn cover(&self) -> &CoverOutput {
        self.game.actor("hero").cover()
    }

    pub(super) fn feet(&self) -> DVec3 {
        self.case.row.local_point(self.game.actor("hero").feet())
    }

    /// The angle from the row's normal to that of the cover. It is positive toward the row's end.
    pub(super) fn normal_deg(&self) -> f64 {
        let normal = self.case.row.local_direction(vector(self.cover().normal));
        if normal == DVec3::ZERO { 0.0 } else { yaw_between_deg(normal, DVec3::NEG_Y) }
    }

    /// Whether an edge shows toward the row's start, and toward its end.
    pub(super) fn edges(&self) -> [bool; 2] {
        let CoverOutput { edge_left, edge_right, .. } = *self.cover();
        if self.case.row.runs_right() { [edge_left, edge_right] } else { [edge_right, edge_left] }
    }

    fn print(&self, time_s: f64) {
        let (cover, [behind, ahead]) = (self.cover(), self.edges());
        let posture = if self.game.actor("hero").crouched { "crouched" } else { "standing" };
        let edges = format!("{}{}", if behind { '<' } else { '-' }, if ahead { '>' } else { '-' });
        println!(
            "{time_s:6.3} s  {:6.3}  {:?}  normal {:+5.1}  edges {edges}  low {}  top {:.2}  \
             {posture}  pose {:?}  reason {:?} {:.2}",
            self.feet(),
            cover.phase(),
            self.normal_deg(),
            cover.low,
            cover.top_height,
            cover.aim_pose(),
            cover.reason(),
            cover.reason_value,
        );
    }
}
