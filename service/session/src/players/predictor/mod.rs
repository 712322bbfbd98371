//! A client's copy of its own actor, played ahead of the service by the same rules.

mod others;
mod replica;

use std::collections::VecDeque;
use std::sync::Arc;

use defilade_gameplay::presence::Presence;
use defilade_gameplay::space::DVec3;
use defilade_gameplay::weapon::Arms;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::player_input::SeenTarget;
use defilade_proto::v1::{
    self, ActorOutput, Controls, Event, PlayerInput, PlayerUpdate, Refusal, SeenActor, SeenShot,
};
use defilade_world::Coordinates;

use self::others::Others;
use self::replica::{Played, Replica};
use super::controls::{Intent, sound_part};
use super::correction::{Correction, CorrectionCodec};
use super::events::changes_level;
use super::meshes::MeshStore;
use super::shots::shots_in;
use crate::environment::Environment;
use crate::level::{HostedLevel, SavedLevel};
use crate::multiplayer::Terms;
use crate::roster::Member;
use crate::snapshot::unpack_alone;
use crate::wire::{Space, invalid};

/// A step that a client has played, and whose input it is to send.
pub struct Predicted {
    /// For the service.
    pub input: PlayerInput,
    /// What its actor did.
    pub events: Vec<Event>,
    /// The rounds among that.
    pub shots: Vec<SeenShot>,
}

/// What a step would do.
pub struct Preview {
    /// The actor after it.
    pub output: ActorOutput,
    /// Something would happen in it, such as a shot.
    pub has_events: bool,
}

/// A step that has been played, and may have to be played again.
struct Past {
    step: u32,
    intent: Intent,
    /// The actor at its end.
    member: Member,
}

/// Plays a player's actor ahead of the service, and plays it again when the service corrects it.
pub struct Predictor {
    /// The level at the latest update.
    level: HostedLevel,
    replica: Replica,
    codec: CorrectionCodec,
    corrections: u32,
    /// The step and the time of the latest update.
    confirmed: (u32, f64),
    /// From the step of the latest update on. It is never empty.
    history: VecDeque<Past>,
    others: Others,
    /// The highest id that the player has claimed, or that the service has used.
    last_shot_id: u64,
}

impl Predictor {
    /// Starts from the first update of a link.
    pub fn new(update: &PlayerUpdate, meshes: &Arc<MeshStore>) -> Result<Self, Refusal> {
        let baseline =
            update.baseline.as_ref().ok_or_else(|| invalid("baseline", "", "it is missing"))?;
        let space = Space::read("coordinates", baseline.coordinates, Coordinates::Unreal)?;
        let terms = Terms::read(&baseline.multiplayer.unwrap_or_default(), space)?;
        let level = read_level(baseline, space, meshes)?;
        let mut codec = CorrectionCodec::default();
        let mut replica = Replica::new(unpack_alone("tuning", &update.tuning)?, terms, space);
        let member = replica.take(codec.decode(&update.correction)?)?;
        replica.rewind(&level, update.step, update.time);
        Ok(Self {
            level,
            replica,
            codec,
            corrections: 1,
            confirmed: (update.step, update.time),
            last_shot_id: member.actor.arms.as_ref().map_or(0, Arms::last_shot_id),
            history: [Past { step: update.step, intent: Intent::default(), member }].into(),
            others: Others::default(),
        })
    }

    /// Takes a later update. If it has a correction or changes the level, the steps since are played
    /// again, without their events.
    pub fn handle_update(
        &mut self,
        update: &PlayerUpdate,
        meshes: &Arc<MeshStore>,
    ) -> Result<(), Refusal> {
        let has_new_level = self.follow_level(update, meshes)?;
        self.confirmed = (update.step, update.time);
        if !update.tuning.is_empty() {
            self.replica.retune(unpack_alone("tuning", &update.tuning)?);
        }
        while self.history.get(1).is_some_and(|next| next.step <= update.step) {
            self.history.pop_front();
        }
        // A client that has been stopped, as in a hidden tab, goes on from where it was.
        let is_behind = std::mem::replace(&mut self.history[0].step, update.step) < update.step;
        let correction =
            (!update.correction.is_empty()).then(|| self.codec.decode(&update.correction));
        match correction.transpose()? {
            Some(correction) => self.correct(correction)?,
            None if has_new_level || is_behind => self.replay(None),
            None => {}
        }
        Ok(())
    }

    /// Brings the confirmed level up to an update. Returns whether the prediction did not foresee that.
    fn follow_level(
        &mut self,
        update: &PlayerUpdate,
        meshes: &Arc<MeshStore>,
    ) -> Result<bool, Refusal> {
        if let Some(baseline) = &update.baseline {
            self.level = read_level(baseline, self.replica.space, meshes)?;
            self.codec = CorrectionCodec::default();
            return Ok(true);
        }
        for kind in update.events.iter().filter_map(|event| event.kind.as_ref()) {
            match kind {
                Kind::ShapeAdded(shape) => self.level.add(shape)?,
                Kind::ShapeMoved(shift) => self.level.shift(shift)?,
                Kind::ShapeRemoved(gone) => self.level.remove(&gone.id)?,
                _ => {}
            }
        }
        let steps = update.step.saturating_sub(self.confirmed.0);
        self.level.advance(f64::from(steps) * self.replica.terms.step_s());
        Ok(update.events.iter().any(changes_level))
    }

    fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        let member = self.replica.take(correction)?;
        self.corrections = self.corrections.wrapping_add(1);
        let used = member.actor.arms.as_ref().map_or(0, Arms::last_shot_id);
        self.last_shot_id = self.last_shot_id.max(used);
        self.replay(Some(member));
        Ok(())
    }

    /// Plays the steps after the latest update again, from a `corrected` actor or the predicted one.
    fn replay(&mut self, corrected: Option<Member>) {
        let (step, time_s) = self.confirmed;
        self.replica.rewind(&self.level, step, time_s);
        let newest_arms = self.newest().member.actor.arms.clone();
        if let Some(mut member) = corrected {
            continue_fire(
                &mut member,
                self.history[0].member.actor.arms.as_ref(),
                self.last_shot_id,
            );
            self.history[0].member = member;
        }
        for index in 1..self.history.len() {
            let (before, intent) = (&self.history[index - 1].member, self.history[index].intent);
            self.history[index].member = self.replica.play(before, intent, &self.others).member;
            self.replica.advance();
        }
        // The rounds that count are those that were claimed, whatever was fired this time.
        let newest = self.history.back_mut().expect("it is never empty");
        continue_fire(&mut newest.member, newest_arms.as_ref(), self.last_shot_id);
    }

    /// The latest step that has been played.
    pub fn step(&self) -> u32 {
        self.newest().step
    }

    /// The controls without any field that the service would take offence at.
    pub fn sound_part(controls: Controls, coordinates: Coordinates) -> Controls {
        sound_part(controls, Space(coordinates))
    }

    /// Sets where the player sees the others, who are shown as they were at `seen_s`.
    pub fn set_seen(&mut self, actors: &[SeenActor], seen_s: f64) {
        (self.others.seen, self.others.seen_s) = (self.presences_of(actors), seen_s);
    }

    /// Sets where the update of `time_s` has the others. Call it before that update is handled.
    pub fn set_latest(&mut self, actors: &[SeenActor], time_s: f64) {
        (self.others.latest, self.others.latest_s) = (self.presences_of(actors), time_s);
    }

    fn presences_of(&self, actors: &[SeenActor]) -> Vec<Presence> {
        let own = self.newest().member.actor.id.0;
        let located = actors.iter().filter(|actor| actor.located && actor.handle != own);
        located.filter_map(|actor| self.replica.presence_of(actor)).collect()
    }

    /// Plays the next step.
    pub fn play(&mut self, controls: Controls) -> Predicted {
        let (intent, Played { member, events, mut claims, digest }) = self.try_next(controls);
        // A claim that is too old would not even cost its ammo.
        let seen_s = self.others.seen_s.max(self.replica.oldest_seen_s(&member));
        claims.iter_mut().for_each(|claim| claim.seen_time = seen_s);
        self.last_shot_id = claims.iter().map(|it| it.shot_id).fold(self.last_shot_id, u64::max);
        let (step, corrections) = (self.step() + 1, self.corrections);
        self.history.push_back(Past { step, intent, member });
        self.replica.advance();
        let seen_target = intent.seen_target.map(SeenTarget::SeenTargetDistance);
        let input = PlayerInput {
            step,
            controls: Some(controls),
            claims,
            digest,
            corrections,
            seen_target,
        };
        let shots = shots_in(&events, self.replica.arsenal(), self.replica.space);
        Predicted { input, events, shots }
    }

    /// Tries the next step, and changes nothing.
    pub fn preview(&self, controls: Controls) -> Preview {
        let (_, played) = self.try_next(controls);
        Preview {
            output: self.replica.output(&played.member),
            has_events: !played.events.is_empty(),
        }
    }

    /// Its feet after a step, in session units. Steps out of reach give the nearest that is kept.
    pub fn position_at(&self, step: u32) -> DVec3 {
        let past = self.history.iter().find(|past| past.step >= step).unwrap_or(self.newest());
        self.replica.space.0.point_out(past.member.actor.body.position)
    }

    /// The shapes that have a velocity, as they are `ago_s` before the end of the next step.
    pub fn moving_shapes(&self, ago_s: f64) -> Vec<v1::Shape> {
        self.replica.moving_shapes(&self.level, ago_s)
    }

    fn try_next(&self, controls: Controls) -> (Intent, Played) {
        let before = &self.newest().member;
        let intent = self.replica.intent(before, controls, &self.others);
        (intent, self.replica.play(before, intent, &self.others))
    }

    fn newest(&self) -> &Past {
        self.history.back().expect("it is never empty")
    }
}

fn continue_fire(member: &mut Member, own: Option<&Arms>, last_shot_id: u64) {
    if let Some((arms, own)) = member.actor.arms.as_mut().zip(own) {
        arms.continue_fire(own, last_shot_id);
    }
}

fn read_level(
    baseline: &v1::PlayerBaseline,
    space: Space,
    meshes: &Arc<MeshStore>,
) -> Result<HostedLevel, Refusal> {
    let saved: SavedLevel = unpack_alone("world", &baseline.world)?;
    let (survey_cache, tuning) = Default::default();
    let environment =
        Environment { meshes: meshes.clone(), survey_cache, tuning, limits: replica::NO_LIMITS };
    let level = saved.restore(space, &meshes.all(), &environment);
    level.map_err(|fault| invalid("world", "", fault.to_string()))
}
