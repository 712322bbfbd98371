name: A profile changes the settings that it names, and follows the tuning in the rest
level:
  shapes:
    - {id: ground, box: {min: [-5000, -2000, -10], max: [5000, 2000, 0]}}
tuning:
  profiles:
    heavy: {body: {run_speed_cm_s: 300}}
actors:
  - {id: scout, position: [0, 0, 0]}
  - {id: tank, position: [0, 300, 0], profile: heavy}
steps:
  - input: {scout: {move: [1, 0, 0]}, tank: {move: [1, 0, 0]}}
    seconds: 0.5
    expect: {scout.velocity.x: 500, tank.velocity.x: 300}
  - do: [{set_tuning: {body: {run_speed_cm_s: 400, crouch_speed_cm_s: 120}}}]
    seconds: 0.5
    expect: {scout.velocity.x: 400, tank.velocity.x: 300}
  - do: [{set_profile: {actor: scout, profile: heavy}}]
    input: {tank: {crouch: true}}
    seconds: 0.5
    expect: {scout.velocity.x: 300, tank.velocity.x: 120}
