//! A scripted player. It sees only its outputs and sends only inputs, as someone with a gamepad does.

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{
    ActorOutput, Buttons, Command, CoverPhase, GiveWeapon, Input, Loadout, MovementMode,
    RequestState, Spawn, State, Teleport, Tick, Vec3, input,
};
use fastrand::Rng;
use glam::DVec3;

const WEAPON: &str = "rifle";
const RESPAWN_S: f64 = 3.0;
/// How near a waypoint counts as there.
const ARRIVAL_M: f64 = 0.4;
/// A player that has not got somewhere in this long gives up on it.
const PATIENCE_S: f64 = 6.0;
/// Long enough for the slide to a wall, or for a tap to let go of one.
const BUTTON_S: f64 = 0.7;
const CHEST_HEIGHT_M: f64 = 1.3;
/// How far off the chest a shot may be aimed, on each axis.
const AIM_ERROR_M: f64 = 0.6;

/// A place in blue's half of the arena.
#[derive(Clone, Copy)]
enum Waypoint {
    Pass(f64, f64),
    /// There is cover just ahead.
    Post(f64, f64),
}

use Waypoint::{Pass, Post};

/// Each player's round. It starts at the first waypoint, and the way between two is clear.
const ROUNDS: [&[Waypoint]; 3] = [
    &[Pass(-9.0, -10.5), Post(-11.5, -8.5), Pass(-8.0, -8.5), Post(-6.5, -4.5)],
    &[Pass(-3.0, -10.5), Post(0.0, -8.5), Pass(3.5, -8.5), Post(4.5, -4.6), Pass(3.5, -10.0)],
    &[Pass(7.0, -10.5), Post(11.0, -8.5), Pass(7.5, -8.5), Pass(7.5, -2.0)],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Team {
    Blue,
    Red,
}

impl Team {
    fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Red => "red",
        }
    }

    /// A point or a direction of blue's, as this team has it.
    fn mirror(self, x: f64, y: f64) -> DVec3 {
        DVec3::new(x, y, 0.0) * if self == Self::Blue { 1.0 } else { -1.0 }
    }
}

/// What a player is doing.
#[derive(Clone, Copy, PartialEq)]
enum Move {
    /// To the next waypoint, firing on the way.
    Running,
    TakingCover,
    /// Along the wall, to the team's right or left.
    Shuffling {
        side: f64,
    },
    Firing,
    LeavingCover,
    Dead,
}

pub(super) struct Player {
    id: String,
    team: Team,
    round: &'static [Waypoint],
    waypoint: usize,
    doing: Move,
    elapsed_s: f64,
    /// How long the move lasts, unless it ends sooner.
    duration_s: f64,
    rng: Rng,
}

impl Player {
    pub(super) fn both_teams() -> Vec<Self> {
        let player = |team: Team, number: u64, round| Self {
            id: format!("{}_{number}", team.name()),
            team,
            round,
            waypoint: 1,
            doing: Move::Running,
            elapsed_s: 0.0,
            duration_s: PATIENCE_S,
            rng: Rng::with_seed(number * 2 + team as u64),
        };
        let team = |team| (1..).zip(ROUNDS).map(move |(number, round)| player(team, number, round));
        team(Team::Blue).chain(team(Team::Red)).collect()
    }

    pub(super) fn team(&self) -> Team {
        self.team
    }

    pub(super) fn spawn(&self) -> Spawn {
        Spawn {
            id: self.id.clone(),
            position: Some(wire(self.place(0))),
            look: Some(wire(self.team.mirror(0.0, 1.0))),
            team: self.team.name().to_owned(),
            weapons: Some(Loadout { names: vec![WEAPON.to_owned()] }),
            movement: MovementMode::Hosted.into(),
            ..Spawn::default()
        }
    }

