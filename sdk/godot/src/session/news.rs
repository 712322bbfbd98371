//! What a frame has for scripts. It is gathered first and delivered last, when the add-on holds no
//! node, so that a script may then call or free any of them.

use defilade_sdk::Names;
use defilade_sdk::v1::{Event, event::Kind};
use godot::prelude::*;

use super::roster::Roster;
use crate::convert::EventView;
use crate::signals;

#[derive(Default)]
pub(super) struct News(Vec<Item>);

enum Item {
    Signal(Gd<Object>, StringName, Option<Variant>),
    Result(Callable, VarDictionary),
}

impl News {
    pub(super) fn signal(
        &mut self,
        from: &Gd<impl Inherits<Object>>,
        name: &str,
        argument: Option<Variant>,
    ) {
        self.0.push(Item::Signal(from.clone().upcast(), name.into(), argument));
    }

    pub(super) fn result(&mut self, on_result: Callable, result: VarDictionary) {
        self.0.push(Item::Result(on_result, result));
    }

    /// An event goes to the session, to its actor, and to the actor that it hurt or killed.
    pub(super) fn event(
        &mut self,
        event: &Event,
        session: &Gd<Node>,
        roster: &Roster,
        names: &Names,
    ) {
        let view = EventView::new(event);
        let Some(kind) = view.kind() else { return };
        let own = signals::is_of_actors(kind.name()).then_some((event.actor, kind.name()));
        let suffered = match &event.kind {
            Some(Kind::Damage(damage)) => Some((damage.target, "hurt")),
            Some(Kind::Killed(kill)) => Some((kill.target, "died")),
            _ => None,
        };
        let mut listeners = vec![(session.clone(), "event"), (session.clone(), kind.name())];
        for (handle, signal) in own.into_iter().chain(suffered) {
            if let Some(member) = roster.with_handle(handle) {
                member.actor.clone().bind_mut().play_one_shot(signal);
                listeners.push((member.actor.clone().upcast(), signal));
            }
        }
        let mut dictionary = None;
        for (node, signal) in listeners.into_iter().filter(|(node, it)| node.has_connections(*it)) {
            let event =
                dictionary.get_or_insert_with(|| view.dictionary(&kind, names).to_variant());
            self.signal(&node, signal, Some(event.clone()));
        }
    }

    pub(super) fn deliver(self) {
        for item in self.0 {
            match item {
                Item::Signal(mut from, name, argument) if from.is_instance_valid() => {
                    from.emit_signal(&name, argument.as_slice());
                }
                Item::Result(on_result, result) if on_result.is_valid() => {
                    on_result.call(vslice![result]);
                }
                _ => {}
            }
        }
    }
}
