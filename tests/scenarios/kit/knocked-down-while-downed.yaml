name: The end of a knock-down does not raise one who is downed
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 20}}
actors:
  - {id: hero}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100}}], seconds: 0.5}
  - {do: [{force_state: {actor: hero, state: knocked_down}}], seconds: 0.5}
  - {do: [{restore_state: hero}], seconds: 0.1, expect: {hero.health: 0}}
