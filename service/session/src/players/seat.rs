//! The service's end of one player's link.

use std::collections::{BTreeSet, VecDeque};

use defilade_gameplay::presence::ActorId;
use defilade_gameplay::weapon::ShotMode;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::join_response::Kind as Response;
use defilade_proto::v1::{
    self, Command, Hello, JoinEndReason, JoinEnded, PlayerInput, PlayerUpdate, Refusal,
    RelayedPlayer,
};

use super::claims::claim_shot;
use super::controls::input_of;
use super::correction::{Correction, CorrectionCodec, digest};
use super::events::changes_level;
use super::feed::{Client, Feed};
use super::inbox::{Arrival, Due, Inbox, MAX_CLAIMS, MAX_PELLETS, check_input};
use super::meshes::MeshParts;
use super::report::TickReport;
use super::sight::LONGEST_HORIZON_S;
use crate::multiplayer::{Terms, no_players};
use crate::roster::{Member, MovementMode};
use crate::session::Session;
use crate::snapshot::RULES_VERSION;
use crate::wire::{Space, numbered_weapon};

/// A player may leave this much unread before its updates are merged.
const UNREAD_S: f64 = 1.0;
/// The same for the messages that its stream has yet to take.
const MOST_UNSENT: usize = 8;
/// The least time between two corrections.
const CORRECTION_GAP_S: f64 = 0.1;
/// A client shows the others about this many steps behind its latest update.
const DELAY_STEPS: u32 = 2;

/// What a ticket lets its holder play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    /// The actor's handle, which no later actor gets.
    pub handle: u32,
    /// How often the actor's tickets had been revoked before.
    pub revocations: u32,
}

impl Session {
    /// The pass for a ticket to the actor with this id.
    pub fn pass(&self, actor: &str) -> Result<Pass, Refusal> {
        self.globals.multiplayer.as_ref().ok_or_else(|| no_players().within("session_id"))?;
        Ok(pass_of(&self.roster.members()[self.roster.find("actor", actor)?]))
    }

    /// What tells the host that the player of an actor has gone. The actor's shots are simulated again,
    /// so that the host can fire them.
    pub fn farewell(&self, handle: u32, why: JoinEndReason) -> RelayedPlayer {
        let member = self.roster.index_of(ActorId(handle)).map(|it| &self.roster.members()[it]);
        let claims =
            |it: &&Member| it.actor.arms.as_ref().is_some_and(|it| it.shots() == ShotMode::Claimed);
        let kind = member.filter(claims).map(|it| set_shot_mode(&it.id, v1::ShotMode::Simulated));
        let commands = kind.into_iter().map(|kind| Command { kind: Some(kind) }).collect();
        RelayedPlayer { handle, input: None, commands, gone: why.into() }
    }

    /// The index in the roster of a pass's actor, if the pass still holds.
    fn admit(&self, pass: Pass) -> Result<usize, JoinEnded> {
        let gone = || ended(JoinEndReason::WrongActor, "the ticket's actor is not in the match");
        let index = self.roster.index_of(ActorId(pass.handle)).ok_or_else(gone)?;
        match pass_of(&self.roster.members()[index]) == pass {
            true => Ok(index),
            false => Err(ended(JoinEndReason::Revoked, "the host has revoked the ticket")),
        }
    }
}

fn pass_of(member: &Member) -> Pass {
    Pass { handle: member.actor.id.0, revocations: member.revocations.unwrap_or_default() }
}

/// The last message of a Join stream.
pub fn ended(reason: JoinEndReason, message: impl Into<String>) -> JoinEnded {
    let may_retry = matches!(reason, JoinEndReason::LinkLost | JoinEndReason::Unavailable);
    JoinEnded { reason: reason.into(), message: message.into(), may_retry }
}

/// What a seat did with a tick.
#[derive(Default)]
pub struct Followed {
    /// For the host.
    pub relayed: RelayedPlayer,
    /// The player's prediction was wrong, and it is sent its actor's state.
    pub was_corrected: bool,
    /// The player is behind, so this step goes into a later update.
    pub was_merged: bool,
}

enum Outgoing {
    Mesh(MeshParts),
    Update(Box<PlayerUpdate>),
}

