//! Telling the host of new entries in the name tables, and of changed weapons.

use defilade_gameplay::actor::Context;
use defilade_gameplay::state::{Action, Id, Overlay, State};
use defilade_gameplay::weapon::Arsenal;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{Name, NameTable};

use crate::labels::Labels;
use crate::outbox::{NO_ACTOR, Outbox};
use crate::roster::{Member, Roster};
use crate::wire::{self, name};

/// Remembers what the host has been told, so that each name and each weapon is sent only once.
pub(crate) struct Announcer {
    sent: SentCounts,
    /// The weapons as they were last described to the host.
    described: Arsenal,
}

impl Announcer {
    /// For a host that has been told of these weapons, and of no names yet.
    pub(crate) fn new(arsenal: &Arsenal) -> Self {
        Self { sent: SentCounts::default(), described: arsenal.clone() }
    }

    /// Adds to `names` the entries that have not been sent yet. Actors, pickups and nodes are not
    /// among them, because they are announced when they are created.
    pub(crate) fn announce_names(&mut self, cx: &Context, labels: &Labels, names: &mut Vec<Name>) {
        self.sent.catch_up(cx, labels, names);
    }

    /// Emits a description of each weapon that a retune has added or changed.
    pub(crate) fn announce_weapons(&mut self, arsenal: &Arsenal, outbox: &mut Outbox) {
        for weapon in arsenal.changed_since(&self.described) {
            outbox.push(NO_ACTOR, Kind::WeaponDefined(wire::weapon_description(weapon, arsenal)));
        }
        self.described.clone_from(arsenal);
    }
}

/// How many entries of each table have been sent.
#[derive(Default)]
struct SentCounts {
    actions: usize,
    states: usize,
    overlays: usize,
    tags: u32,
    weapons: usize,
    labels: u32,
}

impl SentCounts {
    fn catch_up(&mut self, cx: &Context, labels: &Labels, names: &mut Vec<Name>) {
        let rules = cx.rules;
        let mut add =
            |table: NameTable, first: u8, sent: &mut usize, all: &mut dyn Iterator<Item = &str>| {
                for text in all.skip(*sent) {
                    let number = u32::from(first) + *sent as u32;
                    names.push(name(table, number, text));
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
        let tags = cx.tags.names_from(self.tags);
        names.extend(tags.map(|(number, text)| name(NameTable::Tags, number, text)));
        self.tags = cx.tags.next().number();
        let weapons = cx.tuning.weapons().all().iter().map(|weapon| weapon.name.as_str());
        let weapons = (1..).zip(weapons).skip(self.weapons);
        names.extend(weapons.map(|(number, text)| name(NameTable::Weapons, number, text)));
        self.weapons = cx.tuning.weapons().all().len();
        names.extend(
            labels.after(self.labels).map(|(number, text)| name(NameTable::Labels, number, text)),
        );
        self.labels = labels.last();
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

/// Every entry that is in use, except those of pickups and nodes.
pub(crate) fn all(cx: &Context, labels: &Labels, roster: &Roster) -> Vec<Name> {
    let mut names = roster.members().iter().map(Member::name).collect();
    SentCounts::default().catch_up(cx, labels, &mut names);
    names
}
