name: A claim counts with the teams and the ammo of when it was fired
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {weapons: {rifle: {primary: {max_ammo: 2}}}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue, weapons: [rifle, shotgun], shots: claimed}
  - {id: foe, team: red, position: [1200, 0, 0]}
steps:
  - {seconds: 0.3}
  - {do: [{set_team: {actor: foe, team: blue}}, {drop_weapon: {actor: hero, weapon: rifle, pickup: left}}], seconds: 0.05}
  - {do: [{claim_shot: {actor: hero, weapon: rifle, origin: [0, 0, 120], direction: [1, 0, 0], target: foe, seconds_ago: 0.15}}], seconds: 0.3, expect: {foe.health: 88}}
  - {input: {hero: {presses: {interact: 1}}}, seconds: 0.2, expect: {hero.weapon.ammo: 1}}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 120], direction: [1, 0, 0]}}], seconds: 0.5, expect: {hero.weapon.ammo: 0}}
  - {do: [{give_weapon: {actor: hero, weapon: rifle}}, {claim_shot: {actor: hero, origin: [0, 0, 120], direction: [1, 0, 0], seconds_ago: 0.2}}], events: [{kind: shot_rejected, reason: no_ammo, count: 1}]}
