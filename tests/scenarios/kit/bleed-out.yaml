name: One who is not revived dies, and the kill goes to whoever downed it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 2, revive_s: 1}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue}
  - {id: mate, team: blue, position: [0, 100, 0]}
  - {id: foe, team: red, position: [100, 0, 0]}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100, instigator: foe}}, {apply_damage: {actor: hero, amount: 50}}], input: {foe: {interact: true}}, seconds: 1.9, always: {hero.state.current: knocked_down, hero.state.dead: false}, events: [{kind: downed, actor: foe, target: hero, count: 1}, {kind: damage, count: 1}]}
  - {seconds: 0.2, expect: {hero.state.current: dead, hero.state.force_depth: 1, hero.state.downed_left: 0}, events: [{kind: killed, actor: foe, target: hero, count: 1}]}
