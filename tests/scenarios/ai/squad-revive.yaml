name: One of a squad revives a downed team-mate
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  ai: {squad: true}
  state: {downed_s: 20}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: other, position: [-500, 0, 0], team: blue, ai: {}}
  - {id: hero, position: [1000, 0, 0], team: blue}
steps:
  - do: [{apply_damage: {actor: hero, amount: 100}}]
    seconds: 8
    expect: {hero.health: 50}
    events: [{kind: revived, target: hero, count: 1}]
