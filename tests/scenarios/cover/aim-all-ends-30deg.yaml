name: At each of the 8 face ends of a box turned by 30 degrees, the step goes out and back
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: box, box: {center: [0, 0, 150], size: [400, 400, 300], forward: [0.866, 0.5, 0]}}
actors:
  - {id: south_left, team: blue, position: [-177.3, -292.9, 0], look: [0.866, 0.5, 0]}
  - {id: south_right, team: blue, position: [-342.3, -7.1, 0], look: [0.866, 0.5, 0]}
  - {id: west_left, team: blue, position: [292.9, -177.3, 0], look: [-0.5, 0.866, 0]}
  - {id: west_right, team: blue, position: [7.1, -342.3, 0], look: [-0.5, 0.866, 0]}
  - {id: north_left, team: blue, position: [177.3, 292.9, 0], look: [-0.866, -0.5, 0]}
  - {id: north_right, team: blue, position: [342.3, 7.1, 0], look: [-0.866, -0.5, 0]}
  - {id: east_left, team: blue, position: [-292.9, 177.3, 0], look: [0.5, -0.866, 0]}
  - {id: east_right, team: blue, position: [-7.1, 342.3, 0], look: [0.5, -0.866, 0]}
steps:
  - input:
      south_left: {presses: {cover: 1}}
      south_right: {presses: {cover: 1}}
      west_left: {presses: {cover: 1}}
      west_right: {presses: {cover: 1}}
      north_left: {presses: {cover: 1}}
      north_right: {presses: {cover: 1}}
      east_left: {presses: {cover: 1}}
      east_right: {presses: {cover: 1}}
    seconds: 0.7
    events: [{kind: cover_entered, count: 8}]
  - input:
      south_left: {aim: true}
      south_right: {aim: true}
      west_left: {aim: true}
      west_right: {aim: true}
      north_left: {aim: true}
      north_right: {aim: true}
      east_left: {aim: true}
      east_right: {aim: true}
    seconds: 1
    expect:
      south_left.cover.aim_pose: edge_left
      south_left.position: {near: [-74.2, -331.5, 0], within: 6}
      south_right.cover.aim_pose: edge_right
      south_right.position: {near: [-324.2, 101.5, 0], within: 6}
      west_left.cover.aim_pose: edge_left
      west_left.position: {near: [331.5, -74.2, 0], within: 6}
      west_right.cover.aim_pose: edge_right
      west_right.position: {near: [-101.5, -324.2, 0], within: 6}
      north_left.cover.aim_pose: edge_left
      north_left.position: {near: [74.2, 331.5, 0], within: 6}
      north_right.cover.aim_pose: edge_right
      north_right.position: {near: [324.2, -101.5, 0], within: 6}
      east_left.cover.aim_pose: edge_left
      east_left.position: {near: [-331.5, 74.2, 0], within: 6}
      east_right.cover.aim_pose: edge_right
      east_right.position: {near: [101.5, 324.2, 0], within: 6}
  - input:
      south_left: {aim: false}
      south_right: {aim: false}
      west_left: {aim: false}
      west_right: {aim: false}
      north_left: {aim: false}
      north_right: {aim: false}
      east_left: {aim: false}
      east_right: {aim: false}
    seconds: 1
    expect:
      south_left.position: {near: [-116.7, -257.9, 0], within: 6}
      south_right.position: {near: [-281.7, 27.9, 0], within: 6}
      west_left.position: {near: [257.9, -116.7, 0], within: 6}
      west_right.position: {near: [-27.9, -281.7, 0], within: 6}
      north_left.position: {near: [116.7, 257.9, 0], within: 6}
      north_right.position: {near: [281.7, -27.9, 0], within: 6}
      east_left.position: {near: [-257.9, 116.7, 0], within: 6}
      east_right.position: {near: [27.9, 281.7, 0], within: 6}
    events: [{kind: cover_left, count: 0}]
