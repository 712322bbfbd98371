name: The first shot after a swap out of a reload leaves in the tick of the press
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {magazine_size: 3, reload_s: 1, primary: {FireMode: full_auto, MaxAmmo: 30}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun, pistol]}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.3}
  - {input: {hero: {presses: {reload: 1}}}, seconds: 0.3}
  - {do: [{equip: {actor: hero, weapon: pistol}}], input: {hero: {presses: {fire: 1}}}, seconds: 0.3, events: [{kind: shot_fired, count: 1}]}
