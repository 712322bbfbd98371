name: The end of a stun does not raise one who is downed, and later damage finishes it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 2, downed_health: 10}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue}
  - {id: mate, team: blue, position: [0, 100, 0]}
  - {id: foe, team: red, position: [100, 0, 0]}
steps:
  - {do: [{force_state: {actor: hero, state: staggered}}, {apply_damage: {actor: hero, amount: 100}}], seconds: 0.1}
  - {do: [{restore_state: {actor: hero}}, {request_state: {actor: hero, state: idle, requester: Menu}}], expect: {hero.state.current: knocked_down, hero.state.force_depth: 1}}
  - {do: [{force_state: {actor: hero, state: custom_action}}], input: {hero: {move: [-1, 0, 0]}}, seconds: 0.3, expect: {hero.position.x: 0}}
  - {do: [{apply_damage: {actor: hero, amount: 9, instigator: foe}}], events: [{kind: killed, count: 0}]}
  - {do: [{apply_damage: {actor: hero, amount: 1, instigator: mate}}], expect: {hero.state.dead: true}, events: [{kind: killed, actor: mate, count: 1}]}
