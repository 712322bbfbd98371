name: Empty hands have the default overlay
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning: {state: {default_overlay: flashlight}}
actors:
  - {id: unarmed, position: [0, 0, 0], weapons: []}
  - {id: armed, position: [0, 500, 0], weapons: [rifle]}
steps:
  - expect: {unarmed.state.overlay: flashlight, armed.state.overlay: rifle}
  - {do: [{equip: {actor: armed, weapon: ""}}], expect: {armed.state.overlay: flashlight}}
