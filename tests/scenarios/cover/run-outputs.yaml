name: A run gives its path, gait and marker, and faces the way that it goes
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 0.5
    expect:
      hero.cover.phase: running
      hero.cover.sprint: true
      hero.cover.max_speed: 700
      hero.cover.animation.run_path: [{near: [1140, 0, 0], within: 1}]
      hero.cover.movement_mode: Walking
      hero.state.current: sprinting
  - input: {hero: {look: [0, 1, 0], move: [0, -1, 0]}}
    seconds: 0.3
    always:
      hero.cover.facing: {near: [1, 0, 0], within: 0.01}
      hero.cover.target.aimed: false
      hero.cover.target.show_marker: true
      hero.cover.target.point.x: 1200
