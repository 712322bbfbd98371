//! One actor's state, apart from its session. A predicting client rewinds to it.

use serde::{Deserialize, Serialize};

use super::{Actor, Context};
use crate::saved::{LATEST_S, Unsound, ensure};
use crate::state::Tag;

/// An actor at one moment. It fits any session whose tuning numbers things the same.
#[derive(Serialize, Deserialize)]
pub struct SavedActor {
    actor: Actor,
    /// The clock that its times are on.
    now_s: f64,
    /// Each session numbers its tags in its own way.
    flags: Vec<String>,
}

impl SavedActor {
    /// The names of the tags that [`Actor::loaded`] needs.
    pub fn flags(&self) -> &[String] {
        &self.flags
    }
}

impl Actor {
    /// Its state, less its bot's mind, which is about the rest of the session.
    pub fn save(&self, cx: &Context) -> SavedActor {
        let flags = self.state.flag_tags().map(|tag| cx.tags.name(tag).to_owned()).collect();
        SavedActor { actor: Self { bot: None, ..self.clone() }, now_s: cx.now_s, flags }
    }

    /// This actor in a saved state, whose timers have as long to run as they had then.
    pub fn loaded(
        &self,
        SavedActor { actor: mut saved, now_s, .. }: SavedActor,
        flags: Vec<Tag>,
        cx: &Context,
    ) -> Result<Self, Unsound> {
        ensure((0.0..=LATEST_S).contains(&now_s), "now_s", "it is out of range")?;
        saved.state.retag(flags);
        saved.validate(cx)?;
        let (mut own, later_s) = (self.clone(), cx.now_s - now_s);
        own.state.load(saved.state, later_s, cx);
        if let Some((own, saved)) = own.arms.as_mut().zip(saved.arms) {
            own.load(saved, later_s);
        }
        let Self { id, team, bot, cover_mode, shows_target, state, arms, jumps, .. } = own;
        // As after a teleport, no claimed shot is rewound across it.
        let jumps = jumps.wrapping_add(1);
        Ok(Self { id, team, bot, cover_mode, shows_target, state, arms, jumps, ..saved })
    }
}
