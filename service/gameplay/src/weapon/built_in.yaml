rifle:
  overlay: rifle
  display_name: Rifle
  equip_cue: GameplayCues.Weapon.Rifle.Equip
  spread: {moving_deg: 1.5, aim_multiplier: 0.3, heat_deg: 1, heat_per_round: 0.15}
  primary:
    fire_mode: full_auto
    rounds_per_minute: 600
    max_ammo: 600
    damage: 12
    range_cm: 15000
    recoil_pitch_deg: 0.6
    recoil_yaw_deg: 0.25
    recoil_kickback_cm: 1.5
    recoil_lateral_cm: 0.3
    fire_cue: GameplayCues.Weapon.Rifle.PrimaryFire
    stop_fire_cue: GameplayCues.Weapon.Rifle.StopFire
    impact_cue: GameplayCues.Weapon.Rifle.Impact
shotgun:
  overlay: shotgun
  display_name: Shotgun
  equip_cue: GameplayCues.Weapon.Shotgun.Equip
  spread: {moving_deg: 1, aim_multiplier: 0.75}
  primary:
    rounds_per_minute: 70
    max_ammo: 60
    pellets: 8
    damage: 11
    range_cm: 4000
    spread_deg: 4
    falloff_start_cm: 1000
    falloff_end_cm: 3000
    falloff_multiplier: 0.3
    recoil_pitch_deg: 4
    recoil_yaw_deg: 1
    recoil_kickback_cm: 6
    recoil_lateral_cm: 1
    fire_cue: GameplayCues.Weapon.Shotgun.PrimaryFire
    impact_cue: GameplayCues.Weapon.Shotgun.Impact
pistol:
  overlay: pistol
  display_name: Pistol
  equip_cue: GameplayCues.Weapon.Pistol.Equip
  blocking_distance_cm: 50
  spread: {moving_deg: 1, aim_multiplier: 0.3}
  primary:
    rounds_per_minute: 300
    max_ammo: 120
    damage: 20
    range_cm: 6000
    recoil_pitch_deg: 1.5
    recoil_yaw_deg: 0.3
    recoil_kickback_cm: 2
    fire_cue: GameplayCues.Weapon.Pistol.PrimaryFire
    impact_cue: GameplayCues.Weapon.Pistol.Impact
launcher:
  overlay: two_handed_heavy
  display_name: Launcher
  equip_cue: GameplayCues.Weapon.Launcher.Equip
  primary:
    fire_type: projectile
    rounds_per_minute: 50
    max_ammo: 12
    damage: 100
    range_cm: 20000
    projectile_speed_cm_s: 3000
    splash_radius_cm: 350
    splash_damage: 80
    recoil_pitch_deg: 5
    recoil_kickback_cm: 8
    fire_cue: GameplayCues.Weapon.Launcher.PrimaryFire
    impact_cue: GameplayCues.Weapon.Launcher.Impact
grenade:
  slot: throw
  overlay: throwable
  display_name: Grenade
  primary:
    fire_type: projectile
    rounds_per_minute: 75
    max_ammo: 3
    damage: 5
    projectile_speed_cm_s: 1400
    projectile_gravity_cm_s2: 980
    projectile_radius_cm: 4
    fuse_s: 2.5
    splash_radius_cm: 500
    splash_damage: 150
    fire_cue: GameplayCues.Weapon.Grenade.Throw
knife:
  slot: melee
  overlay: melee_one_handed
  display_name: Knife
  primary:
    fire_type: melee
    rounds_per_minute: 100
    max_ammo: 0
    ammo_cost: 0
    damage: 50
    range_cm: 150
    fire_cue: GameplayCues.Weapon.Knife.Swing
    impact_cue: GameplayCues.Weapon.Knife.Impact
