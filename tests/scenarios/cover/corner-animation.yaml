name: A turn to the left is walked, and tells the animator its side and progress
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, -265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 0.25
    always: {hero.cover.animation.corner_direction: none, hero.cover.animation.corner_progress: 0}
  - seconds: 0.2
    expect:
      hero.cover.animation.corner_direction: left
      hero.cover.animation.corner_progress: {min: 0.02, max: 0.35}
  - seconds: 0.25
    always: {hero.cover.desired_velocity: {near: [0, 0, 0], within: 215}}
    expect: {hero.cover.animation.corner_progress: {min: 0.5, max: 0.95}}
  - seconds: 0.5
    expect:
      hero.cover.animation.corner_direction: none
      hero.cover.normal: {near: [0, -1, 0], within: 0.02}
    events: [{kind: corner_turned, side: left, count: 1}]
