name: Sticky cover stops at a tip that is too sharp to go round
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wedge, hull: {points: [[200, -300, 0], [200, 200, 0], [450, -300, 0], [200, -300, 250], [200, 200, 250], [450, -300, 250]]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 3
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: true, hero.position.y: {min: 150, max: 171}}
    events: [{kind: corner_turned, count: 0}]
