name: An actor stops beside a team-mate in cover, and goes on when the mate has left, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 600, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue}
  - {id: mate, position: [0, 150, 0], look: [1, 0, 0], team: blue}
steps:
  - input: {hero: {presses: {cover: 1}}, mate: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, mate.cover.phase: cover}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover, hero.position.y: {max: 92}, hero.cover.edge_right: false}
    expect: {hero.position.y: {min: 70}, hero.cover.reason: occupied}
  - input: {mate: {move: [-1, 0, 0]}}
    seconds: 2
    expect: {hero.cover.phase: cover, hero.position.y: {min: 200}}
