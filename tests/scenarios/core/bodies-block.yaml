name: Enemies stop each other and can part from an overlap, and team-mates and the dead let by
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue}
  - {id: mate, team: blue, position: [150, 0, 0]}
  - {id: foe, team: red, position: [900, 0, 0]}
  - {id: one, position: [0, 900, 0]}
  - {id: two, position: [10, 900, 0]}
steps:
  - {input: {hero: {move: [1, 0, 0]}, foe: {move: [-1, 0, 0]}, one: {move: [-1, 0, 0]}}, seconds: 2, expect: {hero.position.x: {near: 420, within: 10}, foe.position.x: {near: 480, within: 10}, one.position.x: {max: -800}}}
  - {do: [{apply_damage: {actor: foe, amount: 100}}], seconds: 1, expect: {hero.position.x: {min: 800}}}
