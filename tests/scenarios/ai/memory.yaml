name: A bot detects an enemy, goes to where it last saw it, and forgets it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: screen, box: {min: [900, -3000, 0], max: [940, -200, 300]}}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {sight_range_cm: 2000, memory_s: 2.2}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {}}
  - {id: raider, position: [2900, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1, always: {guard.ai.target: "", guard.ai.activity: idle}}
  - do: [{teleport: {actor: raider, position: [1500, 0, 0]}}]
    seconds: 1
    events: [{kind: target_changed, target: raider}, {kind: damage, target: raider}]
  - do: [{teleport: {actor: raider, position: [1500, -2500, 0]}}]
    seconds: 1.8
    always: {guard.ai.target: raider}
    events: [{kind: activity_changed, to: moving}]
  - {seconds: 1, expect: {guard.ai.target: "", guard.ai.activity: idle}}
