name: The reticle and the events tell the two modes apart, and both draw on one pool
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun:
      primary: {range_cm: 500, spread_deg: 1, max_ammo: 10}
      secondary: {range_cm: 5000, spread_deg: 0.1, max_ammo: 99, fire_cue: GameplayCues.Weapon.Gun.Alt}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [1500, 0, 0]}
steps:
  - expect:
      hero.weapon.ammo: 10
      hero.weapon.feel: {spread: 1, hostile: false, secondary_spread: 0.1, secondary_hostile: true}
  - input: {hero: {presses: {alt_fire: 1}}}
    events: [{kind: impact, trigger: secondary, target: foe}, {kind: cue, trigger: secondary}]
  - input: {hero: {presses: {fire: 1}}}
    events: [{kind: fire_refused, trigger: primary, reason: fire_rate, count: 1}]
  - do: [{teleport: {actor: foe, position: [400, 0, 0]}}]
    expect: {hero.weapon.feel: {hostile: true, secondary_hostile: true}}
