name: A push throws a body out of cover
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}}
actors:
  - {id: hero, look: [1, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {do: [{push: {actor: hero, velocity: [-900, 0, 400]}}], seconds: 0.4, expect: {hero.cover.phase: normal, hero.position.z: {min: 70}, hero.position.x: {max: -100}}}
  - {seconds: 1, expect: {hero.grounded: true}}
