name: A run that may not sprint goes at running speed
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {do: [{set_vitals: {actor: hero, stamina: 0}}]}
  - input: {hero: {cover: true}}
    seconds: 1
    always: {hero.cover.phase: running, hero.cover.sprint: false}
    expect: {hero.velocity.x: {near: 500, within: 5}}
  - {seconds: 2.5, expect: {hero.cover.phase: cover}}
