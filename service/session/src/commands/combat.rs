//! The commands that hurt, push and respawn actors.

use defilade_gameplay::presence::ActorId;
use defilade_gameplay::weapon::Blast;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Refusal};

use super::{CommandOutcome, CommandRunner};
use crate::combat::Damage;
use crate::outbox::{NO_ACTOR, Outbox};
use crate::roster::MovementMode;
use crate::wire::{points_in, unexpected};

const WIDEST_BLAST_M: f64 = 100.0;

impl CommandRunner<'_> {
    pub(super) fn apply_damage(
        &mut self,
        command: &v1::ApplyDamage,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let target = self.roster.handle("actor", &command.actor)?;
        let instigator = self.instigator(&command.instigator)?;
        let amount = points_in("amount", command.amount)?;
        let damage = Damage { instigator, target, amount, weapon: None, zone: None };
        damage.apply(self.roster, &self.globals.context(), outbox);
        Ok(None)
    }

    pub(super) fn explode(&mut self, command: &v1::Explode) -> CommandOutcome {
        let centre = self.space.required_point_in("position", command.position)?;
        let radius_m = self.space.bounded_size_in("radius", command.radius, WIDEST_BLAST_M)?;
        let damage = points_in("damage", command.damage)?;
        let index = self.roster.index_of(self.instigator(&command.instigator)?);
        let (actor, cx) =
            (index.map(|it| &self.roster.members()[it].actor), self.globals.context());
        let presence = actor.map(|actor| actor.presence());
        let instigator = presence.as_ref().zip(actor.map(|actor| &actor.profile(&cx).combat));
        self.combat.add_blast(Blast::new(centre, radius_m, damage, instigator)).map(|()| None)
    }

    pub(super) fn push(&mut self, command: &v1::Push) -> CommandOutcome {
        let velocity = self.space.push_in(command)?;
        let member = self.roster.member(&command.actor)?;
        let level = self.traces.level().filter(|_| member.movement == MovementMode::Hosted);
        let rule = "a push needs hosted movement; push this body in the engine";
        let world = level.ok_or_else(|| unexpected("actor", rule))?.world();
        let (actor, cx) = (&mut member.actor, self.globals.context());
        actor.body = world.push(&actor.body, velocity, &actor.profile(&cx).body);
        Ok(None)
    }

    pub(super) fn respawn(&mut self, command: &v1::Respawn, outbox: &mut Outbox) -> CommandOutcome {
        let position = self.space.optional_point_in("position", command.position)?;
        let look = command.look.map(|look| self.space.direction_in("look", look)).transpose()?;
        self.release_node(&command.actor, outbox)?;
        let (actor, cx) = (self.roster.actor(&command.actor)?, self.globals.context());
        let (id, arsenal) = (actor.id, cx.tuning.weapons());
        let (position, look) =
            (position.unwrap_or(actor.body.position), look.unwrap_or(actor.body.facing));
        actor.respawn(position, look, &mut outbox.cover_events(id));
        if let Some(arms) = &mut actor.arms {
            arms.renew(cx.now_s, arsenal, &mut outbox.weapon_events(id, arsenal, self.labels));
        }
        actor.state.respawn(&cx, &mut outbox.state_events(id, &cx));
        // The state manager still has what the actor did in its last life, such as being in cover.
        actor.update_state(0.0, &cx, &mut outbox.state_events(id, &cx));
        let (position, look) = (self.space.point(position), self.space.direction(look));
        outbox.push(id, Kind::Respawned(v1::Respawned { position, look }));
        Ok(None)
    }

    fn instigator(&self, id: &str) -> Result<ActorId, Refusal> {
        if id.is_empty() { Ok(NO_ACTOR) } else { self.roster.handle("instigator", id) }
    }
}
