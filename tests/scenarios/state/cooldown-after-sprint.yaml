name: The cooldown of a held action starts when it is let go
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning: {state: {rules: {sprint: {cooldown_s: 1}}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {move: [1, 0, 0], sprint: true}}, seconds: 0.2}
  - {seconds: 1.2, always: {hero.state.current: sprinting}}
  - {input: {hero: {sprint: false}}, seconds: 0.1}
  - {input: {hero: {sprint: true}}, seconds: 0.85, always: {hero.state.current: jogging}}
  - {seconds: 0.15, expect: {hero.state.current: sprinting}}
