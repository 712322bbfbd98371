name: Soft cover says how far off the distance or the direction is
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [107, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {crouch: true}}
    seconds: 0.1
    expect:
      hero.cover.phase: normal
      hero.cover.reason: too_far
      hero.cover.reason_value: {near: 93, within: 0.1}
      hero.cover.reason_limit: 80
  - do: [{teleport: {actor: hero, position: [160, -200, 0]}}]
    input: {hero: {crouch: false, move: [0.2, 0.98, 0]}}
    seconds: 0.1
    expect:
      hero.cover.phase: normal
      hero.cover.reason: not_toward_wall
      hero.cover.reason_value: {near: 0.2, within: 0.01}
      hero.cover.reason_limit: 0.3
  - input: {hero: {move: [0.4, 0.92, 0]}}
    seconds: 0.1
    expect: {hero.cover.phase: cover, hero.cover.reason: none}
