name: A retuned gap moves an actor who is already at the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning: {cover: {gap_stand_sticky_cm: 5}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {seconds: 1, expect: {hero.position.x: {near: 165, within: 3}}}
  - do: [{set_tuning: {cover: {gap_stand_sticky_cm: 15}}}]
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 155, within: 3}}
