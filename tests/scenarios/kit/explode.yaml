name: A blast of the host fades with distance, and is stopped by cover
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 260]}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue, position: [-200, 0, 0]}
  - {id: mate, team: blue, position: [0, -200, 0]}
  - {id: foe, position: [0, 230, 0]}
  - {id: hidden, position: [200, 0, 0]}
steps:
  - {do: [{explode: {position: [0, 0, 50], radius: 400, damage: 40, instigator: hero}}], expect: {hero.health: 100, mate.health: 100, foe.health: {near: 80, within: 0.1}, hidden.health: 100}, events: [{kind: exploded, actor: hero, count: 1}]}
  - {do: [{explode: {position: [0, 0, 50], radius: 400, damage: 40}}], dt: 0, events: [{kind: exploded, count: 0}]}
  - {expect: {hero.health: {max: 80}, mate.health: {max: 80}, hidden.health: 100}}
