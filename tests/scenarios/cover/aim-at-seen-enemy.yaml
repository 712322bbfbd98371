name: The pose is chosen for the enemy that a player says it sees, for that tick and in front of the walls
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [60, -400, 0], max: [100, 400, 110]}}
    - {id: back, box: {min: [1500, -400, 0], max: [1530, 400, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue}
  - {id: foe, position: [800, 0, 0], team: red}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - input: {hero: {aim: true, look: [1, 0, -0.02]}}
    seconds: 1
    expect: {hero.cover.aim_target.x: {near: 770, within: 3}}
  - input: {hero: {seen_target_distance: 400}}
    expect: {hero.cover.aim_target.x: {near: 428, within: 3}}
  - ticks: 1
    expect: {hero.cover.aim_target.x: {near: 770, within: 3}}
  - input: {hero: {seen_target_distance: 0}}
    expect: {hero.cover.aim_target.x: {near: 1500, within: 1}}
  - input: {hero: {seen_target_distance: 2000}}
    expect: {hero.cover.aim_target.x: {near: 1500, within: 1}}
