//! How a weapon moves in the hands and what the reticle shows. None of it changes a shot: the
//! engine adds recoil to the camera, and shots go where the camera aims.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::definition::Weapon;
use super::round::Round;
use super::settings::ModeSettings;
use super::shot::Shooter;
use crate::input::Trigger;
use crate::presence::Crowd;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::random::RandomStream;
use crate::space::{DVec3, easing, yaw_between_deg};
use crate::time::TimeSpan;

/// How fast the weapon comes up to aim, and gives way to a wall.
const BLEND_PER_S: f64 = 12.0;

/// The turn of the camera at which sway trails it furthest.
const FULL_TURN_DEG_S: f64 = 180.0;

/// The weapon's displacement is limited to this many times that of one round.
const MOST_KICKS: f64 = 4.0;

/// A pair of angles, or of rates of turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PitchYaw {
    /// Upward.
    pub pitch_deg: f64,
    /// To the right.
    pub yaw_deg: f64,
}

impl PitchYaw {
    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self { pitch_deg: change(self.pitch_deg), yaw_deg: change(self.yaw_deg) }
    }

    fn approach(&mut self, goal: Self, share: f64) {
        self.pitch_deg += (goal.pitch_deg - self.pitch_deg) * share;
        self.yaw_deg += (goal.yaw_deg - self.yaw_deg) * share;
    }
}

/// The recoil that has built up and has not yet recovered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recoil {
    /// The kick of the camera.
    pub turn: PitchYaw,
    /// The shift of the first-person weapon along the view.
    pub kickback_m: f64,
    /// The shift of the first-person weapon to the right.
    pub lateral_m: f64,
    recovery_per_s: f64,
    time_s: f64,
}

impl Recoil {
    pub(super) fn postpone(&mut self, by_s: f64) {
        self.time_s += by_s;
    }

    /// The size of the camera's turn.
    pub fn magnitude_deg(&self) -> f64 {
        libm::hypot(self.turn.pitch_deg, self.turn.yaw_deg)
    }

    fn recover_until(&mut self, time_s: f64) {
        let left = 1.0 - easing(self.recovery_per_s, (time_s - self.time_s).max(0.0));
        self.turn = self.turn.map(|angle_deg| angle_deg * left);
        (self.kickback_m, self.lateral_m) = (self.kickback_m * left, self.lateral_m * left);
        self.time_s = self.time_s.max(time_s);
    }

    pub(super) fn kick(&mut self, round: &Round, shooter: &Shooter) {
        self.recover_until(round.time_s);
        let mode = shooter.arsenal.mode(round.mode);
        let sideways =
            |index| 2.0 * shooter.rng.sample(RandomStream::Recoil, round.shot_id, index) - 1.0;
        let add = |sum: &mut f64, kick: f64, most: f64| *sum = (*sum + kick).clamp(-most, most);
        let (back_m, side_m) = (mode.recoil_kickback_m, mode.recoil_lateral_m);
        add(&mut self.turn.pitch_deg, mode.recoil_pitch_deg, mode.recoil_max_deg);
        add(&mut self.turn.yaw_deg, mode.recoil_yaw_deg * sideways(0), mode.recoil_max_deg);
        add(&mut self.kickback_m, back_m, back_m * MOST_KICKS);
        add(&mut self.lateral_m, side_m * sideways(1), side_m * MOST_KICKS);
        self.recovery_per_s = mode.recoil_recovery_per_s;
    }
}

/// The engine's temporary override of the left hand's IK, as during an equip montage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandOverride {
    /// How firmly the hand follows its target, from 0 to 1.
    pub weight: f64,
    /// The target, in place of the weapon's socket.
    pub position: Option<DVec3>,
}

/// What the reticle shows for one mode of fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reticle {
    /// How far off the aim the next pellet can go.
    pub spread_deg: f64,
    /// An enemy is under it, in range and in sight.
    pub hostile: bool,
}

/// The cosmetic side of an actor's weapons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feel {
    /// The recoil that has not yet recovered.
    pub recoil: Recoil,
    /// The reticle of the weapon's first enabled mode.
    pub reticle: Reticle,
    /// The reticle of its secondary mode.
    pub secondary_reticle: Reticle,
    /// How far the weapon has come up to aim, from 0 to 1.
    pub aim: f64,
    /// How far it has drifted to the right.
    pub sway_right_m: f64,
    /// How far it has drifted up.
    pub sway_up_m: f64,
    /// How it is turned from the camera.
    pub lag: PitchYaw,
    /// A wall is in its way.
    pub obstructed: bool,
    /// How far the weapon is pulled back from that wall, from 0 to 1.
    pub obstruction: f64,
    /// The engine's override of the left hand, if it has set one.
    pub left_hand: Option<HandOverride>,
    look: Option<DVec3>,
    /// The camera's turn a second, smoothed.
    look_rate: PitchYaw,
    /// The speed as a share of sway's full speed, smoothed.
    stride: f64,
    /// The share of a swing that is done.
    phase: f64,
}

/// The results of the probes for the cosmetic outputs.
#[derive(Clone, Copy, Default)]
pub(super) struct Sensed {
    /// How far away the enemy under the reticle is, if one is in sight.
    enemy_m: Option<f64>,
    /// The share of the weapon's length that is past a wall.
    blocked_share: Option<f64>,
}

