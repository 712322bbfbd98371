//! All of one actor's weapons, and their stage of the tick.

mod claims;
mod handover;
mod triggers;

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::cadence::Cadence;
use super::carried::Carried;
use super::claim::Claim;
use super::claim_log::{ClaimLog, Dropped, Stance, TooManyClaims};
use super::definition::Weapon;
use super::event::{Emit, WeaponEvent};
use super::feel::{Feel, Recoil, Sensed};
use super::history::Scene;
use super::id::{ModeId, WeaponId};
use super::inventory::{Inventory, NotCarried};
use super::pickup::{Notice, Pickup, PickupId};
use super::round::{Line, Round};
use super::settings::{FireType, WeaponSlot};
use super::shot::Shooter;
use super::throw::MOST_ARC_POINTS;
use crate::input::{Button, Input, Trigger};
use crate::presence::Crowd;
use crate::probe::{Pending, Probes};
use crate::saved::{self, InvalidState};
use crate::space::DVec3;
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

/// What an actor's hands are busy with after a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// A shot.
    Fire,
    /// A throw.
    Throw,
    /// A blow.
    Melee,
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
    /// Snapshots of format 1 keep the actor's notification here.
    #[serde(default, rename = "notice", skip_serializing)]
    pub(crate) notice_of_format_1: Option<Notice>,
    /// The flight of the throw that it aims. It is empty while it aims none.
    #[serde(default, deserialize_with = "saved::list::<MOST_ARC_POINTS, _, _, _>")]
    pub throw_arc: Vec<DVec3>,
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
            notice_of_format_1: None,
            throw_arc: Vec::new(),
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

    /// Its latest round, if that is so recent that no next one is overdue yet.
    pub fn attack(&self, now_s: f64, arsenal: &Arsenal) -> Option<Attack> {
        let cadence = &self.cadence;
        if !reached(cadence.next_due_s, now_s) {
            return None;
        }
        let Some((id, slot)) = cadence.latest else { return Some(Attack::Fire) };
        let has_one_mode =
            Trigger::BOTH.iter().any(|it| arsenal.get(id.weapon).mode(*it).is_none());
        let has_no_other = self.inventory.equipped() == Some(id.weapon) && has_one_mode;
        (has_no_other || reached(cadence.shared_wait_ends_s(), now_s)).then(|| match slot {
            WeaponSlot::Throw => Attack::Throw,
            _ if slot == WeaponSlot::Melee || arsenal.mode(id).fire_type == FireType::Melee => {
                Attack::Melee
            }
            _ => Attack::Fire,
        })
    }

    /// Whether it holds a throw ready.
    pub fn is_aiming_throw(&self) -> bool {
        !self.throw_arc.is_empty()
    }

    /// Whether a reload is under way.
    pub fn is_reloading(&self) -> bool {
        self.inventory.reload_done_s().is_some()
    }

    /// Whether a pickup has ammo that a carried weapon has room for.
    pub fn is_topped_up_by(&self, pickup: &Pickup, arsenal: &Arsenal) -> bool {
        let held = self.inventory.get(pickup.weapon);
        pickup.ammo > 0 && held.is_some_and(|held| held.ammo < arsenal.get(held.weapon).max_ammo())
    }

    /// Whether [`Self::tick`] would do nothing.
    pub fn is_at_rest(&self, input: &Input) -> bool {
        let is_pulled = |button: Button| button.held || button.pressed();
        let is_asked = [input.fire, input.alt_fire, input.throw].into_iter().any(is_pulled)
            || input.reload.pressed()
            || input.melee.pressed();
        let is_busy = self.is_reloading()
            || self.cadence.is_bursting()
            || self.firing.is_some()
            || self.is_aiming_throw();
        !is_asked && !is_busy && self.feel.is_none() && self.claim_log.waiting.is_empty()
    }

    /// Puts a carried weapon in hand, or none, which ends any reload or burst. `line` is the
    /// muzzle, for the events. The weapon can fire from `drawn_s` on, if that is given.
    pub fn equip(
        &mut self,
        to: Option<WeaponId>,
        line: Line,
        drawn_s: Option<f64>,
        emit: Emit,
    ) -> Result<(), NotCarried> {
        let from = self.inventory.equipped();
        if from != to {
            self.inventory.equip(to, emit)?;
            self.cadence.end_burst();
            self.cadence.drawn_s = drawn_s;
            self.stop(line, emit);
            emit(WeaponEvent::Equipped { from, to, line });
        }
        Ok(())
    }

    /// Takes away a weapon that is not in hand. Claims that were fired before `now_s` still count,
    /// and cost the ammo of the `pickup` that it becomes.
    pub fn drop_weapon(
        &mut self,
        weapon: WeaponId,
        pickup: Option<PickupId>,
        now_s: f64,
        emit: Emit,
    ) -> Result<Carried, NotCarried> {
        let carried = self.inventory.remove(weapon, emit)?;
        if self.shots == ShotMode::Claimed {
            self.claim_log.record_drop(Dropped { carried, pickup, at_s: now_s });
        }
        Ok(carried)
    }

    /// Starts a new life at `now_s`, with full ammo and nothing under way.
    pub fn renew(&mut self, now_s: f64, arsenal: &Arsenal, emit: Emit) {
        self.inventory.refill(arsenal, emit);
        self.cadence = self.cadence.rested();
        self.claim_log.rest(now_s);
        self.throw_arc.clear();
        self.feel.iter_mut().for_each(|feel| feel.recoil = Recoil::default());
    }

    /// Lets a tick of a pause go by, in which no wait gets shorter.
    pub fn pause(&mut self, span: TimeSpan) {
        self.cadence.postpone(span.end_s - span.start_s);
        self.claim_log.pause(span);
    }

    /// Queues a claim, which the next [`Self::tick`] checks.
    pub fn submit(&mut self, claim: Claim) -> Result<(), TooManyClaims> {
        self.claim_log.submit(claim)
    }

    /// Records what the actor may do in a tick. Later claims are checked against this.
    pub fn record_for_claims(&mut self, span: TimeSpan, may_fire: bool, stance: Stance) {
        let drawn_s = self.cadence.drawn_s.unwrap_or(span.start_s).max(span.start_s);
        let usable = self.inventory.equipped().filter(|_| may_fire);
        if drawn_s > span.start_s {
            self.claim_log.record_usable_weapon(span.start_s, None);
        }
        if drawn_s < span.end_s {
            self.claim_log.record_usable_weapon(drawn_s, usable);
        }
        self.claim_log.record_stance(span.start_s, stance);
        if let Some(held) = self.inventory.in_hand().filter(|held| held.ammo == 0) {
            self.claim_log.record_empty(held.weapon, span);
        }
    }

    /// Requests the probes of [`Self::tick`] that are already known, so that they share earlier
    /// rounds. It assumes that the body will not move before then.
    pub fn ask_ahead(&self, shooter: &Shooter, everyone: &Crowd, probes: &mut dyn Probes) {
        let _asked =
            (self.sense(shooter, everyone, probes), self.aim_throw(shooter, everyone, probes));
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
        let arc = self.aim_throw(shooter, scene.everyone, probes);
        let answered = sensed.and(arc.as_ref().map(drop).map_err(|it| *it));
        let events = match self.shots {
            ShotMode::Simulated => self.pull_triggers(shooter, scene, answered, probes)?,
            ShotMode::Claimed => self.check_claims(shooter, scene, answered, probes)?,
            ShotMode::Off => answered.map(|()| Vec::new())?,
        };
        let (sensed, mut has_fired) = (sensed?, false);
        self.throw_arc = arc?;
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
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Sensed, Pending> {
        let kind = self.held(shooter).filter(|_| self.feel.is_some());
        kind.map_or(Ok(Sensed::default()), |kind| Sensed::around(shooter, kind, everyone, probes))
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
        let is_firing = |time_s| !shooter.paused && reached(self.cadence.next_due_s, time_s);
        let now_s = shooter.span.end_s;
        if self.shots == ShotMode::Claimed {
            return !is_firing(now_s - CLAIM_GRACE_S);
        }
        let is_held = self.firing.is_some_and(|mode| {
            self.inventory.equipped() == Some(mode.weapon)
                && shooter.input.trigger(mode.trigger).held
        });
        !(is_firing(now_s) && shooter.may_fire && (is_held || self.cadence.is_bursting()))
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
        if shooter.paused {
            return self.inventory.postpone(shooter.span.end_s - shooter.span.start_s);
        }
        if !shooter.may_reload {
            return self.inventory.cancel_reload(emit);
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
        let Self {
            inventory,
            feel,
            throw_arc,
            cadence,
            claim_log,
            firing,
            prompt: _,
            shots: _,
            notice_of_format_1: _,
        } = saved;
        (self.inventory, self.cadence, self.claim_log) = (inventory, cadence, claim_log);
        self.inventory.postpone(later_s);
        self.cadence.postpone(later_s);
        self.claim_log.postpone(later_s);
        (self.firing, self.throw_arc) = (firing, throw_arc);
        if let Some((own, saved)) = self.feel.as_mut().zip(feel) {
            *own = saved;
            own.recoil.postpone(later_s);
        }
    }

    /// Renumbers the weapons of an actor that rules version 1 has saved on its own.
    pub(crate) fn migrate_from_version_1(&mut self) {
        let firing = self.firing.iter_mut().map(|mode| &mut mode.weapon);
        let notice = self.notice_of_format_1.iter_mut().filter_map(|it| it.weapon.as_mut());
        let all = self.inventory.weapons_mut().chain(self.claim_log.weapons_mut());
        all.chain(firing).chain(notice).for_each(WeaponId::migrate_from_version_1);
    }

    /// Checks a value that was read from a snapshot.
    pub(crate) fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        self.inventory.validate(arsenal).map_err(|fault| fault.within("inventory"))?;
        self.claim_log.validate(arsenal).map_err(|fault| fault.within("ledger"))?;
        self.cadence.latest.map_or(Ok(()), |(mode, _)| arsenal.validate_mode("cadence", mode))?;
        self.firing.map_or(Ok(()), |mode| arsenal.validate_mode("firing", mode))
    }
}
