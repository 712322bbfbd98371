//! A bot of the demo. The service plays it, and its host brings it back and keeps it in ammo.
//! For one of each team, the host also stands in for a remote client, and claims its shots.

use defilade_sdk::Names;
use defilade_sdk::v1::claim_shot::Fired;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{
    ActorOutput, Ai, CheckAction, ClaimShot, Command, GiveWeapon, Loadout, MovementMode, NameTable,
    Respawn, ShotMode, Spawn, Tick, Vec3,
};

const WEAPON: &str = "rifle";
const RESPAWN_S: f64 = 3.0;
const CLAIM_PERIOD_S: f64 = 0.15;
const CLAIM_DELAY_S: f64 = 0.06;
/// Standing and crouched, in metres.
const MUZZLE_HEIGHTS: [f64; 2] = [1.4, 0.9];

/// Where blue's fighters start, each behind a wall. Red's places are these, turned half round.
const HOMES: [[f64; 2]; 4] = [[-11.5, -9.0], [-1.0, -9.0], [1.0, -9.0], [11.0, -9.0]];

/// One of the demo's bots.
pub(crate) struct Fighter {
    id: String,
    team: &'static str,
    home: Vec3,
    dead_s: f64,
    /// For one whose shots are claimed: the time since its last.
    since_claim_s: Option<f64>,
}

impl Fighter {
    pub(crate) fn new(team: &'static str, number: usize, home: Vec3) -> Self {
        Self { id: format!("{team}_{number}"), team, home, dead_s: 0.0, since_claim_s: None }
    }

    /// The fighters of the demo: the blue team, and then the red.
    pub(super) fn both_teams() -> Vec<Self> {
        let team = |(team, sign): (&'static str, f64)| {
            (1..).zip(HOMES).map(move |(number, [x, y])| Self {
                since_claim_s: (number == HOMES.len()).then_some(0.0),
                ..Self::new(team, number, [sign * x, sign * y, 0.0].into())
            })
        };
        [("blue", 1.0), ("red", -1.0)].into_iter().flat_map(team).collect()
    }

    /// The fighter at home, facing forward.
    pub(crate) fn spawn(&self) -> Spawn {
        // The host claims only the rounds of a rifle.
        let grenade = self.since_claim_s.is_none().then_some("grenade");
        Spawn {
            id: self.id.clone(),
            position: Some(self.home),
            team: self.team.to_owned(),
            weapons: Some(Loadout {
                names: [WEAPON].into_iter().chain(grenade).map(str::to_owned).collect(),
            }),
            movement: MovementMode::Hosted.into(),
            shots: self.since_claim_s.map_or(ShotMode::Simulated, |_| ShotMode::Claimed).into(),
            ai: Some(Ai::default()),
            ..Spawn::default()
        }
    }

    /// Adds to a tick the host's commands for this fighter: its claims, its respawn and its ammo.
    pub(crate) fn add_commands(&mut self, own: &ActorOutput, names: &Names, tick: &mut Tick) {
        let claim = self.claim(own, names, tick.dt);
        let is_dead = own.state.as_ref().is_some_and(|state| state.dead);
        self.dead_s = if is_dead { self.dead_s + tick.dt } else { 0.0 };
        let (actor, dt) = (|| self.id.clone(), tick.dt);
        let mut command = |kind| tick.commands.push(Command { kind: Some(kind) });
        claim.into_iter().for_each(&mut command);
        if is_dead && self.dead_s == dt {
            // As a game would, to tell its player why the trigger does nothing.
            let action = "Action.Weapon.Fire".to_owned();
            command(Kind::CheckAction(CheckAction { actor: actor(), action }));
        }
        if self.dead_s >= RESPAWN_S {
            command(Kind::Respawn(Respawn {
                actor: actor(),
                position: Some(self.home),
                look: None,
            }));
        }
        if own.weapon.as_ref().is_some_and(|weapon| weapon.ammo == 0) {
            let weapon = WEAPON.to_owned();
            command(Kind::GiveWeapon(GiveWeapon { actor: actor(), weapon, load: None }));
        }
    }

    fn claim(&mut self, own: &ActorOutput, names: &Names, dt: f64) -> Option<Kind> {
        let since_s = self.since_claim_s.as_mut()?;
        *since_s += dt;
        let ai = own.ai.as_ref().filter(|ai| ai.firing && *since_s >= CLAIM_PERIOD_S)?;
        *since_s = 0.0;
        let feet = own.position?;
        Some(Kind::ClaimShot(ClaimShot {
            actor: self.id.clone(),
            fired: Some(Fired::SecondsAgo(CLAIM_DELAY_S)),
            origin: Some(Vec3 { z: feet.z + MUZZLE_HEIGHTS[usize::from(own.crouched)], ..feet }),
            direction: ai.look,
            target: names.text(NameTable::Actors, ai.target).unwrap_or_default().to_owned(),
            ..ClaimShot::default()
        }))
    }
}
