//! Who is in whose way, for the bodies that the engine moves.

use std::collections::BTreeMap;

use defilade_gameplay::body::Body;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{ActorOutput, Spawn};
use defilade_world::Coordinates;

use super::character::body_of;

/// The team and the profile of every actor, whoever moves it.
#[derive(Default)]
pub(super) struct Crowd(BTreeMap<u32, Spawn>);

/// A living actor in one tick.
pub(super) struct Walker<'a> {
    pub(super) handle: u32,
    team: &'a str,
    pub(super) body: Body,
}

impl Crowd {
    pub(super) fn add(&mut self, spawn: &Spawn, handle: u32) {
        self.0.insert(handle, spawn.clone());
    }

    /// Follows a command that the session has carried out.
    pub(super) fn follow(&mut self, command: &Kind) {
        let mut all = self.0.values_mut();
        match command {
            Kind::Despawn(gone) => self.0.retain(|_, actor| actor.id != gone.actor),
            Kind::SetTeam(set) => all
                .find(|it| it.id == set.actor)
                .into_iter()
                .for_each(|it| it.team.clone_from(&set.team)),
            Kind::SetProfile(set) => all
                .find(|it| it.id == set.actor)
                .into_iter()
                .for_each(|it| it.profile.clone_from(&set.profile)),
            _ => {}
        }
    }

    /// In the order of their handles.
    pub(super) fn living(
        &self,
        outputs: &[ActorOutput],
        tuning: &Tuning,
        coordinates: Coordinates,
    ) -> Vec<Walker<'_>> {
        let living = outputs.iter().filter(|it| !it.state.as_ref().is_some_and(|state| state.dead));
        let walkers = living.filter_map(|output| {
            let Spawn { team, profile, .. } = self.0.get(&output.handle)?;
            let settings = &tuning.profile(tuning.profile_id(profile).unwrap_or_default()).body;
            Some(Walker {
                handle: output.handle,
                team,
                body: body_of(output, coordinates, settings),
            })
        });
        walkers.collect()
    }
}

impl Walker<'_> {
    pub(super) fn is_enemy_of(&self, other: &Self) -> bool {
        self.handle != other.handle && (self.team.is_empty() || self.team != other.team)
    }
}
