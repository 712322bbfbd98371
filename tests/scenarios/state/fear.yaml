name: Fear makes the signal erratic at any heart rate, in the living
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do: [{set_vitals: {actor: hero, fear: true}}]
    seconds: 0.5
    always: {hero.state.vital_signal: erratic, hero.state.heart_rate: 70}
    events: [{kind: vital_signal_changed, from: normal, to: erratic, count: 1}]
  - {do: [{set_vitals: {actor: hero, stress: 1}}], seconds: 2, always: {hero.state.vital_signal: erratic}}
  - {do: [{set_vitals: {actor: hero, fear: false}}], expect: {hero.state.vital_signal: elevated}}
  - {do: [{set_vitals: {actor: hero, fear: true, health: 0}}], seconds: 1, expect: {hero.state.vital_signal: normal}}
