name: A bot on its way to a node and a player in cover, with engine traces
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
  cover_nodes:
    - {id: post, position: [160, 0, 0], forward: [1, 0, 0]}
tuning: {weapons: {rifle: {primary: {damage: 0.1}}}}
actors:
  - {id: guard, position: [-400, 0, 0], look: [1, 0, 0], team: blue, weapons: [rifle], ai: {targets: [raider]}}
  - {id: hero, position: [100, 200, 0], look: [1, 0, 0], team: blue}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.8
    expect: {guard.ai.node: post, guard.position.x: {max: 100}, hero.cover.phase: cover}
  - seconds: 6
    always: {hero.cover.phase: cover}
    events: [{kind: cover_entered, actor: guard}, {kind: shot_fired, actor: guard}]
