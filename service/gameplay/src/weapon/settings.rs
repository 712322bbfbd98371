//! The settings of weapons. The text settings are names of assets, which only the engine
//! understands.

use crate::hitbox::Zone;
use crate::setting::{choices, settings};

choices! {
    /// How a round travels.
    pub enum FireType {
        /// It arrives at once.
        Hitscan = "hitscan",
        /// It flies.
        Projectile = "projectile",
        /// It is a blow, which hits the nearest within `range_cm` and `arc_deg`.
        Melee = "melee",
    }
}

choices! {
    /// Which buttons use a weapon.
    #[derive(Default)]
    pub enum WeaponSlot {
        /// The triggers, once it is equipped.
        #[default]
        Hands = "hands",
        /// The button `throw`.
        Throw = "throw",
        /// The button `melee`.
        Melee = "melee",
    }
}

choices! {
    /// What a held trigger does.
    pub enum FireMode {
        /// It keeps firing.
        FullAuto = "full_auto",
        /// It fires once.
        SingleShot = "single_shot",
        /// It fires a few rounds, even if it is let go.
        Burst = "burst",
    }
}

settings! {
    /// How an actor's shots count, and how it picks things up.
    pub struct CombatSettings {
        /// Its shots hit its own team. When off, they pass through team-mates.
        friendly_fire: bool = "friendly_fire", false;
        /// Its own blasts hurt it.
        self_damage: bool = "self_damage", false;
        /// How near to the capsule's axis a pickup has to be.
        pickup_reach_m: f64 = "pickup_reach_cm", 100.0, 0.0..=10_000.0;
        /// How long a notification is shown.
        notification_s: f64 = "notification_s", 3.0, 0.0..=3600.0;
        /// Its claims are judged on what it saw. When off, they are judged on the present.
        rewind: bool = "rewind", true;
        /// How old a claim may be when it arrives.
        max_claim_age_s: f64 = "max_claim_age_s", 0.25, 0.0..=1.0;
        /// How far a claim's times may be ahead of the session's clock, or of the end of a reload.
        clock_slack_s: f64 = "clock_slack_s", 0.005, 0.0..=0.1;
        /// How early a claimed round may be for its fire rate, up to half the time between two
        /// rounds. The next round has to make up for it.
        rate_slack_s: f64 = "rate_slack_s", 0.035, 0.0..=0.1;
        /// How far from the shooter's capsule a claim may start, along its line of fire.
        origin_tolerance_m: f64 = "origin_tolerance_cm", 100.0, 0.0..=10_000.0;
        /// How far from it a claim may start in any other direction, and how far from the muzzle of
        /// blind fire.
        origin_side_tolerance_m: f64 = "origin_side_tolerance_cm", 30.0, 0.0..=10_000.0;
        /// A claimed pellet that passes its target this closely still hits; 0 for a strict line.
        sweep_radius_m: f64 = "sweep_radius_cm" | "HitValidationSweepRadius", 15.0, 0.0..=200.0;
        /// Its client sends its claims when it has this many.
        max_unvalidated_shots: u32 = "max_unvalidated_shots" | "MaxUnvalidatedShots",
            1, 1.0..=64.0;
        /// Its client keeps a claim for no longer than this. The wait adds to the claim's age.
        validation_interval_s: f64 = "validation_interval_s" | "ShotValidationInterval",
            0.15, 0.0..=1.0;
    }
}

