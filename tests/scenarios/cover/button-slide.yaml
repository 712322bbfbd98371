name: The slide ignores the move input
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}, move: [0, 1, 0]}}
    seconds: 0.25
    always:
      hero.cover.phase: sliding
      hero.cover.movement_mode: Cover
      hero.position.y: {near: 0, within: 0.5}
    expect: {hero.state.current: sliding}
    events: [{kind: cover_entered, count: 0}]
  - {seconds: 0.5, expect: {hero.cover.phase: cover, hero.position.y: {min: 20}}}
