name: A bend that is sharper than the limit is turned as a corner
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: wall
      hull:
        points:
          - [200, -300, 0]
          - [200, 100, 0]
          - [500, 620, 0]
          - [500, -300, 0]
          - [200, -300, 250]
          - [200, 100, 250]
          - [500, 620, 250]
          - [500, -300, 250]
tuning: {cover: {max_bend_deg: 15}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - {input: {hero: {move: [0, 1, 0]}}, seconds: 2.5, expect: {hero.position.y: {min: 200}}}
