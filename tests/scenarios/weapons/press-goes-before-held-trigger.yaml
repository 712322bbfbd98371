name: A press of the secondary trigger fires, or says why not
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto}, secondary: {FireType: projectile, RoundsPerMinute: 30}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
steps:
  - {input: {hero: {fire: true}}, seconds: 0.1}
  - {input: {hero: {alt_fire: true}}, seconds: 0.5, events: [{kind: shot_fired, trigger: secondary}]}
