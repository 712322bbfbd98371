name: Help stops the bleeding, starts over when it is let go, and does not pass a wall
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {state: {downed_s: 2, revive_s: 1}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue}
  - {id: mate, team: blue, position: [0, 100, 0]}
  - {id: foe, team: red, position: [100, 0, 0]}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100}}], seconds: 1.5}
  - {input: {mate: {interact: true}}, seconds: 0.8, expect: {hero.state.reviver: mate, hero.state.revive_progress: {near: 0.8, within: 0.02}, hero.state.downed_left: {near: 0.5, within: 0.02}}}
  - {do: [{add_shape: {id: pane, box: {min: [-60, 48, 0], max: [60, 52, 200]}}}], seconds: 0.2, expect: {hero.state.revive_progress: 0}}
  - {do: [{remove_shape: pane}], seconds: 1.05, expect: {hero.health: 50, hero.state.force_depth: 0}, events: [{kind: revived, actor: mate, target: hero, count: 1}]}
