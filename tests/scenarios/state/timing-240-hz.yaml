name: Flags, transitions, cooldowns and the heart keep their time at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning: {state: {rules: {melee: {cooldown_s: 1}}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {set_flag: {actor: hero, tag: Buff, seconds: 1}}
      - {request_state: {actor: hero, state: swing_melee, seconds: 1}}
      - {request_state: {actor: hero, state: inspecting}}
    seconds: 0.95
    always:
      hero.state.current: swing_melee
      hero.state.tags: {has: Buff}
      hero.state.permitted: {not: {has: Action.Weapon.Melee}}
    expect: {hero.state.heart_rate: {near: 107.69, within: 0.01}}
  - seconds: 0.05
    expect: {hero.state.current: inspecting, hero.state.permitted: {has: Action.Weapon.Melee}}
    events: [{kind: flag_expired, tag: Buff, count: 1}]
