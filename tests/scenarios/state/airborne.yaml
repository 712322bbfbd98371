name: A rule can bar firing in the air
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  state:
    rules:
      footing: {actions: [Action.Weapon.Fire], blocked_tags: [State.Airborne]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {seconds: 0.1, always: {hero.state.tags: {not: {has: State.Airborne}}}}
  - {input: {hero: {jump: true}}, seconds: 0.1}
  - do: [{check_action: {actor: hero, action: Action.Weapon.Fire}}]
    input: {hero: {fire: true}}
    seconds: 0.3
    always: {hero.state.tags: {has: State.Airborne}}
    events: [{kind: shot_fired, count: 0}, {kind: action_checked, result: blocked_custom}]
  - {seconds: 1.5, expect: {hero.state.tags: {not: {has: State.Airborne}}}, events: [{kind: shot_fired}]}
