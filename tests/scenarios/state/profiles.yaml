name: A profile changes what it names, and follows the session in the rest
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  profiles:
    guard:
      state: {max_health: 200, default_state: sitting, default_overlay: flashlight, heart_rate_base_bpm: 60}
actors:
  - {id: hero, position: [0, 0, 0]}
  - {id: guard, position: [0, 500, 0], profile: guard}
steps:
  - seconds: 0.2
    always:
      hero.health: 100
      guard.health: 200
      guard.state.current: sitting
      guard.state.overlay: flashlight
      guard.state.heart_rate: 60
  - do: [{set_vitals: {actor: hero, health: 50}}, {set_vitals: {actor: guard, health: 50}}]
    expect: {hero.state.injured: false, guard.state.injured: true}
  - do: [{set_tuning: {state: {injury_health_ratio: 0.2}}}]
    expect: {guard.state.injured: false}
  - do: [{set_profile: {actor: hero, profile: guard}}, {set_vitals: {actor: hero, health: 40}}]
    expect: {hero.state.injured: true, hero.state.current: injured}
