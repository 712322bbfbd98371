//! The commands that save and load one actor.

use defilade_proto::v1;
use defilade_proto::v1::command_result::Outcome;

use super::Done;
use crate::outbox::Outbox;
use crate::session::Session;
use crate::wire::invalid;

impl Session {
    pub(super) fn save_actor(&self, save: &v1::SaveActor, outbox: &mut Outbox) -> Done {
        let actor = self.roster.handle("actor", &save.actor)?;
        outbox.saves.push((outbox.result.results.len(), actor));
        Ok(Some(Outcome::Saved(Vec::new())))
    }

    /// Fills in the results of this tick's `save_actor` commands.
    pub(crate) fn save_actors(&self, outbox: &mut Outbox) {
        for &(command, actor) in &outbox.saves {
            let Some(index) = self.roster.index_of(actor) else { continue };
            let bytes = self.encode_actor(&self.roster.members[index]);
            outbox.result.results[command].outcome = Some(Outcome::Saved(bytes));
        }
    }

    pub(super) fn load_actor(&mut self, load: &v1::LoadActor) -> Done {
        let index = self.roster.find("actor", &load.actor)?;
        let (sequence, saved) = self.decode_actor("saved", &load.saved)?;
        let known_tags = self.rules.tags.next();
        let flags = saved.flags().iter().map(|name| self.rules.tags.intern(name));
        let flags = flags.collect::<Result<_, _>>().map_err(|error| error.to_string());
        let (member, cx) = (&mut self.roster.members[index], self.rules.context());
        let loaded = flags.and_then(|flags| {
            member.actor.loaded(saved, flags, &cx).map_err(|fault| fault.to_string())
        });
        match loaded {
            Ok(actor) => {
                (member.actor, member.sequence, member.sequence_done) = (actor, sequence, sequence);
                member.retune(member.actor.profile_id(), &cx, &mut self.labels);
                Ok(None)
            }
            Err(rule) => {
                self.rules.tags.truncate(known_tags);
                Err(invalid("saved", "", rule))
            }
        }
    }
}
