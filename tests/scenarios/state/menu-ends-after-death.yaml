name: Closing a menu does not raise one who died in it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0]}
steps:
  - {do: [{request_state: {actor: hero, state: in_inventory, requester: UI.Pack}}, {apply_damage: {actor: hero, amount: 100}}]}
  - {do: [{request_state: {actor: hero, state: idle, requester: UI.Pack}}], expect: {hero.state.current: dead}}
  - {do: [{force_state: {actor: hero, state: idle}}], expect: {hero.state.dead: true, hero.health: 0}}
  - {do: [{restore_state: {actor: hero}}], expect: {hero.state.current: dead}}
  - {do: [{restore_state: {actor: hero}}], expect: {hero.state.current: idle, hero.health: 100}}
