name: Reloading behind a mesh, under a changed tuning
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: barrier, mesh: {path: barrier.obj, scale: 2, position: [150, 0, 0]}}
tuning: {weapons: {rifle: {magazine_size: 30, reload_s: 2}}, body: {cover_speed_cm_s: 150}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {fire: true}}, seconds: 0.5}
  - {input: {hero: {fire: false, presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {input: {hero: {presses: {reload: 1}}}, seconds: 0.5, expect: {hero.state.current: reloading}}
  - seconds: 1.7
    always: {hero.cover.phase: cover}
    expect: {hero.weapon.magazine: 30}
    events: [{kind: reload_finished, count: 1}]
