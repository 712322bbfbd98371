name: A grenade bruises whom it hits once, and drops at their feet
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [grenade]}
  - {id: foe, position: [400, 0, 0]}
steps:
  - {input: {hero: {presses: {throw: 1}}}, seconds: 2.4, expect: {foe.health: 95}}
  - {seconds: 0.2, expect: {hero.health: 100}, events: [{kind: killed, actor: hero, target: foe, weapon: grenade, count: 1}]}
