name: Pulling away during an aim leaves at once, and moving along does nothing
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true, move: [0, 1, 0]}}
    seconds: 0.5
    always: {hero.cover.phase: cover, hero.position.y: {near: 0, within: 2}}
  - input: {hero: {move: [-0.8, 0.6, 0]}}
    expect: {hero.cover.phase: normal, hero.cover.aim_pose: none}
    events: [{kind: cover_left, reason: pulled_away, count: 1}]
