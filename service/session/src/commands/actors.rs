//! The commands that add, remove and reassign actors.

use std::sync::Arc;

use defilade_gameplay::actor::{Actor, ActorSpawn};
use defilade_gameplay::ai::{Bot, Layers};
use defilade_gameplay::cover::{CoverMode, Report};
use defilade_gameplay::input::Input;
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::random::ActorRng;
use defilade_gameplay::setting::ProfileId;
use defilade_gameplay::space::FORWARD;
use defilade_gameplay::state::HealthOwner;
use defilade_gameplay::weapon::{Arms, ShotMode, WeaponId, WeaponSlot};
use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Refusal, RefusalCode, Spawn};

use super::weapons::arms;
use super::{CommandOutcome, CommandRunner};
use crate::multiplayer::private_rng;
use crate::outbox::Outbox;
use crate::roster::{Member, MovementMode};
use crate::traces::Traces;
use crate::wire::{self, choice, layers_in, unexpected, unknown};

impl CommandRunner<'_> {
    /// Spawns the actors of `Open`. The bots are added in a second pass, so that each can name any
    /// of the actors as its target.
    pub(crate) fn spawn_all(
        &mut self,
        spawns: &[Spawn],
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let within =
            |index| move |refusal: Refusal| refusal.within(format_args!("actors[{index}]"));
        for (index, spawn) in spawns.iter().enumerate() {
            self.spawn(&Spawn { ai: None, ..spawn.clone() }, outbox).map_err(within(index))?;
        }
        for (index, spawn) in spawns.iter().enumerate() {
            self.roster.members_mut()[index].actor.bot =
                self.bot(spawn.ai.as_ref()).map_err(within(index))?;
        }
        Ok(())
    }

    pub(super) fn spawn(&mut self, spawn: &Spawn, outbox: &mut Outbox) -> CommandOutcome {
        let handle = self.free_handle(&spawn.id)?;
        let movement = self.movement_mode(spawn)?;
        let loadout = spawn.weapons.as_ref().map(|loadout| self.loadout(loadout)).transpose()?;
        let mut actor = self.new_actor(handle, spawn)?;

        outbox.result.names.push(wire::name(v1::NameTable::Actors, handle.0, &spawn.id));
        outbox.push(handle, Kind::Spawned(v1::Spawned { team: spawn.team.clone() }));
        let cx = self.globals.context();
        if let Some((weapons, arms)) = loadout.zip(actor.arms.as_mut()) {
            let arsenal = cx.tuning.weapons();
            for weapon in &weapons {
                let emit = &mut outbox.weapon_events(handle, arsenal, self.labels);
                arms.inventory.give(*weapon, None, arsenal, emit);
            }
            let for_hands =
                weapons.iter().find(|it| arsenal.get(**it).settings.slot == WeaponSlot::Hands);
            let first = for_hands.or(weapons.first()).copied();
            outbox.equip(&mut actor, first, &cx, self.labels).expect("it was just given");
            // It starts with its weapon drawn.
            actor.arms.iter_mut().for_each(|arms| arms.renew(cx.now_s, arsenal, &mut |_| {}));
        }
        let mut member = Member {
            id: spawn.id.clone(),
            actor,
            movement,
            sequence: 0,
            sequence_done: 0,
            mode_labels: [0; 2],
            deferred: false,
            deferred_casts: Vec::new(),
            node_query: None,
            revocations: None,
        };
        member.retune(member.actor.profile_id(), &cx, self.labels);
        self.roster.add(member);
        Ok(Some(Outcome::Handle(handle.0)))
    }

    fn free_handle(&self, id: &str) -> Result<ActorId, Refusal> {
        let limits = &self.globals.limits;
        limits.check_id("id", id)?;
        if self.roster.index_of_id(id).is_some() {
            return Err(Refusal::new(
                RefusalCode::Duplicate,
                "id",
                id,
                "an actor has this id already",
            ));
        }
        let has_room = self.roster.members().len() < limits.max_actors;
        self.roster.next_handle().filter(|_| has_room).ok_or_else(|| {
            let rule = format!("a session has at most {} actors", limits.max_actors);
            Refusal::new(RefusalCode::Limit, "id", id, rule)
        })
    }

    fn movement_mode(&self, spawn: &Spawn) -> Result<MovementMode, Refusal> {
        match (choice("movement", spawn.movement)?, &*self.traces) {
            (v1::MovementMode::Unspecified | v1::MovementMode::Engine, _) => {
                Ok(MovementMode::Engine)
            }
            (v1::MovementMode::Hosted, Traces::Hosted(_)) => Ok(MovementMode::Hosted),
            (v1::MovementMode::Hosted, Traces::Engine { .. }) => {
                Err(unexpected("movement", "hosted movement needs hosted traces"))
            }
        }
    }

    fn loadout(&self, loadout: &v1::Loadout) -> Result<Vec<WeaponId>, Refusal> {
        loadout.names.iter().map(|name| self.weapon_to_hand_out("weapons", name)).collect()
    }

    fn new_actor(&self, handle: ActorId, spawn: &Spawn) -> Result<Actor, Refusal> {
        let position = self.space.point_in("position", spawn.position.unwrap_or_default())?;
        let look = spawn.look.map(|look| self.space.direction_in("look", look)).transpose()?;
        let health = match choice("health", spawn.health)? {
            v1::HealthMode::Unspecified | v1::HealthMode::Hosted => HealthOwner::Hosted,
            v1::HealthMode::Engine => HealthOwner::Engine,
        };
        let profile = self.profile(&spawn.profile)?;
        let rng = match self.globals.multiplayer {
            Some(_) => private_rng(self.seed, handle),
            None => ActorRng { seed: self.seed, actor: handle },
        };
        let start = ActorSpawn { rng, position, look: look.unwrap_or(FORWARD), profile, health };
        let mut actor = Actor::new(start, &self.globals.context());
        actor.team = self.team(&spawn.team)?;
        actor.bot = self.bot(spawn.ai.as_ref())?;
        actor.cover_mode = match choice("cover", spawn.cover)? {
            v1::CoverMode::Unspecified | v1::CoverMode::Simulated => CoverMode::Simulated,
            v1::CoverMode::Reported => CoverMode::Reported(Report::NONE),
            v1::CoverMode::Off => CoverMode::Off,
        };
        actor.shows_target = spawn.cover_target;
        let shots = shot_mode(spawn.shots)?;
        actor.arms = spawn.weapons.as_ref().map(|_| {
            let arms = Arms::new(shots);
            if spawn.cosmetics { arms.with_feel() } else { arms }
        });
        Ok(actor)
    }

    pub(super) fn profile(&self, name: &str) -> Result<ProfileId, Refusal> {
        self.globals.limits.check_text("profile", name)?;
        let found = self.globals.tuning().profile_id(name);
        found.map_err(|error| unknown("profile", name, error.to_string()))
    }

    pub(super) fn team(&self, name: &str) -> Result<Option<Arc<str>>, Refusal> {
        self.globals.limits.check_text("team", name)?;
        Ok((!name.is_empty()).then(|| name.into()))
    }

    fn bot(&self, ai: Option<&v1::Ai>) -> Result<Option<Box<Bot>>, Refusal> {
        let Some(ai) = ai else { return Ok(None) };
        let layers = layers_in("ai.layers", &ai.layers)?.unwrap_or(Layers::ALL);
        Ok(Some(Box::new(Bot::new(self.targets("ai.targets", &ai.targets)?, layers))))
    }

    fn targets(&self, field: &str, ids: &[String]) -> Result<Vec<ActorId>, Refusal> {
        ids.iter().map(|id| self.roster.handle(field, id)).collect()
    }

    pub(super) fn despawn(&mut self, despawn: &v1::Despawn, outbox: &mut Outbox) -> CommandOutcome {
        self.release_node(&despawn.actor, outbox)?;
        let member = self.roster.remove(self.roster.find("actor", &despawn.actor)?);
        outbox.push(member.actor.id, Kind::Despawned(v1::Despawned {}));
        Ok(None)
    }

    pub(super) fn teleport(
        &mut self,
        teleport: &v1::Teleport,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let position = self.space.required_point_in("position", teleport.position)?;
        let actor = self.roster.actor(&teleport.actor)?;
        actor.teleport(position, &mut outbox.cover_events(actor.id));
        Ok(None)
    }

    pub(super) fn set_control(
        &mut self,
        control: &v1::SetControl,
        outbox: &mut Outbox,
    ) -> CommandOutcome {
        let bot = self.bot(control.ai.as_ref())?;
        let actor = self.roster.actor(&control.actor)?;
        actor.input = Input::looking(actor.camera(&self.globals.context()).forward);
        if let Some(mut last) = std::mem::replace(&mut actor.bot, bot) {
            last.set_order(None, &mut outbox.ai_events(actor.id));
        }
        // After a restart, no relay hands back the shots of a player who stays away.
        if self.globals.multiplayer.is_some()
            && actor.bot.is_some()
            && let Some(arms) = actor.arms.as_mut().filter(|arms| arms.shots() == ShotMode::Claimed)
        {
            arms.set_shots(ShotMode::Simulated, self.globals.tuning().weapons());
        }
        self.release_node(&control.actor, outbox)
    }

    pub(super) fn set_shot_mode(&mut self, command: &v1::SetShotMode) -> CommandOutcome {
        let shots = shot_mode(command.shots)?;
        arms(self.roster.actor(&command.actor)?)?.set_shots(shots, self.globals.tuning().weapons());
        Ok(None)
    }

    pub(super) fn set_team(&mut self, team: &v1::SetTeam) -> CommandOutcome {
        self.roster.actor(&team.actor)?.team = self.team(&team.team)?;
        Ok(None)
    }

    pub(super) fn set_targets(&mut self, command: &v1::SetTargets) -> CommandOutcome {
        let targets = self.targets("targets", &command.targets)?;
        let bot = self.roster.actor(&command.actor)?.bot.as_mut();
        bot.ok_or_else(|| unexpected("actor", "only a bot has targets"))?.set_targets(targets);
        Ok(None)
    }

    pub(super) fn set_profile(&mut self, command: &v1::SetProfile) -> CommandOutcome {
        let profile = self.profile(&command.profile)?;
        self.roster.member(&command.actor)?.retune(profile, &self.globals.context(), self.labels);
        Ok(None)
    }
}

fn shot_mode(number: i32) -> Result<ShotMode, Refusal> {
    Ok(match choice("shots", number)? {
        v1::ShotMode::Unspecified | v1::ShotMode::Simulated => ShotMode::Simulated,
        v1::ShotMode::Claimed => ShotMode::Claimed,
        v1::ShotMode::Off => ShotMode::Off,
    })
}
