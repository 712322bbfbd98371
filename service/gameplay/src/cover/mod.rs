//! Player cover: taking it, moving along it, aiming from it and leaving it.
//!
//! [`Cover`] is one actor's state machine. A tick first settles the phase, which takes probes, and
//! then derives the outputs from it, which takes none.

mod aim;
mod approach;
mod blind_fire;
mod button;
mod corner;
mod hold;
mod kind;
mod marker;
mod output;
mod pose;
mod reason;
mod report;
mod report_check;
mod run;
mod settings;
mod sightline;
mod situation;
mod slide;
mod soft;
mod steering;
mod swat_turn;
mod target;
mod vault;

pub use blind_fire::BlindFire;
pub use kind::CoverKind;
pub use output::{
    CornerKind, CoverAnimation, CoverCamera, CoverEvent, CoverOutput, CoverPhase, CoverTarget,
    LineOfFire, Maneuver,
};
pub(crate) use reason::figures;
pub use reason::{CoverMove, Figures, LimitSetting, Reason};
pub use report::Report;
pub use settings::{CoverSettings, EngageRule, FacingStyle, FirstPersonSoft, FirstPersonSticky};
pub use sightline::AimPose;
pub use situation::{Allowed, Situation};

use serde::{Deserialize, Serialize};

use self::button::Press;
use self::hold::{Hold, HoldTask, Outcome};
use self::marker::Marker;
use self::run::{Run, RunProgress};
use self::slide::{Slide, SlideProgress};
use self::soft::Departure;
use self::vault::{Vault, VaultProgress};
use crate::probe::{Pending, Probes};
use crate::saved::InvalidState;
use crate::sense::Wall;
use crate::space::DVec3;
use crate::time::reached;

/// Who works out an actor's cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoverMode {
    /// These rules do, from the input.
    Simulated,
    /// The owning client does, and this is what it last said.
    Reported(Report),
    /// Nobody: the actor takes no cover, and only its movement is worked out.
    Off,
}

/// One actor's cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    phase: Phase,
    press: Option<Press>,
    // Snapshots of format 1 have a `marker` of another shape, which is skipped.
    #[serde(default, rename = "button_marker")]
    marker: Marker,
    /// The pose of blind fire, and the time since the trigger was let go.
    #[serde(default)]
    blind_fire: Option<(BlindFire, f64)>,
    /// The time since the body left the ground. It is infinite after a jump or a real fall.
    #[serde(default)]
    airborne_s: f64,
    reason: Option<Reason>,
    /// The move that this tick has refused. It is only reported, and changes no result.
    #[serde(skip)]
    refused_move: Option<CoverMove>,
    /// The reason is that of a sprint vault, and stays for the jump that took its place.
    #[serde(default)]
    keeps_reason: bool,
    /// Why the actor left its wall in this tick, if it did.
    left: Option<Reason>,
    /// The time since the cooldown of soft cover began.
    cooling_s: f64,
    #[serde(default)]
    departure: Option<Departure>,
    since_run_s: f64,
    forced_crouch_s: f64,
    was_crouched: bool,
    /// How much longer reported soft cover holds without the crouch that it needs.
    standing_grace_s: f64,
    /// How much longer a reported swat turn may last.
    #[serde(default)]
    crossing_s: f64,
    /// Whether the body followed the camera in the last tick, and was not turned by cover.
    camera_leads: bool,
    output: CoverOutput,
}

// An actor is at a wall much of the time, and a box would be an allocation in every such tick.
#[allow(clippy::large_enum_variant)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Normal,
    Running(Run),
    Sliding(Slide),
    Holding(Hold),
    Vaulting(Vault),
    /// What the owning client says, with the wall that was found for it.
    Reported(Report, Option<Wall>),
}

/// The part of a [`Cover`] that is compared before and after a tick to find its events.
#[derive(Clone, Copy)]
struct EventState {
    has_wall: bool,
    aim_pose: Option<AimPose>,
}

impl Phase {
    /// The kind of cover that the actor holds or slides to. It is soft outside cover.
    fn kind(&self) -> CoverKind {
        match self {
            Self::Normal | Self::Running(_) | Self::Vaulting(_) => CoverKind::Soft,
            Self::Sliding(_) => CoverKind::Sticky,
            Self::Holding(hold) => hold.kind,
            Self::Reported(report, _) => report.kind,
        }
    }

    /// The wall that the actor is at.
    fn wall(&self) -> Option<&Wall> {
        match self {
            Self::Holding(Hold { wall, .. }) | Self::Reported(_, Some(wall)) => Some(wall),
            _ => None,
        }
    }
}

