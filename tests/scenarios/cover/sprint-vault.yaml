name: A jump in a sprint vaults low cover without taking it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [600, -300, 0], max: [640, 300, 110]}}
tuning: {cover: {sprint_vault: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0], sprint: true}}
    seconds: 0.85
    expect: {hero.position.x: {min: 455, max: 510}}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.15
    expect:
      hero.cover.guided: true
      hero.cover.animation.sprint_vault: true
      hero.cover.animation.vault_progress: {min: 0.01, max: 0.99}
    events:
      - {kind: vault_ready, from_sprint: true, top: {near: [620, 0, 110], within: 25}, count: 1}
      - {kind: cover_entered, count: 0}
  # It keeps its speed over the top and all the way down.
  - ticks: 17
    always: {hero.velocity.x: {min: 690, max: 710}}
    expect: {hero.position.z: {max: 15}}
    events: [{kind: cover_entered, count: 0}]
  - seconds: 1.2
    expect:
      hero.position.x: {min: 670}
      hero.grounded: true
      hero.cover.animation.sprint_vault: false
    events: [{kind: cover_entered, count: 0}]
