name: Aiming down at the top of one's own cover means what is behind it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [260, 300, 140]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  # Only a standing actor could hit the top itself.
  - input: {hero: {aim: true, look: [1, 0, -0.25]}}
    seconds: 0.6
    always: {hero.cover.aim_pose: edge_right}
  - do: [{set_tuning: {cover: {aim_cover_depth_cm: 20}}}]
    seconds: 0.5
    expect: {hero.cover.aim_pose: over}