/// One player in a session. It takes the player's messages, and gives the updates to send back.
pub struct Seat {
    pass: Pass,
    terms: Terms,
    space: Space,
    has_same_rules: bool,
    /// The meshes that the player has. It is `None` if it wants none.
    meshes: Option<BTreeSet<String>>,
    inbox: Inbox,
    feed: Feed,
    outgoing: VecDeque<Outgoing>,
    /// The steps of the updates that the player has not said it has read.
    unread: VecDeque<u32>,
    lag_s: f64,
    /// The step of the latest tick. There is none before the first.
    step: Option<u32>,
    /// The input that was relayed for the coming step, if it was made for that.
    awaited: Option<PlayerInput>,
    corrections: Corrections,
}

#[derive(Default)]
struct Corrections {
    codec: CorrectionCodec,
    sent: u32,
    last_step: u32,
    is_due: bool,
}

impl Seat {
    /// A seat that begins to play with the first tick that it follows.
    pub fn new(session: &Session, pass: Pass, hello: &Hello) -> Result<Self, JoinEnded> {
        let unfit = || ended(JoinEndReason::BadTicket, "the session has no players");
        let terms = session.globals.multiplayer.as_ref().ok_or_else(unfit)?.terms;
        let meshes = (!hello.without_meshes).then(|| hello.meshes.iter().cloned().collect());
        Ok(Self {
            pass,
            terms,
            space: session.space,
            has_same_rules: hello.rules_version == RULES_VERSION && meshes.is_some(),
            meshes,
            inbox: Inbox::default(),
            feed: Feed::default(),
            outgoing: VecDeque::new(),
            unread: VecDeque::new(),
            lag_s: LONGEST_HORIZON_S,
            step: None,
            awaited: None,
            corrections: Corrections::default(),
        })
    }

    /// Whether its pass holds in the session as that is now.
    pub fn check_pass(&self, session: &Session) -> Result<(), JoinEnded> {
        session.admit(self.pass).map(drop)
    }

    /// Steps a second.
    pub fn tick_rate(&self) -> u32 {
        self.terms.tick_rate
    }

    /// The step of the latest tick that it has followed.
    pub fn step(&self) -> Option<u32> {
        self.step
    }

    /// Notes that the player has read the updates up to a step.
    pub fn handle_seen(&mut self, seen_step: u32) {
        while self.unread.pop_front_if(|step| *step <= seen_step).is_some() {}
    }

    /// Takes an input that came with this `seen_step`, or refuses a malformed one.
    pub fn handle_input(&mut self, input: PlayerInput, seen_step: u32) -> Result<Arrival, Refusal> {
        check_input(&input, self.space)?;
        let lead = input.step.saturating_sub(seen_step).saturating_add(DELAY_STEPS);
        self.lag_s = f64::from(lead) * self.terms.step_s();
        Ok(self.inbox.put(input, self.terms))
    }

    /// The next message for the player.
    pub fn poll_message(&mut self) -> Option<Response> {
        Some(match self.outgoing.pop_front()? {
            Outgoing::Update(update) => Response::Update(*update),
            Outgoing::Mesh(mut parts) => {
                let part = parts.next_part();
                if !part.last {
                    self.outgoing.push_front(Outgoing::Mesh(parts));
                }
                Response::Mesh(part)
            }
        })
    }

    /// Frees what it holds for a player who has gone.
    pub fn vacate(&mut self) {
        (self.outgoing, self.inbox, self.feed) = Default::default();
    }

    /// Follows a tick. It must be shown every one. The relay has at most `most_claims` claims and 16
    /// times as many pellets, so that players cannot make the host's tick too large.
    pub fn follow(&mut self, tick: &TickReport, most_claims: usize) -> Result<Followed, JoinEnded> {
        let index = tick.session.admit(self.pass)?;
        let member = &tick.session.roster.members()[index];
        let predicts = self.has_same_rules && member.movement == MovementMode::Hosted;
        let client = Client {
            index,
            predicts,
            lag_s: self.lag_s,
            camera_offset: self.inbox.held.controls.camera_offset,
        };
        self.feed.observe(tick, client);
        let mut followed = Followed::default();
        followed.relayed.handle = self.pass.handle;
        let steps = self.step.replace(tick.step).map_or(1, |before| tick.step - before);
        if steps == 0 {
            return Ok(followed);
        }
        if predicts {
            // Of a tick of several steps, the client has played each with an input of its own.
            self.corrections.is_due |= steps > 1;
            self.check_prediction(tick, member);
        }
        // A baseline is costly, so a player who is behind gets one only when it has caught up.
        let most_unread = if self.feed.is_in_step() { self.terms.steps_in(UNREAD_S) } else { 1 };
        followed.was_merged =
            self.outgoing.len() >= MOST_UNSENT || self.unread.len() >= most_unread as usize;
        match followed.was_merged {
            true => self.feed.hold_back(),
            false => followed.was_corrected = self.send_update(tick, client),
        }
        let step = tick.step.saturating_add(1);
        let due = self.inbox.take(step, self.terms);
        followed.relayed.input =
            Some(input_of(due.intent, step, &member.actor, tick.surroundings()));
        followed.relayed.commands = commands(&due, most_claims, tick, client);
        self.awaited = due.own_input;
        Ok(followed)
    }

