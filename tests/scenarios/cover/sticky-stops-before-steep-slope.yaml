name: Sticky cover stops before a slope that is too steep to walk down
level:
  shapes:
    - {id: floor, hull: {points: [[-500, -500, 0], [200, -500, 0], [-500, 100, 0], [200, 100, 0], [-500, -500, -400], [200, -500, -400], [-500, 400, -400], [200, 400, -400]]}}
    - {id: wall, box: {min: [200, -300, -400], max: [240, 900, 250]}}
actors:
  - {id: hero, position: [0, -100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2.5
    always: {hero.cover.phase: cover, hero.grounded: true}
    expect: {hero.cover.reason: ledge, hero.position.y: {min: 60, max: 105}}
