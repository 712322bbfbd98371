name: Cover shows as tags, and death ends it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.state.tags: [State.Cover, State.Cover.Sticky, State.Cover.Low]}}
  - {input: {hero: {aim: true}}, seconds: 0.3, expect: {hero.state.tags: {has: State.Cover.Aiming}}}
  - do: [{force_state: {actor: hero, state: dead}}]
    expect: {hero.cover.phase: normal, hero.cover.aim_pose: none, hero.state.tags: []}
    events: [{kind: cover_left, reason: not_permitted, count: 1}]
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.3
    always: {hero.cover.phase: normal, hero.cover.reason: not_permitted}
