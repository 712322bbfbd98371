name: In cover that a client has reported
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [168, 0, 0], look: [1, 0, 0], cover: reported}
steps:
  # Soft cover, with the normal half a turn from forward.
  - {input: {hero: {crouch: true, reported_cover: 4194307}}, seconds: 0.5, expect: {hero.cover.phase: cover}}
  - {seconds: 1, always: {hero.cover.phase: cover}}
