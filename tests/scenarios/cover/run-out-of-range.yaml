name: Cover beyond the range is refused with its distance
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [-500, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 0.2
    expect:
      hero.cover.phase: normal
      hero.cover.reason: too_far
      hero.cover.reason_value: {near: 1700, within: 1}
      hero.cover.reason_limit: 1500
