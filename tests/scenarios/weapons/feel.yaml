name: The weapon kicks, sways, lags and gives way to a wall, and the reticle knows an enemy
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [-100, 150, 0], max: [100, 170, 250]}}
tuning:
  weapons:
    gun:
      FPWeaponBlockingTraceDistance: 200
      PrimaryFireMode: {RecoilPitchKick: 2, RecoilYawRange: 1, RecoilKickbackDistance: 3, RecoilLateralRange: 1}
      FirstPersonSkeletalMeshData: {LeftHandIKAlpha: 0.8}
      SwaySettings: {idle_cm: 1, idle_hz: 0.25}
actors:
  - {id: hero, team: blue, weapons: [gun]}
  - {id: enemy, position: [1000, 0, 0], team: red}
  - {id: hidden, position: [0, 1000, 0], team: red}
  - {id: mate, position: [-1000, 0, 0], team: blue}
steps:
  - seconds: 1
    expect:
      hero.weapon.feel: {hostile: true, obstructed: false, sway_right: 1, lag_yaw: 0, left_hand_first_person: 0.8, left_hand_third_person: 1}
  - input: {hero: {look: [0, 1, 0]}}
    expect: {hero.weapon.feel: {hostile: false, obstructed: true, lag_yaw: -5, sway_right: {max: 0.1}}}
  - {seconds: 1.5, expect: {hero.weapon.feel: {obstruction_alpha: 0.25, lag_yaw: 0}}}
  - input: {hero: {look: [-1, 0, 0], fire: true}}
    expect:
      hero.weapon.recoil_yaw: {not: 0}
      hero.weapon.feel: {hostile: false, kickback: {min: 2.5, max: 3}, lateral_shift: {not: 0}, recoil_magnitude: {min: 1.7, max: 2.3}}
  - do: [{set_left_hand: {actor: hero, weight: 0.3, position: [1, 2, 3]}}]
    seconds: 1.5
    expect: {hero.weapon.feel: {kickback: 0, recoil_magnitude: 0, left_hand_third_person: 0.3, left_hand_position: [1, 2, 3]}}
  - {do: [{clear_left_hand: {actor: hero}}], expect: {hero.weapon.feel.left_hand_first_person: 0.8}}
