name: A fuse does not burn in a pause
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [grenade]}
steps:
  - {input: {hero: {presses: {throw: 1}}}, seconds: 2}
  - {do: [{set_phase: paused}], seconds: 3, events: [{kind: exploded, count: 0}]}
  - {do: [{set_phase: in_game}], seconds: 0.45, events: [{kind: exploded, count: 0}]}
  - {seconds: 0.1, events: [{kind: exploded, count: 1}]}