impl Cover {
    /// An actor out of cover, with this facing.
    pub fn new(facing: DVec3) -> Self {
        Self {
            phase: Phase::Normal,
            press: None,
            marker: Marker::default(),
            blind_fire: None,
            airborne_s: 0.0,
            reason: None,
            refused_move: None,
            keeps_reason: false,
            left: None,
            cooling_s: f64::INFINITY,
            departure: None,
            since_run_s: f64::INFINITY,
            forced_crouch_s: 0.0,
            was_crouched: false,
            standing_grace_s: 0.0,
            crossing_s: 0.0,
            camera_leads: true,
            output: CoverOutput::at_rest(facing),
        }
    }

    /// The outputs of the latest tick.
    pub fn output(&self) -> &CoverOutput {
        &self.output
    }

    /// The move that the latest tick refused, if any.
    pub fn refused_move(&self) -> Option<CoverMove> {
        self.refused_move
    }

    /// The corners that a cover run has yet to pass.
    pub fn run_path(&self) -> impl Iterator<Item = DVec3> {
        let run = if let Phase::Running(run) = &self.phase { Some(run) } else { None };
        run.into_iter().flat_map(Run::path)
    }

    /// Makes a cover run find its path again in the next tick.
    pub(crate) fn doubt_run_path(&mut self) {
        if let Phase::Running(run) = &mut self.phase {
            run.is_path_stale = true;
        }
    }

    /// How far along an aim the first of its targets is, whatever walls are between.
    pub(crate) fn first_target_m(&self, now: &Situation) -> Option<f64> {
        let spot = if let Phase::Holding(hold) = &self.phase { hold.aim_spot() } else { None };
        now.targets.first_on_m(&sightline::target_ray(spot.unwrap_or(now.body.position), now))
    }

    /// Whether the actor is crossing a wall.
    pub fn is_vaulting(&self) -> bool {
        matches!(self.phase, Phase::Vaulting(_))
    }

    /// Plays one tick. If a probe is pending, nothing changes and nothing is emitted.
    pub fn tick(
        &mut self,
        mode: CoverMode,
        now: &Situation,
        probes: &mut dyn Probes,
        emit: &mut dyn FnMut(CoverEvent),
    ) -> Result<(), Pending> {
        let before = self.event_state();
        let action_event = if probes.may_wait() {
            let undo = self.clone();
            self.play(mode, now, probes).inspect_err(|Pending| *self = undo)?
        } else {
            self.play(mode, now, probes)?
        };
        self.was_crouched = now.body.crouched;
        self.pose(now);
        self.changes_since(before).chain(action_event).for_each(emit);
        Ok(())
    }