settings! {
    /// What a weapon is, apart from its modes.
    pub struct WeaponSettings {
        /// Which buttons use it. `throw` and `melee` fire its primary mode, with no swap.
        slot: WeaponSlot = "slot", WeaponSlot::Hands;
        /// How long after it is equipped its first round can leave.
        equip_s: f64 = "equip_s", 0.0, 0.0..=60.0;
        /// The overlay that equipping it sets.
        overlay: String = "overlay", "empty";
        /// How much of its ammo can be fired between two reloads; 0 for a weapon that needs none.
        magazine_size: u32 = "magazine_size", 0, 0.0..=1e9;
        /// How long a reload takes.
        reload_s: f64 = "reload_s", 2.0, 0.0..=600.0;
        /// Firing the magazine empty starts a reload.
        auto_reload: bool = "auto_reload", true;
        /// A wall this near to the eyes pushes the first-person weapon back; 0 for never.
        blocking_distance_m: f64 = "blocking_distance_cm" | "FPWeaponBlockingTraceDistance",
            80.0, 0.0..=1000.0;
        /// What a player is told that it is called. When empty, its name is used.
        display_name: String = "display_name" | "DisplayName", "";
        /// Its picture on the HUD and in notifications.
        icon: String = "icon" | "WeaponIcon", "";
        /// The material that the icon is drawn with.
        icon_material: String = "icon_material" | "WeaponIconMaterial", "";
        /// The sound of the notification for picking it up.
        pickup_sound: String = "pickup_sound", "";
        /// The reticle widget of the primary mode.
        primary_reticle: String = "primary_reticle" | "PrimaryReticleClass", "";
        /// The reticle widget of the secondary mode.
        secondary_reticle: String = "secondary_reticle" | "SecondaryReticleClass", "";
        /// The widget of its slot in the ammo strip.
        ammo_widget: String = "ammo_widget" | "AmmoWidgetClass", "";
        /// The ability that animates taking it in hand.
        equip_ability: String = "equip_ability" | "EquipAbilityClass", "";
        /// The tag of the cue for taking it in hand, under `GameplayCues`; empty for no cue.
        equip_cue: String = "equip_cue" | "EquipCueTag", "";
    }
}

settings! {
    /// One of a weapon's two ways to fire.
    pub struct ModeSettings {
        /// The mode can be fired.
        enabled: bool = "enabled" | "bEnabled", true;
        /// How its rounds travel.
        fire_type: FireType = "fire_type" | "FireType", FireType::Hitscan;
        /// What a held trigger does.
        fire_mode: FireMode = "fire_mode" | "FireMode", FireMode::SingleShot;
        /// The most rounds a minute, for single shots too.
        rounds_per_minute: f64 = "rounds_per_minute" | "RoundsPerMinute", 600.0, 0.1..=60_000.0;
        /// The rounds in a burst.
        burst_rounds: u32 = "burst_rounds", 3, 1.0..=64.0;
        /// The wait after a burst, on top of that between two rounds.
        burst_pause_s: f64 = "burst_pause_s", 0.2, 0.0..=60.0;
        /// The most ammo that the weapon holds. Both modes draw on one pool, so a secondary
        /// mode's figure is ignored unless the weapon names no primary mode.
        max_ammo: u32 = "max_ammo" | "MaxAmmo", 30, 0.0..=1e9;
        /// The ammo that a round costs; 0 for a mode that never runs out.
        ammo_cost: u32 = "ammo_cost", 1, 0.0..=1e9;
        /// The pellets in a round.
        pellets: u32 = "pellets", 1, 1.0..=64.0;
        /// How far off the aim a pellet can go, when the weapon is cold and at rest.
        spread_deg: f64 = "spread_deg", 0.0, 0.0..=45.0;
        /// The health points that each pellet takes.
        damage: f64 = "damage" | "BaseDamage", 10.0, 0.0..=1e9;
        /// The full width of the arc in which a blow hits.
        arc_deg: f64 = "arc_deg", 90.0, 0.0..=360.0;
        /// How far a pellet flies or a blow reaches. It does not end a flight with a fuse.
        range_m: f64 = "range_cm" | "MaxRange", 10_000.0, 0.0..=1e7;
        /// Up to this distance, a pellet does its full damage.
        falloff_start_m: f64 = "falloff_start_cm", 0.0, 0.0..=1e7;
        /// From this distance on, `falloff_multiplier` holds in full; 0 for the range.
        falloff_end_m: f64 = "falloff_end_cm", 0.0, 0.0..=1e7;
        /// The share of the damage that is left at the end of the falloff.
        falloff_multiplier: f64 = "falloff_multiplier", 1.0, 0.0..=1.0;
        /// The factor on the damage of a hit to the head.
        head_multiplier: f64 = "head_multiplier", 1.0, 0.0..=100.0;
        /// The factor on the damage of a hit to the legs.
        legs_multiplier: f64 = "legs_multiplier", 1.0, 0.0..=100.0;
        /// How fast a projectile leaves.
        projectile_speed_m_s: f64 = "projectile_speed_cm_s", 3000.0, 1.0..=1e7;
        /// How fast a projectile gains speed downward.
        projectile_gravity_m_s2: f64 = "projectile_gravity_cm_s2", 0.0, 0.0..=10_000.0;
        /// The size of a projectile; 0 for a point.
        projectile_radius_m: f64 = "projectile_radius_cm", 0.0, 0.0..=100.0;
        /// A projectile bursts this long after it leaves, and not where it hits; 0 for no fuse.
        fuse_s: f64 = "fuse_s", 0.0, 0.0..=60.0;
        /// The share of its speed that a projectile with a fuse keeps at a wall. At 0 it stays there.
        bounce: f64 = "bounce", 0.3, 0.0..=1.0;
        /// How far a projectile's blast reaches. Cover blocks it.
        splash_radius_m: f64 = "splash_radius_cm", 0.0, 0.0..=10_000.0;
        /// The blast's damage at its centre. It fades to none at the rim, and spares the one who
        /// is hit directly.
        splash_damage: f64 = "splash_damage", 50.0, 0.0..=1e9;
        /// How far each round kicks the camera up.
        recoil_pitch_deg: f64 = "recoil_pitch_deg" | "RecoilPitchKick", 0.0, 0.0..=90.0;
        /// The most that each round kicks the camera to either side.
        recoil_yaw_deg: f64 = "recoil_yaw_deg" | "RecoilYawRange", 0.0, 0.0..=90.0;
        /// The most that the kicks add up to.
        recoil_max_deg: f64 = "recoil_max_deg" | "RecoilMaxAccumulation", 15.0, 0.0..=90.0;
        /// Each second, recoil shrinks by this many times its size.
        recoil_recovery_per_s: f64 = "recoil_recovery_per_s" | "RecoilRecoverySpeed",
            8.0, 0.0..=1000.0;
        /// How far each round moves the first-person weapon along the view.
        recoil_kickback_m: f64 = "recoil_kickback_cm" | "RecoilKickbackDistance", 0.0, 0.0..=100.0;
        /// The most that each round moves it to either side.
        recoil_lateral_m: f64 = "recoil_lateral_cm" | "RecoilLateralRange", 0.0, 0.0..=100.0;
        /// The ability that the engine grants while the weapon is in hand.
        fire_ability: String = "fire_ability" | "FireAbilityClass", "";
        /// The effect with which the engine mirrors a round's cost. `ammo_cost` sets that cost.
        ammo_effect: String = "ammo_effect" | "AmmoDecrementEffect", "";
        /// The socket of the weapon's mesh at which the muzzle is.
        muzzle_socket: String = "muzzle_socket" | "MuzzleSocketName", "";
        /// What the engine shows for a projectile.
        projectile_class: String = "projectile_class" | "ProjectileClass", "";
        /// The tag of the cue for each round, under `GameplayCues`; empty for no cue.
        fire_cue: String = "fire_cue" | "FireCueTag", "";
        /// The tag of the cue for the end of the firing.
        stop_fire_cue: String = "stop_fire_cue" | "StopFireCueTag", "";
        /// The tag of the cue for each impact.
        impact_cue: String = "impact_cue" | "ImpactCueTag", "";
    }
}

