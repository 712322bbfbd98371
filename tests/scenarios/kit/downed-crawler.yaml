name: The limits of a downed state last under another state
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  state:
    downed_s: 30
    downed_health: 100
    downed_state: downed
    states:
      downed:
        ends_cover: true
        movement: {must_crouch: true, sprint: false, jump: false}
    rules:
      downed:
        actions: [Action.Hide, Action.Traversal, Action.Throwable, Action.Weapon.Melee]
        blocked_in: [downed]
actors:
  - {id: hero, weapons: [rifle, grenade]}
steps:
  - do: [{apply_damage: {actor: hero, amount: 100}}]
    input: {hero: {move: [1, 0, 0], presses: {fire: 1}}}
    seconds: 0.5
    expect: {hero.crouched: true, hero.velocity.x: 130}
    events: [{kind: shot_fired, count: 1}]
  - do: [{request_state: {actor: hero, state: custom_action}}]
    input: {hero: {presses: {throw: 1}}}
    seconds: 0.5
    expect: {hero.state.current: custom_action, hero.crouched: true, hero.velocity.x: 130}
    events: [{kind: shot_fired, count: 0}]
