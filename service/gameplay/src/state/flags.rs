//! An actor's tags: those that follow from its activity, and the flags that the engine sets.

use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::error::{AMOUNTS, check_range};
use super::tags::is_within;
use super::{Events, StateContext, StateError, StateEvent, StateManager, Tag};
use crate::saved::{InvalidState, ascends, ensure, ensure_at_most};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flag {
    tag: Tag,
    /// Infinite for a flag that lasts until it is cleared.
    until_s: f64,
}

/// A cache of which tags the actor has, among those that the rules test. With it, a tick compares
/// no strings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Matches {
    conditions: Bits,
    /// How many tags the rules tested when this was computed. That list never shrinks, so a
    /// different length shows that the cache is stale.
    asked: usize,
}

impl StateManager {
    /// Sets a flag for a time, or until it is cleared. Setting it again starts the time anew.
    pub fn set_flag(
        &mut self,
        tag: Tag,
        duration_s: Option<f64>,
        cx: &StateContext,
        events: Events,
    ) -> Result<(), StateError> {
        check_range("seconds", duration_s, AMOUNTS)?;
        let flag = Flag { tag, until_s: cx.now_s + duration_s.unwrap_or(f64::INFINITY) };
        match self.flags.binary_search_by_key(&tag, |flag| flag.tag) {
            Ok(index) => self.flags[index] = flag,
            Err(_) if self.flags.len() >= cx.limits.flags => {
                return Err(StateError::Full { what: "flags", limit: cx.limits.flags });
            }
            Err(index) => {
                self.flags.insert(index, flag);
                self.match_tags(cx);
            }
        }
        events(StateEvent::FlagRegistered { tag, duration_s });
        Ok(())
    }

    /// Clears exactly this flag, if it is set. Those beneath it stay.
    pub fn clear_flag(&mut self, tag: Tag, cx: &StateContext, events: Events) {
        self.drop_flags(|flag| flag.tag == tag, cx, events);
    }

    /// The flags, each with the seconds that it has left unless it lasts until it is cleared.
    pub fn flags(&self, cx: &StateContext) -> impl Iterator<Item = (Tag, Option<f64>)> {
        let left_s = |until_s: f64| until_s.is_finite().then(|| cx.until(until_s).unwrap_or(0.0));
        self.flags.iter().map(move |flag| (flag.tag, left_s(flag.until_s)))
    }

    /// Whether the actor has this tag or one beneath it, in any case.
    fn has_tag(&self, name: &str, cx: &StateContext) -> bool {
        self.tags().any(|tag| is_within(cx.tags.name(tag), name))
    }

    /// The actor's tags, flags among them, each once.
    pub fn tags(&self) -> impl Iterator<Item = Tag> {
        let built_in = self.activity.tags();
        let own = (0..).zip(built_in).filter_map(|(number, set)| set.then_some(Tag(number)));
        let is_new = move |tag: &Tag| built_in.get(tag.0 as usize) != Some(&true);
        own.chain(self.flags.iter().map(|flag| flag.tag).filter(is_new))
    }

    pub(super) fn drop_timed_flags(&mut self, cx: &StateContext, events: Events) {
        self.drop_flags(|flag| flag.until_s.is_finite(), cx, events);
    }

    pub(super) fn expire_flags(&mut self, cx: &StateContext, events: Events) {
        self.drop_flags(|flag| cx.until(flag.until_s).is_none(), cx, events);
        if self.matches.asked != cx.rules.conditions().len() {
            self.match_tags(cx);
        }
    }

    /// Recomputes which of the tags that the rules test the actor has.
    pub fn match_tags(&mut self, cx: &StateContext) {
        self.matches =
            Matches { conditions: self.find_conditions(cx), asked: cx.rules.conditions().len() };
    }

    /// The indices in [`Rules::conditions`](super::Rules::conditions) of the tags that it has.
    pub(super) fn conditions(&self, cx: &StateContext) -> Bits {
        let is_current = self.matches.asked == cx.rules.conditions().len();
        if is_current { self.matches.conditions } else { self.find_conditions(cx) }
    }

    fn find_conditions(&self, cx: &StateContext) -> Bits {
        let asked = cx.rules.conditions().iter().zip(0..=u8::MAX);
        asked.filter(|(name, _)| self.has_tag(name, cx)).map(|(_, index)| index).collect()
    }

    fn drop_flags(&mut self, is_over: impl Fn(&Flag) -> bool, cx: &StateContext, events: Events) {
        let before = self.flags.len();
        for flag in self.flags.extract_if(.., |flag| is_over(flag)) {
            events(StateEvent::FlagExpired { tag: flag.tag });
        }
        if self.flags.len() != before {
            self.match_tags(cx);
        }
    }

    /// The tags of its flags, by rising number.
    pub fn flag_tags(&self) -> impl Iterator<Item = Tag> {
        self.flags.iter().map(|flag| flag.tag)
    }

    /// Renumbers its flags for another session: `tags` has the new tag of each, in order. Flags
    /// beyond the end of `tags` are dropped.
    pub(crate) fn retag(&mut self, tags: Vec<Tag>) {
        self.flags = self.flags.iter().zip(tags).map(|(flag, tag)| Flag { tag, ..*flag }).collect();
        self.flags.sort_by_key(|flag| flag.tag);
    }

    pub(super) fn postpone_flags(&mut self, by_s: f64) {
        self.flags.iter_mut().for_each(|flag| flag.until_s += by_s);
    }

    pub(super) fn validate_flags(&self, cx: &StateContext) -> Result<(), InvalidState> {
        ensure_at_most(self.flags.len(), cx.limits.flags, "flags")?;
        let are_known = self.flag_tags().all(|tag| !cx.tags.name(tag).is_empty());
        ensure(are_known && ascends(self.flag_tags()), "flags", "they must be known tags, in order")
    }
}