impl ModeSettings {
    /// The least time between two rounds.
    pub fn interval_s(&self) -> f64 {
        60.0 / self.rounds_per_minute
    }

    /// What a pellet that has flown `distance_m` takes from a zone.
    pub fn damage_at(&self, distance_m: f64, zone: Zone) -> f64 {
        let end_m = if self.falloff_end_m > 0.0 { self.falloff_end_m } else { self.range_m };
        let faded = match distance_m - self.falloff_start_m {
            beyond_m if beyond_m <= 0.0 => 0.0,
            _ if distance_m >= end_m => 1.0,
            beyond_m => beyond_m / (end_m - self.falloff_start_m),
        };
        let zone_multiplier = match zone {
            Zone::Head => self.head_multiplier,
            Zone::Body => 1.0,
            Zone::Legs => self.legs_multiplier,
        };
        self.damage * zone_multiplier * (1.0 - faded * (1.0 - self.falloff_multiplier))
    }
}

settings! {
    /// What widens and narrows the spread of both modes.
    pub struct SpreadSettings {
        /// What moving at `full_speed_cm_s` adds.
        moving_deg: f64 = "moving_deg", 0.0, 0.0..=20.0;
        /// The speed from which movement adds no more.
        full_speed_m_s: f64 = "full_speed_cm_s", 500.0, 1.0..=5000.0;
        /// The factor on the whole spread while aiming.
        aim_multiplier: f64 = "aim_multiplier", 1.0, 0.0..=1.0;
        /// What full heat adds.
        heat_deg: f64 = "heat_deg", 0.0, 0.0..=20.0;
        /// The share of full heat that each round adds.
        heat_per_round: f64 = "heat_per_round", 0.2, 0.0..=1.0;
        /// The share of full heat that is lost each second.
        cooling_per_s: f64 = "cooling_per_s", 1.0, 0.0..=1000.0;
    }
}

