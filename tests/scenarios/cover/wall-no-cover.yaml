name: A wall that is marked as no cover is refused both ways
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: glass, box: {min: [200, -300, 0], max: [240, 300, 250]}, no_cover: true}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.2
    always:
      hero.cover.phase: normal
      hero.cover.target.aimed: false
      hero.cover.reason: marked_no_cover
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    always: {hero.cover.phase: normal}
    expect: {hero.cover.reason: marked_no_cover}
