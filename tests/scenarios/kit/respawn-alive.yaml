name: A respawn ends cover, waits and reloads, and keeps a permanent flag
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}}
tuning: {weapons: {launcher: {magazine_size: 1}}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [launcher]}
steps:
  - {do: [{set_flag: {actor: hero, tag: Class.Heavy}}], input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - {input: {hero: {look: [-1, 0, 0], presses: {fire: 1}}}, seconds: 0.2, expect: {hero.state.current: reloading}}
  - {do: [{respawn: {actor: hero, position: [-900, 900, 0], look: [0, 1, 0]}}], expect: {hero.cover.phase: normal, hero.weapon.ammo: 12, hero.weapon.magazine: 1, hero.facing: {near: [0, 1, 0], within: 0.01}, hero.state.tags: {has: Class.Heavy}}, events: [{kind: reload_cancelled}, {kind: respawned, actor: hero}]}
  - {input: {hero: {presses: {fire: 1}}}, events: [{kind: shot_fired, count: 1}]}
