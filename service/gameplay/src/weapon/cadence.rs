//! When rounds leave: the fire rate, bursts, and the heat that they build.

use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::definition::Weapon;
use super::event::Rejection;
use super::id::ModeId;
use super::settings::{FireMode, ModeSettings, SpreadSettings, WeaponSlot};
use crate::input::{Button, Trigger};
use crate::saved;
use crate::time::{TimeSpan, reached};

/// The longest that a round holds up another mode or weapon.
pub(super) const MOST_SHARED_WAIT_S: f64 = 1.0;

/// The most modes whose own waits are remembered: two for each weapon.
const MOST_OWN_WAITS: usize = 2048;

/// The timing of an actor's fire. It is kept for the actor and not for each weapon, so that
/// swapping or dropping weapons cannot beat the fire rate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cadence {
    /// When the next round of the latest mode may leave.
    pub(super) next_due_s: f64,
    /// That mode, and the slot from which it was used.
    #[serde(default)]
    pub(super) latest: Option<(ModeId, WeaponSlot)>,
    /// When earlier modes may fire again, for those that were still waiting.
    #[serde(default, deserialize_with = "saved::list::<MOST_OWN_WAITS, _, _, _>")]
    own_waits: Vec<(ModeId, f64)>,
    /// When the weapon in hand is ready, if it took time to equip.
    #[serde(default)]
    pub(super) drawn_s: Option<f64>,
    pub(super) last_shot_id: u64,
    burst: Option<Burst>,
    /// The heat just after the last round, from 0 to 1. Heat widens the spread.
    heat: f64,
    heated_s: f64,
}

/// A burst that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Burst {
    trigger: Trigger,
    rounds_left: u32,
    pause_s: f64,
}

impl Default for Cadence {
    fn default() -> Self {
        let next_due_s = f64::NEG_INFINITY;
        Self {
            next_due_s,
            latest: None,
            own_waits: Vec::new(),
            drawn_s: None,
            last_shot_id: 0,
            burst: None,
            heat: 0.0,
            heated_s: 0.0,
        }
    }
}

impl Cadence {
    pub(super) fn postpone(&mut self, by_s: f64) {
        self.next_due_s += by_s;
        self.heated_s += by_s;
        let waits = self.own_waits.iter_mut().map(|(_, due_s)| due_s);
        waits.chain(&mut self.drawn_s).for_each(|due_s| *due_s += by_s);
    }

    /// The same count of rounds, with no wait and no heat.
    pub(super) fn rested(&self) -> Self {
        Self { last_shot_id: self.last_shot_id, ..Self::default() }
    }

    /// Until when the latest round holds up other modes.
    pub(super) fn shared_wait_ends_s(&self) -> f64 {
        self.next_due_s.min(self.last_round_s() + MOST_SHARED_WAIT_S)
    }

    /// When a mode may fire next. A throw or a blow does not wait for the weapon in hand, whose fire
    /// may never leave a gap.
    fn due_s(&self, id: ModeId, slot: WeaponSlot) -> f64 {
        let last_s = match self.latest {
            Some((latest, _)) if latest == id => self.next_due_s,
            Some((_, WeaponSlot::Hands)) | None if slot != WeaponSlot::Hands => f64::NEG_INFINITY,
            _ => self.shared_wait_ends_s(),
        };
        let own = self.own_waits.iter().filter(|(mode, _)| *mode == id).map(|(_, due_s)| *due_s);
        own.chain(self.drawn_s.filter(|_| slot == WeaponSlot::Hands)).fold(last_s, f64::max)
    }

    /// Notes a round that left at `time_s`. The caller then sets `next_due_s`.
    pub(super) fn note_round(
        &mut self,
        id: ModeId,
        slot: WeaponSlot,
        time_s: f64,
        spread: &SpreadSettings,
    ) {
        if let Some((earlier, _)) = self.latest.replace((id, slot)).filter(|it| it.0 != id) {
            self.own_waits.push((earlier, self.next_due_s));
            self.own_waits.retain(|(mode, due_s)| *mode != id && *due_s > time_s);
        }
        self.heat = (self.heat(time_s, spread) + spread.heat_per_round).min(1.0);
        self.heated_s = self.heated_s.max(time_s);
    }

    pub(super) fn is_bursting(&self) -> bool {
        self.burst.is_some()
    }

    /// Ends a burst. One that is cut short still has its pause.
    pub(super) fn end_burst(&mut self) {
        self.next_due_s += self.burst.take().map_or(0.0, |burst| burst.pause_s);
    }

