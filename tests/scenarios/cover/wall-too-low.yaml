name: A wall under the least height is refused with its height
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: kerb, box: {min: [200, -300, 0], max: [240, 300, 60]}}
actors:
  - {id: hero, position: [50, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {look_at: [200, 0, 40], presses: {cover: 1}}}
    expect:
      hero.cover.phase: normal
      hero.cover.reason: too_low
      hero.cover.reason_value: {near: 60, within: 0.5}
      hero.cover.reason_limit: 70
