//! The commands that save and load one actor.

use defilade_proto::v1;
use defilade_proto::v1::command_result::Outcome;

use super::{CommandOutcome, CommandRunner};
use crate::globals::Globals;
use crate::outbox::Outbox;
use crate::roster::Roster;
use crate::snapshot::{decode_actor, encode_actor};
use crate::wire::invalid;

impl CommandRunner<'_> {
    pub(super) fn save_actor(&self, save: &v1::SaveActor, outbox: &mut Outbox) -> CommandOutcome {
        let actor = self.roster.handle("actor", &save.actor)?;
        outbox.saves.push((outbox.result.results.len(), actor));
        Ok(Some(Outcome::Saved(Vec::new())))
    }

    pub(super) fn load_actor(&mut self, load: &v1::LoadActor) -> CommandOutcome {
        let index = self.roster.find("actor", &load.actor)?;
        let (sequence, saved) = decode_actor("saved", &load.saved, self.globals)?;
        let known_tags = self.globals.tags.next();
        let flags = saved.flags().iter().map(|name| self.globals.tags.intern(name));
        let flags = flags.collect::<Result<_, _>>().map_err(|error| error.to_string());
        let (member, cx) = (&mut self.roster.members_mut()[index], self.globals.context());
        let loaded = flags.and_then(|flags| {
            member.actor.loaded(saved, flags, &cx).map_err(|fault| fault.to_string())
        });
        match loaded {
            Ok(actor) => {
                (member.actor, member.sequence, member.sequence_done) = (actor, sequence, sequence);
                member.retune(member.actor.profile_id(), &cx, self.labels);
                Ok(None)
            }
            Err(rule) => {
                self.globals.tags.truncate(known_tags);
                Err(invalid("saved", "", rule))
            }
        }
    }
}

/// Fills in the results of this tick's `save_actor` commands, which hold each actor as it is at the
/// end of the tick.
pub(crate) fn fill_in_saved_actors(roster: &Roster, globals: &Globals, outbox: &mut Outbox) {
    for &(command, actor) in &outbox.saves {
        let Some(index) = roster.index_of(actor) else { continue };
        let bytes = encode_actor(&roster.members()[index], globals);
        outbox.result.results[command].outcome = Some(Outcome::Saved(bytes));
    }
}
