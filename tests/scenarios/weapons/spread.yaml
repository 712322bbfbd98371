name: Spread grows with movement and heat, and shrinks with aim and rest
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun:
      primary: {fire_mode: full_auto, spread_deg: 1}
      SpreadSettings: {moving_deg: 2, aim_multiplier: 0.5, heat_deg: 4, heat_per_round: 0.5, cooling_per_s: 1}
actors:
  - {id: hero, weapons: [gun]}
steps:
  - {expect: {hero.weapon.feel.spread: 1}}
  - {input: {hero: {move: [1, 0, 0]}}, seconds: 0.5, expect: {hero.weapon.feel.spread: 3}}
  - {input: {hero: {move: [0, 0, 0], aim: true}}, seconds: 0.6, expect: {hero.weapon.feel.spread: 0.5, hero.weapon.feel.aim_alpha: {min: 0.99}}}
  - input: {hero: {aim: false, fire: true}}
    seconds: 0.5
    events: [{kind: shot_fired, shot_id: 1, spread: 1}, {kind: shot_fired, shot_id: 2, spread: 2.6}, {kind: shot_fired, shot_id: 5, spread: 4.6}]
  - {input: {hero: {fire: false}}, seconds: 1, expect: {hero.weapon.feel.spread: 1}}
