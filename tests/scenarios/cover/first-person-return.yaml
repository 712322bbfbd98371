name: The camera is handed back although the engine reported the switch
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {first_person: true}}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {first_person: false}}
    seconds: 0.3
    always: {hero.cover.camera.force_third_person: true, hero.cover.facing: [-1, 0, 0]}
  - input: {hero: {presses: {cover: 1}}}
    expect: {hero.cover.phase: normal, hero.cover.camera.force_third_person: false}
