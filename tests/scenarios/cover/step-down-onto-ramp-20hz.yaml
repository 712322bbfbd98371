name: A body in cover stays on the ground down a step onto a ramp, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [1000, 100, 0]}}
    - id: ramp
      hull:
        points: [[-1000, 100, -24], [-1000, 100, -400], [-1000, 800, -400], [1000, 100, -24],
          [1000, 100, -400], [1000, 800, -400]]
    - {id: wall, box: {min: [200, -300, -400], max: [240, 800, 250]}}
actors:
  - {id: hero, position: [0, -100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.grounded: true}
    expect: {hero.position.y: {min: 250}}
