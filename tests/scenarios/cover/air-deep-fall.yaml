name: A fall deeper than a step ends cover before the grace has run out
scripted: true
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 0, 0]}}
    - {id: wall, box: {min: [200, -300, -300], max: [240, 300, 250]}}
tuning: {cover: {airborne_grace_s: 1}}
actors:
  - {id: hero, position: [170, -40, 0], look: [1, 0, 0], movement: engine}
steps:
  - input: {hero: {presses: {cover: 1}, body: {position: [170, -40, 0], grounded: true}}}
    seconds: 0.5
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {body: {position: [170, 35, -45], grounded: false}}}
    ticks: 2
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: airborne, count: 1}]
