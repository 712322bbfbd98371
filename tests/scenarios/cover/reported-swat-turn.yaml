name: A reported swat turn holds cover only for the time of a crossing, and fires no blind shot
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: first, box: {min: [200, -300, 0], max: [240, 100, 100]}}
    - {id: next, box: {min: [200, 380, 0], max: [240, 780, 100]}}
tuning: {cover: {swat_turn: true, blind_fire: true}}
actors:
  - {id: hero, position: [170, 60, 0], look: [1, 0, 0], cover: reported}
steps:
  - input: {hero: {reported_cover: 4194311}}
    seconds: 0.5
    expect: {hero.cover.phase: cover}
  # The same, in a swat turn to the right and firing blind over the wall.
  - input: {hero: {reported_cover: 263882794860551, move: [0, 1, 0]}}
    seconds: 0.9
    always:
      hero.cover.phase: cover
      hero.cover.animation.swat_turn_direction: right
      hero.cover.blind_fire: none
    expect: {hero.position.y: {min: 200, max: 280}}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: normal}
