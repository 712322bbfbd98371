name: A cooldown starts with a jump, a granted request, or the engine's word
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  state:
    rules:
      jump: {cooldown_s: 3}
      melee: {cooldown_s: 1}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {action_done: {actor: hero, action: Action.Weapon.Melee}}
      - {request_state: {actor: hero, state: swing_melee}}
    seconds: 0.95
    always: {hero.state.permitted: {not: {has: Action.Weapon.Melee}}}
    events: [{kind: state_change_denied, result: blocked_cooldown, count: 1}]
  - {seconds: 0.1, expect: {hero.state.permitted: {has: Action.Weapon.Melee}}}
  - do:
      - {request_state: {actor: hero, state: swing_melee}}
      - {request_state: {actor: hero, state: idle}}
      - {check_action: {actor: hero, action: Action.Weapon.Melee}}
    events:
      - {kind: state_changed, to: swing_melee}
      - {kind: action_checked, result: blocked_cooldown}
  - {input: {hero: {jump: true}}, seconds: 0.2, expect: {hero.grounded: false}}
  - {input: {hero: {jump: false}}, seconds: 1.8, expect: {hero.grounded: true}}
  - {input: {hero: {jump: true}}, seconds: 0.5, always: {hero.grounded: true, hero.state.movement.jump: false}}
  - {input: {hero: {jump: false}}, seconds: 0.6}
  - {input: {hero: {jump: true}}, seconds: 0.2, expect: {hero.grounded: false}}
