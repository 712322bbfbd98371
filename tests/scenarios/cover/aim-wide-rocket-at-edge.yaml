name: A wide rocket that is aimed past an edge does not burst on that edge
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 35, 250]}}
tuning: {weapons: {launcher: {primary: {projectile_radius_cm: 40}}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [launcher]}
  - {id: foe, position: [1500, -150, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true, look_at: [1500, -150, 130]}}
    seconds: 1.2
    expect: {hero.cover.aim_pose: edge_right, hero.cover.aim_clear: true}
  - input: {hero: {presses: {fire: 1}}}
    seconds: 1.2
    expect: {hero.health: 100, foe.health: {max: 99}}
