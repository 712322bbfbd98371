name: A blast inside a barrel bursts out of it, but not through a wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: barrel, cylinder: {base: [0, 0, 0], radius: 30, height: 90}}
    - {id: wall, box: {min: [-120, -300, 0], max: [-100, 300, 250]}}
actors:
  - {id: near, position: [150, 0, 0]}
  - {id: sheltered, position: [-200, 0, 0]}
steps:
  - do: [{explode: {position: [0, 0, 45], radius: 500, damage: 100}}]
    expect: {near.health: {near: 24, within: 1}, sheltered.health: 100}
