# The demo's arena, in metres with Z up. Blue holds the south (-Y) and red the north. Each half is
# the other turned half round.
coordinates: z_up
generate_cover_nodes: true
shapes:
  - {id: floor, box: {min: [-16, -12, -0.2], max: [16, 12, 0]}}
  - {id: south, box: {min: [-16, -12.4, 0], max: [16, -12, 4]}}
  - {id: north, box: {min: [-16, 12, 0], max: [16, 12.4, 4]}}
  - {id: west, box: {min: [-16.4, -12.4, 0], max: [-16, 12.4, 4]}}
  - {id: east, box: {min: [16, -12.4, 0], max: [16.4, 12.4, 4]}}
  - {id: pillar, cylinder: {base: [0, 0, 0], radius: 0.9, height: 4}}

  - {id: blue_high_wall, box: {min: [-13, -7.4, 0], max: [-10, -7, 2.5]}}
  - {id: blue_low_wall, box: {min: [-2, -7.4, 0], max: [2, -7, 1.25]}}
  - {id: blue_long_wall, box: {min: [9, -7.4, 0], max: [13, -7, 1.25]}}
  - {id: blue_front_wall, box: {min: [-8, -3.4, 0], max: [-5, -3, 1.25]}}
  - {id: blue_crate, box: {center: [4.5, -3, 0.625], size: [2, 1, 1.25]}}
  - {id: blue_loose_crate, box: {center: [14.5, -10.5, 0.5], size: [1, 1, 1], forward: [1, 2, 0]}}
  - id: blue_ramp
    hull: {points: [[-16, -4, 0], [-14, -4, 0], [-16, 0, 0], [-14, 0, 0], [-16, 0, 1.2], [-14, 0, 1.2]]}

  - {id: red_high_wall, box: {min: [10, 7, 0], max: [13, 7.4, 2.5]}}
  - {id: red_low_wall, box: {min: [-2, 7, 0], max: [2, 7.4, 1.25]}}
  - {id: red_long_wall, box: {min: [-13, 7, 0], max: [-9, 7.4, 1.25]}}
  - {id: red_front_wall, box: {min: [5, 3, 0], max: [8, 3.4, 1.25]}}
  - {id: red_crate, box: {center: [-4.5, 3, 0.625], size: [2, 1, 1.25]}}
  - {id: red_loose_crate, box: {center: [-14.5, 10.5, 0.5], size: [1, 1, 1], forward: [1, 2, 0]}}
  - id: red_ramp
    hull: {points: [[16, 4, 0], [14, 4, 0], [16, 0, 0], [14, 0, 0], [16, 0, 1.2], [14, 0, 1.2]]}
