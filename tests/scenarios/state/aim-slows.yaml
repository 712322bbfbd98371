name: An aim slows an upright body also while it fires, and not a crouched one
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {move: [1, 0, 0], aim: true, sprint: true, fire: true}}, seconds: 1, expect: {hero.velocity.x: {near: 300, within: 1}, hero.state.permitted: {has: Action.Move.Sprint}}}
  - {input: {hero: {crouch: true}}, seconds: 1, expect: {hero.velocity.x: {near: 200, within: 1}}}
