//! A session's actors, by id and by handle.

use std::collections::BTreeMap;

use defilade_gameplay::actor::{Actor, Context};
use defilade_gameplay::ai::{NodeQuery, Nodes};
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::Cast;
use defilade_gameplay::saved::{InvalidState, each, ensure, ensure_at_most};
use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::weapon::Arsenal;
use defilade_proto::v1::{ActorOutput, Name, NameTable, Permission, Refusal};
use serde::{Deserialize, Serialize};

use crate::engine_probes::MOST_DEFERRED_CASTS;
use crate::globals::Globals;
use crate::labels::Labels;
use crate::outbox::Outbox;
use crate::wire::{self, Space, invalid_state, unknown_id};

/// The most nodes that one `rank_nodes` command evaluates. Each can take a path and ten casts.
pub(crate) const MOST_RANKED_NODES: u32 = 512;

/// A new actor shares the name of its team with one of this many before it, which makes teams quick
/// to compare.
const TEAM_MATES_SOUGHT: usize = 32;

/// Who moves an actor's body.
///
/// Snapshots store it as the boolean `hosted_movement`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub(crate) enum MovementMode {
    /// The engine moves the body, and reports where it is.
    Engine,
    /// The service moves the body through the hosted level.
    Hosted,
}

impl From<bool> for MovementMode {
    fn from(is_hosted: bool) -> Self {
        if is_hosted { Self::Hosted } else { Self::Engine }
    }
}

impl From<MovementMode> for bool {
    fn from(mode: MovementMode) -> Self {
        mode == MovementMode::Hosted
    }
}

/// An actor, with what only the session knows of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: String,
    pub(crate) actor: Actor,
    #[serde(rename = "hosted_movement")]
    pub(crate) movement: MovementMode,
    /// The latest input's sequence number, and the latest that has taken effect.
    pub(crate) sequence: u32,
    pub(crate) sequence_done: u32,
    /// The label numbers of the engine's movement modes: on the ground, and in cover.
    pub(crate) mode_labels: [u32; 2],
    /// The latest tick ran out of probe rounds before its work was done.
    pub(crate) deferred: bool,
    /// The casts that the latest tick asked for, if its rounds ran out before cover had decided.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) deferred_casts: Vec<Cast>,
    /// The `rank_nodes` command that has yet to be answered.
    #[serde(rename = "question")]
    pub(crate) node_query: Option<Box<NodeQuery>>,
    /// How often its tickets have been revoked, if they ever were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) revocations: Option<u32>,
}

impl Member {
    /// Switches to a profile. Also call it after a retune has changed the present one.
    pub(crate) fn retune(&mut self, profile: ProfileId, cx: &Context, labels: &mut Labels) {
        self.actor.retune(profile, cx);
        let cover = &self.actor.profile(cx).cover;
        self.mode_labels =
            [&cover.ground_mode_name, &cover.cover_mode_name].map(|name| labels.number(name));
    }

    /// Its entry in the name table of actors.
    pub(crate) fn name(&self) -> Name {
        wire::name(NameTable::Actors, self.actor.id.0, &self.id)
    }

    pub(crate) fn output(&self, nodes: &Nodes, cx: &Context, space: Space) -> ActorOutput {
        let (actor, body) = (&self.actor, &self.actor.body);
        ActorOutput {
            handle: actor.id.0,
            sequence: self.sequence_done,
            position: space.point(body.position),
            velocity: space.point(body.velocity),
            facing: space.direction(body.facing),
            crouched: body.crouched,
            grounded: body.grounded,
            health: actor.state.health(),
            shield: actor.state.shield(),
            cover: Some(wire::cover_output(
                &actor.cover,
                actor.body.position,
                self.mode_labels,
                space,
            )),
            state: Some(wire::state_output(&actor.state, cx)),
            weapon: actor.arms.as_ref().map(|arms| {
                wire::weapon_output(arms, actor.notice, &actor.profile(cx).combat, cx, space)
            }),
            ai: actor.bot.as_deref().map(|bot| wire::ai_output(actor, bot, nodes, cx, space)),
            deferred: self.deferred,
            unchanged: 0,
        }
    }

    pub(crate) fn validate(&self, globals: &Globals, has_level: bool) -> Result<(), InvalidState> {
        let (limits, team) = (&globals.limits, self.actor.team.as_deref().unwrap_or_default());
        limits
            .check_id("id", &self.id)
            .and(limits.check_text("actor.team", team))
            .map_err(invalid_state)?;
        let can_move = has_level || self.movement == MovementMode::Engine;
        ensure(can_move, "hosted_movement", "it needs hosted traces")?;
        let nearest = self.node_query.as_ref().map_or(0, |node_query| node_query.nearest);
        ensure_at_most(nearest, MOST_RANKED_NODES as usize, "question.nearest")?;
        ensure_at_most(self.deferred_casts.len(), MOST_DEFERRED_CASTS, "deferred_casts")?;
        self.actor.validate(&globals.context()).map_err(|fault| fault.within("actor"))
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    /// In the order of their handles.
    members: Vec<Member>,
    handles: BTreeMap<String, ActorId>,
    last_handle: u32,
}

/// A roster in a snapshot.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRoster {
    members: Vec<Member>,
    last_handle: u32,
}