    /// Settles the phase, and returns the event of a move that has begun or ended in it.
    fn play(
        &mut self,
        mode: CoverMode,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<CoverEvent>, Pending> {
        (self.left, self.refused_move) = (None, None);
        self.cooling_s += now.dt;
        self.since_run_s += now.dt;
        self.departure = self.departure.and_then(|it| it.continued(now));
        let has_footing = mode != CoverMode::Off && self.has_footing(now, probes)?;
        let now = &Situation { has_footing, ..*now };
        match mode {
            CoverMode::Simulated => self.simulate(now, probes),
            CoverMode::Reported(report) => self.apply_report(report, now, probes).map(|()| None),
            CoverMode::Off => Ok(None),
        }
    }

    /// Whether the body is on the ground, or has only skipped on a stair or a bump.
    fn has_footing(&mut self, now: &Situation, probes: &mut dyn Probes) -> Result<bool, Pending> {
        if now.body.grounded {
            self.airborne_s = 0.0;
            return Ok(true);
        }
        self.airborne_s += now.dt;
        let drive = &self.output.drive;
        let has_left =
            drive.jump || drive.guided || reached(self.airborne_s, now.settings.airborne_grace_s);
        let has_footing = !has_left && now.floor_under(DVec3::ZERO, probes)?.is_some();
        if !has_footing {
            self.airborne_s = f64::INFINITY;
        }
        Ok(has_footing)
    }

    /// Ends cover between two of its ticks, as when the actor has just been killed.
    pub fn end(&mut self, reason: Reason, emit: &mut dyn FnMut(CoverEvent)) {
        if self.phase == Phase::Normal {
            return;
        }
        let (before, facing) = (self.event_state(), self.output.drive.facing);
        self.left = None;
        self.leave(reason);
        self.output = CoverOutput { reason: self.reason, ..CoverOutput::at_rest(facing) };
        self.changes_since(before).for_each(emit);
    }

    /// Forgets the last refusal, which belongs to an earlier life.
    pub(crate) fn forget_reason(&mut self) {
        (self.reason, self.output.reason) = (None, None);
    }

    fn event_state(&self) -> EventState {
        EventState { has_wall: self.phase.wall().is_some(), aim_pose: self.output.aim_pose }
    }

    fn changes_since(&self, before: EventState) -> impl Iterator<Item = CoverEvent> {
        let (from, to) = (before.aim_pose, self.output.aim_pose);
        let is_new = !before.has_wall || self.left.is_some();
        let entered = self
            .phase
            .wall()
            .filter(|_| is_new)
            .map(|wall| CoverEvent::Entered { kind: self.output.kind, low: wall.height.low });
        let pose_changed = (from != to).then_some(CoverEvent::AimPoseChanged { from, to });
        [self.left.map(CoverEvent::Left), entered, pose_changed].into_iter().flatten()
    }

    fn simulate(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<CoverEvent>, Pending> {
        // The marker's result is read last, so that its probes share their rounds with the others.
        let own = self.phase.wall().map(|wall| wall.face);
        let marker = self.marker.updated(now, own.as_ref(), probes);
        if let Some(reason) = self.interruption(now) {
            self.leave(reason);
        }
        let before = std::mem::discriminant(&self.phase);
        let started = self.handle_button(now, probes)?;
        // What the button starts is planned for this tick already. Playing it too could take more
        // rounds than a tick has.
        let sets_off = std::mem::discriminant(&self.phase) != before && self.phase != Phase::Normal;
        let action_event =
            if sets_off || started.is_some() { started } else { self.advance(now, probes)? };
        self.update_blind_fire(now);
        self.marker = marker?;
        Ok(action_event)
    }

    fn update_blind_fire(&mut self, now: &Situation) {
        let Phase::Holding(Hold { wall, task: HoldTask::Along { .. }, .. }) = &self.phase else {
            self.blind_fire = None;
            return;
        };
        let idle_s = match BlindFire::is_wanted(wall, now) {
            true => Some(0.0),
            false => self.blind_fire.map(|(_, idle_s)| idle_s + now.dt).filter(|idle_s| {
                !reached(*idle_s, now.settings.blind_fire_pose_s)
                    && BlindFire::is_permitted(wall, now)
            }),
        };
        self.blind_fire = idle_s.and_then(|idle_s| Some((BlindFire::choose(wall, now)?, idle_s)));
        if idle_s == Some(0.0) && self.blind_fire.is_none() {
            let heights = figures(wall.height.top_m, now.standing_eyes_m());
            let reason = Reason::TooHigh(heights.set_by(LimitSetting::EyeDrop));
            self.refuse(CoverMove::BlindFire, reason);
        }
    }

    /// The outside reason, such as a teleport or a new state, that ends the present phase.
    fn interruption(&self, now: &Situation) -> Option<Reason> {
        match &self.phase {
            Phase::Normal => None,
            _ if now.teleported => Some(Reason::Teleported),
            Phase::Vaulting(_) => (!now.allowed.stay).then_some(now.allowed.refusal),
            Phase::Running(_) | Phase::Sliding(_) if !now.allowed.enter => {
                Some(now.allowed.refusal)
            }
            // A run may leave the ground briefly on its way down steps.
            Phase::Running(_) => {
                now.restriction(CoverKind::Sticky).filter(|reason| *reason != Reason::Airborne)
            }
            phase => now.restriction(phase.kind()),
        }
    }

    fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<CoverEvent>, Pending> {
        match &mut self.phase {
            Phase::Normal if self.left.is_some() => {}
            Phase::Normal
                if self.output.sprint && now.settings.sprint_vault && now.wants_to_vault() =>
            {
                return self.try_sprint_vault(now, probes);
            }
            Phase::Normal | Phase::Reported(..) => self.try_soft_cover(now, probes)?,
            Phase::Running(run) => match run.advance(now, probes)? {
                Ok(RunProgress::Arrived) => {
                    self.phase = Phase::Sliding(Slide::after_run(run.target))
                }
                Ok(RunProgress::Running) => {}
                Err(reason) => self.leave(reason),
            },
            Phase::Sliding(slide) => match slide.advance(now, probes)? {
                Ok(SlideProgress::Arrived(wall)) => self.enter(wall, CoverKind::Sticky, now),
                Ok(SlideProgress::Sliding) => {}
                Err(reason) => self.leave(reason),
            },
            Phase::Holding(hold) => {
                let outcome = hold.advance(now, probes)?;
                // Finding that a wall is gone has taken a search, and a tick has rounds for only one.
                let lost = match outcome {
                    Outcome::Lost(reason) if reason != Reason::NoWall => Some(reason),
                    _ => None,
                };
                let action_event = self.apply_outcome(outcome);
                // The actor may be moving into another wall. Try that now, so that it is not out of
                // cover for a tick in between.
                if let Some(reason) = lost {
                    match soft::attempt(now, false, self.cooling_s, probes)? {
                        Some(Ok(wall)) => self.enter(wall, CoverKind::Soft, now),
                        _ => self.departure = Departure::of(reason, now),
                    }
                }
                return Ok(action_event);
            }
            Phase::Vaulting(vault) => {
                if vault.advance(now) == VaultProgress::Ended {
                    self.phase = Phase::Normal;
                }
            }
        }
        Ok(None)
    }

    /// If the vault is refused, the jump is an ordinary one.
    fn try_sprint_vault(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<CoverEvent>, Pending> {
        let planned = match () {
            () if !now.settings.enabled => Err(Reason::Disabled),
            () if !now.has_footing => Err(Reason::Airborne),
            () => Vault::from_sprint(now, probes)?,
        };
        (self.reason, self.keeps_reason) = (planned.err(), planned.is_err());
        // A jump in the open is no attempt to vault.
        self.refused_move =
            self.reason.filter(|reason| *reason != Reason::NoWall).map(|_| CoverMove::Vault);
        Ok(planned.ok().map(|vault| self.start_vault(vault)))
    }

    fn start_vault(&mut self, vault: Vault) -> CoverEvent {
        self.phase = Phase::Vaulting(vault);
        CoverEvent::VaultReady {
            top: vault.top,
            landing: vault.landing(),
            from_sprint: vault.from_sprint,
        }
    }

    fn try_soft_cover(&mut self, now: &Situation, probes: &mut dyn Probes) -> Result<(), Pending> {
        let just_crouched = now.body.crouched && !self.was_crouched && now.input.crouch;
        self.keeps_reason &= !now.body.grounded;
        if self.departure.is_some() && !just_crouched {
            return Ok(());
        }
        match soft::attempt(now, just_crouched, self.cooling_s, probes)? {
            Some(Ok(wall)) => self.enter(wall, CoverKind::Soft, now),
            // While the button is down, its own refusal is the more useful one, so keep that.
            Some(Err(reason)) if self.press.is_none() && !self.keeps_reason => {
                self.refuse(CoverMove::SoftCover, reason)
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_outcome(&mut self, outcome: Outcome) -> Option<CoverEvent> {
        match outcome {
            Outcome::Held => {}
            Outcome::Refused(wanted, reason) => self.refuse(wanted, reason),
            Outcome::Lost(reason) => self.leave(reason),
            Outcome::Turned { side, corner } => {
                self.reason = None;
                return Some(CoverEvent::CornerTurned { side, corner });
            }
            Outcome::Vaults(vault) => {
                self.leave(Reason::Vaulted);
                return Some(self.start_vault(vault));
            }
        }
        None
    }

    fn refuse(&mut self, wanted: CoverMove, reason: Reason) {
        (self.refused_move, self.reason) = (Some(wanted), Some(reason));
    }

    fn enter(&mut self, wall: Wall, kind: CoverKind, now: &Situation) {
        (self.phase, self.reason) = (Phase::Holding(Hold::new(wall, kind, now)), None);
    }

    fn leave(&mut self, reason: Reason) {
        // The cooldown also follows a loss of footing, so that cover does not flicker on uneven
        // ground.
        if self.phase.kind().is_sticky() || reason == Reason::Airborne {
            self.cooling_s = 0.0;
        }
        if self.phase.wall().is_some() {
            self.left = Some(reason);
        }
        (self.phase, self.reason) = (Phase::Normal, Some(reason));
    }

    /// Checks a value that was read from a snapshot.
    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        match &self.phase {
            Phase::Running(run) => run.validate().map_err(|fault| fault.within("phase")),
            Phase::Sliding(Slide { wall: Some(wall), .. })
            | Phase::Holding(Hold { wall, .. })
            | Phase::Reported(_, Some(wall)) => {
                wall.validate().map_err(|fault| fault.within("phase"))
            }
            _ => Ok(()),
        }
    }
}
