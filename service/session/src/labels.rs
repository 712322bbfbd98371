//! Labels: the texts of a tuning that only the engine understands, such as cue tags. Ticks refer to
//! them by number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use defilade_gameplay::input::Trigger;
use defilade_gameplay::saved::{InvalidState, ensure, ensure_at_most};
use defilade_gameplay::weapon::{Arsenal, ModeId, WeaponId};
use serde::{Deserialize, Serialize};

/// How many labels are kept for ever. Once there are as many later ones again, the unused ones
/// among those are forgotten.
const KEPT_LABELS: usize = 4096;

/// The table of labels.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Labels {
    texts: Arc<Vec<String>>,
    /// The numbers of each weapon's cue tags, so that firing needs no lookup by text.
    cues: Arc<Vec<Cues>>,
    /// The labels that were added after `texts` was full, by number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    later: Arc<BTreeMap<u32, String>>,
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
    /// The number of a label, which is added if it is new. Numbers start at 1, and 0 means that
    /// they have run out.
    pub(crate) fn number(&mut self, text: &str) -> u32 {
        if let Some((number, _)) = self.after(0).find(|(_, known)| *known == text) {
            return number;
        }
        let Some(number) = self.last().checked_add(1) else { return 0 };
        match self.texts.len() < KEPT_LABELS {
            true => Arc::make_mut(&mut self.texts).push(text.to_owned()),
            false => drop(Arc::make_mut(&mut self.later).insert(number, text.to_owned())),
        }
        number
    }

    pub(crate) fn last(&self) -> u32 {
        self.later.last_key_value().map_or(self.texts.len() as u32, |(number, _)| *number)
    }

    /// The labels with numbers above `last`, each with its number.
    pub(crate) fn after(&self, last: u32) -> impl Iterator<Item = (u32, &str)> {
        let kept = self.texts.iter().zip(1..).skip(last as usize);
        let later = self.later.range((Bound::Excluded(last), Bound::Unbounded));
        let later = later.map(|(number, text)| (text, *number));
        kept.chain(later).map(|(text, number)| (number, text.as_str()))
    }

    /// Keeps the table of a long match from growing for ever, by dropping the later labels that
    /// neither an actor nor a weapon uses.
    pub(crate) fn forget_unused(&mut self, of_actors: impl Iterator<Item = u32>) {
        if self.later.len() <= KEPT_LABELS {
            return;
        }
        // Keep the last one, because the next number is derived from it.
        let mut kept: BTreeSet<_> = of_actors.chain([self.last()]).collect();
        for Cues { equip, modes } in self.cues.iter() {
            kept.insert(*equip);
            kept.extend(modes.iter().flat_map(|mode| [mode.fire, mode.stop_fire, mode.impact]));
        }
        Arc::make_mut(&mut self.later).retain(|number, _| kept.contains(number));
    }

    /// Numbers the cue tags of the weapons that are new or have changed, in the order of their ids.
    pub(crate) fn number_cues(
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

    /// Checks a table that was read from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        ensure_at_most(self.texts.len(), KEPT_LABELS, "texts")?;
        let is_later =
            |number: &u32| self.texts.len() == KEPT_LABELS && *number as usize > KEPT_LABELS;
        ensure(self.later.keys().all(is_later), "later", "they come after a full table")?;
        ensure(self.cues.len() == arsenal.all().len(), "cues", "each weapon has one entry")
    }
}
