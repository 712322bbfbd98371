name: A reported aim over a wall that is just under the eyes fires over it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 152]}}
actors:
  - {id: hero, position: [170, 0, 0], look: [1, 0, 0], cover: reported, weapons: [pistol]}
  - {id: foe, position: [1500, 0, 0]}
steps:
  # Sticky cover, aiming over.
  - input: {hero: {reported_cover: 4195335, aim: true, look_at: [1500, 0, 150]}}
    seconds: 0.5
    expect: {hero.cover.aim_pose: over}
  - input: {hero: {presses: {fire: 1}}}
    seconds: 0.2
    expect: {foe.health: {max: 99}}
