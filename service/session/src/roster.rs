//! A session's actors, by id and by handle.

use std::collections::BTreeMap;

use defilade_document::unknown_name;
use defilade_gameplay::actor::Actor;
use defilade_gameplay::ai::Question;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::state::Context;
use defilade_gameplay::tuning::ProfileId;
use defilade_proto::v1::Refusal;

use crate::names::Labels;
use crate::wire::unknown;

/// An actor, with what only the session knows of it.
pub(crate) struct Member {
    pub(crate) id: String,
    pub(crate) actor: Actor,
    /// The service moves its body.
    pub(crate) hosted_movement: bool,
    /// The latest input's sequence number, and the latest that has taken effect.
    pub(crate) sequence: u32,
    pub(crate) sequence_done: u32,
    /// The numbers of the names of its ground mode and its cover mode.
    pub(crate) mode_labels: [u32; 2],
    /// The latest tick ran out of probe rounds before its work was done.
    pub(crate) deferred: bool,
    /// What the host has asked about the nodes around it.
    pub(crate) question: Option<Box<Question>>,
}

impl Member {
    /// Takes up a profile, or what has changed in its own.
    pub(crate) fn retune(&mut self, profile: ProfileId, cx: &Context, labels: &mut Labels) {
        self.actor.retune(profile, cx);
        let cover = &self.actor.profile(cx).cover;
        self.mode_labels =
            [&cover.ground_mode_name, &cover.cover_mode_name].map(|name| labels.number(name));
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    /// In the order of their handles.
    pub(crate) members: Vec<Member>,
    handles: BTreeMap<String, ActorId>,
    last_handle: u32,
}

impl Roster {
    /// The handle that the next actor gets, unless they have run out.
    pub(crate) fn next_handle(&self) -> Option<ActorId> {
        self.last_handle.checked_add(1).map(ActorId)
    }

    pub(crate) fn add(&mut self, member: Member) {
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
        // Suggestions cost a comparison with every id, so a crowd gets only its first few.
        let known = || self.handles.keys().map(String::as_str).take(32);
        self.index_of_id(id).ok_or_else(|| unknown(field, id, unknown_name("actor", id, known())))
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
}