impl Sensed {
    /// Takes two casts at most, and neither depends on the other.
    pub(super) fn around(
        shooter: &Shooter,
        kind: &Weapon,
        everyone: &Crowd,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let length_m = kind.settings.blocking_distance_m;
        let barrel = Cast::ray(Purpose::Cover, shooter.eyes, shooter.camera.forward, length_m);
        let wall = if length_m > 0.0 { probes.cast(barrel) } else { Ok(None) };
        let sightline = Self::line_to_enemy(shooter, kind, everyone);
        let blocker = sightline.map(|line| probes.cast(line)).transpose()?;
        let blocked_share = wall?.map(|wall| (1.0 - wall.distance_m / length_m).max(0.0));
        let enemy_m = sightline.filter(|_| blocker == Some(None)).map(|line| line.length_m);
        Ok(Self { enemy_m, blocked_share })
    }

    /// The crosshair's ray up to the first actor on it, if that is an enemy.
    fn line_to_enemy(shooter: &Shooter, kind: &Weapon, everyone: &Crowd) -> Option<Cast> {
        let modes = Trigger::BOTH.into_iter().filter_map(|trigger| kind.mode(trigger));
        let (me, mode) = (shooter.presence, modes.max_by(|a, b| a.range_m.total_cmp(&b.range_m))?);
        let ray = Cast { length_m: mode.range_m, ..shooter.crosshair(Purpose::Sight, mode) };
        let (hit, first) = everyone.first_on(&ray, |other| other.id != me.id)?;
        me.is_enemy_of(first).then_some(Cast { length_m: hit.distance_m, ..ray })
    }
}

impl Feel {
    /// How firmly the left hand follows its target, in the first person and in the third.
    pub fn left_hand_weights(&self, kind: Option<&Weapon>) -> [f64; 2] {
        let own = |kind: &Weapon| {
            [&kind.first_person, &kind.third_person].map(|view| view.left_hand_weight)
        };
        self.left_hand.map(|hand| [hand.weight; 2]).or(kind.map(own)).unwrap_or_default()
    }

    /// Updates the outputs for one tick. `heat` is that of the `held` weapon.
    pub(super) fn update(
        &mut self,
        shooter: &Shooter,
        held: Option<&Weapon>,
        heat: f64,
        sensed: Sensed,
    ) {
        let TimeSpan { start_s, end_s: now_s } = shooter.span;
        let (dt, look) = (now_s - start_s, shooter.camera.forward);
        let blend = easing(BLEND_PER_S, dt);
        self.recoil.recover_until(now_s);
        self.aim += (f64::from(shooter.aiming) - self.aim) * blend;
        self.obstruction += (sensed.blocked_share.unwrap_or(0.0) - self.obstruction) * blend;
        self.obstructed = sensed.blocked_share.is_some();

        let last = self.look.replace(look).unwrap_or(look);
        let pitch_deg = |way: DVec3| libm::asin(way.z.clamp(-1.0, 1.0)).to_degrees();
        let turn = PitchYaw {
            pitch_deg: pitch_deg(look) - pitch_deg(last),
            yaw_deg: yaw_between_deg(last, look),
        };
        let Some(kind) = held else {
            (self.reticle, self.secondary_reticle) = Default::default();
            (self.sway_right_m, self.sway_up_m) = (0.0, 0.0);
            (self.lag, self.look_rate) = Default::default();
            return;
        };
        let speed_m_s = shooter.speed_m_s();
        let reticle = |mode: &ModeSettings| Reticle {
            spread_deg: kind.spread.cone_deg(mode, speed_m_s, heat, shooter.aiming)
                + shooter.blind_spread_deg(),
            hostile: sensed.enemy_m.is_some_and(|enemy_m| enemy_m <= mode.range_m),
        };
        self.reticle = kind.main_mode().map(reticle).unwrap_or_default();
        self.secondary_reticle = kind.mode(Trigger::Secondary).map(reticle).unwrap_or_default();
        let rate = turn.map(|angle_deg| angle_deg / dt.max(f64::EPSILON));
        self.look_rate.approach(rate, easing(kind.lag.follow_per_s, dt));
        self.stride += ((speed_m_s / kind.sway.full_speed_m_s).min(1.0) - self.stride) * blend;
        self.pose(kind, dt);
    }

    fn pose(&mut self, Weapon { sway, lag, .. }: &Weapon, dt: f64) {
        let mix = |from: f64, to: f64, share: f64| from + (to - from) * share;
        let steadied = mix(1.0, lag.aim_multiplier, self.aim);
        self.lag = self
            .look_rate
            .map(|rate| (-rate * lag.delay_s).clamp(-lag.max_deg, lag.max_deg) * steadied);

        // A figure of eight: the weapon dips twice in each swing from side to side.
        self.phase = (self.phase + mix(sway.idle_hz, sway.moving_hz, self.stride) * dt).fract();
        let reach_m = mix(sway.idle_m, sway.moving_m, self.stride);
        let trail_m = |rate: f64| -sway.look_m * (rate / FULL_TURN_DEG_S).clamp(-1.0, 1.0);
        let steadied = mix(1.0, sway.aim_multiplier, self.aim);
        let (swing, dip) = (libm::sin(TAU * self.phase), libm::sin(2.0 * TAU * self.phase) / 2.0);
        self.sway_right_m = (reach_m * swing + trail_m(self.look_rate.yaw_deg)) * steadied;
        self.sway_up_m = (reach_m * dip + trail_m(self.look_rate.pitch_deg)) * steadied;
    }
}