impl SpreadSettings {
    /// The narrowest and the widest that a mode's cone can be.
    pub(super) fn cone_range_deg(&self, mode: &ModeSettings) -> [f64; 2] {
        [self.cone_deg(mode, 0.0, 0.0, true), self.cone_deg(mode, f64::MAX, 1.0, false)]
    }

    /// How far off the aim a mode's pellets can go.
    pub fn cone_deg(&self, mode: &ModeSettings, speed_m_s: f64, heat: f64, aiming: bool) -> f64 {
        let moving = (speed_m_s / self.full_speed_m_s).min(1.0);
        let cone_deg = mode.spread_deg + self.moving_deg * moving + self.heat_deg * heat;
        if aiming { cone_deg * self.aim_multiplier } else { cone_deg }
    }
}

settings! {
    /// How the weapon drifts in the hands.
    pub struct SwaySettings {
        /// How far it drifts at rest.
        idle_m: f64 = "idle_cm", 0.2, 0.0..=50.0;
        /// How often it swings at rest.
        idle_hz: f64 = "idle_hz", 0.3, 0.0..=20.0;
        /// How far it swings at `full_speed_cm_s`.
        moving_m: f64 = "moving_cm", 1.2, 0.0..=50.0;
        /// How often it swings at that speed.
        moving_hz: f64 = "moving_hz", 1.4, 0.0..=20.0;
        /// The speed from which it swings no more than that.
        full_speed_m_s: f64 = "full_speed_cm_s", 500.0, 1.0..=5000.0;
        /// How far it trails a camera that turns by 180 degrees a second, or faster.
        look_m: f64 = "look_cm", 1.0, 0.0..=50.0;
        /// The factor on all of it while aiming.
        aim_multiplier: f64 = "aim_multiplier", 0.25, 0.0..=1.0;
    }
}

settings! {
    /// How the weapon turns later than the camera.
    pub struct LagSettings {
        /// In a steady turn, it points where the camera did this long ago.
        delay_s: f64 = "delay_s", 0.02, 0.0..=1.0;
        /// The most that it falls behind.
        max_deg: f64 = "max_deg", 5.0, 0.0..=90.0;
        /// Each second, it closes this many times the gap to where it should point.
        follow_per_s: f64 = "follow_per_s", 12.0, 0.1..=1000.0;
        /// The factor on it while aiming.
        aim_multiplier: f64 = "aim_multiplier", 0.3, 0.0..=1.0;
    }
}

settings! {
    /// How the weapon is shown in one view.
    pub struct MeshSettings {
        /// Its mesh.
        mesh: String = "mesh" | "WeaponMesh", "";
        /// The character's socket that holds it.
        attach_socket: String = "attach_socket" | "AttachSocketName", "";
        /// The animation layer that poses the character's arms.
        anim_layer: String = "anim_layer" | "AnimLayerClass", "";
        /// What animates the mesh itself; when empty, the engine clears the last weapon's.
        mesh_anim: String = "mesh_anim" | "WeaponMeshAnimClass", "";
        /// The montage for taking it in hand.
        equip_montage: String = "equip_montage" | "EquipMontage", "";
        /// The bone that the left hand's target is relative to.
        right_hand_bone: String = "right_hand_bone" | "RightHandBoneName", "";
        /// The mesh's socket that the left hand reaches for.
        left_hand_socket: String = "left_hand_socket" | "LeftHandIKEffectorSocketName", "";
        /// The mesh's socket that the left elbow points at.
        left_elbow_socket: String = "left_elbow_socket" | "LeftHandIKJointTargetSocketName", "";
        /// How firmly the left hand follows its socket.
        left_hand_weight: f64 = "left_hand_weight" | "LeftHandIKAlpha", 1.0, 0.0..=1.0;
    }
}
