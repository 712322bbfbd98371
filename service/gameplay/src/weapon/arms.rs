//! All of one actor's weapons, and their stage of the tick.

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::cadence::{Cadence, Volley};
use super::claim::Claim;
use super::claim_check::{Accepted, ClaimCheck};
use super::claim_log::{ClaimLog, TooManyClaims};
use super::definition::Weapon;
use super::event::{Emit, Rejection, WeaponEvent};
use super::feel::{Feel, Sensed};
use super::history::Scene;
use super::id::{ModeId, WeaponId};
use super::inventory::{Inventory, NotCarried};
use super::pickup::{Notice, Pickup, PickupId};
use super::round::{Line, Round};
use super::shot::Shooter;
use crate::body::Body;
use crate::input::{Button, Input, Trigger};
use crate::presence::Presence;
use crate::probe::{Pending, Probes};
use crate::saved::InvalidState;
use crate::time::{TimeSpan, reached};

/// Claims arrive at uneven intervals, so claimed fire counts as stopped only once the next claim is
/// this late.
const CLAIM_GRACE_S: f64 = 0.1;

/// Who fires an actor's shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotMode {
    /// Its triggers do.
    Simulated,
    /// Its client does, and claims them.
    Claimed,
    /// Nobody.
    Off,
}

/// An actor's weapons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arms {
    /// What it carries.
    pub inventory: Inventory,
    /// The cosmetic outputs, if it has asked for them.
    pub feel: Option<Box<Feel>>,
    /// The pickup that it is asked whether to take.
    pub prompt: Option<PickupId>,
    /// The notification that it is shown.
    pub notice: Option<Notice>,
    shots: ShotMode,
    cadence: Cadence,
    #[serde(rename = "ledger")]
    claim_log: ClaimLog,
    /// The mode that has fired and not yet stopped.
    firing: Option<ModeId>,
}

impl Arms {
    /// No weapons, and no cosmetic outputs.
    pub fn new(shots: ShotMode) -> Self {
        Self {
            inventory: Inventory::default(),
            feel: None,
            prompt: None,
            notice: None,
            shots,
            cadence: Cadence::default(),
            claim_log: ClaimLog::default(),
            firing: None,
        }
    }

    /// Also works out the cosmetic outputs: recoil, sway and the reticle.
    #[must_use]
    pub fn with_feel(self) -> Self {
        Self { feel: Some(Box::default()), ..self }
    }

    /// Who fires its shots.
    pub fn shots(&self) -> ShotMode {
        self.shots
    }

    /// The highest shot id that it has used.
    pub fn last_shot_id(&self) -> u64 {
        self.cadence.last_shot_id.max(self.claim_log.highest_id())
    }

    /// Whether it has fired a round so recently that the next one is not overdue yet.
    pub fn is_firing(&self, now_s: f64) -> bool {
        reached(self.cadence.next_due_s, now_s)
    }

    /// Whether a reload is under way.
    pub fn is_reloading(&self) -> bool {
        self.inventory.reload_done_s().is_some()
    }