impl Roster {
    pub(crate) fn save(&self) -> SavedRoster {
        SavedRoster { members: self.members.clone(), last_handle: self.last_handle }
    }

    pub(crate) fn restore(
        SavedRoster { members, last_handle }: SavedRoster,
        globals: &Globals,
        has_level: bool,
    ) -> Result<Self, InvalidState> {
        ensure_at_most(members.len(), globals.limits.max_actors, "members")?;
        let mut roster = Self::default();
        each("members", members, |mut member| {
            member.actor.migrate();
            member.validate(globals, has_level)?;
            ensure(!roster.handles.contains_key(&member.id), "id", "another actor has it")?;
            let is_next =
                roster.last_handle < member.actor.id.0 && member.actor.id.0 <= last_handle;
            ensure(is_next, "actor.id", "handles must rise, up to the last one")?;
            roster.add(member);
            Ok(())
        })?;
        Ok(Self { last_handle, ..roster })
    }

    /// In the order of their handles.
    pub(crate) fn members(&self) -> &[Member] {
        &self.members
    }

    pub(crate) fn members_mut(&mut self) -> &mut [Member] {
        &mut self.members
    }

    pub(crate) fn actors_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.members.iter_mut().map(|member| &mut member.actor)
    }

    /// The profile of each actor.
    pub(crate) fn profiles(&self) -> impl Iterator<Item = ProfileId> {
        self.members.iter().map(|member| member.actor.profile_id())
    }

    /// The actors whose bodies the service moves, with their places in the roster.
    pub(crate) fn hosted_actors_mut(&mut self) -> impl Iterator<Item = (usize, &mut Actor)> {
        let members = self.members.iter_mut().enumerate();
        let hosted = members.filter(|(_, member)| member.movement == MovementMode::Hosted);
        hosted.map(|(index, member)| (index, &mut member.actor))
    }

    /// The handle that the next actor gets, unless they have run out.
    pub(crate) fn next_handle(&self) -> Option<ActorId> {
        self.last_handle.checked_add(1).map(ActorId)
    }

    pub(crate) fn add(&mut self, mut member: Member) {
        let mut teams = self.members.iter().rev().take(TEAM_MATES_SOUGHT).map(|it| &it.actor.team);
        if let Some(shared) = teams.find(|team| **team == member.actor.team) {
            member.actor.team.clone_from(shared);
        }
        self.last_handle = member.actor.id.0;
        self.handles.insert(member.id.clone(), member.actor.id);
        self.members.push(member);
    }

    pub(crate) fn remove(&mut self, index: usize) -> Member {
        let member = self.members.remove(index);
        self.handles.remove(&member.id);
        member
    }

    pub(crate) fn index_of(&self, handle: ActorId) -> Option<usize> {
        self.members.binary_search_by_key(&handle, |member| member.actor.id).ok()
    }

    pub(crate) fn index_of_id(&self, id: &str) -> Option<usize> {
        self.index_of(*self.handles.get(id)?)
    }

    /// The index of the actor that `field` names.
    pub(crate) fn find(&self, field: &str, id: &str) -> Result<usize, Refusal> {
        let known = || self.handles.keys().map(String::as_str);
        self.index_of_id(id).ok_or_else(|| unknown_id(field, "actor", id, known()))
    }

    pub(crate) fn handle(&self, field: &str, id: &str) -> Result<ActorId, Refusal> {
        Ok(self.members[self.find(field, id)?].actor.id)
    }

    /// The actor that a command's `actor` field names.
    pub(crate) fn member(&mut self, id: &str) -> Result<&mut Member, Refusal> {
        let index = self.find("actor", id)?;
        Ok(&mut self.members[index])
    }

    pub(crate) fn actor(&mut self, id: &str) -> Result<&mut Actor, Refusal> {
        Ok(&mut self.member(id)?.actor)
    }

    /// Whether the actor with this id may do an action now, and why not.
    pub(crate) fn check_permission(
        &self,
        actor: &str,
        action: &str,
        globals: &Globals,
    ) -> Result<Permission, Refusal> {
        globals.limits.check_text("action", action)?;
        let actor = &self.members[self.find("actor", actor)?].actor;
        Ok(wire::permission(actor.state.check_named(action, &globals.context())))
    }

    /// Emits an ammo event for each carried weapon whose ammo a retune has changed.
    pub(crate) fn emit_refits(&mut self, arsenal: &Arsenal, labels: &Labels, outbox: &mut Outbox) {
        for actor in self.actors_mut() {
            if let Some(arms) = &mut actor.arms {
                arms.inventory.emit_refits(&mut outbox.weapon_events(actor.id, arsenal, labels));
            }
        }
    }
}
