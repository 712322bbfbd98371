name: The button works without soft cover, and the master switch ends all
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning: {cover: {soft_enabled: false}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {move: [1, 0, 0]}}, seconds: 1.5, always: {hero.cover.phase: normal}}
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{set_tuning: {cover: {enabled: false}}}]
    seconds: 0.1
    expect: {hero.cover.phase: normal, hero.cover.reason: disabled}
