name: Each check of a claim gives its reason and its figures
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {max_ammo: 4, pellets: 2, spread_deg: 2}}
actors:
  - {id: hero, weapons: [gun, pistol], shots: claimed}
  - {id: enemy, position: [1000, 0, 0]}
steps:
  - {input: {hero: {fire: true}}, seconds: 0.5, events: [{kind: shot_fired, count: 0}]}
  - do:
      - claim_shot: &first {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, shot_id: 5}
      - claim_shot: *first
    seconds: 0.2
    expect: {enemy.health: 90, hero.weapon.ammo: 3, hero.weapon.claims.last_shot_id: 5}
    events: [{kind: shot_confirmed, shot_id: 5, count: 1}, {kind: shot_rejected, reason: duplicate, count: 1}]
  - do: [{claim_shot: {actor: hero, shot_id: 4, origin: [0, 0, 100], direction: [1, 0.3145, 0], target: enemy}}]
    seconds: 0.2
    expect: {enemy.health: 90, hero.weapon.ammo: 2}
    events: [{kind: shot_rejected, reason: no_hit, reason_value: {near: 270, within: 1}, reason_limit: 15}]
  - do:
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, weapon: pistol}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, trigger: secondary}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: -0.1}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seen_time: 0}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.15}
      - claim_shot: {actor: hero, origin: [200, 0, 100], direction: [1, 0, 0]}
      - claim_shot: {actor: hero, origin: [0, 0, 100], pellets: [{direction: [1, 0, 0]}, {direction: [1, 1, 0]}]}
      - claim_shot: {actor: hero, origin: [0, 0, 100], pellets: [&ahead {direction: [1, 0, 0]}, *ahead, *ahead]}
    expect: {hero.weapon.ammo: 2}
    events:
      - {kind: shot_rejected, reason: not_permitted, count: 2}
      - {kind: shot_rejected, reason: too_old, reason_value: -0.1, reason_limit: 0.25}
      - {kind: shot_rejected, reason: too_old, reason_value: {min: 0.9}}
      - {kind: shot_rejected, reason: fire_rate, reason_value: 0.05, reason_limit: 0.1}
      - {kind: shot_rejected, reason: bad_origin, reason_value: 170, reason_limit: 100}
      - {kind: shot_rejected, reason: bad_spread, reason_value: {min: 20}, reason_limit: 0.1}
      - {kind: shot_rejected, reason: bad_spread, reason_value: 3, reason_limit: 2}
  # What counts is the permission when the round was fired.
  - {seconds: 0.3}
  - {do: [{force_state: {actor: hero, state: dead}}], seconds: 0.1}
  - do:
      - claim_shot: {actor: hero, origin: [0, 0, 100], seconds_ago: 0.2, direction: [1, 0, 0], target: enemy}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.05}
    expect: {enemy.health: 80, hero.weapon.ammo: 1}
    events: [{kind: shot_confirmed, count: 1}, {kind: shot_rejected, reason: not_permitted, count: 1}]
  - {do: [{restore_state: {actor: hero}}], seconds: 0.3}
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.1}}, {claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy}}]
    events: [{kind: shot_confirmed, count: 1}, {kind: shot_rejected, reason: no_ammo, count: 1}]