    fn check_prediction(&mut self, tick: &TickReport, member: &Member) {
        // A prediction that the client made before the latest correction is known to be wrong.
        let is_current =
            |it: &PlayerInput| it.step == tick.step && it.corrections == self.corrections.sent;
        if let Some(input) = self.awaited.take().filter(is_current) {
            self.corrections.is_due |= input.digest != digest(&member.actor, &tick.cx);
        }
    }

    /// Queues this step's update. Returns whether that mends a wrong prediction.
    fn send_update(&mut self, tick: &TickReport, client: Client) -> bool {
        let mut update = self.feed.update(tick, client);
        (update.tightest_input, update.input_slack) =
            self.inbox.tightest.take().unwrap_or_default();
        let corrections = &mut self.corrections;
        let is_mended = corrections.is_due
            && tick.step - corrections.last_step >= self.terms.steps_in(CORRECTION_GAP_S);
        if is_mended || !update.tuning.is_empty() {
            if update.baseline.is_some() {
                corrections.codec = CorrectionCodec::default();
            }
            let member = &tick.session.roster.members()[client.index];
            update.correction = corrections.codec.encode(&Correction::of(member, tick.session));
            corrections.sent = corrections.sent.wrapping_add(1);
            (corrections.last_step, corrections.is_due) = (tick.step, false);
        }
        if let Some(known) = &mut self.meshes
            && (update.baseline.is_some() || update.events.iter().any(changes_level))
            && let Some(level) = tick.session.traces.level()
        {
            self.outgoing.extend(MeshParts::of_level(level, known).into_iter().map(Outgoing::Mesh));
        }
        self.unread.push_back(tick.step);
        self.outgoing.push_back(Outgoing::Update(Box::new(update)));
        is_mended
    }
}

/// The commands that go with a player's input.
fn commands(due: &Due, most_claims: usize, tick: &TickReport, client: Client) -> Vec<Command> {
    let member @ Member { id, actor, .. } = &tick.session.roster.members()[client.index];
    let Some(arms) = actor.arms.as_ref().filter(|_| actor.bot.is_none()) else { return Vec::new() };
    let (arsenal, mut kinds) = (tick.cx.tuning.weapons(), Vec::new());
    let (wanted, name) = match client.predicts {
        true => (ShotMode::Claimed, v1::ShotMode::Claimed),
        false => (ShotMode::Simulated, v1::ShotMode::Simulated),
    };
    if ![wanted, ShotMode::Off].contains(&arms.shots()) {
        kinds.push(set_shot_mode(id, name));
    }
    if let Some(weapon) = numbered_weapon(due.intent.controls.equip, arsenal) {
        kinds.push(Kind::Equip(v1::Equip {
            actor: id.clone(),
            weapon: arsenal.get(weapon).name.clone(),
        }));
    }
    if client.predicts && arms.shots() != ShotMode::Off {
        let most_claims = most_claims.min(MAX_CLAIMS);
        let mut pellets = 0;
        let allowed = due.claims.iter().take(most_claims).take_while(|claim| {
            pellets += claim.pellets.len();
            pellets <= most_claims * MAX_PELLETS / MAX_CLAIMS
        });
        kinds.extend(
            allowed.filter_map(|claim| claim_shot(claim, member, tick)).map(Kind::ClaimShot),
        );
    }
    kinds.into_iter().map(|kind| Command { kind: Some(kind) }).collect()
}

fn set_shot_mode(actor: &str, shots: v1::ShotMode) -> Kind {
    Kind::SetShotMode(v1::SetShotMode { actor: actor.to_owned(), shots: shots.into() })
}
