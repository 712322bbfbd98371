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

  # A thin high wall, with a doorway for a swat turn.
  - {id: blue_outer_wall, box: {min: [-13, -7.3, 0], max: [-10, -7, 2.6]}}
  - {id: blue_inner_wall, box: {min: [-8.5, -7.3, 0], max: [-6.5, -7, 2.6]}}
  - {id: blue_lintel, box: {min: [-10, -7.3, 2.15], max: [-8.5, -7, 2.6]}}

  # Three courses of sandbags. Neighbours overlap, so that no shot passes between them.
  - id: blue_bag_1
    hull:
      position: [-1.47, -7.2, 0]
      points: &bag
        [[-0.49, -0.19, 0], [0.49, -0.19, 0], [0.49, 0.19, 0], [-0.49, 0.19, 0],
         [-0.56, -0.16, 0.21], [0.56, -0.16, 0.21], [0.56, 0.16, 0.21], [-0.56, 0.16, 0.21],
         [-0.32, -0.28, 0.21], [0.32, -0.28, 0.21], [0.32, 0.28, 0.21], [-0.32, 0.28, 0.21],
         [-0.49, -0.19, 0.42], [0.49, -0.19, 0.42], [0.49, 0.19, 0.42], [-0.49, 0.19, 0.42]]
  - {id: blue_bag_2, hull: {position: [-0.49, -7.2, 0], points: *bag}}
  - {id: blue_bag_3, hull: {position: [0.49, -7.2, 0], points: *bag}}
  - {id: blue_bag_4, hull: {position: [1.47, -7.2, 0], points: *bag}}
  - id: blue_bag_5
    hull:
      position: [-1.3, -7.2, 0.415]
      points: &long_bag
        [[-0.65, -0.19, 0], [0.65, -0.19, 0], [0.65, 0.19, 0], [-0.65, 0.19, 0],
         [-0.72, -0.16, 0.21], [0.72, -0.16, 0.21], [0.72, 0.16, 0.21], [-0.72, 0.16, 0.21],
         [-0.48, -0.28, 0.21], [0.48, -0.28, 0.21], [0.48, 0.28, 0.21], [-0.48, 0.28, 0.21],
         [-0.65, -0.19, 0.42], [0.65, -0.19, 0.42], [0.65, 0.19, 0.42], [-0.65, 0.19, 0.42]]
  - {id: blue_bag_6, hull: {position: [0, -7.2, 0.415], points: *long_bag}}
  - {id: blue_bag_7, hull: {position: [1.3, -7.2, 0.415], points: *long_bag}}
  - {id: blue_bag_8, hull: {position: [-1.47, -7.2, 0.83], points: *bag}}
  - {id: blue_bag_9, hull: {position: [-0.49, -7.2, 0.83], points: *bag}}
  - {id: blue_bag_10, hull: {position: [0.49, -7.2, 0.83], points: *bag}}
  - {id: blue_bag_11, hull: {position: [1.47, -7.2, 0.83], points: *bag}}

  # A car. Its bonnet is low cover, and its cabin high cover. Each pair of wheels is one cylinder.
  - id: blue_car_body
    hull:
      position: [11, -6.5, 0]
      points: &car_body
        [[-2.05, -0.85, 0.25], [2.05, -0.85, 0.25], [2.05, 0.85, 0.25], [-2.05, 0.85, 0.25],
         [-2.15, -0.9, 0.5], [2.15, -0.9, 0.5], [2.15, 0.9, 0.5], [-2.15, 0.9, 0.5],
         [-2.15, -0.9, 0.95], [2.15, -0.9, 0.95], [2.15, 0.9, 0.95], [-2.15, 0.9, 0.95],
         [-2.1, -0.84, 1.12], [2, -0.84, 1.12], [2, 0.84, 1.12], [-2.1, 0.84, 1.12]]
  - id: blue_car_cabin
    hull:
      position: [11, -6.5, 0]
      points: &car_cabin
        [[-2, -0.84, 1.12], [0.95, -0.84, 1.12], [0.95, 0.84, 1.12], [-2, 0.84, 1.12],
         [-1.75, -0.72, 1.65], [0.35, -0.72, 1.65], [0.35, 0.72, 1.65], [-1.75, 0.72, 1.65]]
  - {id: blue_rear_wheels, cylinder: {base: [9.65, -7.43, 0.38], radius: 0.38, height: 1.86, up: [0, 1, 0]}}
  - {id: blue_front_wheels, cylinder: {base: [12.35, -7.43, 0.38], radius: 0.38, height: 1.86, up: [0, 1, 0]}}

  # A row of oil drums, which is one stretch of cover.
  - {id: blue_drum_1, cylinder: {base: [-7.64, -3.2, 0], radius: 0.38, height: 1.2}}
  - {id: blue_drum_2, cylinder: {base: [-6.88, -3.2, 0], radius: 0.38, height: 1.2}}
  - {id: blue_drum_3, cylinder: {base: [-6.12, -3.2, 0], radius: 0.38, height: 1.2}}
  - {id: blue_drum_4, cylinder: {base: [-5.36, -3.2, 0], radius: 0.38, height: 1.2}}

  # A railing, which is too open to be cover.
  - {id: blue_post_1, cylinder: {base: [4, -7.2, 0], radius: 0.04, height: 1.1}}
  - {id: blue_post_2, cylinder: {base: [6.5, -7.2, 0], radius: 0.04, height: 1.1}}
  - {id: blue_top_rail, cylinder: {base: [4, -7.2, 1.07], radius: 0.03, height: 2.5, up: [1, 0, 0]}}
  - {id: blue_middle_rail, cylinder: {base: [4, -7.2, 0.55], radius: 0.03, height: 2.5, up: [1, 0, 0]}}

  # Crates and a ramp.
  - {id: blue_crate, box: {center: [4.5, -3, 0.625], size: [2, 1, 1.25]}}
  - {id: blue_loose_crate, box: {center: [14.5, -10.5, 0.5], size: [1, 1, 1], forward: [1, 2, 0]}}
  - id: blue_ramp
    hull: {points: [[-16, -4, 0], [-14, -4, 0], [-16, 0, 0], [-14, 0, 0], [-16, 0, 1.2], [-14, 0, 1.2]]}

  # The same for red.
  - {id: red_outer_wall, box: {min: [10, 7, 0], max: [13, 7.3, 2.6]}}
  - {id: red_inner_wall, box: {min: [6.5, 7, 0], max: [8.5, 7.3, 2.6]}}
  - {id: red_lintel, box: {min: [8.5, 7, 2.15], max: [10, 7.3, 2.6]}}
  - {id: red_bag_1, hull: {position: [1.47, 7.2, 0], points: *bag}}
  - {id: red_bag_2, hull: {position: [0.49, 7.2, 0], points: *bag}}
  - {id: red_bag_3, hull: {position: [-0.49, 7.2, 0], points: *bag}}
  - {id: red_bag_4, hull: {position: [-1.47, 7.2, 0], points: *bag}}
  - {id: red_bag_5, hull: {position: [1.3, 7.2, 0.415], points: *long_bag}}
  - {id: red_bag_6, hull: {position: [0, 7.2, 0.415], points: *long_bag}}
  - {id: red_bag_7, hull: {position: [-1.3, 7.2, 0.415], points: *long_bag}}
  - {id: red_bag_8, hull: {position: [1.47, 7.2, 0.83], points: *bag}}
  - {id: red_bag_9, hull: {position: [0.49, 7.2, 0.83], points: *bag}}
  - {id: red_bag_10, hull: {position: [-0.49, 7.2, 0.83], points: *bag}}
  - {id: red_bag_11, hull: {position: [-1.47, 7.2, 0.83], points: *bag}}
  - {id: red_car_body, hull: {position: [-11, 6.5, 0], forward: [0, -1, 0], points: *car_body}}
  - {id: red_car_cabin, hull: {position: [-11, 6.5, 0], forward: [0, -1, 0], points: *car_cabin}}
  - {id: red_rear_wheels, cylinder: {base: [-9.65, 7.43, 0.38], radius: 0.38, height: 1.86, up: [0, -1, 0]}}
  - {id: red_front_wheels, cylinder: {base: [-12.35, 7.43, 0.38], radius: 0.38, height: 1.86, up: [0, -1, 0]}}
  - {id: red_drum_1, cylinder: {base: [7.64, 3.2, 0], radius: 0.38, height: 1.2}}
  - {id: red_drum_2, cylinder: {base: [6.88, 3.2, 0], radius: 0.38, height: 1.2}}
  - {id: red_drum_3, cylinder: {base: [6.12, 3.2, 0], radius: 0.38, height: 1.2}}
  - {id: red_drum_4, cylinder: {base: [5.36, 3.2, 0], radius: 0.38, height: 1.2}}
  - {id: red_post_1, cylinder: {base: [-4, 7.2, 0], radius: 0.04, height: 1.1}}
  - {id: red_post_2, cylinder: {base: [-6.5, 7.2, 0], radius: 0.04, height: 1.1}}
  - {id: red_top_rail, cylinder: {base: [-4, 7.2, 1.07], radius: 0.03, height: 2.5, up: [-1, 0, 0]}}
  - {id: red_middle_rail, cylinder: {base: [-4, 7.2, 0.55], radius: 0.03, height: 2.5, up: [-1, 0, 0]}}
  - {id: red_crate, box: {center: [-4.5, 3, 0.625], size: [2, 1, 1.25]}}
  - {id: red_loose_crate, box: {center: [-14.5, 10.5, 0.5], size: [1, 1, 1], forward: [1, 2, 0]}}
  - id: red_ramp
    hull: {points: [[16, 4, 0], [14, 4, 0], [16, 0, 0], [14, 0, 0], [16, 0, 1.2], [14, 0, 1.2]]}
