name: Damage only advises an engine that keeps the health
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], health: engine}
steps:
  - do: [{apply_damage: {actor: hero, amount: 500}}]
    expect: {hero.health: 100, hero.state.current: idle}
    events: [{kind: damage, target: hero, amount: 500, count: 1}]
  - do: [{set_vitals: {actor: hero, health: 0}}]
    seconds: 0.2
    always: {hero.state.current: injured, hero.state.force_depth: 0}
    events: [{kind: injury_changed, injured: true, health_ratio: 0, count: 1}]
  - {do: [{force_state: {actor: hero, state: dead}}], seconds: 3, expect: {hero.state.heart_rate: {max: 1}}}
  - do: [{request_state: {actor: hero, state: idle}}, {set_vitals: {actor: hero, health: 60}}]
    expect: {hero.state.current: idle, hero.health: 60, hero.state.force_depth: 0}
    events: [{kind: state_changed, from: dead, cause: respawned, count: 1}]
