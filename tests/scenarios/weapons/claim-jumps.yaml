name: A claim is not rewound across a teleport or a respawn
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, weapons: [rifle], shots: claimed}
  - {id: enemy, position: [1000, 0, 0]}
steps:
  - {seconds: 0.5}
  - do:
      - teleport: {actor: enemy, position: [1000, 500, 0]}
      - claim_shot: &late {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.22}
    seconds: 0.5
    events: [{kind: shot_rejected, reason: no_hit}]
  - {do: [{teleport: {actor: enemy, position: [1000, -150, 0]}}], input: {enemy: {move: [0, 1, 0]}}, seconds: 0.6}
  - {do: [{claim_shot: *late}, {apply_damage: {actor: enemy, amount: 99}}], expect: {enemy.state.current: dead}, events: [{kind: shot_confirmed}]}
  - do:
      - request_state: {actor: enemy, state: idle, priority: 100}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seen_time: 1.42}
    expect: {enemy.health: 100}
    events: [{kind: shot_rejected, reason: no_hit}]
