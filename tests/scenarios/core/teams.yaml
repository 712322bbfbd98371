name: Shots hurt enemies and those without a team, but no teammate
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -10], max: [2000, 2000, 0]}}
tuning:
  weapons:
    carbine: {primary: {FireType: hitscan, FireMode: single_shot, RoundsPerMinute: 600, MaxAmmo: 9, BaseDamage: 30, MaxRange: 5000}}
actors:
  - {id: scout, position: [0, 0, 0], look: [1, 0, 0], team: green, weapons: [carbine]}
  - {id: turncoat, position: [800, 0, 0], team: green}
steps:
  - input: {scout: {look_at: [800, 0, 100], presses: {fire: 1}}}
    seconds: 0.2
    expect: {turncoat.health: 100, scout.weapon.ammo: 8}
  - do: [{set_team: {actor: turncoat, team: amber}}]
    input: {scout: {presses: {fire: 1}}}
    seconds: 0.2
    expect: {turncoat.health: 70}
  - do: [{set_team: {actor: turncoat, team: ""}}, {set_team: {actor: scout, team: ""}}]
    input: {scout: {presses: {fire: 1}}}
    seconds: 0.2
    expect: {turncoat.health: 40}
