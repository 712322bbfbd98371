name: The state of the downed is the choice of the tuning, and new health ends it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 9, downed_state: crawling, health_per_s: 50, recovery_delay_s: 0}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [pistol]}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100}}], input: {hero: {move: [1, 0, 0]}}, seconds: 1, expect: {hero.state.current: crawling, hero.crouched: true, hero.position.x: {min: 50}, hero.health: 0}}
  - {do: [{set_vitals: {actor: hero, health: 80}}], seconds: 0.1, expect: {hero.crouched: false}, events: [{kind: revived, target: hero, count: 1}]}
