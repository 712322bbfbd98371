name: A corner with only a steep slope round it is not turned
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [200, 1000, 0]}}
    - {id: block, box: {min: [200, -300, -300], max: [500, 300, 250]}}
    - id: slope
      hull:
        points: [[200, 300, 20], [200, 300, -300], [200, 500, -300], [500, 300, 20],
          [500, 300, -300], [500, 500, -300]]
actors:
  - {id: hero, position: [0, 200, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.position.z: {near: 0, within: 1}}
    expect: {hero.cover.reason: ledge}
