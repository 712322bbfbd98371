//! The name tables, and how much of each the host has been told.

use std::sync::Arc;

use defilade_gameplay::saved::{Unsound, ensure, ensure_at_most};
use defilade_gameplay::state::{Action, Context, Id, Overlay, State};
use defilade_gameplay::weapon::{Arsenal, ModeId, Trigger, WeaponId};
use defilade_proto::v1::{Name, NameTable};
use serde::{Deserialize, Serialize};

use crate::roster::Roster;

/// Beyond this, a label is sent as 0. Only a flood of retunes gets there.
const MOST_LABELS: usize = 4096;

/// The names that a tuning passes through to the engine.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Labels {
    texts: Arc<Vec<String>>,
    /// By weapon, so that a shot looks up no text.
    cues: Arc<Vec<Cues>>,
}

/// The numbers of a weapon's cue tags; 0 where it names none.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cues {
    pub(crate) equip: u32,
    modes: [ModeCues; 2],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ModeCues {
    pub(crate) fire: u32,
    pub(crate) stop_fire: u32,
    pub(crate) impact: u32,
}

impl Labels {
    /// The label's number, from 1.
    pub(crate) fn number(&mut self, text: &str) -> u32 {
        let index = self.texts.iter().position(|known| known == text).unwrap_or(self.texts.len());
        if index == MOST_LABELS {
            return 0;
        }
        if index == self.texts.len() {
            Arc::make_mut(&mut self.texts).push(text.to_owned());
        }
        index as u32 + 1
    }

    /// Numbers the cue tags of the weapons that are new or have changed, in the order of their ids.
    pub(crate) fn learn_cues(
        &mut self,
        arsenal: &Arsenal,
        changed: impl Iterator<Item = WeaponId>,
    ) {
        for weapon in changed {
            let kind = arsenal.get(weapon);
            let mut tag = |text: &str| if text.is_empty() { 0 } else { self.number(text) };
            let modes = Trigger::BOTH.map(|trigger| {
                kind.mode(trigger).map_or_else(ModeCues::default, |mode| ModeCues {
                    fire: tag(&mode.fire_cue),
                    stop_fire: tag(&mode.stop_fire_cue),
                    impact: tag(&mode.impact_cue),
                })
            });
            let cues = Cues { equip: tag(&kind.settings.equip_cue), modes };
            let all = Arc::make_mut(&mut self.cues);
            match all.get_mut(weapon.index()) {
                Some(known) => *known = cues,
                None => all.push(cues),
            }
        }
    }

    pub(crate) fn cues(&self, weapon: WeaponId) -> &Cues {
        &self.cues[weapon.index()]
    }

    pub(crate) fn mode_cues(&self, mode: ModeId) -> ModeCues {
        self.cues(mode.weapon).modes[mode.trigger as usize]
    }

    /// Checks those that come from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), Unsound> {
        ensure_at_most(self.texts.len(), MOST_LABELS, "texts")?;
        ensure(self.cues.len() == arsenal.all().len(), "cues", "each weapon has one entry")
    }
}

/// How many entries of each table that only grows have been sent.
#[derive(Default)]
pub(crate) struct Announced {
    actions: usize,
    states: usize,
    overlays: usize,
    tags: usize,
    weapons: usize,
    labels: usize,
}

impl Announced {
    /// Adds to `names` the entries that have not been sent. Actors are announced as they spawn.
    pub(crate) fn catch_up(&mut self, cx: &Context, labels: &Labels, names: &mut Vec<Name>) {
        let rules = cx.rules();
        let weapons = cx.tuning.weapons().all().iter().map(|weapon| weapon.name.as_str());
        let mut add =
            |table: NameTable, first: u8, sent: &mut usize, all: &mut dyn Iterator<Item = &str>| {
                for text in all.skip(*sent) {
                    let number = u32::from(first) + *sent as u32;
                    names.push(Name { table: table.into(), number, text: text.to_owned() });
                    *sent += 1;
                }
            };
        add(NameTable::Actions, 0, &mut self.actions, &mut actions(cx));
        add(
            NameTable::States,
            State::FIRST_ADDED,
            &mut self.states,
            &mut texts(rules.states().added()),
        );
        let overlays = &mut texts(rules.overlays().added());
        add(NameTable::Overlays, Overlay::FIRST_ADDED, &mut self.overlays, overlays);
        add(NameTable::Tags, 0, &mut self.tags, &mut texts(cx.tags.names()));
        add(NameTable::Weapons, 1, &mut self.weapons, &mut { weapons });
        add(NameTable::Labels, 1, &mut self.labels, &mut texts(&labels.texts));
    }
}

/// The names of all actions, in the order of their numbers.
pub(crate) fn actions<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let built_in = Action::BUILT_IN.iter().map(|name| -> &str { name });
    built_in.chain(texts(cx.tuning.rules().actions().added()))
}

fn texts(names: &[String]) -> impl Iterator<Item = &str> {
    names.iter().map(String::as_str)
}

pub(crate) fn actor_name(handle: u32, id: &str) -> Name {
    Name { table: NameTable::Actors.into(), number: handle, text: id.to_owned() }
}

/// Every entry that is in use.
pub(crate) fn all(cx: &Context, labels: &Labels, roster: &Roster) -> Vec<Name> {
    let actors = roster.members.iter().map(|member| actor_name(member.actor.id.0, &member.id));
    let mut names = actors.collect();
    Announced::default().catch_up(cx, labels, &mut names);
    names
}
