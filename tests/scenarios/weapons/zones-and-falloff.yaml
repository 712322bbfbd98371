name: Damage depends on the zone and the distance, and hit boxes replace the capsule
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  state: {max_health: 1000}
  weapons:
    gun:
      primary: {damage: 10, ammo_cost: 0, fire_mode: full_auto, head_multiplier: 3, legs_multiplier: 0.5,
                falloff_start_cm: 1000, falloff_end_cm: 2000, falloff_multiplier: 0.2}
actors:
  - {id: hero, weapons: [gun]}
  - {id: enemy, position: [500, 0, 0]}
steps:
  - {input: {hero: {look_at: [500, 0, 160], fire: true}}, seconds: 0.1, events: [{kind: damage, zone: head, amount: 30, count: 1}]}
  - {input: {hero: {look_at: [500, 0, 110]}}, seconds: 0.1, events: [{kind: damage, zone: body, amount: 10, count: 1}]}
  - {input: {hero: {look_at: [500, 0, 40]}}, seconds: 0.1, events: [{kind: damage, zone: legs, amount: 5, count: 1}]}
  - do: [{teleport: {actor: enemy, position: [1530, 0, 0]}}]
    input: {hero: {look_at: [1530, 0, 130]}}
    seconds: 0.1
    events: [{kind: damage, amount: {near: 6, within: 0.01}, count: 1}]
  - {do: [{teleport: {actor: enemy, position: [2500, 0, 0]}}], seconds: 0.1, events: [{kind: damage, amount: 2, count: 1}]}
  - do: [{teleport: {actor: enemy, position: [500, 0, 0]}}]
    input:
      hero: {look_at: [500, 0, 130]}
      enemy: {hit_boxes: [{start: [0, 40, 100], end: [0, 90, 150], radius: 10, zone: head}]}
    seconds: 0.1
    events: [{kind: damage, count: 0}]
  - {input: {hero: {look_at: [500, 65, 125]}}, seconds: 0.1, events: [{kind: damage, zone: head, count: 1}]}
  - {input: {enemy: {hit_boxes: []}}, seconds: 0.1, expect: {hero.weapon.ammo: 30}, events: [{kind: damage, count: 0}]}
