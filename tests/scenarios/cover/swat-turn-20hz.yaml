name: A swat turn crosses a doorway without leaving cover, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: first, box: {min: [200, -300, 0], max: [240, 100, 250]}}
    - {id: next, box: {min: [200, 250, 0], max: [240, 650, 250]}}
tuning: {cover: {swat_turn: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.6
    expect: {hero.cover.edge_right: true}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.25
    always: {hero.cover.phase: cover}
    expect:
      hero.cover.animation.swat_turn_direction: right
      hero.cover.animation.swat_turn_progress: {min: 0.01, max: 0.99}
    events: [{kind: swat_turn_started, side: right, goal: {near: [170, 294, 0], within: 17}, count: 1}]
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover, hero.cover.sticky: true, hero.crouched: false}
    expect:
      hero.position.y: {min: 278, max: 310}
      hero.cover.animation.swat_turn_direction: none
    events: [{kind: cover_left, count: 0}]
