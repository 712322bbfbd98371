//! The scene's actors and cover nodes, and the commands that keep the session's like them.

use std::collections::HashSet;

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::input::Who;
use defilade_sdk::v1::{self, Refusal};
use godot::prelude::*;

use crate::actor::DefiladeActor;
use crate::commands::Request;
use crate::cover_node::DefiladeCoverNode;
use crate::problems::Source;
use crate::scene::{self, free_id};

pub(super) struct Member {
    pub(super) actor: Gd<DefiladeActor>,
    pub(super) id: String,
    /// It is 0 until the session has answered the spawn.
    pub(super) handle: u32,
    body: Rid,
}

impl Member {
    pub(super) fn who(&self) -> Who {
        if self.handle == 0 { Who::Actor(self.id.clone()) } else { Who::Handle(self.handle) }
    }

    fn leave(&mut self) {
        if self.actor.is_instance_valid() {
            self.actor.bind_mut().leave();
        }
    }
}

#[derive(Default)]
pub(super) struct Roster {
    pub(super) members: Vec<Member>,
    /// Actors that could not join, with what they asked for. They try again once that has changed, or
    /// when they next enter the tree.
    rejected: Vec<(Gd<DefiladeActor>, String)>,
    /// Each with what the session was told of it.
    cover_nodes: Vec<(InstanceId, v1::CoverNode)>,
}

impl Roster {
    pub(super) fn with_id(&mut self, id: &str) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// There is none for an actor that was freed during a pause, and is not despawned yet.
    pub(super) fn with_handle(&self, handle: u32) -> Option<&Member> {
        let member = self.members.iter().find(|member| handle != 0 && member.handle == handle);
        member.filter(|member| member.actor.is_instance_valid())
    }

    pub(super) fn bodies(&self) -> Array<Rid> {
        self.members.iter().map(|member| member.body).collect()
    }

    /// Despawns the actors that have left the session's world, and spawns those that have come.
    pub(super) fn follow_actors(&mut self, session: &Gd<Node>, source: &Source) -> Vec<Request> {
        let mut present = scene::neighbours(session, scene::ACTORS);
        present.retain(|actor| !scene::is_disabled(actor));
        let ids: Vec<_> = present.iter().map(Gd::instance_id).collect();
        self.rejected.retain(|(actor, asked)| {
            ids.contains(&actor.instance_id_unchecked()) && actor.bind().wishes() == *asked
        });
        let is_gone = |it: &mut Member| {
            !ids.contains(&it.actor.instance_id_unchecked()) || !it.actor.bind().is_intact()
        };
        let mut requests = Vec::new();
        for mut gone in self.members.extract_if(.., is_gone) {
            gone.leave();
            requests
                .push(Request::new(Kind::Despawn(v1::Despawn { actor: gone.id }), source.clone()));
        }
        for (node, id) in present.into_iter().zip(ids) {
            let is_known = self.members.iter().any(|it| it.actor.instance_id_unchecked() == id);
            if !is_known
                && self.rejected.iter().all(|(it, _)| it.instance_id_unchecked() != id)
                && let Ok(actor) = node.try_cast::<DefiladeActor>()
            {
                match self.add(actor.clone()) {
                    Some(spawn) => requests.push(spawn),
                    None => self.rejected.push((actor.clone(), actor.bind().wishes())),
                }
            }
        }
        requests
    }

    fn add(&mut self, mut actor: Gd<DefiladeActor>) -> Option<Request> {
        let ((wanted, is_fixed), source) = (actor.bind().wanted_id(), Source::of(&actor));
        let id = free_id(&wanted, |id| self.members.iter().any(|it| it.id == id));
        if is_fixed && id != wanted {
            source.error(format_args!("Another actor has the id `{wanted}`."));
            return None;
        }
        let (spawn, body) = actor.bind_mut().join(&id)?;
        self.members.push(Member { actor, id, handle: 0, body });
        Some(Request::new(Kind::Spawn(spawn), source))
    }

    /// Takes out an actor whose spawn the session has refused.
    pub(super) fn reject(&mut self, id: &str, refusal: &Refusal) {
        for mut member in self.members.extract_if(.., |it| it.id == id && it.handle == 0) {
            member.leave();
            if member.actor.is_instance_valid() {
                Source::of(&member.actor).error(format_args!("It cannot join: {}", refusal.rule));
                self.rejected.push((member.actor.clone(), member.actor.bind().wishes()));
            }
        }
    }

    /// Lets the actors that could not join try again, as under a new tuning.
    pub(super) fn forgive(&mut self) {
        self.rejected.clear();
    }

    /// Adds and removes the nodes that were placed by hand. One that has changed is added anew.
    pub(super) fn follow_cover_nodes(
        &mut self,
        session: &Gd<Node>,
        source: &Source,
    ) -> Vec<Request> {
        let present = scene::neighbours(session, scene::COVER_NODES).into_iter();
        let present: Vec<Gd<DefiladeCoverNode>> =
            present.filter_map(|it| it.try_cast().ok()).collect();
        let present_ids: HashSet<_> = present.iter().map(Gd::instance_id).collect();
        let is_stale = |(id, told): &mut (InstanceId, v1::CoverNode)| {
            let node = Gd::<DefiladeCoverNode>::try_from_instance_id(*id).ok();
            node.filter(|_| present_ids.contains(id))
                .is_none_or(|it| it.bind().description(&told.id) != *told)
        };
        let removals = self.cover_nodes.extract_if(.., is_stale).map(|(_, told)| {
            Request::new(Kind::RemoveCoverNode(v1::RemoveCoverNode { id: told.id }), source.clone())
        });
        let mut requests: Vec<_> = removals.collect();
        let known: HashSet<_> = self.cover_nodes.iter().map(|(id, _)| *id).collect();
        for node in present {
            if !known.contains(&node.instance_id()) {
                let is_taken = |id: &str| self.cover_nodes.iter().any(|(_, told)| told.id == id);
                let description =
                    node.bind().description(&free_id(&node.get_name().to_string(), is_taken));
                self.cover_nodes.push((node.instance_id(), description.clone()));
                requests.push(Request::new(Kind::AddCoverNode(description), Source::of(&node)));
            }
        }
        requests
    }
}

impl Drop for Roster {
    fn drop(&mut self) {
        self.members.iter_mut().for_each(Member::leave);
    }
}