    pub(super) fn heat(&self, time_s: f64, spread: &SpreadSettings) -> f64 {
        (self.heat - spread.cooling_per_s * (time_s - self.heated_s).max(0.0)).max(0.0)
    }

    /// When the latest round left.
    pub(super) fn last_round_s(&self) -> f64 {
        self.heated_s
    }

    /// The rounds that one trigger fires within `span`, which excludes its end.
    /// Returns `None` if the trigger asks for none.
    pub(super) fn volley<'a>(
        &self,
        (slot, trigger): (WeaponSlot, Trigger),
        button: Button,
        held: Carried,
        kind: &'a Weapon,
        span: TimeSpan,
    ) -> Option<Volley<'a>> {
        let mode = kind.mode(trigger)?;
        let wanted = match (self.burst, mode.fire_mode) {
            _ if slot != WeaponSlot::Hands => 1,
            (Some(burst), _) if burst.trigger == trigger => burst.rounds_left,
            (Some(_), _) => 0,
            (None, FireMode::FullAuto) if button.held => u32::MAX,
            (None, FireMode::Burst) if button.pressed() => mode.burst_rounds,
            (None, _) => button.presses,
        };
        let (id, ready) = (ModeId { weapon: held.weapon, trigger }, held.ready());
        (wanted > 0).then(|| {
            let mut cadence = self.clone();
            if slot != WeaponSlot::Hands {
                cadence.end_burst();
            }
            Volley { id, slot, mode, kind, cadence, wanted, ready, span }
        })
    }

    /// The reason why a mode fired no round at `time_s`. Call it only when it fired none.
    pub(super) fn refusal(
        &self,
        (id, slot): (ModeId, WeaponSlot),
        time_s: f64,
        ready: u32,
        mode: &ModeSettings,
    ) -> Rejection {
        if ready < mode.ammo_cost {
            return Rejection::NoAmmo { ready, cost: mode.ammo_cost };
        }
        let last_s = self.last_round_s();
        Rejection::FireRate {
            gap_s: (time_s - last_s).max(0.0),
            least_s: self.due_s(id, slot) - last_s,
        }
    }
}

/// A round that is due.
pub(super) struct Due {
    pub(super) shot_id: u64,
    pub(super) time_s: f64,
    pub(super) heat: f64,
}

/// An iterator over the rounds of one tick. It changes only its own copy of the cadence, so it can
/// be dropped if a probe is pending.
pub(super) struct Volley<'a> {
    pub(super) id: ModeId,
    pub(super) slot: WeaponSlot,
    pub(super) mode: &'a ModeSettings,
    pub(super) kind: &'a Weapon,
    pub(super) cadence: Cadence,
    wanted: u32,
    ready: u32,
    span: TimeSpan,
}

impl Volley<'_> {
    /// When its next round leaves, or why none does in this tick.
    pub(super) fn next_s(&self) -> Result<f64, Rejection> {
        let TimeSpan { start_s, end_s } = self.span;
        let time_s = self.cadence.due_s(self.id, self.slot).max(start_s);
        if self.ready < self.mode.ammo_cost || reached(time_s, end_s) {
            return Err(self.cadence.refusal((self.id, self.slot), start_s, self.ready, self.mode));
        }
        Ok(time_s)
    }
}

impl Iterator for Volley<'_> {
    type Item = Due;

    fn next(&mut self) -> Option<Due> {
        let time_s = self.next_s().ok().filter(|_| self.wanted > 0)?;
        let (cadence, mode, spread) = (&mut self.cadence, self.mode, &self.kind.spread);
        let heat = cadence.heat(time_s, spread);
        (self.wanted, self.ready) = (self.wanted - 1, self.ready - mode.ammo_cost);
        cadence.note_round(self.id, self.slot, time_s, spread);
        cadence.next_due_s = time_s + mode.interval_s();
        cadence.last_shot_id = cadence.last_shot_id.wrapping_add(1);
        if mode.fire_mode == FireMode::Burst || cadence.is_bursting() {
            let (trigger, pause_s) = (self.id.trigger, mode.burst_pause_s);
            cadence.burst = Some(Burst { trigger, rounds_left: self.wanted, pause_s });
            if self.wanted == 0 {
                cadence.end_burst();
            }
        }
        Some(Due { shot_id: cadence.last_shot_id, time_s, heat })
    }
}
