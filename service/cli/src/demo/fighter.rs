//! A bot of the demo. The service plays it; its host only brings it back and keeps it in ammo.

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{
    ActorOutput, Ai, Command, GiveWeapon, Loadout, MovementMode, RequestState, Spawn, State,
    Teleport, Tick, Vec3,
};

const WEAPON: &str = "rifle";
const RESPAWN_S: f64 = 3.0;

/// Where blue's fighters start, each behind a wall. Red's places are these, turned half round.
const HOMES: [[f64; 2]; 4] = [[-11.5, -9.0], [-1.0, -9.0], [1.0, -9.0], [11.0, -9.0]];

/// One of the demo's bots.
pub(super) struct Fighter {
    id: String,
    team: &'static str,
    home: Vec3,
    dead_s: f64,
}

impl Fighter {
    /// Blue's fighters, and then red's.
    pub(super) fn both_teams() -> Vec<Self> {
        let team = |(team, sign): (&'static str, f64)| {
            (1..).zip(HOMES).map(move |(number, [x, y])| Self {
                id: format!("{team}_{number}"),
                team,
                home: [sign * x, sign * y, 0.0].into(),
                dead_s: 0.0,
            })
        };
        [("blue", 1.0), ("red", -1.0)].into_iter().flat_map(team).collect()
    }

    /// The fighter at home, facing the other team.
    pub(super) fn spawn(&self) -> Spawn {
        Spawn {
            id: self.id.clone(),
            position: Some(self.home),
            look: Some([0.0, -self.home.y, 0.0].into()),
            team: self.team.to_owned(),
            weapons: Some(Loadout { names: vec![WEAPON.to_owned()] }),
            movement: MovementMode::Hosted.into(),
            ai: Some(Ai::default()),
            ..Spawn::default()
        }
    }

    /// Adds to a tick what the host has to do for this fighter.
    pub(super) fn look_after(&mut self, own: &ActorOutput, tick: &mut Tick) {
        let is_dead = own.state.as_ref().is_some_and(|state| state.current() == State::Dead);
        self.dead_s = if is_dead { self.dead_s + tick.dt } else { 0.0 };
        let actor = || self.id.clone();
        let mut command = |kind| tick.commands.push(Command { kind: Some(kind) });
        if self.dead_s >= RESPAWN_S {
            let idle = RequestState { actor: actor(), state: "idle".into(), ..Default::default() };
            command(Kind::RequestState(idle));
            command(Kind::Teleport(Teleport { actor: actor(), position: Some(self.home) }));
        }
        if own.weapon.as_ref().is_some_and(|weapon| weapon.ammo == 0) {
            let weapon = WEAPON.to_owned();
            command(Kind::GiveWeapon(GiveWeapon { actor: actor(), weapon, load: None }));
        }
    }
}
