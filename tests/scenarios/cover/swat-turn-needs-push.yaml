name: A tap at an edge without a push leaves cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: first, box: {min: [200, -300, 0], max: [240, 100, 250]}}
    - {id: next, box: {min: [200, 250, 0], max: [240, 650, 250]}}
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
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.3}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.1
    events: [{kind: cover_left, reason: tapped, count: 1}, {kind: swat_turn_started, count: 0}]
