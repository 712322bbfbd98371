name: Firing blind over a low wall
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 125]}}
tuning: {cover: {blind_fire: true}, weapons: {rifle: {primary: {damage: 1}}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
  - {id: foe, position: [400, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - input: {hero: {camera: [-50, 0, 180], look_at: [400, 0, 140], fire: true}}
    seconds: 0.3
    expect: {hero.cover.blind_fire: over}
  - seconds: 0.5
    always: {hero.cover.blind_fire: over, hero.crouched: true}
    events: [{kind: damage, target: foe}]
