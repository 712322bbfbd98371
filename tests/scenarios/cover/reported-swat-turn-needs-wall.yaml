name: A reported swat turn with no wall to cross to holds no cover in the open
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 100, 100]}}
tuning: {cover: {swat_turn: true, blind_fire: true}}
actors:
  - {id: hero, position: [170, 60, 0], look: [1, 0, 0], cover: reported}
steps:
  - input: {hero: {reported_cover: 4194311}}
    seconds: 0.5
    expect: {hero.cover.phase: cover}
  # The same, in a swat turn to the right and firing blind over the wall.
  - input: {hero: {reported_cover: 263882794860551, move: [0, 1, 0]}}
    seconds: 0.8
    always: {hero.cover.animation.swat_turn_direction: none}
    expect: {hero.cover.phase: normal, hero.cover.lower: 0, hero.cover.blind_fire: none}
