name: Shots and blasts break the cover that an actor is behind
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}, health: 50}
    - {id: shielded, box: {min: [90, 100, 0], max: [99, 120, 60]}, health: 5}
actors:
  - {id: hider, look: [1, 0, 0]}
  - {id: gunner, position: [900, 0, 0], look: [-1, 0, 0], weapons: [pistol]}
steps:
  - {input: {hider: {presses: {cover: 1}}, gunner: {look_at: [140, 0, 60]}}, seconds: 1}
  - {input: {gunner: {presses: {fire: 1}}}, seconds: 0.3, events: [{kind: shape_damaged, actor: gunner, id: wall, weapon: pistol, amount: 20, health: 30, count: 1}]}
  - {do: [{explode: {position: [240, 0, 50], radius: 200, damage: 40}}], events: [{kind: shape_damaged, id: wall, health: {near: 10, within: 0.01}, count: 1}, {kind: shape_damaged, id: shielded, count: 0}]}
  - {input: {gunner: {presses: {fire: 1}}}, seconds: 0.3, expect: {hider.cover.phase: normal, hider.health: 100}, events: [{kind: shape_broken, actor: gunner, id: wall, count: 1}, {kind: shape_removed, id: wall}]}
  - {input: {hider: {move: [1, 0, 0]}}, seconds: 0.8, expect: {hider.position.x: {min: 250}}}
