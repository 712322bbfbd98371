name: An actor can be shot from its spawn to its despawn, and its id then starts afresh
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -10], max: [2000, 2000, 0]}}
tuning:
  weapons:
    carbine: {primary: {FireType: hitscan, FireMode: single_shot, RoundsPerMinute: 600, MaxAmmo: 9, BaseDamage: 30, MaxRange: 5000}}
actors:
  - {id: scout, position: [0, 0, 0], look: [1, 0, 0], weapons: [carbine]}
steps:
  - do: [{spawn: {id: guest, position: [800, 0, 0]}}]
    input: {scout: {look_at: [800, 0, 100], presses: {fire: 1}}}
    seconds: 0.2
    expect: {guest.health: 70}
    events: [{kind: spawned, actor: guest, count: 1}]
  - do: [{despawn: guest}]
    input: {scout: {presses: {fire: 1}}}
    seconds: 0.2
    events: [{kind: despawned, actor: guest, count: 1}, {kind: shot_fired, count: 1}, {kind: damage, count: 0}]
  - do: [{spawn: {id: guest, position: [0, 500, 0]}}]
    input: {guest: {move: [0, 1, 0]}}
    seconds: 1
    expect: {guest.health: 100, guest.position.y: {min: 900, max: 1000}}