    /// Adds this player's input and commands to a tick.
    pub(super) fn play<'a>(
        &mut self,
        own: &ActorOutput,
        enemies: impl Iterator<Item = &'a ActorOutput>,
        tick: &mut Tick,
    ) {
        self.elapsed_s += tick.dt;
        if self.doing == Move::Dead && self.elapsed_s >= self.duration_s {
            tick.commands.extend(self.respawn().map(|kind| Command { kind: Some(kind) }));
            self.waypoint = 1;
            self.start(Move::Running);
        } else if let Some(next) = self.next_move(own) {
            self.start(next);
        }
        if own.weapon.as_ref().is_some_and(|weapon| weapon.ammo == 0) {
            tick.commands.push(Command { kind: Some(self.refill()) });
        }
        let distance = |enemy: &DVec3| enemy.distance(position(own));
        let living = enemies.filter(|enemy| !is_dead(enemy)).map(position);
        let target = living.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        tick.inputs.push(self.input(own, target));
    }

    fn next_move(&mut self, own: &ActorOutput) -> Option<Move> {
        let over = self.elapsed_s >= self.duration_s;
        let in_cover = own.cover.as_ref().is_some_and(|cover| cover.phase() == CoverPhase::Cover);
        Some(match self.doing {
            Move::Dead => return None,
            _ if is_dead(own) => Move::Dead,
            Move::Running if over || self.way_on(own).length() < ARRIVAL_M => {
                let reached = self.round[self.waypoint];
                self.waypoint = (self.waypoint + 1) % self.round.len();
                if matches!(reached, Post(..)) { Move::TakingCover } else { Move::Running }
            }
            _ if !over => return None,
            Move::TakingCover | Move::Firing if !in_cover => Move::Running,
            Move::Firing if self.rng.bool() => Move::LeavingCover,
            Move::TakingCover | Move::Firing => {
                Move::Shuffling { side: if self.rng.bool() { 1.0 } else { -1.0 } }
            }
            Move::Shuffling { .. } => Move::Firing,
            Move::Running | Move::LeavingCover => Move::Running,
        })
    }

    fn start(&mut self, next: Move) {
        self.doing = next;
        self.elapsed_s = 0.0;
        self.duration_s = match next {
            Move::Running => PATIENCE_S,
            Move::TakingCover | Move::LeavingCover => BUTTON_S,
            Move::Shuffling { .. } => 0.3 + 0.5 * self.rng.f64(),
            Move::Firing => 1.0 + self.rng.f64(),
            Move::Dead => RESPAWN_S,
        };
    }

    fn input(&mut self, own: &ActorOutput, target: Option<DVec3>) -> Input {
        let heading = match self.doing {
            Move::Running => self.way_on(own).normalize_or_zero(),
            Move::Shuffling { side } => self.team.mirror(side, 0.0),
            _ => DVec3::ZERO,
        };
        let target = target.filter(|_| matches!(self.doing, Move::Running | Move::Firing));
        let view = match target {
            Some(feet) => input::View::LookAt(wire(self.aim_at(feet))),
            None => input::View::Look(wire(self.team.mirror(0.0, 1.0))),
        };
        let at_the_button = matches!(self.doing, Move::TakingCover | Move::LeavingCover);
        let buttons = Buttons {
            cover: at_the_button && self.elapsed_s == 0.0,
            aim: self.doing == Move::Firing,
            // The pause lets a player get up from behind its cover first.
            fire: target.is_some() && self.elapsed_s > 0.3,
            ..Buttons::default()
        };
        Input {
            who: Some(input::Who::Handle(own.handle)),
            r#move: Some(wire(heading)),
            view: Some(view),
            buttons: Some(buttons),
            ..Input::default()
        }
    }

    fn aim_at(&mut self, feet: DVec3) -> DVec3 {
        let error = DVec3::from_array([(); 3].map(|()| self.rng.f64() * 2.0 - 1.0));
        feet + DVec3::Z * CHEST_HEIGHT_M + error * AIM_ERROR_M
    }

    fn respawn(&self) -> [Kind; 3] {
        let actor = || self.id.clone();
        let idle = RequestState { actor: actor(), state: "idle".into(), ..RequestState::default() };
        let home = Teleport { actor: actor(), position: Some(wire(self.place(0))) };
        [Kind::RequestState(idle), Kind::Teleport(home), self.refill()]
    }

    fn refill(&self) -> Kind {
        Kind::GiveWeapon(GiveWeapon { actor: self.id.clone(), weapon: WEAPON.into(), load: None })
    }

    fn place(&self, waypoint: usize) -> DVec3 {
        let (Pass(x, y) | Post(x, y)) = self.round[waypoint];
        self.team.mirror(x, y)
    }

    /// From the player to its next waypoint.
    fn way_on(&self, own: &ActorOutput) -> DVec3 {
        (self.place(self.waypoint) - position(own)).with_z(0.0)
    }
}

fn is_dead(actor: &ActorOutput) -> bool {
    actor.state.as_ref().is_some_and(|state| state.current() == State::Dead)
}

fn position(actor: &ActorOutput) -> DVec3 {
    DVec3::from_array(actor.position.unwrap_or_default().into())
}

fn wire(vector: DVec3) -> Vec3 {
    vector.to_array().into()
}
