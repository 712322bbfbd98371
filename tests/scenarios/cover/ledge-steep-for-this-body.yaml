name: Sticky cover stops before a slope that is steeper than the body's own limit
level:
  shapes:
    # The floor and the slope are one shape, since Bullet's controller catches on a seam.
    - id: ground
      hull:
        points: [[-1000, -1000, 0], [-1000, 100, 0], [-1000, 650, -400], [-1000, -1000, -400],
          [1000, -1000, 0], [1000, 100, 0], [1000, 650, -400], [1000, -1000, -400]]
    - {id: wall, box: {min: [200, -300, -400], max: [240, 600, 250]}}
tuning:
  body: {max_slope_deg: 30}
actors:
  - {id: hero, position: [0, -100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.position.z: {near: 0, within: 1}}
    expect: {hero.cover.reason: ledge, hero.position.y: {min: 60, max: 100}}
