name: A wide rocket that is fired down over a thick parapet is not stopped by its far edge
tuning: {weapons: {launcher: {primary: {projectile_radius_cm: 12}}}}
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -420], max: [3000, 2000, -400]}}
    - {id: roof, box: {min: [-2000, -2000, -400], max: [280, 2000, 0]}}
    - {id: parapet, box: {min: [200, -300, 0], max: [280, 300, 112]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [launcher]}
  - {id: foe, position: [2000, 0, -400]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover}
  - input: {hero: {aim: true, look_at: [2000, 0, -290]}}
    seconds: 0.8
    expect: {hero.cover.aim_clear: true}
  - input: {hero: {presses: {fire: 1}}}
    seconds: 1.5
    expect: {foe.health: {max: 99}, hero.health: 100}
