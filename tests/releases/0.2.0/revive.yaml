name: A team-mate is half way through a revive
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
tuning: {state: {downed_s: 5, revive_s: 1}}
actors:
  - {id: hero, position: [0, 0, 0], team: blue}
  - {id: mate, position: [0, 100, 0], team: blue}
steps:
  - {do: [{apply_damage: {actor: hero, amount: 100}}], seconds: 0.5}
  - {input: {mate: {interact: true}}, seconds: 0.5, expect: {hero.state.reviver: mate}}
  - {seconds: 0.7, events: [{kind: revived, target: hero, count: 1}]}
