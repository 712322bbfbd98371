# What `helm test` plays. It holds under any tuning.
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
level:
  shapes:
    - {id: floor, box: {min: [-900, -900, -20], max: [900, 900, 0]}}
steps:
  - seconds: 0.5
    expect: {hero.cover.phase: normal}
