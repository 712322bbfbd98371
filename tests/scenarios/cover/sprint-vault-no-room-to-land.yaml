name: A sprinter only jumps at low cover with a chasm behind it
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [640, 1000, 0]}}
    - {id: wall, box: {min: [600, -300, 0], max: [640, 300, 110]}}
tuning: {cover: {sprint_vault: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0], sprint: true}}
    seconds: 0.85
    expect: {hero.position.x: {min: 455, max: 510}}
  - input: {hero: {presses: {jump: 1}}}
    expect: {hero.cover.guided: false, hero.cover.reason: no_room_to_land}
    events: [{kind: vault_ready, count: 0}]
  - ticks: 3
    expect: {hero.grounded: false, hero.cover.guided: false}
