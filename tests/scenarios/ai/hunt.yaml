name: With hunt on, a bot looks for an enemy that it has never seen
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: screen, box: {min: [900, -900, 0], max: [940, 900, 300]}}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1, always: {guard.ai.activity: idle}}
  - {do: [{set_tuning: {ai: {hunt: true}}}], seconds: 5, events: [{kind: damage, target: raider}]}
