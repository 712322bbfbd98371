//! The hidden child that gives a session its frames. A script's `_physics_process` or `_enter_tree`
//! replaces that of the class that it extends, so the session does not count on its own.

use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::{DefiladeSession, Phase};
use crate::problems::is_editor;

#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub(super) struct DefiladeTicker {
    base: Base<Node>,
}

#[godot_api]
impl INode for DefiladeTicker {
    fn enter_tree(&mut self) {
        let Some(mut session) = self.session() else { return };
        session.bind_mut().phase = Phase::Entered;
        self.base_mut().set_physics_process_priority(session.get_physics_process_priority());
        // A paused node gets no physics frames of its own.
        self.base().get_tree().connect("physics_frame", &self.base().callable("_idle_if_paused"));
    }

    fn exit_tree(&mut self) {
        let Some(mut session) = self.session() else { return };
        session.bind_mut().phase = Phase::Closed;
        self.base()
            .get_tree()
            .disconnect("physics_frame", &self.base().callable("_idle_if_paused"));
    }

    #[func(gd_self)]
    fn physics_process(this: Gd<Self>, dt: f64) {
        Self::advance(this, Some(dt));
    }
}

#[godot_api]
impl DefiladeTicker {
    #[func(gd_self)]
    fn _idle_if_paused(this: Gd<Self>) {
        if !this.can_process() {
            Self::advance(this, None);
        }
    }
}

impl DefiladeTicker {
    pub(super) fn add_to(session: &mut Gd<Node>) {
        if !is_editor() {
            session.add_child_ex(&Self::new_alloc()).internal(InternalMode::BACK).done();
        }
    }

    fn session(&self) -> Option<Gd<DefiladeSession>> {
        self.base().get_parent()?.try_cast().ok()
    }

    /// Scripts hear the news once nothing is bound, since they may call or free any node.
    fn advance(this: Gd<Self>, dt: Option<f64>) {
        let Some(mut session) = this.bind().session() else { return };
        let news = session.bind_mut().advance(dt);
        news.deliver();
    }
}
