name: Each restricted state says what the camera may do
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {expect: {hero.state.movement.free_look: free}}
  - {do: [{force_state: {actor: hero, state: sitting}}], expect: {hero.state.movement.free_look: head_only}}
  - {do: [{force_state: {actor: hero, state: staggered}}], expect: {hero.state.movement.free_look: locked}}
  - {do: [{force_state: {actor: hero, state: knocked_down}}], expect: {hero.state.movement.free_look: ground_view}}
  - {do: [{force_state: {actor: hero, state: panicked}}], expect: {hero.state.movement.free_look: jerky}}
  - {do: [{force_state: {actor: hero, state: in_photo_mode}}], expect: {hero.state.movement.free_look: free_camera}}
  - {do: [{force_state: {actor: hero, state: exhausted}}], expect: {hero.state.movement.free_look: free, hero.state.movement.walk: false}}
