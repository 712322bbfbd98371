name: Sticky cover stops before a floor that falls away from the wall too steeply
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [1000, 100, 0]}}
    - id: slope
      hull:
        points: [[200, 100, 30], [200, 100, -300], [-50, 100, -300], [200, 600, 30],
          [200, 600, -300], [-50, 600, -300]]
    - {id: wall, box: {min: [200, -300, -300], max: [240, 600, 250]}}
actors:
  - {id: hero, position: [0, -100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.position.z: {near: 0, within: 1}}
    expect: {hero.cover.reason: ledge, hero.position.y: {min: 60, max: 100}}
