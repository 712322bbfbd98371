name: Being knocked down ends cover, and so does a cutscene
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{force_state: {actor: hero, state: knocked_down}}]
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: not_permitted, count: 1}]
  - {do: [{restore_state: hero}], seconds: 0.1}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{set_phase: cutscene}]
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: not_permitted, count: 1}]
