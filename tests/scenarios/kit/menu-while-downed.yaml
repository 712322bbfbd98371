name: One who is downed can open the pause menu, and is still down after it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 20}}
actors:
  - {id: hero}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100}}], seconds: 0.5}
  - {do: [{request_state: {actor: hero, state: in_pause_menu}}], seconds: 0.5, expect: {hero.state.current: in_pause_menu}}
  - {do: [{request_state: {actor: hero, state: idle}}], seconds: 0.5, expect: {hero.state.current: knocked_down}}
  - {do: [{request_state: {actor: hero, state: idle, priority: 100}}], seconds: 0.5, expect: {hero.state.current: knocked_down}}
