name: Soft cover in first person guides the feet and not the facing
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {first_person: true}}}
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0.7, 0.7, 0], look: [0.6, -0.8, 0]}}
    seconds: 0.5
    always:
      hero.cover.phase: cover
      hero.cover.facing: [0.6, -0.8, 0]
      hero.cover.camera.force_third_person: false
      hero.cover.animation.facing_style: none
  - do: [{set_tuning: {cover: {first_person_soft: disabled}}}]
    seconds: 0.2
    always: {hero.cover.phase: normal, hero.cover.reason: first_person}
    events: [{kind: cover_left, reason: first_person, count: 1}]
