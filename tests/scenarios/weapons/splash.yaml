name: A blast fades with distance, and spares team-mates and those behind cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [700, 100, 0], max: [1300, 120, 110]}}
actors:
  - {id: hero, team: blue, weapons: [launcher]}
  - {id: open, position: [1000, -205, 0]}
  - {id: covered, position: [1000, 220, 0]}
  - {id: mate, position: [1100, -60, 0], team: blue}
  - {id: far, position: [1500, 0, 0]}
steps:
  - input: {hero: {look_at: [1000, 0, 0], fire: true}, covered: {crouch: true}}
    seconds: 0.2
    events: [{kind: projectile_spawned, weapon: launcher, count: 1}, {kind: damage, count: 0}]
  - do: [{despawn: {actor: hero}}]
    seconds: 0.3
    expect: {open.health: {min: 59, max: 62}, covered.health: 100, mate.health: 100, far.health: 100}
    events:
      - {kind: projectile_landed, actor: hero, expired: false, position: {near: [1000, 0, 0], within: 1}, count: 1}
      - {kind: cue, moment: impact, tag: GameplayCues.Weapon.Launcher.Impact, direction: [0, 0, 1], predicted: false}
