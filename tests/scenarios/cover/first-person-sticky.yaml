name: The button in first person borrows the third, unless that is disabled
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {first_person: true}}, expect: {hero.cover.camera.force_third_person: false}}
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.cover.camera.force_third_person: true}}
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1
    expect: {hero.cover.phase: normal, hero.cover.camera.force_third_person: false}
  - do: [{set_tuning: {cover: {first_person_sticky: disabled}}}]
    input: {hero: {cover: true}}
    seconds: 0.5
    always: {hero.cover.phase: normal}
