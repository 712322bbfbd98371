name: A crate in the way prevents a swat turn
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: first, box: {min: [200, -300, 0], max: [240, 100, 250]}}
    - {id: next, box: {min: [200, 300, 0], max: [240, 700, 250]}}
    - {id: crate, box: {min: [130, 180, 0], max: [185, 230, 60]}}
tuning: {cover: {swat_turn: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.6
    expect: {hero.cover.edge_right: true}
  - input: {hero: {presses: {cover: 1}}}
    ticks: 2
    expect: {hero.cover.phase: cover, hero.cover.reason: blocked}
    events: [{kind: swat_turn_started, count: 0}]
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 0.5
    always: {hero.cover.phase: cover, hero.position.y: {max: 71}}
