//! Reading a claim. Only its form is checked here. The rules decide whether it counts, after the
//! tick's movement.

use defilade_gameplay::input::Trigger;
use defilade_gameplay::weapon::{
    Claim, MOST_WAITING_CLAIMS, MOST_WAITING_PELLETS, Pellet, ShotMode, TooManyClaims,
};
use defilade_proto::v1::claim_shot::{Fired, Seen};
use defilade_proto::v1::{self, ClaimShot, Refusal, RefusalCode, Vec3};

use super::weapons::arms;
use super::{CommandOutcome, CommandRunner};
use crate::outbox::NO_ACTOR;
use crate::wire::{choice, invalid, unexpected};

/// The largest magnitude of a claim's times, which keeps its age finite.
const LATEST_S: f64 = 1e12;

impl CommandRunner<'_> {
    /// Queues a claim that arrived with a tick of length `dt`.
    pub(super) fn claim_shot(&mut self, command: &ClaimShot, dt: f64) -> CommandOutcome {
        let claim = self.claim(command, self.globals.clock.now_s() + dt)?;
        let arms = arms(self.roster.actor(&command.actor)?)?;
        if arms.shots() != ShotMode::Claimed {
            return Err(unexpected("actor", "its shots are not claimed; spawn it with `shots`"));
        }
        arms.submit(claim).map(|()| None).map_err(|TooManyClaims| too_many("actor", &command.actor))
    }

    fn claim(&self, command: &ClaimShot, received_s: f64) -> Result<Claim, Refusal> {
        let fired_s = match command.fired {
            None => received_s,
            Some(Fired::FiredTime(time)) => time_in("fired_time", time)?,
            Some(Fired::SecondsAgo(seconds)) => received_s - time_in("seconds_ago", seconds)?,
        };
        let seen_s = command.seen.map(|Seen::SeenTime(time)| time_in("seen_time", time));
        Ok(Claim {
            shot_id: Some(command.shot_id).filter(|id| *id != 0),
            weapon: self.optional_weapon(&command.weapon)?,
            trigger: match choice("trigger", command.trigger)? {
                v1::Trigger::Unspecified | v1::Trigger::Primary => Trigger::Primary,
                v1::Trigger::Secondary => Trigger::Secondary,
            },
            fired_s,
            seen_s: seen_s.transpose()?.unwrap_or(fired_s),
            received_s,
            origin: self.space.required_point_in("origin", command.origin)?,
            pellets: self.pellets(command)?,
        })
    }

    fn pellets(&self, command: &ClaimShot) -> Result<Vec<Pellet>, Refusal> {
        if command.pellets.is_empty() {
            return Ok(vec![self.pellet(command.direction, &command.target)?]);
        }
        if command.direction.is_some() || !command.target.is_empty() {
            return Err(invalid("pellets", "", "give them, or `direction` and `target`, not both"));
        }
        if command.pellets.len() > MOST_WAITING_PELLETS {
            return Err(too_many("pellets", &command.pellets.len().to_string()));
        }
        let pellets = command.pellets.iter().enumerate().map(|(index, pellet)| {
            let pellet = self.pellet(pellet.direction, &pellet.target);
            pellet.map_err(|refusal| refusal.within(format_args!("pellets[{index}]")))
        });
        pellets.collect()
    }

    fn pellet(&self, direction: Option<Vec3>, target: &str) -> Result<Pellet, Refusal> {
        self.globals.limits.check_text("target", target)?;
        // The target may have despawned while the claim was on its way. That counts as a miss, and
        // the command is not refused.
        let handle =
            || self.roster.index_of_id(target).map(|at| self.roster.members()[at].actor.id);
        Ok(Pellet {
            direction: self.space.direction_in("direction", direction.unwrap_or_default())?,
            target: (!target.is_empty()).then(|| handle().unwrap_or(NO_ACTOR)),
        })
    }
}

fn time_in(field: &str, seconds: f64) -> Result<f64, Refusal> {
    if seconds.abs() <= LATEST_S {
        return Ok(seconds);
    }
    Err(invalid(field, seconds, format!("it must be finite and within {LATEST_S:e}")))
}

fn too_many(field: &str, value: &str) -> Refusal {
    let rule = format!(
        "a tick judges at most {MOST_WAITING_CLAIMS} claims of an actor, with \
         {MOST_WAITING_PELLETS} pellets in all"
    );
    Refusal::new(RefusalCode::Limit, field, value, rule)
}
