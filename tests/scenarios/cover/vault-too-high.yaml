name: High cover is not vaulted
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.5
    always:
      hero.cover.phase: cover
      hero.cover.reason: too_high
      hero.cover.reason_value: {near: 250, within: 1}
      hero.cover.reason_limit: 146
      hero.position.z: {near: 0, within: 1}
