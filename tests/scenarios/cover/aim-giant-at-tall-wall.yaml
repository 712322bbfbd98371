name: A giant does not aim over a wall that is taller than it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -900, 0], max: [240, 900, 900]}}
tuning: {body: {standing_height_cm: 350, crouched_height_cm: 250, radius_cm: 50}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
  - input: {hero: {aim: true}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.aim_pose: in_place, hero.cover.lower: 0}
