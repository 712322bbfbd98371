name: Nobody fires or takes cover during a cutscene, and both come back after it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do: [{force_state: {actor: hero, state: in_cutscene}}, {check_action: {actor: hero, action: Action.Weapon.Fire}}]
    events: [{kind: action_checked, result: blocked_current_state, count: 1}]
  - {input: {hero: {cover: true}}, seconds: 0.1, always: {hero.cover.phase: normal}, expect: {hero.cover.reason: not_permitted}}
  - {input: {hero: {cover: false}}, seconds: 0.1}
  - do: [{restore_state: {actor: hero}}, {check_action: {actor: hero, action: Action.Weapon.Fire}}]
    expect: {hero.state.current: idle}
    events: [{kind: action_checked, result: permitted, count: 1}]
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - {input: {hero: {cover: false}}, seconds: 1.2, expect: {hero.cover.phase: cover, hero.cover.sticky: true}}
