name: With friendly fire on, a bot holds its fire while a friend is in the way, if it may not step aside
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  combat: {friendly_fire: true}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: friend, position: [150, 0, 0], team: blue}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - do: [{order: {actor: guard, hold: {position: [0, 0, 0], radius: 0}}}]
    seconds: 2
    expect: {guard.ai.aiming: true, guard.ai.reason: friend_in_the_way}
    events: [{kind: shot_fired, count: 0}]
  - do: [{teleport: {actor: friend, position: [150, 300, 0]}}]
    seconds: 1
    events: [{kind: damage, target: raider}]