    /// The nearest pickup in reach whose weapon the actor does not carry.
    pub fn nearest_new(&self, pickups: &[Pickup], body: &Body, reach_m: f64) -> Option<PickupId> {
        let near =
            pickups.iter().filter_map(|pickup| Some((pickup.distance_m(body, reach_m)?, pickup)));
        let new = near.filter(|(_, pickup)| self.inventory.get(pickup.weapon).is_none());
        new.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pickup)| pickup.id)
    }

    /// Whether a pickup has ammo that a carried weapon has room for.
    pub fn is_topped_up_by(&self, pickup: &Pickup, arsenal: &Arsenal) -> bool {
        let held = self.inventory.get(pickup.weapon);
        pickup.ammo > 0 && held.is_some_and(|held| held.ammo < arsenal.get(held.weapon).max_ammo())
    }

    /// Whether [`Self::tick`] would do nothing.
    pub fn is_at_rest(&self, input: &Input) -> bool {
        let is_pulled = |button: Button| button.held || button.pressed();
        let is_asked = is_pulled(input.fire) || is_pulled(input.alt_fire) || input.reload.pressed();
        let is_busy = self.is_reloading() || self.cadence.is_bursting() || self.firing.is_some();
        !is_asked && !is_busy && self.feel.is_none() && self.claim_log.waiting.is_empty()
    }

    /// Puts a carried weapon in hand, or none, which ends any reload or burst. `line` is the
    /// muzzle, for the events.
    pub fn equip(
        &mut self,
        to: Option<WeaponId>,
        line: Line,
        emit: Emit,
    ) -> Result<(), NotCarried> {
        let from = self.inventory.equipped();
        if from != to {
            self.inventory.equip(to, emit)?;
            self.cadence.end_burst();
            self.stop(line, emit);
            emit(WeaponEvent::Equipped { from, to, line });
        }
        Ok(())
    }

    /// Queues a claim, which the next [`Self::tick`] checks.
    pub fn submit(&mut self, claim: Claim) -> Result<(), TooManyClaims> {
        self.claim_log.submit(claim)
    }

    /// Records whether the actor may fire in the tick that starts at `start_s`. Later claims are
    /// checked against this.
    pub fn record_fire_permission(&mut self, start_s: f64, may_fire: bool) {
        self.claim_log
            .record_usable_weapon(start_s, self.inventory.equipped().filter(|_| may_fire));
    }

    /// Requests the probes of [`Self::tick`] that are already known, so that they share earlier
    /// rounds. It assumes that the body will not move before then.
    pub fn ask_ahead(&self, shooter: &Shooter, everyone: &[Presence], probes: &mut dyn Probes) {
        let _asked = self.sense(shooter, everyone, probes);
        if let Ok(Some(mut volley)) = self.volley(shooter) {
            let _asked = shooter.fire(&mut volley, everyone, probes);
        }
    }

    /// Fires rounds or checks claims, reloads, and updates the cosmetic outputs. If a probe is
    /// pending, nothing changes and nothing is emitted.
    pub fn tick(
        &mut self,
        shooter: &Shooter,
        scene: Scene,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<(), Pending> {
        let sensed = self.sense(shooter, scene.everyone, probes);
        let events = match self.shots {
            ShotMode::Simulated => self.pull_triggers(shooter, scene, sensed, probes)?,
            ShotMode::Claimed => self.check_claims(shooter, scene, sensed, probes)?,
            ShotMode::Off => Vec::new(),
        };
        let (sensed, mut has_fired) = (sensed?, false);
        for event in events {
            if let WeaponEvent::Fired(round) = &event {
                has_fired = true;
                self.handle_fired(round, shooter, emit);
            }
            emit(event);
        }
        self.reload(shooter, has_fired, emit);
        if !has_fired && self.has_stopped_firing(shooter) {
            self.stop(shooter.line(), emit);
        }
        let held = self.held(shooter);
        let heat = held.map_or(0.0, |kind| self.cadence.heat(shooter.span.end_s, &kind.spread));
        if let Some(feel) = &mut self.feel {
            feel.update(shooter, held, heat, sensed);
        }
        Ok(())
    }

    fn held<'a>(&self, shooter: &Shooter<'a>) -> Option<&'a Weapon> {
        Some(shooter.arsenal.get(self.inventory.equipped()?))
    }

    fn sense(
        &self,
        shooter: &Shooter,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Sensed, Pending> {
        let kind = self.held(shooter).filter(|_| self.feel.is_some());
        kind.map_or(Ok(Sensed::default()), |kind| Sensed::around(shooter, kind, everyone, probes))
    }

    /// The rounds that the triggers fire in this tick, or the reason why a pulled trigger fires
    /// none.
    fn volley<'a>(&self, shooter: &Shooter<'a>) -> Result<Option<Volley<'a>>, Rejection> {
        if self.shots != ShotMode::Simulated {
            return Ok(None);
        }
        let held = self.inventory.in_hand().zip(self.held(shooter));
        let (held, kind) = held.filter(|_| shooter.may_fire).ok_or(Rejection::NotPermitted)?;
        let (mut outcome, mut triggers) = (Ok(None), Trigger::BOTH);
        // A fresh press goes before a trigger that is only held.
        triggers.sort_by_key(|trigger| !shooter.input.trigger(*trigger).pressed());
        for trigger in triggers {
            let button = shooter.input.trigger(trigger);
            if let Some(volley) = self.cadence.volley(trigger, button, held, kind, shooter.span) {
                match volley.next_s() {
                    Ok(_) => return Ok(Some(volley)),
                    Err(rejection) => outcome = outcome.and(Err(rejection)),
                }
            }
        }
        outcome
    }

    /// Fires the rounds that the triggers ask for. It changes nothing while `sensed` is pending,
    /// because the whole stage will then run again.
    fn pull_triggers(
        &mut self,
        shooter: &Shooter,
        scene: Scene,
        sensed: Result<Sensed, Pending>,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let volley = self.volley(shooter);
        let Ok(Some(mut volley)) = volley else {
            sensed?;
            let refusals = self.refusals(shooter, None).collect();
            if !matches!(volley, Err(Rejection::FireRate { .. })) {
                self.cadence.end_burst();
            }
            return Ok(refusals);
        };
        let mut events = shooter.fire(&mut volley, scene.everyone, probes)?;
        sensed?;
        let rounds = volley.cadence.last_shot_id.wrapping_sub(self.cadence.last_shot_id) as u32;
        self.cadence = volley.cadence;
        let cost = rounds * volley.mode.ammo_cost;
        self.inventory.spend(volley.id.weapon, cost, &mut |event| events.push(event));
        events.extend(self.refusals(shooter, Some(volley.id.trigger)));
        Ok(events)
    }

    /// A refusal for each trigger that was pressed, except the one that has `fired`.
    fn refusals(
        &self,
        shooter: &Shooter,
        fired: Option<Trigger>,
    ) -> impl Iterator<Item = WeaponEvent> {
        let held = self.inventory.in_hand().zip(self.held(shooter)).filter(|_| shooter.may_fire);
        let reason = |trigger| {
            let (held, kind) = held?;
            Some(self.cadence.refusal(shooter.span.start_s, held.ready(), kind.mode(trigger)?))
        };
        let refusals = Trigger::BOTH.map(|trigger| {
            let is_refused = shooter.input.trigger(trigger).pressed() && fired != Some(trigger);
            let why = || reason(trigger).unwrap_or(Rejection::NotPermitted);
            is_refused.then(|| WeaponEvent::Refused(trigger, why()))
        });
        refusals.into_iter().flatten()
    }

    /// Checks all waiting claims. It works on a copy of `self`, which is kept only if no probe is
    /// pending.
    fn check_claims(
        &mut self,
        shooter: &Shooter,
        scene: Scene,
        sensed: Result<Sensed, Pending>,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let (mut events, mut answered) = (Vec::new(), sensed.map(drop));
        if self.claim_log.waiting.is_empty() {
            return Ok(events);
        }
        let mut next = self.clone();
        if shooter.may_reload {
            next.finish_reload(shooter, &mut |event| events.push(event));
        }
        while let Some(claim) = next.claim_log.waiting.pop_front() {
            let check = ClaimCheck { claim: &claim, shooter, scene, claim_log: &next.claim_log };
            let shot_id = check.shot_id();
            // The claims after a pending one are still checked, so that their probes share its
            // round.
            match check.run(&next.inventory, probes) {
                Ok(Ok(accepted)) => next.accept(accepted, shooter, &mut events),
                Ok(Err(reason)) => {
                    next.claim_log.record_rejected_id(shot_id);
                    events.push(WeaponEvent::Rejected { shot_id, pellet: None, reason })
                }
                Err(pending) => {
                    next.claim_log.record_id(shot_id);
                    answered = Err(pending);
                }
            }
        }
        answered?;
        *self = next;
        Ok(events)
    }

    fn accept(&mut self, accepted: Accepted, shooter: &Shooter, events: &mut Vec<WeaponEvent>) {
        let Accepted { round, slot, events: pellets } = accepted;
        let (mode, now_s) = (shooter.arsenal.mode(round.mode), shooter.span.end_s);
        self.claim_log.record_id(round.shot_id);
        self.claim_log.reserve(slot, now_s);
        self.cadence.heat_up(round.time_s, &shooter.arsenal.get(round.mode.weapon).spread);
        self.cadence.next_due_s = now_s + mode.interval_s();
        events.push(WeaponEvent::Fired(round));
        events.extend(pellets);
        self.inventory.spend(round.mode.weapon, mode.ammo_cost, &mut |event| events.push(event));
    }

    fn handle_fired(&mut self, round: &Round, shooter: &Shooter, emit: Emit) {
        if self.firing != Some(round.mode) {
            self.stop(round.line, emit);
            self.firing = Some(round.mode);
        }
        if let Some(feel) = &mut self.feel {
            feel.recoil.kick(round, shooter);
        }
    }

    fn has_stopped_firing(&self, shooter: &Shooter) -> bool {
        let now_s = shooter.span.end_s;
        if self.shots == ShotMode::Claimed {
            return !self.is_firing(now_s - CLAIM_GRACE_S);
        }
        let is_held = self.firing.is_some_and(|mode| shooter.input.trigger(mode.trigger).held);
        !(self.is_firing(now_s) && shooter.may_fire && (is_held || self.cadence.is_bursting()))
    }

    fn stop(&mut self, line: Line, emit: Emit) {
        if let Some(mode) = self.firing.take() {
            emit(WeaponEvent::Stopped(mode, line));
        }
    }

    fn reload(&mut self, shooter: &Shooter, has_fired: bool, emit: Emit) {
        let (Some(held), Some(kind)) = (self.inventory.in_hand(), self.held(shooter)) else {
            return;
        };
        if !shooter.may_reload {
            let TimeSpan { start_s, end_s } = shooter.span;
            return match shooter.paused {
                true => self.inventory.postpone(end_s - start_s),
                false => self.inventory.cancel_reload(emit),
            };
        }
        let is_out_of_ammo = |trigger: Trigger| {
            let button = shooter.input.trigger(trigger);
            let is_used = button.held
                || button.pressed()
                || self.firing == Some(ModeId { weapon: held.weapon, trigger });
            is_used && kind.mode(trigger).is_some_and(|mode| held.ready() < mode.ammo_cost)
        };
        let needs_auto_reload =
            kind.settings.auto_reload && Trigger::BOTH.into_iter().any(is_out_of_ammo);
        let is_claimed = self.shots == ShotMode::Claimed;
        if needs_auto_reload || shooter.input.reload.pressed() {
            let from_s = match (has_fired, is_claimed && needs_auto_reload) {
                // The client began the reload when it fired its last round, which is earlier than
                // the claim's arrival.
                (true, true) => {
                    self.claim_log.not_before_last_change_s(self.cadence.last_round_s())
                }
                (true, false) => shooter.span.end_s,
                (false, _) => shooter.span.start_s,
            };
            self.inventory.start_reload(from_s, shooter.arsenal, emit);
            if is_claimed && self.is_reloading() {
                self.claim_log.record_usable_weapon(from_s, None);
            }
        }
        self.finish_reload(shooter, emit);
    }

    /// Ends a reload whose time is up. Claims are allowed from that exact time, and not only from
    /// the end of the tick.
    fn finish_reload(&mut self, shooter: &Shooter, emit: Emit) {
        let Some(done_s) = self.inventory.reload_done_s() else { return };
        self.inventory.finish_reload(shooter.span.end_s, shooter.arsenal, emit);
        if self.shots == ShotMode::Claimed && !self.is_reloading() {
            let from_s = done_s - shooter.settings.clock_slack_s;
            self.claim_log.record_usable_weapon(from_s, self.inventory.equipped());
        }
    }

    /// Replaces its state with `saved`, and shifts the timers by `later_s`. Its shot mode, and
    /// whether it has cosmetic outputs, are not changed.
    pub(crate) fn load(&mut self, saved: Self, later_s: f64) {
        let Self { inventory, feel, notice, cadence, claim_log, firing, prompt: _, shots: _ } =
            saved;
        (self.inventory, self.cadence, self.claim_log) = (inventory, cadence, claim_log);
        self.inventory.postpone(later_s);
        self.cadence.postpone(later_s);
        self.claim_log.postpone(later_s);
        self.notice = notice.map(|it| Notice { until_s: it.until_s + later_s, ..it });
        self.firing = firing;
        if let Some((own, saved)) = self.feel.as_mut().zip(feel) {
            *own = saved;
            own.recoil.postpone(later_s);
        }
    }

    /// Checks a value that was read from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        self.inventory.validate(arsenal).map_err(|fault| fault.within("inventory"))?;
        self.claim_log.validate(arsenal).map_err(|fault| fault.within("ledger"))?;
        arsenal.validate_ids("notice", self.notice.and_then(|notice| notice.weapon))?;
        self.firing.map_or(Ok(()), |mode| arsenal.validate_mode("firing", mode))
    }
}
