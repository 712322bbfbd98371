name: Damage and a pause both put off recovery
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {max_shield: 50, shield_per_s: 10, recovery_delay_s: 1}}
actors:
  - {id: hero, look: [1, 0, 0]}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 30}}], seconds: 0.8, expect: {hero.shield: 20, hero.health: 100}}
  - {do: [{apply_damage: {actor: hero, amount: 5}}], seconds: 0.8, expect: {hero.shield: 15}}
  - {do: [{set_phase: paused}], seconds: 2, expect: {hero.shield: 15}}
  - {do: [{set_phase: in_game}], seconds: 0.7, expect: {hero.shield: {near: 20, within: 0.01}}}
  - {do: [{set_vitals: {actor: hero, shield: 900}}], expect: {hero.shield: 50}}
