name: Pushing and looking at the wall across the way changes to it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: side, box: {min: [-400, 300, 0], max: [240, 340, 250]}}
actors:
  - {id: hero, position: [0, 150, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.2
    expect:
      hero.cover.normal: {near: [-1, 0, 0], within: 0.01}
      hero.position.y: {near: 270, within: 3}
  - input: {hero: {look: [0, 1, 0]}}
    seconds: 0.3
    expect: {hero.cover.normal: {near: [0, -1, 0], within: 0.01}}
    events: [{kind: cover_left, count: 0}, {kind: corner_turned, side: right, inside: true, count: 1}]
  - input: {hero: {move: [-1, 0, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.position: {near: [-20, 270, 0], within: 15}}
