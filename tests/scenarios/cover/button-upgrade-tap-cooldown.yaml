name: From soft to sticky, out by a tap, and in again after the cooldown
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1.5
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {cover: true}}, seconds: 0.1, always: {hero.cover.phase: cover}}
  - input: {hero: {cover: false}}
    seconds: 0.4
    always: {hero.cover.phase: normal}
    expect: {hero.cover.reason: cooldown}
  - {seconds: 0.3, expect: {hero.cover.phase: cover, hero.cover.sticky: false}}
