name: A body that is pushed off a train keeps its speed, as one that jumps does
level:
  shapes:
    - {id: train, box: {min: [-4000, -400, -20], max: [4000, 400, 0]}, velocity: [1000, 0, 0]}
actors:
  - {id: pushed}
  - {id: jumper, position: [0, 200, 0]}
steps:
  - {seconds: 0.5}
  - {do: [{push: {actor: pushed, velocity: [0, 0, 400]}}], input: {jumper: {presses: {jump: 1}}}, seconds: 1.5, expect: {pushed.position.x: {near: 2000, within: 50}, jumper.position.x: {near: 2000, within: 50}}}
